//! A window, a speaker and a data folder for Snake, or for a game of your own.
//!
//! [`run`] plays your [`Mechanic`](snake_core::Mechanic) with our menus, input, sound, pause, scores,
//! saved games and replays. The same program runs in a browser, once `crates/snake-web/build` has
//! made a site of it.
//!
//! ```no_run
//! use snake_core::{Edit, EditError, Input, Mode, Piece, Setup, Turn};
//! use snake_minifb::{GameSpec, Look};
//!
//! const ROCK: Piece = Piece::solid('R');
//!
//! /// A rock lands on every twentieth tick.
//! fn rocks(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
//!     turn.step_all(inputs);
//!     if turn.tick().is_multiple_of(20) {
//!         turn.apply(Edit::PlacePieceAtRandom { piece: ROCK })?;
//!     }
//!     Ok(())
//! }
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let mode = Mode::new("Rockfall", Setup::classic());
//!     snake_minifb::run(GameSpec::new("Rockfall", [mode], rocks).look(ROCK, Look::BOX))
//! }
//! ```

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod socket;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_snake;
pub use snake_app::GameSpec;
pub use snake_view::{Colour, Look, Shape};

#[cfg(not(target_arch = "wasm32"))]
use desktop as shell;
#[cfg(target_arch = "wasm32")]
use snake_web as shell;

/// Opens a window and runs your game in it, until the player closes it.
///
/// Settings, scores, saved games and replays go in a folder of the game's own, which is named after
/// its title, inside the platform's data folder. In a browser it starts the game and returns at once.
///
/// # Errors
///
/// If the game has no mode, a mode's setup is refused, the title will not do, or there is no display.
pub fn run(spec: GameSpec) -> Result<(), Box<dyn std::error::Error>> {
    shell::run(spec)
}
