//! The keys and edits of version 3 that the fixtures in `version_3` leave at their defaults.

use crate::{
    eventful_recording, everything, version_2,
    version_3::{self, fixture},
};
use serde::de::DeserializeOwned;
use snake_core::{
    Cause, Clock, Counter, Direction::*, Edit, FoodLook, Game, Input, Mode, Outcome, Pace, Piece,
    Replay, SnakeId, TurnQueue,
};
use std::{collections::HashSet, fmt::Debug, mem::discriminant, time::Duration};

/// Only version 3 can hold a counter, so this makes a game use it.
const MARK: Counter = Counter::new("mark");

/// Has every hint, a ramp, and the keys of a kind of food that are no twists.
fn mode() -> Mode {
    let mut mode = Mode::new("Every key", everything().counter(MARK, 1));
    mode.description = "A line for the menu".into();
    mode.level_title = Some("A title".into());
    mode.grid_lines = true;
    mode.food_look = FoodLook::Varied;
    mode.pace = Pace::millis(250).ramp(3, 20);
    mode
}

/// The edits that version 2 has, in replays that only version 3 can hold. The second has ended.
fn replays() -> [Replay; 2] {
    [eventful_recording(), version_2::recording()]
        .map(|recorder| recorder.to_replay().with_mode(mode()).with_speed_percent(140))
}

/// A game that an edit has ended.
fn ended_game() -> Game {
    let mut game = Game::new(&mode().setup, 4).unwrap();
    game.apply(Edit::End { winner: Some(SnakeId::from_index(1)) }).unwrap();
    game
}

/// The first edit of each kind in all the recordings.
fn edits() -> Vec<Edit> {
    let mut seen = HashSet::new();
    let mut edits = Vec::new();
    for recorder in [eventful_recording(), version_2::recording(), version_3::recording()] {
        let replay = recorder.to_replay();
        let made = replay.edits().map(|(_, edit)| edit.clone());
        edits.extend(made.filter(|edit| seen.insert(discriminant(edit))));
    }
    edits
}

type Values = (Piece, Counter, TurnQueue, Clock, Input, Cause, Outcome);

/// The values that have no version, and that the second release could not write.
fn values() -> Values {
    let mut queue = TurnQueue::new();
    queue.push(Up, Right);
    let mut clock = Clock::new(Duration::from_millis(100));
    clock.advance(Duration::from_millis(30));
    let outcome = Outcome::Left(Some(SnakeId::from_index(2)));
    (Piece::solid('B'), MARK.nth(3), queue, clock, Input::Action, Cause::Crashed, outcome)
}

/// JSON stores the names of keys and variants, and postcard stores their numbers.
#[track_caller]
fn assert_opens<T: DeserializeOwned + PartialEq + Debug>(name: &str, expected: &T) {
    let json = fixture(&format!("{name}.json"));
    assert_eq!(&serde_json::from_slice::<T>(&json).unwrap(), expected);
    let bytes = fixture(&format!("{name}.postcard"));
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), expected);
}

#[test]
fn a_mode_with_every_hint_opens() {
    assert_opens("mode", &mode());
}

#[test]
fn an_ended_game_opens() {
    assert_opens("ended", &ended_game());
}

#[test]
fn replays_with_the_edits_of_version_2_open() {
    assert_opens("older_edits", &replays());
}

#[test]
fn each_edit_by_itself_opens() {
    assert_eq!(edits().len(), 33);
    assert_opens("edits", &edits());
}

#[test]
fn the_values_without_a_version_open() {
    assert_opens("values", &values());
}

/// Updates pass only between copies of one release, so a later one may replace this fixture.
#[test]
fn an_update_opens() {
    let update = version_3::recording_of(3).take_update();
    assert_opens("update", &update);
}
