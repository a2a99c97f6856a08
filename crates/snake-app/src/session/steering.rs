//! Where each snake's input comes from: a person's queue of turns, or the computer.

use crate::{
    profile::{GameOptions, Keys},
    seats::{Seat, Seats},
};
use snake_bot::{Autopilot, Opponent, Player};
use snake_core::{Direction, Game, Input, Snake, TurnQueue};

/// A half of the keyboard or of a touch screen. The letters are on the left, and the arrows on the right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

pub struct Steering {
    seats: Seats,
    /// For each snake. Those of the computer stay empty.
    turns: Vec<TurnQueue>,
    /// One player steers all of the computer's snakes, so that its large buffers exist once.
    computer: Box<dyn Player>,
    /// The people's snakes, from left to right as they started.
    people_from_left: Vec<usize>,
}

impl Steering {
    /// `start` is the game as it began, and `game` is the same game now.
    pub fn new(options: &GameOptions, game: &Game, start: &Game) -> Self {
        let seats = options.seats.clone();
        let computer: Box<dyn Player> = if seats.is_only_watched() && seats.snake_count() == 1 {
            Box::new(Autopilot::new(game, game.first_snake().id()))
        } else {
            Box::new(Opponent::new(options.strength))
        };
        let start_column = |snake: usize| Some(start.snakes().nth(snake)?.head()?.x);
        let mut people_from_left: Vec<usize> = seats.people().collect();
        people_from_left.sort_by_key(|&snake| start_column(snake));
        let turns = vec![TurnQueue::new(); seats.snake_count()];
        Self { seats, turns, computer, people_from_left }
    }

    /// The snake that a hand steers. One person has both hands.
    pub fn snake_of(&self, hand: Hand) -> Option<usize> {
        match hand {
            Hand::Left => self.people_from_left.first().copied(),
            Hand::Right => self.people_from_left.last().copied(),
        }
    }

    pub fn queue_turn(&mut self, snake: Snake<'_>, turn: Direction) {
        self.turns[snake.id().index()].push(turn, snake.facing());
    }

    pub fn drop_turns(&mut self) {
        for turns in &mut self.turns {
            turns.clear();
        }
    }

    pub fn drop_turns_of(&mut self, snake: usize) {
        self.turns[snake].clear();
    }

    /// Takes each snake's input for the next tick.
    pub fn take_inputs(&mut self, game: &Game) -> Vec<Input> {
        let mut inputs = Vec::new();
        for (index, snake) in game.snakes().enumerate() {
            inputs.push(match self.seats.of(index) {
                Seat::Person => self.turns[index].pop(),
                Seat::Computer => self.computer.choose(game, snake.id()),
            });
        }
        inputs
    }

    /// The turn that each snake has queued for the next tick.
    pub fn next_turns(&self) -> Vec<Input> {
        self.turns.iter().map(|turns| turns.clone().pop()).collect()
    }

    /// What one of two people steers with, such as `WASD` or `right`. With no `keys`, people swipe.
    pub fn controls_of(&self, snake: usize, keys: Option<Keys>) -> String {
        let has_left_hand = self.snake_of(Hand::Left) == Some(snake);
        match keys {
            Some(keys) if has_left_hand => keys.steering(),
            Some(_) => "arrows".into(),
            None if has_left_hand => "left".into(),
            None => "right".into(),
        }
    }
}
