/// A value for some of the cells. Clearing takes no time, so a search costs only what it visits.
#[derive(Default)]
pub(super) struct Marks<T> {
    /// Each cell's round and value. Only those of the present round count.
    cells: Vec<(u32, T)>,
    round: u32,
}

impl<T: Copy + Default> Marks<T> {
    pub fn clear(&mut self, area: usize) {
        if self.cells.len() != area || self.round == u32::MAX {
            (self.cells, self.round) = (vec![(0, T::default()); area], 0);
        }
        self.round += 1;
    }

    pub fn get(&self, cell: u32) -> Option<T> {
        let (round, value) = self.cells[cell as usize];
        (round == self.round).then_some(value)
    }

    pub fn set(&mut self, cell: u32, value: T) {
        self.cells[cell as usize] = (self.round, value);
    }
}
