#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "gif")]
mod animated_gif;
mod motion;
#[cfg(feature = "picture")]
mod paint;
#[cfg(feature = "picture")]
mod picture;
mod points;

#[cfg(feature = "gif")]
pub use animated_gif::{Gif, GifError};
pub use motion::{Line, Motion};
#[cfg(feature = "picture")]
pub use paint::{Canvas, Colour, Font, Image, Shape, Theme};
#[cfg(feature = "picture")]
pub use picture::{Animation, Look, Looks, Painter, Scene, parts, picture};
pub use points::Xy;
