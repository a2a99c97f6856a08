mod apply;
mod board;
mod error;
mod host_data;
mod placing;
mod snakes;

pub use error::EditError;

use crate::{Counter, Edges, FoodKind, Piece, Pos, SnakeId, Start};
use alloc::vec::Vec;

/// A change that a host makes between ticks, usually in a [`Mechanic`](crate::Mechanic).
///
/// Only [`End`](Self::End) ends a game. After any other edit the next tick does, if it should.
#[doc(alias("command", "mutation"))]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Puts a fresh food on an empty cell.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Edit, Game, Pos, Setup};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::PlaceFood { at: Pos::new(16, 10), kind: 0 })?;
    /// game.step(Right);
    /// assert_eq!(game.first_snake().score(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlaceFood {
        /// The cell.
        at: Pos,
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
    },
    /// Takes a food away.
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Setup};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// let at = game.foods().next().unwrap().at;
    /// game.apply(Edit::RemoveFood { at })?;
    /// assert_eq!(game.foods().len(), 0); // until the next tick restocks
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    RemoveFood {
        /// The cell.
        at: Pos,
    },
    /// Builds a wall on an empty cell.
    ///
    /// ```
    /// # use snake_core::{Cause, Direction::*, Edit, Game, Pos, Setup};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::PlaceWall { at: Pos::new(16, 10) })?;
    /// game.step(Right);
    /// assert_eq!(game.remains().next().unwrap().cause, Cause::Wall);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlaceWall {
        /// The cell.
        at: Pos,
    },
    /// Takes a wall away.
    ///
    /// ```
    /// # use snake_core::{Cell, Edit, Game, Pos, Setup};
    /// let door = Pos::new(16, 10);
    /// let mut game = Game::new(&Setup::classic().walls([door]), 0)?;
    /// game.apply(Edit::RemoveWall { at: door })?;
    /// assert_eq!(game.cell(door), Some(Cell::Empty));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    RemoveWall {
        /// The cell.
        at: Pos,
    },
    /// Lays a hazard under any cell, in place of an earlier one. Health must be on. A damage of 0
    /// takes any hazard away.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Edit, Game, Pos, Setup};
    /// let mut game = Game::new(&Setup::classic().health(100), 0)?;
    /// game.apply(Edit::PlaceHazard { at: Pos::new(16, 10), damage: 14 })?;
    /// game.step(Right);
    /// assert_eq!(game.first_snake().health(), Some(85));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlaceHazard {
        /// The cell.
        at: Pos,
        /// What entering the cell costs, beyond the usual 1.
        damage: u32,
    },
    /// Takes a hazard away.
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Pos, Setup};
    /// let mut game = Game::new(&Setup::classic().health(100).hazard((3, 3), 14), 0)?;
    /// game.apply(Edit::RemoveHazard { at: Pos::new(3, 3) })?;
    /// assert_eq!(game.hazard((3, 3)), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    RemoveHazard {
        /// The cell.
        at: Pos,
    },
    /// Adds to the growth that a living snake is owed.
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Setup};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Grow { snake, cells: 4 })?;
    /// assert_eq!(game.first_snake().length(), 5);
    /// assert_eq!(game.first_snake().body().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Grow {
        /// The snake.
        snake: SnakeId,
        /// How much.
        cells: u32,
    },
    /// Shortens a living snake: owed growth first, then its tail, down to one cell at the least.
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Setup};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Grow { snake, cells: 4 })?;
    /// game.apply(Edit::Shrink { snake, cells: 100 })?;
    /// assert_eq!(game.first_snake().length(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Shrink {
        /// The snake.
        snake: SnakeId,
        /// How much.
        cells: u32,
    },
    /// Adds to the score of a snake, alive or dead.
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Setup};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Score { snake, points: -5 })?;
    /// assert_eq!(game.first_snake().score(), -5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Score {
        /// The snake.
        snake: SnakeId,
        /// How much, which may be negative.
        points: i32,
    },
    /// Kills a living snake where it stands. See also [`Crash`](Self::Crash) and
    /// [`Leave`](Self::Leave).
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Setup};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Kill { snake })?;
    /// assert!(!game.first_snake().is_alive() && !game.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Kill {
        /// The snake.
        snake: SnakeId,
    },
    /// Adds a snake after all the others. [`Event::Spawned`](crate::Event::Spawned) gives its id.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Edit, Game, Setup, Start};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::Spawn { start: Start::random(2, Left).cells(3) })?;
    /// assert_eq!(game.snakes().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Spawn {
        /// Where and how.
        start: Start,
    },
    /// Brings a dead snake back under its old id.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Edit, Game, Pos, Setup, Start};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Kill { snake })?;
    /// game.apply(Edit::Revive { snake, start: Start::at((1, 1), Down) })?;
    /// assert_eq!(game.first_snake().head(), Some(Pos::new(1, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Revive {
        /// The snake.
        snake: SnakeId,
        /// Where and how.
        start: Start,
    },
    /// Swaps the head and tail of a living snake, which then faces away from its new neck.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Reverse { snake })?;
    /// assert_eq!(game.first_snake().facing(), Left);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Reverse {
        /// The snake.
        snake: SnakeId,
    },
    /// Sets a living snake's health, from 1 to full. Health must be on.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let mut game = Game::new(&Setup::classic().health(100), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::SetHealth { snake, health: 5 })?;
    /// assert_eq!(game.first_snake().health(), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    SetHealth {
        /// The snake.
        snake: SnakeId,
        /// Its health.
        health: u32,
    },
    /// Puts a living snake elsewhere, on cells that are empty or its own.
    ///
    /// It keeps its score and health unless `start` states them. What `start` does not lay out of
    /// its length, it is owed. So it gets shorter only if that would pass `u32::MAX`, where owed
    /// growth saturates.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Grow { snake, cells: 4 })?;
    /// game.apply(Edit::MoveSnake { snake, start: Start::at((2, 2), Down) })?;
    /// assert_eq!(game.first_snake().head(), Some((2, 2).into()));
    /// assert_eq!(game.first_snake().length(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    MoveSnake {
        /// The snake.
        snake: SnakeId,
        /// Where and how.
        start: Start,
    },
    /// Moves a food to an empty cell. It keeps its kind and its life.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// let from = game.foods().next().unwrap().at;
    /// let to = Pos::new(0, 0);
    /// game.apply(Edit::MoveFood { from, to })?;
    /// assert_eq!(game.foods().next().unwrap().at, to);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    MoveFood {
        /// Its cell.
        from: Pos,
        /// Its new cell.
        to: Pos,
    },
    /// Puts a fresh food on an empty cell that the game's generator draws.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::PlaceFoodAtRandom { kind: 0 })?;
    /// assert_eq!(game.foods().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlaceFoodAtRandom {
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
    },
    /// Builds a wall on an empty cell that the game's generator draws, which can be any.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// assert!(matches!(game.apply(Edit::PlaceWallAtRandom)?, [Event::WallPlaced { .. }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlaceWallAtRandom,
    /// Puts a pair of portals on empty cells, beside no other portal. They take the least used
    /// digit, the first of 1 to 9 and 0.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::PlacePortals { ends: [(16, 10).into(), (2, 2).into()] })?;
    /// assert_eq!(game.neighbour((15, 10), Right), Some((3, 2).into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlacePortals {
        /// Their cells.
        ends: [Pos; 2],
    },
    /// Takes both ends of a pair of portals away, unless a body runs through them.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let mut game = Game::new(&Setup::classic().portals((1, 1), (5, 5)), 0)?;
    /// game.apply(Edit::RemovePortals { at: (1, 1).into() })?;
    /// assert_eq!(game.cell((5, 5)), Some(Cell::Empty));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    RemovePortals {
        /// Either portal's cell.
        at: Pos,
    },
    /// Sets what the edges do, unless that would break a body or bring two portals together.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::SetEdges { edges: Edges::Wrap })?;
    /// assert_eq!(game.neighbour((0, 0), Left), Some((29, 0).into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    SetEdges {
        /// What they do.
        edges: Edges,
    },
    /// Replaces a kind of food. Those on the board stay, and keep the life that they have. One
    /// that had no end to its life takes the new lifetime, from now.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::SetFoodKind { kind: 0, to: FoodKind::new().keep(3) })?;
    /// game.step(Up);
    /// assert_eq!(game.foods().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    SetFoodKind {
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
        /// What it becomes.
        to: FoodKind,
    },
    /// Ends the game, with [`Outcome::Declared`](crate::Outcome::Declared).
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::End { winner: Some(snake) })?;
    /// assert_eq!(game.outcome().and_then(Outcome::winner), Some(snake));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    End {
        /// Any snake, alive or dead, or nobody.
        winner: Option<SnakeId>,
    },
    /// Adds a snake in the place of the first dead one, or else after all the others, so that a
    /// lobby can run for ever. Its score is 0, or what `start` states.
    /// [`Event::Spawned`](crate::Event::Spawned) gives its id.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Score { snake, points: 9 })?;
    /// game.apply(Edit::Kill { snake })?;
    /// game.apply(Edit::Join { start: Start::random(2, Up) })?;
    /// assert_eq!(game.snakes().len(), 1);
    /// assert_eq!(game.first_snake().score(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Join {
        /// Where and how.
        start: Start,
    },
    /// Puts a piece of your own on a cell. A solid one needs an empty cell, and a flat one needs a
    /// cell with no other flat piece.
    ///
    /// ```
    /// # use snake_core::*;
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// const BOX: Piece = Piece::solid('B');
    /// game.apply(Edit::PlacePiece { at: Pos::new(3, 3), piece: BOX })?;
    /// game.apply(Edit::MovePiece { from: Pos::new(3, 3), to: Pos::new(4, 3) })?;
    /// assert_eq!(game.cell((4, 3)), Some(Cell::Piece(BOX)));
    /// game.apply(Edit::RemovePiece { at: Pos::new(4, 3) })?;
    /// assert_eq!(game.pieces().len(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    PlacePiece {
        /// The cell.
        at: Pos,
        /// The piece.
        piece: Piece,
    },
    /// Puts a piece on a cell that the game's generator draws, which is empty and has no piece.
    PlacePieceAtRandom {
        /// The piece.
        piece: Piece,
    },
    /// Takes away the top piece of a cell, which is the one that [`Game::piece`](crate::Game::piece)
    /// gives.
    RemovePiece {
        /// The cell.
        at: Pos,
    },
    /// Moves the top piece of a cell to another cell, where it could be placed.
    MovePiece {
        /// Its cell.
        from: Pos,
        /// Its new cell.
        to: Pos,
    },
    /// Sets a [`Counter`] of your own.
    SetCounter {
        /// The counter.
        counter: Counter,
        /// Its new value.
        value: i32,
    },
    /// Rolls a die with the game's generator. [`Event::Rolled`](crate::Event::Rolled) gives what it
    /// shows, and in a mechanic [`Turn::roll`](crate::Turn::roll) does both.
    Roll {
        /// The die shows a number from 0 to one less than this. With no sides it shows 0.
        sides: u32,
    },
    /// Moves several living snakes at once, each as [`MoveSnake`](Self::MoveSnake) does. They may
    /// take each other's cells. Each start must state its body.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let level: Level = "o>.\n.<o\n...".parse()?;
    /// let mut game = Game::new(&level.to_setup(), 0)?;
    /// let fall = |snake: Snake<'_>| {
    ///     (snake.id(), Start::body(snake.body().map(|cell| cell + Down), snake.facing()))
    /// };
    /// game.apply(Edit::MoveSnakes { moves: game.snakes().map(fall).collect() })?;
    /// assert_eq!(game.to_string(), "...\no>.\n.<o");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    MoveSnakes {
        /// Each snake, at most once, with where it goes.
        moves: Vec<(SnakeId, Start)>,
    },
    /// Takes a living snake off the board without killing it, as at an exit. It leaves no remains,
    /// and the game's ending counts it as neither alive nor dead.
    ///
    /// ```
    /// # use snake_core::*;
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Leave { snake })?;
    /// assert!(game.first_snake().has_left());
    /// game.step(Input::KeepGoing);
    /// assert_eq!(game.outcome(), Some(Outcome::Left(Some(snake))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Leave {
        /// The snake.
        snake: SnakeId,
    },
    /// Kills a living snake as if it had crashed into a cell, such as one with a mine.
    ///
    /// ```
    /// # use snake_core::*;
    /// # let mut game = Game::new(&Setup::classic(), 0)?;
    /// # let snake = game.first_snake().id();
    /// game.apply(Edit::Crash { snake, hit: Pos::new(15, 11) })?;
    /// let dead = game.remains().next().unwrap();
    /// assert_eq!(dead.cause, Cause::Crashed);
    /// assert_eq!(dead.direction, Some(Direction::Down));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Crash {
        /// The snake.
        snake: SnakeId,
        /// Any cell, or a place just past an edge.
        hit: Pos,
    },
}
