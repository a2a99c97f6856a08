//! Conveyor belts carry crates and foods one cell a turn, and give a head on them a second step.
//!
//! A belt also draws in a crate or a food that lies at its start. It moves a thing only if there is
//! room, so it never kills, and it never turns a snake round. A board may hold one or two snakes
//! and any belts, crates, walls and plain foods. Its edges may wrap.

use snake_core::{
    AnyGame, Cell, Counter, Direction, Edit, EditError, Event, Game, Input, Mechanic, Piece, Pos,
    Setup, Snake, Turn,
};
use std::ops::RangeInclusive;

const CRATE: Piece = Piece::solid('C');
const UP: Piece = Piece::flat('U');
const RIGHT: Piece = Piece::flat('R');
const DOWN: Piece = Piece::flat('D');
const LEFT: Piece = Piece::flat('L');

/// The pieces that a board may hold.
pub const PIECES: &[Piece] = &[CRATE, UP, RIGHT, DOWN, LEFT];
/// How many snakes a board may have.
pub const SNAKES: RangeInclusive<usize> = 1..=2;
/// The counters, with the values that play can give them.
pub const COUNTERS: &[(Counter, RangeInclusive<i32>)] = &[];
/// Whether the action key does anything.
pub const USES_ACTION: bool = false;
/// Whether the edges may wrap.
pub const MAY_WRAP: bool = true;

/// Applies the settings that the mechanic needs.
pub fn rules(setup: Setup) -> Setup {
    setup.endless(true).health(None)
}

/// A mistake that the mechanic can be told to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// A load lands on a belt that comes later in reading order, and is carried again.
    CarriedTwice,
    /// A food is eaten as a belt is about to move it, and the list of loads is out of date.
    CarriesEatenFood,
    /// Two loaded belts feed one cell, and each load was told that it is free.
    LoadsMerge,
    /// Belts carry two heads toward one cell, and each was told that it is free.
    RidersMeet,
}

/// Every bug.
pub const BUGS: &[Bug] =
    &[Bug::CarriedTwice, Bug::CarriesEatenFood, Bug::LoadsMerge, Bug::RidersMeet];

/// The mechanic.
pub struct Belts {
    /// The mistake that it makes, if any.
    pub bug: Option<Bug>,
}

/// A crate or a food that lies on a belt, or at the start of one.
#[derive(Clone, Copy)]
struct Load {
    from: Pos,
    to: Pos,
    is_food: bool,
}

impl Mechanic for Belts {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        let loads_at_start = loads(turn);
        turn.step_all(inputs);
        self.carry_snakes(turn);
        let loads = if self.has(Bug::CarriesEatenFood) { loads_at_start } else { loads(turn) };
        self.carry_loads(turn, loads)
    }
}

impl Belts {
    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn carry_snakes(&self, turn: &mut Turn<'_>) {
        let mut inputs = Vec::new();
        let mut claimed = Vec::new();
        for snake in turn.snakes() {
            match ride(turn, snake) {
                Some((way, to)) if !claimed.contains(&to) || self.has(Bug::RidersMeet) => {
                    claimed.push(to);
                    inputs.push(Input::Go(way));
                }
                _ => inputs.push(Input::Hold),
            }
        }
        if !claimed.is_empty() {
            turn.step_all(&inputs);
        }
    }

    /// It goes in rounds, since a load that moves can make room for the one behind it.
    fn carry_loads(&self, turn: &mut Turn<'_>, mut waiting: Vec<Load>) -> Result<(), EditError> {
        loop {
            let ready: Vec<Load> = waiting.extract_if(.., |load| is_empty(turn, load.to)).collect();
            if ready.is_empty() {
                return Ok(());
            }
            for Load { from, to, is_food } in ready {
                if !is_empty(turn, to) && !self.has(Bug::LoadsMerge) {
                    continue;
                }
                if is_food {
                    turn.apply(Edit::MoveFood { from, to })?;
                } else {
                    turn.apply(Edit::MovePiece { from, to })?;
                }
                if self.has(Bug::CarriedTwice) && to > from {
                    waiting.extend(load_at(turn, to));
                }
            }
        }
    }
}

