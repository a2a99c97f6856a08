//! Snakes of different speeds that meet head to head.

use crate::{bare, id, start};
use snake_core::{Cause, Direction::*, Game, HeadOn, Input, Start};

/// Two snakes of these lengths and speeds run at each other, with `gap` empty cells between them.
fn joust(is_fair: bool, lengths: [u32; 2], speeds: [u32; 2], gap: i32) -> Game {
    let setup = bare(gap + 14, 2)
        .head_on(HeadOn::LongerWins)
        .fair_head_ons(is_fair)
        .snake(Start::at((6, 0), Right).cells(lengths[0]))
        .snake(Start::at((7 + gap, 0), Left).cells(lengths[1]));
    let mut game = start(setup);
    // A turn has as many ticks as the greatest speed, and a slower snake is held in the last of them.
    for tick in (0..speeds[0].max(speeds[1])).cycle() {
        game.step_all(
            &speeds.map(|speed| if tick < speed { Input::KeepGoing } else { Input::Hold }),
        );
        if game.is_over() {
            break;
        }
    }
    game
}

fn every_meeting() -> impl Iterator<Item = ([u32; 2], i32)> {
    let speeds = (1..=4).flat_map(|one| (1..=4).map(move |other| [one, other]));
    speeds.flat_map(|speeds| (0..=30).map(move |gap| (speeds, gap)))
}

#[test]
fn the_longer_snake_wins_at_every_distance_and_speed() {
    for (speeds, gap) in every_meeting() {
        for (lengths, longer) in [([6, 1], 0), ([6, 5], 0), ([1, 2], 1), ([3, 6], 1)] {
            let game = joust(true, lengths, speeds, gap);
            let winner = game.outcome().unwrap().winner();
            assert_eq!(winner, Some(id(&game, longer)), "{lengths:?} {speeds:?} {gap}");
            assert!(game.remains().map(|dead| dead.cause).eq([Cause::HeadOn]));
        }
    }
}

#[test]
fn equal_snakes_both_die_at_every_distance_and_speed() {
    for (speeds, gap) in every_meeting() {
        for length in [1, 4] {
            let game = joust(true, [length; 2], speeds, gap);
            assert!(
                game.remains().map(|dead| dead.cause).eq([Cause::HeadOn; 2]),
                "{speeds:?} {gap}"
            );
        }
    }
}

#[test]
fn without_the_twist_the_distance_decides_as_it_always_did() {
    let winner =
        |gap| joust(false, [6, 2], [2, 1], gap).outcome().unwrap().winner().map(|id| id.index());
    assert_eq!([0, 1, 2, 3].map(winner), [None, Some(0), Some(1), None]);
}
