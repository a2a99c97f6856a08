//! Draws the manual's picture with the game's own renderer, and needs no window:
//! `cargo run --release --example screenshot -- docs/pictures/screenshot.png`.
//!
//! It is what `snake --mode duel --players 0 --seed 5` shows on one of its moves.

use anyhow::{Context, Result, ensure};
use snake_app::{App, FixedHost, catalog::Catalog, draw::Renderer, profile::MemoryStorage};
use snake_core::Mode;

const SEED: u64 = 5;
const TICK: u64 = 700;

fn main() -> Result<()> {
    let file = std::env::args_os().nth(1).context("name the PNG file to write")?;
    let mut app = App::new(FixedHost(SEED), MemoryStorage::default(), Catalog::built_in());
    let mode = Mode::named("duel").context("a preset")?;
    let frame_time = mode.pace.period(0) / 4;
    app.play(mode, 0);
    while let Some(scene) = app.scene().filter(|scene| scene.board.game.tick() < TICK) {
        ensure!(!scene.board.game.is_over(), "the game ends on move {}", scene.board.game.tick());
        app.advance(frame_time);
    }
    let mut renderer = Renderer::default();
    renderer.draw(&app);
    let image = renderer.image();
    let mut png = png::Encoder::new(std::fs::File::create(file)?, image.width(), image.height());
    png.set_color(png::ColorType::Rgba);
    png.write_header()?.write_image_data(image.pixels().as_flattened())?;
    Ok(())
}
