//! Where each snake's input comes from: a person's queue of turns, or the computer.

use super::turn_taking::Order;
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
    /// For each seat. Those of the computer stay empty.
    turns: Vec<TurnQueue>,
    /// For each seat: whether its action key has been pressed, and not yet played.
    wants_action: Vec<bool>,
    /// One player steers all of the computer's snakes, so that its large buffers exist once.
    computer: Box<dyn Player>,
    /// The people's snakes, from left to right as they started.
    people_from_left: Vec<usize>,
}

impl Steering {
    /// `start` is the game as it began, and `game` is the same game now.
    pub fn new(options: &GameOptions, game: &Game, start: &Game) -> Self {
        let seats = options.seats.clone();
        let computer: Box<dyn Player> = if seats.is_only_watched() && seats.count() == 1 {
            Box::new(Autopilot::new(game, game.first_snake().id()))
        } else {
            Box::new(Opponent::new(options.strength))
        };
        let start_column = |snake: usize| Some(start.snakes().nth(snake)?.head()?.x);
        let mut people_from_left: Vec<usize> = seats.people().collect();
        people_from_left.sort_by_key(|&snake| start_column(snake));
        let turns = vec![TurnQueue::new(); seats.count()];
        let wants_action = vec![false; seats.count()];
        Self { seats, turns, wants_action, computer, people_from_left }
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

    pub fn queue_action(&mut self, snake: usize) {
        self.wants_action[snake] = true;
    }

    pub fn drop_turns(&mut self) {
        self.wants_action.fill(false);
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
                Seat::Person => self.take_input_of(index),
                Seat::Computer | Seat::Extra => self.computer.choose(game, snake.id()),
            });
        }
        inputs
    }

    /// The inputs of a turn that one person's key begins. Any other person's snake is held.
    pub fn inputs_for(&mut self, game: &Game, order: Order) -> Vec<Input> {
        let mut inputs = self.take_inputs(game);
        for snake in self.seats.people() {
            inputs[snake] = if snake == order.snake { order.input } else { Input::Hold };
        }
        inputs
    }

    /// A queued turn goes before the action, since putting it off could be fatal.
    fn take_input_of(&mut self, snake: usize) -> Input {
        let turn = self.turns[snake].pop();
        if turn == Input::KeepGoing && self.wants_action[snake] {
            self.wants_action[snake] = false;
            return Input::Action;
        }
        turn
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
