//! What a game has come to. Every panel, question, table and link takes its scores, lengths, deaths
//! and verdicts from a [`Summary`], so that they cannot disagree.

use crate::seats::{Seat, Seats};
use snake_core::{AnyGame, Cause, Event, Outcome, Playback, Snake};

/// It is kept up to date by [`begin_move`](Self::begin_move) before each turn, and by
/// [`observe`](Self::observe) after each change.
#[derive(Clone, Debug)]
pub struct Summary {
    /// By each snake's index.
    pub snakes: Vec<SnakeSummary>,
    /// The turns that have been played since the summary began.
    pub moves: u64,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SnakeSummary {
    pub score: i32,
    /// Its length when it was last alive.
    pub length: u64,
    pub is_alive: bool,
    /// Whether it has left the board alive.
    pub has_left: bool,
    /// `None` also for a snake that was dead from the start.
    pub death: Option<Death>,
}

#[derive(Clone, Copy, Debug)]
pub struct Death {
    pub cause: Cause,
    /// The move on which it died.
    pub on_move: u64,
}

/// How a game went for one side. A better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Lost,
    Drawn,
    Won,
}

impl Summary {
    /// Begins at the game's present position.
    pub fn new(game: &AnyGame) -> Self {
        let mut summary = Self { snakes: Vec::new(), moves: 0, outcome: None };
        summary.observe(game);
        summary
    }

    /// Plays a replay from its start to its end, where the playback is left.
    pub fn of_replay(playback: &mut Playback) -> Self {
        playback.seek(0);
        let mut summary = Self::new(playback.game());
        summary.play_to(playback, u64::MAX);
        summary
    }

    /// Plays the replay that this summary follows on to a later position, or to its end.
    pub fn play_to(&mut self, playback: &mut Playback, position: u64) {
        let end = position.min(playback.replay().turns());
        for _ in playback.position()..end {
            self.begin_move();
            playback.step_with(|game| self.observe(game));
        }
    }

    pub fn begin_move(&mut self) {
        self.moves += 1;
    }

    /// Takes in the game's latest tick, edit or turn.
    pub fn observe(&mut self, game: &AnyGame) {
        self.outcome = game.outcome();
        self.snakes.resize_with(game.snakes().len(), SnakeSummary::default);
        for event in game.events() {
            if let Event::Died { snake, cause, .. } = *event {
                self.snakes[snake.index()].death = Some(Death { cause, on_move: self.moves });
            }
        }
        for (summary, snake) in self.snakes.iter_mut().zip(game.snakes()) {
            summary.score = snake.score();
            summary.is_alive = snake.is_alive();
            summary.has_left = snake.has_left();
            if snake.is_alive() {
                summary.length = shown_length(game, snake);
                summary.death = None;
            }
        }
    }

    /// Each snake's length when it was last alive.
    pub fn lengths(&self) -> Vec<u64> {
        self.snakes.iter().map(|snake| snake.length).collect()
    }

    /// The index of the snake that won.
    pub fn winner(&self) -> Option<usize> {
        Some(self.outcome?.winner()?.index())
    }

    /// Whether a person won, or anybody did in a game that is only watched.
    pub fn is_won(&self, seats: &Seats) -> bool {
        let is_our_side = |snake| seats.of(snake) == Seat::Person || seats.is_only_watched();
        self.winner().is_some_and(is_our_side)
    }

    pub fn is_any_person_alive(&self, seats: &Seats) -> bool {
        seats.people().any(|snake| self.snakes[snake].is_alive)
    }

    /// The person who has the highest score, or of equal scores the longer snake.
    pub fn best_person(&self, seats: &Seats) -> SnakeSummary {
        best_of(seats.people().map(|snake| self.snakes[snake]))
    }

    /// As [`best_person`](Self::best_person), but of the first snakes, which are the `players`.
    pub fn best_player(&self, players: usize) -> SnakeSummary {
        best_of(self.snakes.iter().copied().take(players))
    }

    /// Why a snake died, if it did so on the latest move.
    pub fn fresh_death(&self, snake: usize) -> Option<Cause> {
        let death = self.snakes[snake].death?;
        (death.on_move == self.moves).then_some(death.cause)
    }

