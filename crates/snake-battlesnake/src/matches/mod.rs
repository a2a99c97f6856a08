//! Many games between the same contestants, to tell which is the stronger.

mod contestant;
mod game;
mod remote;
mod report;
mod requests;
mod url;

pub use contestant::Contestant;
pub use report::{Report, Standing};

use crate::quote::quoted;
use crate::variant::USUAL_TIMEOUT;
use crate::{StartError, standard_start};
use snake_core::Replay;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::sync_channel;
use std::thread;
use std::time::Duration;

/// A match of standard games between 2 to 8 contestants.
///
/// Each seed gives a [`standard_start`], which is played once for each contestant, with all of them
/// moved on by one seat. A game that reaches turn 5,000 is a draw. If the contestants always choose
/// alike, so does the match, on any number of threads.
///
/// ```
/// use snake_battlesnake::{Contestant, Match};
/// use snake_bot::{Opponent, Strength};
///
/// let contestants = [
///     Contestant::player("medium", || Opponent::new(Strength::Medium)),
///     Contestant::player("easy", || Opponent::new(Strength::Easy)),
/// ];
/// let mut lost = Vec::new();
/// let report = Match::new(contestants).games(10).play(|game| {
///     if game.winner == Some(1) {
///         lost.push(game.replay);
///     }
/// })?;
/// println!("{report}");
/// assert_eq!(report.standings[1].wins, lost.len() as u64);
/// # Ok::<(), snake_battlesnake::MatchError>(())
/// ```
#[doc(alias("tournament", "arena"))]
#[derive(Debug)]
pub struct Match {
    contestants: Vec<Contestant>,
    games: u64,
    first_seed: u64,
    side: i32,
    timeout: Duration,
    threads: Option<NonZeroUsize>,
    /// A game that reaches this turn is a draw.
    last_turn: u64,
}

/// A game of a [`Match`] that has ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedGame {
    /// Which game it is, from 0.
    pub number: u64,
    /// Who steered each snake: `seats[snake.index()]` is an index among the contestants. They change
    /// seats from game to game.
    pub seats: Vec<usize>,
    /// The winner's index among the contestants, or `None` for a draw.
    pub winner: Option<usize>,
    /// The game. Its title names the contestant in each seat.
    pub replay: Replay,
}

/// Why a match cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// There are not 2 to 8 contestants.
    #[error("a match takes 2 to 8 contestants, not {0}")]
    Contestants(usize),
    /// Battlesnake has no start on such a board.
    #[error(transparent)]
    Start(#[from] StartError),
    /// This text is no URL of plain HTTP.
    #[error("{} is no URL of plain HTTP, such as http://127.0.0.1:8000", quoted(.0))]
    Url(String),
    /// This URL is not on the loopback interface.
    #[error(
        "{} is not a loopback URL; a match plays only servers on this machine, at 127.0.0.1, localhost or [::1]",
        quoted(.0)
    )]
    NotLoopback(String),
}

impl Match {
    /// A match of 100 games on 11×11, from seed 0 on.
    pub fn new(contestants: impl IntoIterator<Item = Contestant>) -> Self {
        Self {
            contestants: contestants.into_iter().collect(),
            games: 100,
            first_seed: 0,
            side: 11,
            timeout: Duration::from_millis(USUAL_TIMEOUT),
            threads: None,
            last_turn: 5_000,
        }
    }

    /// Sets the number of games. With a multiple of the contestants, each has every seat as often.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the first seed.
    #[must_use]
    pub fn seed(self, first_seed: u64) -> Self {
        Self { first_seed, ..self }
    }

    /// Sets the side of the board, which is an odd number from 7 to 25.
    #[must_use]
    pub fn side(self, side: i32) -> Self {
        Self { side, ..self }
    }

    /// Sets the time that a URL has for an answer. The default is the site's 500 ms, and a shorter
    /// one makes the match quicker. A `Player` is not timed.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Sets how many games are played at once. The default is one for each core. Take 1 for a server
    /// that answers one request at a time, or that thinks on every core.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Plays the match. As each game ends, `on_game` gets it on the calling thread, to show progress
    /// or to keep its replay. Games need not end in the order of their numbers.
    ///
    /// # Errors
    ///
    /// Before any game, if there are not 2 to 8 contestants, or the board's side has no start.
    ///
    /// # Panics
    ///
    /// If a player does.
    pub fn play(&self, mut on_game: impl FnMut(PlayedGame)) -> Result<Report, MatchError> {
        self.check()?;
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let threads = self.threads.unwrap_or_else(cores).get();
        let next_number = AtomicU64::new(0);
        let mut report = Report::new(&self.contestants);
        thread::scope(|scope| {
            let (sender, ended) = sync_channel(0);
            for _ in (0..self.games).take(threads) {
                let sender = sender.clone();
                let next_number = &next_number;
                scope.spawn(move || {
                    loop {
                        let number = next_number.fetch_add(1, Ordering::Relaxed);
                        if number >= self.games {
                            return;
                        }
                        // Nobody receives once `on_game` has panicked.
                        let Ok(()) = sender.send(game::play(self, number)) else { return };
                    }
                });
            }
            drop(sender);
            for game::Ended { played, answers } in ended {
                report.add(played.winner, &answers);
                on_game(played);
            }
        });
        Ok(report)
    }

    fn check(&self) -> Result<(), MatchError> {
        let count = self.contestants.len();
        if !(2..=8).contains(&count) {
            return Err(MatchError::Contestants(count));
        }
        standard_start(self.side, count, self.first_seed).map(drop).map_err(MatchError::Start)
    }
}

#[cfg(test)]
mod tests {
    use super::{Contestant, Match};
    use snake_bot::{Opponent, Strength};

    #[test]
    fn a_game_that_reaches_the_last_turn_is_a_draw() {
        let contestants =
            ["a", "b"].map(|name| Contestant::player(name, || Opponent::new(Strength::Easy)));
        let contest = Match { last_turn: 3, ..Match::new(contestants).games(2) };
        let report = contest.play(|game| {
            assert_eq!(game.replay.ticks(), 3);
            assert!(game.replay.verify().unwrap().is_over());
        });
        assert_eq!(report.unwrap().draws, 2);
    }
}
