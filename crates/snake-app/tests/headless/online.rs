//! Playing with friends over a network.

use crate::{
    driver::{Driver, bare},
    network::{CODE, Network, SITE},
    own_games,
};
use snake_app::{
    GameSpec, Input as Shell, Key, Phase, Request, SocketEvent, SocketRequest,
    recipe::Twist,
    ui::{Widget, WidgetKind},
};
use snake_core::{
    Counter, Direction::*, Edit, EditError, Input, Mode, Playback, Replay, Setup, Start, Turn,
};
use snake_net::{CloseReason, Ruleset};

/// Each line of the room's tally, such as `Ada (you, leads) 1`.
fn tally(driver: &Driver) -> Vec<String> {
    let line = |widget: Widget| match widget.kind {
        WidgetKind::Tally { name, note, wins } => Some(format!("{name} ({note}) {wins}")),
        _ => None,
    };
    driver.app.page().into_iter().filter_map(line).collect()
}

fn is_running(network: &Network) -> bool {
    network.players[0].app.phase() == Some(Phase::Running)
}

#[test]
fn a_desktop_makes_a_room_and_a_phone_joins_it_by_its_link() {
    let mut network = Network::new(Ruleset::snake());
    let mut desktop = Driver::new();
    desktop.click("Play online").click("Your name").type_in("Ada").press(Key::Enter);
    desktop.click("Server").type_in("192.168.1.5:8080").press(Key::Enter).click("Make a room");
    let mut phone = Driver::on_phone((360, 640));
    // The link opens before the page has heard from its host.
    phone.open_link(&format!("room-{CODE}")).expect(&["Looking for room"]);
    phone.app.found_server(Some(SITE));
    assert!(!phone.says("Looking for room"));
    phone.expect(&["You are invited to room KTRBMX"]);
    network.players = vec![desktop, phone];
    network.click(1, "Join the room").run(1000);

    let rooms = "ws://192.168.1.5:8080/rooms";
    assert_eq!(network.addresses, [format!("{rooms}/new"), format!("{rooms}/{CODE}")]);
    assert_eq!(tally(&network.players[0]), ["Ada (you, leads) 0", "Player () 0"]);
    network.players[0].expect(&["Room KTRBMX", SITE, "ping 40 ms", "Start the round"]);
    network.players[1].expect(&["Ada starts the next round: duel"]);
    assert!(!network.players[1].says("Start the round"));
    network.click(1, "Share link");
    assert_eq!(network.requests, [Request::Share(format!("room-{CODE}"))]);
}

#[test]
fn a_round_gives_a_win_and_a_replay_that_verifies() {
    let mut network = Network::of(&["Ada", "Bo"]);
    network.click(0, "Start the round").players[1].expect(&["Your snake has the arrow"]);
    assert_eq!(network.players[1].bar().names, ["Ada", "You"]);
    assert_eq!(network.players[1].app.scene().unwrap().board.arrows[0].index(), 1);

    // Ada takes the short way to the edge.
    network.run_until(is_running).players[0].turn(Up);
    network.finish_round().players[0].expect(&["Round 1: Bo won"]);
    network.players[1].expect(&["Round 1: You won"]);
    assert_eq!(tally(&network.players[1]), ["Ada (leads) 0", "Bo (you) 1"]);

    let replay: Replay =
        Replay::from_bytes(&network.players[1].file("replays/last.replay")).unwrap();
    let mut playback = Playback::new(replay).unwrap();
    playback.seek(u64::MAX);
    assert_eq!(playback.game().checksum(), network.room.game().unwrap().checksum());
    assert!(network.players[1].stored_scores().is_empty());
}

#[test]
fn on_a_slow_link_a_turn_shows_in_the_next_frame_and_happens_where_it_was_seen() {
    let mut network = Network::of(&["Ada", "Bo"]);
    network.delay_ms = 75;
    network.click(0, "Start the round").run_until(is_running).run(330);
    let (x, y) = network.players[0].heads()[0];
    network.players[0].turn(Down);
    network.run(10);
    let scene = network.players[0].app.scene().unwrap();
    assert_eq!(scene.board.next_inputs[0], Input::Go(Down));

    network.run_until(|network| network.room.game().unwrap().first_snake().facing() == Down);
    assert_eq!(network.room.game().unwrap().first_snake().head(), Some((x, y + 1).into()));
    assert_eq!(network.players[0].heads()[0].0, x);
}

#[test]
fn a_latecomer_watches_and_a_new_round_calls_back_whoever_watches_a_replay() {
    let mut network = Network::of(&["Ada"]);
    network.click(0, "Start the round").join(Driver::new(), "Bo");
    network.players[1].expect(&["You are watching"]);
    assert_eq!(network.players[1].bar().names, ["Ada", "Computer"]);

    network.finish_round().click(1, "Watch replay").run(5000);
    assert_eq!(network.players[1].bar().names, ["Ada", "Computer"]);
    assert_eq!(tally(&network.players[0]), ["Ada (you, leads) 0", "Bo () 0", "The computer () 1"]);
    network.click(0, "Start the round").players[1].expect(&["Your snake has the arrow"]);
}