/// The way that the belt under a cell runs.
fn belt(game: &AnyGame, cell: Pos) -> Option<Direction> {
    game.pieces().filter(|&(at, _)| at == cell).find_map(|(_, piece)| match piece {
        UP => Some(Direction::Up),
        RIGHT => Some(Direction::Right),
        DOWN => Some(Direction::Down),
        LEFT => Some(Direction::Left),
        _ => None,
    })
}

/// The way that a belt takes a snake's head, and the cell that it comes to, if there is room.
fn ride(game: &AnyGame, snake: Snake<'_>) -> Option<(Direction, Pos)> {
    let head = snake.head()?;
    let way = belt(game, head).filter(|&way| way != snake.facing().opposite())?;
    let to = game.neighbour(head, way)?;
    matches!(game.cell(to)?, Cell::Empty | Cell::Food(_)).then_some((way, to))
}

/// Where a load goes from a cell: along the belt under it, or else onto one that starts beside it.
fn next_cell(game: &AnyGame, from: Pos) -> Option<Pos> {
    let starts_here = |&way: &Direction| {
        game.neighbour(from, way).is_some_and(|beside| belt(game, beside) == Some(way))
    };
    let way = belt(game, from).or_else(|| Direction::ALL.into_iter().find(starts_here))?;
    game.neighbour(from, way)
}

fn load_at(game: &AnyGame, from: Pos) -> Option<Load> {
    let is_food = match game.cell(from)? {
        Cell::Food(_) => true,
        Cell::Piece(_) => false,
        _ => return None,
    };
    Some(Load { from, to: next_cell(game, from)?, is_food })
}

fn loads(game: &AnyGame) -> Vec<Load> {
    game.cells().filter_map(|(at, _)| load_at(game, at)).collect()
}

fn belts(game: &AnyGame) -> impl Iterator<Item = (Pos, Piece)> {
    game.pieces().filter(|&(_, piece)| piece != CRATE)
}

fn is_empty(game: &AnyGame, at: Pos) -> bool {
    game.cell(at) == Some(Cell::Empty)
}

/// The laws of one turn.
pub fn property(before: &Game, _inputs: &[Input], after: &Game) -> Result<(), String> {
    if !belts(before).eq(belts(after)) {
        return Err("the belts changed".into());
    }
    if before.pieces().len() != after.pieces().len() {
        return Err("a crate was made or lost".into());
    }
    let mut stepped = Vec::new();
    let mut delivered = Vec::new();
    let mut fresh = Vec::new();
    for event in after.events() {
        match *event {
            Event::Entered { snake, .. } => stepped.push(snake),
            Event::FoodPlaced { at, .. } => fresh.push(at),
            Event::Died { snake, .. } if stepped.contains(&snake) => {
                return Err(format!("a belt killed snake {snake}"));
            }
            Event::PieceMoved { from, to, .. } | Event::FoodMoved { from, to, .. } => {
                if delivered.contains(&from) {
                    return Err(format!("a load went on from {from} in the turn that it came"));
                }
                if next_cell(before, from) != Some(to) {
                    return Err(format!("no belt leads from {from} to {to}"));
                }
                delivered.push(to);
            }
            _ => {}
        }
    }
    // A food that has only just appeared may wait for a turn.
    let arrived = [delivered, fresh].concat();
    let is_stuck = |load: &Load| !arrived.contains(&load.from) && is_empty(after, load.to);
    match loads(after).into_iter().find(is_stuck) {
        Some(load) if !after.is_over() => Err(format!("the load at {} was not carried", load.from)),
        _ => Ok(()),
    }
}

/// A level, and the inputs of each turn, that show a bug.
pub fn witness(bug: Bug) -> (&'static str, Vec<Vec<Input>>) {
    let ahead = Input::KeepGoing;
    match bug {
        Bug::CarriedTwice => ("C = solid\nR = flat\nCR..\n>...", vec![vec![ahead]]),
        Bug::CarriesEatenFood => ("R = flat\n>*R.\n....", vec![vec![ahead]]),
        Bug::LoadsMerge => {
            ("C = solid\nR = flat\nL = flat\nCR.LC\n>....", vec![vec![ahead], vec![ahead]])
        }
        Bug::RidersMeet => ("R = flat\nL = flat\n>R.L<\n.....", vec![vec![ahead, ahead]]),
    }
}
