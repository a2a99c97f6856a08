//! The limits on a mode that a player brings.

use crate::{
    lanes,
    simulation::{Quality, Simulation},
};
use snake_bot::Strength;
use snake_core::{Direction::*, FoodKind, Mode, Pace, Setup, Start};
use snake_net::{Client, CloseReason, Ruleset, Status};

fn refusal_of(mode: &Mode) -> String {
    let mut client = Client::new(Ruleset::snake(), "a", None);
    client.choose(mode, Strength::Easy).unwrap_err().to_string()
}

fn changed(change: impl FnOnce(Setup) -> Setup) -> Mode {
    Mode::new("custom", change(lanes(2).setup))
}

fn paced(pace: Pace) -> Mode {
    let mut mode = lanes(2);
    mode.pace = pace;
    mode
}

fn two_snakes_on(side: i32) -> Setup {
    Setup::new(side, side).snake(Start::at((0, 0), Right)).snake(Start::at((0, 1), Right))
}

#[test]
fn each_limit_is_named_and_the_room_holds_to_it_too() {
    let food = FoodKind::new();
    let mut titled = lanes(2);
    titled.level_title = Some("\u{1b}[2J".into());
    let refused = [
        (lanes(1), "2 to 8 snakes"),
        (lanes(9), "2 to 8 snakes"),
        (changed(|_| two_snakes_on(65)), "64 cells at most"),
        (paced(Pace::per_second(26)), "40ms to 1s"),
        (paced(Pace::per_second(5).ramp(1, 100)), "40ms to 1s"),
        (paced(Pace::millis(1_001)), "40ms to 1s"),
        (changed(|setup| setup.food_kinds([food; 9])), "64 foods, of 8 kinds"),
        (changed(|setup| setup.food_kinds([food.keep(33); 2])), "64 foods"),
        (changed(|setup| setup.food_kinds([food.lifetime(9)])), "at least 10 moves"),
        (changed(|setup| setup.walls([(0, 1); 9_000])), "16 KiB"),
        (changed(|setup| setup.walls([(5, 0)])), "two things at once"),
        (titled, "one line"),
    ];
    for (mode, words) in refused {
        assert!(refusal_of(&mode).contains(words), "{}", refusal_of(&mode));

        let mut room = Simulation::with(&["a"], Quality::LOCAL, 1);
        let choose = postcard::to_allocvec(&(2u8, &mode, Strength::Easy)).unwrap();
        room.room.receive(1, &choose, room.now);
        room.run_ms(100);
        let reason = if words == "16 KiB" { CloseReason::BadMessage } else { CloseReason::BadMode };
        assert_eq!(room.status(0), Status::Closed(reason), "{words}");
    }
}

#[test]
fn a_mode_at_the_limits_is_played() {
    let cells = (0..64 * 64).map(|cell| (cell % 64, cell / 64));
    let walls = cells.filter(|&(_, y)| y > 3);
    let food = FoodKind::new().keep(8).lifetime(10);
    let mut mode = Mode::new("largest", two_snakes_on(64).walls(walls).food_kinds([food; 8]));
    mode.pace = Pace::per_second(25);
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 2);
    room.start(&mode);
    room.finish();
    assert!(room.has_the_rooms_game(1));
}
