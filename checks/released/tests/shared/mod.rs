//! The tests that hold today's core (`new`) to any release's (`old`).
//!
//! The release makes every case, so no case uses what it did not have. The two cores share no
//! type, so a value crosses over in the forms that the release stores.
//!
//! A release's own `main.rs` names it `old`, and has a module `release` for what is particular to it.

pub mod cases;
pub mod pair;
pub mod stored;

use crate::{old, release};
use cases::Action;
use pair::Pair;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::RefCell;
use std::collections::BTreeMap;
use stored::carry_over;

/// Checks a property on seeded cases, and panics with the smallest that fails.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let mut config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0);
    }
    config.max_shrink_iters = 500;
    let holds = |case| {
        property(case);
        Ok(())
    };
    if let Err(failure) = TestRunner::new(config).run(&strategy, holds) {
        panic!("{failure}");
    }
}

/// How often each thing happened, to show that the random cases reach it.
#[derive(Debug, Default)]
pub struct Tally(RefCell<BTreeMap<String, usize>>);

impl Tally {
    pub fn add(&self, name: &str) {
        *self.0.borrow_mut().entry(name.into()).or_default() += 1;
    }

    #[track_caller]
    pub fn assert_at_least(&self, least: usize, name: &str) {
        let count = self.0.borrow().get(name).copied().unwrap_or_default();
        assert!(count >= least, "{name} came {count} times, and not {least}: {self:?}");
    }
}

#[test]
fn random_games_agree_and_so_does_what_is_stored_of_them() {
    let tally = Tally::default();
    let before_storing = vec(cases::action(), 0..80);
    let after_opening = vec(cases::action(), 0..8);
    let games = (cases::setups(), any::<u64>(), before_storing, after_opening);
    for_all(3_000, games, |(setup, seed, before_storing, after_opening)| {
        let Some(mut pair) = Pair::start(&setup, seed) else { return };
        tally.add("Game");
        for twist in release::twists(pair.old.game().rules()) {
            tally.add(twist);
        }
        for action in &before_storing {
            let changed = pair.act(action);
            if changed {
                tally.add(&action.name());
            }
        }
        stored::check(&pair, &old::Mode::new("A \"Mode\"", setup));
        for mut reopened in pair.reopen() {
            for action in &after_opening {
                reopened.act(action);
            }
        }
    });
    println!("{tally:?}");
    tally.assert_at_least(2_000, "Game");
    tally.assert_at_least(20_000, "Tick");
    for name in cases::FIRST_EDITS.iter().chain(release::LATER_EDITS).chain(release::TWISTS) {
        tally.assert_at_least(10, name);
    }
}

#[test]
fn every_released_mode_and_level_is_the_same_mode_and_plays_the_same() {
    for released in old::Mode::presets() {
        check_mode(&new::Mode::named(&released.name).unwrap(), &released);
    }
    let mut levels = new::Mode::maze_levels();
    for released in old::Mode::maze_levels() {
        check_mode(&levels.next().unwrap(), &released);
    }
}

fn check_mode(today: &new::Mode, released: &old::Mode) {
    let stored: new::Mode = carry_over(released);
    assert_eq!(stored.setup, today.setup, "{}", today.name);
    assert_eq!(stored.pace, today.pace, "{}", today.name);
    assert_eq!(stored.lantern, today.lantern, "{}", today.name);
    for seed in 0..3 {
        let mut pair = Pair::start(&released.setup, seed).unwrap();
        for tick in 0..600 {
            // The same choice for five ticks on end takes a snake across the board.
            let choice = cases::Choice::Safe(tick / 5 + seed as usize);
            pair.act(&Action::Tick(vec![choice]));
        }
        stored::check(&pair, released);
    }
}

#[test]
fn a_level_that_the_release_read_gives_the_same_game() {
    let tally = Tally::default();
    for_all(2_000, (cases::level(), any::<u64>()), |(text, seed)| {
        let Ok(level) = text.parse() else { return };
        let released = old::Mode::default().with_level(&level).unwrap();
        let today = new::Mode::default().with_level(&text.parse().unwrap()).unwrap();
        assert_eq!(
            new::Game::new(&today.setup, seed).unwrap().checksum(),
            old::Game::new(&released.setup, seed).unwrap().checksum()
        );
        assert_eq!(today.level_title, released.level_title);
        tally.add("Level");
    });
    tally.assert_at_least(500, "Level");
}
