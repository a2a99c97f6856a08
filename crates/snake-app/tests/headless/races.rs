//! The ghost, and the stars.

use crate::{driver::Driver, looks::pixel_at};
use snake_app::{Key, catalog::Catalog};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Direction::*, Game, Mode, Outcome, Pos};

fn garden() -> Mode {
    Mode::maze_levels().next().unwrap()
}

/// After a game of seed 19 that scored 3, at the start of one for which the host has seed 20.
fn second_try(change: impl FnOnce(&mut Driver)) -> Driver {
    let mut driver = Driver::playing(garden(), 1);
    driver.play_well(|game| game.first_snake().score() == 3).play_out().world.seed.set(20);
    change(&mut driver);
    driver.app.play(garden(), 1);
    driver
}

fn ghost_head(driver: &Driver) -> Option<Pos> {
    let ghost = driver.app.scene().unwrap().board.ghost?;
    let (x, y) = ghost.motion().line(driver.game().first_snake().id(), 1.0)?.head();
    Some(Pos::new(x as i32, y as i32))
}

#[test]
fn the_best_game_runs_faintly_beside_the_next_on_its_seed() {
    let mut first = Driver::playing(garden(), 1);
    let mut driver = second_try(|_| {});
    assert_eq!(driver.game().checksum(), first.game().checksum());
    let head = first.play_well(|game| game.tick() == 6).game().first_snake().head();
    let neck = first.game().first_snake().body().nth(1).unwrap();
    let away = if head.unwrap().y <= driver.heads()[0].1 { Down } else { Up };
    assert_eq!((driver.turn(away).wait(600).game().tick(), ghost_head(&driver)), (6, head));

    let green =
        |driver: &Driver, at: Pos| pixel_at(driver, (at.x as f32, at.y as f32)).to_be_bytes()[2];
    assert!((0x40..0x80).contains(&green(&driver, neck)), "{:x}", green(&driver, neck));
    driver.app.quit();
    assert_eq!(ghost_head(driver.another().click("Continue")), head);
}

#[test]
fn with_the_ghost_off_or_a_chosen_seed_the_game_is_a_new_one() {
    let turned_off = second_try(|driver| {
        driver.press(Key::Escape).click("Modes").click("Mazes").click("1. Garden").click("Ghost");
    });
    for driver in [turned_off, second_try(|driver| driver.world.is_seed_chosen.set(true))] {
        assert_eq!(driver.game().checksum(), Game::new(&garden().setup, 20).unwrap().checksum());
        assert_eq!(driver.bar().ghost, None);
    }
}

#[test]
fn three_stars_take_a_good_game_on_each_level() {
    for mode in Mode::maze_levels() {
        let finish = |seed| {
            let mut game = Game::new(&mode.setup, seed).unwrap();
            let mut bot = Opponent::new(Strength::Medium);
            while !game.is_over() {
                game.step(bot.choose(&game, game.first_snake().id()));
            }
            matches!(game.outcome(), Some(Outcome::GoalReached(_))).then_some(game.tick())
        };
        let par = Catalog::built_in().listing(&mode).par().unwrap();
        let threes = (0..12).filter_map(finish).filter(|&moves| par.stars(moves) == 3).count();
        assert!((1..12).contains(&threes), "{:?}: {threes} of 12", mode.level_title);
        assert_eq!(
            [par.three_stars() + 1, par.two_stars(), par.two_stars() + 1].map(|n| par.stars(n)),
            [2, 2, 1]
        );
    }
}
