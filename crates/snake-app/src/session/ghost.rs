//! An earlier game that runs beside the one in play, move for move.

use crate::scene::{Animation, Scene};
use snake_core::{Mode, Playback};

pub struct Ghost {
    playback: Playback,
    animation: Animation,
    /// Whether it has made the latest move too, which it has not once its game is over.
    keeps_up: bool,
}

impl Ghost {
    /// `moves` is how far the game in play has come.
    pub fn new(mut playback: Playback, moves: u64) -> Self {
        playback.seek(moves);
        let keeps_up = playback.position() == moves;
        Self { animation: Animation::new(playback.game()), playback, keeps_up }
    }

    pub fn step(&mut self) {
        self.keeps_up = self.playback.step_with(|game| {
            // A ghost makes no sound.
            self.animation.observe(game);
        });
    }

    pub fn score(&self) -> i32 {
        self.playback.game().first_snake().score()
    }

    /// `None` once its game is over.
    pub fn scene(&self, mode: &Mode, glide: Option<f32>) -> Option<Scene<'_>> {
        let scene = Scene::at_rest(self.playback.game(), &self.animation, mode);
        self.keeps_up.then_some(Scene { glide, ..scene })
    }
}
