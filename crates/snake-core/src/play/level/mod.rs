mod bodies;
mod error;
mod legend;
mod lines;
mod parse;
mod settings;

pub use error::{LevelError, LevelFault};

use crate::{FoodKind, Pos, Rules, Setup, SetupError, Start};
use alloc::{string::String, vec, vec::Vec};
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
/// A body is drawn behind its head with `o`, or with `↑ → ↓ ←` toward the head where `o` would be
/// unclear. Lines before or after the board give further letters a meaning, as `B = solid` and
/// `k = flat` do for a [`Piece`](crate::Piece), `g = food 1` for a kind of food and `~ = hazard 14`
/// for a hazard. A line such as `counter keys = 2` sets a [`Counter`](crate::Counter).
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
#[doc(alias("map", "maze"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    title: Option<String>,
    settings: LevelSettings,
    /// It has the default rules, and a snake on every start.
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

    /// The board just as it is drawn, with a snake on every start and no mode.
    ///
    /// It has the default rules and the level's own settings, but no food is ever restocked. If
    /// the level has hazards, full health is 100.
    ///
    /// ```
    /// use snake_core::{Game, Level, Piece};
    ///
    /// let level: Level = "B = solid\n oo>.B \n ...<o".parse()?;
    /// let game = Game::new(&level.to_setup(), 0)?;
    /// assert!(game.snakes().map(|snake| snake.length()).eq([3, 2]));
    /// assert_eq!(game.piece((4, 0)), Some(Piece::solid('B')));
    /// assert_eq!(game.foods().len(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_setup(&self) -> Setup {
        const FULL_HEALTH: u32 = 100;
        let last_kind = self.board.foods.iter().map(|food| food.kind).max().unwrap_or(0);
        let rules = Rules {
            food_kinds: vec![FoodKind::new().keep(0); last_kind + 1],
            health: (!self.board.hazards.is_empty()).then_some(FULL_HEALTH),
            ..Rules::default()
        };
        Setup { rules: self.settings.over(&rules), ..self.board.clone() }
    }

    /// This board, with the rules, players and counters of `mode`.
    pub(super) fn setup_for(&self, mode: &Setup) -> Result<Setup, LevelError> {
        self.check_starts(mode.snakes.len())?;
        let snakes = self.board.snakes.iter().zip(&mode.snakes).map(|(start, player)| {
            let length = u64::from(player.cells.max(1)) + u64::from(player.owed);
            let owed = length.saturating_sub(start.cells.into()).try_into().unwrap_or(u32::MAX);
            Start { owed, score: player.score, health: player.health, ..start.clone() }
        });
        let setup = Setup {
            rules: self.settings.over(&mode.rules),
            snakes: snakes.collect(),
            counters: [&mode.counters[..], &self.board.counters].concat(),
            ..self.board.clone()
        };
        self.check(&setup)?;
        Ok(setup)
    }

    fn check_starts(&self, needed: usize) -> Result<(), LevelError> {
        let found = self.board.snakes.len();
        if found < needed {
            return Err(self.error_at(FIRST_CELL, LevelFault::TooFewStarts { found, needed }));
        }
        Ok(())
    }

    /// Checks a setup of this board, and shows any error at the cell that causes it.
    fn check(&self, setup: &Setup) -> Result<(), LevelError> {
        let Err(error) = setup.check().map_err(|fault| fault.error()) else { return Ok(()) };
        let at = match error {
            SetupError::AdjacentPortals(at) | SetupError::BrokenBody(at) => Some(at),
            SetupError::UnknownFoodKind(kind) => {
                setup.foods.iter().find(|food| food.kind == kind).map(|food| food.at)
            }
            SetupError::HealthIsOff => setup.hazards.first().map(|hazard| hazard.at),
            _ => None,
        };
        Err(self.error_at(at.unwrap_or(FIRST_CELL), LevelFault::Invalid(error)))
    }

    fn error_at(&self, at: Pos, fault: LevelFault) -> LevelError {
        let row = self.origins.0.get(at.y as usize).unwrap_or(&Origin { line: 1, column: 1 });
        LevelError { line: row.line, column: row.column + at.x as usize, fault }
    }
}
