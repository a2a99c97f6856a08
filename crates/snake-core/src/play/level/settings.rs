//! The lines such as `edges = wrap` that may stand before a level's board.

use super::error::LevelFault;
use crate::{Edges, Rules};
use core::str::FromStr;

const GOAL: &str = "goal must be a number such as 20, from 1 up, or none";
const TICK_LIMIT: &str = "tick_limit must be a number such as 1000, from 1 up, or none";

/// Each is `None` where the level leaves it to the mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LevelSettings {
    edges: Option<Edges>,
    goal: Option<Option<i32>>,
    tick_limit: Option<Option<u64>>,
}

impl LevelSettings {
    /// Whether the line is a setting and not a row, which never holds `=`.
    pub fn is_setting(line: &str) -> bool {
        line.contains('=')
    }

    /// Takes a line in any letter case, with or without quotes or a comment after it.
    pub fn read(&mut self, line: &str) -> Result<(), LevelFault> {
        let line = line.split(';').next().unwrap_or_default().to_ascii_lowercase();
        let (key, value) = line.split_once('=').ok_or(LevelFault::UnknownSetting)?;
        let value = value.trim().trim_matches(['"', '\'']);
        match key.trim() {
            "edges" => set_once(&mut self.edges, edges(value)?),
            "goal" => set_once(&mut self.goal, count_or_none(value, GOAL)?),
            "tick_limit" => set_once(&mut self.tick_limit, count_or_none(value, TICK_LIMIT)?),
            _ => Err(LevelFault::UnknownSetting),
        }
    }

    /// A mode's rules, with these settings in place of its own.
    pub fn over(self, rules: &Rules) -> Rules {
        Rules {
            edges: self.edges.unwrap_or(rules.edges),
            goal: self.goal.unwrap_or(rules.goal),
            tick_limit: self.tick_limit.unwrap_or(rules.tick_limit),
            ..rules.clone()
        }
    }
}

fn set_once<T>(setting: &mut Option<T>, value: T) -> Result<(), LevelFault> {
    if setting.is_some() {
        return Err(LevelFault::RepeatedSetting);
    }
    *setting = Some(value);
    Ok(())
}

fn edges(value: &str) -> Result<Edges, LevelFault> {
    match value {
        "solid" => Ok(Edges::Solid),
        "wrap" => Ok(Edges::Wrap),
        _ => Err(LevelFault::BadValue("edges must be solid or wrap")),
    }
}

/// Refuses 0, which people write for "none", and which would end the game at once.
fn count_or_none<T>(value: &str, wanted: &'static str) -> Result<Option<T>, LevelFault>
where
    T: FromStr + Default + PartialOrd,
{
    match value.parse() {
        Ok(count) if count > T::default() => Ok(Some(count)),
        _ if value == "none" => Ok(None),
        _ => Err(LevelFault::BadValue(wanted)),
    }
}
