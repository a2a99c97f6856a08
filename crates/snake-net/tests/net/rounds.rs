//! Seats, rounds, the tally and replays.

use crate::{
    lanes, mode,
    simulation::{Quality, Simulation},
};
use snake_bot::Strength;
use snake_core::{Direction::*, Replay, SnakeId};
use snake_net::{CloseReason, Ruleset, Status};

fn wins(room: &Simulation) -> Vec<u32> {
    room.lobby(0).members.iter().map(|member| member.wins).collect()
}

fn replay_of(room: &mut Simulation, player: usize) -> Option<Replay> {
    room.players[player].client.ask_for_replay();
    room.run_ms(500);
    room.players[player].client.take_replay()
}

#[test]
fn every_mode_of_several_snakes_plays_to_a_replay_that_verifies() {
    let ruleset = Ruleset::snake();
    let names = Vec::from_iter(ruleset.modes().iter().map(|mode| mode.name.as_str()));
    assert_eq!(names, ["duel", "arena", "swarm", "royale", "trails"]);
    for mode in ruleset.modes() {
        let mut room = Simulation::with(&["a", "b"], Quality::FAR, 1);
        room.start(mode);
        room.finish();
        assert!(room.has_the_rooms_game(0) && room.has_the_rooms_game(1));

        let replay = replay_of(&mut room, 1).unwrap();
        assert_eq!(replay.mode(), Some(mode));
        assert_eq!(&replay.verify().unwrap(), room.game());
    }
}

#[test]
fn eight_play_and_the_ninth_watches() {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
    let mut room = Simulation::with(&names, Quality::LOCAL, 2);
    room.start(&mode("swarm"));
    let snakes = Vec::from_iter((0..9).map(|player| room.round(player).you().map(SnakeId::index)));
    assert_eq!(snakes[..8], [0, 1, 2, 3, 4, 5, 6, 7].map(Some));
    assert_eq!(snakes[8], None);
}

#[test]
fn the_computer_plays_the_empty_seats_and_its_wins_are_counted() {
    let mut room = Simulation::with(&["Ada"], Quality::LOCAL, 3);
    room.start(&mode("arena"));
    assert_eq!(room.round(0).names(), [Some("Ada".into()), None, None, None]);
    room.run_until(5, |now| !now.game().first_snake().is_alive());
    assert_eq!(room.game().snakes().filter(|snake| snake.is_alive()).count(), 3);

    // Nobody has to watch the computer play it out.
    room.run_ms(3_500);
    assert!(room.round(0).confirmed().is_over());
    assert_eq!((wins(&room), room.lobby(0).computer_wins), (vec![0], 1));
}

#[test]
fn the_tally_follows_people_and_not_snakes() {
    let mut room = Simulation::with(&["a", "b", "c"], Quality::LOCAL, 4);
    let mut pairs = Vec::new();
    for _ in 0..3 {
        room.start(&mode("duel"));
        let players = Vec::from_iter((0..3).filter(|&player| room.round(player).you().is_some()));
        room.players[players[0]].client.steer(Up);
        room.finish();
        pairs.push(players);
    }
    // Whoever has waited longest plays next.
    assert_eq!(pairs, [[0, 1], [0, 2], [0, 1]]);
    assert_eq!((wins(&room), room.lobby(2).rounds), (vec![0, 2, 1], 3));
}

#[test]
fn a_latecomer_watches_and_plays_the_next_round() {
    let mut room = Simulation::with(&["a"], Quality::FAR, 5);
    room.let_all_steer();
    room.start(&mode("arena"));
    room.run_ms(2_000);
    let late = room.join("late", Quality::FAR);
    assert_eq!(room.round(late).you(), None);
    assert_eq!(room.players[late].client.mode(), &mode("arena"));

    room.players[0].steers = false;
    room.finish();
    assert!(room.has_the_rooms_game(late));
    room.start_again(0);
    assert_eq!(room.round(late).you(), Some(SnakeId::from_index(1)));
}

#[test]
fn only_the_leader_chooses_and_only_between_rounds() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 6);
    room.players[1].client.choose(&mode("swarm"), Strength::Hard).unwrap();
    room.players[1].client.start_round();
    room.run_ms(100);
    assert_eq!((room.players[1].client.mode(), room.lobby(1).rounds), (&mode("duel"), 0));

    room.start(&lanes(2));
    room.players[0].client.choose(&mode("swarm"), Strength::Hard).unwrap();
    room.players[0].client.start_round();
    room.run_ms(100);
    assert_eq!((room.players[1].client.mode(), room.lobby(1).rounds), (&lanes(2), 1));
    assert_eq!(room.players[1].client.strength(), Strength::Easy);
}

#[test]
fn the_seed_is_in_no_message_until_its_round_is_over() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 7);
    room.let_all_steer();
    room.start(&mode("duel"));
    room.run_ms(5_000);
    let seed = room.game().seed();
    let has_been_sent = |room: &Simulation| {
        let forms = [postcard::to_allocvec(&seed).unwrap(), seed.to_le_bytes().into()];
        let holds = |message: &Vec<u8>, form: &Vec<u8>| {
            message.windows(form.len()).any(|bytes| bytes == form)
        };
        let mut messages = room.players.iter().flat_map(|player| &player.received);
        messages.any(|message| forms.iter().any(|form| holds(message, form)))
    };
    assert!(replay_of(&mut room, 0).is_none());
    room.reload(1, 0);
    room.players[0].steers = false;
    room.finish();
    assert!(!has_been_sent(&room));

    assert_eq!(replay_of(&mut room, 0).unwrap().start().seed(), seed);
    assert!(has_been_sent(&room), "the search for it would have found it");
    room.start_again(0);
    assert_ne!(room.game().seed(), seed);
}

#[test]
fn namesakes_are_numbered() {
    let room =
        Simulation::with(&["  Ada   L ", "Ada L", "Ada L", "Мир <b>\"é\""], Quality::LOCAL, 8);
    assert_eq!(room.names(0), ["Ada L", "Ada L 2", "Ada L 3", "Мир <b>\"é\""]);
}

#[test]
fn a_round_that_never_ends_is_a_draw_and_an_idle_room_closes() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 9);
    room.start(&lanes(2));
    room.finish();
    assert_eq!(room.now.as_secs() / 60, 15);
    assert_eq!((wins(&room), room.lobby(0).computer_wins), (vec![0, 0], 0));

    room.run_until(1_000, |now| now.status(0) == Status::Closed(CloseReason::Idle));
    assert_eq!(room.now.as_secs() / 60, 30);
}

#[test]
fn a_leader_who_holds_an_arrow_in_the_menu_keeps_their_seat() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 6);
    for name in ["arena", "swarm", "duel"].into_iter().cycle().take(200) {
        room.players[0].client.choose(&mode(name), Strength::Hard).unwrap();
        room.run_ms(30);
        assert_eq!(room.players[0].client.mode(), &mode(name));
    }
    room.run_ms(600);
    assert_eq!(room.players[1].client.mode(), &mode("swarm"));
    assert_eq!(room.lobby(1).members.len(), 2);
}
