//! Counting what a test exercised.

use super::{Played, subject::Answer};
use crate::{Cause, Event, Game, Piece, digest::Digest};
use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};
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
    pub(super) properties: Vec<Answers>,
    pub(super) comparisons: Answers,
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
pub(super) struct Answers {
    pub held: u64,
    pub skipped: u64,
}

impl Answers {
    pub fn add(&mut self, answer: Answer) {
        match answer {
            Answer::Held => self.held += 1,
            Answer::Skipped => self.skipped += 1,
        }
    }
}

/// What one turn showed.
pub(super) struct Sights {
    /// In order, each as often as it was seen.
    rows: Vec<usize>,
    changed: bool,
    went_on: bool,
}

impl Sights {
    fn by_row(&self) -> impl Iterator<Item = &[usize]> {
        self.rows.chunk_by(|one, other| one == other)
    }
}

impl Coverage {
    /// The count of this name, which is 0 if it never came up.
    pub fn count(&self, name: &str) -> u64 {
        self.rows.iter().filter(|row| row.name == name).map(|row| row.count).sum()
    }

    /// The number of turns that were tried. In a differential test, it is those that were compared.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    pub(super) fn game(&mut self, start: &Game) {
        self.games += 1;
        let pieces = BTreeSet::from_iter(start.pieces().map(|(_, piece)| piece));
        for piece in pieces {
            let row = self.piece_row(piece, "at the start");
            self.rows[row].count += 1;
        }
    }

    /// Finds the rows for all that a turn showed, and counts nothing yet.
    pub(super) fn sights(&mut self, played: Played<'_>) -> Sights {
        let changed = !played.events.is_empty() || played.after.tick() != played.before.tick();
        let went_on = changed && !played.after.is_over();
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
        for label in played.into_labels() {
            rows.push(self.row(Sight::Label(label.clone()), || label));
        }
        rows.sort_unstable();
        Sights { rows, changed, went_on }
    }

    pub(super) fn turn(&mut self, sights: &Sights) {
        self.turns += 1;
        self.turns_that_changed += u64::from(sights.changed);
        self.turns_that_went_on += u64::from(sights.went_on);
        for repeats in sights.by_row() {
            self.rows[repeats[0]].count += 1;
        }
    }

    /// Notes a turn's sort, and says how many of that sort came before it.
    pub(super) fn note_sort(&mut self, sights: &Sights) -> u64 {
        let mut sort = Digest::new();
        for repeats in sights.by_row() {
            // Two deaths in a turn are another sort than one, and much the same as three.
            sort.add(repeats[0] as u64);
            sort.add(repeats.len().min(2) as u64);
        }
        let times = self.sorts.entry(sort.finish()).or_default();
        *times += 1;
        *times - 1
    }

    /// Counts a turn that was taken back, and says how many came before it.
    pub(super) fn refusal(&mut self) -> u64 {
        self.turns += 1;
        let row = self.row(Sight::Refusal, || "refused".into());
        self.rows[row].count += 1;
        self.rows[row].count - 1
    }

    pub(super) fn property(&mut self, index: usize) -> &mut Answers {
        if self.properties.len() <= index {
            self.properties.resize(index + 1, Answers::default());
        }
        &mut self.properties[index]
    }

    fn piece_row(&mut self, piece: Piece, verb: &'static str) -> usize {
        self.row(Sight::Piece(piece, verb), || format!("{} {verb}", piece.letter()))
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
        let plural = |count| if count == 1 { "" } else { "s" };
        let (games, turns) = (self.games, self.turns);
        write!(f, "{games} game{}, {turns} turn{} tried", plural(games), plural(turns))?;
        for (number, &Answers { held, skipped }) in (1..).zip(&self.properties) {
            write!(f, "\nproperty {number}: held {held} time{}, skipped {skipped}", plural(held))?;
        }
        let Answers { held, skipped } = self.comparisons;
        if held + skipped > 0 {
            write!(f, "\nthe comparison: held in {held} game{}, skipped {skipped}", plural(held))?;
        }
        for heading in ["events", "pieces", "labels"] {
            let under_heading =
                self.rows.iter().filter(|row| row.count > 0 && row.sight.heading() == heading);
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
