//! What the game says is true, and is in a player's words.

use crate::{
    driver::{Driver, bare, corridor, preset},
    own_games,
};
use snake_app::{
    Input, Key, Phase, Request, daily,
    profile::{Storage, Writer},
    ui::WidgetKind,
};
use snake_core::{Direction::*, FoodKind, Mode, Setup, Start};
use snake_view::Font;

const HOUR: u64 = 3600;
/// The start of 2026-12-25 in UTC.
const MIDNIGHT: u64 = 1_798_156_800;

impl Driver {
    fn score_in_daily(&mut self) -> &mut Self {
        self.play_well(|game| game.first_snake().score() > 0).play_out()
    }

    fn leave_new_game(&mut self, mode: Mode, people: usize) -> &mut Self {
        self.app.play(mode, people);
        let facing = self.game().first_snake().facing();
        self.turn(facing).wait(if people > 1 { 1700 } else { 10 }).type_in("p").click("Main menu")
    }

    fn notices_shown(&self) -> Vec<String> {
        let page = self.app.page();
        let notices = page.iter().filter(|widget| matches!(widget.kind, WidgetKind::Notice(_)));
        notices.map(|widget| widget.label().unwrap().into()).collect()
    }
}

#[test]
fn the_daily_page_says_when_the_day_turns_and_whether_it_counts() {
    let mut driver = Driver::new();
    driver.world.unix_time.set(MIDNIGHT - HOUR);
    driver.click("Daily game").expect(&["adds to your streak", "begins in 1 h, at midnight UTC"]);
    // Los Angeles, at 15:01.
    driver.world.minutes_ahead_of_utc.set(Some(-480));
    driver.world.unix_time.set(MIDNIGHT - HOUR + 60);
    driver.expect(&["in 59 min, at 16:00 your time"]).click("Play").score_in_daily();
    driver.click("Main menu").click("Daily game").expect(&["This day is in your streak"]);
    driver.focus("Day").turn(Left).expect(&["A past day adds nothing"]);
}

#[test]
fn yesterdays_game_counts_just_after_midnight_and_later_says_that_it_does_not() {
    let mut driver = Driver::new();
    driver.world.unix_time.set(MIDNIGHT - 60);
    driver.click("Daily game").click("Play").world.unix_time.set(MIDNIGHT + 60);
    driver.score_in_daily().expect(&["Streak: 1 day"]).world.unix_time.set(MIDNIGHT + 2 * HOUR);
    driver.click("Play again").expect(&["not today's game"]).score_in_daily();
    assert!(!driver.expect(&["adds nothing to your streak"]).says("Streak:"));
    assert!(driver.click("Today's game").bar().detail.starts_with("2026-12-25"));
    assert!(!driver.says("not today's game"));
}

#[test]
fn a_saved_game_that_has_scored_nothing_makes_way_without_a_question() {
    let mut driver = Driver::new();
    driver.leave_after(2);
    for _ in 0..7 {
        driver.leave_new_game(preset("classic"), 1);
    }
    assert_eq!(driver.click("Start").app.phase(), Some(Phase::Waiting));
    assert_eq!(driver.saved_ticks(), [1, 1, 1, 1, 1, 1, 2]);
}

#[test]
fn a_puzzle_in_progress_does_not_make_way_unasked() {
    let mut driver = own_games::open(own_games::puzzle());
    for _ in 0..8 {
        driver.click("Start").turn(Down).wait(200).type_in("p").click("Main menu");
    }
    driver.click("Start").expect(&["no room"]);
}

#[test]
fn the_question_about_room_comes_once_however_many_games_are_saved() {
    let mut driver = Driver::new();
    let bytes = driver.leave_games(7).file("saves/0.save");
    let header_end = bytes.iter().position(|&byte| byte == b'}').unwrap();
    for number in 1..=4 {
        let copy = [&bytes[..=header_end], " ".repeat(number).as_bytes(), &bytes[header_end + 1..]]
            .concat();
        driver.files.replace(&format!("saves/{number}.save"), &copy).unwrap();
    }
    assert_eq!(driver.saved_ticks().len(), 11);
    assert_eq!(driver.click("Start").click("End the oldest").app.phase(), Some(Phase::Waiting));
}

