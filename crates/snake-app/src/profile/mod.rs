//! What is kept between runs. Nothing here fails: play goes on from memory, under a notice, and
//! whatever could not be written is tried again at each change of screen, and by `retry`.

mod backup;
mod choices;
mod document;
mod files;
mod format;
mod game_file;
mod keys;
mod memory;
mod own_files;
mod progress;
mod replays;
mod save_file;
mod saved_game;
mod saves;
mod scores;
mod settings;
mod storage;
mod trouble;
mod v1;
mod v2;
mod v3;

pub use backup::Backup;
pub use choices::{SnakeColour, Speed, SteeringStyle, ThemeName};
pub use game_file::{FileKind, GameFile};
pub use keys::{Keys, Role};
pub use memory::MemoryStorage;
pub use own_files::UNSAVED;
pub use replays::{LAST_REPLAY, best_replay};
pub use saved_game::{GameOptions, SavedGame};
pub use saves::MOST_SAVED_GAMES;
pub use scores::Table;
pub use storage::{Job, Storage, Writer};
pub use v1::{Score, Scores};
pub use v2::Rounds;
pub use v3::{Progress, Settings};

use document::Document;
use files::{Files, Subject};
use format::JsonForm;
use replays::Replays;
use saves::Saves;
use snake_core::{Playback, Replay};

const SETTINGS: &str = "settings.json";
const SCORES: &str = "scores.json";
const PROGRESS: &str = "progress.json";

/// The size that the window last had. This only reads, so it can come before the window does.
pub fn window_size(storage: &dyn Storage) -> Option<(u32, u32)> {
    let bytes = storage.read(SETTINGS).ok().flatten()?;
    Settings::decode(&bytes).ok()?.window
}

pub struct Profile {
    files: Files,
    settings: Document<Settings>,
    scores: Document<Scores>,
    progress: Document<Progress>,
    replays: Replays,
    saves: Saves,
}

impl Profile {
    pub fn open(storage: impl Storage + 'static) -> Self {
        let files = Files::open(Box::new(storage));
        let mut profile = Self {
            settings: Document::open(SETTINGS, &files),
            scores: Document::open(SCORES, &files),
            progress: Document::open(PROGRESS, &files),
            replays: Replays::default(),
            saves: Saves::default(),
            files,
        };
        profile.refresh_saved_games();
        profile
    }

    /// Counts only the first `players` snakes of a game toward its score.
    pub fn scoring_only(mut self, players: usize) -> Self {
        self.replays.players = Some(players);
        self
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

    /// The games that can be continued. The one that was played last comes first.
    pub fn saved_games(&self) -> impl ExactSizeIterator<Item = &SavedGame> {
        self.saves.kept()
    }

    /// Whether every score and game was written at the last try.
    pub fn are_games_saved(&self) -> bool {
        self.saves.is_saved() && self.scores.is_saved() && self.progress.is_saved()
    }

    /// Each fault, with its file and its cause.
    pub fn notices(&self) -> Vec<String> {
        self.files.notices().into_iter().map(|notice| notice.text).collect()
    }

    /// Adds a notice about the game in play.
    pub fn notify(&mut self, notice: &str) {
        self.files.notify(Subject::Board, notice);
    }

    /// Withdraws the notices about a game that has been left.
    pub fn withdraw_game_notices(&mut self) {
        self.files.withdraw(&Subject::GameSize);
        self.files.withdraw(&Subject::Board);
    }

    /// Writes what is waiting, and takes up the settings, scores and progress of other running copies.
    pub fn refresh(&mut self) {
        self.save();
        self.settings.refresh(&self.files);
        self.scores.refresh(&self.files);
        self.progress.refresh(&self.files);
        self.files.forget_missing_files();
    }

    /// Takes up the saved games of other running copies.
    pub fn refresh_saved_games(&mut self) {
        self.saves.refresh(&self.files);
    }

    /// Tries again to write whatever is waiting. Says whether the notices changed.
    pub fn retry(&mut self) -> bool {
        let notices_before = self.notices();
        self.save();
        self.notices() != notices_before
    }

    /// Stores one setting, and leaves the others as any running copy last stored them.
    ///
    /// It takes the new value and not a step, so that the result follows from what the player saw.
    pub fn set<T: Clone + 'static>(
        &mut self,
        field: impl Fn(&mut Settings) -> &mut T + 'static,
        value: T,
    ) {
        self.settings.change(move |settings| field(settings).clone_from(&value));
        self.save();
    }

    /// `change` is made again on the file's own progress, which another copy may have changed.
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
        let Some(mut playback) = self.open_replay(&best_replay(&table.key, speed)) else {
            return false;
        };
        let replayed = self.replays.score_of(&mut playback, unix_time);
        let key = table.key.clone();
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
        let best = self.scores().top(&table.key, speed).first();
        best.is_some_and(|best| best.score <= replayed.score)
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

    /// Takes one of the [`saved_games`](Self::saved_games) to play. It gives `None` if another
    /// running copy has ended that game.
    pub fn resume_game(&mut self, index: usize) -> Option<SavedGame> {
        self.saves.resume(&self.files, index)
    }

    /// Whether another running copy has played on or ended the game in play, which has made this
    /// many moves here.
    pub fn is_game_taken_over(&mut self, moves: u64) -> bool {
        self.saves.is_taken_over(&self.files, moves)
    }

    /// Saves the game in play without waiting for the disk. Says `false` if the disk is still busy.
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
        let had_a_save = self.saves.forget(&self.files);
        if had_a_save {
            self.save();
        }
    }

    fn is_saved(&self) -> bool {
        self.are_games_saved() && self.settings.is_saved() && self.replays.is_saved()
    }

    /// Writes all that waits. Replays go before scores, and a saved game goes last, so that a kill
    /// between two files loses nothing.
    fn save(&mut self) {
        let files = &self.files;
        self.saves.finish_autosave(files);
        if self.is_saved() {
            return;
        }
        let Some(writer) = files.lock() else { return };
        // Scores that cannot be read may be a later release's, which may rank games otherwise.
        let are_scores_readable = self.scores.refresh(files);
        self.replays.save(files, &*writer, are_scores_readable);
        self.scores.save(files, &*writer);
        self.progress.save(files, &*writer);
        self.settings.save(files, &*writer);
        self.saves.save(files, &*writer);
    }
}
