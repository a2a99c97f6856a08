//! A far room feels like a game at one screen.

use crate::{
    lanes, mode,
    simulation::{Quality, Simulation},
};
use snake_core::{Direction::*, Input, Mode, Pos};
use std::time::Duration;

#[derive(Default)]
struct Turns {
    made: usize,
    where_seen: usize,
}

impl Turns {
    /// Four people play a round of up to 40 seconds.
    fn add_round(&mut self, mode: &Mode, seed: u64) {
        let mut room = Simulation::with(&["a", "b", "c", "d"], Quality::FAR, seed);
        let mut mode = mode.clone();
        mode.setup = mode.setup.tick_limit(400);
        room.let_all_steer();
        room.start(&mode);
        room.finish();

        for press in room.players.iter().flat_map(|player| &player.presses) {
            let snake_at = |tick| room.history.get(&(press.round, tick))?.snake(press.snake);
            // A press that comes after the snake's death or the round's end is no turn.
            let (Some(before), Some(after)) = (snake_at(press.tick), snake_at(press.tick + 1))
            else {
                continue;
            };
            if before.is_alive() {
                self.made += 1;
                let mut remains = room.history[&(press.round, press.tick + 1)].remains();
                let fatal_move = remains.find(|dead| dead.snake == press.snake);
                let direction = fatal_move.map_or(Some(after.facing()), |dead| dead.direction);
                let is_where_seen =
                    before.head() == Some(press.head) && direction == Some(press.direction);
                self.where_seen += usize::from(is_where_seen);
            }
        }
    }
}

#[test]
fn turns_happen_on_the_cell_where_they_were_seen() {
    for name in ["duel", "arena", "swarm"] {
        let mut turns = Turns::default();
        for seed in 0.. {
            turns.add_round(&mode(name), seed);
            if turns.made >= 1_000 {
                break;
            }
        }
        println!("{name}: {} of {} turns", turns.where_seen, turns.made);
        assert!(turns.where_seen * 100 >= turns.made * 99);
    }
}

#[test]
fn a_turn_shows_at_once_and_is_played_before_the_room_has_answered() {
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 1);
    room.start(&lanes(2));
    room.run_ms(1_000);
    let head = room.round(0).shown().first_snake().head().unwrap();

    room.players[0].client.steer(Down);
    assert_eq!(room.round(0).next_input(), Input::Go(Down));
    room.run_ms(120);
    assert_eq!(room.round(0).shown().first_snake().facing(), Down);
    assert_eq!(room.round(0).confirmed().first_snake().facing(), Right);

    room.run_until(1, |now| now.round(0).confirmed().first_snake().facing() == Down);
    assert_eq!(room.round(0).confirmed().first_snake().head(), Some(head + Down));
}

#[test]
fn two_quick_turns_are_both_played() {
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 2);
    room.start(&lanes(2));
    let Pos { x, y } = room.round(0).shown().first_snake().head().unwrap();
    for direction in [Down, Down, Up, Left] {
        room.players[0].client.steer(direction);
    }
    room.run_until(1, |now| now.game().first_snake().facing() == Left);
    assert_eq!(room.game().first_snake().head(), Some(Pos::new(x - 1, y + 1)));
}

#[test]
fn the_shown_game_moves_smoothly_and_never_goes_back() {
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 3);
    room.start(&lanes(2));
    let moment = |room: &Simulation| {
        let round = room.round(0);
        assert_eq!(round.shown_before().tick() + 1, round.shown().tick());
        round.shown().tick() as f32 + round.progress()
    };
    room.run_ms(500);
    room.run_frame();
    for _ in 0..600 {
        let before = moment(&room);
        room.run_frame();
        let ticks = moment(&room) - before;
        assert!((0.13..0.19).contains(&ticks), "{ticks} ticks in a frame of 0.16");
    }
}

#[test]
fn a_snake_waits_at_the_wall_until_the_room_says_that_it_died() {
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 4);
    room.start(&mode("duel"));
    room.players[0].client.steer(Up);
    room.run_until(2, |now| now.round(0).shown().first_snake().head().is_some_and(|at| at.y == 0));
    room.run_ms(150);
    assert!(room.round(0).shown().first_snake().is_alive());
    assert_eq!(room.round(0).progress(), 1.0);
    room.run_ms(300);
    assert!(!room.round(0).shown().first_snake().is_alive());
}

#[test]
fn no_food_is_shown_that_the_room_has_not_placed() {
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 5);
    room.let_all_steer();
    room.start(&mode("duel"));
    let mut meals_foreseen = 0;
    while !room.game().is_over() && room.game().tick() < 300 {
        room.run_frame();
        let round = room.round(0);
        let placed = Vec::from_iter(round.confirmed().foods());
        assert!(round.shown().foods().all(|food| placed.contains(&food)));
        meals_foreseen += usize::from(round.shown().foods().len() < placed.len());
    }
    assert!(meals_foreseen > 0);
}

#[test]
fn the_ping_is_the_round_trip() {
    let mut room = Simulation::with(&["a"], Quality::FAR, 6);
    room.run_ms(5_000);
    let ping = room.players[0].client.ping().unwrap();
    assert!(ping.abs_diff(Duration::from_millis(150)) < Duration::from_millis(20), "{ping:?}");
}

#[test]
fn the_countdown_runs_out_with_the_first_move() {
    let mut room = Simulation::with(&["a"], Quality::LOCAL, 7);
    room.players[0].client.start_round();
    room.run_ms(1_000);
    assert_eq!(room.round(0).countdown().unwrap().as_secs(), 1);
    room.run_until(3, |now| now.round(0).countdown().is_none());
    assert_eq!(room.round(0).shown().tick(), 1);
}
