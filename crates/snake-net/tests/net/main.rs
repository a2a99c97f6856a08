//! Rooms and clients in a simulation, and the server on loopback.

mod command;
mod feel;
mod guards;
mod limits;
mod mechanics;
mod rounds;
mod server;
mod simulation;
mod sockets;
mod survival;
mod wire;

use snake_core::{Direction::*, Edges, FoodKind, Mode, Setup, Start};

fn mode(name: &str) -> Mode {
    Mode::named(name).unwrap()
}

/// Each snake has a row of its own on a wrapped board, so none dies unless somebody steers.
fn lanes(snakes: i32) -> Mode {
    let board = Setup::new(20, 2 * snakes).edges(Edges::Wrap).food_kinds([FoodKind::new().keep(0)]);
    let add_snake = |setup: Setup, row| setup.snake(Start::at((5, 2 * row), Right).cells(3));
    Mode::new("lanes", (0..snakes).fold(board, add_snake))
}
