//! What must hold of the events alone.

use super::{
    observed::{ObservedDeath, ObservedGame, ObservedSnake},
    verdict::{Verdict, ensure},
};
use crate::{Cell, Counter, Direction, Event, Food, Piece, Pos, SnakeId};
use alloc::collections::BTreeMap;

/// Draws the events onto the earlier board, as a renderer would, and compares the result.
pub(super) fn check_rebuilt_board(before: &ObservedGame, after: &ObservedGame) -> Verdict {
    let mut board = Board {
        cells: without_lives(&before.cells),
        hazards: before.hazards.clone(),
        flat_pieces: before.flat_pieces(),
        counters: before.counters.clone(),
        under_heads: BTreeMap::new(),
        facings: BTreeMap::new(),
    };
    for &event in &after.events {
        let fits = board.draw(event, after);
        ensure!(fits, "{event:?} does not fit the board");
    }
    board.hazards.retain(|_, damage| *damage > 0);
    board.counters.retain(|_, value| *value != 0);
    ensure!(board.under_heads.is_empty(), "a head entered a full cell, and ate nothing");
    let faces_as_told = |snake: &ObservedSnake| {
        board.facings.get(&snake.id).is_none_or(|&told| told == snake.facing)
    };
    let rebuilt = board.cells == without_lives(&after.cells)
        && board.hazards == after.hazards
        && board.flat_pieces == after.flat_pieces()
        && board.counters == after.counters
        && after.snakes.iter().all(faces_as_told);
    ensure!(rebuilt, "the events do not rebuild the board");
    Ok(())
}

/// A food as events tell of it, which is without its life.
fn food(at: Pos, kind: usize) -> Cell {
    Cell::Food(Food { at, kind, life: None })
}

fn without_lives(cells: &BTreeMap<Pos, Cell>) -> BTreeMap<Pos, Cell> {
    let forget_life = |cell| if let Cell::Food(old) = cell { food(old.at, old.kind) } else { cell };
    cells.iter().map(|(&at, &cell)| (at, forget_life(cell))).collect()
}

/// A board that is kept up to date from events.
struct Board {
    /// The cells that are not empty.
    cells: BTreeMap<Pos, Cell>,
    hazards: BTreeMap<Pos, u32>,
    flat_pieces: BTreeMap<Pos, Piece>,
    counters: BTreeMap<Counter, i32>,
    /// What heads have entered, and have not yet been said to eat.
    under_heads: BTreeMap<Pos, Cell>,
    facings: BTreeMap<SnakeId, Direction>,
}

impl Board {
    /// Draws an event, and says whether the board was as the event implies.
    fn draw(&mut self, event: Event, after: &ObservedGame) -> bool {
        match event {
            Event::Vacated { snake, at } => {
                let old = self.cells.remove(&at);
                old == Some(Cell::Head(snake)) || old == Some(Cell::Body(snake))
            }
            Event::Entered { snake, at, facing } => {
                let old = self.move_head(snake, at, facing);
                if let Some(old) = old {
                    self.under_heads.insert(at, old);
                }
                true
            }
            Event::Reversed { snake, at, facing } => {
                let old = self.move_head(snake, at, facing);
                old == Some(Cell::Body(snake))
            }
            Event::FoodMoved { from, to } => {
                let Some(Cell::Food(old)) = self.cells.remove(&from) else { return false };
                self.place(to, food(to, old.kind))
            }
            Event::PortalsPlaced { ends: [one, other], digit } => {
                let first_fits = self.place(one, Cell::Portal { twin: other, digit });
                let second_fits = self.place(other, Cell::Portal { twin: one, digit });
                first_fits && second_fits
            }
            Event::PortalsRemoved { ends: [one, other] } => {
                let removed = [self.cells.remove(&one), self.cells.remove(&other)];
                removed.iter().all(|old| matches!(old, Some(Cell::Portal { .. })))
            }
            Event::Ate { at, kind, points, .. } => {
                let eaten = self.under_heads.remove(&at);
                let worth = after.rules.food_kinds.get(kind).map(|kind| kind.points);
                eaten == Some(food(at, kind)) && worth == Some(points)
            }
            Event::Died { snake, cause } => after.deaths.contains(&ObservedDeath { snake, cause }),
            Event::FoodPlaced { at, kind } => self.place(at, food(at, kind)),
            Event::FoodRemoved { at, kind } => self.remove(at, food(at, kind)),
            Event::WallPlaced { at } => self.place(at, Cell::Wall),
            Event::WallRemoved { at } => self.remove(at, Cell::Wall),
            Event::HazardChanged { at, damage } => {
                self.hazards.insert(at, damage);
                true
            }
            Event::PiecePlaced { at, piece } => self.place_piece(at, piece),
            Event::PieceRemoved { at, piece } => self.take_top_piece(at) == Some(piece),
            Event::PieceMoved { from, to } => {
                let moved = self.take_top_piece(from);
                moved.is_some_and(|piece| self.place_piece(to, piece))
            }
            Event::CounterChanged { counter, value } => {
                self.counters.insert(counter, value);
                true
            }
            Event::Left { snake } => {
                after.snakes.get(snake.index()).is_some_and(|now| now.has_left)
            }
            _ => true,
        }
    }

