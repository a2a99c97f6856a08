//! Watching a replay.

use super::pacer::Pacer;
use crate::{
    catalog::Catalog,
    profile::Speed,
    scene::{Bar, Scene},
    sound::Effect,
    summary::Summary,
};
use snake_core::{Game, Mode, Playback};
use snake_view::Animation;
use std::time::Duration;

pub struct Viewer {
    pub pacer: Pacer,
    playback: Playback,
    mode: Mode,
    /// The mode's name, with the number of a built-in level.
    title: String,
    /// How fast the game was played, against its mode's pace.
    speed_percent: u16,
    summary: Summary,
    animation: Animation,
    is_paused: bool,
}

impl Viewer {
    /// A replay of the first release does not know its speed, so `speed` can tell it.
    pub fn new(playback: Playback, speed: Option<Speed>, catalog: &Catalog) -> Self {
        let replay = playback.replay();
        let mode = replay.mode().cloned().unwrap_or_default();
        let title = match replay.mode() {
            None => "Snake",
            Some(mode) => match catalog.find(mode) {
                Some(id) => &catalog.entry(id).listing.table.title,
                None => &mode.name,
            },
        };
        let speed_percent = speed.map_or(replay.speed_percent(), Speed::percent);
        Self {
            pacer: Pacer::new(mode.pace, speed_percent, 0),
            title: title.into(),
            mode,
            speed_percent,
            summary: Summary::new(playback.game()),
            animation: still(&playback),
            playback,
            is_paused: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    /// The turns that have been played, from 0 to [`turns`](Self::turns).
    pub fn position(&self) -> u64 {
        self.playback.position()
    }

    pub fn turns(&self) -> u64 {
        self.playback.replay().turns()
    }

    pub fn is_playing(&self) -> bool {
        !self.is_paused && !self.is_at_end()
    }

    /// Pauses or plays. At the end it starts again.
    pub fn toggle(&mut self) {
        self.is_paused = self.is_playing();
        if self.is_at_end() {
            self.seek(0);
        }
    }

    pub fn seek(&mut self, position: u64) {
        if position < self.position() {
            self.playback.seek(0);
            self.summary = Summary::new(self.playback.game());
        }
        self.summary.play_to(&mut self.playback, position);
        self.animation = still(&self.playback);
    }

    /// Moves by a twentieth of the replay, or by a turn while paused. `sign` is -1 or 1.
    pub fn skip(&mut self, sign: i32) {
        let stride = if self.is_paused { 1 } else { (self.turns() / 20).max(10) };
        self.seek(self.position().saturating_add_signed(i64::from(sign) * stride as i64));
    }

    /// Whether nothing on the board moves.
    pub fn is_frozen(&self) -> bool {
        self.is_paused || (self.is_at_end() && !self.animation.has_effects())
    }

    pub fn advance(&mut self, elapsed: Duration, effects: &mut Vec<Effect>) {
        if self.is_frozen() {
            return;
        }
        self.animation.advance(elapsed);
        self.pacer.advance(elapsed);
        loop {
            let is_due = self.pacer.take_tick(self.playback.foods_eaten());
            if !is_due || self.is_at_end() {
                break;
            }
            self.tick(effects);
        }
        if self.is_at_end() {
            self.animation.rest();
        } else {
            self.animation.set_progress(self.pacer.glide());
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let board = snake_view::Scene::new(self.game(), &self.animation).with_mode(&self.mode);
        let bar = Bar {
            title: self.title.clone(),
            detail: self.detail(),
            names: (1..=self.summary.snakes.len())
                .map(|number| format!("Snake {number}"))
                .collect(),
            lengths: self.summary.lengths(),
            ..Bar::default()
        };
        Scene { board, bar: Some(bar) }
    }

    fn tick(&mut self, effects: &mut Vec<Effect>) {
        self.animation.play_turn(&mut self.playback, |game| {
            self.summary.observe(game);
            if self.pacer.is_audible() {
                effects.extend(Effect::of_meals(game));
            }
        });
        if self.summary.winner().is_some() {
            effects.push(Effect::Win);
        } else if self.summary.outcome.is_some() {
            effects.push(Effect::GameOver);
        }
    }

    /// Such as `replay · fast speed · snake 2 won`.
    fn detail(&self) -> String {
        let mut parts = vec!["replay".to_owned()];
        parts.extend(self.mode.level_title.clone());
        let speed = Speed::ALL.into_iter().find(|speed| speed.percent() == self.speed_percent);
        if let Some(speed) = speed
            && speed != Speed::Normal
        {
            parts.push(format!("{} speed", speed.name()));
        }
        parts.extend(self.summary.ending());
        parts.join(" · ")
    }

    fn is_at_end(&self) -> bool {
        self.position() == self.turns()
    }
}

/// The animation of a replay that has just come to its position.
fn still(playback: &Playback) -> Animation {
    let mut animation = Animation::new(playback.game()).leading();
    if playback.position() < playback.replay().turns() {
        animation.set_progress(0.0);
    }
    animation
}
