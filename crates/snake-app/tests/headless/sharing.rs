//! Links and files.

use crate::driver::{Driver, corridor, preset};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use snake_app::{
    Key, Request, daily,
    link::{self, Link},
    profile::{FileKind, GameFile, Storage},
    ui::WidgetKind,
};
use snake_core::{
    Direction::*, Edges, Edit, FoodKind, Game, Input, Mode, Recorder, Replay, Setup, Start,
};

impl Driver {
    /// The fragment of the link that the screen gives.
    pub fn shared(&mut self) -> String {
        let label = if self.says("Share link") { "Share link" } else { "Share" };
        match self.click(label).app.take_requests().pop() {
            Some(Request::Share(fragment)) => fragment,
            _ => panic!("no link: {:?}", self.words()),
        }
    }

    pub fn open_link(&mut self, fragment: &str) -> &mut Self {
        self.app.open_link(fragment);
        self
    }

    fn downloaded(&mut self) -> (String, Vec<u8>) {
        match self.click("Download").app.take_requests().pop() {
            Some(Request::Download { name, bytes }) => (name, bytes),
            _ => panic!("no file: {:?}", self.words()),
        }
    }
}

fn after_a_classic_game() -> Driver {
    let mut driver = Driver::in_browser();
    driver.click("Start").turn(Up).turn(Left).play_out();
    driver
}

pub fn link_to(mode: Mode, start: Game, play: impl FnOnce(&mut Recorder)) -> String {
    let mut recorder = Recorder::new(start);
    play(&mut recorder);
    Link::Replay(recorder.to_replay().with_mode(mode).to_bytes().unwrap()).to_fragment().unwrap()
}

#[test]
fn a_link_shows_its_verified_score_and_can_be_watched_and_raced() {
    let link = after_a_classic_game().shared();
    let mut friend = Driver::in_browser();
    friend.world.seed.set(7);
    friend.open_link(&format!("{link}).")).expect(&["Verified score 1", "17 moves of classic"]);
    friend.click("Watch it").expect(&["0 / 17"]).press(Key::Escape).click("Race its ghost");
    assert_eq!(friend.turn(Down).wait(900).bar().ghost, Some(1));
    friend.play_out().expect(&["The ghost beat you", "It scored 1 in 17 moves"]).press(Key::Space);
    friend
        .play_well(|game| game.first_snake().score() == 2)
        .play_out()
        .expect(&["You beat the ghost!"]);
}

#[test]
fn every_kind_of_game_can_be_shared() {
    for mode in Mode::presets().chain([daily::mode(daily::today(0))]) {
        let mut driver = Driver::in_browser();
        driver.app.play(mode.clone(), 1);
        let facing = driver.game().first_snake().facing();
        driver.turn(facing.opposite()).turn(facing).wait(1000).app.quit();
        let Some(game) = driver.app.profile().saved_games().next() else { continue };
        let bytes = game.recorder.to_replay().with_mode(mode.clone()).to_bytes().unwrap();
        let link = Link::Replay(bytes).to_fragment().unwrap();
        Driver::new().open_link(&link).expect(&["Verified", &format!("of {}", mode.name)]);
        assert!(link.len() < 1500, "{}: {}", mode.name, link.len());
    }
}

#[test]
fn a_score_that_was_not_earned_is_not_called_verified() {
    let classic = preset("classic");
    let today = daily::mode(daily::today(0));
    let start = |setup: &Setup| Game::new(setup, 1).unwrap();
    let ahead = Setup::classic().without_snakes().snake(Start::at((15, 10), Right).score(900));
    let cheat = |recorder: &mut Recorder| {
        let snake = recorder.game().first_snake().id();
        recorder.apply(Edit::Score { snake, points: 900 }).unwrap();
    };
    for (link, words) in [
        (link_to(classic.clone(), start(&ahead), |_| {}), "did not start as its mode does"),
        (link_to(today.clone(), start(&today.setup), |_| {}), "did not start as its mode does"),
        (link_to(classic.clone(), start(&classic.setup), cheat), "was edited"),
        (
            link_to(Mode::new("classic", ahead.clone()), start(&ahead), |_| {}),
            "rules of its own, named classic",
        ),
    ] {
        assert!(!Driver::new().open_link(&link).expect(&[words]).says("moves of classic"));
    }
}

