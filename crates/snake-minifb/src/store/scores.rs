//! The top ten of each mode and speed.

use super::{
    Speed,
    format::{Document, Version},
};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const PLACES: usize = 10;

/// Which games are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Ours and never a user's text, since it goes into file names.
    pub key: String,
    pub title: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub score: i32,
    pub length: u64,
    pub ticks: u64,
    pub unix_time: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scores {
    version: Version,
    tables: BTreeMap<String, Lists>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Lists {
    title: String,
    speeds: BTreeMap<Speed, Vec<Score>>,
}

impl Scores {
    /// Best first.
    pub fn top(&self, key: &str, speed: Speed) -> &[Score] {
        self.tables.get(key).and_then(|lists| lists.speeds.get(&speed)).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, key: &str, speed: Speed) -> i32 {
        self.top(key, speed).first().map_or(0, |entry| entry.score)
    }

    pub fn tables(&self) -> impl Iterator<Item = Table> {
        self.tables
            .iter()
            .map(|(key, lists)| Table { key: key.clone(), title: lists.title.clone() })
    }

    /// Gives the place from 0, if it is in the top ten. Of equal scores the earlier stays ahead.
    pub(super) fn enter(&mut self, table: &Table, speed: Speed, entry: Score) -> Option<usize> {
        let place = self.top(&table.key, speed).partition_point(|old| old.score >= entry.score);
        if entry.score <= 0 || place >= PLACES {
            return None;
        }
        let lists = self.tables.entry(table.key.clone()).or_default();
        lists.title.clone_from(&table.title);
        let list = lists.speeds.entry(speed).or_default();
        list.insert(place, entry);
        list.truncate(PLACES);
        Some(place)
    }
}

impl Document for Scores {
    const FILE: &str = "scores.json";

    fn check(&self) -> Result<()> {
        for (key, lists) in &self.tables {
            let plain = key.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            ensure!(plain, "{key:?} is no table's name");
            let ranked = |list: &Vec<Score>| {
                list.len() <= PLACES && list.is_sorted_by(|a, b| a.score >= b.score)
            };
            ensure!(lists.speeds.values().all(ranked), "{key} is not a top ten, best first");
        }
        Ok(())
    }
}
