//! A game's position as a setup, from which snapshots, equality and printing are made.

use super::{Game, Snake};
use crate::{
    Pos, Setup, Start,
    board::Tile,
    setup::{Hazard, Placement, PortalPair},
};
use alloc::vec::Vec;

impl<R: ?Sized> Game<R> {
    /// The rules and the present position, as a setup to change or to start from.
    ///
    /// It leaves out the generator and the ending: a game made from it is not over until it steps.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Edges, Game, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.step(Up);
    /// let wrapped = Game::new(&game.to_setup().edges(Edges::Wrap), 1)?;
    /// assert_eq!(wrapped.to_string(), game.to_string());
    /// assert_eq!(wrapped.tick(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_setup(&self) -> Setup {
        let mut setup = self.exact_position();
        // The tick that ends a game does not restock, so it can leave food whose time is up.
        setup.foods.retain(|food| food.life != Some(0));
        setup
    }

    /// As [`to_setup`](Self::to_setup), with any food whose time is up.
    pub(crate) fn exact_position(&self) -> Setup {
        Setup {
            width: self.width(),
            height: self.height(),
            rules: self.rules().clone(),
            tick: self.tick(),
            snakes: self.snakes().map(to_start).collect(),
            foods: self.foods().collect(),
            walls: self.list_walls(),
            portals: self.list_portals(),
            hazards: self.list_hazards(),
            pieces: self.state.world.host.pieces().to_vec(),
            counters: self.state.world.host.counters().to_vec(),
        }
    }

    fn list_walls(&self) -> Vec<Pos> {
        let grid = &self.state.world.grid;
        self.topology().positions().filter(|&at| grid[grid.pack(at)] == Tile::WALL).collect()
    }

    fn list_portals(&self) -> Vec<PortalPair> {
        let first_ends = self.topology().first_ends();
        first_ends
            .map(|end| PortalPair { ends: [end.at, end.other_end], digit: Some(end.digit) })
            .collect()
    }

    fn list_hazards(&self) -> Vec<Hazard> {
        if !self.state.world.grid.has_hazards() {
            return Vec::new();
        }
        let cells = self.topology().positions().map(|at| Hazard { at, damage: self.hazard(at) });
        cells.filter(|hazard| hazard.damage > 0).collect()
    }
}

fn to_start(snake: Snake<'_>) -> Start {
    let mut start = if snake.is_alive() {
        Start { health: snake.health(), ..Start::body(snake.body(), snake.facing()) }
    } else if snake.has_left() {
        Start::new(Placement::Left, snake.facing())
    } else {
        Start::new(Placement::Dead, snake.facing())
    };
    start.owed = snake.owed();
    start.score = Some(snake.score());
    start
}
