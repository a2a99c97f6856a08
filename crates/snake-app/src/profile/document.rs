//! A JSON file that several running copies change, and whose changes wait until it can be written.

use super::{files::Files, format::JsonForm, storage::Writer};

pub struct Document<D> {
    name: &'static str,
    /// As the file was last seen.
    stored: D,
    /// Changes that the file lacks. They are made again on whatever it holds by then.
    unsaved: Vec<Change<D>>,
    /// `stored` with the unsaved changes.
    current: D,
}

type Change<D> = Box<dyn Fn(&mut D)>;

impl<D: JsonForm + Clone + Default + PartialEq> Document<D> {
    pub fn open(name: &'static str, files: &Files) -> Self {
        let mut document =
            Self { name, stored: D::default(), unsaved: Vec::new(), current: D::default() };
        document.refresh(files);
        document
    }

    pub fn get(&self) -> &D {
        &self.current
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn change(&mut self, change: impl Fn(&mut D) + 'static) {
        change(&mut self.current);
        self.unsaved.push(Box::new(change));
    }

    /// Takes up what another copy may have written. Says whether the file is readable, since one
    /// that is not must never be replaced.
    pub fn refresh(&mut self, files: &Files) -> bool {
        let Ok(found) = files.read(self.name, D::decode) else { return false };
        if let Some(stored) = found {
            self.current.clone_from(&stored);
            self.stored = stored;
            for change in &self.unsaved {
                change(&mut self.current);
            }
        }
        true
    }

    pub fn save(&mut self, files: &Files, writer: &dyn Writer) {
        if self.is_saved() {
            return;
        }
        let is_readable = self.refresh(files);
        if !is_readable {
            return;
        }
        if self.current != self.stored {
            let is_written = files.write(writer, self.name, &self.current.encode());
            if !is_written {
                return;
            }
            self.stored.clone_from(&self.current);
        }
        self.unsaved.clear();
    }
}
