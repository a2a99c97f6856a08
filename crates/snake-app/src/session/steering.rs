//! Where each snake's input comes from: a person's queue of turns, or the computer.

use super::turn_taking::Order;
use crate::{
    profile::{GameOptions, Keys},
    seats::{Seat, Seats},
};
use snake_bot::{Autopilot, Opponent, Player};
use snake_core::{Direction, Game, Input, Snake, TurnQueue};

/// What a person steers with. People have the keys from left to right, in the order in which their
/// snakes start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controller {
    /// The letters that steer, or the left half of the board.
    Left,
    /// The arrows, or the right half of the board.
    Right,
    /// One of the [spare sets](Keys::spare_sets) of letters, for a third and a fourth person.
    Spare(usize),
    /// The first is the first player's, and so on.
    Gamepad(usize),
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

    /// The snake that a controller steers. One person has every one but the spare letters.
    pub fn snake_of(&self, controller: Controller) -> Option<usize> {
        let people = &self.people_from_left;
        match controller {
            Controller::Left => people.first().copied(),
            Controller::Right => people.last().copied(),
            Controller::Spare(set) => {
                // The first spare set lies next to the arrows.
                let place = people.len().checked_sub(2 + set).filter(|&place| place > 0)?;
                Some(people[place])
            }
            Controller::Gamepad(_) if people.len() == 1 => people.first().copied(),
            Controller::Gamepad(number) => self.seats.people().nth(number),
        }
    }

    /// The way that a snake will face once its queued turns are made.
    pub fn heading(&self, snake: Snake<'_>) -> Direction {
        let mut turns = self.turns[snake.id().index()].clone();
        let mut heading = snake.facing();
        while let Input::Go(turn) = turns.pop() {
            heading = turn;
        }
        heading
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

    /// What one of several people steers with, such as `WASD` or `right`. With no `keys`, two people
    /// swipe.
    pub fn controls_of(&self, snake: usize, keys: Option<Keys>, is_board_turned: bool) -> String {
        let has = |controller| self.snake_of(controller) == Some(snake);
        let Some(keys) = keys else {
            let [first, second] =
                if is_board_turned { ["top", "bottom"] } else { ["left", "right"] };
            return if has(Controller::Left) { first } else { second }.into();
        };
        if has(Controller::Left) {
            return keys.steering();
        }
        let spare = (0..2).find(|&set| has(Controller::Spare(set)));
        spare.map_or("arrows", |set| keys.spare_sets()[set]).into()
    }
}
