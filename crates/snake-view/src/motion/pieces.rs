//! The host's pieces, and the steps that edits made them take.

use super::{
    beats::Beats,
    slides::{Slide, Slides},
};
use crate::Xy;
use snake_core::{AnyGame, Piece, Pos};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Pieces {
    /// They include the pieces that were removed in this turn.
    pieces: BTreeMap<Key, Piece>,
    slides: Slides<Key>,
}

/// The order of the fields puts the flat pieces first, as they must be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    is_solid: bool,
    at: Pos,
    /// The index of the event that took the piece away.
    removed_by: Option<usize>,
}

impl Key {
    fn of(at: Pos, piece: Piece) -> Self {
        Self { is_solid: piece.is_solid(), at, removed_by: None }
    }
}

impl Pieces {
    pub fn of(game: &AnyGame) -> Self {
        let pieces = game.pieces().map(|(at, piece)| (Key::of(at, piece), piece)).collect();
        Self { pieces, slides: Slides::default() }
    }

    /// Forgets the turn before.
    pub fn begin_turn(&mut self) {
        self.pieces.retain(|key, _| key.removed_by.is_none());
        self.slides = Slides::default();
    }

    /// Whether they end where the game's do, as they will unless a turn was not followed.
    pub fn agree_with(&self, game: &AnyGame) -> bool {
        let count = self.pieces.keys().filter(|key| key.removed_by.is_none()).count();
        let is_known = |(at, piece)| self.pieces.get(&Key::of(at, piece)) == Some(&piece);
        count == game.pieces().len() && game.pieces().all(is_known)
    }

    pub fn place(&mut self, at: Pos, piece: Piece) {
        self.pieces.insert(Key::of(at, piece), piece);
    }

    pub fn remove(&mut self, at: Pos, piece: Piece, beats: &mut Beats, event: usize) {
        let key = Key::of(at, piece);
        self.rekey(key, Key { removed_by: Some(event), ..key }, None, beats, event);
    }

    /// Moves the top piece of a cell. With no slide, it jumps.
    pub fn shift(
        &mut self,
        from: Pos,
        to: Pos,
        slide: Option<Slide>,
        beats: &mut Beats,
        event: usize,
    ) {
        let solid = Key { is_solid: true, at: from, removed_by: None };
        let top = Key { is_solid: self.pieces.contains_key(&solid), ..solid };
        self.rekey(top, Key { at: to, ..top }, slide, beats, event);
    }

    pub fn centres(&self, beats: &Beats, progress: f32) -> impl Iterator<Item = (Xy, Piece)> {
        let is_there = move |key: Key| {
            key.removed_by.is_none_or(|event| {
                let is_sliding =
                    self.slides.last_beat(key).is_some_and(|beat| progress < beats.span(beat).end);
                is_sliding || progress < beats.span(beats.of_event(event)).start
            })
        };
        let shown = self.pieces.iter().filter(move |&(&key, _)| is_there(key));
        shown.map(move |(&key, &piece)| (self.slides.centre(key, key.at, beats, progress), piece))
    }

    fn rekey(&mut self, from: Key, to: Key, slide: Option<Slide>, beats: &mut Beats, event: usize) {
        if let Some(piece) = self.pieces.remove(&from) {
            self.pieces.insert(to, piece);
            self.slides.follow(from, to, slide, beats, event);
        }
    }
}
