use super::prediction::{Prediction, predict};
use crate::{
    CloseReason, Ruleset,
    input_queue::{InputQueue, TimedInput},
    limits::LONGEST_NAME,
    protocol::{Millis, Progress, RoundCopy, to_millis},
    text::is_plain_line,
};
use snake_core::{Direction, Game, Input, OutOfSync, Snake, SnakeId, TurnQueue, Update};
use std::{fmt, time::Duration};

/// The most turns that a client predicts. On a slower link, its inputs are late.
const MOST_TURNS_AHEAD: u64 = 12;
/// A name, and the number that tells namesakes apart.
pub(super) const LONGEST_MEMBER_NAME: usize = LONGEST_NAME + " 16".len();

/// A round as a [`Client`](crate::Client) knows it.
///
/// The [confirmed](Self::confirmed) game is the room's, and is a little old. The
/// [shown](Self::shown) game runs ahead of it by about a round trip, so that a turn happens on the
/// cell where the player made it. A client that has no living snake shows the confirmed game.
pub struct Round {
    number: u32,
    names: Vec<Option<String>>,
    you: Option<SnakeId>,
    confirmed: Game,
    /// The confirmed game as it was a turn earlier.
    previous: Game,
    progress: Progress,
    /// When `progress` came, on the client's clock.
    heard_at: Duration,
    /// The player's inputs that the room has not played yet.
    pending: InputQueue,
    /// The turn that the client's clock has reached. It never goes back.
    clock_turn: u32,
    /// The turn that was last shown. It is behind the clock's while a prediction waits for the room.
    shown_turn: u32,
    prediction: Option<Prediction>,
    /// Whether the confirmed game or the inputs have changed since the prediction was made.
    is_prediction_stale: bool,
    glide: f32,
    countdown: Option<Duration>,
}

impl Round {
    /// Which round of its room this is, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// For each snake that is a player's: its person's name, or `None` for the computer.
    pub fn names(&self) -> &[Option<String>] {
        &self.names
    }

    /// The snake that this client steers, or `None` if it watches.
    pub fn you(&self) -> Option<SnakeId> {
        self.you
    }

    /// The room's game, as of its latest turn that has arrived. Take scores and results from here.
    pub fn confirmed(&self) -> &Game {
        &self.confirmed
    }

    /// The game to draw, with the events of its last turn. It holds no death or ending that the
    /// room has not confirmed.
    pub fn shown(&self) -> &Game {
        self.prediction.as_ref().map_or(&self.confirmed, |prediction| &prediction.after)
    }

    /// The shown game as it was before its last turn, to start a motion from.
    pub fn shown_before(&self) -> &Game {
        self.prediction.as_ref().map_or(&self.previous, |prediction| &prediction.before)
    }

    /// How many turns the shown game has had. It goes back when the player's snake dies, since the
    /// confirmed game is shown from then on.
    pub fn shown_turn(&self) -> u32 {
        self.shown_turn
    }

