//! Reading a level from its text.

use super::{
    FIRST_CELL, Level, LevelError, LevelFault, LevelSettings, Origin, Origins,
    bodies::{DrawnCell, join_bodies},
    legend::{Entry, Legend, Meaning},
    lines::{Line, line_with_trimmed_floor, lines},
};
use crate::{
    Direction, Food, MAX_FILE_BYTES, Pos, Setup, SetupError, Start,
    board::PlacedPiece,
    game::{arrow, body_arrow},
    setup::{Hazard, MAX_PIECES, MAX_SIDE, MAX_SNAKES, PortalPair, Validator},
};
use alloc::vec::Vec;
use core::str::FromStr;

/// What is needed only while the rows are read.
#[derive(Default)]
struct Draft {
    legend: Legend,
    /// For each digit, the cells in which it has appeared.
    portals: [Vec<Pos>; 10],
    body_cells: Vec<DrawnCell>,
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let mut level = Self {
            title: None,
            settings: LevelSettings::default(),
            board: Setup::new(0, 0),
            origins: Origins::default(),
        };
        if text.len() > MAX_FILE_BYTES {
            return Err(level.error_at(FIRST_CELL, LevelFault::TooLarge));
        }
        // The legend comes first, since a printed board has it after the rows.
        let mut draft = Draft { legend: read_legend(text)?, ..Draft::default() };
        for line in lines(text) {
            level.add_line(line, &mut draft)?;
        }
        if level.board.height == 0 {
            return Err(level.error_at(FIRST_CELL, LevelFault::NoRows));
        }
        if let Some(line) = line_with_trimmed_floor(text) {
            return Err(LevelError { line, column: 1, fault: LevelFault::StraySpace });
        }
        level.pair_portals(&draft.portals)?;
        level.board.counters = draft.legend.counters;
        // What no mode could play is an error already.
        level.check_starts(1)?;
        level.check(&level.to_setup())?;
        level.join_bodies(&draft.body_cells)?;
        Ok(level)
    }
}

fn read_legend(text: &str) -> Result<Legend, LevelError> {
    let mut legend = Legend::default();
    for line in lines(text) {
        if let Some(entry) = Entry::of(line.text) {
            legend.add(entry).map_err(|fault| line.error(fault))?;
        }
    }
    Ok(legend)
}

impl Level {
    fn add_line(&mut self, line: Line<'_>, draft: &mut Draft) -> Result<(), LevelError> {
        if line.is_blank() || Entry::of(line.text).is_some() {
            return Ok(());
        }
        if let Some(comment) = line.comment() {
            if self.title.is_none() {
                self.title = Some(comment.into());
            }
            return Ok(());
        }
        if self.board.height == 0 && LevelSettings::is_setting(line.text) {
            return self.settings.read(line.text).map_err(|fault| line.error(fault));
        }
        self.origins.0.push(Origin { line: line.number, column: line.first_column() });
        self.add_row(line.text.trim(), draft)
    }

    fn add_row(&mut self, row: &str, draft: &mut Draft) -> Result<(), LevelError> {
        let y = self.board.height;
        let found = row.chars().count();
        let starts_with_letter = row.starts_with(|first: char| first.is_ascii_alphabetic());
        if starts_with_letter && LevelSettings::is_setting(row) {
            return Err(self.error_at(Pos::new(0, y), LevelFault::LateSetting));
        }
        self.board.height += 1;
        self.check_side(found as i32, Pos::new(MAX_SIDE, y))?;
        self.check_side(self.board.height, Pos::new(0, y))?;

        let walled = row.starts_with('#') && row.ends_with('#');
        for (x, symbol) in (0..).zip(row.chars()) {
            let at = Pos::new(x, y);
            self.add_cell(at, symbol, walled, draft).map_err(|fault| self.error_at(at, fault))?;
        }
        if y == 0 {
            self.board.width = found as i32;
        }
        let expected = self.board.width as usize;
        if found != expected {
            let at = Pos::new(found.min(expected) as i32, y);
            return Err(self.error_at(at, LevelFault::UnequalWidth { found, expected }));
        }
        Ok(())
    }

    /// Refuses a side that is too long, and shows the error at the first cell past the limit.
    fn check_side(&self, side: i32, past_limit: Pos) -> Result<(), LevelError> {
        if side > MAX_SIDE {
            return Err(self.error_at(past_limit, LevelFault::Invalid(SetupError::Side(side))));
        }
        Ok(())
    }

    fn add_cell(
        &mut self,
        at: Pos,
        symbol: char,
        walled: bool,
        draft: &mut Draft,
    ) -> Result<(), LevelFault> {
        match symbol {
            '.' => {}
            ' ' if walled => {}
            ' ' => return Err(LevelFault::StraySpace),
            '#' => self.board.walls.push(at),
            '*' => self.board.foods.push(Food { at, kind: 0, life: None }),
            '0'..='9' => {
                let digit = symbol as u8 - b'0';
                let ends = &mut draft.portals[usize::from(digit)];
                if ends.len() == 2 {
                    return Err(LevelFault::ThirdPortal(digit));
                }
                ends.push(at);
            }
            'o' | '↑' | '→' | '↓' | '←' => {
                let arrow = Direction::ALL.into_iter().find(|&way| body_arrow(way) == symbol);
                draft.body_cells.push(DrawnCell { at, arrow });
            }
            _ => match (facing_of(symbol), draft.legend.meaning(symbol)) {
                (Some(facing), _) => self.add_start(at, facing),
                (None, Some(meaning)) => self.add_letter(at, meaning)?,
                (None, None) => return Err(LevelFault::UnknownCharacter(symbol)),
            },
        }
        Ok(())
    }

    fn add_start(&mut self, at: Pos, facing: Direction) {
        // No mode has more players than this, so further starts are always floor.
        if self.board.snakes.len() < MAX_SNAKES {
            self.board.snakes.push(Start::at(at, facing));
        }
    }

    fn add_letter(&mut self, at: Pos, meaning: Meaning) -> Result<(), LevelFault> {
        let board = &mut self.board;
        match meaning {
            Meaning::Piece(_) if board.pieces.len() == MAX_PIECES => {
                return Err(LevelFault::Invalid(SetupError::TooManyPieces));
            }
            Meaning::Piece(piece) => board.pieces.push(PlacedPiece { at, piece }),
            Meaning::Food { kind } => board.foods.push(Food { at, kind, life: None }),
            Meaning::Hazard { damage } => board.hazards.push(Hazard { at, damage }),
        }
        Ok(())
    }

    fn join_bodies(&mut self, cells: &[DrawnCell]) -> Result<(), LevelError> {
        if cells.is_empty() {
            return Ok(());
        }
        let topology = Validator::topology_of(&self.to_setup())
            .map_err(|error| self.error_at(FIRST_CELL, LevelFault::Invalid(error)))?;
        let joined = join_bodies(&topology, cells, &mut self.board.snakes);
        joined.map_err(|fault| self.error_at(fault.at, fault.fault))
    }

    fn pair_portals(&mut self, portals: &[Vec<Pos>]) -> Result<(), LevelError> {
        for (digit, ends) in (0..).zip(portals) {
            match ends[..] {
                [lone] => return Err(self.error_at(lone, LevelFault::LonePortal(digit))),
                [one, other] => {
                    self.board.portals.push(PortalPair { ends: [one, other], digit: Some(digit) });
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn facing_of(symbol: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&facing| arrow(facing) == symbol.to_ascii_lowercase())
}
