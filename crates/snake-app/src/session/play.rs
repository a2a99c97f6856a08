//! One game's phases, from the first key to its end.

use super::{Hand, ghost::Ghost, pacer::Pacer, seats::Seats};
use crate::{
    catalog::{Listing, SharedGame},
    profile::{GameOptions, Profile, SavedGame},
    scene::Animation,
    sound::Effect,
};
use snake_core::{Direction, Edit, Event, Game, Playback, Recorder, Replay};
use std::{rc::Rc, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// For the first direction key.
    Waiting,
    Running,
    Paused,
    /// With the time left.
    Countdown(Duration),
    /// With the time left before the panel comes up, in which the end can be seen.
    Ending(Duration),
    Over,
}

/// How a game came to be played.
#[derive(Clone)]
pub enum Origin {
    Menu,
    /// A level being tried. Nothing of it is kept.
    Editor,
    /// A race against the game of a link.
    Link(Rc<SharedGame>),
}

pub const COUNT: Duration = Duration::from_millis(500);
const COUNTDOWN: Duration = COUNT.saturating_mul(3);
/// How much play a kill can lose.
const AUTOSAVE: Duration = Duration::from_secs(2);
/// Lets a player find their head again after it has swapped with their tail.
const BEAT: Duration = Duration::from_millis(500);
const ENDING: Duration = Duration::from_millis(600);

pub struct Play {
    pub options: GameOptions,
    pub listing: Listing,
    pub origin: Origin,
    pub phase: Phase,
    pub seats: Seats,
    pub pacer: Pacer,
    pub animation: Animation,
    /// Whether it began as the saved game.
    pub continued: bool,
    /// Its rank among the high scores, from 0.
    pub rank: Option<usize>,
    pub(super) ghost: Option<Ghost>,
    recorder: Recorder,
    /// The game's tick when it began.
    first_tick: u64,
    started: bool,
    /// The time for which it has run since it was last saved.
    unsaved_time: Duration,
}

impl Play {
    pub fn start(options: GameOptions, listing: Listing, game: Game, origin: Origin) -> Self {
        let mut play = Self { origin, ..Self::new(options, listing, Recorder::new(game)) };
        if play.is_spectating() {
            play.run();
        }
        play
    }

    /// It waits for a key, so that the player can find their snake.
    pub fn resume(SavedGame { options, recorder }: SavedGame, listing: Listing) -> Self {
        Self { continued: true, started: true, ..Self::new(options, listing, recorder) }
    }

    fn new(options: GameOptions, listing: Listing, recorder: Recorder) -> Self {
        let replay = recorder.to_replay();
        Self {
            first_tick: replay.start().tick(),
            listing,
            origin: Origin::Menu,
            ghost: None,
            phase: Phase::Waiting,
            seats: Seats::new(&options, recorder.game(), replay.start()),
            pacer: Pacer::new(options.mode.pace, options.speed.percent(), recorder.foods_eaten()),
            animation: Animation::new(recorder.game()),
            continued: false,
            rank: None,
            started: false,
            unsaved_time: Duration::ZERO,
            options,
            recorder,
        }
    }

