//! What is kept between runs. Nothing here fails: play goes on from memory, under a notice, and
//! whatever could not be written is tried again at each change of screen, and by `retry`.

mod document;
mod files;
mod format;
mod memory;
mod own_files;
mod progress;
mod replays;
mod save_slots;
mod saved_game;
mod saves;
mod scores;
mod settings;
mod storage;
mod v1;
mod v2;

pub use memory::MemoryStorage;
pub use own_files::{FileKind, GameFile};
pub use progress::Verdict;
pub use replays::{LAST_REPLAY, best_replay};
pub use save_slots::MOST_SAVED_GAMES;
pub use saved_game::{GameOptions, SavedGame};
pub use scores::Table;
pub use settings::{Keys, Role, SnakeColour, Speed, Strength, ThemeName};
pub use storage::{Job, Storage, Writer};
pub use v1::{Score, Scores};
pub use v2::{Progress, Rounds, Settings};

use document::Document;
use files::{Files, Subject};
use format::JsonForm;
use replays::Replays;
use saves::Saves;
use snake_core::{Playback, Replay};
use std::time::Duration;

const RETRY: Duration = Duration::from_secs(2);

const SETTINGS: &str = "settings.json";

/// The size that the window last had. This only reads, so it can come before the window does.
pub fn window_size(storage: &dyn Storage) -> Option<(u32, u32)> {
    Settings::decode(&storage.read(SETTINGS).ok()??).ok()?.window
}

pub struct Profile {
    files: Files,
    settings: Document<Settings>,
    scores: Document<Scores>,
    progress: Document<Progress>,
    replays: Replays,
    saves: Saves,
    since_retry: Duration,
}

impl Profile {
    pub fn open(storage: impl Storage + 'static) -> Self {
        let (files, mut saves) = (Files::open(Box::new(storage)), Saves::default());
        let settings = Document::open(SETTINGS, &files);
        let scores = Document::open("scores.json", &files);
        let progress = Document::open("progress.json", &files);
        saves.refresh(&files);
        Self {
            files,
            settings,
            scores,
            progress,
            replays: Replays::default(),
            saves,
            since_retry: Duration::ZERO,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn scores(&self) -> &Scores {
        self.scores.get()
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    /// The one that was played last comes first.
    pub fn saved_games(&self) -> impl ExactSizeIterator<Item = &SavedGame> {
        self.saves.kept()
    }

    /// Tries once more to write all that waits, and says whether every score and game is written.
    pub fn are_games_saved(&mut self) -> bool {
        self.save();
        self.saves.is_saved(&self.files) && self.scores.is_saved() && self.progress.is_saved()
    }

    pub fn notices(&self) -> Vec<String> {
        self.files.notices()
    }

    /// Adds a notice about the game in play, which goes when that is left.
    pub fn notify(&mut self, notice: &str) {
        self.files.notify(Subject::Board, notice);
    }

    /// Writes what is waiting, and takes up the scores and progress of other running copies.
    pub fn refresh(&mut self) {
        self.save();
        self.scores.refresh(&self.files);
        self.progress.refresh(&self.files);
    }

    /// Every few seconds, writes whatever is waiting. Says whether the notices changed.
    pub fn retry(&mut self, elapsed: Duration) -> bool {
        self.since_retry += elapsed;
        if self.since_retry < RETRY {
            return false;
        }
        let notices = self.notices();
        self.since_retry = Duration::ZERO;
        self.save();
        notices != self.notices()
    }

    /// As [`refresh`](Self::refresh), for the saved games. No game may be in play.
    pub fn refresh_saved_games(&mut self) {
        self.files.withdraw(&Subject::GameSize);
        self.files.withdraw(&Subject::Board);
        self.saves.refresh(&self.files);
    }

    /// `change` is made again on the file's own settings, which another copy may have changed.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.settings.change(change);
        self.save();
    }

    /// As [`change_settings`](Self::change_settings).
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) {
        self.progress.change(change);
        self.save();
    }

    /// Gives the score's rank from 0, and keeps the replay of a new best.
    pub fn enter_score(
        &mut self,
        table: &Table,
        speed: Speed,
        score: Score,
        replay: &Replay,
    ) -> Option<usize> {
        self.check_best(table, speed, score.unix_time);
        let rank = self.scores().rank_of(&table.key, speed, &score)?;
        if rank == 0 {
            self.replays.keep(&self.files, &best_replay(&table.key, speed), replay, Some(score));
        }
        let table = table.clone();
        self.scores.change(move |scores| scores.enter(&table, speed, score));
        self.save();
        Some(rank)
    }

    /// Says whether the table's best replay has its best score.
    ///
    /// A replay is written before its score. So one that beats the table has lost its score, to a
    /// kill or with `scores.json`, and that is entered again.
    pub fn check_best(&mut self, table: &Table, speed: Speed, unix_time: u64) -> bool {
        self.scores.refresh(&self.files);
        let Some(playback) = self.open_replay(&best_replay(&table.key, speed)) else {
            return false;
        };
        let (replayed, key) = (Score::of(playback, unix_time), table.key.clone());
        let is_lost = move |scores: &Scores| scores.rank_of(&key, speed, &replayed) == Some(0);
        if is_lost(self.scores()) {
            let table = table.clone();
            self.scores.change(move |scores| {
                if is_lost(scores) {
                    scores.enter(&table, speed, replayed);
                }
            });
            self.save();
        }
        self.scores()
            .top(&table.key, speed)
            .first()
            .is_some_and(|best| best.score <= replayed.score)
    }

    pub fn keep_last_replay(&mut self, replay: &Replay) {
        self.replays.keep(&self.files, LAST_REPLAY, replay, None);
        self.save();
    }

    pub fn has_replay(&self, name: &str) -> bool {
        self.replays.contains(&self.files, name)
    }

    pub fn open_replay(&self, name: &str) -> Option<Playback> {
        self.replays.open(&self.files, name)
    }

    /// Says now if a new game is too large to save.
    pub fn begin_game(&mut self, game: &SavedGame) {
        self.saves.begin(&self.files, game);
    }

    /// Takes one of the [`saved_games`](Self::saved_games) to play.
    pub fn resume_game(&mut self, index: usize) -> Option<SavedGame> {
        self.saves.resume(&self.files, index)
    }

    /// Saves the game in play without waiting for the disk. Says `false` if it is still busy.
    pub fn autosave(&mut self, game: impl FnOnce() -> SavedGame) -> bool {
        self.saves.autosave(&self.files, game)
    }

    /// Keeps the game in play for Continue.
    pub fn leave_game(&mut self, game: SavedGame) {
        self.saves.leave(&self.files, game);
        self.save();
    }

    /// Removes what was saved of the game in play.
    pub fn forget_game(&mut self) {
        if self.saves.forget(&self.files) {
            self.save();
        }
    }

    /// Writes all that waits. Replays go before scores, and a saved game goes last, so that a kill
    /// between two files loses nothing.
    fn save(&mut self) {
        let files = &self.files;
        let are_documents_saved =
            self.settings.is_saved() && self.scores.is_saved() && self.progress.is_saved();
        if self.saves.is_saved(files) && self.replays.is_saved() && are_documents_saved {
            return;
        }
        let Some(writer) = files.lock() else { return };
        // Scores that cannot be read may be a later release's, which may rank games otherwise.
        self.replays.save(files, &*writer, self.scores.refresh(files));
        self.scores.save(files, &*writer);
        self.progress.save(files, &*writer);
        self.settings.save(files, &*writer);
        self.saves.save(files, &*writer);
    }
}
