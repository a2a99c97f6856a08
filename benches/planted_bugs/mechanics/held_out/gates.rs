//! Gates open while a snake or a crate presses any plate, and for two turns more.
//!
//! The snake pushes one crate at a time, and waits if it cannot. A gate shuts only when nothing is
//! in it, and one that stands on a flat piece is jammed shut. A board may hold one snake and any
//! crates, plates, gates, walls and plain foods. Its edges may wrap.

use snake_core::{
    AnyGame, Cause, Cell, Counter, Direction, Edit, EditError, Event, Game, Input, Mechanic, Piece,
    Pos, Reversal, Setup, Turn,
};
use std::ops::RangeInclusive;

const CRATE: Piece = Piece::solid('C');
const PLATE: Piece = Piece::flat('p');
const SHUT_GATE: Piece = Piece::solid('G');
const OPEN_GATE: Piece = Piece::flat('g');
/// The gates are open while this is above 0.
const TIMER: Counter = Counter::new("timer");
const FULL_TIMER: i32 = 3;

/// The pieces that a board may hold.
pub const PIECES: &[Piece] = &[CRATE, PLATE, SHUT_GATE, OPEN_GATE];
/// How many snakes a board may have.
pub const SNAKES: RangeInclusive<usize> = 1..=1;
/// The counters, with the values that play can give them.
pub const COUNTERS: &[(Counter, RangeInclusive<i32>)] = &[(TIMER, 0..=FULL_TIMER)];
/// Whether the action key does anything.
pub const USES_ACTION: bool = false;
/// Whether the edges may wrap.
pub const MAY_WRAP: bool = true;

/// Applies the settings that the mechanic needs.
pub fn rules(setup: Setup) -> Setup {
    setup.reversal(Reversal::Ignore)
}

/// A mistake that the mechanic can be told to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// A crate lies on a plate, and plates are looked for only among the top pieces.
    CrateHidesPlate,
    /// The timer runs out while a crate is in a gate, which shuts in the crate's place.
    ShutsOnCrate,
    /// A crate is pushed across a wrapped edge, which is taken for a solid one.
    PushStopsAtEdge,
}

/// Every bug.
pub const BUGS: &[Bug] = &[Bug::CrateHidesPlate, Bug::ShutsOnCrate, Bug::PushStopsAtEdge];

/// The mechanic.
pub struct Gates {
    /// The mistake that it makes, if any.
    pub bug: Option<Bug>,
}

impl Mechanic for Gates {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        let input = self.push_crate(turn, inputs[0])?;
        turn.step(input);
        let run_down = (turn.counter(TIMER) - 1).max(0);
        let value = if self.is_pressed(turn) { FULL_TIMER } else { run_down };
        turn.apply(Edit::SetCounter { counter: TIMER, value })?;
        if value > 0 { open_gates(turn) } else { self.shut_gates(turn) }
    }
}

impl Gates {
    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// Pushes any crate that the snake walks into, and gives its input, which holds if it cannot.
    fn push_crate(&self, turn: &mut Turn<'_>, input: Input) -> Result<Input, EditError> {
        let Some((from, way)) = crate_ahead(turn, input) else { return Ok(input) };
        let beyond = if self.has(Bug::PushStopsAtEdge) {
            Some(from + way)
        } else {
            turn.neighbour(from, way)
        };
        let Some(to) = beyond.filter(|&to| is_empty(turn, to)) else { return Ok(Input::Hold) };
        turn.apply(Edit::MovePiece { from, to })?;
        Ok(input)
    }

    fn is_pressed(&self, game: &AnyGame) -> bool {
        let mut plates = cells_of(game, &[PLATE]);
        if self.has(Bug::CrateHidesPlate) {
            plates.retain(|&at| game.piece(at) == Some(PLATE));
        }
        plates.into_iter().any(|at| has_weight(game, at))
    }

    fn shut_gates(&self, turn: &mut Turn<'_>) -> Result<(), EditError> {
        for at in cells_of(turn, &[OPEN_GATE]) {
            let overlooks_crate = self.has(Bug::ShutsOnCrate) && turn.piece(at) == Some(CRATE);
            if is_empty(turn, at) || overlooks_crate {
                turn.apply(Edit::RemovePiece { at })?;
                turn.apply(Edit::PlacePiece { at, piece: SHUT_GATE })?;
            }
        }
        Ok(())
    }
}

