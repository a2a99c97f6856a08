//! The level editor's keys and controls, and the ways into it and out of it.

use super::{App, Key, Request, navigation::Focus};
use crate::{
    editor::{Editor, Home, Review, Sketch, Tool},
    profile::{FileKind, GameFile},
    session::Origin,
    ui::{Action, EditorAction, Leave, Question, Screen},
};
use snake_core::{Mode, Pos};

const LONGEST_TITLE: usize = 24;

impl App {
    pub fn edit_level(&mut self, sketch: Sketch, home: Home) {
        let mut editor = Editor::new(sketch, home);
        editor.home_bytes = self.read_home(&editor.home);
        self.open(Screen::Editor(Box::new(editor)));
    }

    pub(super) fn edit_new_level(&mut self) {
        self.catalog.read_own_games(&self.profile);
        let is_free =
            |title: &String| self.catalog.own_games().iter().all(|game| game.title != *title);
        let title = (1..).map(|number| format!("Level {number}")).find(is_free);
        self.edit_level(Sketch::new(&title.unwrap_or_default()), Home::Storage(None));
    }

    /// Takes the place of the level's page, which its changes would outdate.
    pub(super) fn edit_own_game(&mut self) {
        let Screen::OwnGame(game) = &self.screen else { return };
        match Sketch::read(&game.file.bytes) {
            Ok(sketch) => {
                let mut editor = Editor::new(sketch, Home::Storage(game.file.name.clone()));
                editor.home_bytes = Some(game.file.bytes.clone());
                self.enter(Screen::Editor(Box::new(editor)), Focus::default());
            }
            Err(error) => self.message = Some(format!("The editor cannot open it: {error:#}")),
        }
    }

    pub fn rename_level(&mut self, title: &str) {
        if let Screen::Editor(editor) = &mut self.screen {
            editor.typing = Some(title.trim().chars().take(LONGEST_TITLE).collect());
            editor.finish_typing();
            self.revision.page += 1;
        }
    }

    pub(super) fn is_pen_down(&self) -> bool {
        matches!(&self.screen, Screen::Editor(editor) if editor.is_pen_down())
    }

    pub(super) fn lift_pen(&mut self) -> bool {
        let was_down = self.is_pen_down();
        if let Screen::Editor(editor) = &mut self.screen {
            editor.pen_up();
        }
        was_down
    }

    /// Says whether the editor took the key.
    pub(super) fn press_in_editor(&mut self, key: Key) -> bool {
        let Screen::Editor(editor) = &mut self.screen else { return false };
        if let Some(title) = &mut editor.typing {
            match key {
                Key::Letter(letter) if title.is_empty() => title.push(letter.to_ascii_uppercase()),
                Key::Letter(letter) if title.len() < LONGEST_TITLE => title.push(letter),
                Key::Space if (1..LONGEST_TITLE).contains(&title.len()) => title.push(' '),
                Key::Backspace => _ = title.pop(),
                Key::Enter => editor.finish_typing(),
                Key::Escape => editor.typing = None,
                _ => {}
            }
            return true;
        }
        let is_on_board = self.focus.control == 0;
        match key {
            Key::Arrow(direction) if is_on_board => {
                let (Pos { x, y }, (dx, dy)) = (editor.cursor(), direction.offset());
                editor.move_to(Pos::new(x + dx, y + dy));
            }
            Key::Enter | Key::Escape if editor.is_pen_down() => editor.pen_up(),
            Key::Space if is_on_board => {
                self.edit(EditorAction::Paint);
                self.lift_pen();
            }
            Key::Letter(digit @ '1'..='5') => {
                self.edit(EditorAction::Pick(Tool::ALL[digit as usize - '1' as usize]))
            }
            Key::Letter('z') | Key::Shortcut('z') => self.edit(EditorAction::Undo),
            Key::Letter('y') | Key::Shortcut('y') => self.edit(EditorAction::Redo),
            Key::Letter('s') | Key::Shortcut('s') => self.edit(EditorAction::Save),
            Key::Letter('t') => self.edit(EditorAction::Try),
            Key::Escape if editor.shows_options => self.edit(EditorAction::ToggleOptions),
            Key::Letter('b') => self.edit(EditorAction::ToggleOptions),
            _ => {
                editor.pen_up();
                return false;
            }
        }
        true
    }

