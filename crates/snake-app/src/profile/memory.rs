use super::storage::{Job, Storage, Writer};
use std::{cell::RefCell, collections::BTreeMap, io, rc::Rc};

/// Files that last as long as the program, for tests and pictures. Clones share them.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn contains(&self, name: &str) -> bool {
        self.0.borrow().contains_key(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        self.0.borrow().keys().filter(|name| name.starts_with(&prefix)).cloned().collect()
    }

    fn lock(&self) -> io::Result<Box<dyn Writer + '_>> {
        Ok(Box::new(self.clone()))
    }

    fn start(&self, job: Job) {
        job(self);
    }

    fn report(&self, _notice: &str, _file: Option<&str>) {}
}

impl Writer for MemoryStorage {
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let removed = self.0.borrow_mut().remove(name);
        if removed.is_some() { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
    }
}