    /// How much of that turn to show, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.glide
    }

    /// What the player has asked their snake to do in the next turn. Draw its head that way.
    pub fn next_input(&self) -> Input {
        self.pending.after(self.shown_turn).next().map_or(Input::KeepGoing, |next| next.input)
    }

    /// The way that the player's snake will face once all its waiting turns are made, for controls
    /// that turn it left or right.
    pub fn heading(&self) -> Option<Direction> {
        let mut heading = self.shown().snake(self.you?)?.facing();
        for waiting in self.pending.after(self.shown_turn) {
            if let Input::Go(direction) = waiting.input {
                heading = direction;
            }
        }
        Some(heading)
    }

    /// The time until the first move, if that is still to come.
    pub fn countdown(&self) -> Option<Duration> {
        self.countdown
    }

    pub(super) fn new(copy: RoundCopy, now: Duration) -> Result<Self, CloseReason> {
        let RoundCopy { number, names, you, game, progress } = copy;
        let you = you.map(|snake| SnakeId::from_index(snake.into()));
        let has_your_snake = you.is_none_or(|you| game.snake(you).is_some());
        let has_plain_names =
            names.iter().flatten().all(|name| is_plain_line(name, LONGEST_MEMBER_NAME));
        let has_a_snake_for_each_player = (1..=game.snakes().len()).contains(&names.len());
        if !has_your_snake || !has_plain_names || !has_a_snake_for_each_player {
            return Err(CloseReason::BadMessage);
        }
        Ok(Self {
            number,
            names,
            you,
            previous: game.clone(),
            confirmed: game,
            progress,
            heard_at: now,
            pending: InputQueue::default(),
            clock_turn: progress.turn,
            shown_turn: progress.turn,
            prediction: None,
            is_prediction_stale: true,
            glide: 1.0,
            countdown: None,
        })
    }

    /// Takes over from an earlier copy of the same round, whose inputs are still on their way.
    pub(super) fn continue_from(&mut self, earlier: Self) {
        self.pending = earlier.pending;
        self.pending.forget_through(self.progress.inputs_done);
        self.clock_turn = self.clock_turn.max(earlier.clock_turn);
        self.shown_turn = earlier.shown_turn;
    }

    pub(super) fn follow(
        &mut self,
        update: &Update,
        progress: Progress,
        now: Duration,
    ) -> Result<(), OutOfSync> {
        let before = self.confirmed.clone();
        self.confirmed.catch_up(update)?;
        self.previous = before;
        self.progress = progress;
        self.heard_at = now;
        self.pending.forget_through(progress.inputs_done);
        self.is_prediction_stale = true;
        Ok(())
    }

    /// Queues an input for the first turn after the shown one that has none, unless it is of no use.
    pub(super) fn queue(&mut self, number: u32, input: Input) -> Option<TimedInput> {
        let snake = self.shown().snake(self.you?)?;
        let queued = Vec::from_iter(self.pending.after(self.shown_turn));
        if self.confirmed.is_over() || !is_worth_queueing(input, &queued, snake) {
            return None;
        }
        let last_turn = queued.last().map_or(self.shown_turn, |last| last.turn);
        let timed = TimedInput { number, turn: last_turn.saturating_add(1), input };
        self.pending.push(timed);
        self.is_prediction_stale = true;
        Some(timed)
    }

    /// `arrival` is when an input that is made now will reach the room, on the room's clock.
    pub(super) fn advance(&mut self, ruleset: &Ruleset, now: Duration, arrival: Option<Millis>) {
        let Progress { turn, next_at, period, .. } = self.progress;
        let period = period.max(1);
        let earlier_clock_turn = self.clock_turn;
        self.clock_turn = self.clock_turn.max(turn);
        if let Some(late_by) = arrival.and_then(|arrival| arrival.checked_sub(next_at)) {
            let turns_due = (late_by / period).saturating_add(1).min(MOST_TURNS_AHEAD);
            self.clock_turn = self.clock_turn.max(turn.saturating_add(turns_due as u32));
        }
        self.countdown = arrival
            .filter(|_| self.clock_turn == 0 && !self.confirmed.is_over())
            .map(|arrival| Duration::from_millis(next_at.saturating_sub(arrival)));

        let (Some(you), Some(arrival)) = (self.living_you(), arrival) else {
            self.prediction = None;
            self.shown_turn = turn;
            self.glide = share(to_millis(now.saturating_sub(self.heard_at)) as f64, period);
            return;
        };
        if self.is_prediction_stale || self.clock_turn != earlier_clock_turn {
            self.predict(ruleset, you);
        }
        let turns_ahead = self.prediction.as_ref().map_or(0, |prediction| prediction.turns);
        self.shown_turn = turn.saturating_add(turns_ahead);
        let shown_turn_began = next_at as f64 + (f64::from(turns_ahead) - 1.0) * period as f64;
        self.glide = share(arrival as f64 - shown_turn_began, period);
    }

    fn living_you(&self) -> Option<SnakeId> {
        let snake = self.confirmed.snake(self.you?)?;
        (snake.is_alive() && !self.confirmed.is_over()).then_some(snake.id())
    }

    fn predict(&mut self, ruleset: &Ruleset, you: SnakeId) {
        let mut pending = self.pending.clone();
        let turns = (self.progress.turn..self.clock_turn).take(MOST_TURNS_AHEAD as usize);
        let inputs = turns.map(|played| pending.take(played + 1));
        self.prediction = predict(&self.confirmed, ruleset, you, inputs);
        self.is_prediction_stale = false;
    }
}

/// The part of a period that has passed, from 0 to 1.
fn share(passed: f64, period: Millis) -> f32 {
    (passed / period as f64).clamp(0.0, 1.0) as f32
}

/// Turns are kept as they are at one screen, by a `TurnQueue`. One action can wait among them.
fn is_worth_queueing(input: Input, queued: &[TimedInput], snake: Snake<'_>) -> bool {
    let Input::Go(direction) = input else {
        return input == Input::Action && queued.iter().all(|timed| timed.input != input);
    };
    let mut turns = TurnQueue::new();
    for timed in queued {
        if let Input::Go(earlier) = timed.input {
            turns.push(earlier, snake.facing());
        }
    }
    turns.push(direction, snake.facing())
}

impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round").field("number", &self.number).finish_non_exhaustive()
    }
}