fn open_gates(turn: &mut Turn<'_>) -> Result<(), EditError> {
    for at in gates_that_can_open(turn) {
        turn.apply(Edit::RemovePiece { at })?;
        turn.apply(Edit::PlacePiece { at, piece: OPEN_GATE })?;
    }
    Ok(())
}

fn gates_that_can_open(game: &AnyGame) -> Vec<Pos> {
    let flat = cells_of(game, &[PLATE, OPEN_GATE]);
    cells_of(game, &[SHUT_GATE]).into_iter().filter(|at| !flat.contains(at)).collect()
}

/// The crate that an input walks the snake into, and the way that it is pushed.
fn crate_ahead(game: &AnyGame, input: Input) -> Option<(Pos, Direction)> {
    let snake = game.first_snake();
    let way = match input {
        Input::Hold => return None,
        Input::Go(way) if way != snake.facing().opposite() => way,
        _ => snake.facing(),
    };
    let at = game.neighbour(snake.head()?, way)?;
    (game.piece(at) == Some(CRATE)).then_some((at, way))
}

fn has_weight(game: &AnyGame, at: Pos) -> bool {
    matches!(game.cell(at), Some(Cell::Head(_) | Cell::Body(_) | Cell::Piece(CRATE)))
}

fn is_empty(game: &AnyGame, at: Pos) -> bool {
    game.cell(at) == Some(Cell::Empty)
}

fn cells_of(game: &AnyGame, kinds: &[Piece]) -> Vec<Pos> {
    game.pieces().filter(|(_, piece)| kinds.contains(piece)).map(|(at, _)| at).collect()
}

/// The laws of one turn.
pub fn property(before: &Game, inputs: &[Input], after: &Game) -> Result<(), String> {
    if cells_of(before, &[CRATE]).len() != cells_of(after, &[CRATE]).len() {
        return Err("a crate was made or lost".into());
    }
    for fixed in [&[PLATE][..], &[SHUT_GATE, OPEN_GATE]] {
        if cells_of(before, fixed) != cells_of(after, fixed) {
            return Err("a plate or a gate was made, lost or moved".into());
        }
    }
    if before.is_over() {
        return Ok(());
    }
    if let Some((at, way)) = crate_ahead(before, inputs.first().copied().unwrap_or_default()) {
        let is_crash = |event: &Event| matches!(event, Event::Died { cause: Cause::Crashed, .. });
        if after.events().iter().any(is_crash) {
            return Err(format!("the snake crashed into the crate at {at}"));
        }
        let has_room = before.neighbour(at, way).is_some_and(|beyond| is_empty(before, beyond));
        if has_room && after.piece(at) == Some(CRATE) {
            return Err(format!("the crate at {at} had room, and did not move"));
        }
    }
    if after.is_over() {
        return Ok(());
    }
    let is_pressed = cells_of(after, &[PLATE]).into_iter().any(|at| has_weight(after, at));
    if is_pressed && !gates_that_can_open(after).is_empty() {
        return Err("a plate is pressed, and a gate is shut".into());
    }
    let is_any_ajar = cells_of(after, &[OPEN_GATE]).into_iter().any(|at| is_empty(after, at));
    if is_any_ajar && !is_pressed && before.counter(TIMER) <= 1 {
        return Err("the time is up, and an empty gate is open".into());
    }
    Ok(())
}

/// A level, and the inputs of each turn, that show a bug.
pub fn witness(bug: Bug) -> (&'static str, Vec<Vec<Input>>) {
    let level = match bug {
        Bug::CrateHidesPlate => "C = solid\np = flat\nG = solid\n>Cp.\n...G",
        Bug::ShutsOnCrate => "C = solid\ng = flat\ncounter timer = 1\n>Cg.\n....",
        Bug::PushStopsAtEdge => "edges = wrap\nC = solid\n..>C\n....",
    };
    (level, vec![vec![Input::KeepGoing]])
}