#[test]
fn saved_games_name_their_level_date_and_rival() {
    let mut driver = Driver::new();
    driver.world.unix_time.set(MIDNIGHT);
    let days = [0, 24 * HOUR].map(|back| daily::mode(daily::today(MIDNIGHT - back)));
    for mode in Mode::maze_levels().take(2).chain(days).chain([preset("duel")]) {
        driver.leave_new_game(mode, 1);
    }
    driver.leave_new_game(preset("duel"), 2).world.unix_time.set(MIDNIGHT + 2 * HOUR + 60);
    let items = driver.click("Saved games").items();
    let beginnings = [
        "duel, score 0: 2 players",
        "duel, score 0: against the medium computer",
        "daily, 2026-12-24, score 0",
        "daily, 2026-12-25, score 0",
        "maze, level 2, score 0",
        "maze, level 1, score 0: move 1  ·  normal speed  ·  2 hours ago",
    ];
    assert_eq!(items.len(), beginnings.len());
    for (item, beginning) in items.iter().zip(beginnings) {
        assert!(item.starts_with(beginning), "{item}");
    }
}

#[test]
fn ending_saved_games_leads_to_the_title_and_never_to_exit() {
    let mut driver = Driver::new();
    driver.leave_games(2).click("Saved games").click("End").click("End it").press(Key::Escape);
    assert!(driver.widget("Saved games").focused);
    driver.click("Saved games").click("End").click("End it");
    assert!(driver.widget("Start").focused && !driver.says("Saved games"));
}

#[test]
fn a_levels_name_is_as_it_is_typed_and_names_its_file() {
    for (name, file) in [("Tom's Big-Maze! #2", "tom-s-big-maze-2.txt"), ("Мир été", "мир-été.txt")]
    {
        let mut driver = Driver::new();
        driver.click("Level editor").click("Board").focus("Rename").type_in(" ");
        driver.expect(&["The level's name"]).press(Key::Backspace);
        for _ in 0..6 {
            driver.app.handle(Input::Repeat(Key::Backspace));
        }
        driver.type_in(name).press(Key::Enter).type_in("s");
        assert!(
            driver.file(&format!("levels/{file}")).starts_with(format!("; {name}\n").as_bytes())
        );
        assert!(!driver.app.profile().settings().muted);
    }
}

#[test]
fn a_race_goes_on_after_a_reload_at_the_speed_and_on_the_level_of_its_link() {
    let mut sender = Driver::in_browser();
    let mut level = corridor();
    level.level_title = Some("Tom's Maze".into());
    sender.click("Settings").focus("Speed").turn(Left).app.play(level, 1);
    let link = sender.turn(Right).play_out().shared();

    let mut driver = Driver::in_browser();
    driver.open_link(&link).expect(&["named Tom's Maze, at slow speed, in 0:01.1"]);
    assert!(driver.click("Race its ghost").bar().detail.ends_with("slow speed"));
    driver.turn(Right).wait(10).app.quit();
    let mut next = driver.another();
    assert!(next.click("Saved games").items()[0].contains("racing a ghost"));
    assert_eq!(next.press(Key::Escape).click("Continue").bar().ghost, Some(1));
    next.turn(Right).play_out().expect(&["You tied with the ghost", "New high score!"]);

    next.open_link(&link).click("Keep its level").press(Key::Escape).click("Modes").click("Yours");
    assert_eq!(next.click("tom-s-maze.toml").click("Play").game().width(), 8);
}

#[test]
fn a_kept_level_is_edited_in_its_own_file_and_downloaded_under_its_own_name() {
    let mut driver = Driver::in_browser();
    driver.app.open_file("plain.txt", b">...\n....");
    let download = driver.click("Keep").click("Download").app.take_requests().pop();
    assert!(matches!(download, Some(Request::Download { name, .. }) if name == "plain.txt"));
    driver.click("Edit").press(Key::Space).click("Save");
    assert_eq!(driver.files.list("levels"), ["levels/plain.txt"]);
    assert!(driver.file("levels/plain.txt").contains(&b'#'));
}