#[test]
fn a_damaged_or_huge_link_gets_a_message() {
    let good = after_a_classic_game().shared();
    let mut driver = Driver::new();
    for end in 0..good.len() {
        driver.open_link(&good[..end]).expect(&["the link is damaged"]);
        let changed = format!("{}é{}", &good[..end], &good[end + 1..]);
        driver.open_link(&changed).expect(&["the link is damaged"]);
    }

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'.'; 20 << 20], 1);
    let bomb = format!("level-{}", BASE64_URL_SAFE_NO_PAD.encode(&bomb[..bomb.len().min(40_000)]));
    let rules =
        |text: &str| Link::Game(GameFile::new(FileKind::Rules, text)).to_fragment().unwrap();
    let restless = FoodKind::new().keep(2000).lifetime(1);
    let busy = Setup::new(128, 128)
        .edges(Edges::Wrap)
        .food_kinds([restless])
        .snake(Start::at((0, 0), Right));
    let long = link_to(Mode::new("busy", busy.clone()), Game::new(&busy, 1).unwrap(), |recorder| {
        for _ in 0..20 {
            recorder.step(Input::default());
        }
    });
    let rolls = vec![FoodKind::new().keep(0).chance_per_million(1); 256];
    let tiny =
        Setup::new(2, 2).edges(Edges::Wrap).food_kinds(rolls).snake(Start::at((0, 0), Right));
    let rolling =
        link_to(Mode::new("tiny", tiny.clone()), Game::new(&tiny, 1).unwrap(), |recorder| {
            for _ in 0..8000 {
                recorder.step(Input::default());
            }
        });
    for (link, words) in [
        (rolling, "too long for a link"),
        (format!("level-{}", "A".repeat(link::MOST_CHARACTERS)), "too large for a link"),
        (bomb, "too large for a link"),
        (rules("width = 4096"), "a side of 4096 cells"),
        (rules("widht = 9"), "widht"),
        (long, "too long for a link"),
    ] {
        driver.open_link(&link).expect(&["This link cannot be opened", words, "Start"]);
    }
}

#[test]
fn a_level_and_a_custom_game_are_shared_played_and_kept() {
    let mut driver = Driver::in_browser();
    let mut friend = Driver::in_browser();
    let level = driver.click("Level editor").press(Key::Space).shared();
    assert!(friend.open_link(&level).click("Play").game().to_string().contains('#'));
    driver.press(Key::Escape).click("Discard them").click("Custom game").click("Lantern");
    let rules = driver.click("Keep or share").shared();
    assert_eq!(friend.open_link(&rules).click("Play").app.scene().unwrap().board.lantern, Some(5));
    assert_eq!(friend.app.profile().own_files(), []);
    friend
        .open_link(&rules)
        .click("Keep")
        .open_link(&level)
        .click("Keep")
        .open_link(&level)
        .click("Keep");
    assert_eq!(friend.app.profile().own_files().len(), 2);
}

#[test]
fn links_of_this_release_open() {
    let links = std::fs::read_to_string("tests/fixtures/version-2/links.txt").unwrap();
    let words = ["Verified score 1", "Level 1", "24×16, 3 foods"];
    assert_eq!(
        links
            .lines()
            .zip(words)
            .map(|(link, words)| Driver::new().open_link(link).says(words))
            .collect::<Vec<_>>(),
        [true; 3]
    );
}

