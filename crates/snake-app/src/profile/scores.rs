//! The top ten of each mode and speed.

use super::{
    choices::Speed,
    format::JsonForm,
    v1::{Score, Scores},
};
use crate::summary::Summary;
use anyhow::{Result, ensure};
use std::{cmp::Reverse, collections::BTreeMap};

const RANKS: usize = 10;

/// Which games are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Ours and never a user's text, since it goes into file names.
    pub key: String,
    pub title: String,
}

impl Table {
    pub(super) fn check(&self) -> Result<()> {
        ensure!(is_plain_key(&self.key), "{:?} is no table's name", self.key);
        Ok(())
    }
}

/// Whether text is safe as a part of a file's name.
pub(super) fn is_plain_key(key: &str) -> bool {
    key.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-')
}

impl Score {
    /// A game's entry in a table: the highest score of its `players`, with that snake's last length.
    pub fn of(summary: &Summary, players: usize, unix_time: u64) -> Self {
        let best = summary.best_player(players);
        Self { score: best.score, length: best.length, ticks: summary.moves, unix_time }
    }

    /// Of two equal games neither beats the other, so the earlier stays ahead.
    pub(super) fn beats(&self, other: &Self) -> bool {
        self.merit() > other.merit()
    }

    /// Every finish of a maze has the same score, so fewer moves decide.
    fn merit(&self) -> (i32, Reverse<u64>) {
        (self.score, Reverse(self.ticks))
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: Self::VERSION, tables: BTreeMap::new() }
    }
}

impl Scores {
    /// A table's top ten at one speed, best first.
    pub fn top(&self, key: &str, speed: Speed) -> &[Score] {
        self.tables.get(key).and_then(|lists| lists.speeds.get(&speed)).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, key: &str, speed: Speed) -> i32 {
        self.top(key, speed).first().map_or(0, |entry| entry.score)
    }

    /// The fewest moves in which the goal was reached, if it was.
    pub fn fewest_moves(&self, key: &str, speed: Speed, goal: i32) -> Option<u64> {
        let finishes = self.top(key, speed).iter().filter(|entry| entry.score >= goal);
        finishes.map(|entry| entry.ticks).min()
    }

    /// As [`fewest_moves`](Self::fewest_moves), at any speed.
    pub fn fewest_moves_ever(&self, key: &str, goal: i32) -> Option<u64> {
        Speed::ALL.into_iter().filter_map(|speed| self.fewest_moves(key, speed, goal)).min()
    }

    pub fn tables(&self) -> impl Iterator<Item = Table> {
        self.tables
            .iter()
            .map(|(key, lists)| Table { key: key.clone(), title: lists.title.clone() })
    }

    /// The rank from 0 that a score would take, if it is in the top ten.
    pub(super) fn rank_of(&self, key: &str, speed: Speed, entry: &Score) -> Option<usize> {
        let rank = self.top(key, speed).partition_point(|old| !entry.beats(old));
        (rank < RANKS).then_some(rank)
    }

    pub(super) fn enter(&mut self, table: &Table, speed: Speed, entry: Score) {
        let Some(rank) = self.rank_of(&table.key, speed, &entry) else { return };
        let lists = self.tables.entry(table.key.clone()).or_default();
        lists.title.clone_from(&table.title);
        let list = lists.speeds.entry(speed).or_default();
        list.insert(rank, entry);
        list.truncate(RANKS);
    }

    /// Enters each score of `other` that is not here yet.
    pub(super) fn merge(&mut self, other: &Self) {
        for table in other.tables() {
            for speed in Speed::ALL {
                for entry in other.top(&table.key, speed) {
                    if !self.top(&table.key, speed).contains(entry) {
                        self.enter(&table, speed, *entry);
                    }
                }
            }
        }
    }
}

impl JsonForm for Scores {
    const VERSION: u32 = 1;

    fn read_version(_: u32, json: &str) -> serde_json::Result<Self> {
        let mut scores: Self = serde_json::from_str(json)?;
        // The first release left equal scores in the order in which they came.
        for list in scores.tables.values_mut().flat_map(|lists| lists.speeds.values_mut()) {
            for equals in list.chunk_by_mut(|one, other| one.score == other.score) {
                equals.sort_by_key(|entry| entry.ticks);
            }
        }
        Ok(scores)
    }

    fn check(&self) -> Result<()> {
        self.tables().try_for_each(|table| table.check())?;
        for (key, lists) in &self.tables {
            let is_ranked = |list: &Vec<Score>| {
                list.len() <= RANKS && list.is_sorted_by(|a, b| a.score >= b.score)
            };
            ensure!(lists.speeds.values().all(is_ranked), "{key} is not a top ten, best first");
        }
        Ok(())
    }
}