    /// How the game went for its people, as soon as that is sure.
    pub fn verdict(&self, seats: &Seats) -> Option<Verdict> {
        let verdicts: Vec<_> = seats.people().map(|snake| self.verdict_of(snake)).collect();
        if verdicts.contains(&None) { None } else { verdicts.into_iter().flatten().max() }
    }

    /// How the game went for one snake. It has lost as soon as it is dead while others play on.
    pub fn verdict_of(&self, snake: usize) -> Option<Verdict> {
        let has_survived = self.snakes[snake].is_alive || self.snakes[snake].has_left;
        if self.outcome.is_none() {
            return if has_survived { None } else { Some(Verdict::Lost) };
        }
        let lasted_to_the_end = has_survived || self.fresh_death(snake).is_some();
        Some(match self.winner() {
            Some(winner) if winner == snake => Verdict::Won,
            None if lasted_to_the_end => Verdict::Drawn,
            _ => Verdict::Lost,
        })
    }

    /// Whether a snake did better in this game than in `other`, which began alike.
    ///
    /// The verdict comes first, and then the score. Fewer moves count only between two wins, since
    /// crashing sooner is no merit.
    pub fn beats(&self, other: &Self, snake: usize) -> bool {
        // A game that was shared before its end has neither won nor lost.
        let verdict = |game: &Self| game.verdict_of(snake).unwrap_or(Verdict::Drawn);
        let score = |game: &Self| game.snakes[snake].score;
        if verdict(self) != verdict(other) {
            verdict(self) > verdict(other)
        } else if score(self) != score(other) {
            score(self) > score(other)
        } else {
            verdict(self) == Verdict::Won && self.moves < other.moves
        }
    }

    /// How it ended, in words for someone who only watches, such as `Computer won`. Where
    /// nobody knows who had the `seats`, that is `snake 2 won`.
    pub fn ending(&self, seats: Option<&Seats>) -> Option<String> {
        let outcome = self.outcome?;
        let is_alone = self.snakes.len() == 1;
        Some(match (outcome, self.winner()) {
            (Outcome::TickLimit, _) => "time ran out".into(),
            (Outcome::BoardFull(_) | Outcome::GoalReached(_), _) if is_alone => outcome.to_string(),
            (Outcome::Left(_), _) if is_alone => "the snake got out".into(),
            (_, Some(_)) if is_alone => "the snake won".into(),
            (_, Some(winner)) => match seats {
                Some(seats) => format!("{} won", seats.name(winner)),
                None => format!("snake {} won", winner + 1),
            },
            (_, None) if !is_alone => "a draw".into(),
            (_, None) => match self.snakes[0].death {
                Some(Death { cause: Cause::OwnBody, .. }) => "the snake bit itself".into(),
                Some(death) => format!("the snake {}", death_words(death.cause)),
                None => outcome.to_string(),
            },
        })
    }
}

/// What follows a player's name when their snake has died, such as `ran into a wall`.
pub fn death_words(cause: Cause) -> &'static str {
    match cause {
        Cause::Starved => "ran out of health",
        Cause::Edge => "ran into the edge",
        Cause::Wall => "ran into a wall",
        Cause::OwnBody => "bit their own body",
        Cause::OtherBody => "ran into another snake",
        Cause::HeadOn => "crashed head-on",
        Cause::Crashed => "crashed",
        _ => "died",
    }
}

/// As [`death_words`], to follow "you".
pub fn your_death_words(cause: Cause) -> &'static str {
    if cause == Cause::OwnBody { "bit yourself" } else { death_words(cause) }
}

fn best_of(snakes: impl Iterator<Item = SnakeSummary>) -> SnakeSummary {
    snakes.max_by_key(|snake| (snake.score, snake.length)).unwrap_or_default()
}

/// A snake's length as a player would count it, which is never more than the board holds.
pub fn shown_length(game: &AnyGame, snake: Snake<'_>) -> u64 {
    const LARGEST_BOARD: u32 = 4096 * 4096;
    // Growth that no board could hold stands for a tail that never moves, and is not counted.
    let leaves_a_trail = snake.owed() > LARGEST_BOARD;
    let length = if leaves_a_trail { snake.body().len() as u64 } else { snake.length() };
    length.min(game.floor_cells() as u64)
}