#[test]
fn files_go_out_and_come_in_and_a_game_in_play_is_saved_first() {
    let (name, bytes) = after_a_classic_game().downloaded();
    assert_eq!(
        (&*name, <Replay>::from_bytes(&bytes).unwrap().verify().unwrap().tick()),
        ("classic.replay", 17)
    );

    let mut driver = Driver::in_browser();
    driver.app.play(corridor(), 1);
    driver.turn(Right).wait(10).app.open_file("renamed.bin", &bytes);
    driver.expect(&["0 / 17"]).press(Key::Escape).expect(&["Continue"]).click("Open a file");
    assert_eq!(driver.app.take_requests(), [Request::PickFile]);
    for (name, bytes, words) in [
        ("a.replay", &bytes[..30], "a.replay cannot be opened: the file is damaged"),
        ("b.replay", b"text", "not a Snake replay"),
        ("photo.jpg", b"\xff\xd8\xff", "cannot be opened: it is no level, rule file or replay"),
        ("MINE.TOML", b"name = '<b>../Mine'", "<b>../Mine"),
    ] {
        driver.app.open_file(name, bytes);
        driver.expect(&[words]);
    }
    assert_eq!(driver.downloaded(), ("b-mine.toml".into(), b"name = '<b>../Mine'".into()));
}

#[test]
fn what_is_added_after_a_link_is_no_part_of_it() {
    let link = after_a_classic_game().shared();
    for added in ["%20", "?utm_source=x", "&fbclid=a-b", ">", "\"", "\n", "。", "%29."] {
        Driver::new().open_link(&format!("{link}{added}")).expect(&["Verified score 1"]);
    }
}

#[test]
fn a_game_from_outside_leads_back_to_its_page_where_it_can_still_be_kept() {
    let level = Driver::in_browser().click("Level editor").shared();
    let mut driver = Driver::in_browser();
    driver.open_link(&level).click("Play").turn(Up).play_out().press(Key::Space);
    driver.turn(Up).play_out().press(Key::Escape).expect(&["Level 1", "Keep"]);
    driver.click("Play").turn(Up).wait(10).press(Key::Escape).click("Back").click("Keep");
    assert_eq!(driver.files.list("levels"), ["levels/level-1.txt"]);
    assert_eq!(driver.saved_ticks(), [1]);

    let game = after_a_classic_game().shared();
    driver.open_link(&game).click("Race its ghost").turn(Up).play_out().click("Back");
    driver.expect(&["Verified score 1"]).press(Key::Escape).expect(&["Start"]);
}

#[test]
fn a_link_that_cannot_be_passed_on_is_offered_as_a_file() {
    let mut driver = after_a_classic_game();
    let file = driver.downloaded();
    driver.shared();
    driver.app.offer_download();
    assert_eq!(driver.expect(&["The link cannot be copied here"]).downloaded(), file);
}

#[test]
fn a_replay_shows_coordinates_with_y_upward_only_for_battlesnake() {
    let is_y_up = |driver: &Driver| {
        driver.app.page().into_iter().find_map(|widget| match widget.kind {
            WidgetKind::Coordinates(coordinates) => Some(coordinates.is_y_up),
            _ => None,
        })
    };
    for name in ["battlesnake", "mine"] {
        let replay = Recorder::new(Game::new(&Setup::classic(), 1).unwrap()).to_replay();
        let replay = replay.with_mode(Mode::new(name, Setup::classic()));
        let mut driver = Driver::new();
        driver.app.open_file("game.replay", &replay.to_bytes().unwrap());
        assert_eq!(is_y_up(&driver), None);
        assert_eq!(is_y_up(driver.type_in("c")), Some(name == "battlesnake"));
        assert_eq!(is_y_up(driver.click("x, y")), None);
    }
}

#[test]
fn a_replay_with_no_mode_is_not_called_classic() {
    let replay = Recorder::new(Game::new(&Setup::classic(), 1).unwrap()).to_replay();
    let mut driver = Driver::new();
    driver.app.open_file("plain.replay", &replay.to_bytes().unwrap());
    assert_eq!(driver.bar().title, "Snake");
}
