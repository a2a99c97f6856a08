use snake_core::{AnyGame, Pos};

/// A number for some of the cells. Clearing takes no time, so a search costs only what it visits.
#[derive(Debug, Default)]
pub(super) struct Marks {
    /// Each cell's round and number. Only those of the present round count.
    cells: Vec<(u32, u32)>,
    round: u32,
    width: i32,
}

impl Marks {
    pub fn clear(&mut self, game: &AnyGame) {
        let area = (game.width() * game.height()) as usize;
        if self.cells.len() != area || self.round == u32::MAX {
            (self.cells, self.round) = (vec![(0, 0); area], 0);
        }
        self.round += 1;
        self.width = game.width();
    }

    pub fn get(&self, at: Pos) -> Option<u32> {
        let (round, number) = self.cells[self.index(at)];
        (round == self.round).then_some(number)
    }

    pub fn set(&mut self, at: Pos, number: u32) {
        let index = self.index(at);
        self.cells[index] = (self.round, number);
    }

    fn index(&self, at: Pos) -> usize {
        (at.y * self.width + at.x) as usize
    }
}
