//! Snake in a browser. The script `build` makes a site of it.

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    snake_web::run_snake()
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), &'static str> {
    Err("this runs in a browser: `crates/snake-web/build DIR` writes its site")
}
