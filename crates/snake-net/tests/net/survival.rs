//! Stalls, drops, reloads and people who leave.

use crate::{
    lanes, mode,
    simulation::{Quality, Simulation},
};
use snake_core::{Direction::*, SnakeId};
use snake_net::{CloseReason, Ruleset, Status};

/// Gives one player some trouble, and says which.
fn make_trouble(room: &mut Simulation) -> usize {
    let player = room.dice.below(room.players.len() as u32) as usize;
    let millis = room.dice.below(7_000).into();
    let trouble = room.dice.below(5) as usize;
    match trouble {
        0 => room.stall(player, millis),
        1 => room.cut(player, millis),
        2 if room.players[player].client.token().is_some() => room.reload(player, millis / 2),
        3 => room.players[player].is_hidden = !room.players[player].is_hidden,
        _ => room.stall(player, millis / 20),
    }
    trouble
}

#[test]
fn whatever_the_network_does_every_client_ends_with_the_rooms_game() {
    let modes = Ruleset::snake().modes().to_vec();
    let mut troubles = [0; 5];
    for seed in 0..30 {
        let mut room = Simulation::new(Ruleset::snake(), seed);
        for name in ["a", "b", "c", "d"] {
            let round_trip_ms = 10 + room.dice.below(400);
            let jitter_ms = room.dice.below(round_trip_ms / 2);
            room.join(name, Quality { round_trip_ms, jitter_ms });
        }
        room.let_all_steer();
        let mut mode = modes[seed as usize % modes.len()].clone();
        mode.setup = mode.setup.tick_limit(120);
        room.start(&mode);

        while !room.game().is_over() {
            troubles[make_trouble(&mut room)] += 1;
            room.run_ms(1_500);
        }
        for player in &mut room.players {
            player.is_hidden = false;
        }
        room.run_ms(15_000);
        for player in 0..4 {
            assert_eq!(room.status(player), Status::Joined, "seed {seed}");
            assert!(room.has_the_rooms_game(player), "seed {seed}");
            assert_eq!(room.names(player), ["a", "b", "c", "d"], "seed {seed}");
        }
    }
    assert!(troubles.iter().all(|&count| count >= 20), "{troubles:?}");
}

#[test]
fn a_client_that_disagrees_takes_a_fresh_copy() {
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 1);
    room.start(&lanes(2));
    room.players[1].messages_to_lose = 3;
    room.run_ms(1_500);
    let confirmed = room.round(1).confirmed();
    assert!(confirmed.tick() + 2 >= room.game().tick());
    assert_eq!(*confirmed, room.history[&(1, confirmed.tick())].client_copy());
}

#[test]
fn a_seat_outlasts_a_drop_of_under_30_seconds() {
    for reloads in [false, true] {
        let mut room = Simulation::with(&["a", "b"], Quality::FAR, 2);
        room.start(&lanes(2));
        room.cut(1, 28_000);
        room.run_ms(27_000);
        assert_eq!(room.status(1), Status::Connecting);
        assert!(room.lobby(0).members[1].is_away);
        if reloads {
            room.reload(1, 1_000);
        }

        room.run_ms(3_000);
        assert_eq!(room.names(1), ["a", "b"]);
        assert!(!room.lobby(0).members[1].is_away);
        let you = SnakeId::from_index(1);
        assert_eq!(room.round(1).you(), Some(you));
        let turn = room.round(1).shown().snake(you).unwrap().facing().turned_right();
        room.players[1].client.steer(turn);
        room.run_until(1, |now| now.game().snake(you).unwrap().facing() == turn);
    }
}

#[test]
fn after_30_seconds_the_seat_is_freed() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 3);
    room.cut(1, 60_000);
    room.run_ms(31_000);
    assert_eq!(room.names(0), ["a"]);
    assert_eq!(room.status(1), Status::Closed(CloseReason::Unreachable));

    room.reload(1, 0);
    room.run_ms(500);
    assert_eq!(room.names(0), ["a", "reloaded"]);
}

#[test]
fn a_stalled_or_hidden_player_holds_nobody_up_and_the_computer_steers_for_them() {
    for is_hidden in [false, true] {
        let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 4);
        room.players[1].steers = true;
        room.start(&mode("duel"));
        if is_hidden {
            room.players[0].is_hidden = true;
        } else {
            room.stall(0, 4_500);
        }
        // Left alone, its snake would hit the wall on tick 25.
        room.run_ms(4_000);
        assert!((40..=41).contains(&room.round(1).confirmed().tick()));
        assert!(room.game().first_snake().is_alive());
        assert!(room.leads(1));

        room.players[0].is_hidden = false;
        room.run_ms(1_000);
        assert!(room.leads(0));
    }
}

#[test]
fn a_turn_that_a_long_stall_held_back_is_dropped() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 5);
    room.start(&lanes(2));
    room.stall(0, 1_000);
    room.players[0].client.steer(Down);
    room.run_ms(2_000);
    assert_eq!(room.game().first_snake().facing(), Right);
    assert_eq!(room.round(0).shown().first_snake().facing(), Right);
}

#[test]
fn the_room_outlives_its_maker_and_closes_when_the_last_one_leaves() {
    let mut room = Simulation::with(&["maker", "guest"], Quality::LOCAL, 6);
    room.players[0].client.leave();
    room.run_ms(100);
    assert_eq!(room.status(0), Status::Closed(CloseReason::Left));
    assert_eq!(room.names(1), ["guest"]);
    room.start(&mode("duel"));

    room.players[1].client.leave();
    room.run_ms(100);
    assert!(room.room.is_closed());
}

#[test]
fn a_room_whose_people_all_dropped_waits_a_while() {
    let mut room = Simulation::with(&["maker"], Quality::LOCAL, 7);
    room.cut(0, 1_000_000);
    room.run_ms(140_000);
    assert!(!room.room.is_closed());
    room.run_ms(15_000);
    assert!(room.room.is_closed());
}

#[test]
fn a_second_window_takes_the_seat_and_the_first_does_not_fight_for_it() {
    let mut room = Simulation::with(&["a"], Quality::LOCAL, 8);
    let token = room.players[0].client.token().unwrap();
    let second = room.add(room.new_client("a").with_token(token), Quality::LOCAL);
    room.run_ms(2_000);
    assert_eq!(room.status(0), Status::Closed(CloseReason::Replaced));
    assert_eq!((room.status(second), room.names(second)), (Status::Joined, vec!["a"]));
}
