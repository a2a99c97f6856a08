//! Watching a replay.

use super::pacer::Pacer;
use crate::{
    catalog::Catalog,
    profile::Speed,
    scene::{Animation, Bar, Scene},
    sound::Effect,
};
use snake_core::{Mode, Outcome, Playback};
use std::time::Duration;

pub struct Viewer {
    pub playback: Playback,
    pub pacer: Pacer,
    mode: Mode,
    /// The mode, with the number of a built-in level.
    title: String,
    /// Of the mode's pace.
    percent: u16,
    animation: Animation,
    paused: bool,
}

impl Viewer {
    /// A replay of the first release does not know its speed, so `speed` can tell it.
    pub fn new(playback: Playback, speed: Option<Speed>, catalog: &Catalog) -> Self {
        let mut plain = Mode::default();
        plain.name = "Snake".into();
        let mode = playback.replay().mode().cloned().unwrap_or(plain);
        let listed = catalog.find(&mode).map(|id| &catalog.entry(id).listing.table.title);
        let title = listed.unwrap_or(&mode.name).clone();
        let percent = speed.map_or(playback.replay().speed_percent(), Speed::percent);
        let pacer = Pacer::new(mode.pace, percent, 0);
        let animation = Animation::new(playback.game());
        Self { playback, pacer, mode, title, percent, animation, paused: false }
    }

    pub fn ticks(&self) -> u64 {
        self.playback.replay().ticks()
    }

    pub fn is_playing(&self) -> bool {
        !self.paused && !self.is_at_end()
    }

    /// At the end it starts again.
    pub fn toggle(&mut self) {
        self.paused = self.is_playing();
        if self.is_at_end() {
            self.seek(0);
        }
    }

    pub fn seek(&mut self, position: u64) {
        self.playback.seek(position);
        self.animation = Animation::new(self.playback.game());
    }

    /// Moves by a twentieth of the replay, or by a tick while paused.
    pub fn skip(&mut self, direction: i64) {
        let stride = if self.paused { 1 } else { (self.ticks() / 20).max(10) };
        self.seek(self.playback.position().saturating_add_signed(direction * stride as i64));
    }

    /// Says whether anything moved.
    pub fn advance(&mut self, elapsed: Duration, effects: &mut Vec<Effect>) -> bool {
        if self.paused || self.is_at_end() && self.animation.bursts.is_empty() {
            return false;
        }
        self.animation.advance(elapsed);
        self.pacer.advance(elapsed);
        while self.pacer.take_tick(self.playback.foods_eaten()) && !self.is_at_end() {
            let is_audible = self.pacer.is_audible();
            self.playback.step_with(|game| {
                effects.extend(self.animation.observe(game).filter(|_| is_audible));
            });
            let won = self.playback.game().outcome().map(Outcome::winner);
            effects.extend(won.map(|winner| winner.map_or(Effect::GameOver, |_| Effect::Win)));
        }
        true
    }

    pub fn scene(&self) -> Scene<'_> {
        let (game, percent) = (self.playback.game(), self.percent);
        let speed =
            Speed::ALL.into_iter().find(|speed| speed.percent() == percent && percent != 100);
        let details = [
            Some("replay".into()),
            self.mode.level_title.clone(),
            speed.map(|speed| format!("{} speed", speed.name())),
            game.outcome().map(|outcome| outcome.to_string()),
        ];
        let detail = Vec::from_iter(details.into_iter().flatten()).join(" · ");
        let names = (1..=game.snakes().len()).map(|n| format!("Snake {n}")).collect();
        Scene {
            glide: (!self.is_at_end()).then(|| self.pacer.glide()),
            bar: Some(Bar { title: self.title.clone(), detail, names, ..Bar::default() }),
            ..Scene::at_rest(game, &self.animation, &self.mode)
        }
    }

    fn is_at_end(&self) -> bool {
        self.playback.position() == self.ticks()
    }
}
