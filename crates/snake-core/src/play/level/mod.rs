mod error;
mod lines;
mod parse;
mod settings;

pub use error::{LevelError, LevelFault};

use crate::{Pos, Setup, SetupError, Start};
use alloc::{string::String, vec::Vec};
use settings::LevelSettings;

/// Where an error is shown when no one cell is at fault.
const FIRST_CELL: Pos = Pos::new(0, 0);

/// A board typed as text. [`Mode::with_level`](crate::Mode::with_level) gives it rules.
///
/// `#` is a wall, `.` floor, `*` a food, a digit one of two portals, and `^ > v <` a start. A space
/// is floor in a row that begins and ends with `#`. A line that begins with `;` is a comment, and
/// the first comment is the title. Blank lines, white space around a row, the kind of line end and
/// a byte-order mark change nothing, except that spaces which look like floor there are an error.
///
/// Lines before the board may set `edges = wrap`, `goal = 20` or `tick_limit = 500`, in any letter
/// case. The last two can also be `none`.
///
/// ```
/// use snake_core::{Game, Level, Mode};
///
/// let level: Level = "; Tiny\n >.*#\n 1..1".parse()?;
/// let mode = Mode::default().with_level(&level)?;
/// assert_eq!(level.title(), Some("Tiny"));
/// assert_eq!(Game::new(&mode.setup, 0)?.to_string(), ">.*#\n1..1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    title: Option<String>,
    settings: LevelSettings,
    /// It has the default rules, and a snake of one cell on every start.
    board: Setup,
    /// Where each row begins in the text, for errors that only a mode can reveal.
    origins: Origins,
}

/// Where a row begins in the text. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Origin {
    line: usize,
    column: usize,
}

/// The origin of each row. They are no part of what a level means, so any two lists are equal.
#[derive(Clone, Debug, Default, Eq)]
struct Origins(Vec<Origin>);

impl PartialEq for Origins {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Level {
    /// The first comment, if there is one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// This board, with the rules and players of `mode`.
    pub(super) fn setup_for(&self, mode: &Setup) -> Result<Setup, LevelError> {
        let found = self.board.snakes.len();
        let needed = mode.snakes.len();
        if found < needed {
            return Err(self.error_at(FIRST_CELL, LevelFault::TooFewStarts { found, needed }));
        }
        let snakes = self.board.snakes.iter().zip(&mode.snakes).map(|(start, player)| {
            let owed = player.cells.saturating_sub(1).saturating_add(player.owed);
            Start { owed, score: player.score, health: player.health, ..start.clone() }
        });
        let setup = Setup {
            rules: self.settings.over(&mode.rules),
            snakes: snakes.collect(),
            ..self.board.clone()
        };
        setup.check().map_err(|error| {
            let at = if let SetupError::AdjacentPortals(at) = error { at } else { FIRST_CELL };
            self.error_at(at, LevelFault::Invalid(error))
        })?;
        Ok(setup)
    }

    fn error_at(&self, at: Pos, fault: LevelFault) -> LevelError {
        let row = self.origins.0.get(at.y as usize).unwrap_or(&Origin { line: 1, column: 1 });
        LevelError { line: row.line, column: row.column + at.x as usize, fault }
    }
}
