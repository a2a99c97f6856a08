//! A game and a position that are stepped together, and compared in all that can be read.

use super::paths::Paths;
use snake_bot::{Board, Position};
use snake_core::{Direction, Edges, Game, Input, Snake, testing::Played};
use std::fmt;

pub struct Lockstep<'a, const CELLS: usize> {
    pub game: Game,
    pub position: Position<'a, CELLS>,
    name: String,
}

impl<'a, const CELLS: usize> Lockstep<'a, CELLS> {
    pub fn new(game: &Game, board: &'a Board, name: String) -> Self {
        let position = board.position().with_room().expect("the board fits");
        let both = Self { game: game.copy_without_restocking(), position, name };
        both.compare();
        both
    }

    pub fn step(&mut self, moves: &[Direction]) {
        self.game.step_all(&Vec::from_iter(moves.iter().copied().map(Input::Go)));
        self.position.step(moves);
        self.compare();
    }

    /// Steps the position alone, through a tick that a game has played.
    pub fn follow(&mut self, tick: &Played<'_>) {
        let direction = |(snake, &input): (Snake<'_>, &Input)| match input {
            Input::Go(direction) => direction,
            _ => snake.facing(),
        };
        self.position.step(&Vec::from_iter(tick.before.snakes().zip(tick.inputs).map(direction)));
        self.game.clone_from(tick.after);
        self.compare();
    }

    fn compare(&self) {
        let Self { game, position, .. } = self;
        assert_eq!(position.is_over(), game.is_over(), "{self}");
        assert_eq!(position.snake_count(), game.snakes().len(), "{self}");
        assert!(position.foods().eq(game.foods().map(|food| food.at)), "{self}");
        for (index, snake) in game.snakes().enumerate() {
            assert_eq!(position.is_alive(index), snake.is_alive(), "{self}");
            assert_eq!(position.head(index), snake.head(), "{self}");
            assert_eq!(position.tail(index), snake.tail(), "{self}");
            assert_eq!(position.facing(index), snake.is_alive().then(|| snake.facing()), "{self}");
            assert_eq!(position.length(index), snake.length(), "{self}");
            assert_eq!(position.health(index), snake.health(), "{self}");
            assert_eq!(position.safe_move_set(index), snake.safe_moves().collect(), "{self}");
        }
    }

    pub fn compare_floods(&self) -> Paths {
        let paths = Paths::new(&self.game);
        let position = &self.position;
        assert_eq!(*position.voronoi(), paths.voronoi(), "{self}");
        for snake in 0..position.snake_count() {
            assert_eq!(position.flood_fill(snake), paths.flood_fill(snake), "{self}");
            assert_eq!(position.food_distance(snake), paths.food_distance(snake), "{self}");
        }
        paths
    }

    /// The hash covers every cell, so this finds what a step left behind where nothing reads it.
    pub fn compare_with_a_new_board(&self) {
        let game = &self.game;
        // On a wrapped board 2 cells across, the hash also tells which way round a body went.
        if game.rules().edges == Edges::Solid || game.width().min(game.height()) > 2 {
            assert_eq!(
                self.position.position_hash(),
                Board::new(game).unwrap().position().position_hash(),
                "{self}"
            );
        }
    }
}

impl<const CELLS: usize> fmt::Display for Lockstep<'_, CELLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, position, name } = self;
        write!(f, "{name}, tick {}\n{game}\n{:?}\n{position:?}", game.tick(), game.rules())
    }
}
