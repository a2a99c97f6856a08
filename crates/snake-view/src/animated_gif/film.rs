//! A replay, frame by frame.

use super::{Gif, GifError, LONGEST_SIDE};
use crate::{Animation, Canvas, Image, Painter, Scene, parts, picture::usual_cell};
use snake_core::{Mode, Playback};
use std::time::Duration;

/// The width of the frame round the board, in pixels.
const BORDER: u32 = 4;
/// A turn of several beats takes at least this long for each, so that a fall can be seen.
const SHORTEST_BEAT: Duration = Duration::from_millis(50);
/// How long the last frame stays, in hundredths of a second.
const LAST_FRAME: u16 = 100;

#[derive(Clone)]
pub struct Film<'a> {
    gif: &'a Gif,
    playback: Playback,
    mode: Mode,
    /// The position that it ends at.
    end: u64,
    cell: u32,
    animation: Animation,
    /// How long the latest turn takes, and how much of that has passed.
    turn_time: Duration,
    time_in_turn: Duration,
    painter: Painter,
    /// It is made for the first frame that is drawn.
    image: Option<Image>,
}

impl<'a> Film<'a> {
    pub fn new(gif: &'a Gif, mut playback: Playback) -> Result<Self, GifError> {
        let turns = playback.replay().turns();
        let end = gif.turns.end.min(turns);
        let game = playback.game();
        let cell = gif.cell.unwrap_or_else(|| usual_cell(game));
        let longest_side = game.width().max(game.height()) as u64 * u64::from(cell);
        if gif.turns.start >= end {
            return Err(GifError::NoTurns(turns));
        }
        if !(1..=50).contains(&gif.fps) {
            return Err(GifError::Fps);
        }
        if cell == 0 || longest_side + u64::from(2 * BORDER) > LONGEST_SIDE {
            return Err(GifError::Size);
        }
        playback.seek(gif.turns.start);
        let mut animation = Animation::new(playback.game());
        animation.set_progress(0.0);
        Ok(Self {
            gif,
            mode: playback.replay().mode().cloned().unwrap_or_default(),
            playback,
            end,
            cell,
            animation,
            turn_time: Duration::ZERO,
            time_in_turn: Duration::ZERO,
            painter: Painter::default(),
            image: None,
        })
    }

    /// In pixels.
    pub fn size(&self) -> (u16, u16) {
        let game = self.playback.game();
        let side = |cells: i32| (cells as u32 * self.cell + 2 * BORDER) as u16;
        (side(game.width()), side(game.height()))
    }

    /// Plays to the end without drawing. Gives `None` as soon as there are more than `most` frames.
    pub fn count_frames(mut self, most: u64) -> Option<u64> {
        for frames in 1..=most {
            if self.is_at_last_frame() {
                return Some(frames);
            }
            self.advance();
        }
        None
    }

    /// How long this frame stays, in hundredths of a second.
    pub fn hundredths(&self) -> u16 {
        if self.is_at_last_frame() { LAST_FRAME } else { self.hundredths_of_a_frame() }
    }

    /// Goes on to the next frame.
    pub fn advance(&mut self) {
        let elapsed = Duration::from_millis(10 * u64::from(self.hundredths_of_a_frame()));
        self.animation.advance(elapsed);
        self.time_in_turn += elapsed;
        while self.time_in_turn >= self.turn_time && self.playback.position() < self.end {
            self.time_in_turn -= self.turn_time;
            self.animation.play_turn(&mut self.playback, |_| {});
            self.turn_time = self.time_of_latest_turn();
        }
        if self.time_in_turn < self.turn_time {
            self.animation.set_progress(self.time_in_turn.div_duration_f32(self.turn_time));
        } else {
            self.animation.rest();
        }
    }

    pub fn draw(&mut self) -> &Image {
        let (width, height) = self.size();
        let game = self.playback.game();
        let mut scene = Scene::new(game, &self.animation).with_mode(&self.mode);
        scene.looks = &self.gif.looks;

        let image = self.image.get_or_insert_with(|| Image::new(width.into(), height.into()));
        image.fill(self.gif.theme.floor);
        let mut canvas = Canvas::new(image, &self.gif.theme);
        let border = BORDER as f32;
        let cell = self.cell as f32;
        let board = (f32::from(width) - 2.0 * border, f32::from(height) - 2.0 * border);
        parts::frame(&mut canvas, (border, border), board, cell, game.rules().edges, border);
        self.painter.draw(&mut canvas.at((border, border), cell), &scene);
        image
    }

    fn is_at_last_frame(&self) -> bool {
        self.animation.is_at_rest() && !self.animation.has_effects()
    }

    fn hundredths_of_a_frame(&self) -> u16 {
        (100.0 / self.gif.fps as f32).round() as u16
    }

    fn time_of_latest_turn(&self) -> Duration {
        let period = self.mode.pace.period(self.playback.foods_eaten());
        let played = period * 100 / u32::from(self.playback.replay().speed_percent().max(1));
        match self.animation.motion().beats() {
            1 => played,
            beats => played.max(SHORTEST_BEAT * beats as u32),
        }
    }
}
