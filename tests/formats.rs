//! Stored forms in other people's formats, wrappers and orders of keys.
//!
//! Each pairing compiles a reader of its own. That is slow to optimise, so these tests are in the
//! root package, which is built without optimisation.

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use snake_core::{Direction, Edges, Edit, FoodKind, Game, Mode, Replay, Setup, Start};
use std::{fmt::Debug, fs};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("crates/snake-core/tests/fixtures/v1/{name}")).unwrap()
}

fn game() -> Game {
    Game::from_bytes(&fixture("game.bin")).unwrap()
}

fn replay() -> Replay {
    Replay::from_bytes(&fixture("replay.bin")).unwrap().with_mode(mode())
}

fn mode() -> Mode {
    Mode::from_toml(str::from_utf8(&fixture("rules.toml")).unwrap()).unwrap()
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Field { value: T },
    Newtype(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Only(T),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    room: u8,
    #[serde(flatten)]
    value: T,
}

trait Storable: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Storable for T {}

fn survives<T: Storable>(value: &T) {
    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).unwrap();
    assert_eq!(&ciborium::from_reader::<T, _>(&cbor[..]).unwrap(), value);
    for packed in [rmp_serde::to_vec(value), rmp_serde::to_vec_named(value)] {
        assert_eq!(&rmp_serde::from_slice::<T>(&packed.unwrap()).unwrap(), value);
    }
    assert_eq!(&serde_json::from_str::<T>(&sorted(value).to_string()).unwrap(), value);
}

/// `Value` sorts keys, which puts `version` near the end.
fn sorted(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

fn survives_every_wrapper<T: Storable + Clone>(value: T) {
    survives(&value);
    survives(&Tagged::Field { value: value.clone() });
    survives(&Tagged::Newtype(value.clone()));
    survives(&Untagged::Only(value.clone()));
    survives(&Flattened { room: 1, value });
}

#[test]
fn every_form_reads_back_from_cbor_and_messagepack_inside_any_wrapper() {
    survives_every_wrapper(game());
    survives_every_wrapper(replay());
    survives_every_wrapper(mode().setup);
    survives_every_wrapper(mode());
}

#[test]
fn a_generator_with_128_bit_numbers_survives_sorted_keys() {
    let game = Game::with_rng(&mode().setup, ChaCha20Rng::seed_from_u64(1)).unwrap();
    assert_eq!(serde_json::from_value::<Game<ChaCha20Rng>>(sorted(&game)).unwrap(), game);
}

#[test]
fn a_typed_setup_needs_no_version() {
    let typed = "(width: 8, edges: wrap, health: Some(5), snakes: [(facing: Some(up))])";
    let expected = Setup::new(8, 20).edges(Edges::Wrap).health(5);
    let expected = expected.snake(Start::at((4, 10), Direction::Up));
    assert_eq!(ron::from_str(typed), Ok(expected));
    let error = serde_json::from_str::<Setup>(r#"{"widht": 8}"#).unwrap_err();
    assert!(error.to_string().contains("unknown field `widht`"), "{error}");
}

fn refuses_a_later_version<T: Storable>(value: &T, name: &str) {
    let original = sorted(value);
    let mut unlike = original.clone();
    for field in unlike.as_object_mut().unwrap().values_mut() {
        *field = json!([{ "new": 1 }]);
    }
    unlike["a_new_key"] = json!({ "first": true });
    for mut later in [original, unlike] {
        later["version"] = json!(99);
        let error = serde_json::from_str::<T>(&later.to_string()).unwrap_err().to_string();
        let words = format!("this {name} is from a later release: it is format version 99");
        assert!(error.starts_with(&words), "{error}");
    }
    let error = rmp_serde::from_slice::<T>(&rmp_serde::to_vec(&(99, "new")).unwrap()).unwrap_err();
    assert!(error.to_string().contains("format version 99"), "{error}");
}

#[test]
fn a_later_version_is_refused_by_name_whatever_comes_before_it() {
    refuses_a_later_version::<Game>(&game(), "snapshot");
    refuses_a_later_version::<Replay>(&replay(), "replay");
    refuses_a_later_version::<Setup>(&mode().setup, "setup");
    refuses_a_later_version::<Mode>(&mode(), "mode");
}

/// A replay as version 3 holds it. No game of today is written so, and the core's own tests force
/// the writer only in JSON, postcard and MessagePack.
fn as_version_3(replay: &Replay) -> Value {
    fn with_records(mut form: Value, record: &str, keys: &[&str]) -> Value {
        form["version"] = json!(3);
        for key in keys {
            form[record][key] = form.as_object_mut().unwrap().remove(*key).unwrap();
        }
        form
    }
    let recording =
        ["speed_percent", "ticks", "directions", "holds", "edits", "checkpoints", "final_checksum"];
    let mut stored = with_records(sorted(replay), "recording", &recording);
    stored["start"] =
        with_records(stored["start"].take(), "state", &["over", "declared", "words_drawn"]);
    stored["start"]["position"]["version"] = json!(3);
    stored["mode"] = with_records(stored["mode"].take(), "mode", &["name", "pace"]);
    stored["mode"] = with_records(stored["mode"].take(), "setup", &["width", "snakes"]);
    stored
}

/// Reads a replay from JSON, CBOR and MessagePack.
fn read_in_each_format(stored: &Value) -> [Result<Replay, String>; 3] {
    let mut cbor = Vec::new();
    ciborium::into_writer(stored, &mut cbor).unwrap();
    let packed = rmp_serde::to_vec(stored).unwrap();
    [
        serde_json::from_str(&stored.to_string()).map_err(|error| error.to_string()),
        ciborium::from_reader(&cbor[..]).map_err(|error| error.to_string()),
        rmp_serde::from_slice(&packed).map_err(|error| error.to_string()),
    ]
}

#[test]
fn version_3_opens_in_each_format_unless_a_later_release_has_added_to_it() {
    let mut stored = as_version_3(&replay());
    for read in read_in_each_format(&stored) {
        assert_eq!(read, Ok(replay()));
    }
    stored["start"]["state"]["novelty"] = json!(1);
    for read in read_in_each_format(&stored) {
        let error = read.unwrap_err();
        assert!(error.contains("this snapshot is from a later release"), "{error}");
    }
}

#[test]
fn version_3_opens_in_ron_and_toml() {
    let expected = Setup::new(8, 20).snake(Start::at((4, 10), Direction::Up));
    let nested = "(version: 3, setup: { width: 8, snakes: [{ facing: Some(up) }] })";
    assert_eq!(ron::from_str(nested).as_ref(), Ok(&expected));
    let flat = "version = 3\nwidth = 8\nsnakes = [{ facing = \"up\" }]";
    assert_eq!(Mode::from_toml(flat).unwrap().setup, expected);

    let edit = r#"{"version-3": {"set-food-kind": {"kind": 0, "to": {"keep": 2}}}}"#;
    let expected = Edit::SetFoodKind { kind: 0, to: FoodKind::new().keep(2) };
    assert_eq!(serde_json::from_str::<Edit>(edit).unwrap(), expected);
}
