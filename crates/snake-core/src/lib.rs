//! The rules of Snake, for 1 to 255 snakes. The same setup, seed and inputs give the same game on
//! every platform and in every release. Your program owns the loop: it passes in the players'
//! inputs, and gets back the events that they caused.
//!
//! # Examples
//!
//! Play a game:
//!
//! ```
//! use snake_core::{Direction, Event, Game, Setup};
//!
//! let mut game = Game::new(&Setup::classic(), 42)?;
//! while !game.is_over() {
//!     for event in game.step(Direction::Up) {
//!         if let Event::Died { cause, .. } = event {
//!             println!("died: {cause}");
//!         }
//!     }
//! }
//! assert_eq!(game.tick(), 11);
//! # Ok::<(), snake_core::SetupError>(())
//! ```
//!
//! Set up a position, and move several snakes at once:
//!
//! ```
//! use snake_core::{Direction::*, FoodKind, Game, Input, Setup, Start};
//!
//! let setup = Setup::new(5, 2)
//!     .food_kinds([FoodKind::new().keep(0)])
//!     .snake(Start::at((1, 0), Right).cells(2))
//!     .snake(Start::at((4, 1), Left));
//! let mut game = Game::new(&setup, 0)?;
//! game.step_all(&[Input::Go(Down), Input::KeepGoing]);
//! assert_eq!(game.to_string(), ".o...\n.v.<.");
//! # Ok::<(), snake_core::SetupError>(())
//! ```
//!
//! Add a rule of your own as a [`Mechanic`], and record it all:
//!
//! ```
//! use snake_core::{Direction, Edit, EditError, Game, Input, Recorder, Setup, Turn};
//!
//! /// Every move is worth a point.
//! fn mileage(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
//!     turn.step_all(inputs);
//!     turn.apply(Edit::Score { snake: turn.first_snake().id(), points: 1 })
//! }
//!
//! let mut recorder = Recorder::new(Game::new(&Setup::classic(), 7)?);
//! recorder.play(&mileage, &[Direction::Down.into()])?;
//! assert_eq!(recorder.to_replay().verify()?.first_snake().score(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The types, by topic
//!
//! | topic | types |
//! |---|---|
//! | Playing a game | [`Game`], [`Input`], [`Direction`], [`Event`], [`Outcome`] |
//! | Reading the board | [`Pos`], [`Cell`], [`Food`], [`AnyGame`] |
//! | Reading a snake | [`Snake`], [`SnakeId`], [`Segment`], [`Remains`], [`Cause`] |
//! | Setting up a game | [`Setup`], [`Start`], [`FoodKind`] |
//! | The settings | [`Rules`], [`Edges`], [`Reversal`], [`Growth`], [`HeadOn`], [`Twist`], [`Storm`] |
//! | Modes and levels | [`Mode`], [`Level`], [`FoodLook`], [`Imported`] |
//! | A game loop in real time | [`Clock`], [`Pace`], [`TurnQueue`] |
//! | Rules of your own | [`Mechanic`], [`Turn`], [`Edit`], [`Piece`], [`Counter`] |
//! | Replays and undo | [`Recorder`], [`Replay`], [`Playback`] |
//! | Netcode | [`Update`], [`Game::client_copy`], [`Game::checksum`], [`Input::to_byte`] |
//! | Search and machine learning | [`MoveSet`], [`Template`], [`Game::position_hash`], [`Game::observe_board`], [`cell_code`] |
//! | Random numbers | [`SeededRng`], [`RandomSource`], [`RandomFn`] |
//! | Text from files | [`decode_text`], [`printable`], [`shortened`], [`MAX_FILE_BYTES`] |
//! | Property tests | the module [`testing`] |
//! | Errors | [`SetupError`], [`SetupFault`], [`EditError`], [`LevelError`], [`LevelFault`], [`FileError`], [`ReplayError`], [`OutOfSync`], [`ObserveError`], [`ParseDirectionError`] |
//!
//! # Features
//!
//! No feature changes a game. The crate is `no_std` with `alloc`, unless `proptest` is on.
//!
//! | feature | adds |
//! |---|---|
//! | `serde` (default) | `Serialize` and `Deserialize` for [`Game`], [`Setup`], [`Mode`], [`Replay`], [`Input`], [`Edit`], [`Event`], [`Update`] and the other plain values |
//! | `files` | games and replays as checked bytes, modes as TOML, and levels and rule files from their bytes |
//! | `proptest` | the `testing` module: property tests for your mechanics. It turns on `files` |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The list of topics links to items of every feature, and `proptest` turns them all on.
#![cfg_attr(not(feature = "proptest"), allow(rustdoc::broken_intra_doc_links))]

extern crate alloc;
#[cfg(feature = "proptest")]
extern crate std;

mod board;
pub mod cell_code;
mod cold;
mod copy;
mod counter;
mod digest;
mod event;
mod food;
mod game;
mod geometry;
#[cfg(feature = "files")]
mod imported;
mod input;
mod mechanic;
mod move_set;
mod outcome;
mod piece;
mod play;
mod printable;
mod replay;
mod rng;
mod rules;
mod setup;
mod snake_id;
mod state;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod testing;
mod tick;
mod twist;

pub use counter::Counter;
pub use event::Event;
pub use food::{Food, FoodKind};
pub use game::{AnyGame, Cell, Edit, EditError, Game, ObserveError, Segment, Snake, Template};
pub use geometry::{Direction, ParseDirectionError, Pos};
#[cfg(feature = "files")]
pub use imported::{Imported, decode_text};
pub use input::Input;
pub use mechanic::{Mechanic, Turn};
pub use move_set::{MoveSet, MoveSetIter};
pub use outcome::{Cause, Outcome};
pub use piece::Piece;
pub use play::{Clock, FoodLook, Level, LevelError, LevelFault, Mode, Pace, TurnQueue};
pub use printable::{printable, shortened};
pub use replay::{OutOfSync, Playback, Recorder, Replay, ReplayError, Update};
pub use rng::{RandomFn, RandomSource, SeededRng};
pub use rules::{Edges, Growth, HeadOn, Reversal, Rules, Storm};
pub use setup::{Setup, SetupError, SetupFault, Start};
pub use snake_id::SnakeId;
pub use state::Remains;
#[cfg(feature = "files")]
pub use stored::FileError;
pub use twist::Twist;

/// The size of the largest level, saved game or replay that this crate reads: 32 MiB.
///
/// A host that reads one byte more than this from a file has read enough to be refused.
pub const MAX_FILE_BYTES: usize = 32 << 20;
