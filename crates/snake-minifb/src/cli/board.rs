//! The flags that say which game to show or play.

use super::input::read;
use crate::host::Desktop;
use anyhow::{Context, Result};
use clap::Args;
use snake_app::{
    Host,
    daily::{self, Date},
};
use snake_core::{Imported, Mode};
use std::path::PathBuf;

#[derive(Args)]
pub struct BoardArgs {
    /// One of `snake modes`
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// A mode of your own, as TOML; `snake rules NAME` prints one to start from
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    rules: Option<PathBuf>,
    /// A board typed as text, played by the rules of `maze` unless others are given
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Fixes where the food lands, in every game of this run
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The daily game of a date such as 2026-12-25, or of today in UTC
    #[arg(long, value_name = "DATE", value_parser = daily::parse_date)]
    #[arg(conflicts_with_all = ["mode", "rules", "level", "seed"])]
    daily: Option<Option<Date>>,
}

impl BoardArgs {
    pub fn names_a_file(&self) -> bool {
        self.rules.is_some() || self.level.is_some()
    }

    pub fn names_a_game(&self) -> bool {
        self.mode.is_some() || self.names_a_file() || self.daily.is_some()
    }

    /// The seed that a mode's board is shown with.
    pub fn seed_for(&self, mode: &Mode) -> u64 {
        match daily::date_of(mode) {
            Some(date) => daily::seed(date),
            None => Desktop::new(self.seed).seed(),
        }
    }

    /// The mode that the flags name, and any notice about its board.
    pub fn import(&self) -> Result<(Mode, Option<String>)> {
        if let Some(date) = self.daily {
            let today = daily::today(Desktop::new(None).unix_time());
            return Ok((daily::mode(date.unwrap_or(today)), None));
        }
        let (mode, notice) = match (&self.rules, &self.mode) {
            (Some(file), _) => {
                let rules = read(file, |bytes| Ok(Imported::rules(bytes)?))?;
                (rules.mode, rules.notice)
            }
            (None, Some(name)) => (preset(name)?, None),
            (None, None) if self.level.is_some() => (preset("maze")?, None),
            (None, None) => (Mode::default(), None),
        };
        let Some(file) = &self.level else { return Ok((mode, notice)) };
        let level = read(file, |bytes| Ok(Imported::level(bytes, &mode)?))?;
        Ok((level.mode, level.notice))
    }
}

pub fn preset(name: &str) -> Result<Mode> {
    Mode::named(name).with_context(|| {
        let names: Vec<_> = Mode::presets().map(|mode| mode.name).collect();
        format!("there is no mode {name:?}: choose from {}", names.join(", "))
    })
}
