//! What is wrong with the storage, in a player's words, and the way out of it.

use super::{
    PROGRESS, Profile, SCORES, SETTINGS,
    files::{Notice, Subject},
    save_file,
};
use crate::text;
use anyhow::{Context, Result};

impl Notice {
    fn is_about_the_game(&self) -> bool {
        matches!(self.subject, Subject::GameSize | Subject::Board)
    }
}

impl Profile {
    /// The one line that the game shows for all of its [`notices`](Self::notices).
    pub fn trouble(&self) -> Option<String> {
        let notices = self.files.notices();
        let of_game = notices.iter().filter(|notice| notice.is_about_the_game());
        let mut sentences: Vec<String> = of_game.map(|notice| notice.text.clone()).collect();
        if let Some(fault) = self.storage_fault() {
            sentences.push(format!("{fault}. See Your data, in Settings."));
        }
        (!sentences.is_empty()).then(|| sentences.join(". "))
    }

    /// The worst that is wrong with the storage.
    pub fn storage_fault(&self) -> Option<&'static str> {
        let mut notices = self.files.notices();
        notices.retain(|notice| !notice.is_about_the_game());
        let unreadable = self.unreadable_files();
        if notices.iter().any(|notice| notice.subject == Subject::Rescue) {
            return Some("The level's unsaved changes could not be kept");
        }
        if notices.iter().any(|notice| notice.is_for_lack_of_room) {
            return Some("Storage is full, so nothing new is saved");
        }
        if notices.len() > unreadable.len() {
            return Some("Nothing can be saved here");
        }
        Some(match &unreadable[..] {
            [] => return None,
            [name] if name == SCORES => "Your scores cannot be read, so no new ones are saved",
            [name] if name == SETTINGS => "Your settings cannot be read, so no changes are saved",
            [name] if name == PROGRESS => "Your progress cannot be read, so no more is saved",
            [name] if save_file::is_save_name(name) => "A saved game cannot be read",
            _ => "Some of your data cannot be read",
        })
    }

    /// The names of the files that are damaged, or are from a later release.
    pub fn unreadable_files(&self) -> Vec<String> {
        let name_of = |notice: Notice| match notice.subject {
            Subject::UnreadableFile(name) => Some(name),
            _ => None,
        };
        self.files.notices().into_iter().filter_map(name_of).collect()
    }

    /// Renames each of those files, as in `scores.json.unread`, so that the game saves there again.
    pub fn set_unreadable_files_aside(&mut self) -> Result<()> {
        for name in self.unreadable_files() {
            self.set_aside(&name).context(name)?;
        }
        self.refresh();
        Ok(())
    }

    fn set_aside(&self, name: &str) -> Result<()> {
        let storage = &self.files.storage;
        let writer = storage.lock()?;
        let Some(bytes) = storage.read(name)? else { return Ok(()) };
        let stem = format!("{name}.unread");
        let mut new_names = (1..).map(|number| text::numbered(&stem, number));
        let new_name = new_names.find(|name| !storage.contains(name));
        writer.replace(&new_name.expect("the names do not run out"), &bytes)?;
        Ok(writer.remove(name)?)
    }
}
