//! What a picture needs beyond the game's state: the motion, the dead, and effects.

use super::food::is_poison;
use super::passing::{Burst, BurstKind, Corpse, Timer};
use super::rollback::Rollback;
use crate::{Line, Motion};
use snake_core::{AnyGame, Cause, Event, Playback, Pos, Snake, SnakeId};
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

/// A game's [`Motion`], with the moment to show and the effects that play over it: crumbs, points
/// and the dead.
///
/// Call [`follow`](Self::follow) after each turn. In each frame, call [`advance`](Self::advance) and
/// [`set_progress`](Self::set_progress).
#[derive(Clone, Debug)]
pub struct Animation {
    pub(super) motion: Motion,
    /// The part of the latest turn that has passed, or `None` at rest.
    pub(super) progress: Option<f32>,
    pub(super) is_leading: bool,
    pub(super) corpses: BTreeMap<SnakeId, Corpse>,
    pub(super) bursts: Vec<Burst>,
    /// Seconds, for idle motion. It wraps, so that it stays precise.
    pub(super) time: f32,
    /// Differs whenever walls, portals, edges or hazards may, so that their picture can be kept.
    pub(super) terrain_id: u64,
    /// It is `None` until the first [`follow_from`](Self::follow_from).
    pub(super) rollback: Option<Box<Rollback>>,
}