#[test]
fn a_file_of_another_kind_is_refused_and_a_faulty_one_shows_its_fault() {
    let others = [
        ("shopping.txt", "eggs\nmilk\n* 6 apples\n"),
        ("empty.txt", ""),
        ("Cargo.toml", "[package]\nname = \"mine\"\nwidth = 3\n"),
        ("site.toml", "name = \"blog\"\ntheme = \"dark\"\n"),
    ];
    let mut driver = Driver::in_browser();
    for (name, text) in others {
        driver.app.open_file(name, text.as_bytes());
        assert!(!driver.expect(&["it is no level, rule file or replay"]).says("Keep"));
    }
    for (name, text, fault) in
        [("a.txt", ">..\n.?.", "unknown character"), ("a.toml", "width = 9\nhieght = 9", "hieght")]
    {
        driver.app.open_file(name, text.as_bytes());
        driver.expect(&[fault, "Keep"]);
    }
}

#[test]
fn a_rescued_level_is_announced_and_has_one_prefix() {
    let mut driver = Driver::new();
    driver.click("Level editor").press(Key::Space).app.quit();
    let mut next = driver.another();
    next.expect(&["A level that you had not saved"]).click("Modes").click("Yours");
    next.click("Unsaved: Level 1").click("Edit").turn(Left).press(Key::Space).app.quit();
    for name in driver.files.list("levels") {
        assert!(driver.file(&name).starts_with(b"; Unsaved: Level 1\n"));
    }

    let mut last = driver.another();
    last.click("Modes").click("Yours");
    for _ in 0..2 {
        last.click("Unsaved: Level 1").click("Edit").click("Save").press(Key::Escape);
    }
    assert!(!last.another().says("had not saved"));
}

#[test]
fn full_storage_is_one_plain_line_that_keeps_off_the_bar() {
    let line = "Storage is full, so nothing new is saved. See Your data, in Settings.";
    let mut driver = Driver::new();
    assert_eq!(driver.allow_writes(0).type_in("m").score_three().notices_shown(), [line]);
    assert!(driver.app.profile().notices().len() > 1);
    driver.press(Key::Space);
    let page = driver.app.page();
    let bar = page.iter().find(|widget| matches!(widget.kind, WidgetKind::Bar)).unwrap().area;
    assert!(!driver.widget(line).area.overlaps(bar));
    assert_eq!(driver.type_in("p").notices_shown(), [line]);
    driver.click("Settings").click("Your data").expect(&["end some saved games"]);
}

#[test]
fn damaged_scores_are_one_plain_line_and_can_be_set_aside() {
    let first_run = Driver::new();
    first_run.files.replace("scores.json", b"{ oops").unwrap();
    first_run.files.replace("scores.json.unread", b"earlier").unwrap();
    let mut driver = first_run.another();
    let line = "Your scores cannot be read, so no new ones are saved. See Your data, in Settings.";
    assert_eq!(driver.score_three().click("Main menu").notices_shown(), [line]);
    driver.click("Settings").click("Your data").click("Set it aside").press(Key::Escape);
    assert_eq!(driver.notices_shown(), [""; 0]);
    assert_eq!(driver.stored_scores(), [3]);
    assert_eq!(driver.file("scores.json.unread-2"), b"{ oops");
    assert_eq!(driver.file("scores.json.unread"), b"earlier");
}

#[test]
fn a_snake_that_cannot_set_off_backwards_says_so() {
    let mut driver = Driver::playing(preset("zen"), 1);
    driver.turn(Left).expect(&["cannot set off backwards"]);
    assert_eq!(driver.turn(Up).app.phase(), Some(Phase::Running));
}

#[test]
fn a_tally_of_many_has_names() {
    let starts = [(8, 0), (0, 2), (7, 4)].map(|at| Start::at(at, Right));
    let setup = starts.into_iter().fold(bare(Setup::new(9, 5)), Setup::snake);
    let mut driver = Driver::playing(Mode::new("three", setup), 3);
    driver.type_in("d").play_out();
    driver.expect(&["Wins after 1 round", "Player 1: 0  ·  Player 2: 1  ·  Player 3: 0"]);
}

