//! The `snake` binary, as it is run from a terminal.

use snake_app::daily;
use snake_core::{Direction::*, Edit, Game, MAX_FILE_BYTES, Mode, Recorder, Setup, Start};
use std::{fs, process::Command, time::SystemTime};
use tempfile::TempDir;

struct Terminal(TempDir);

impl Terminal {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
        command.args(line.split_whitespace()).current_dir(self.0.path()).env_remove("DISPLAY");
        command
    }

    #[track_caller]
    fn prints(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, cause: &str) -> String {
        let output = self.command(line).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{line}");
        assert!(message.contains(cause), "{line}: {message}");
        message
    }
}

#[test]
fn every_mode_is_listed_shown_and_survives_as_a_rule_file() {
    let list = Terminal::with(&[]).prints("modes");
    assert_eq!(list.lines().count(), Mode::presets().len());
    for (line, Mode { name, setup, .. }) in list.lines().zip(Mode::presets()) {
        assert_eq!(line.split(' ').next(), Some(&*name));
        let rules = Terminal::with(&[]).prints(&format!("rules {name}"));
        let terminal = Terminal::with(&[("mine.toml", rules.as_bytes())]);
        let board = format!("{}\n", Game::new(&setup, 7).unwrap());
        assert_eq!(
            terminal.prints(&format!("show --mode {} --seed 7", name.to_uppercase())),
            board
        );
        assert_eq!(terminal.prints("show --rules mine.toml --seed 7"), board);
    }
}

#[test]
fn the_daily_game_is_shown_for_a_date_or_for_today() {
    let terminal = Terminal::with(&[]);
    let date = daily::parse_date("2026-12-25").unwrap();
    let board = Game::new(&daily::mode(date).setup, 20_261_225).unwrap();
    assert_eq!(terminal.prints("show --daily 2026-12-25"), format!("{board}\n"));
    let today = || daily::today(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs());
    let before = today();
    let shown = terminal.prints("show --daily");
    let after = today();
    assert!(
        [before, after].iter().any(|day| terminal.prints(&format!("show --daily {day}")) == shown)
    );
}

#[test]
fn a_level_takes_the_rules_of_maze_or_those_given() {
    let terminal = Terminal::with(&[
        ("two.txt", "\u{feff}; Two\r\n\r\n#>*V#  \r\n#####\r\n".as_bytes()),
        ("hungry.toml", b"[[FOOD_KINDS]]\r\nkeep = 2 \r\n"),
    ]);
    assert_eq!(terminal.prints("show --level two.txt"), "#>*.#\n#####\n");
    assert_eq!(terminal.prints("show --level two.txt --mode duel"), "#>*v#\n#####\n");
    assert_eq!(terminal.prints("show --level two.txt --rules hungry.toml"), "#>**#\n#####\n");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let terminal = Terminal::with(&[
        ("odd.txt", b">.\n.?"),
        ("latin1.txt", b"; caf\xe9\n>.\n.."),
        ("dead.toml", b"snakes = [{ dead = true }, {}, { random_margin = 0 }]"),
        ("typo.toml", b"widht = 12"),
    ]);
    let huge = fs::File::create(terminal.0.path().join("huge")).unwrap();
    huge.set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    for (line, cause) in [
        ("show --level odd.txt", "odd.txt: line 2, column 2: unknown character"),
        ("--level odd.txt", "odd.txt: line 2, column 2"),
        ("show --level latin1.txt", "not UTF-8"),
        ("--rules dead.toml", "no snake to steer"),
        ("show --level none.txt", "none.txt"),
        ("show --level huge", "32 MiB"),
        ("verify huge", "32 MiB"),
        ("show --rules typo.toml", "widht"),
        ("show --rules typo.toml --mode duel", "cannot be used with"),
        ("rules snack", "choose from classic, arcade"),
        ("show --daily 2026-02-30", "such as 2026-12-25"),
        ("--daily 25.12.2026", "such as 2026-12-25"),
        ("--daily --seed 1", "cannot be used with"),
        ("edit odd.txt", "odd.txt: line 2, column 2"),
        ("edit nowhere/new.txt", "no such folder"),
        ("--mode duel show", "go after it"),
        ("--players 2", "2 snakes, such as duel"),
        ("--mode duel --players 4", "4 snakes, such as arena"),
        ("show --seed x", "--seed"),
        ("verify odd.txt", "not a Snake replay"),
        ("replay odd.txt", "not a Snake replay"),
    ] {
        terminal.refuses(line, cause);
    }
}

