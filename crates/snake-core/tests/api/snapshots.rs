use crate::{eventful_recording, everything, start, wander};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use snake_core::{Direction, Game, Mode, RandomSource, Setup};
use std::fmt::Debug;

fn through_json_and_postcard<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: &T,
) -> [T; 2] {
    let json = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    let binary = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    assert_eq!([&json, &binary], [value; 2]);
    [json, binary]
}

fn continues_exactly<R: RandomSource + Clone + PartialEq + Serialize + DeserializeOwned>(
    mut game: Game<R>,
) {
    for _ in 0..8 {
        let mut copies = through_json_and_postcard(&game);
        for _ in 0..40 {
            let inputs = wander(&game);
            let events = game.step_all(&inputs);
            for copy in &mut copies {
                assert_eq!(copy.step_all(&inputs), events);
            }
        }
        assert_eq!(copies.map(|copy| copy.checksum()), [game.checksum(); 2]);
    }
}

#[test]
fn a_restored_game_continues_exactly() {
    for mode in Mode::presets() {
        continues_exactly(start(mode.setup));
    }
    continues_exactly(eventful_recording().game().clone());
    continues_exactly(Game::with_rng(&everything(), ChaCha20Rng::seed_from_u64(1)).unwrap());
}

#[test]
fn a_finished_game_stays_finished_even_with_food_on_its_last_tick() {
    let mut game = start(Setup::classic().expiring_food((0, 0), 0, 1).tick_limit(1));
    game.step(Direction::Up);
    assert_eq!(game.foods().next().unwrap().life, Some(0));
    assert!(through_json_and_postcard(&game).iter().all(Game::is_over));
    assert_eq!(start(game.to_setup()).foods().next().unwrap().life, None, "a fresh food");
}

#[test]
fn setups_modes_and_replays_survive_both_formats() {
    assert_eq!(through_json_and_postcard(&everything())[0], everything());
    assert_eq!(toml::from_str::<Setup>(&toml::to_string(&everything()).unwrap()), Ok(everything()));
    for mode in Mode::presets() {
        assert_eq!(through_json_and_postcard(&mode)[1].name, mode.name);
    }
    for replay in through_json_and_postcard(&eventful_recording().to_replay()) {
        assert!(replay.verify().is_ok());
    }
}

#[test]
fn json_holds_no_number_that_javascript_would_round() {
    fn exact(value: &Value) -> bool {
        match value {
            Value::Number(number) => number.as_f64().unwrap().abs() < 2_f64.powi(53),
            Value::Array(items) => items.iter().all(exact),
            Value::Object(fields) => fields.values().all(exact),
            _ => true,
        }
    }
    assert!(exact(&serde_json::to_value(eventful_recording().to_replay()).unwrap()));
}

#[test]
fn version_1_snapshots_open() {
    let expected = eventful_recording().game().clone();
    assert_eq!(
        serde_json::from_str::<Game>(include_str!("../fixtures/v1/snapshot.json")).unwrap(),
        expected
    );
    assert_eq!(
        postcard::from_bytes(include_bytes!("../fixtures/v1/snapshot.postcard")),
        Ok(expected.clone())
    );
    assert_eq!(Game::from_bytes(include_bytes!("../fixtures/v1/game.bin")), Ok(expected));
    assert_eq!(
        serde_json::from_str::<Setup>(include_str!("../fixtures/v1/setup.json")).unwrap(),
        everything()
    );
}
