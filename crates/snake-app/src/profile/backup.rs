//! All that a player has, as one file: `SNAKEBAK`, a byte for the version, and then the data folder's
//! files by name, in postcard and zlib.

use super::{
    PROGRESS, Profile, SCORES, SETTINGS,
    format::JsonForm,
    game_file::{FileKind, GameFile},
    replays::{self, LAST_REPLAY},
    save_file,
    saved_game::SavedGame,
    v1::Scores,
    v3::{Progress, Settings},
};
use crate::text::{self, counted};
use anyhow::{Context, Result, anyhow, bail, ensure};
use miniz_oxide::{deflate, inflate};
use snake_core::{MAX_FILE_BYTES, Playback, printable};
use std::collections::BTreeMap;

const MAGIC: &[u8] = b"SNAKEBAK";
const VERSION: u8 = 1;
const MOST_FILES: usize = 10_000;
/// Packing can add a little, and the packed file must still be one that the game reads.
const MOST_UNPACKED_BYTES: usize = MAX_FILE_BYTES - (1 << 20);
const COMPRESSION_LEVEL: u8 = 6;

const DAMAGED: &str = "the backup is damaged, or was cut short";
const TOO_LARGE: &str = "a backup holds at most 10,000 files and 31 MiB";

/// A backup that has been read and checked, down to each of its files.
#[derive(Default)]
pub struct Backup {
    settings: Option<Settings>,
    scores: Scores,
    progress: Progress,
    saved_games: Vec<SavedGame>,
    replays: BTreeMap<String, Playback>,
    own_files: Vec<GameFile>,
}

impl Backup {
    /// Whether a file begins as a backup does.
    pub fn is_backup(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let after_magic = bytes.strip_prefix(MAGIC).context("this is not a Snake backup")?;
        let (&version, packed) = after_magic.split_first().context(DAMAGED)?;
        ensure!(
            version == VERSION,
            "the backup is from a later release (format version {version})"
        );
        let unpacked = inflate::decompress_to_vec_zlib_with_limit(packed, MOST_UNPACKED_BYTES)
            .map_err(|error| match error.status {
                inflate::TINFLStatus::HasMoreOutput => anyhow!(TOO_LARGE),
                _ => anyhow!(DAMAGED),
            })?;
        // A map begins with its length, which is checked before any memory is taken for it.
        let count: usize = postcard::from_bytes(&unpacked).ok().context(DAMAGED)?;
        ensure!(count <= MOST_FILES, TOO_LARGE);
        let files: BTreeMap<&str, &[u8]> = postcard::from_bytes(&unpacked).ok().context(DAMAGED)?;

        let mut backup = Self::default();
        for (name, bytes) in files {
            backup
                .add(name, bytes)
                .with_context(|| format!("{} in the backup", printable(name, 80)))?;
        }
        Ok(backup)
    }

    /// Such as `2 score tables, 1 saved game and 3 files under Yours`.
    pub fn contents(&self) -> String {
        let tables = counted(self.scores.tables().count() as u64, "score table");
        let games = counted(self.saved_games.len() as u64, "saved game");
        let files = counted(self.own_files.len() as u64, "file");
        format!("{tables}, {games} and {files} under Yours")
    }

    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        if name == SETTINGS {
            self.settings = Some(Settings::decode(bytes)?);
        } else if name == SCORES {
            self.scores = Scores::decode(bytes)?;
        } else if name == PROGRESS {
            self.progress = Progress::decode(bytes)?;
        } else if save_file::is_save_name(name) {
            self.saved_games.push(SavedGame::decode(bytes)?);
        } else if name == LAST_REPLAY || replays::is_best_replay(name) {
            self.replays.insert(name.into(), replays::decode(bytes)?);
        } else if let Some(kind) = FileKind::ALL.into_iter().find(|kind| kind.has_file(name)) {
            self.own_files.push(GameFile { kind, bytes: bytes.into(), name: Some(name.into()) });
        } else {
            bail!("this release has no such file");
        }
        Ok(())
    }
}

