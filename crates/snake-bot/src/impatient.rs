//! The hard opponent, with a memory of each snake's last meal.

use crate::{Opponent, Player, Strength, steering::meal_timeout};
use snake_core::{AnyGame, Input, Snake, SnakeId};
use std::collections::BTreeMap;

/// Plays as the hard opponent, but is bold only when a snake's [`meal_timeout`] has run out.
#[derive(Clone, Debug)]
pub(crate) struct Impatient {
    opponent: Opponent,
    last_meals: BTreeMap<SnakeId, LastMeal>,
}

/// A player is shown no events, so it takes any change of score or length for a meal.
#[derive(Clone, Copy, Debug)]
struct LastMeal {
    tick: u64,
    score: i32,
    length: u64,
}

impl Impatient {
    pub fn new() -> Self {
        Self { opponent: Opponent::new(Strength::Hard), last_meals: BTreeMap::new() }
    }

    /// Notes whether the snake has eaten, and gives the ticks since it last did.
    fn ticks_since_meal(&mut self, snake: Snake<'_>, tick: u64) -> u64 {
        let now = LastMeal { tick, score: snake.score(), length: snake.length() };
        let last = self.last_meals.entry(snake.id()).or_insert(now);
        let has_eaten = last.score != now.score || last.length != now.length;
        let was_rewound = tick < last.tick;
        if has_eaten || was_rewound {
            *last = now;
        }
        tick - last.tick
    }
}

impl Player for Impatient {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        let Some(snake) = game.snake(me) else { return Input::KeepGoing };
        let bold = self.ticks_since_meal(snake, game.tick()) > meal_timeout(game);
        self.opponent.steer(game, snake, bold).into()
    }
}
