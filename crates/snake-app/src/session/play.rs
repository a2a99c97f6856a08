//! One game's phases, from the first key to its end.

use super::{
    buzz::{Buzz, buzz_of},
    ghost::Ghost,
    new_game::{NewGame, Origin},
    pacer::Pacer,
    phase::Phase,
    steering::{Controller, Steering},
    turn_taking::TurnTaking,
};
use crate::{
    catalog::Listing,
    profile::{GameOptions, Profile, SavedGame},
    seats::{Seat, Seats},
    sound::Effect,
    stopwatch::{Splits, Stopwatch},
    summary::Summary,
};
use snake_core::{
    Direction, Edit, EditError, Event, Game, Input, Playback, Recorder, Replay, SnakeId,
};
use snake_view::Animation;
use std::time::Duration;

/// How long each number of the countdown shows.
pub const COUNTDOWN_STEP: Duration = Duration::from_millis(500);
const COUNTDOWN: Duration = COUNTDOWN_STEP.saturating_mul(3);
/// The time between saves of a running game, which is the most play that a kill can lose.
const AUTOSAVE: Duration = Duration::from_secs(2);
/// Lets a player find their head again after it has swapped with their tail.
const REST_AFTER_REVERSAL: Duration = Duration::from_millis(500);
const ENDING: Duration = Duration::from_millis(600);

pub struct Play {
    pub options: GameOptions,
    pub listing: Listing,
    pub origin: Origin,
    pub phase: Phase,
    pub steering: Steering,
    pub pacer: Pacer,
    pub summary: Summary,
    /// Only a lone snake in real time has one.
    pub stopwatch: Option<Stopwatch>,
    /// The player's best as the game began.
    pub best_splits: Splits,
    /// Whether it leaves out all motion but that of the game itself.
    pub is_calm: bool,
    /// Whether it still waits because it was told to set off backwards.
    pub was_steered_backwards: bool,
    /// What has befallen a person's snake, until the screen has passed that on.
    pub buzz: Option<Buzz>,
    /// Why a developer's mechanic refused the latest turn, until the screen has said so.
    pub refusal: Option<EditError>,
    /// It takes the pacer's place in a turn-based game.
    pub(super) turn_taking: Option<TurnTaking>,
    pub(super) animation: Animation,
    pub(super) ghost: Option<Ghost>,
    pub(super) recorder: Recorder,
    /// Whether it has been set going, so that a pause ends with a countdown.
    has_started: bool,
    /// The time for which it has run since it was last saved.
    unsaved_time: Duration,
}

impl Play {
    pub fn start(NewGame { options, origin }: NewGame, listing: Listing, game: Game) -> Self {
        let summary = Summary::new(&game);
        let mut play = Self::new(options, listing, Recorder::new(game), summary);
        play.origin = origin;
        if play.is_spectating() {
            play.run();
        }
        play
    }

    /// It waits for a key, so that the player can find their snake.
    pub fn resume(game: SavedGame, listing: Listing) -> Self {
        let mut play = Self::new(game.options, listing, game.recorder, game.summary);
        play.has_started = true;
        if let Some(stopwatch) = &mut play.stopwatch
            && let Ok(playback) = Playback::new(replay_of(&play.recorder, &play.options))
        {
            *stopwatch = Stopwatch::of_replay(playback);
        }
        play
    }

    fn new(options: GameOptions, listing: Listing, recorder: Recorder, summary: Summary) -> Self {
        let replay = recorder.to_replay();
        let is_turn_based = listing.is_turn_based();
        let mut animation = Animation::new(recorder.game());
        if !is_turn_based {
            animation = animation.leading();
        }
        animation.set_progress(0.0);
        let is_timed = options.seats.count() == 1 && !is_turn_based;
        Self {
            listing,
            stopwatch: is_timed.then(|| Stopwatch::new(options.mode.pace, options.speed.percent())),
            best_splits: Splits::new(),
            is_calm: false,
            was_steered_backwards: false,
            buzz: None,
            origin: Origin::Menu,
            phase: if is_turn_based { Phase::Running } else { Phase::Waiting },
            refusal: None,
            turn_taking: is_turn_based.then(TurnTaking::default),
            steering: Steering::new(&options, recorder.game(), replay.start()),
            pacer: Pacer::new(options.mode.pace, options.speed.percent(), recorder.foods_eaten()),
            summary,
            animation,
            ghost: None,
            has_started: false,
            unsaved_time: Duration::ZERO,
            options,
            recorder,
        }
    }

