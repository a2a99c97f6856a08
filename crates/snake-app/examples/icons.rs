//! Draws the site's icons: `cargo run --example icons -- crates/snake-web/site`.

use anyhow::{Context, Result};
use snake_app::draw::icon_image;
use std::{fs::File, path::Path};

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("name the folder to write them in")?;
    for side in [192, 512] {
        let file = Path::new(&folder).join(format!("icon-{side}.png"));
        let mut png = png::Encoder::new(File::create(file)?, side, side);
        png.set_color(png::ColorType::Rgba);
        png.write_header()?.write_image_data(&icon_image(side, true).into_bytes())?;
    }
    Ok(())
}
