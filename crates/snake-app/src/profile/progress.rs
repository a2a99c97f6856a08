//! How far the player has come: levels, the daily streak, and games against the computer.

use super::{
    Progress, Strength, Table,
    format::JsonForm,
    v1,
    v2::{Record, Streak},
};
use crate::daily::Date;

/// How a game against the computer went for the people in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
}

impl Record {
    pub fn played(self) -> u64 {
        [self.won, self.lost, self.drawn].into_iter().map(u64::from).sum()
    }
}

impl Progress {
    /// Counts a level, numbered from 1, if it is the first that was not yet finished.
    pub fn finish_maze_level(&mut self, level: usize) {
        if self.maze_levels_finished == level - 1 {
            self.maze_levels_finished = level;
        }
    }

    /// A streak stands until a whole day has gone by unplayed.
    pub fn streak(&self, today: Date) -> u32 {
        let stands = |streak: &Streak| (today - streak.last_day).num_days() <= 1;
        self.streak.filter(stands).map_or(0, |streak| streak.days)
    }

    pub fn longest_streak(&self) -> u32 {
        self.streak.map_or(0, |streak| streak.longest)
    }

    pub fn count_day(&mut self, day: Date) {
        let days = match self.streak.map(|old| ((day - old.last_day).num_days(), old.days)) {
            // Yesterday's game can end after today's, in another running copy.
            Some((-1 | 0, _)) => return,
            Some((1, days)) => days.saturating_add(1),
            _ => 1,
        };
        self.streak =
            Some(Streak { last_day: day, days, longest: days.max(self.longest_streak()) });
    }

    pub fn record(&self, key: &str, strength: Strength) -> Record {
        let records = self.against_computer.get(key);
        records.and_then(|records| records.strengths.get(&strength).copied()).unwrap_or_default()
    }

    /// Those in which the computer has been played.
    pub fn tables(&self) -> impl Iterator<Item = Table> {
        let tables = self.against_computer.iter();
        tables.map(|(key, records)| Table { key: key.clone(), title: records.title.clone() })
    }

    pub fn count_game(&mut self, table: &Table, strength: Strength, verdict: Verdict) {
        let records = self.against_computer.entry(table.key.clone()).or_default();
        records.title.clone_from(&table.title);
        let record = records.strengths.entry(strength).or_default();
        let count = match verdict {
            Verdict::Won => &mut record.won,
            Verdict::Lost => &mut record.lost,
            Verdict::Drawn => &mut record.drawn,
        };
        *count = count.saturating_add(1);
    }
}

impl Default for Progress {
    fn default() -> Self {
        v1::Progress { version: 1, maze_levels_finished: 0 }.into()
    }
}

impl JsonForm for Progress {
    const VERSION: u32 = 2;

    fn read_version(version: u32, json: &str) -> serde_json::Result<Self> {
        match version {
            ..2 => serde_json::from_str::<v1::Progress>(json).map(Self::from),
            _ => serde_json::from_str(json),
        }
    }

    fn check(&self) -> anyhow::Result<()> {
        self.tables().try_for_each(|table| table.check())
    }
}