    /// Says whether the cell had room for it.
    fn place_piece(&mut self, at: Pos, piece: Piece) -> bool {
        if piece.is_solid() {
            return self.place(at, Cell::Piece(piece));
        }
        let old = self.flat_pieces.insert(at, piece);
        old.is_none()
    }

    fn take_top_piece(&mut self, at: Pos) -> Option<Piece> {
        if let Some(&Cell::Piece(piece)) = self.cells.get(&at) {
            self.cells.remove(&at);
            return Some(piece);
        }
        self.flat_pieces.remove(&at)
    }

    /// Says whether the cell was empty.
    fn place(&mut self, at: Pos, cell: Cell) -> bool {
        let old = self.cells.insert(at, cell);
        old.is_none()
    }

    /// Says whether the cell held what was `expected`.
    fn remove(&mut self, at: Pos, expected: Cell) -> bool {
        let old = self.cells.remove(&at);
        old == Some(expected)
    }

    /// Turns the old head into body, and gives what the new head's cell held.
    fn move_head(&mut self, snake: SnakeId, at: Pos, facing: Direction) -> Option<Cell> {
        for cell in self.cells.values_mut() {
            if *cell == Cell::Head(snake) {
                *cell = Cell::Body(snake);
            }
        }
        self.facings.insert(snake, facing);
        self.cells.insert(at, Cell::Head(snake))
    }
}

/// The parts of a tick, in the order in which [`Event`] says that they report.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Leaving,
    Entering,
    Eating,
    Effects,
    Walls,
    CorpseFood,
    Expiry,
    Fleeing,
    Hazards,
    Restocking,
    Last,
}

/// The phases in which such an event can come, earliest first.
fn phases(event: &Event) -> &'static [Phase] {
    match event {
        Event::Died { .. } | Event::Bit { .. } => &[Phase::Leaving],
        Event::Vacated { .. } => &[Phase::Leaving, Phase::Effects],
        Event::Entered { .. } => &[Phase::Entering],
        Event::Ate { .. } => &[Phase::Eating],
        Event::FoodRemoved { .. } => &[Phase::Eating, Phase::Expiry],
        Event::Resized { .. } | Event::Reversed { .. } => &[Phase::Effects],
        Event::WallPlaced { .. } => &[Phase::Walls],
        Event::FoodPlaced { .. } => &[Phase::CorpseFood, Phase::Restocking],
        Event::FoodMoved { .. } => &[Phase::Fleeing],
        Event::HazardChanged { .. } => &[Phase::Hazards],
        _ => &[Phase::Last],
    }
}

/// Whether a tick's events come in their stated order.
pub(super) fn are_in_order(events: &[Event]) -> bool {
    let mut reached = Phase::Leaving;
    for event in events {
        match phases(event).iter().find(|&&phase| phase >= reached) {
            Some(&phase) => reached = phase,
            None => return false,
        }
    }
    true
}
