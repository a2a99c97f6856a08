//! An earlier game that runs beside the one in play, move for move.

use snake_core::Playback;
use snake_view::Animation;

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
        Self { animation: Animation::new(playback.game()).leading(), playback, keeps_up }
    }

    pub fn step(&mut self) {
        self.keeps_up = self.animation.play_turn(&mut self.playback, |_| {});
    }

    pub fn score(&self) -> i32 {
        self.playback.game().first_snake().score()
    }

    /// `None` once its game is over.
    pub fn animation(&self) -> Option<&Animation> {
        self.keeps_up.then_some(&self.animation)
    }
}