#[test]
fn the_leader_chooses_any_mode_or_a_custom_game_with_every_twist() {
    let mut network = Network::of(&["Ada", "Bo"]);
    for mode in &Ruleset::snake().modes()[1..] {
        network.click(0, "Mode").players[1].expect(&[&format!("next round: {}.", mode.name)]);
    }
    network.click(0, "Computer").click(0, "Custom game");
    for twist in Twist::ALL {
        network.click(0, twist.name());
    }
    for _ in 0..9 {
        network.click(0, "Snakes");
    }
    network.click(0, "Done").players[1].expect(&[
        "32×22",
        "trails",
        "hard computer plays 6 snakes",
    ]);
    network.click(0, "Start the round");
    assert_eq!(network.players[1].game().snakes().len(), 8);
    assert_eq!(network.players[0].app.profile().settings().custom, Default::default());
}

#[test]
fn a_seat_outlasts_a_dropped_connection_and_a_reload() {
    let mut network = Network::of(&["Ada"]);
    network.join(Driver::in_browser(), "Bo").click(0, "Start the round");
    network.cut(1).run(100).players[1].expect(&["The connection is lost"]);
    network.run(800).players[1].expect(&["Your snake has the arrow"]);
    network.reload(1).run(300);
    assert_eq!(network.players[1].bar().names, ["Ada", "You"]);

    // The room's own link changes nothing.
    network.players[1].open_link(&format!("room-{CODE}"));
    network.finish_round();
    assert_eq!(tally(&network.players[0]).len(), 2);
}

#[test]
fn leaving_asks_first_and_passes_the_lead_on() {
    let mut network = Network::of(&["Ada", "Bo"]);
    network.players[0].press(Key::Escape);
    network.click(0, "Stay").players[0].press(Key::Escape);
    network.click(0, "Leave the room").players[0].expect(&["Make a room"]);
    assert_eq!(tally(&network.players[1]), ["Bo (you, leads) 0"]);
    assert!(network.players[1].widget("Start the round").focused);
    assert_eq!(*network.players[0].world.kept_seat.borrow(), None);
}

#[test]
fn a_round_never_pauses() {
    let mut network = Network::of(&["Ada", "Bo"]);
    network.click(0, "Start the round").run_until(is_running);
    network.players[0].type_in("p").app.handle(Shell::FocusLost);
    let tick = network.players[0].game().tick();
    network.run(300);
    assert!(is_running(&network) && network.players[0].game().tick() > tick);
}

#[test]
fn whoever_is_out_of_a_room_is_told_why() {
    let mut network = Network::of(&["Ada"]);
    network.click(0, "Start the round").room.close(CloseReason::ServerStopped);
    network.run(100).players[0].expect(&["The server has been stopped."]);
    network.players[0].press(Key::Escape).expect(&["Make a room"]);

    let driver = network.players[0].click("Make a room");
    for _ in 0..600 {
        for request in driver.wait(10).app.take_requests() {
            if let Request::Socket(SocketRequest::Open(_)) = request {
                driver.app.hear(SocketEvent::Closed(Some("refused".into())));
            }
        }
    }
    driver.expect(&["The server at http://192.168.1.5:8080/ cannot be reached (refused)."]);
    driver.press(Key::Escape).click("Join a room").type_in("hello").press(Key::Enter);
    driver.expect(&["a room's code is six letters"]);
}

#[test]
fn a_name_that_no_room_would_take_is_not_kept() {
    let mut driver = Driver::new();
    driver.click("Play online").click("Your name").type_in("a\u{202e}b").press(Key::Enter);
    assert_eq!(driver.expect(&["visible characters"]).app.profile().settings().name, "");
}

#[test]
fn a_site_with_no_server_offers_no_rooms() {
    let mut driver = Driver::in_browser();
    assert!(!driver.says("Play online"));
    driver.app.found_server(None);
    driver.open_link(&format!("room-{CODE}")).expect(&["this site has no server"]);
    assert!(!driver.says("Play online") && driver.app.take_requests().is_empty());
    driver.app.found_server(Some(SITE));
    driver.expect(&["Play online"]);
}

const HONKS: Counter = Counter::new("honks");

fn honking(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    let honks = inputs.iter().filter(|&&input| input == Input::Action).count();
    turn.apply(Edit::SetCounter { counter: HONKS, value: turn.counter(HONKS) + honks as i32 })?;
    turn.step_all(inputs);
    Ok(())
}

pub fn traffic() -> GameSpec {
    let lane = |setup: Setup, y| setup.snake(Start::at((0, y), Right));
    let road = Mode::new("Road", (0..3).fold(bare(Setup::new(30, 4)), lane));
    GameSpec::new("Traffic", [Mode::default(), road], honking)
        .players(3)
        .action("Honk")
        .status(|game| format!("{} honks", game.counter(HONKS)))
}

#[test]
fn a_developers_game_is_played_online_by_its_own_rules() {
    let mut network = Network::new(traffic().ruleset().unwrap());
    for name in ["Ada", "Bo", "Cy"] {
        network.join(own_games::open(traffic()), name);
    }
    network.join(Driver::new(), "Di").players[3].expect(&["That server hosts another game."]);
    assert!(!network.players[0].says("Custom game") && !network.players[0].says("Mode"));

    network.click(0, "Start the round").run_until(is_running);
    network.players[2].press(Key::Space);
    network.run(500).players[1].expect(&["1 honks"]);
    assert_eq!(network.players[1].bar().title, "Road");
}

#[test]
fn a_game_for_one_or_in_turns_has_no_rooms() {
    assert!(!own_games::open(own_games::puzzle()).says("Play online"));
    let refusal = |spec: GameSpec| spec.ruleset().unwrap_err().to_string();
    assert!(refusal(traffic().turn_based()).contains("turn-based"));
    assert!(refusal(traffic().players(1)).contains("players(2)"));
}