#[test]
fn verify_prints_the_result_and_the_score_or_the_fault() {
    let good = fs::read("../snake-app/tests/fixtures/version-1/replays/last.replay").unwrap();
    let mut changed = good.clone();
    changed[good.len() / 2] ^= 1;
    let three = (0..3).fold(Setup::new(70, 3), |setup, y| setup.snake(Start::at((9, y), Right)));
    let mut plain = Recorder::new(Game::new(&three, 1).unwrap());
    plain.step_all(&[Up.into(), Right.into(), Down.into()]);
    let unfinished = Recorder::new(Game::new(&Mode::named("duel").unwrap().setup, 1).unwrap());
    let terminal = Terminal::with(&[
        ("good", &good),
        ("changed", &changed),
        ("short", &good[..good.len() - 1]),
        ("plain", &plain.to_replay().to_bytes().unwrap()),
        ("unfinished", &unfinished.to_replay().to_bytes().unwrap()),
    ]);
    assert_eq!(
        terminal.prints("verify good"),
        "verified: 17 ticks of classic on 30x20\nresult: the snake died (edge)\nscore: 1\n"
    );
    assert_eq!(
        terminal.prints("verify plain"),
        "verified: 1 tick on 70x3\nresult: one snake is left, and snake 2 wins\nscore: 0 0 0\n"
    );
    assert!(terminal.prints("verify --times good").ends_with("score: 1\ntime: 0:01.7\n"));
    assert!(terminal.prints("verify unfinished").contains("not over"));
    terminal.refuses("verify changed", "damaged");
    terminal.refuses("verify short", "damaged");
}

#[test]
fn verify_names_a_lone_snake_that_is_declared_the_winner() {
    for is_killed_first in [false, true] {
        let mut recorder = Recorder::new(Game::new(&Setup::classic().endless(true), 1).unwrap());
        let snake = recorder.game().first_snake().id();
        if is_killed_first {
            recorder.apply(Edit::Kill { snake }).unwrap();
        }
        recorder.apply(Edit::End { winner: Some(snake) }).unwrap();
        let terminal = Terminal::with(&[("won", &recorder.to_replay().to_bytes().unwrap())]);
        assert!(terminal.prints("verify won").contains("the game was ended, and snake 1 wins"));
    }
}

#[test]
fn a_backup_carries_one_data_folder_into_another_and_replaces_no_file() {
    let backup = fs::read("../snake-app/tests/fixtures/version-3/snake.backup").unwrap();
    let terminal = Terminal::with(&[("first.backup", &backup), ("notes.txt", b"mine")]);
    let read = |name: &str| fs::read(terminal.0.path().join(name)).unwrap();
    terminal.prints("restore first.backup --data-dir old");
    let said = terminal.prints("backup second.backup --data-dir old");
    assert!(said.contains("1 score table, 1 saved game and 2 files under Yours"), "{said}");
    terminal.prints("restore second.backup --data-dir new");
    for name in ["settings.json", "scores.json", "saves/1798200000.save", "levels/yard.txt"] {
        assert_eq!(read(&format!("new/{name}")), read(&format!("old/{name}")));
    }

    terminal.refuses("backup notes.txt --data-dir old", "notes.txt exists already");
    terminal.refuses("backup first.backup --data-dir new", "first.backup exists already");
    terminal.refuses("backup third.backup --data-dir typo", "nothing to back up");
    terminal.refuses("restore notes.txt --data-dir new", "notes.txt: this is not a Snake backup");
    terminal.refuses("restore first.backup --data-dir notes.txt/data", "not all restored");
    assert_eq!(read("notes.txt"), b"mine");
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Terminal::with(&[]).command("show").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_line_and_writes_nothing() {
    let terminal = Terminal::with(&[]);
    assert_eq!(terminal.refuses("--data-dir data", "display").lines().count(), 1);
    assert!(!terminal.0.path().join("data").exists());
}

#[test]
fn a_file_saved_as_utf_16_is_the_same_file() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let rules = utf16(&Terminal::with(&[]).prints("rules bonus").replace('\n', "\r\n"));
    let terminal = Terminal::with(&[("mine.toml", &rules), ("level.txt", &utf16(">*\r\n.."))]);
    assert_eq!(
        terminal.prints("show --rules mine.toml --seed 1"),
        terminal.prints("show --mode bonus --seed 1")
    );
    assert_eq!(terminal.prints("show --level level.txt"), ">*\n..\n");
}

