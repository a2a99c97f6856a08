//! The browser's game: a canvas, a speaker, storage and links around `snake-app`. The script `build`
//! makes a site of it.

#[cfg(target_arch = "wasm32")]
mod shell;

#[cfg(target_arch = "wasm32")]
fn main() -> shell::Result<()> {
    shell::start()
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), &'static str> {
    Err("this runs in a browser: `crates/snake-web/build DIR` writes its site")
}
