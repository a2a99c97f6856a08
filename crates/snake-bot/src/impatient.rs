//! The hard opponent, with a memory of its last meal.

use crate::{Opponent, Player, Strength, steering::patience};
use snake_core::{AnyGame, Input, SnakeId};

#[derive(Debug)]
pub(crate) struct Impatient {
    opponent: Opponent,
    /// The snake's score and length, one of which a meal changes, and the tick since when.
    unchanged: Option<((i32, u64), u64)>,
}

impl Impatient {
    pub fn new() -> Self {
        Self { opponent: Opponent::new(Strength::Hard), unchanged: None }
    }
}

impl Player for Impatient {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        let Some(snake) = game.snake(me) else { return Input::KeepGoing };
        let (signs, now) = ((snake.score(), snake.length()), game.tick());
        let since =
            self.unchanged.filter(|&(old, _)| old == signs).map_or(now, |(_, at)| at.min(now));
        self.unchanged = Some((signs, since));
        self.opponent.steer(game, snake, now - since > patience(game)).into()
    }
}
