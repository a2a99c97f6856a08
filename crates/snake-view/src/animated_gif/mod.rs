//! A replay as an animated GIF.

mod film;
mod palette;
mod writer;

use crate::{Looks, Theme};
use film::Film;
use palette::{Census, Palette};
use snake_core::Playback;
use std::ops::Range;
use writer::Writer;

/// The longest side, in pixels.
const LONGEST_SIDE: u64 = 4200;
/// At the usual rate, this is 20 minutes.
const MOST_FRAMES: u64 = 30_000;
/// Of all frames together.
const MOST_PIXELS: u64 = 10_000_000_000;
const MOST_BYTES: usize = 256 << 20;
/// How many frames the palette is chosen from.
const SAMPLES: u64 = 24;

/// How to make an animated GIF of a replay. Start from `Gif::default()`, and change its fields.
///
/// ```
/// use snake_core::{Direction, Game, Playback, Recorder, Setup};
/// use snake_view::Gif;
///
/// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 1)?);
/// recorder.step(Direction::Up);
///
/// let mut gif = Gif::default();
/// gif.cell = Some(8);
/// let bytes = gif.encode(Playback::new(recorder.to_replay())?, |_| {})?;
/// assert!(bytes.starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("export", "video"))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gif {
    /// The turns to show, counted from 0. The range may run past the end of the replay, and by default
    /// it takes in every turn.
    pub turns: Range<u64>,
    /// The side of a cell in pixels. By default the board is about 640 pixels long.
    pub cell: Option<u32>,
    /// The frames per second, from 1 to 50, and 25 by default. A GIF rounds each frame's time to a
    /// hundredth of a second.
    pub fps: u32,
    /// The default is [`Theme::NIGHT`].
    pub theme: Theme,
    /// The looks of a host's pieces.
    pub looks: Looks,
}

impl Default for Gif {
    fn default() -> Self {
        Self { turns: 0..u64::MAX, cell: None, fps: 25, theme: Theme::NIGHT, looks: Looks::new() }
    }
}

/// Why no GIF was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GifError {
    /// The range of turns holds none of the replay's, of which there are this many.
    #[error("that range holds no turn: the replay has {0}")]
    NoTurns(u64),
    /// The frames per second are not from 1 to 50.
    #[error("the frames per second must be from 1 to 50")]
    Fps,
    /// A cell has no pixels, or a side would have more than 4,200.
    #[error("a cell must have at least 1 pixel, and a side of the picture at most {LONGEST_SIDE}")]
    Size,
    /// It would have more than 30,000 frames, 10¹⁰ pixels in all, or 256 MiB.
    #[error(
        "the animation would be too long for its size: choose fewer turns, smaller cells or fewer frames per second"
    )]
    TooLong,
}

impl Gif {
    /// Plays the replay at the pace of its mode, and gives the file's bytes. The animation rests for
    /// a second at its end, and then begins again.
    ///
    /// `on_progress` is called after each frame, with the part of the work that is done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// If a field is out of range or the result would be too large. Sizes are checked before
    /// anything is drawn.
    pub fn encode(
        &self,
        playback: Playback,
        mut on_progress: impl FnMut(f32),
    ) -> Result<Vec<u8>, GifError> {
        let mut film = Film::new(self, playback)?;
        let (width, height) = film.size();
        let most_frames = MOST_FRAMES.min(MOST_PIXELS / (u64::from(width) * u64::from(height)));
        let frames = film.clone().count_frames(most_frames).ok_or(GifError::TooLong)?;

        let mut writer = Writer::new(width, height, choose_palette(film.clone(), frames));
        for frame in 1..=frames {
            let hundredths = film.hundredths();
            writer.add(film.draw(), hundredths);
            if writer.len() > MOST_BYTES {
                return Err(GifError::TooLong);
            }
            film.advance();
            on_progress(frame as f32 / frames as f32);
        }
        Ok(writer.finish())
    }
}

fn choose_palette(mut film: Film, frames: u64) -> Palette {
    let mut census = Census::default();
    for frame in 0..frames {
        if frame.is_multiple_of(frames.div_ceil(SAMPLES)) || frame + 1 == frames {
            census.add(film.draw());
        }
        film.advance();
    }
    census.into_palette()
}