    /// Runs an earlier game beside this one, if the two began alike.
    pub fn race(&mut self, rival: Playback) {
        if rival.replay().start() == self.recorder.to_replay().start() {
            self.ghost = Some(Ghost::new(rival, self.moves()));
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn moves(&self) -> u64 {
        self.game().tick() - self.first_tick
    }

    pub fn steer(&mut self, hand: Hand, turn: Direction) {
        let Some(snake) = self.recorder.game().snakes().nth(self.seats.player(hand)) else {
            return;
        };
        let (id, turns_round) = (snake.id(), turn == snake.facing().opposite());
        let can_turn_round =
            snake.body().len() == 1 && self.moves() == 0 && self.phase != Phase::Running;
        if turns_round && can_turn_round {
            // It has no neck yet, so it may set off any way.
            let _ = self.recorder.apply(Edit::Reverse { snake: id });
            self.seats.drop_turns_of(id);
        } else {
            self.seats.steer(snake, turn);
        }
        match (self.phase, self.options.players) {
            // The snake would set off the other way.
            (Phase::Waiting, 1) if turns_round && !can_turn_round => {}
            (Phase::Waiting, 1) => self.run(),
            // The other player needs a warning.
            (Phase::Waiting, _) => (self.phase, self.started) = (Phase::Countdown(COUNTDOWN), true),
            _ => {}
        }
    }

    pub fn pause(&mut self) {
        if matches!(self.phase, Phase::Waiting | Phase::Running | Phase::Countdown(_)) {
            self.phase = Phase::Paused;
            self.seats.drop_turns();
        }
    }

    pub fn unpause(&mut self) {
        self.phase = if self.started { Phase::Countdown(COUNTDOWN) } else { Phase::Waiting };
    }

    /// Says whether anything moved.
    pub fn advance(&mut self, elapsed: Duration, effects: &mut Vec<Effect>) -> bool {
        if matches!(self.phase, Phase::Paused | Phase::Over) {
            return false;
        }
        self.animation.advance(elapsed);
        match self.phase {
            Phase::Running => {
                self.pacer.advance(elapsed);
                self.unsaved_time += elapsed;
            }
            // A stall must not swallow the countdown.
            Phase::Countdown(left) => {
                let left = left.checked_sub(elapsed.min(COUNT)).filter(|left| !left.is_zero());
                self.phase = left.map_or(Phase::Running, Phase::Countdown);
            }
            Phase::Ending(left) => {
                self.phase = left.checked_sub(elapsed).map_or(Phase::Over, Phase::Ending);
            }
            _ => {}
        }
        if self.phase == Phase::Over {
            self.animation.bursts.clear();
        }
        while self.phase == Phase::Running && self.pacer.take_tick(self.recorder.foods_eaten()) {
            self.tick(effects);
        }
        true
    }

    fn run(&mut self) {
        (self.phase, self.started) = (Phase::Running, true);
        self.pacer.make_tick_due();
    }

    fn tick(&mut self, effects: &mut Vec<Effect>) {
        let was_out = self.is_spectating();
        self.recorder.step_all(&self.seats.inputs(self.recorder.game()));
        self.ghost.iter_mut().for_each(Ghost::step);
        let game = self.recorder.game();
        let meal = self.animation.observe(game);
        effects.extend(meal.filter(|_| self.pacer.is_audible()));
        for event in game.events() {
            if matches!(*event, Event::Reversed { snake, .. } if self.seats.drop_turns_of(snake)) {
                self.pacer.rest(BEAT);
            }
        }
        // An endless game is its host's to end, and this host brings no snake back.
        if !game.is_over() && !game.snakes().any(|snake| snake.is_alive()) {
            let _ = self.recorder.apply(Edit::End { winner: None });
        }
        if self.game().is_over() {
            self.phase = Phase::Ending(ENDING);
            effects.push(if self.is_won() { Effect::Win } else { Effect::GameOver });
        } else if self.is_spectating() && !was_out {
            effects.push(Effect::GameOver);
        }
    }

    pub fn to_replay(&self) -> Replay {
        let replay = self.recorder.to_replay().with_mode(self.options.mode.clone());
        replay.with_speed_percent(self.options.speed.percent())
    }

    pub fn to_saved_game(&self) -> SavedGame {
        SavedGame { options: self.options.clone(), recorder: self.recorder.clone() }
    }

    /// Whether there is something for a person to continue.
    pub fn is_in_progress(&self) -> bool {
        self.moves() > 0 && !self.has_ended() && !self.is_spectating() && !self.is_trial()
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.origin, Origin::Editor)
    }

    /// Saves it on a pause and every few seconds, until there is nothing to continue.
    pub fn keep_saved(&mut self, profile: &mut Profile) {
        let interval = if self.phase == Phase::Paused { Duration::ZERO } else { AUTOSAVE };
        if !self.is_in_progress() {
            profile.forget_game();
        } else if self.unsaved_time > interval && profile.autosave(|| self.to_saved_game()) {
            self.unsaved_time = Duration::ZERO;
        }
    }

    /// Stops it where it is, with nothing left to continue.
    pub fn close(&mut self) {
        self.phase = Phase::Over;
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Ending(_) | Phase::Over)
    }

    /// Whether no person has a living snake.
    pub fn is_spectating(&self) -> bool {
        !self.game().snakes().take(self.options.players).any(|snake| snake.is_alive())
    }

    pub fn has_music(&self) -> bool {
        self.phase != Phase::Paused && !self.has_ended()
    }
}
