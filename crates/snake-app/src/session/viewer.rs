//! Watching a replay.

use super::pacer::Pacer;
use crate::{
    GameSpec,
    catalog::Catalog,
    profile::Speed,
    scene::{Bar, Scene, with_looks},
    seats::Seats,
    sound::Effect,
    stopwatch::{Splits, Stopwatch},
    summary::Summary,
};
use snake_core::{Edit, Game, Mode, Pace, Playback, Replay};
use snake_view::Animation;
use std::{rc::Rc, time::Duration};

/// The pace at which a turn-based game is shown, since it has none of its own.
const TURNS_A_SECOND: u32 = 4;

pub struct Viewer {
    pub pacer: Pacer,
    /// Who steered each snake, if that is known.
    pub seats: Option<Seats>,
    /// Whether it leaves out all motion but that of the game itself.
    pub is_calm: bool,
    stopwatch: Stopwatch,
    playback: Playback,
    mode: Mode,
    /// The mode's name, with the number of a built-in level.
    title: String,
    /// How fast the game was played, against its mode's pace.
    speed_percent: u16,
    /// The developer's game that it is shown in, if any.
    spec: Option<Rc<GameSpec>>,
    summary: Summary,
    animation: Animation,
    /// Whether it is a game of steps alone, as ours are, and so is drawn as ours are in play.
    is_plain: bool,
    is_paused: bool,
}

impl Viewer {
    /// A replay of the first release does not know its speed, so `speed` can tell it.
    pub fn new(playback: Playback, speed: Option<Speed>, catalog: &Catalog) -> Self {
        let replay = playback.replay();
        let mode = replay.mode().cloned().unwrap_or_default();
        let title = match replay.mode() {
            None => catalog.title(),
            Some(mode) => match catalog.find(mode) {
                Some(id) => &catalog.entry(id).listing.table.title,
                None => &mode.name,
            },
        };
        let speed_percent = speed.map_or(replay.speed_percent(), Speed::percent);
        let is_plain = is_plain(replay);
        let pace =
            if catalog.is_turn_based() { Pace::per_second(TURNS_A_SECOND) } else { mode.pace };
        Self {
            spec: catalog.spec().cloned(),
            pacer: Pacer::new(pace, speed_percent, 0),
            seats: None,
            is_calm: false,
            stopwatch: Stopwatch::new(pace, speed_percent),
            title: title.into(),
            mode,
            speed_percent,
            summary: Summary::new(playback.game()),
            animation: still(&playback, is_plain),
            is_plain,
            playback,
            is_paused: false,
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    /// Whether its board may be turned. Nobody knows if things fall in a stranger's mechanic.
    pub fn can_be_turned(&self) -> bool {
        self.is_plain || self.spec.is_some()
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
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

    /// How many of its snakes are players.
    pub fn player_count(&self) -> usize {
        let snakes = self.summary.snakes.len();
        self.spec.as_ref().map_or(snakes, |spec| spec.players.min(snakes))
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
            self.stopwatch = Stopwatch::new(self.mode.pace, self.speed_percent);
        }
        for next in self.position() + 1..=position.min(self.turns()) {
            self.summary.play_to(&mut self.playback, next);
            self.stopwatch.count_move(self.playback.game(), self.playback.foods_eaten());
        }
        self.animation = still(&self.playback, self.is_plain);
    }

    /// Moves by a twentieth of the replay, or by a turn while paused. `sign` is -1 or 1.
    pub fn skip(&mut self, sign: i32) {
        let stride = if self.is_paused { 1 } else { (self.turns() / 20).max(10) };
        self.seek(self.position().saturating_add_signed(i64::from(sign) * stride as i64));
    }

    /// Whether nothing on the board moves.
    pub fn is_frozen(&self) -> bool {
        let is_still = self.animation.is_at_rest() && !self.animation.has_effects();
        self.is_paused || (self.is_at_end() && is_still)
    }

    pub fn advance(&mut self, elapsed: Duration, effects: &mut Vec<Effect>) {
        if self.is_frozen() {
            return;
        }
        if !self.is_calm {
            self.animation.advance(elapsed);
        }
        self.pacer.advance(elapsed);
        // A mechanic's last turn may hold a fall, and so gets its time like any other.
        let mut last_turn_is_shown = self.is_plain || self.animation.is_at_rest();
        loop {
            let is_due = self.pacer.take_tick(self.playback.foods_eaten());
            if !is_due {
                break;
            }
            if self.is_at_end() {
                last_turn_is_shown = true;
                break;
            }
            self.tick(effects);
        }
        if self.is_at_end() && last_turn_is_shown {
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
            names: (0..self.player_count()).map(|snake| self.name_of(snake)).collect(),
            time: self.is_timed().then(|| self.stopwatch.time()),
            lengths: self.summary.lengths(),
            ..Bar::default()
        };
        Scene::new(with_looks(board, self.spec.as_deref()), Some(bar))
    }

    fn name_of(&self, snake: usize) -> String {
        match &self.seats {
            Some(seats) => seats.name(snake),
            None => format!("Snake {}", snake + 1),
        }
    }

    fn is_timed(&self) -> bool {
        self.player_count() == 1 && !self.spec.as_ref().is_some_and(|spec| spec.is_turn_based)
    }

    fn tick(&mut self, effects: &mut Vec<Effect>) {
        self.summary.begin_move();
        self.animation.play_turn(&mut self.playback, |game| {
            self.summary.observe(game);
            if self.pacer.is_audible() {
                effects.extend(Effect::of_meals(game));
            }
        });
        self.stopwatch.count_move(self.playback.game(), self.playback.foods_eaten());
        if self.is_calm {
            self.animation.end_effects();
        }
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
        if let Some(speed) = Speed::of_percent(self.speed_percent)
            && speed != Speed::Normal
        {
            parts.push(format!("{} speed", speed.name()));
        }
        if let Some(usual_words) = self.summary.ending(self.seats.as_ref()) {
            let own_words = self.spec.as_ref().and_then(|spec| spec.ending_of(self.game()));
            parts.push(own_words.unwrap_or(usual_words));
        } else if self.is_timed() {
            parts.extend(self.stopwatch.latest_split(&Splits::new()));
        }
        parts.join(" · ")
    }

    fn is_at_end(&self) -> bool {
        self.position() == self.turns()
    }
}

/// Whether it has no pieces, and no edits but the two that this game makes itself.
fn is_plain(replay: &Replay) -> bool {
    let is_ours = |edit: &Edit| matches!(edit, Edit::Reverse { .. } | Edit::End { .. });
    replay.start().pieces().len() == 0 && replay.edits().all(|(_, edit)| is_ours(edit))
}

/// The animation of a replay that has just come to its position.
fn still(playback: &Playback, is_plain: bool) -> Animation {
    let mut animation = Animation::new(playback.game());
    if is_plain {
        animation = animation.leading();
    }
    if playback.position() < playback.replay().turns() {
        animation.set_progress(0.0);
    }
    animation
}