impl Profile {
    /// All that the player has, with whatever could not be written. Files that cannot be read are
    /// left out, and have their notices.
    pub fn to_backup(&mut self) -> Result<Vec<u8>> {
        self.refresh();
        self.saves.refresh(&self.files);
        let mut files = BTreeMap::new();
        // A player who has chosen nothing has no settings to replace another's with.
        if *self.settings() != Settings::default() {
            files.insert(SETTINGS.to_owned(), self.settings().encode());
        }
        files.insert(SCORES.to_owned(), self.scores().encode());
        files.insert(PROGRESS.to_owned(), self.progress().encode());
        for game in self.saves.all() {
            let name = save_file::free_name(game, |name| files.contains_key(name));
            files.insert(name, game.encode().context("a saved game")?);
        }
        for name in self.replays.names(&self.files) {
            if let Some(playback) = self.open_replay(&name) {
                files.insert(name, playback.replay().to_bytes()?);
            }
        }
        for file in self.own_files() {
            files.insert(file.name.unwrap_or_default(), file.bytes);
        }

        let unpacked = postcard::to_allocvec(&files).map_err(|error| anyhow!(error))?;
        ensure!(files.len() <= MOST_FILES && unpacked.len() <= MOST_UNPACKED_BYTES, TOO_LARGE);
        let packed = deflate::compress_to_vec_zlib(&unpacked, COMPRESSION_LEVEL);
        Ok([MAGIC, &[VERSION], &packed].concat())
    }

    /// Adds what a backup holds to what is here, and takes its settings. Nothing else is replaced,
    /// so restoring twice does what restoring once did.
    pub fn restore(&mut self, backup: &Backup) -> Result<()> {
        self.saves.refresh(&self.files);
        self.restore_documents(backup);
        self.restore_replays(backup);
        for game in &backup.saved_games {
            self.saves.merge(game);
        }
        self.save();
        self.restore_own_files(backup)?;
        ensure!(self.is_saved(), "some of it could not be written");
        Ok(())
    }

    fn restore_documents(&mut self, backup: &Backup) {
        if let Some(theirs) = backup.settings.clone() {
            self.settings.change(move |ours| {
                // The window's size belongs to this screen.
                let window = ours.window;
                ours.clone_from(&theirs);
                ours.window = window;
            });
        }
        let scores = backup.scores.clone();
        self.scores.change(move |ours| ours.merge(&scores));
        let progress = backup.progress.clone();
        self.progress.change(move |ours| ours.merge(&progress));
    }

    fn restore_replays(&mut self, backup: &Backup) {
        for (name, playback) in &backup.replays {
            if name != LAST_REPLAY {
                let score = self.replays.score_of(&mut playback.clone(), 0);
                self.replays.keep(&self.files, name, playback.replay(), Some(score));
            } else if !self.has_replay(LAST_REPLAY) {
                self.replays.keep(&self.files, name, playback.replay(), None);
            }
        }
    }

    fn restore_own_files(&self, backup: &Backup) -> Result<()> {
        let ours = self.own_files();
        for file in &backup.own_files {
            let is_here = |own: &GameFile| own.kind == file.kind && own.bytes == file.bytes;
            if !ours.iter().any(is_here) {
                self.add_own_file(file, &safe_stem(file.file_name()))?;
            }
        }
        Ok(())
    }
}

/// A name from a backup, without its extension. It is simplified if any system might read it as a
/// path or refuse it.
fn safe_stem(file_name: &str) -> String {
    const LONGEST_STEM: usize = 200;
    let stem = text::without_extension(file_name);
    let is_safe = |symbol: char| symbol.is_alphanumeric() || " -_.,()'!#&+".contains(symbol);
    if stem.len() <= LONGEST_STEM && stem.chars().all(is_safe) {
        stem.into()
    } else {
        text::file_stem(stem)
    }
}
