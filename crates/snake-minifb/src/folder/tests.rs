use super::Folder;
use crate::host::Desktop;
use snake_app::{
    App, Input, Key,
    catalog::Catalog,
    profile::{Profile, Score, Speed, Storage, Table},
};
use snake_core::{Direction, Game, Mode, Recorder, Setup};
use std::{fs, path::Path, thread, time::Duration};

fn open(folder: &Path) -> Profile {
    Profile::open(Folder(Some(folder.into())))
}

fn enter(profile: &mut Profile, key: &str, score: i32) -> Option<usize> {
    let table = Table { key: key.into(), title: key.into() };
    let replay = Recorder::new(Game::new(&Setup::classic(), 0).unwrap()).to_replay();
    let score = Score { score, length: 1, ticks: 0, unix_time: 0 };
    profile.enter_score(&table, Speed::Normal, score, &replay)
}

#[test]
fn running_copies_lose_no_score_and_a_reader_never_sees_half_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    thread::scope(|scope| {
        let copies = ["a", "b", "c"].map(|key| {
            scope.spawn(move || {
                let mut profile = open(folder);
                for score in 1..=10 {
                    enter(&mut profile, key, score);
                }
            })
        });
        while !copies.iter().all(|copy| copy.is_finished()) {
            if let Ok(bytes) = fs::read(folder.join("scores.json")) {
                serde_json::from_slice::<serde_json::Value>(&bytes).unwrap();
            }
        }
    });
    for key in ["a", "b", "c"] {
        let profile = open(folder);
        let top = profile.scores().top(key, Speed::Normal);
        assert!(top.iter().map(|entry| entry.score).eq((1..=10).rev()), "{top:?}");
    }
}

#[test]
fn the_draft_that_a_kill_leaves_does_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    enter(&mut open(folder.path()), "a", 2);
    fs::write(folder.path().join("draft.tmp"), "{\"vers").unwrap();
    let mut next = open(folder.path());
    assert_eq!((enter(&mut next, "a", 1), next.notices().len()), (Some(1), 0));
}

/// A folder under a file stands for a read-only one, which would not stop root.
#[test]
fn a_folder_that_cannot_be_written_still_keeps_score_and_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for folder in [Some(file.path().join("data")), None] {
        let mut profile = Profile::open(Folder(folder));
        assert_eq!([3, 2].map(|score| enter(&mut profile, "a", score)), [Some(0), Some(1)]);
        assert!(
            matches!(&profile.notices()[..], [one] if one.starts_with("Nothing is being saved"))
        );
    }
}

#[test]
fn a_game_is_saved_by_a_thread_and_goes_when_it_ends() {
    let folder = tempfile::tempdir().unwrap();
    let storage = Folder(Some(folder.path().into()));
    let mut app = App::new(Desktop::new(Some(1)), storage, Catalog::built_in());
    app.play(Mode::default(), 1);
    let mut press = |key, frames| {
        app.handle(Input::Press(key));
        for _ in 0..frames {
            app.advance(Duration::from_millis(50));
        }
    };
    press(Key::Arrow(Direction::Up), 1);
    press(Key::Escape, 1);
    let saves = || Folder(Some(folder.path().into())).list("saves").len();
    for _ in 0..3000 {
        if saves() == 0 {
            thread::sleep(Duration::from_millis(10));
        }
    }
    assert_eq!(saves(), 1);
    press(Key::Escape, 100);
    assert_eq!(saves(), 0);
}

#[test]
#[cfg(unix)]
fn a_level_is_replaced_through_its_link_and_never_if_read_only() {
    use snake_app::editor::LevelFile;
    use std::{
        fs,
        os::unix::fs::{PermissionsExt, symlink},
    };
    let folder = tempfile::TempDir::new().unwrap();
    let level = folder.path().join("level.txt");
    let link = folder.path().join("link.txt");
    super::OwnFile(level.clone()).write(b"old").unwrap();
    symlink(&level, &link).unwrap();
    for (mode, text, is_written) in [(0o640, "new", true), (0o440, "newer", false)] {
        fs::set_permissions(&level, fs::Permissions::from_mode(mode)).unwrap();
        assert_eq!(super::OwnFile(link.clone()).write(text.as_bytes()).is_ok(), is_written);
        assert_eq!(fs::metadata(&level).unwrap().permissions().mode() & 0o777, mode);
        assert_eq!(fs::read_to_string(&level).unwrap(), "new");
    }
    assert!(link.is_symlink() && fs::read_dir(folder.path()).unwrap().count() == 2);
}
