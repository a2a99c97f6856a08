//! A developer's own game in a room.

use crate::{
    lanes, mode,
    simulation::{Quality, Simulation},
};
use snake_bot::Strength;
use snake_core::{Counter, Direction::*, Edit, EditError, Event, Input, Piece, Start, Turn};
use snake_net::{ModeError, Ruleset};

const MINE: Piece = Piece::flat('m');
const ACTIONS: Counter = Counter::new("actions");

type Rule = fn(&mut Turn<'_>, &[Input]) -> Result<(), EditError>;

/// A mine kills, every meal lays two at random, and the action key is counted.
fn mines(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    if inputs.contains(&Input::Action) {
        turn.apply(Edit::SetCounter { counter: ACTIONS, value: turn.counter(ACTIONS) + 1 })?;
    }
    for event in turn.step_all(inputs) {
        match event {
            Event::Entered { snake, at, .. } if turn.piece(at) == Some(MINE) => {
                turn.apply(Edit::Crash { snake, hit: at })?;
            }
            Event::Ate { .. } => {
                turn.apply_all(vec![Edit::PlacePieceAtRandom { piece: MINE }; 2])?
            }
            _ => {}
        }
    }
    Ok(())
}

fn room_of(ruleset: Ruleset) -> Simulation {
    let first_mode = ruleset.modes()[0].clone();
    let mut room = Simulation::new(ruleset, 1);
    room.join("a", Quality::FAR);
    room.join("b", Quality::FAR);
    room.start(&first_mode);
    room
}

#[test]
fn a_mechanic_plays_online_and_no_client_shows_luck_of_its_own() {
    let mut room = room_of(Ruleset::new("Mines", [mode("swarm")], mines).unwrap());
    room.let_all_steer();
    while !room.game().is_over() {
        room.run_frame();
        let round = room.round(0);
        assert!(round.shown().pieces().eq(round.confirmed().pieces()));
    }
    room.finish();
    assert!(room.game().pieces().len() >= 4);
    assert!(room.has_the_rooms_game(0) && room.has_the_rooms_game(1));

    room.players[1].client.ask_for_replay();
    room.run_ms(500);
    assert_eq!(&room.players[1].client.take_replay().unwrap().verify().unwrap(), room.game());
}

#[test]
fn the_action_key_is_predicted_by_the_mechanic() {
    let mut room = room_of(Ruleset::new("Mines", [lanes(2)], mines).unwrap());
    room.players[0].client.steer(Input::Action);
    room.run_ms(120);
    let round = room.round(0);
    assert_eq!((round.shown().counter(ACTIONS), round.confirmed().counter(ACTIONS)), (1, 0));
    room.run_ms(1_000);
    assert_eq!(room.round(1).confirmed().counter(ACTIONS), 1);
}

#[test]
fn a_game_in_which_the_dead_come_back_goes_on() {
    let revive: Rule = |turn, inputs| {
        let dead = Vec::from_iter(turn.snakes().filter(|s| !s.is_alive()).map(|s| s.id()));
        for snake in dead.into_iter().filter(|_| turn.tick() == 80).collect::<Vec<_>>() {
            turn.apply(Edit::Revive { snake, start: Start::random_safe(2, Right) })?;
        }
        turn.step_all(inputs);
        Ok(())
    };
    let mut endless = mode("duel");
    endless.setup = endless.setup.endless(true);
    let mut room = room_of(Ruleset::new("Lives", [endless], revive).unwrap());
    room.run_until(10, |now| now.game().tick() == 79);
    assert!(room.game().snakes().all(|snake| !snake.is_alive()));
    room.run_until(1, |now| now.round(0).shown().first_snake().is_alive());
}

#[test]
fn a_mechanics_error_ends_the_round_and_is_logged() {
    let faulty: Rule = |turn, inputs| {
        turn.step_all(inputs);
        if turn.tick() == 5 { turn.apply(Edit::RemovePiece { at: (0, 0).into() }) } else { Ok(()) }
    };
    let mut room = room_of(Ruleset::new("Faulty", [lanes(2)], faulty).unwrap());
    room.finish();
    assert_eq!(room.game().tick(), 4);
    assert!(room.has_the_rooms_game(0));
    assert!(room.log.last().unwrap().starts_with("the mechanic ended round 1: "));
}

#[test]
fn people_get_only_the_players_snakes_and_only_the_listed_modes() {
    let mut room = room_of(Ruleset::new("Mines", [lanes(3)], mines).unwrap().players(1));
    assert_eq!(room.round(1).you(), None);
    assert_eq!(room.round(1).names(), [Some("a".into())]);
    let refusal = room.players[0].client.choose(&mode("duel"), Strength::Easy);
    assert_eq!(refusal, Err(ModeError::NotOffered));
    assert_eq!(Ruleset::new("Mines", [], mines).unwrap_err(), ModeError::NoMode);
}
