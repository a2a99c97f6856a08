//! What version 2 of the stored forms adds, and the values that are sent as they are.

use crate::{everything, id, wander};
use serde_json::json;
use snake_core::{
    Cause, Cell, Direction::*, Edges, Edit, Event, FoodKind, Game, Mode, Outcome, Pos, Recorder,
    Replay, Setup, Start, Storm,
};

/// Uses every twist. The fixtures were made from it, so it is fixed.
pub fn twisted_mode() -> Mode {
    let odd = FoodKind::new().growth(2).shrink(1).reverses(true).builds_wall(true).flees_every(4);
    let setup = everything().food_kinds([FoodKind::new().keep(2), odd]);
    let mut mode = Mode::new("Twisted", setup.bite_cost(2).corpse_food(0).storm(Storm::new(90, 1)));
    mode.lantern = Some(3);
    mode
}

/// 300 ticks of [`twisted_mode`], with every edit that version 1 lacks.
pub fn recording() -> Recorder {
    let mut recorder = Recorder::new(Game::new(&twisted_mode().setup, 2).unwrap());
    let snake = id(recorder.game(), 0);
    let ends = [Pos::new(4, 3), Pos::new(10, 4)];
    for edit in [
        Edit::Reverse { snake },
        Edit::SetHealth { snake, health: 4500 },
        Edit::MoveSnake { snake, start: Start::at((1, 8), Right).cells(2) },
        Edit::MoveFood { from: Pos::new(7, 7), to: Pos::new(0, 4) },
        Edit::PlacePortals { ends },
        Edit::RemovePortals { at: Pos::new(2, 2) },
        Edit::SetEdges { edges: Edges::Solid },
        Edit::SetFoodKind { kind: 0, to: FoodKind::new().keep(3).flees_every(9) },
        Edit::PlaceFoodAtRandom { kind: 1 },
        Edit::PlaceWallAtRandom,
        Edit::Join { start: Start::random(0, Left).cells(2) },
    ] {
        recorder.apply(edit).unwrap();
    }
    for _ in 0..300 {
        recorder.step_all(&wander(recorder.game()));
    }
    recorder.apply(Edit::End { winner: Some(id(recorder.game(), 1)) }).unwrap();
    recorder
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/v2/{name}")).unwrap()
}

#[test]
fn the_files_of_version_2_open() {
    let recorder = recording();
    let mode = twisted_mode();
    let replay = recorder.to_replay().with_mode(mode.clone()).with_speed_percent(140);
    let game = recorder.game();
    assert_eq!(Game::from_bytes(&fixture("game.bin")).as_ref(), Ok(game));
    assert_eq!(&serde_json::from_slice::<Game>(&fixture("snapshot.json")).unwrap(), game);
    assert_eq!(Replay::from_bytes(&fixture("replay.bin")).as_ref(), Ok(&replay));
    assert_eq!(serde_json::from_slice::<Replay>(&fixture("replay.json")).unwrap(), replay);
    assert_eq!(replay.verify().as_ref(), Ok(game));
    assert_eq!(serde_json::from_slice::<Setup>(&fixture("setup.json")).unwrap(), mode.setup);
    assert_eq!(Mode::from_toml(str::from_utf8(&fixture("rules.toml")).unwrap()), Ok(mode));
}

#[test]
fn what_version_2_holds_is_still_written_as_its_files() {
    let recorder = recording();
    let mode = twisted_mode();
    let replay = recorder.to_replay().with_mode(mode.clone()).with_speed_percent(140);
    let is_fixture = |bytes: &[u8], name| bytes.trim_ascii_end() == fixture(name).trim_ascii_end();
    assert_eq!(recorder.game().to_bytes(), Ok(fixture("game.bin")));
    assert_eq!(replay.to_bytes(), Ok(fixture("replay.bin")));
    assert!(is_fixture(&serde_json::to_vec(recorder.game()).unwrap(), "snapshot.json"));
    assert!(is_fixture(&serde_json::to_vec(&replay).unwrap(), "replay.json"));
    assert!(is_fixture(&serde_json::to_vec(&mode.setup).unwrap(), "setup.json"));
    assert!(is_fixture(mode.to_toml().unwrap().as_bytes(), "rules.toml"));
}

#[test]
fn a_declared_winner_cannot_be_changed() {
    for declared in
        [json!(null), json!({ "declared": 0 }), json!({ "declared": 99 }), json!("all-dead")]
    {
        let mut snapshot = serde_json::to_value(recording().game()).unwrap();
        snapshot["declared"] = declared;
        assert!(serde_json::from_value::<Game>(snapshot).is_err());
    }
}

#[test]
fn a_twist_can_be_typed_into_a_rule_file_of_version_1() {
    let typed =
        Mode::from_toml("version = 1\nbite_cost = 1\n[[food_kinds]]\nREVERSES = TRUE").unwrap();
    assert_eq!(typed.setup.rules().bite_cost, Some(1));
    assert!(typed.setup.rules().food_kinds[0].reverses);
}

#[test]
fn events_cells_and_outcomes_are_sent_in_plain_words() {
    let setup = Setup::new(2, 2).food((0, 1), 0).snake(Start::at((0, 0), Up));
    let mut game = Game::new(&setup, 0).unwrap();
    let cells = Vec::from_iter(game.cells().map(|(_, cell)| cell));
    let food = json!({ "food": { "at": [0, 1], "kind": 0, "life": null } });
    assert_eq!(json!(cells), json!([{ "head": 0 }, "empty", food, "empty"]));
    let events = game.step(Up).to_vec();
    let expected = json!([
        { "vacated": { "snake": 0, "at": [0, 0] } },
        { "died": { "snake": 0, "cause": "edge" } },
        { "ended": { "outcome": "all-dead" } },
    ]);
    assert_eq!(json!(events), expected);
    assert_eq!(
        json!([Cause::OwnBody, Cause::OtherBody, Cause::HeadOn]),
        json!(["self", "body", "head-on"])
    );

    let sent = (events, cells, Outcome::Declared(None));
    let bytes = postcard::to_allocvec(&sent).unwrap();
    assert_eq!(postcard::from_bytes::<(Vec<Event>, Vec<Cell>, Outcome)>(&bytes), Ok(sent));
}
