//! Draws the site's icons: `cargo run --example icons -- crates/snake-web/site`.

use anyhow::{Context, Result};
use snake_app::draw::icon_image;
use std::path::Path;

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("name the folder to write them in")?;
    for side in [192, 512] {
        let file = Path::new(&folder).join(format!("icon-{side}.png"));
        icon_image(side, true).save_png(file)?;
    }
    Ok(())
}
