use super::{Level, LevelError, Pace};
use crate::Setup;
use alloc::string::String;

/// A way to play: a setup, with its pace and hints for drawing it.
///
/// ```
/// use snake_core::{Game, Mode};
///
/// let duel = Mode::named("duel").expect("a preset");
/// assert_eq!(Game::new(&duel.setup, 1)?.snakes().len(), 2);
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias = "preset")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mode {
    /// A short name, such as `classic`.
    pub name: String,
    /// One line for a menu.
    pub description: String,
    /// The title of the level that it is played on, if any.
    pub level_title: Option<String>,
    /// The rules and the start.
    pub setup: Setup,
    /// How quickly to tick.
    pub pace: Pace,
    /// Whether the mode is drawn with grid lines.
    pub grid_lines: bool,
    /// How the first kind of food is drawn.
    pub food_look: FoodLook,
    /// If the board is drawn dark: how many cells the light of a head reaches. A food glows a little.
    pub lantern: Option<u32>,
}

/// How a mode would like its first kind of food to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FoodLook {
    /// As an apple.
    #[default]
    Apple,
    /// As a mouse.
    Mouse,
    /// In varied colours.
    Varied,
}

impl Mode {
    /// A mode of your own, at the default pace and with a plain look.
    pub fn new(name: impl Into<String>, setup: Setup) -> Self {
        Self {
            name: name.into(),
            description: String::new(),
            level_title: None,
            setup,
            pace: Pace::default(),
            grid_lines: false,
            food_look: FoodLook::default(),
            lantern: None,
        }
    }

    /// This mode's rules, pace and players on another board.
    ///
    /// Each snake starts as the level draws it, and is owed any more of its length. Whatever lay on
    /// the mode's own board is dropped: walls, portals, foods, hazards and pieces, and its count of
    /// ticks. The level's own settings and counters replace the mode's.
    ///
    /// # Errors
    ///
    /// If the level has too few starts, or does not suit the rules: under wrap, portals on
    /// opposite edges are beside each other.
    pub fn with_level(&self, level: &Level) -> Result<Self, LevelError> {
        Ok(Self {
            setup: level.setup_for(&self.setup)?,
            level_title: level.title().map(String::from),
            ..self.clone()
        })
    }
}
