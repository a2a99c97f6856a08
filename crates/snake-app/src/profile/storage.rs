//! What the game asks of a place to keep files. The shell provides it.

use std::io;

/// Work that may be done away from the frame.
pub type Job = Box<dyn FnOnce(&dyn Storage) + Send>;

/// Files by name, which other running copies of the game may share.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    fn contains(&self, name: &str) -> bool;

    /// The names of the files in a folder, each with the folder before it, such as `levels/one.txt`.
    /// A folder that is not there has none.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Takes the sole right to write, until the writer is dropped.
    fn lock(&self) -> io::Result<Box<dyn Writer + '_>>;

    /// Starts a job. Where there are no threads, it may simply run it.
    fn start(&self, job: Job);

    /// Shows a notice outside the window too, such as on the terminal. `file` is what it is about.
    fn report(&self, notice: &str, file: Option<&str>);
}

/// The right to change files, which [`Storage::lock`] gives.
pub trait Writer {
    /// A reader, or a kill at any moment, finds the whole old file or the whole new one.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;
}
