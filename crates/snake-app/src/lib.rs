//! The whole game with no platform: input and time go in, and pixels and samples come out.
//!
//! A shell makes an [`App`] with a [`Host`] and a [`profile::Storage`], passes it each [`Input`]
//! and each frame's time, and gets the picture from a [`draw::Renderer`] and the sound from a
//! [`sound::Mixer`].
//!
//! This library promises no API: it serves our own shells, and changes in any release. The one
//! exception is [`GameSpec`], which the shells export.

#![allow(missing_docs, reason = "it has no public API")]

pub mod address;
mod app;
pub mod catalog;
pub mod daily;
pub mod draw;
pub mod editor;
pub mod import;
pub mod link;
mod opened;
mod platform;
pub mod profile;
pub mod recipe;
pub mod scene;
mod screen;
mod screens;
pub mod seats;
mod services;
mod session;
pub mod sound;
mod spec;
pub mod stopwatch;
pub mod summary;
pub mod text;
pub mod ui;

pub use app::{App, Revision};
pub use platform::{FixedHost, Host, Input, Key, Request, SocketEvent, SocketRequest, Touch};
pub use session::Phase;
pub use spec::GameSpec;

/// The font is inside every build, so its notice must be too.
pub const LICENCES: &str =
    concat!(include_str!("../NOTICE"), "\n", include_str!("../LICENSE-APACHE"));
