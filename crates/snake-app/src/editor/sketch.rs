//! A level's text as a grid that can be drawn on. Unlike a `Level` it may have faults, and it keeps its
//! comments.

use crate::import;
use anyhow::{Context, Result, ensure};
use snake_core::{Direction, Level, LevelFault, Pos, Rules, SetupError};
use std::{fmt, ops::RangeInclusive};

const SIDES: RangeInclusive<i32> = 2..=128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Floor,
    Wall,
    Food,
    Portal(u8),
    Start(Direction),
}

impl Piece {
    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Food => "food",
            Self::Portal(_) => "portal",
            Self::Start(_) => "start",
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Food => '*',
            Self::Portal(digit) => char::from(b'0' + digit),
            Self::Start(Direction::Up) => '^',
            Self::Start(Direction::Right) => '>',
            Self::Start(Direction::Down) => 'v',
            Self::Start(Direction::Left) => '<',
        }
    }

    /// `None` for a cell of a body, or a letter of the level's legend.
    fn of(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' | ' ' => Self::Floor,
            '#' => Self::Wall,
            '*' => Self::Food,
            '0'..='9' => Self::Portal(symbol as u8 - b'0'),
            '^' => Self::Start(Direction::Up),
            '>' => Self::Start(Direction::Right),
            'v' | 'V' => Self::Start(Direction::Down),
            '<' => Self::Start(Direction::Left),
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Comments and settings.
    above: Vec<String>,
    rows: Vec<Vec<Piece>>,
    /// Comments that came after the first row.
    below: Vec<String>,
}

impl Sketch {
    /// Open floor, with a start.
    pub fn new(title: &str) -> Self {
        let mut rows = vec![vec![Piece::Floor; 20]; 15];
        rows[7][4] = Piece::Start(Direction::Right);
        let mut sketch = Self { above: Vec::new(), rows, below: Vec::new() };
        sketch.set_title(title);
        sketch
    }

    /// Reads a level, which may have the faults that drawing can make and no others. A file with no rows
    /// gets those of a new level.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        use LevelFault::{Invalid, LonePortal, NoRows, TooFewStarts};
        let text = snake_core::decode_text(bytes)?;
        if let Err(error) = text.parse::<Level>() {
            let can_be_drawn = matches!(
                error.fault,
                NoRows
                    | LonePortal(_)
                    | TooFewStarts { .. }
                    | Invalid(SetupError::AdjacentPortals(_))
            );
            ensure!(can_be_drawn, error);
        }
        let mut sketch = Self { above: Vec::new(), rows: Vec::new(), below: Vec::new() };
        let least = *SIDES.start() as usize;
        let most = *SIDES.end() as usize;
        let sides = format!("the editor takes levels with sides of {least} to {most} cells");
        for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
            let is_row = !line.starts_with(';') && !line.contains('=');
            if is_row {
                let row: Option<Vec<Piece>> = line.chars().map(Piece::of).collect();
                let row =
                    row.context("the editor cannot draw bodies or the letters of a legend")?;
                ensure!((least..=most).contains(&row.len()) && sketch.rows.len() < most, sides);
                sketch.rows.push(row);
            } else if sketch.rows.is_empty() {
                sketch.above.push(line.into());
            } else {
                sketch.below.push(line.into());
            }
        }
        if sketch.rows.is_empty() {
            sketch.rows = Self::new("").rows;
        }
        ensure!(sketch.rows.len() >= least, sides);
        Ok(sketch)
    }

    pub fn size(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// Adds or cuts at the right and at the foot.
    pub fn resize(&mut self, width: i32, height: i32) {
        let allowed = |side: i32| side.clamp(*SIDES.start(), *SIDES.end()) as usize;
        self.rows.resize(allowed(height), Vec::new());
        for row in &mut self.rows {
            row.resize(allowed(width), Piece::Floor);
        }
    }

    /// The nearest cell of the board.
    pub fn clamp(&self, at: Pos) -> Pos {
        let (width, height) = self.size();
        Pos::new(at.x.clamp(0, width - 1), at.y.clamp(0, height - 1))
    }

    pub fn piece(&self, at: Pos) -> Piece {
        self.rows[at.y as usize][at.x as usize]
    }

    pub fn put(&mut self, at: Pos, piece: Piece) {
        self.rows[at.y as usize][at.x as usize] = piece;
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &piece)| (Pos::new(x, y), piece)))
    }

    /// The cell at a line and a column of the text, both from 1.
    pub fn cell_at(&self, line: usize, column: usize) -> Pos {
        self.clamp(Pos::new(column as i32 - 1, line as i32 - self.above.len() as i32 - 1))
    }

    pub fn title(&self) -> &str {
        let mut lines = self.above.iter().chain(&self.below);
        lines.find_map(|line| line.strip_prefix(';')).unwrap_or_default().trim()
    }

    pub fn set_title(&mut self, title: &str) {
        let comment = format!("; {}", title.replace(['\n', '\r'], " "));
        match self.above.iter_mut().find(|line| line.starts_with(';')) {
            Some(line) => *line = comment,
            None => self.above.insert(0, comment),
        }
    }

    /// The rules that its settings give, whatever is wrong with its board.
    pub fn rules(&self) -> Rules {
        let on_a_sound_board = import::own_level(&format!("{}\n>.\n..", self.above.join("\n")));
        on_a_sound_board.map(|mode| mode.setup.rules().clone()).unwrap_or_default()
    }

    /// Changes or adds a setting such as `goal`. A comment after the old value stays.
    pub fn set(&mut self, key: &str, value: impl fmt::Display) {
        match self.above.iter_mut().find(|line| line.to_ascii_lowercase().starts_with(key)) {
            Some(line) => {
                let comment = line.find(';').map(|start| format!(" {}", &line[start..]));
                *line = format!("{key} = {value}{}", comment.unwrap_or_default());
            }
            None => self.above.push(format!("{key} = {value}")),
        }
    }
}

/// The level's text.
impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.above {
            writeln!(f, "{line}")?;
        }
        for row in &self.rows {
            let line: String = row.iter().map(|piece| piece.symbol()).collect();
            writeln!(f, "{line}")?;
        }
        for line in &self.below {
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
