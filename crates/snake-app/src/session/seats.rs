//! Who steers each snake.

use crate::profile::{GameOptions, Keys, Strength};
use snake_bot::{Autopilot, Opponent, Player};
use snake_core::{Direction, Game, Input, Snake, SnakeId, TurnQueue};

/// The two halves of the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Arrows,
    Letters,
}

pub struct Seats {
    people: Vec<TurnQueue>,
    /// Of two people, the one who has the letters.
    on_the_left: usize,
    bots: Vec<Box<dyn Player>>,
}

impl Seats {
    /// `start` is the game as it began.
    pub fn new(options: &GameOptions, game: &Game, start: &Game) -> Self {
        let bot = |snake: Snake<'_>| -> Box<dyn Player> {
            if game.snakes().len() == 1 {
                return Box::new(Autopilot::new(game, snake.id()));
            }
            Box::new(Opponent::new(match options.strength {
                Strength::Easy => snake_bot::Strength::Easy,
                Strength::Medium => snake_bot::Strength::Medium,
                Strength::Hard => snake_bot::Strength::Hard,
            }))
        };
        let bots = game.snakes().skip(options.players).map(bot).collect();
        let columns = Vec::from_iter(start.snakes().take(2).map(|s| s.head().map(|head| head.x)));
        let on_the_left = usize::from(!columns.is_sorted());
        Self { people: vec![TurnQueue::new(); options.players], on_the_left, bots }
    }

    /// One player has both halves of the keyboard. Of two, the one who starts on the left has the
    /// letters, which lie on the left.
    pub fn player(&self, hand: Hand) -> usize {
        match hand {
            _ if self.people.len() < 2 => 0,
            Hand::Letters => self.on_the_left,
            Hand::Arrows => 1 - self.on_the_left,
        }
    }

    pub fn steer(&mut self, snake: Snake<'_>, turn: Direction) {
        if let Some(turns) = self.people.get_mut(snake.id().index()) {
            turns.push(turn, snake.facing());
        }
    }

    pub fn drop_turns(&mut self) {
        self.people.iter_mut().for_each(TurnQueue::clear);
    }

    /// Drops a snake's queued turns, and says whether a person steers it.
    pub fn drop_turns_of(&mut self, snake: SnakeId) -> bool {
        self.people.get_mut(snake.index()).map(TurnQueue::clear).is_some()
    }

    pub fn inputs(&mut self, game: &Game) -> Vec<Input> {
        let snakes = game.snakes().skip(self.people.len());
        let bots =
            self.bots.iter_mut().zip(snakes).map(|(bot, snake)| bot.choose(game, snake.id()));
        self.people.iter_mut().map(TurnQueue::pop).chain(bots).collect()
    }

    /// What each person's snake will be told on the next tick.
    pub fn next_turns(&self) -> Vec<Input> {
        self.people.iter().map(|turns| turns.clone().pop()).collect()
    }

    /// With no `keys`, people swipe.
    pub fn name(&self, snake: usize, keys: Option<Keys>) -> String {
        match (snake, self.people.len()) {
            (0, 1) => "You".into(),
            (0 | 1, 2) => format!("Player {} ({})", snake + 1, self.keys_of(snake, keys)),
            _ => self.short_name(snake),
        }
    }

    pub fn keys_of(&self, player: usize, keys: Option<Keys>) -> String {
        match (player == self.on_the_left, keys) {
            (true, Some(keys)) => keys.steering(),
            (false, Some(_)) => "arrows".into(),
            (true, None) => "left".into(),
            (false, None) => "right".into(),
        }
    }

    pub fn short_name(&self, snake: usize) -> String {
        match snake.checked_sub(self.people.len()) {
            None => format!("Player {}", snake + 1),
            Some(_) if self.bots.len() == 1 => "Computer".into(),
            Some(bot) => format!("Computer {}", bot + 1),
        }
    }
}
