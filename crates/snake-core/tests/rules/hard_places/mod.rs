//! Counts how often random games reach the places where engines go wrong, since agreement
//! elsewhere says little. `--nocapture` shows the counts.

mod edits;
mod fair_head_ons;
mod pieces;
mod starts;
mod ticks;
mod twists;

use std::{cell::RefCell, collections::BTreeMap};

/// A place is listed as soon as it is asked about, so one that is never reached shows as 0.
#[derive(Default)]
pub struct Tally(RefCell<BTreeMap<String, u32>>);

impl Tally {
    pub fn count(&self, place: &str, reached: bool) {
        let mut counts = self.0.borrow_mut();
        // `entry` would allocate the name on every call.
        if !counts.contains_key(place) {
            counts.insert(place.to_owned(), 0);
        }
        if reached {
            *counts.get_mut(place).unwrap() += 1;
        }
    }

    pub fn assert_each_reached(&self, times: u32) {
        let counts = self.0.borrow();
        println!("{counts:#?}");
        let rare: Vec<_> = counts.iter().filter(|&(_, &count)| count < times).collect();
        assert!(!counts.is_empty() && rare.is_empty(), "reached too seldom: {rare:?}");
    }
}
