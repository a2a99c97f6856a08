//! Counting what a test exercised.

use super::{Played, subject::Answer};
use crate::{Cause, Event, Game, Piece, digest::Digest};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::{
    fmt,
    mem::{Discriminant, discriminant},
};

/// What a [`Check`](super::Check) exercised. It displays as a table of names and counts.
///
/// | name | counts the |
/// |---|---|
/// | `Ate`, `Died`, and so on for each [`Event`] | turns that had one |
/// | `Died: wall`, and so on for each [`Cause`] | turns with such a death |
/// | `B at the start` | games that began with a piece of that letter |
/// | `B placed`, `B moved`, `B removed` | turns that did so to one |
/// | `B entered`, `B hit` | turns in which a snake came onto one, or died on one |
/// | `refused` | turns that ended in an error that is allowed |
/// | a [label](Played::label) | turns that were given it |
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    games: u64,
    pub(super) turns: u64,
    pub(super) turns_that_changed: u64,
    pub(super) turns_that_went_on: u64,
    rows: Vec<Row>,
    /// How often each sort of turn came up. A sort is a digest of its rows.
    sorts: BTreeMap<u64, u64>,
    /// For each property, in order.
    answers: Vec<Answers>,
}

#[derive(Clone, Debug)]
struct Row {
    sight: Sight,
    name: String,
    count: u64,
}

/// Something that is counted. It is quicker to compare than its name is to write.
#[derive(Clone, Debug, PartialEq)]
enum Sight {
    Event(Discriminant<Event>),
    Death(Cause),
    Piece(Piece, &'static str),
    Refusal,
    Label(String),
}

impl Sight {
    fn heading(&self) -> &'static str {
        match self {
            Self::Event(_) | Self::Death(_) | Self::Refusal => "events",
            Self::Piece(..) => "pieces",
            Self::Label(_) => "labels",
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Answers {
    held: u64,
    skipped: u64,
}

impl Coverage {
    /// The count of this name, which is 0 if it never came up.
    pub fn count(&self, name: &str) -> u64 {
        self.rows.iter().filter(|row| row.name == name).map(|row| row.count).sum()
    }

    /// The number of turns that were tried.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    pub(super) fn game(&mut self, start: &Game) {
        self.games += 1;
        let rows = start.pieces().map(|(_, piece)| self.piece_row(piece, "at the start")).collect();
        self.count_once(rows);
    }

    /// Counts a turn, and says how many of its sort came before it.
    pub(super) fn turn(&mut self, played: Played<'_>) -> u64 {
        self.turns += 1;
        if !played.events.is_empty() || played.after.tick() != played.before.tick() {
            self.turns_that_changed += 1;
            self.turns_that_went_on += u64::from(!played.after.is_over());
        }
        let mut rows = Vec::new();
        for event in played.events {
            rows.push(self.row(Sight::Event(discriminant(event)), || variant_name(event)));
            if let Some((piece, verb)) = piece_in(event, &played) {
                rows.push(self.piece_row(piece, verb));
            }
        }
        for dead in played.after.remains() {
            rows.push(self.row(Sight::Death(dead.cause), || format!("Died: {}", dead.cause)));
            if let Some(piece) = dead.hit.and_then(|at| played.before.piece(at)) {
                rows.push(self.piece_row(piece, "hit"));
            }
        }
        rows.extend(played.into_labels().into_iter().map(|label| self.label_row(label)));
        let sort = self.count_once(rows);
        let times = self.sorts.entry(sort).or_default();
        *times += 1;
        *times - 1
    }

    /// As [`turn`](Self::turn), for one that was taken back.
    pub(super) fn refusal(&mut self) -> u64 {
        self.turns += 1;
        let row = self.row(Sight::Refusal, || "refused".into());
        self.rows[row].count += 1;
        self.rows[row].count - 1
    }

    pub(super) fn labels(&mut self, labels: Vec<String>) {
        let rows = labels.into_iter().map(|label| self.label_row(label)).collect();
        self.count_once(rows);
    }

    pub(super) fn note(&mut self, property: usize, answer: Answer) {
        if self.answers.len() <= property {
            self.answers.resize(property + 1, Answers::default());
        }
        match answer {
            Answer::Held => self.answers[property].held += 1,
            Answer::Skipped => self.answers[property].skipped += 1,
        }
    }

    pub(super) fn held(&self, property: usize) -> u64 {
        self.answers.get(property).map_or(0, |answers| answers.held)
    }

    /// Adds one to each of these rows, however often it is listed, and gives a digest of them.
    fn count_once(&mut self, mut rows: Vec<usize>) -> u64 {
        rows.sort_unstable();
        let mut digest = Digest::new();
        for repeats in rows.chunk_by(|one, other| one == other) {
            self.rows[repeats[0]].count += 1;
            // Two deaths in a turn are another sort than one, and much the same as three.
            digest.add(repeats[0] as u64);
            digest.add(repeats.len().min(2) as u64);
        }
        digest.finish()
    }

    fn piece_row(&mut self, piece: Piece, verb: &'static str) -> usize {
        self.row(Sight::Piece(piece, verb), || format!("{} {verb}", piece.letter()))
    }

    fn label_row(&mut self, label: String) -> usize {
        self.row(Sight::Label(label.clone()), || label)
    }

    fn row(&mut self, sight: Sight, name: impl FnOnce() -> String) -> usize {
        if let Some(known) = self.rows.iter().position(|row| row.sight == sight) {
            return known;
        }
        self.rows.push(Row { sight, name: name(), count: 0 });
        self.rows.len() - 1
    }
}

fn variant_name(event: &Event) -> String {
    format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The piece that an event concerns, and what happened to it.
fn piece_in(event: &Event, played: &Played<'_>) -> Option<(Piece, &'static str)> {
    match *event {
        Event::PiecePlaced { piece, .. } => Some((piece, "placed")),
        Event::PieceRemoved { piece, .. } => Some((piece, "removed")),
        // A piece that moves several times in a turn is known by its first move or its last.
        Event::PieceMoved { from, to } => {
            Some((played.before.piece(from).or(played.after.piece(to))?, "moved"))
        }
        Event::Entered { at, .. } => Some((played.before.piece(at)?, "entered")),
        _ => None,
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} games, {} turns tried", self.games, self.turns)?;
        for (number, Answers { held, skipped }) in (1..).zip(&self.answers) {
            write!(f, "\nproperty {number}: held {held} times, skipped {skipped}")?;
        }
        for heading in ["events", "pieces", "labels"] {
            let under_heading = self.rows.iter().filter(|row| row.sight.heading() == heading);
            let mut rows = Vec::from_iter(under_heading);
            rows.sort_by_key(|row| &row.name);
            if !rows.is_empty() {
                write!(f, "\n{heading}")?;
            }
            for Row { name, count, .. } in rows {
                write!(f, "\n{count:>8}  {name}")?;
            }
        }
        Ok(())
    }
}
