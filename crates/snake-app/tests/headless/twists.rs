use crate::{
    driver::{Driver, bare, preset},
    looks::{covered, pixel_at, strip},
};
use snake_app::{draw::Renderer, profile::LAST_REPLAY};
use snake_core::{Direction::*, FoodKind, Mode, Outcome, Replay, Setup, Start};

#[test]
fn a_reversal_drops_queued_turns_and_gives_the_player_a_beat() {
    let twin = FoodKind::new().keep(0).reverses(true);
    let mut driver = strip(|setup| {
        setup.food_kinds([twin]).food((4, 1), 0).snake(Start::at((4, 2), Right).cells(3))
    });
    assert_eq!(driver.turn(Up).turn(Right).turn(Down).wait(10).heads(), [(2, 2)]);
    assert_eq!(covered(driver.wait(550)), [(2, 2), (3, 2), (4, 1), (4, 2)]);
    assert_eq!(driver.wait(200).heads(), [(0, 2)]);
}

#[test]
fn a_lantern_hides_what_is_far_from_heads_and_foods_until_the_end() {
    let walls = [(2, 1), (6, 0), (8, 4)];
    let setup = bare(Setup::new(10, 5)).walls(walls).food((9, 4), 0).snake(Start::at((1, 0), Up));
    let mut mode = Mode::new("test", setup);
    let lit = Driver::playing(mode.clone(), 1);
    mode.lantern = Some(2);
    let mut driver = Driver::playing(mode, 1);
    assert_eq!(pixel_at(&driver, (2.0, 1.0)), pixel_at(&lit, (2.0, 1.0)));
    assert_eq!(
        pixel_at(&driver, (6.0, 0.0)),
        pixel_at(&driver, (5.0, 2.0)),
        "a far wall looks like far floor"
    );
    assert_ne!(pixel_at(&driver, (8.0, 4.0)), pixel_at(&driver, (5.0, 2.0)));
    assert_eq!(pixel_at(driver.turn(Up).wait(500), (6.0, 0.0)), pixel_at(&lit, (6.0, 0.0)));
}

#[test]
fn poison_looks_the_same_whichever_kind_it_is_and_like_no_prize() {
    let colour = |kinds: [FoodKind; 2], kind| {
        let kinds = kinds.map(|kind| kind.keep(0));
        let driver = strip(|setup| {
            setup.food_kinds(kinds).food((5, 2), kind).snake(Start::at((0, 0), Down))
        });
        pixel_at(&driver, (5.0, 2.0))
    };
    let apple = FoodKind::new();
    let poison = FoodKind::new().shrink(3);
    let fine = FoodKind::new().points(-1);
    let skull = colour([apple, poison], 1);
    assert_eq!([colour([poison, apple], 0), colour([apple, fine], 1)], [skull; 2]);
    assert!(colour([apple; 2], 0) != skull && colour([apple; 2], 1) != skull);
}

#[test]
fn an_endless_game_is_ended_by_an_edit_that_its_replay_holds() {
    let mut driver = strip(|setup| setup.endless(true).snake(Start::at((0, 0), Up)));
    let replay: Replay = Replay::from_bytes(&driver.turn(Up).play_out().file(LAST_REPLAY)).unwrap();
    assert_eq!(replay.verify().unwrap().outcome(), Some(Outcome::Declared(None)));
}

#[test]
fn a_tail_that_never_moves_shows_the_cells_laid() {
    let mut driver = Driver::playing(preset("trails"), 1);
    assert_eq!(driver.turn(Right).wait(410).bar().lengths[0], 6);
}

#[test]
fn a_released_rule_file_keeps_its_table_of_scores() {
    let mut driver = Driver::new();
    let key = driver.score_three().app.profile().scores().tables().next().unwrap().key;
    assert_eq!(key, "own-3d66a3cbacf4cf6d");
}

#[test]
fn the_computer_plays_every_twist_on_screen() {
    let mut renderer = Renderer::default();
    for mode in Mode::presets().skip(12) {
        let mut driver = Driver::playing(mode, 0);
        for _ in 0..8 {
            renderer.draw(&driver.wait(1130).app);
        }
        assert!(driver.game().tick() > 50, "{:?}", driver.game());
    }
}
