//! Saving a level, and rescuing one whose player cannot be asked.

use super::{Action, EditorScreen, Then};
use crate::{
    editor::Home,
    profile::{FileKind, GameFile, UNSAVED},
    screen::Next,
    services::Services,
    ui::Question,
};

impl EditorScreen {
    pub(super) fn to_file(&self) -> GameFile {
        GameFile::new(FileKind::Level, self.editor.sketch().to_string())
    }

    /// What the level's file holds now, if it has one.
    pub(super) fn read_home(&self, services: &Services) -> Option<Vec<u8>> {
        match &self.home {
            Home::File(file) => file.read(),
            Home::Storage(name) => services.profile.read_own_file(name.as_ref()?),
        }
    }

    /// Saves the level, after a question if something else has changed its file.
    pub(super) fn save(&mut self, then: Then, services: &mut Services) -> Next<Action> {
        let in_file = self.read_home(services);
        if in_file.is_none() || in_file == self.home_bytes {
            return self.overwrite(then, services);
        }
        let detail = "Something else has changed it since you opened it, and that would be lost.";
        let question = Question::new("Replace the file?", detail);
        Next::Ask(question.answer("Replace it", Action::Overwrite(then)))
    }

    pub(super) fn overwrite(&mut self, then: Then, services: &mut Services) -> Next<Action> {
        self.make_rescued_copy_a_level();
        let is_written = self.write_home(services);
        if is_written {
            self.editor.mark_saved();
            self.home_bytes = Some(self.to_file().bytes);
        }
        self.rescue(services);
        if is_written && then == Then::Leave { Next::Back } else { Next::Stay }
    }

    /// Puts any unsaved changes into a copy among the player's own levels, and leaves the level's own
    /// file alone. With no such changes, the copy goes. Says whether the changes are safe.
    pub(super) fn rescue(&mut self, services: &mut Services) -> bool {
        if !self.editor.has_changes() {
            services.profile.end_rescue(self.rescue.take());
            return true;
        }
        let mut sketch = self.editor.sketch().clone();
        sketch.set_title(&format!("{UNSAVED}{}", self.title().trim_start_matches(UNSAVED)));
        let earlier = self.rescue.as_ref();
        let Some(copy) = services.profile.rescue_level(sketch.to_string(), sketch.title(), earlier)
        else {
            return false;
        };
        self.rescue = Some(copy);
        true
    }

    /// A rescued copy that is saved is unsaved no more. Its file then differs from the copy, so the
    /// window that rescued it leaves that file alone.
    fn make_rescued_copy_a_level(&mut self) {
        let is_in_storage = matches!(self.home, Home::Storage(Some(_)));
        let title = self.title().trim_start_matches(UNSAVED).to_owned();
        if is_in_storage && title != self.title() {
            self.editor.change(|sketch| sketch.set_title(&title));
        }
    }

    /// Tells the player how it went, and says whether the level is written.
    fn write_home(&mut self, services: &mut Services) -> bool {
        let mut file = self.to_file();
        match &mut self.home {
            Home::File(home) => {
                let written = home.write(&file.bytes);
                match &written {
                    Ok(()) => services.tell(&format!("Saved as {}", home.name())),
                    Err(error) => services.tell(&format!("It is not saved: {error}")),
                }
                written.is_ok()
            }
            Home::Storage(name) => {
                file.name.clone_from(name);
                let written = services.profile.write_own_file(&file, self.editor.sketch().title());
                services.tell_where_kept(&written);
                let Ok(new_name) = written else { return false };
                *name = Some(new_name);
                true
            }
        }
    }
}
