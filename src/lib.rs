//! Compiles and runs every Rust snippet of the manual as a doctest.

#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../crates/snake-core/README.md")]
    mod core_readme {}
    #[doc = include_str!("../docs/guides/embedding.md")]
    mod embedding {}
    #[doc = include_str!("../docs/guides/first-game.md")]
    mod tutorial {}
    #[doc = include_str!("../docs/guides/own-rules.md")]
    mod mechanics {}
    #[doc = include_str!("../docs/guides/drawing.md")]
    mod drawing {}
    #[doc = include_str!("../docs/guides/bots.md")]
    mod bots {}
    #[doc = include_str!("../docs/reference/position.md")]
    mod search {}
    #[doc = include_str!("../docs/guides/battlesnake.md")]
    mod battlesnake {}
    #[doc = include_str!("../docs/guides/testing.md")]
    mod testing {}
    #[doc = include_str!("../docs/guides/online.md")]
    mod online {}
}
