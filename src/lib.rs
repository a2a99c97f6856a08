//! Compiles and runs every Rust snippet of the manual as a doctest.

#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../crates/snake-core/README.md")]
    mod core_readme {}
    #[doc = include_str!("../docs/embedding.md")]
    mod embedding {}
    #[doc = include_str!("../docs/tutorial.md")]
    mod tutorial {}
    #[doc = include_str!("../docs/mechanics.md")]
    mod mechanics {}
    #[doc = include_str!("../docs/drawing.md")]
    mod drawing {}
    #[doc = include_str!("../crates/snake-view/README.md")]
    mod view_readme {}
    #[doc = include_str!("../docs/bots.md")]
    mod bots {}
    #[doc = include_str!("../docs/search.md")]
    mod search {}
    #[doc = include_str!("../docs/battlesnake.md")]
    mod battlesnake {}
    #[doc = include_str!("../docs/testing.md")]
    mod testing {}
    #[doc = include_str!("../docs/online.md")]
    mod online {}
}
