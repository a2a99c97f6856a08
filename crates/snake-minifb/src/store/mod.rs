//! What is kept between runs. Nothing here fails: play goes on from memory, under a notice.

mod disk;
mod folder;
mod format;
mod saved_game;
mod scores;
mod settings;

pub use folder::read_capped;
pub use saved_game::SavedGame;
pub use scores::{Score, Scores, Table};
pub use settings::{Keys, Progress, Role, Settings, Speed, Strength};

use disk::Disk;
use format::Stored;
use snake_core::{Playback, Replay};
use std::path::{Path, PathBuf};

pub const LAST_REPLAY: &str = "replays/last.replay";
const SAVED_GAME: &str = "continue.save";

pub fn best_replay(key: &str, speed: Speed) -> String {
    format!("replays/best-{key}-{}.replay", speed.name())
}

pub fn read_replay(path: &Path) -> anyhow::Result<Replay> {
    Replay::decode(&read_capped(path)?)
}

pub struct Store {
    disk: Disk,
    settings: Settings,
    scores: Scores,
    progress: Progress,
    saved_game: Option<SavedGame>,
}

impl Store {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut disk = Disk::open(folder);
        let (mut settings, mut scores, mut progress) = Default::default();
        disk.refresh(&mut settings);
        disk.refresh(&mut scores);
        disk.refresh(&mut progress);
        let saved_game = disk.read(SAVED_GAME).ok().flatten();
        Self { disk, settings, scores, progress, saved_game }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn saved_game(&self) -> Option<&SavedGame> {
        self.saved_game.as_ref()
    }

    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.disk.notices()
    }

    /// Takes up the scores and progress of other running copies.
    pub fn refresh(&mut self) {
        if !self.disk.is_behind() {
            self.disk.refresh(&mut self.scores);
            self.disk.refresh(&mut self.progress);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let writer = self.disk.lock();
        self.disk.change(writer.as_ref(), &mut self.settings, change);
    }

    /// Counts a level, numbered from 1, if it is the first that was not yet finished.
    pub fn finish_maze_level(&mut self, level: usize) {
        let writer = self.disk.lock();
        self.disk.change(writer.as_ref(), &mut self.progress, |progress| {
            if progress.maze_levels_finished == level - 1 {
                progress.maze_levels_finished = level;
            }
        });
    }

    /// Gives the score's place from 0, and keeps the replay of a new best.
    pub fn enter_score(
        &mut self,
        table: &Table,
        speed: Speed,
        score: Score,
        replay: &Replay,
    ) -> Option<usize> {
        let (writer, mut place) = (self.disk.lock(), None);
        let saved = self.disk.change(writer.as_ref(), &mut self.scores, |scores| {
            place = scores.enter(table, speed, score);
        });
        if saved && place == Some(0) {
            self.disk.write(writer.as_ref(), &best_replay(&table.key, speed), replay);
        }
        place
    }

    pub fn keep_last_replay(&mut self, replay: &Replay) {
        let writer = self.disk.lock();
        self.disk.write(writer.as_ref(), LAST_REPLAY, replay);
    }

    pub fn has_replay(&self, name: &str) -> bool {
        self.disk.has(name)
    }

    pub fn open_replay(&mut self, name: &str) -> Option<Playback> {
        let playback = Playback::new(self.disk.read(name).ok()??);
        playback.map_err(|error| self.disk.notify(name, format!("{name}: {error}"))).ok()
    }

    pub fn save_game(&mut self, game: SavedGame) {
        let writer = self.disk.lock();
        self.disk.write(writer.as_ref(), SAVED_GAME, &game);
        self.saved_game = Some(game);
    }

    /// Forgets the saved game once it is played out, but not one that another copy has saved since.
    pub fn forget_saved_game(&mut self) {
        if let Some(ours) = self.saved_game.take()
            && let Some(writer) = self.disk.lock()
            && let Ok(Some(stored)) = self.disk.read::<SavedGame>(SAVED_GAME)
            && stored.recorder.game() == ours.recorder.game()
            && let Err(error) = writer.remove(SAVED_GAME)
        {
            self.disk.notify(SAVED_GAME, format!("{SAVED_GAME} cannot be removed: {error}"));
        }
    }
}
