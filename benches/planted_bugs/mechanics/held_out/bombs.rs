//! The action key drops a bomb behind the tail, which goes off three turns later.
//!
//! A blast reaches two cells in each direction, and stops at a wall, a rock or a bomb. It kills a
//! snake whose head it reaches, sets off bombs, and breaks rocks, of which one in three leaves a
//! food. A meal gives a bomb to drop, up to three. A board may hold one or two snakes and any
//! bombs, rocks, walls and plain foods. Its edges are solid.

use snake_core::{
    AnyGame, Cell, Counter, Direction, Edit, EditError, Event, Game, Input, Mechanic, Piece, Pos,
    Setup, Snake, SnakeId, Turn,
};
use std::ops::RangeInclusive;

const ROCK: Piece = Piece::solid('R');
/// A bomb's letter shows its fuse: `c` burns down to `b`, and then to `a`, which goes off.
const FRESH: Piece = Piece::solid('c');
const BURNING: Piece = Piece::solid('b');
const DUE: Piece = Piece::solid('a');
/// The bombs that each snake has to drop.
const AMMO: Counter = Counter::new("ammo");
const FULL_AMMO: i32 = 3;
const REACH: usize = 2;

/// The pieces that a board may hold.
pub const PIECES: &[Piece] = &[ROCK, FRESH, BURNING, DUE];
/// How many snakes a board may have.
pub const SNAKES: RangeInclusive<usize> = 1..=2;
/// The counters, with the values that play can give them.
pub const COUNTERS: &[(Counter, RangeInclusive<i32>)] =
    &[(AMMO.nth(0), 0..=FULL_AMMO), (AMMO.nth(1), 0..=FULL_AMMO)];
/// Whether the action key does anything.
pub const USES_ACTION: bool = true;
/// Whether the edges may wrap.
pub const MAY_WRAP: bool = false;

/// Applies the settings that the mechanic needs.
pub fn rules(setup: Setup) -> Setup {
    setup.endless(true)
}

/// A mistake that the mechanic can be told to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// A drop finds the tail's cell still taken, as on the turn of a meal, and is paid for anyway.
    PaysForNoBomb,
    /// Two blasts reach one rock, and each breaks it.
    RockBreaksTwice,
    /// A bomb that another set off reaches a third, and does not set it off.
    ChainStopsShort,
}

/// Every bug.
pub const BUGS: &[Bug] = &[Bug::PaysForNoBomb, Bug::RockBreaksTwice, Bug::ChainStopsShort];

/// The mechanic.
pub struct Bombs {
    /// The mistake that it makes, if any.
    pub bug: Option<Bug>,
}

impl Mechanic for Bombs {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        let drops: Vec<(SnakeId, Pos)> = turn
            .snakes()
            .filter(|snake| inputs[snake.id().index()] == Input::Action)
            .filter_map(|snake| Some((snake.id(), snake.tail()?)))
            .collect();
        for event in turn.step_all(inputs) {
            if let Event::Ate { snake, .. } = event {
                add_ammo(turn, snake, 1)?;
            }
        }
        self.explode(turn)?;
        burn_fuses(turn)?;
        for (snake, at) in drops {
            self.drop_bomb(turn, snake, at)?;
        }
        Ok(())
    }
}

impl Bombs {
    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// The bombs that are due, and those that they set off.
    fn going_off(&self, game: &AnyGame) -> Vec<Pos> {
        let mut bombs = cells_of(game, DUE);
        let due = bombs.len();
        let mut next = 0;
        while next < if self.has(Bug::ChainStopsShort) { due } else { bombs.len() } {
            for at in blast(game, bombs[next]) {
                if is_bomb(game, at) && !bombs.contains(&at) {
                    bombs.push(at);
                }
            }
            next += 1;
        }
        bombs
    }

    /// All the blasts are traced before anything breaks, so their order decides nothing.
    fn explode(&self, turn: &mut Turn<'_>) -> Result<(), EditError> {
        let bombs = self.going_off(turn);
        let burnt: Vec<Pos> = bombs.iter().flat_map(|&bomb| blast(turn, bomb)).collect();
        let mut rocks = burnt.clone();
        rocks.retain(|&at| turn.piece(at) == Some(ROCK));
        if !self.has(Bug::RockBreaksTwice) {
            rocks.sort();
            rocks.dedup();
        }
        for at in bombs {
            turn.apply(Edit::RemovePiece { at })?;
        }
        for at in rocks {
            turn.apply(Edit::RemovePiece { at })?;
            if turn.roll(3)? == 0 && !turn.rules().food_kinds.is_empty() {
                turn.apply(Edit::PlaceFood { at, kind: 0 })?;
            }
        }
        for at in burnt {
            if let Some(Cell::Head(snake)) = turn.cell(at) {
                turn.apply(Edit::Kill { snake })?;
            }
        }
        Ok(())
    }

