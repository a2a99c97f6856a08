//! How far the player has come: levels, the daily streak, and games against the computer.

use super::{
    choices::Speed,
    format::JsonForm,
    scores::Table,
    v1,
    v2::{self, Record},
    v3::{Progress, Streak},
};
use crate::{daily::Date, stopwatch::Splits, summary::Verdict};
use anyhow::{Result, ensure};
use snake_bot::Strength;

impl Record {
    pub fn played(self) -> u64 {
        u64::from(self.won) + u64::from(self.lost) + u64::from(self.drawn)
    }
}

impl Streak {
    fn days(self) -> u32 {
        (self.last_day - self.first_day).num_days() as u32 + 1
    }

    /// Whether no whole day lies between its end and `day`.
    fn reaches(self, day: Date) -> bool {
        (day - self.last_day).num_days() <= 1
    }
}

impl Progress {
    /// Counts a level, numbered from 1, if it is the first that was not yet finished.
    pub fn finish_maze_level(&mut self, level: usize) {
        if self.maze_levels_finished == level - 1 {
            self.maze_levels_finished = level;
        }
    }

    /// The days of the present streak, which stands until a whole day has gone by unplayed.
    pub fn streak(&self, today: Date) -> u32 {
        let stands = |streak: &&Streak| streak.first_day <= today && streak.reaches(today);
        self.streaks.iter().find(stands).map_or(0, |streak| streak.days())
    }

    pub fn longest_streak(&self) -> u32 {
        self.longest_streak
    }

    /// Counts a day's game toward the streak. Days may come in any order.
    pub fn count_day(&mut self, day: Date) {
        self.streaks.push(Streak { first_day: day, last_day: day });
        self.join_streaks();
    }

    /// Whether a day's game has counted toward a streak.
    pub fn has_day(&self, day: Date) -> bool {
        self.streaks.iter().any(|streak| (streak.first_day..=streak.last_day).contains(&day))
    }

    /// The best time of each split. They need not be from one game.
    pub fn best_splits(&self, key: &str, speed: Speed) -> Splits {
        self.splits.get(key).and_then(|speeds| speeds.get(&speed)).cloned().unwrap_or_default()
    }

    /// Keeps each split that is sooner than the best.
    pub fn enter_splits(&mut self, key: &str, speed: Speed, splits: &Splits) {
        let best = self.splits.entry(key.into()).or_default().entry(speed).or_default();
        for (&split, &millis) in splits {
            let best_millis = best.entry(split).or_insert(millis);
            *best_millis = millis.min(*best_millis);
        }
    }

    pub fn record(&self, key: &str, strength: Strength) -> Record {
        let records = self.against_computer.get(key);
        records.and_then(|records| records.strengths.get(&strength).copied()).unwrap_or_default()
    }

    /// The tables in which the computer has been played.
    pub fn tables(&self) -> impl Iterator<Item = Table> {
        let tables = self.against_computer.iter();
        tables.map(|(key, records)| Table { key: key.clone(), title: records.title.clone() })
    }

    /// Counts a game against the computer.
    pub fn count_game(&mut self, table: &Table, strength: Strength, verdict: Verdict) {
        let record = self.record_mut(table, strength);
        let count = match verdict {
            Verdict::Won => &mut record.won,
            Verdict::Lost => &mut record.lost,
            Verdict::Drawn => &mut record.drawn,
        };
        *count = count.saturating_add(1);
    }

    /// Takes the greater of each count, so that merging the same backup twice adds nothing.
    pub(super) fn merge(&mut self, other: &Self) {
        self.maze_levels_finished = self.maze_levels_finished.max(other.maze_levels_finished);
        self.longest_streak = self.longest_streak.max(other.longest_streak);
        self.streaks.extend(&other.streaks);
        self.join_streaks();
        self.players_of_last_game = self.players_of_last_game.or(other.players_of_last_game);
        for (key, speeds) in &other.splits {
            for (&speed, splits) in speeds {
                self.enter_splits(key, speed, splits);
            }
        }
        for table in other.tables() {
            for (&strength, theirs) in &other.against_computer[&table.key].strengths {
                let ours = self.record_mut(&table, strength);
                ours.won = ours.won.max(theirs.won);
                ours.lost = ours.lost.max(theirs.lost);
                ours.drawn = ours.drawn.max(theirs.drawn);
            }
        }
    }

    fn record_mut(&mut self, table: &Table, strength: Strength) -> &mut Record {
        let records = self.against_computer.entry(table.key.clone()).or_default();
        records.title.clone_from(&table.title);
        records.strengths.entry(strength).or_default()
    }

    /// Puts the streaks in order, and makes one of any that overlap or touch.
    fn join_streaks(&mut self) {
        self.streaks.sort_unstable_by_key(|streak| streak.first_day);
        let mut joined: Vec<Streak> = Vec::new();
        for &streak in &self.streaks {
            match joined.last_mut() {
                Some(earlier) if earlier.reaches(streak.first_day) => {
                    earlier.last_day = earlier.last_day.max(streak.last_day);
                }
                _ => joined.push(streak),
            }
        }
        for streak in &joined {
            self.longest_streak = self.longest_streak.max(streak.days());
        }
        self.streaks = joined;
    }
}

impl Default for Progress {
    fn default() -> Self {
        v2::Progress::from(v1::Progress { version: 1, maze_levels_finished: 0 }).into()
    }
}

impl JsonForm for Progress {
    const VERSION: u32 = 3;

    fn read_version(version: u32, json: &str) -> serde_json::Result<Self> {
        Ok(match version {
            ..2 => v2::Progress::from(serde_json::from_str::<v1::Progress>(json)?).into(),
            2 => serde_json::from_str::<v2::Progress>(json)?.into(),
            _ => serde_json::from_str(json)?,
        })
    }

    fn check(&self) -> Result<()> {
        for streak in &self.streaks {
            ensure!(streak.first_day <= streak.last_day, "a streak ends before it begins");
        }
        self.tables().try_for_each(|table| table.check())
    }
}