    pub(super) fn edit(&mut self, action: EditorAction) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        editor.pen_up();
        match action {
            EditorAction::Paint => {
                if !editor.pen_down() {
                    self.message = Some("A level has at most ten pairs of portals".into());
                }
            }
            EditorAction::Pick(tool) => {
                (editor.tool, editor.shows_options, self.focus.control) = (tool, false, 0)
            }
            EditorAction::Undo => editor.undo(),
            EditorAction::Redo => editor.redo(),
            EditorAction::ToggleOptions => {
                editor.shows_options ^= true;
                self.focus.control = usize::from(editor.shows_options);
            }
            EditorAction::Rename if !self.has_keys => {
                self.requests.push(Request::AskTitle(editor.sketch().title().into()))
            }
            EditorAction::Rename => editor.typing = Some(editor.sketch().title().into()),
            EditorAction::Try => match editor.review() {
                Review::Playable { mode, .. } => {
                    let mode = Mode::clone(mode);
                    self.start(self.options(mode, 1), Origin::Editor);
                }
                Review::Faulty { cause, .. } => {
                    self.message = Some(format!("It cannot be played yet. {cause}."))
                }
            },
            EditorAction::Save => _ = self.save_level(),
            EditorAction::Overwrite => _ = self.write_level(),
            EditorAction::SaveAnd(leave) => {
                if self.save_level() {
                    self.leave_editor(leave);
                }
            }
            EditorAction::DiscardAnd(leave) => self.leave_editor(leave),
        }
    }

    /// Says whether it is saved. Asks first if something else has changed its file.
    fn save_level(&mut self) -> bool {
        let Screen::Editor(editor) = &self.screen else { return false };
        let there = self.read_home(&editor.home);
        if there.is_some() && there != editor.home_bytes {
            self.ask(Question::changed_level());
            return false;
        }
        self.write_level()
    }

    fn read_home(&self, home: &Home) -> Option<Vec<u8>> {
        match home {
            Home::File(file) => file.read(),
            Home::Storage(name) => self.profile.read_own_file(name.as_ref()?),
        }
    }

    fn write_level(&mut self) -> bool {
        let Screen::Editor(editor) = &mut self.screen else { return false };
        let mut file = GameFile::new(FileKind::Level, editor.sketch().to_string());
        let written = match &editor.home {
            Home::File(home) => home.write(&file.bytes).map(|()| home.name()).map_err(Into::into),
            Home::Storage(name) => {
                file.name.clone_from(name);
                self.profile.write_own_file(&file, editor.sketch().title())
            }
        };
        if let Ok(name) = &written {
            editor.mark_saved();
            editor.home_bytes = Some(file.bytes);
            if let Home::Storage(home) = &mut editor.home {
                *home = Some(name.clone());
            }
        }
        match (&editor.home, &written) {
            (Home::File(_), Ok(name)) => self.message = Some(format!("Saved as {name}")),
            _ => self.report_kept(&written),
        }
        self.rescue_level();
        written.is_ok()
    }

    fn leave_editor(&mut self, leave: Leave) {
        if let Screen::Editor(editor) = &mut self.screen {
            editor.mark_saved();
        }
        self.rescue_level();
        self.back();
        if leave == Leave::Quit {
            self.perform(Action::Quit);
        }
    }

    /// Where the player cannot be asked, changes that are not saved go into a copy among their own levels,
    /// and the level's file is left alone. With no such changes, the copy goes.
    pub(super) fn rescue_level(&mut self) {
        for screen in Self::open_screens(&mut self.screen, &mut self.trail) {
            let Screen::Editor(editor) = screen else { continue };
            editor.finish_typing();
            let name = editor.rescue.take();
            if editor.has_changes() {
                let mut copy = editor.sketch().clone();
                copy.set_title(&format!("Unsaved: {}", copy.title()));
                let file = GameFile { name, ..GameFile::new(FileKind::Level, copy.to_string()) };
                editor.rescue = self.profile.write_own_file(&file, copy.title()).ok().or(file.name);
            } else if let Some(name) = name {
                // At worst, a copy is left that the player can delete.
                let _ = self.profile.remove_own_file(&name);
            }
        }
    }
}