    fn drop_bomb(&self, turn: &mut Turn<'_>, snake: SnakeId, at: Pos) -> Result<(), EditError> {
        if ammo(turn, snake) == 0 || !turn.snake(snake).is_some_and(Snake::is_alive) {
            return Ok(());
        }
        let has_room = turn.cell(at) == Some(Cell::Empty);
        if has_room {
            turn.apply(Edit::PlacePiece { at, piece: FRESH })?;
        }
        if has_room || self.has(Bug::PaysForNoBomb) {
            add_ammo(turn, snake, -1)?;
        }
        Ok(())
    }
}

fn burn_fuses(turn: &mut Turn<'_>) -> Result<(), EditError> {
    for (longer, piece) in [(BURNING, DUE), (FRESH, BURNING)] {
        for at in cells_of(turn, longer) {
            turn.apply(Edit::RemovePiece { at })?;
            turn.apply(Edit::PlacePiece { at, piece })?;
        }
    }
    Ok(())
}

/// The cells that a bomb's blast reaches.
fn blast(game: &AnyGame, bomb: Pos) -> Vec<Pos> {
    let mut cells = Vec::new();
    for way in Direction::ALL {
        let mut at = bomb;
        for _ in 0..REACH {
            at = at + way;
            if matches!(game.cell(at), None | Some(Cell::Wall)) {
                break;
            }
            cells.push(at);
            if game.piece(at).is_some() {
                break;
            }
        }
    }
    cells
}

fn is_bomb(game: &AnyGame, at: Pos) -> bool {
    matches!(game.piece(at), Some(FRESH | BURNING | DUE))
}

fn cells_of(game: &AnyGame, kind: Piece) -> Vec<Pos> {
    game.pieces().filter(|&(_, piece)| piece == kind).map(|(at, _)| at).collect()
}

fn ammo(game: &AnyGame, snake: SnakeId) -> i32 {
    game.counter(AMMO.nth(snake.index()))
}

fn add_ammo(turn: &mut Turn<'_>, snake: SnakeId, bombs: i32) -> Result<(), EditError> {
    let value = (ammo(turn, snake) + bombs).min(FULL_AMMO);
    turn.apply(Edit::SetCounter { counter: AMMO.nth(snake.index()), value })
}

/// The laws of one turn.
pub fn property(before: &Game, _inputs: &[Input], after: &Game) -> Result<(), String> {
    if after.is_over() {
        return Ok(());
    }
    let mut spent = 0;
    for id in before.snakes().map(Snake::id) {
        let is_meal = |event: &Event| matches!(*event, Event::Ate { snake, .. } if snake == id);
        let earned = i32::from(after.events().iter().any(is_meal));
        spent += (ammo(before, id) + earned).min(FULL_AMMO) - ammo(after, id);
    }
    let dropped = cells_of(after, FRESH).len() as i32;
    if spent != dropped {
        return Err(format!("{spent} bombs were spent, and {dropped} were dropped"));
    }

    let gone = before.pieces().map(|(at, _)| at).filter(|&at| after.piece(at).is_none());
    let went_off = gone.filter(|&at| is_bomb(before, at));
    let burnt: Vec<Pos> = went_off.flat_map(|bomb| blast(before, bomb)).collect();
    if let Some(at) = burnt.iter().find(|&&at| matches!(after.cell(at), Some(Cell::Head(_)))) {
        return Err(format!("the head at {at} survived a blast"));
    }
    for (at, piece) in before.pieces() {
        let expected = match piece {
            _ if burnt.contains(&at) => None,
            FRESH => Some(BURNING),
            BURNING => Some(DUE),
            DUE => None,
            _ => Some(piece),
        };
        if after.piece(at) != expected {
            return Err(format!("{piece:?} at {at} should have become {expected:?}"));
        }
    }
    Ok(())
}

/// A level, and the inputs of each turn, that show a bug.
pub fn witness(bug: Bug) -> (&'static str, Vec<Vec<Input>>) {
    let (level, input) = match bug {
        Bug::PaysForNoBomb => ("counter ammo = 1\no>*.\n....", Input::Action),
        Bug::RockBreaksTwice => ("a = solid\nR = solid\naRa\n###\n>..", Input::KeepGoing),
        Bug::ChainStopsShort => ("a = solid\nc = solid\nacc\n###\n>..", Input::KeepGoing),
    };
    (level, vec![vec![input]])
}