#[test]
fn replays_and_links_call_the_computer_by_its_name() {
    let mut driver = Driver::in_browser();
    driver.app.play(preset("duel"), 1);
    let link = driver.turn(Up).play_out().shared();
    driver.click("Watch replay").press(Key::End);
    let mut from_scores = driver.another();
    from_scores.click("Scores").click("Watch the last game").press(Key::End);
    let mut from_link = Driver::new();
    from_link.open_link(&link).expect(&["Computer won"]).click("Watch it").press(Key::End);
    for bar in [driver, from_scores, from_link].map(|driver| driver.bar()) {
        assert_eq!(bar.names, ["Player 1", "Computer"]);
        assert_eq!(bar.detail, "replay · Computer won");
    }
}

#[test]
fn the_last_game_is_your_own_and_one_move_is_singular() {
    let setup = bare(Setup::new(4, 4)).food((1, 0), 0).goal(1).snake(Start::at((0, 0), Right));
    let mut driver = Driver::playing(Mode::new("short", setup), 1);
    assert!(!driver.turn(Right).play_out().expect(&["1 move"]).says("1 moves"));
    driver.app.play(preset("duel"), 0);
    for _ in 0..8 {
        driver.turn(Right);
    }
    driver.play_out().click("Main menu").click("Scores").click("Watch the last game");
    assert_eq!(driver.bar().title, "short");
}

#[test]
fn every_line_of_the_scores_can_be_read_and_reached() {
    let mut driver = Driver::new();
    for _ in 0..3 {
        driver.app.play(Mode::maze_levels().next().unwrap(), 1);
        driver.play_well(|_| false).play_out().click("Main menu").click("Settings").click("Speed");
    }
    for number in 0..12 {
        let mut mode = corridor();
        mode.setup = mode.setup.tick_limit(20 + number);
        driver.app.play(mode, 1);
        driver.turn(Right).play_out();
    }
    driver.click("Main menu").resize((360, 640)).click("Scores");
    let maze = driver.widget("maze, level 1");
    let WidgetKind::Item { line, .. } = &maze.kind else { panic!("no item") };
    assert_eq!(line.matches(" at ").count(), 3);
    let lines = (Font::regular(14.0).width(line) / (maze.area.w - 28.0)).ceil();
    assert!(lines > 1.0 && maze.area.h - 33.0 >= 17.5 * lines);

    assert_eq!(driver.press(Key::PageDown).press(Key::PageDown).value("Page"), "3 / 3");
    assert_eq!(driver.press(Key::PageDown).press(Key::PageUp).value("Page"), "2 / 3");
    driver.app.handle(Input::Wheel(1.0));
    assert_eq!(driver.value("Page"), "3 / 3");
}

#[test]
fn a_new_speed_says_that_it_waits_for_the_next_game() {
    let mut driver = Driver::playing(corridor(), 1);
    driver.type_in("p").click("Settings").click("Speed").expect(&["This game keeps its speed"]);
    assert!(!Driver::new().click("Settings").click("Speed").says("keeps its speed"));
}

#[test]
fn a_key_that_cannot_be_bound_says_why_and_the_next_can() {
    let mut driver = Driver::new();
    driver.click("Settings").click("Keys").click("up");
    driver.type_in(" ").expect(&["has a use of its own"]).turn(Up).expect(&["arrows always steer"]);
    driver.type_in("é").expect(&["é cannot be bound"]).type_in("z");
    assert_eq!(driver.app.profile().settings().keys.steering(), "ZASD");
    assert!(!driver.says("cannot be bound"));
}

#[test]
fn the_help_has_a_sentence_for_each_twist() {
    let duel = || preset("duel").setup;
    let filling = FoodKind::new().growth(3).shrink(1);
    for (setup, words) in [
        (duel().fair_head_ons(true), "Any meeting of heads"),
        (duel().food_kinds([filling]), "takes cells from your tail"),
    ] {
        Driver::playing(Mode::new("twisted", setup), 1).expect(&[words]);
    }
}
