//! Holds today's code to the first release.

#[path = "../shared/mod.rs"]
mod shared;

use first as old;

mod release {
    pub use crate::shared::cases::first_edit as edit;

    /// Version 1 of the stored forms is only read.
    pub const FORMS_ARE_STILL_WRITTEN: bool = false;
    pub const LATER_EDITS: &[&str] = &[];
    pub const TWISTS: &[&str] = &[];

    pub fn twists(_: &crate::old::Rules) -> Vec<&'static str> {
        Vec::new()
    }

    /// Prints one of today's events without the fields that it has gained since.
    pub fn print_event(event: &new::Event) -> String {
        match event {
            new::Event::Spawned { snake, .. } => format!("Spawned {{ snake: {snake:?} }}"),
            _ => format!("{event:?}"),
        }
    }
}
