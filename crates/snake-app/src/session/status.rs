//! What is shown of a game in play: its board, and the words above it.

use super::{Phase, Play, ghost::Ghost};
use crate::{
    profile::{GameOptions, Profile},
    recipe::CUSTOM,
    scene::{Bar, Scene},
};

impl Play {
    pub fn board(&self) -> Scene<'_> {
        let is_setting_off = matches!(self.phase, Phase::Waiting | Phase::Countdown(_));
        let glide = (!self.has_ended()).then(|| self.pacer.glide());
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.scene(&self.options.mode, glide));
        Scene {
            glide,
            ghost: ghost.map(Box::new),
            next_turns: self.seats.next_turns(),
            arrows: if is_setting_off { self.options.players } else { 0 },
            ..Scene::at_rest(self.game(), &self.animation, &self.options.mode)
        }
    }

    pub fn bar(&self, profile: &Profile, has_keys: bool) -> Bar {
        let keys = has_keys.then_some(profile.settings().keys);
        let GameOptions { mode, speed, strength, players, rounds, .. } = &self.options;
        let (snakes, table) = (self.game().snakes().len(), &self.listing.table);
        let details = [
            (rounds.played > 0).then(|| format!("round {}", u64::from(rounds.played) + 1)),
            // A custom game's is a list of all its choices.
            mode.level_title.clone().filter(|_| mode.name != CUSTOM),
            Some(format!("{} speed", speed.name())),
            (snakes > *players.max(&1)).then(|| strength.name().into()),
        ];
        let best = profile.scores().best(&table.key, *speed);
        Bar {
            title: if self.listing.level.is_some() { &table.title } else { &mode.name }.clone(),
            detail: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            names: (0..snakes).map(|n| self.seats.name(n, keys)).collect(),
            wins: self.tally().wins,
            ghost: self.ghost.as_ref().map(Ghost::score),
            best: self.counts_for_scores().then(|| best.max(self.best_player().0)),
            moves: (self.game().rules().goal.filter(|_| snakes == 1)).map(|goal| {
                (self.moves(), profile.scores().fewest_moves(&table.key, *speed, goal))
            }),
        }
    }

    /// How far down the board the head or the crash is, from 0 to 1, so that words can keep clear.
    pub fn action_depth(&self) -> f32 {
        let game = self.game();
        let crash = game.remains().find_map(|remains| remains.body.first().copied());
        let head = crash.or(game.first_snake().head());
        head.map_or(0.0, |head| (head.y as f32 + 0.5) / game.height() as f32)
    }
}
