//! Stored forms: private structs that carry a version, apart from the layout in memory.
//!
//! Only `v3` converts to and from memory, and only `v3` grows: it is made of records, to which a
//! later rule or piece of state is appended. `v1` and `v2` are frozen, and each holds a part of
//! `v3`. `forms` reads any version, and writes version 2 whenever that holds everything.

mod buffered;
#[cfg(feature = "files")]
mod file;
mod flat;
mod forms;
mod frozen;
mod generator;
mod keys;
mod pacing;
mod pair;
mod parts;
mod record;
mod refusal;
#[cfg(feature = "files")]
mod rule_file;
#[cfg(test)]
mod tests;
mod update;
mod v1;
mod v2;
mod v3;
mod versioned;
mod word;

#[cfg(feature = "files")]
pub use file::FileError;
