//! How a viewer presents the replay of a Battlesnake game.

use crate::quote::escaped;
use snake_core::{Game, Mode, Pace};

/// The replay plays at the pace of `arena`.
const TICKS_A_SECOND: u32 = 5;
/// The most characters of a snake's name in the replay's title.
const MOST_NAME: usize = 16;

/// `names` has each snake's name, by its index.
pub(crate) fn replay_mode(start: &Game, description: String, names: &[String]) -> Mode {
    // By this name, the game's viewer counts rows from the bottom, as Battlesnake does.
    let mut mode = Mode::new("battlesnake", start.to_setup());
    mode.description = description;
    // A viewer numbers the snakes, and shows this beside them.
    let mut numbered = Vec::new();
    for (number, name) in (1..).zip(names) {
        numbered.push(format!("{number} {}", escaped(name, MOST_NAME)));
    }
    mode.level_title = Some(numbered.join(", "));
    mode.pace = Pace::per_second(TICKS_A_SECOND);
    mode.grid_lines = true;
    mode
}
