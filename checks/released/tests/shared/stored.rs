//! What the release stores opens today, and what today's code stores is the same.

use super::pair::Pair;
use crate::{old, release};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// Opens a value of the release from JSON, JSON with sorted keys, and postcard.
///
/// If today's code still writes the release's forms, it must write this value as the release did.
#[track_caller]
pub fn carry_over<T>(old: &impl Serialize) -> T
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let json = serde_json::to_string(old).unwrap();
    let sorted_json = serde_json::to_value(old).unwrap().to_string();
    let postcard = postcard::to_allocvec(old).unwrap();

    let new: T = serde_json::from_str(&json).unwrap();
    assert_eq!(serde_json::from_str::<T>(&sorted_json).unwrap(), new);
    assert_eq!(postcard::from_bytes::<T>(&postcard).unwrap(), new);
    if release::FORMS_ARE_STILL_WRITTEN {
        assert_eq!(serde_json::to_string(&new).unwrap(), json);
        assert_eq!(postcard::to_allocvec(&new).unwrap(), postcard);
    }
    new
}

/// Checks every form in which this game and its mode can be stored.
pub fn check(pair: &Pair, mode: &old::Mode) {
    check_snapshot(pair.new.game(), pair.old.game());
    check_replay(pair, mode);
    check_rule_file(mode);
}

fn check_snapshot(new: &new::Game, old: &old::Game) {
    assert_eq!(&carry_over::<new::Game>(old), new);
    assert_eq!(carry_over::<new::Setup>(&old.to_setup()), new.to_setup());

    let file = old.to_bytes().unwrap();
    assert_eq!(&new::Game::from_bytes(&file).unwrap(), new);
    if release::FORMS_ARE_STILL_WRITTEN {
        assert_eq!(new.to_bytes().unwrap(), file);
    }
}

fn check_replay(pair: &Pair, mode: &old::Mode) {
    let old = pair.old.to_replay().with_mode(mode.clone());
    let opened: new::Replay = carry_over(&old);
    assert_eq!(&opened.verify().unwrap(), pair.new.game());

    let file = old.to_bytes().unwrap();
    assert_eq!(new::Replay::from_bytes(&file).unwrap(), opened);
    if release::FORMS_ARE_STILL_WRITTEN {
        let recorded = pair.new.to_replay().with_mode(carry_over(mode));
        assert_eq!(recorded.to_bytes().unwrap(), file);
    }
}

pub fn check_rule_file(old: &old::Mode) {
    let new: new::Mode = carry_over(old);
    let file = old.to_toml().unwrap();
    if old::Mode::from_toml(&file).is_ok() {
        assert_eq!(new::Mode::from_toml(&file).unwrap(), new);
    }
    if release::FORMS_ARE_STILL_WRITTEN {
        assert_eq!(new.to_toml().unwrap(), file);
    }
}
