//! The parts of modes and replays that no tick reads.

use crate::old::{self, FoodLook, Pace};
use crate::shared::for_all;
use crate::shared::pair::assert_alike;
use crate::shared::stored::{carry_over, check_rule_file};
use proptest::{option, prelude::*, sample::select};

fn pace() -> impl Strategy<Value = Pace> {
    prop_oneof![
        (1..30_u32).prop_map(Pace::per_second),
        (20..900_u32).prop_map(Pace::millis),
        (1..10_u32, 1..9_u32, 10..40_u32)
            .prop_map(|(first, foods, most)| Pace::per_second(first).ramp(foods, most)),
    ]
}

prop_compose! {
    fn mode()(
        description in select(&["", "Two words", "Мир \"été\"\n"][..]),
        level_title in option::of(select(&["Level 1", "24×16"][..])),
        pace in pace(),
        grid_lines: bool,
        food_look in select(&[FoodLook::Apple, FoodLook::Mouse, FoodLook::Varied][..]),
        lantern in option::of(1..9_u32),
    ) -> old::Mode {
        let mut mode = old::Mode::default();
        mode.description = description.into();
        mode.level_title = level_title.map(String::from);
        mode.pace = pace;
        mode.grid_lines = grid_lines;
        mode.food_look = food_look;
        mode.lantern = lantern;
        mode
    }
}

#[test]
fn a_mode_keeps_its_words_its_pace_and_its_looks() {
    for_all(200, mode(), |released| {
        check_rule_file(&released);
        let today: new::Mode = carry_over(&released);
        assert_eq!(today.description, released.description);
        assert_eq!(today.level_title, released.level_title);
        assert_eq!(today.grid_lines, released.grid_lines);
        assert_eq!(today.lantern, released.lantern);
        assert_alike(today.food_look, released.food_look);
        for foods_eaten in [0, 7, 1_000] {
            assert_eq!(today.pace.period(foods_eaten), released.pace.period(foods_eaten));
        }
    });
}

#[test]
fn a_replay_keeps_its_speed() {
    let game = old::Game::new(&old::Setup::classic(), 0).unwrap();
    let released = old::Recorder::new(game).to_replay().with_speed_percent(150);
    let today: new::Replay = carry_over(&released);
    assert_eq!(today.speed_percent(), 150);
    assert_eq!(today.mode(), None);
}
