//! Reading a level from its text.

use super::{
    FIRST_CELL, Level, LevelError, LevelFault, LevelSettings, Origin, Origins,
    lines::{Line, line_with_trimmed_floor, lines},
};
use crate::{
    Direction, Food, MAX_FILE_BYTES, Pos, Setup, SetupError, Start,
    game::arrow,
    setup::{MAX_SIDE, MAX_SNAKES, PortalPair},
};
use alloc::vec::Vec;
use core::str::FromStr;

/// For each digit, the cells in which it has appeared.
type PortalEnds = [Vec<Pos>; 10];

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
        let mut portals = PortalEnds::default();
        for line in lines(text) {
            level.add_line(line, &mut portals)?;
        }
        if level.board.height == 0 {
            return Err(level.error_at(FIRST_CELL, LevelFault::NoRows));
        }
        if let Some(line) = line_with_trimmed_floor(text) {
            return Err(LevelError { line, column: 1, fault: LevelFault::StraySpace });
        }
        level.pair_portals(&portals)?;
        // What no mode could play is an error already.
        let _playable = level.setup_for(&Setup::classic())?;
        Ok(level)
    }
}

impl Level {
    fn add_line(&mut self, line: Line<'_>, portals: &mut PortalEnds) -> Result<(), LevelError> {
        if line.is_blank() {
            return Ok(());
        }
        if let Some(comment) = line.comment() {
            if self.title.is_none() {
                self.title = Some(comment.into());
            }
            return Ok(());
        }
        let column = 1 + line.text.chars().take_while(|symbol| symbol.is_whitespace()).count();
        if self.board.height == 0 && LevelSettings::is_setting(line.text) {
            let locate = |fault| LevelError { line: line.number, column, fault };
            return self.settings.read(line.text).map_err(locate);
        }
        self.origins.0.push(Origin { line: line.number, column });
        self.add_row(line.text.trim(), portals)
    }

    fn add_row(&mut self, row: &str, portals: &mut PortalEnds) -> Result<(), LevelError> {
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
            self.add_cell(at, symbol, walled, portals).map_err(|fault| self.error_at(at, fault))?;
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
        portals: &mut PortalEnds,
    ) -> Result<(), LevelFault> {
        match symbol {
            '.' => {}
            ' ' if walled => {}
            ' ' => return Err(LevelFault::StraySpace),
            '#' => self.board.walls.push(at),
            '*' => self.board.foods.push(Food { at, kind: 0, life: None }),
            '0'..='9' => {
                let digit = symbol as u8 - b'0';
                let ends = &mut portals[usize::from(digit)];
                if ends.len() == 2 {
                    return Err(LevelFault::ThirdPortal(digit));
                }
                ends.push(at);
            }
            _ => {
                let facing = facing_of(symbol).ok_or(LevelFault::UnknownCharacter(symbol))?;
                // No mode has more players than this, so further starts are always floor.
                if self.board.snakes.len() < MAX_SNAKES {
                    self.board.snakes.push(Start::at(at, facing));
                }
            }
        }
        Ok(())
    }

    fn pair_portals(&mut self, portals: &PortalEnds) -> Result<(), LevelError> {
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
