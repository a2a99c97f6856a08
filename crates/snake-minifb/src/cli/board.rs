//! The flags that say which game to show or play.

use crate::store::read_capped;
use anyhow::{Context, Result};
use clap::Args;
use snake_core::{Level, Mode};
use std::path::{Path, PathBuf};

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
}

impl BoardArgs {
    pub fn names_a_file(&self) -> bool {
        self.rules.is_some() || self.level.is_some()
    }

    pub fn names_a_game(&self) -> bool {
        self.mode.is_some() || self.names_a_file()
    }

    pub fn mode(&self) -> Result<Mode> {
        let mode = match (&self.rules, &self.mode) {
            (Some(file), _) => parse_file(file, |text| Ok(Mode::from_toml(text)?))?,
            (None, Some(name)) => preset(name)?,
            (None, None) if self.level.is_some() => preset("maze")?,
            (None, None) => Mode::default(),
        };
        match &self.level {
            Some(file) => parse_file(file, |text| Ok(mode.with_level(&text.parse::<Level>()?)?)),
            None => Ok(mode),
        }
    }
}

pub fn preset(name: &str) -> Result<Mode> {
    Mode::named(name).with_context(|| {
        let names: Vec<_> = Mode::presets().map(|mode| mode.name).collect();
        format!("there is no mode {name:?}: choose from {}", names.join(", "))
    })
}

fn parse_file(file: &Path, parse: impl FnOnce(&str) -> Result<Mode>) -> Result<Mode> {
    let read = || {
        let bytes = read_capped(file)?;
        parse(str::from_utf8(&bytes).context("this is not UTF-8 text, so save it as UTF-8")?)
    };
    read().with_context(|| file.display().to_string())
}
