use crate::engine::short_game;
use snake_core::Replay;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_snake-battlesnake");

/// A folder in which the program runs.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Writes `log` to the file of that name, and imports it.
    fn import(&self, log: impl AsRef<[u8]>, to: &str) -> Output {
        fs::write(self.path("log"), log).unwrap();
        Command::new(PROGRAM).args(["import", "log", to]).current_dir(&self.0).output().unwrap()
    }
}

fn whole_log() -> String {
    short_game().join("\n")
}

/// The log as far as turn 2.
fn short_log() -> String {
    short_game()[..4].join("\n")
}

fn ticks_of(replay: &[u8]) -> u64 {
    <Replay>::from_bytes(replay).unwrap().ticks()
}

#[track_caller]
pub fn assert_refused(output: Output, cause: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_log_gives_one_replay_however_it_was_saved() {
    let folder = Folder::new();
    let log = whole_log();
    let windows = format!("\u{feff}{}\r\n\r\n", log.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let mut replays = Vec::new();
    for saved in [log.as_bytes(), windows.as_bytes(), &utf16] {
        let output = folder.import(saved, "replay");
        let printed = "imported 4 turns to \"replay\"\nsnake 1 is \"s0\"\nsnake 2 is \"s1\"\n";
        assert!(output.status.success());
        assert_eq!(output.stdout, printed.as_bytes());
        assert_eq!(output.stderr, b"");
        replays.push(<Replay>::from_bytes(&folder.read("replay")).unwrap());
    }
    assert!(replays[0].verify().unwrap().is_over());
    assert!(replays.iter().all(|replay| *replay == replays[0]));
}

#[test]
fn a_short_log_is_reported() {
    let output = Folder::new().import(short_log(), "replay");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success());
    assert!(
        message.ends_with("the log is cut short, so the replay stops at turn 2\n"),
        "{message}"
    );
}

#[test]
fn a_log_in_utf16_that_is_cut_inside_a_character_imports_as_far_as_it_goes() {
    let folder = Folder::new();
    for last_line in ["", "{\"game\":", "{\"turn\":3", "{\"x\":-", "{\"name\":\"🐍"] {
        let log = format!("\u{feff}{}\n{last_line}", short_log());
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = Vec::from_iter(log.encode_utf16().flat_map(to_bytes));
            let one_byte_less = &bytes[..bytes.len() - 1];
            let one_byte_more = &[&bytes[..], &[0]].concat();
            for cut in [one_byte_less, one_byte_more] {
                let output = folder.import(cut, "replay");
                assert!(output.status.success(), "{output:?}");
                assert_eq!(ticks_of(&folder.read("replay")), 2);
            }
        }
    }
}

#[test]
fn a_bad_log_or_a_wrong_path_loses_nothing() {
    let folder = Folder::new();
    folder.import(whole_log(), "replay");
    assert_refused(folder.import("name = 1\n", "replay"), "line 1: this is not JSON");
    assert_eq!(ticks_of(&folder.read("replay")), 4);

    assert_refused(folder.import(whole_log(), "./log"), "is no replay, so it is left alone");
    assert_eq!(folder.read("log"), whole_log().as_bytes());
    fs::write(folder.path("other"), "{}").unwrap();
    assert_refused(folder.import(whole_log(), "other"), "is no replay, so it is left alone");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_replay_whole_and_no_draft() {
    let folder = Folder::new();
    folder.import(short_log(), "replay");
    let earlier = folder.read("replay");
    fs::write(folder.path("log"), whole_log()).unwrap();

    // With a limit of 0 on the size of files, every write fails, as on a full disk.
    let script = r#"trap "" XFSZ; ulimit -f 0; exec "$0" import log replay"#;
    let output = Command::new("sh").args(["-c", script, PROGRAM]).current_dir(&folder.0).output();
    assert_refused(output.unwrap(), "cannot write \"replay\"");
    assert_eq!(folder.read("replay"), earlier);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_replay_is_written_through_a_link_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    symlink("replay", folder.path("link")).unwrap();
    folder.import(short_log(), "link");
    fs::set_permissions(folder.path("replay"), fs::Permissions::from_mode(0o640)).unwrap();
    folder.import(whole_log(), "link");

    assert!(folder.path("link").is_symlink());
    assert_eq!(ticks_of(&folder.read("replay")), 4);
    let mode = folder.path("replay").metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_replay_can_go_to_standard_output() {
    let folder = Folder::new();
    folder.import(whole_log(), "replay");
    let output = folder.import(whole_log(), "/dev/stdout");
    assert!(output.status.success());
    assert!(output.stdout.starts_with(&folder.read("replay")));
}
