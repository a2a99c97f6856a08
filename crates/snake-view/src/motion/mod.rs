//! Where everything is between two turns. All of it is learnt from the core's events.

mod beats;
mod follow;
#[cfg(feature = "picture")]
mod for_picture;
mod line;
mod pieces;
mod relaid;
mod slides;
mod track;

pub use line::Line;

use crate::Xy;
use beats::Beats;
use pieces::Pieces;
use slides::Slides;
use snake_core::{AnyGame, Piece, Pos, SnakeId};
use std::ops::Range;
use track::Track;

/// Where the snakes of a game are, at any moment of its latest turn.
///
/// Call [`follow`](Self::follow) after each turn. A moment is then given as `progress`: 0 is the
/// board before that turn, and 1 is the board after it.
///
/// | what a snake did | how it moves |
/// |---|---|
/// | stepped, grew or shrank | each end glides along the body |
/// | held | it stays |
/// | made a fatal move | its head goes as far as the side of its cell, and back |
/// | was moved by one cell, as a whole or along itself | it glides |
/// | was put anywhere else, or was reversed | it changes at once, after any move that came before |
/// | bit itself | the cells that it lost are gone at once, and its head glides |
#[doc(alias("interpolation", "lerp", "tween", "smooth"))]
#[derive(Clone, Debug)]
pub struct Motion {
    /// One for each snake.
    tracks: Vec<Track>,
    foods: Slides<Pos>,
    pieces: Pieces,
    beats: Beats,
    /// Whether no snake has to keep time with anything else, so that each can take the whole turn.
    is_unhurried: bool,
}

impl Motion {
    /// A game in which nothing moves. Make a new one after an undo or a seek.
    pub fn new(game: &AnyGame) -> Self {
        let mut tracks: Vec<Track> = game.snakes().map(|snake| Track::of(game, snake)).collect();
        for remains in game.remains() {
            let track = &mut tracks[remains.snake.index()];
            if !track.is_alive {
                *track = Track::of_remains(game, remains);
            }
        }
        Self {
            tracks,
            foods: Slides::default(),
            pieces: Pieces::of(game),
            beats: Beats::default(),
            is_unhurried: true,
        }
    }

    /// A snake's centre line, or `None` if it is not on the board.
    ///
    /// A snake that died or left in the latest turn still has one, and ends that turn where it last
    /// lay. The game says whether it is alive.
    pub fn line(&self, snake: SnakeId, progress: f32) -> Option<Line> {
        let track = self.tracks.get(snake.index())?;
        match self.move_at(track, progress) {
            Some((index, part)) => Some(track.line_during(track.moves[index], part)),
            None => track.line_at_rest(),
        }
    }

    /// The centre of the food that ends the turn on this cell. One that has taken a step glides.
    pub fn food(&self, at: Pos, progress: f32) -> Xy {
        self.foods.centre(at, at, &self.beats, progress)
    }

    /// The centre of each of the host's pieces, the flat ones first. One that an edit moved to the
    /// next cell glides.
    pub fn pieces(&self, progress: f32) -> impl Iterator<Item = (Xy, Piece)> {
        self.pieces.centres(&self.beats, progress)
    }

    /// How many moves follow one another in the latest turn, which is at least 1.
    ///
    /// A step and then a fall of five cells are six beats. They share the turn equally, so a
    /// turn-based game can give such a turn more time.
    pub fn beats(&self) -> usize {
        self.beats.count()
    }

    /// The part of the turn in which an event happens, by its index among those that were followed.
    /// With it, a sound or a spark can wait until the snake gets there.
    pub fn span_of(&self, event: usize) -> Range<f32> {
        self.beats.span(self.beats.of_event(event))
    }

    /// The index of the move that a snake is making or waiting to make, and how much of it is done.
    fn move_at(&self, track: &Track, progress: f32) -> Option<(usize, f32)> {
        let span_of = |index: usize| {
            if self.is_unhurried {
                beats::share(index, track.moves.len())
            } else {
                self.beats.span(track.moves[index].beat)
            }
        };
        let index = (0..track.moves.len()).find(|&index| progress < span_of(index).end)?;
        Some((index, beats::part_of(span_of(index), progress)))
    }
}