#[test]
fn text_from_a_file_reaches_the_terminal_escaped_and_short() {
    let hostile = format!("\u{1b}]0;title\u{7}\u{9b}{}", "x".repeat(100_000));
    let recorder = Recorder::new(Game::new(&Setup::classic(), 1).unwrap());
    let replay = recorder.to_replay().with_mode(Mode::new(&hostile, Setup::classic()));
    let terminal = Terminal::with(&[
        ("text", format!("name = \"{hostile}\"").as_bytes()),
        ("level", &hostile.as_bytes()[..40]),
        ("replay", &replay.to_bytes().unwrap()),
    ]);
    for output in [
        terminal.refuses("show --rules text", r"\u{1b}"),
        terminal.refuses("show --level level", r"\u{1b}"),
        terminal.refuses("show --level \u{1b}[2J", r"\u{1b}"),
        terminal.prints("verify replay"),
    ] {
        let is_plain = output.lines().flat_map(str::chars).all(|symbol| !symbol.is_control());
        assert!(is_plain && output.len() < 1000, "{output}");
    }
}

#[test]
fn floor_that_no_snake_can_reach_is_named_and_in_a_level_walled_in() {
    let terminal = Terminal::with(&[
        ("closet.txt", b">*#*\n..#."),
        (
            "closet.toml",
            b"width = 3\nheight = 2\nwalls = [[0, 1], [1, 0]]\nfoods = [{ at = [0, 0] }]",
        ),
    ]);
    for (line, board, words) in [
        (
            "show --level closet.txt",
            ">*##\n..##\n",
            "2 cells, such as (3, 0), so that floor is walled",
        ),
        ("show --rules closet.toml", "*#.\n#>.\n", "the cell (0, 0), and food may land there"),
    ] {
        let output = terminal.command(line).output().unwrap();
        assert_eq!(str::from_utf8(&output.stdout), Ok(board));
        assert!(str::from_utf8(&output.stderr).unwrap().contains(words), "{output:?}");
    }
}

#[test]
fn the_fonts_notice_is_in_the_binary() {
    let licences = Terminal::with(&[]).prints("licences");
    assert!(
        licences.contains("Copyright 2012 Google") && licences.contains("TERMS AND CONDITIONS")
    );
}

/// A replay in which a snake circles a small board for this many turns.
fn circling(turns: usize) -> Vec<u8> {
    let setup = Setup::new(6, 6).food((5, 5), 0).snake(Start::at((1, 1), Right));
    let mut recorder = Recorder::new(Game::new(&setup, 0).unwrap());
    for way in [Right, Down, Left, Up].into_iter().cycle().take(turns) {
        recorder.step(way);
    }
    recorder.to_replay().to_bytes().unwrap()
}

#[test]
fn export_writes_a_gif_and_shows_its_progress() {
    let terminal = Terminal::with(&[("game.replay", &circling(8)), ("out.gif", b"old")]);
    let export = |flags: &str| {
        let output =
            terminal.command(&format!("export game.replay out.gif {flags}")).output().unwrap();
        assert!(output.status.success() && output.stderr.ends_with(b"100%\n"), "{output:?}");
        fs::read(terminal.0.path().join("out.gif")).unwrap()
    };
    let whole = export("--cell 10");
    // Each side has 60 pixels of board and 8 of frame.
    assert!(whole.starts_with(b"GIF89a\x44\0\x44\0") && whole.ends_with(b";"));
    assert!(export("--cell 10 --from 2 --to 4").len() < whole.len());
    assert!(export("--cell 10 --theme Day") != whole);
}

#[test]
fn an_export_that_is_refused_changes_no_file() {
    let files = [
        ("game.replay", &circling(8)[..]),
        ("long.replay", &circling(20_000)),
        ("out.gif", b"old"),
    ];
    let terminal = Terminal::with(&files);
    terminal.refuses("export game.replay out.gif --cell 100000", "at most 4200");
    terminal.refuses("export game.replay out.gif --fps 0", "from 1 to 50");
    terminal.refuses("export game.replay out.gif --from 8", "the replay has 8");
    terminal.refuses("export game.replay out.gif --from 5 --to 3", "holds no turn");
    terminal.refuses("export long.replay out.gif", "too long");
    terminal.refuses("export out.gif game.replay", "must end in .gif");
    terminal.refuses("export out.gif out.gif", "not a Snake replay");
    terminal.refuses("export game.replay nowhere/out.gif", "no such folder");
    assert_eq!(fs::read_dir(terminal.0.path()).unwrap().count(), files.len());
    for (name, bytes) in files {
        assert_eq!(fs::read(terminal.0.path().join(name)).unwrap(), bytes);
    }
}

#[test]
fn a_bad_address_or_name_for_online_play_is_refused_before_the_window_opens() {
    let terminal = Terminal::with(&[]);
    terminal.refuses("online ftp://127.0.0.1", "begins with http");
    terminal.refuses("online 127.0.0.1#room-ABC", "six letters");
    terminal.refuses("online --name Wolfeschlegelsteinhausen", "1 to 16 visible characters");
}
