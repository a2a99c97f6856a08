//! The files of saved games, newest first. A game that is being played saves itself over none of
//! the others: they move down a slot, and up again when it ends.
//!
//! A game is known among them by its bytes, so that running copies leave each other's alone.

use super::{SavedGame, Storage, Writer};
use anyhow::{Context, Result, ensure};

/// One slot is spare, for a game on its way to the top.
pub const MOST_SAVED_GAMES: usize = SLOTS.len() - 1;

pub const SLOTS: [&str; 9] = [
    "continue.save",
    "continue-2.save",
    "continue-3.save",
    "continue-4.save",
    "continue-5.save",
    "continue-6.save",
    "continue-7.save",
    "continue-8.save",
    "continue-9.save",
];

pub type Bytes = Vec<u8>;

/// What is to change in the slots.
#[derive(Default)]
pub struct Update {
    /// Each with its bytes as they were last stored, if it ever was.
    pub games: Vec<(SavedGame, Option<Bytes>)>,
    pub to_remove: Vec<Bytes>,
    /// Bytes that need no check, since they have been read as a game before.
    pub known: Option<Bytes>,
}

impl Update {
    /// Gives the new bytes of each of `games`.
    pub fn write(self, storage: &dyn Storage, writer: &dyn Writer) -> Result<Vec<Bytes>> {
        let mut old = SLOTS.iter().map(|name| storage.read(name)).collect::<Result<Vec<_>, _>>()?;
        if let Some(first) = old[0].as_ref().filter(|first| !self.knows(first)) {
            SavedGame::decode(first).context("the old one is kept as it is")?;
        }

        // A kill in the midst of a move leaves a game in two slots.
        let mut new = Vec::from_iter(old.iter().flatten().cloned());
        new.dedup();
        let mut written = Vec::new();
        for (game, stored) in &self.games {
            let bytes = game.encode()?;
            match new.iter().position(|old| Some(old) == stored.as_ref()) {
                Some(slot) => new[slot].clone_from(&bytes),
                None => new.insert(0, bytes.clone()),
            }
            written.push(bytes);
        }

        // Games are added before any is removed, so that a kill loses none. A full set of slots
        // can only take the removals first.
        if new.len() <= SLOTS.len() {
            store(writer, &mut old, &new)?;
        }
        for bytes in &self.to_remove {
            if let Some(slot) = new.iter().rposition(|kept| kept == bytes) {
                new.remove(slot);
            }
        }
        ensure!(new.len() <= SLOTS.len(), "every slot holds a game");
        store(writer, &mut old, &new)?;
        Ok(written)
    }

    fn knows(&self, bytes: &Bytes) -> bool {
        let stored = self.games.iter().filter_map(|(_, stored)| stored.as_ref());
        stored.chain(&self.to_remove).chain(&self.known).any(|known| known == bytes)
    }
}

/// Makes the slots hold `new`. A game is written to its new slot before its old one is used again.
fn store(writer: &dyn Writer, slots: &mut [Option<Bytes>], new: &[Bytes]) -> Result<()> {
    let mut order = Vec::from_iter(0..SLOTS.len());
    if new.len() > slots.iter().flatten().count() {
        order.reverse();
    }
    for slot in order {
        match new.get(slot) {
            wanted if wanted == slots[slot].as_ref() => continue,
            Some(bytes) => writer.replace(SLOTS[slot], bytes)?,
            None => writer.remove(SLOTS[slot])?,
        }
        slots[slot] = new.get(slot).cloned();
    }
    Ok(())
}
