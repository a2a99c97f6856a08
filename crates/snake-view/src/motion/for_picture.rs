//! What only the picture asks of the motion.

use super::{Line, Motion, track::MoveKind};
use snake_core::{AnyGame, Pos, SnakeId};

impl Motion {
    /// As [`line`](Self::line), except that a jump and the cells that a tail loses show at once.
    pub(crate) fn leading_line(&self, snake: SnakeId, progress: f32) -> Option<Line> {
        let track = self.tracks.get(snake.index())?;
        let is_in_last_beat = progress >= self.beats.span(self.beats.current()).start;
        if track.has_jumped && is_in_last_beat {
            return track.line_at_rest();
        }
        let Some((index, part)) = self.move_at(track, progress) else {
            return track.line_at_rest();
        };
        let mut shown = track.moves[index];
        if shown.kind == MoveKind::Slither {
            shown.from.tail = shown.from.tail.max(shown.to.tail.saturating_sub(1));
        }
        Some(track.line_during(shown, part))
    }

    /// Puts everything where it is in `game`. A snake that already lies there, in this motion or in
    /// an `earlier` one, keeps its track, which knows how its tail curves.
    pub(crate) fn roll_back_to(&mut self, game: &AnyGame, earlier: Option<&Self>) {
        let mut rolled_back = Self::new(game);
        for (index, snake) in game.snakes().enumerate() {
            let motions = [Some(&*self), earlier].into_iter().flatten();
            let mut tracks = motions.filter_map(|motion| motion.tracks.get(index));
            if let Some(track) = tracks.find(|track| track.agrees_with(snake)) {
                rolled_back.tracks[index] = track.clone();
            }
        }
        *self = rolled_back;
    }

    /// Whether a snake has taken a step since it was laid out or turned round.
    pub(crate) fn is_under_way(&self, snake: SnakeId) -> bool {
        self.tracks.get(snake.index()).is_some_and(|track| track.is_under_way)
    }
}

impl Line {
    pub(crate) fn head_cell(&self) -> Pos {
        self.links[self.head.link].at
    }

    /// A line at rest, with a straight tail and no cells behind that.
    pub(crate) fn without_trail(mut self) -> Self {
        self.links.drain(..self.tail.link);
        self.links[0].way_in = None;
        self.head.link -= self.tail.link;
        self.tail.link = 0;
        self
    }
}
