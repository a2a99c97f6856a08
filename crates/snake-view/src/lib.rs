//! How a game of [`snake_core`] moves and looks.
//!
//! A game jumps from cell to cell. [`Motion`] interpolates between turns, so that you can draw
//! smooth movement in an engine such as Bevy or macroquad:
//!
//! ```
//! use snake_core::{Direction, Game, Setup};
//! use snake_view::Motion;
//!
//! let mut game = Game::new(&Setup::classic(), 1)?;
//! let mut motion = Motion::new(&game);
//! game.step(Direction::Right);
//! motion.follow(&game, game.events());
//!
//! let line = motion.line(game.first_snake().id(), 0.25).expect("it is on the board");
//! assert_eq!(line.head(), (15.75, 10.5));
//! # Ok::<(), snake_core::SetupError>(())
//! ```
//!
//! # Features
//!
//! | feature | adds |
//! |---|---|
//! | `picture` (default) | the game's own look, in pixels: `picture` for a still game, and `Painter` for one that moves |
//! | `gif` | `Gif`, which makes an animation of a replay |

#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "gif")]
mod animated_gif;
mod motion;
#[cfg(feature = "picture")]
mod paint;
#[cfg(feature = "picture")]
mod picture;
mod points;

#[cfg(feature = "gif")]
pub use animated_gif::{Gif, GifError};
pub use motion::{Line, Motion};
#[cfg(feature = "picture")]
pub use paint::{Canvas, Colour, Font, Image, Shape, Theme};
#[cfg(feature = "picture")]
pub use picture::{Animation, Look, Looks, Painter, Scene, parts, picture};
pub use points::Xy;
