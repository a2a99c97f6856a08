//! The browser's shell: a canvas, a speaker, storage and links around `snake-app`. The script `build`
//! makes a site of Snake, or of a game of your own.
//!
//! A game of your own calls `snake_minifb::run`, which in a browser comes here. On any target but
//! wasm32 this crate is empty.

#![cfg(target_arch = "wasm32")]

mod shell;

use snake_app::{GameSpec, catalog::Catalog};
use std::error::Error;

/// Starts a game of your own on the page that `build` writes, and returns at once.
///
/// # Errors
///
/// As `snake_minifb::run`. The page then shows the error.
pub fn run(spec: GameSpec) -> Result<(), Box<dyn Error>> {
    match Catalog::of_spec(spec) {
        Ok(catalog) => shell::start(catalog),
        Err(error) => shell::fail(format!("{error:#}")),
    }
}

/// Starts Snake itself. It is all that the program `snake-web` does.
///
/// # Errors
///
/// If the page is not the one that `build` writes.
pub fn run_snake() -> Result<(), Box<dyn Error>> {
    shell::start(Catalog::built_in())
}
