//! Prepares the font, which only the picture needs.

#[cfg(feature = "picture")]
mod font;

fn main() {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "picture")]
    font::write_faces().expect("the font is read and its outlines are written");
}