    /// Runs an earlier game beside this one, if the two began alike.
    pub fn race(&mut self, rival: Playback) {
        if rival.replay().start() == self.recorder.to_replay().start() {
            self.ghost = Some(Ghost::new(rival, self.summary.moves));
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn seats(&self) -> &Seats {
        &self.options.seats
    }

    /// The way that a person's snake will face once its queued turns are made.
    pub fn heading(&self, controller: Controller) -> Option<Direction> {
        let snake = self.game().snakes().nth(self.steering.snake_of(controller)?)?;
        Some(self.steering.heading(snake))
    }

    /// Whether a key that is held can speed it up. With any other snake, that would not be fair.
    pub fn can_hurry(&self) -> bool {
        self.stopwatch.is_some() && !self.seats().is_only_watched()
    }

    pub fn steer(&mut self, controller: Controller, turn: Direction) {
        let Some(index) = self.steering.snake_of(controller) else { return };
        if self.listing.is_turn_based() {
            return self.order(index, Input::Go(turn));
        }
        let Some(snake) = self.recorder.game().snakes().nth(index) else { return };
        let is_backwards = turn == snake.facing().opposite();
        // A snake of one cell has no neck yet, so it may set off any way.
        let may_turn_round =
            snake.body().len() == 1 && self.summary.moves == 0 && self.phase != Phase::Running;
        if is_backwards && may_turn_round {
            self.edit(Edit::Reverse { snake: snake.id() });
            // Given no events, it turns the snake round with no effect.
            self.animation.follow(self.recorder.game(), &[]);
            self.steering.drop_turns_of(index);
        } else {
            self.steering.queue_turn(snake, turn);
        }

        if self.phase != Phase::Waiting {
            return;
        }
        let can_obey = !is_backwards || may_turn_round;
        if self.seats().people_count() > 1 {
            // The other player needs a warning.
            self.phase = Phase::Countdown(COUNTDOWN);
            self.has_started = true;
        } else if can_obey {
            self.run();
        } else {
            self.was_steered_backwards = true;
        }
    }

    /// Takes the action key of a developer's game.
    pub fn act(&mut self, controller: Controller) {
        let Some(snake) = self.steering.snake_of(controller) else { return };
        if self.listing.is_turn_based() {
            self.order(snake, Input::Action);
        } else if self.phase == Phase::Running {
            self.steering.queue_action(snake);
        }
    }

    pub fn pause(&mut self) {
        if self.phase.takes_steering() {
            self.phase = Phase::Paused;
            self.pacer.is_hurried = false;
            self.steering.drop_turns();
            if let Some(turn_taking) = &mut self.turn_taking {
                turn_taking.drop_orders();
            }
        }
    }

    pub fn unpause(&mut self) {
        self.phase = if self.listing.is_turn_based() {
            Phase::Running
        } else if self.has_started {
            Phase::Countdown(COUNTDOWN)
        } else {
            Phase::Waiting
        };
    }

    /// Whether nothing on the board moves, not even a tongue.
    pub fn is_frozen(&self) -> bool {
        matches!(self.phase, Phase::Paused | Phase::Over)
    }

    pub fn advance(&mut self, elapsed: Duration, effects: &mut Vec<Effect>) {
        if self.is_frozen() {
            return;
        }
        if self.is_calm {
            self.play_for(elapsed, effects);
            self.animation.end_effects();
        } else {
            self.animation.advance(elapsed);
            self.play_for(elapsed, effects);
        }
    }

    fn play_for(&mut self, elapsed: Duration, effects: &mut Vec<Effect>) {
        if self.listing.is_turn_based() && self.phase == Phase::Running {
            return self.take_turns(elapsed, effects);
        }
        self.count_time(elapsed);
        while self.phase == Phase::Running {
            let is_due = self.pacer.take_tick(self.recorder.foods_eaten());
            if !is_due {
                break;
            }
            self.tick(effects);
        }
        if self.phase.has_ended() {
            self.animation.rest();
        } else {
            self.animation.set_progress(self.pacer.glide());
        }
    }

    pub fn to_replay(&self) -> Replay {
        replay_of(&self.recorder, &self.options)
    }

    pub fn to_saved_game(&self, unix_time: u64) -> SavedGame {
        SavedGame {
            options: self.options.clone(),
            recorder: self.recorder.clone(),
            summary: self.summary.clone(),
            played_at: unix_time,
            ghost: match &self.origin {
                Origin::Link(shared) => Some(shared.playback.replay().clone()),
                _ => None,
            },
        }
    }

    /// Whether there is something for a person to continue.
    pub fn is_in_progress(&self) -> bool {
        self.summary.moves > 0
            && !self.phase.has_ended()
            && !self.is_spectating()
            && !self.origin.is_trial()
    }

    /// Whether no person has a living snake, or can get one back.
    pub fn is_spectating(&self) -> bool {
        let mechanic_decides = self.listing.spec.is_some() && self.game().rules().endless;
        let can_come_back = mechanic_decides || self.listing.is_turn_based();
        !can_come_back && !self.summary.is_any_person_alive(self.seats())
    }

    /// Saves it on a pause and every few seconds, until there is nothing to continue.
    pub fn keep_saved(&mut self, profile: &mut Profile, unix_time: u64) {
        if !self.is_in_progress() {
            profile.forget_game();
            return;
        }
        let interval = if self.phase == Phase::Paused { Duration::ZERO } else { AUTOSAVE };
        if self.unsaved_time > interval {
            let has_begun_saving = profile.autosave(|| self.to_saved_game(unix_time));
            if has_begun_saving {
                self.unsaved_time = Duration::ZERO;
            }
        }
    }

    /// Has the next [`keep_saved`](Self::keep_saved) save it.
    pub(super) fn save_soon(&mut self) {
        self.unsaved_time = AUTOSAVE * 2;
    }

    fn run(&mut self) {
        self.phase = Phase::Running;
        self.has_started = true;
        self.pacer.make_tick_due();
    }

    /// Gives the time to whatever the present phase is waiting for.
    fn count_time(&mut self, elapsed: Duration) {
        match self.phase {
            Phase::Running => {
                self.pacer.advance(elapsed);
                self.unsaved_time += elapsed;
            }
            Phase::Countdown(left) => {
                // One long frame must not swallow the whole countdown.
                let left = left.saturating_sub(elapsed.min(COUNTDOWN_STEP));
                self.phase = if left.is_zero() { Phase::Running } else { Phase::Countdown(left) };
            }
            Phase::Ending(left) if elapsed <= left => self.phase = Phase::Ending(left - elapsed),
            Phase::Ending(_) => {
                self.phase = Phase::Over;
                self.animation.end_effects();
            }
            Phase::Waiting | Phase::Paused | Phase::Over => {}
        }
    }

    fn tick(&mut self, effects: &mut Vec<Effect>) {
        let was_spectating = self.is_spectating();
        let inputs = self.steering.take_inputs(self.recorder.game());
        self.play_turn(&inputs, effects);
        if self.refusal.is_some() {
            return self.pause();
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.step();
        }
        self.rest_after_reversals();

        // An endless game is its host's to end, and Snake brings no snake back.
        let is_anyone_alive = self.game().snakes().any(|snake| snake.is_alive());
        if self.listing.spec.is_none() && !self.game().is_over() && !is_anyone_alive {
            self.edit(Edit::End { winner: None });
        }
        if self.game().is_over() {
            self.end(effects);
        } else if self.is_spectating() && !was_spectating {
            effects.push(Effect::GameOver);
        }
    }

    /// Plays one turn, by the mechanic if there is one, and shows it.
    pub(super) fn play_turn(&mut self, inputs: &[Input], effects: &mut Vec<Effect>) {
        match &self.listing.spec {
            Some(spec) => self.refusal = spec.play(&mut self.recorder, inputs).err(),
            None => {
                self.recorder.step_all(inputs);
            }
        }
        let game = self.recorder.game();
        // A mechanic's turn may do nothing, or be refused.
        if self.recorder.turns() == self.summary.moves {
            return self.animation.follow(game, &[]);
        }
        self.summary.begin_move();
        self.summary.observe(game);
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.count_move(game, self.recorder.foods_eaten());
        }
        let is_a_persons = |snake: SnakeId| self.options.seats.of(snake.index()) == Seat::Person;
        self.buzz = self.buzz.max(buzz_of(game.events(), is_a_persons));
        self.animation.follow(game, game.events());
        if self.pacer.is_audible() {
            effects.extend(Effect::of_meals(game));
        }
    }

    pub(super) fn end(&mut self, effects: &mut Vec<Effect>) {
        self.phase = Phase::Ending(ENDING);
        let is_won = self.summary.is_won(self.seats());
        effects.push(if is_won { Effect::Win } else { Effect::GameOver });
    }

    /// A person whose head and tail have swapped queued their turns for the other end.
    fn rest_after_reversals(&mut self) {
        for event in self.recorder.game().events() {
            if let Event::Reversed { snake, .. } = *event
                && self.options.seats.of(snake.index()) == Seat::Person
            {
                self.steering.drop_turns_of(snake.index());
                self.pacer.rest(REST_AFTER_REVERSAL);
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        let result = self.recorder.apply(edit);
        if result.is_ok() {
            self.summary.observe(self.recorder.game());
        }
    }
}

fn replay_of(recorder: &Recorder, options: &GameOptions) -> Replay {
    let replay = recorder.to_replay().with_mode(options.mode.clone());
    replay.with_speed_percent(options.speed.percent())
}
