//! One game that can be chosen.

use super::{Listing, new_game};
use crate::{
    daily,
    profile::{GameOptions, Profile},
    scene::{Animation, Scene},
};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{FoodKind, Game, Mode};
use std::cell::OnceCell;

pub struct Entry {
    pub mode: Mode,
    pub listing: Listing,
    pub snakes: usize,
    preview: OnceCell<(Game, Animation)>,
}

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
        ["Classic", "Twists", "Versus", "Mazes", "Yours"][self as usize]
    }
}

impl Entry {
    pub(super) fn new(mode: Mode, listing: Listing) -> Self {
        Self { snakes: mode.setup.snake_count(), mode, listing, preview: OnceCell::new() }
    }

    pub fn group(&self) -> Group {
        let rules = self.mode.setup.rules();
        let is_twisted = |kind: &FoodKind| {
            kind.is_poison() || kind.reverses || kind.builds_wall || kind.flees_every.is_some()
        };
        if self.listing.level.is_some() {
            Group::Mazes
        } else if self.snakes > 1 {
            Group::Versus
        } else if rules.food_kinds.iter().any(is_twisted)
            || rules.bite_cost.or(self.mode.lantern).is_some()
        {
            Group::Twists
        } else {
            Group::Classic
        }
    }

    /// How many people play it.
    pub fn players(&self, profile: &Profile) -> usize {
        let chosen = profile.settings().players.get(&self.mode.name).copied();
        chosen.unwrap_or(GameOptions::usual_players(self.snakes)).min(self.snakes)
    }

    /// A built-in mode is shown some way into a game, since most starts look alike.
    pub fn preview(&self) -> Scene<'_> {
        let (game, animation) = self.preview.get_or_init(|| {
            let by_name = self.mode.name.bytes().map(u64::from).sum();
            let start = new_game(&self.mode, self.listing.date.map_or(by_name, daily::seed));
            let is_mode = self.listing.is_built_in && self.listing.level.is_none();
            let game = if is_mode { played_on(start) } else { start };
            let animation = Animation::new(&game);
            (game, animation)
        });
        Scene::at_rest(game, animation, &self.mode)
    }
}

fn played_on(mut game: Game) -> Game {
    let mut bot = Opponent::new(Strength::Medium);
    for _ in 0..400 {
        let inputs: Vec<_> = game.snakes().map(|snake| bot.choose(&game, snake.id())).collect();
        let mut next = game.clone();
        next.step_all(&inputs);
        let cells: usize = game.snakes().map(|snake| snake.body().len()).sum();
        let is_crowded = cells > 12 + 8 * game.snakes().len();
        let shows_every_food = game.foods().len() >= game.rules().food_kinds.len();
        if next.is_over() || next.remains().count() > 0 || is_crowded && shows_every_food {
            break;
        }
        game = next;
    }
    game
}
