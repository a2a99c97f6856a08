//! The result of a match, and how far it can be trusted.

use super::Contestant;
use super::remote::Fault;
use snake_core::printable;
use std::fmt;
use std::ops::RangeInclusive;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_964;
/// The most characters of a name that are shown.
const MOST_NAME: usize = 48;

/// The result of a [`Match`](crate::Match). It displays as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The games that were played.
    pub games: u64,
    /// The games that nobody won. They count toward no win rate.
    pub draws: u64,
    /// How each contestant did, in the order in which they were given.
    pub standings: Vec<Standing>,
}

/// How one contestant did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub name: String,
    /// The games that it won.
    pub wins: u64,
    /// The games that another won.
    pub losses: u64,
    /// The `/move` requests that it was sent. A `Player` gets none.
    pub requests: u64,
    /// Those that it did not answer within the timeout.
    pub late: u64,
    /// Those for which it refused or dropped the connection.
    pub unanswered: u64,
    /// Those that it answered with a status other than 200, or with no move.
    pub invalid: u64,
    /// What went wrong with the first request that was unanswered or invalid.
    pub first_fault: Option<String>,
}

/// How a server answered in one game.
#[derive(Clone, Default)]
pub(super) struct Answers {
    requests: u64,
    late: u64,
    unanswered: u64,
    invalid: u64,
    first_fault: Option<String>,
}

impl Answers {
    pub fn count(&mut self, fault: Option<&Fault>) {
        self.requests += 1;
        match fault {
            Some(Fault::Late) => self.late += 1,
            Some(Fault::Missing(_)) => self.unanswered += 1,
            Some(Fault::Invalid(_)) => self.invalid += 1,
            None => {}
        }
        if let Some(Fault::Missing(text) | Fault::Invalid(text)) = fault {
            self.first_fault.get_or_insert_with(|| text.clone());
        }
    }
}

impl Report {
    pub(super) fn new(contestants: &[Contestant]) -> Self {
        let standing = |contestant: &Contestant| Standing {
            name: contestant.name.clone(),
            ..Standing::default()
        };
        Self { games: 0, draws: 0, standings: contestants.iter().map(standing).collect() }
    }

    /// Counts a game. `answers` is by contestant.
    pub(super) fn add(&mut self, winner: Option<usize>, answers: &[Answers]) {
        self.games += 1;
        if winner.is_none() {
            self.draws += 1;
        }
        for (index, (standing, answers)) in self.standings.iter_mut().zip(answers).enumerate() {
            if winner == Some(index) {
                standing.wins += 1;
            } else if winner.is_some() {
                standing.losses += 1;
            }
            standing.requests += answers.requests;
            standing.late += answers.late;
            standing.unanswered += answers.unanswered;
            standing.invalid += answers.invalid;
            if standing.first_fault.is_none() {
                standing.first_fault.clone_from(&answers.first_fault);
            }
        }
    }
}

impl Standing {
    /// Its share of the games that had a winner, from 0 to 1, or `None` if none had.
    pub fn win_rate(&self) -> Option<f64> {
        let decided = self.wins + self.losses;
        (decided > 0).then(|| self.wins as f64 / decided as f64)
    }

    /// Wilson's 95% interval for the win rate. With no decided game, it is 0 to 1.
    ///
    /// Of *n* equal contestants each would have 1/*n*, so an interval that lies wholly above that
    /// shows that this one is stronger.
    #[doc(alias("confidence_interval", "wilson"))]
    pub fn interval(&self) -> RangeInclusive<f64> {
        let Some(rate) = self.win_rate() else { return 0.0..=1.0 };
        let decided = (self.wins + self.losses) as f64;
        let weight = decided + Z * Z;
        let centre = (self.wins as f64 + Z * Z / 2.0) / weight;
        let radius = Z * (decided * rate * (1.0 - rate) + Z * Z / 4.0).sqrt() / weight;
        // Rounding must not put an end beyond 0 or 1, or the rate outside the interval.
        (centre - radius).clamp(0.0, rate)..=(centre + radius).clamp(rate, 1.0)
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.standings.iter().map(|it| printable(&it.name, MOST_NAME)));
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        writeln!(f, "{:width$}    wins  win rate  95% interval", "")?;
        for (name, standing) in names.iter().zip(&self.standings) {
            let wins = standing.wins;
            let rate = standing.win_rate().map_or("none".into(), percent);
            let low = percent(*standing.interval().start());
            let high = percent(*standing.interval().end());
            writeln!(f, "{name:width$}  {wins:6}  {rate:>8}  {low} to {high}")?;
        }
        let Self { games, draws, .. } = self;
        let even = percent(1.0 / self.standings.len() as f64);
        write!(
            f,
            "games: {games}; draws, which the rates leave out: {draws}; an even rate: {even}"
        )?;
        for (name, standing) in names.iter().zip(&self.standings) {
            let Standing { requests, late, unanswered, invalid, .. } = *standing;
            if requests > 0 {
                write!(f, "\n{name}: moves asked for: {requests}; ")?;
                write!(f, "late: {late}; unanswered: {unanswered}; invalid: {invalid}")?;
            }
            if let Some(fault) = &standing.first_fault {
                write!(f, "\n{name}: the first fault: {fault}")?;
            }
        }
        Ok(())
    }
}
