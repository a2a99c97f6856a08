//! GIFs, as a decoder reads them.

use snake_core::{Direction::*, Game, Mode, Playback, Recorder};
use snake_view::{Gif, GifError, picture};

/// Five turns of `classic`, at ten a second.
fn playback() -> Playback {
    let mut recorder = Recorder::new(Game::new(&Mode::default().setup, 1).unwrap());
    for way in [Right, Right, Down, Down, Left] {
        recorder.step(way);
    }
    Playback::new(recorder.to_replay()).unwrap()
}

fn encode(change: impl FnOnce(&mut Gif)) -> Result<Vec<u8>, GifError> {
    let mut gif = Gif::default();
    change(&mut gif);
    gif.encode(playback(), |_| {})
}

struct Decoded {
    width: usize,
    delays: Vec<u16>,
    /// What shows after the last frame.
    pixels: Vec<[u8; 4]>,
}

fn decode(bytes: &[u8]) -> Decoded {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut pixels = vec![[0; 4]; width * usize::from(decoder.height())];
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        for (shown, &pixel) in pixels.iter_mut().zip(frame.buffer.as_chunks::<4>().0) {
            if pixel[3] > 0 {
                *shown = pixel;
            }
        }
    }
    Decoded { width, delays, pixels }
}

#[test]
fn it_keeps_the_pace_and_ends_on_the_last_position_of_its_range() {
    let decoded = decode(&encode(|gif| gif.turns = 1..3).unwrap());
    assert_eq!(decoded.delays, [4, 4, 4, 4, 4, 100]);

    let mut playback = playback();
    playback.seek(3);
    let expected = picture(playback.game(), &Mode::default());
    let rows = decoded.pixels.chunks(decoded.width).skip(4).take(400);
    let board = rows.flat_map(|row| &row[4..604]);
    let is_far = |(one, other): &(&[u8; 4], &[u8; 4])| {
        (0..3).any(|channel| one[channel].abs_diff(other[channel]) > 24)
    };
    // The tail's curve and the apple's throb differ a little. A head alone has over 300 pixels.
    let far = board.zip(expected.pixels()).filter(is_far).count();
    assert!(far < 150, "{far}");
}

#[test]
fn progress_rises_to_one() {
    let mut parts = Vec::new();
    Gif::default().encode(playback(), |part| parts.push(part)).unwrap();
    assert!(parts.len() > 10 && parts.is_sorted() && parts.last() == Some(&1.0), "{parts:?}");
}

#[test]
fn absurd_wishes_are_refused() {
    assert_eq!(encode(|gif| gif.turns = 5..9), Err(GifError::NoTurns(5)));
    assert_eq!(encode(|gif| gif.cell = Some(0)), Err(GifError::Size));
    assert_eq!(encode(|gif| gif.cell = Some(u32::MAX)), Err(GifError::Size));
    assert_eq!(encode(|gif| gif.fps = 0), Err(GifError::Fps));
    assert_eq!(encode(|gif| gif.fps = 51), Err(GifError::Fps));
}
