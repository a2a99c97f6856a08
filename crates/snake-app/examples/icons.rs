//! Draws the site's icons: `cargo run --example icons -- crates/snake-web/site`.

use anyhow::{Context, Result};
use std::path::PathBuf;

fn main() -> Result<()> {
    let folder =
        PathBuf::from(std::env::args_os().nth(1).context("name the folder to write them in")?);
    for side in [192, 512] {
        snake_app::draw::icon_image(side, true)
            .save_png(folder.join(format!("icon-{side}.png")))?;
    }
    Ok(())
}