pub(super) fn new_terrain_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Animation {
    /// The longest frame that is animated in full, in seconds. After a stall, effects go on from there.
    const LONGEST_FRAME: f32 = 0.1;
    /// In seconds.
    const TIME_WRAPS_AT: f32 = 3600.0;
    const MOST_BURSTS: usize = 12;
    const MOST_EVENTS: usize = 1_000_000;

    /// A game at [rest](Self::rest). Make a new one after an undo or a seek.
    pub fn new(game: &AnyGame) -> Self {
        let mut animation = Self {
            motion: Motion::new(game),
            progress: None,
            is_leading: false,
            corpses: BTreeMap::new(),
            bursts: Vec::new(),
            time: 0.0,
            terrain_id: new_terrain_id(),
            rollback: None,
        };
        for snake in game.snakes().filter(|snake| !snake.is_alive()) {
            animation.add_corpse(game, snake.id(), Timer::OVER);
        }
        animation
    }

    /// Makes the picture run ahead of the motion, which suits a game that is steered in real time.
    ///
    /// Each head is drawn a quarter of a cell further on, so that its nose enters a cell on the very
    /// tick that the game's does. A death, a reversal, a jump and a loss of cells show at once.
    pub fn leading(self) -> Self {
        Self { is_leading: true, ..self }
    }

    /// The motion that it draws.
    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    /// Follows one turn as [`Motion::follow`] does, and shows its beginning.
    pub fn follow(&mut self, game: &AnyGame, events: &[Event]) {
        self.motion.follow(game, events);
        self.progress = Some(0.0);
        for timer in self.timers() {
            timer.begins = 0.0;
        }
        for corpse in self.corpses.values_mut() {
            corpse.is_new = false;
        }
        for (index, &event) in events.iter().enumerate() {
            self.add_effects(game, event, index);
        }
        self.corpses.retain(|&snake, _| !game.snake(snake).is_some_and(Snake::is_alive));
    }

    /// Plays a replay's next turn and follows it, or gives `false` at the end. `on_change` is shown
    /// the game after each tick and edit, as by [`Playback::step_with`].
    ///
    /// A turn of more than a million events is not animated, so that no replay can fill the memory.
    pub fn play_turn(
        &mut self,
        playback: &mut Playback,
        mut on_change: impl FnMut(&AnyGame),
    ) -> bool {
        let mut events = Vec::new();
        let has_played = playback.step_with(|game| {
            if events.len() <= Self::MOST_EVENTS {
                events.extend(game.events());
            }
            on_change(game);
        });
        if events.len() > Self::MOST_EVENTS {
            *self = Self { is_leading: self.is_leading, ..Self::new(playback.game()) };
        } else if has_played {
            self.follow(playback.game(), &events);
        }
        has_played
    }

    /// Shows a moment of the latest turn, from 0 to 1.
    pub fn set_progress(&mut self, progress: f32) {
        self.progress = Some(if progress.is_nan() { 1.0 } else { progress.clamp(0.0, 1.0) });
    }

    /// Shows the latest turn as the last. Whoever died in it stays, with a mark where they crashed.
    pub fn rest(&mut self) {
        self.progress = None;
    }

    /// Whether it is at [rest](Self::rest).
    pub fn is_at_rest(&self) -> bool {
        self.progress.is_none()
    }

    /// Lets time pass for the effects, and for idle motion such as tongues.
    pub fn advance(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32().min(Self::LONGEST_FRAME);
        self.time = (self.time + seconds) % Self::TIME_WRAPS_AT;
        let progress = self.progress;
        for timer in self.timers().filter(|timer| timer.has_begun(progress)) {
            timer.age += seconds;
        }
        self.bursts.retain(|burst| burst.timer.age < Timer::LIFE);
    }

    /// Whether an effect is still playing. Each lasts 0.6 seconds.
    pub fn has_effects(&self) -> bool {
        !self.bursts.is_empty()
            || self.corpses.values().any(|corpse| corpse.timer.age < Timer::LIFE)
    }

    /// Ends every effect now.
    pub fn end_effects(&mut self) {
        self.bursts.clear();
        for timer in self.timers() {
            *timer = Timer::OVER;
        }
    }

    /// A snake's line, at the moment that is shown of this or another animation.
    pub(super) fn line(&self, snake: SnakeId, progress: Option<f32>) -> Option<Line> {
        match progress {
            Some(progress) if self.is_leading => self.motion.leading_line(snake, progress),
            _ => self.motion.line(snake, progress.unwrap_or(1.0)),
        }
    }

    /// Whether a snake is drawn as a living one, as it is until its death has been reached.
    pub(super) fn shows_alive(&self, snake: SnakeId, progress: Option<f32>) -> bool {
        self.corpses.get(&snake).is_none_or(|corpse| !corpse.timer.has_begun(progress))
    }

    fn timers(&mut self) -> impl Iterator<Item = &mut Timer> {
        let of_bursts = self.bursts.iter_mut().map(|burst| &mut burst.timer);
        of_bursts.chain(self.corpses.values_mut().map(|corpse| &mut corpse.timer))
    }

    fn add_effects(&mut self, game: &AnyGame, event: Event, index: usize) {
        let span = self.motion.span_of(index);
        let timer = Timer::waiting_for(span.start);
        let head_of = |snake| game.snake(snake).and_then(Snake::head);
        match event {
            Event::Reversed { at, .. } => self.burst(at, BurstKind::Arrival, timer),
            Event::Bit { snake, points, .. } => {
                if let Some(head) = head_of(snake) {
                    self.burst(head, BurstKind::Bite { snake: snake.index(), points }, timer);
                }
            }
            Event::Ate { at, kind, points, .. } => {
                self.burst(at, BurstKind::Meal { kind, points }, timer)
            }
            Event::Died { snake, .. } => {
                let timer = if self.is_leading { timer } else { Timer::waiting_for(span.end) };
                self.add_corpse(game, snake, timer);
                let remains = game.remains().filter(|dead| dead.snake == snake).last();
                let in_remains = remains.and_then(|remains| remains.body.first().copied());
                let in_corpse = self.corpses.get(&snake).map(|corpse| corpse.line.head_cell());
                if let Some(head) = in_remains.or(in_corpse) {
                    self.burst(head, BurstKind::Crash { snake: snake.index() }, timer);
                }
            }
            Event::Left { snake, .. } => self.add_corpse(game, snake, Timer::waiting_for(span.end)),
            Event::FoodPlaced { at, kind, .. } if !is_poison(game, kind) => {
                self.burst(at, BurstKind::Arrival, timer);
            }
            Event::WallPlaced { at, .. } => {
                self.burst(at, BurstKind::Arrival, timer);
                self.terrain_id = new_terrain_id();
            }
            Event::WallRemoved { .. }
            | Event::PortalsPlaced { .. }
            | Event::PortalsRemoved { .. }
            | Event::EdgesChanged { .. }
            | Event::HazardChanged { .. } => self.terrain_id = new_terrain_id(),
            _ => {}
        }
    }

    fn add_corpse(&mut self, game: &AnyGame, snake: SnakeId, timer: Timer) {
        let Some(line) = self.motion.line(snake, 1.0) else { return };
        let has_left = game.snake(snake).is_some_and(Snake::has_left);
        let remains = game.remains().filter(|dead| dead.snake == snake && !has_left).last();
        let hit = remains.filter(|dead| dead.cause != Cause::Starved).and_then(|dead| dead.hit);
        self.corpses.insert(
            snake,
            Corpse { line: line.without_trail(), hit, has_left, is_new: true, timer },
        );
    }

    pub(super) fn burst(&mut self, at: Pos, kind: BurstKind, timer: Timer) {
        if self.bursts.len() == Self::MOST_BURSTS {
            self.bursts.remove(0);
        }
        self.bursts.push(Burst { at, kind, timer });
    }
}
