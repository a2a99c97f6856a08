use crate::driver::{fixture, preset};
use snake_core::{Direction::*, Game, MAX_FILE_BYTES, Mode, Recorder, Setup, Start};
use std::{fs, process::Command};
use tempfile::TempDir;

struct Terminal(TempDir);

impl Terminal {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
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
    assert_eq!(list.lines().count(), 12);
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
        ("wide.txt", b"\xff\xfe>\0.\0"),
        ("typo.toml", b"widht = 12"),
    ]);
    let huge = fs::File::create(terminal.0.path().join("huge")).unwrap();
    huge.set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    for (line, cause) in [
        ("show --level odd.txt", "odd.txt: line 2, column 2: unknown character"),
        ("--level odd.txt", "odd.txt: line 2, column 2"),
        ("show --level wide.txt", "not UTF-8"),
        ("show --level none.txt", "none.txt"),
        ("show --level huge", "32 MiB"),
        ("verify huge", "32 MiB"),
        ("show --rules typo.toml", "widht"),
        ("show --rules typo.toml --mode duel", "cannot be used with"),
        ("rules snack", "choose from classic, arcade"),
        ("--mode duel show", "go after it"),
        ("--players 2", "two snakes"),
        ("show --seed x", "--seed"),
        ("verify odd.txt", "not a Snake replay"),
        ("replay odd.txt", "not a Snake replay"),
    ] {
        terminal.refuses(line, cause);
    }
}

#[test]
fn verify_prints_the_result_and_the_score_or_the_fault() {
    let good = fs::read(fixture("version-1/replays/last.replay")).unwrap();
    let mut changed = good.clone();
    changed[good.len() / 2] ^= 1;
    let three = (0..3).fold(Setup::new(70, 3), |setup, y| setup.snake(Start::at((9, y), Right)));
    let mut plain = Recorder::new(Game::new(&three, 1).unwrap());
    plain.step_all(&[Up.into(), Right.into(), Down.into()]);
    let unfinished = Recorder::new(Game::new(&preset("duel").setup, 1).unwrap());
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
    assert!(terminal.prints("verify unfinished").contains("not over"));
    terminal.refuses("verify changed", "damaged");
    terminal.refuses("verify short", "damaged");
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
