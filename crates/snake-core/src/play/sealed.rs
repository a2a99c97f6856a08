use crate::{Cell, Direction, Game, Pos, Setup, SetupError, Snake, Start};
use alloc::{collections::VecDeque, vec, vec::Vec};

impl Setup {
    /// Builds a wall on every cell that no living snake can reach, and gives those cells in reading
    /// order. Any food on them goes.
    ///
    /// Food that lands on such a cell can never be eaten, so a host should call this on a level
    /// that a person drew, unless it opens doors by edits. Only walls seal a cell, and not snakes
    /// or pieces.
    /// Nothing is sealed where no snake is alive, or where one starts at random.
    ///
    /// ```
    /// use snake_core::{Game, Mode, Pos};
    ///
    /// let mut mode = Mode::default().with_level(&">*#.\n..#*".parse()?)?;
    /// assert_eq!(mode.setup.wall_in_sealed_cells()?, [Pos::new(3, 0), Pos::new(3, 1)]);
    /// assert_eq!(Game::new(&mode.setup, 0)?.to_string(), ">*##\n..##");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and it changes nothing.
    pub fn wall_in_sealed_cells(&mut self) -> Result<Vec<Pos>, SetupError> {
        let game = Game::new(self, 0)?;
        let is_open = self.walls.is_empty() && self.portals.is_empty();
        let starts_at_random = self.snakes.iter().any(Start::is_random);
        if is_open || starts_at_random || !game.snakes().any(Snake::is_alive) {
            return Ok(Vec::new());
        }
        let sealed = sealed_cells(&game);
        self.foods.retain(|food| sealed.binary_search(&food.at).is_err());
        self.walls.extend(&sealed);
        Ok(sealed)
    }
}

/// The floor that a flood fill from the heads does not reach, in reading order.
fn sealed_cells(game: &Game) -> Vec<Pos> {
    let index = |at: Pos| (at.y * game.width() + at.x) as usize;
    let mut reached = vec![false; (game.width() * game.height()) as usize];
    let mut frontier: VecDeque<Pos> = game.snakes().filter_map(Snake::head).collect();
    for &head in &frontier {
        reached[index(head)] = true;
    }
    while let Some(from) = frontier.pop_front() {
        for at in Direction::ALL.into_iter().filter_map(|way| game.neighbour(from, way)) {
            if !reached[index(at)] && game.cell(at) != Some(Cell::Wall) {
                reached[index(at)] = true;
                frontier.push_back(at);
            }
        }
    }
    let floor = game.cells().filter(|(_, cell)| matches!(cell, Cell::Empty | Cell::Food(_)));
    floor.map(|(at, _)| at).filter(|&at| !reached[index(at)]).collect()
}
