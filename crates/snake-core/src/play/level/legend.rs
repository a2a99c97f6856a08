//! The lines such as `B = solid` and `counter keys = 2`, which may stand anywhere in a level.

use super::LevelFault;
use crate::{
    Counter, Piece, SetupError,
    board::CounterValue,
    piece::check_letter,
    setup::{MAX_COUNTERS, MAX_FOOD_KINDS},
};
use alloc::vec::Vec;

const MEANINGS: &str =
    "a letter can be solid, flat, food 1 (with its kind) or hazard 14 (with its damage)";
const COUNTER_VALUE: &str = "a counter must be a whole number, such as 3";
const REPEATED_COUNTER: &str =
    "this counter is already set (letter case is ignored, and keys[0] is the same as keys)";

/// What a letter of the level's own stands for.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Piece(Piece),
    Food { kind: usize },
    Hazard { damage: u32 },
}

#[derive(Default)]
pub(super) struct Legend {
    letters: Vec<(char, Meaning)>,
    pub counters: Vec<CounterValue>,
}

/// A line of the legend, split at its `=`.
pub(super) enum Entry<'a> {
    Letter { letter: char, meaning: &'a str },
    Counter { name: &'a str, value: &'a str },
}

impl<'a> Entry<'a> {
    /// `None` if the line is no part of the legend. A comment may follow it.
    pub fn of(line: &'a str) -> Option<Self> {
        let (key, value) = line.split(';').next()?.split_once('=')?;
        let key = key.trim();
        let value = value.trim().trim_matches(['"', '\'']);
        if let Ok(letter) = key.parse() {
            return Some(Self::Letter { letter, meaning: value });
        }
        let (word, name) = key.split_once(char::is_whitespace)?;
        word.eq_ignore_ascii_case("counter").then_some(Self::Counter { name: name.trim(), value })
    }
}

impl Legend {
    pub fn add(&mut self, entry: Entry<'_>) -> Result<(), LevelFault> {
        match entry {
            Entry::Letter { letter, meaning } => self.add_letter(letter, meaning),
            Entry::Counter { name, value } => self.add_counter(Counter::parse(name), value),
        }
    }

    pub fn meaning(&self, letter: char) -> Option<Meaning> {
        self.letters.iter().find(|(known, _)| *known == letter).map(|&(_, meaning)| meaning)
    }

    fn add_letter(&mut self, letter: char, meaning: &str) -> Result<(), LevelFault> {
        check_letter(letter).map_err(LevelFault::Invalid)?;
        if self.meaning(letter).is_some() {
            return Err(LevelFault::RepeatedSetting);
        }
        let meaning = read_meaning(letter, meaning).ok_or(LevelFault::BadValue(MEANINGS))?;
        if let Meaning::Food { kind: kind @ MAX_FOOD_KINDS.. } = meaning {
            return Err(LevelFault::Invalid(SetupError::UnknownFoodKind(kind)));
        }
        self.letters.push((letter, meaning));
        Ok(())
    }

    fn add_counter(&mut self, counter: Counter, value: &str) -> Result<(), LevelFault> {
        counter.check().map_err(LevelFault::Invalid)?;
        if self.counters.len() == MAX_COUNTERS {
            return Err(LevelFault::Invalid(SetupError::TooManyCounters));
        }
        if self.counters.iter().any(|earlier| earlier.counter == counter) {
            return Err(LevelFault::BadValue(REPEATED_COUNTER));
        }
        let value = value.parse().map_err(|_| LevelFault::BadValue(COUNTER_VALUE))?;
        self.counters.push(CounterValue { counter, value });
        Ok(())
    }
}

fn read_meaning(letter: char, text: &str) -> Option<Meaning> {
    let (word, number) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match (word.to_ascii_lowercase().as_str(), number.trim()) {
        ("solid", "") => Some(Meaning::Piece(Piece::solid(letter))),
        ("flat", "") => Some(Meaning::Piece(Piece::flat(letter))),
        ("food", kind) => Some(Meaning::Food { kind: kind.parse().ok()? }),
        ("hazard", damage) => Some(Meaning::Hazard { damage: damage.parse().ok()? }),
        _ => None,
    }
}
