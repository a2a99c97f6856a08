//! Pieces and counters. An edit that is refused returns `None`, and changes nothing.

use super::{Model, Position, edit::only_if};
use snake_core::{Counter, Piece, Pos};

/// A [`Counter`] that the model can read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CounterName {
    pub name: String,
    pub index: usize,
}

impl CounterName {
    /// Reads a counter from how it displays, which is `lives` or `shield[2]`.
    pub fn of(counter: Counter) -> Self {
        let text = counter.to_string().to_lowercase();
        let (name, index) = text.trim_end_matches(']').split_once('[').unwrap_or((&text, "0"));
        Self { name: name.to_owned(), index: index.parse().unwrap() }
    }

    pub fn to_counter(&self) -> Counter {
        Counter::new(&self.name).nth(self.index)
    }

    fn is_possible(&self) -> bool {
        let is_plain = self.name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_plain && (1..=16).contains(&self.name.len()) && self.index < 65_535
    }
}

impl Position {
    pub fn top_piece(&self, at: Pos) -> Option<Piece> {
        self.solid_pieces.get(&at).or(self.flat_pieces.get(&at)).copied()
    }

    /// Whether a piece of the other sort has this one's letter.
    pub fn shares_letter(&self, piece: Piece) -> bool {
        let others = if piece.is_solid() { &self.flat_pieces } else { &self.solid_pieces };
        others.values().any(|other| other.letter() == piece.letter())
    }

    pub fn allows_letter(&self, piece: Piece) -> bool {
        let letter = piece.letter();
        let is_reserved = letter.is_ascii_digit() || "#.*^>vV<o;=".contains(letter);
        letter.is_ascii_graphic() && !is_reserved && !self.shares_letter(piece)
    }

    pub fn place_piece(&mut self, at: Pos, piece: Piece) -> Option<()> {
        only_if(self.allows_letter(piece))?;
        if piece.is_solid() {
            only_if(self.is_empty(at))?;
            self.solid_pieces.insert(at, piece);
        } else {
            only_if(self.contains(at) && !self.flat_pieces.contains_key(&at))?;
            self.flat_pieces.insert(at, piece);
        }
        Some(())
    }

    pub(super) fn remove_piece(&mut self, at: Pos) -> Option<()> {
        let top = self.top_piece(at)?;
        let layer = if top.is_solid() { &mut self.solid_pieces } else { &mut self.flat_pieces };
        layer.remove(&at);
        Some(())
    }

    /// The piece is placed before it is taken away, so it is in its own way.
    pub(super) fn move_piece(&mut self, from: Pos, to: Pos) -> Option<()> {
        self.place_piece(to, self.top_piece(from)?)?;
        self.remove_piece(from)
    }

    pub fn set_counter(&mut self, counter: &CounterName, value: i32) -> Option<()> {
        only_if(counter.is_possible())?;
        let name = counter.name.to_lowercase();
        self.counters.insert(CounterName { name, index: counter.index }, value);
        self.counters.retain(|_, value| *value != 0);
        Some(())
    }
}

impl Model {
    pub(super) fn place_piece_at_random(&mut self, piece: Piece) -> Option<()> {
        only_if(self.now.allows_letter(piece))?;
        let draw = self.draw_cell(|_, _| true)?;
        self.now.place_piece(draw.at, piece)
    }
}
