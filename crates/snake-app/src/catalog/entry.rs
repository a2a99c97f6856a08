//! One game that can be chosen.

use super::{listing::Listing, start::new_game};
use crate::{
    daily,
    scene::{Preview, with_looks},
};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{FoodKind, Game, Mode};
use snake_view::Scene;

pub struct Entry {
    pub mode: Mode,
    pub listing: Listing,
}

/// A tab of the mode picker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Classic,
    Twists,
    Versus,
    Mazes,
    Own,
}

impl Group {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Twists, Self::Versus, Self::Mazes, Self::Own];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Twists => "Twists",
            Self::Versus => "Versus",
            Self::Mazes => "Mazes",
            Self::Own => "Yours",
        }
    }
}

impl Entry {
    /// How many of its snakes are players.
    pub fn seat_count(&self) -> usize {
        let snakes = self.mode.setup.snake_count();
        self.listing.spec.as_ref().map_or(snakes, |spec| spec.players.min(snakes))
    }

    /// The score that finishes it, if it can be finished.
    pub fn goal(&self) -> Option<i32> {
        self.listing.goal(&self.mode)
    }

    pub fn group(&self) -> Group {
        let rules = self.mode.setup.rules();
        let has_twist = rules.twists().next().is_some()
            || rules.food_kinds.iter().any(FoodKind::is_poison)
            || self.mode.lantern.is_some();
        if self.listing.spec.is_some() {
            // A developer's game has one list, and no tabs.
            Group::Classic
        } else if self.listing.level.is_some() {
            Group::Mazes
        } else if self.seat_count() > 1 {
            Group::Versus
        } else if has_twist {
            Group::Twists
        } else {
            Group::Classic
        }
    }

    /// Its [`preview`](Self::preview), ready to draw.
    pub fn scene<'a>(&'a self, preview: &'a Preview) -> Scene<'a> {
        with_looks(preview.scene(&self.mode), self.listing.spec.as_deref())
    }

    /// Makes its picture, which takes the memory of a game. A built-in mode is shown some way into a
    /// game, since most starts look alike.
    pub fn preview(&self) -> Preview {
        let seed = match self.listing.date {
            Some(date) => daily::seed(date),
            None => self.mode.name.bytes().map(u64::from).sum(),
        };
        let start = new_game(&self.mode, seed);
        let Listing { is_built_in, level, spec, .. } = &self.listing;
        let is_a_preset = *is_built_in && level.is_none() && spec.is_none();
        Preview::new(if is_a_preset { played_on(start) } else { start })
    }
}

/// Has the computer play until the board has enough on it, or until just before a death.
fn played_on(mut game: Game) -> Game {
    const MOST_TICKS: usize = 400;
    let mut bot = Opponent::new(Strength::Medium);
    for _ in 0..MOST_TICKS {
        let cells: usize = game.snakes().map(|snake| snake.body().len()).sum();
        let is_crowded = cells > 12 + 8 * game.snakes().len();
        let shows_every_food = game.foods().len() >= game.rules().food_kinds.len();
        if is_crowded && shows_every_food {
            break;
        }
        let inputs: Vec<_> = game.snakes().map(|snake| bot.choose(&game, snake.id())).collect();
        let mut next = game.clone();
        next.step_all(&inputs);
        if next.is_over() || next.remains().count() > 0 {
            break;
        }
        game = next;
    }
    game
}
