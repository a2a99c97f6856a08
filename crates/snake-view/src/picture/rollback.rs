//! Following a game that is predicted, and so can skip a turn or play one again.

use super::{
    animation::{Animation, new_terrain_id},
    passing::{Burst, BurstKind, Corpse, Timer},
};
use crate::Motion;
use snake_core::{AnyGame, Cell, Edges, Pos, Snake};

/// What an animation remembers of the last predicted turn.
#[derive(Clone, Debug)]
pub struct Rollback {
    /// The motion before that turn, for when it is played again.
    motion: Motion,
    terrain: Terrain,
}

/// All that is drawn on the floor. The turn that changed it may have been skipped.
#[derive(Clone, Debug, PartialEq)]
struct Terrain {
    edges: Edges,
    fixed_cells: Vec<(Pos, Cell)>,
    hazards: Vec<Pos>,
}

impl Terrain {
    fn of(game: &AnyGame) -> Self {
        let is_fixed = |(_, cell): &(Pos, Cell)| matches!(cell, Cell::Wall | Cell::Portal { .. });
        Self {
            edges: game.rules().edges,
            fixed_cells: game.cells().filter(is_fixed).collect(),
            hazards: game.cells().map(|(at, _)| at).filter(|&at| game.hazard(at) > 0).collect(),
        }
    }
}

impl Animation {
    /// Follows the turn that led from `before` to `game`, whatever it has followed so far.
    ///
    /// Use it in place of [`follow`](Self::follow) for rollback netcode, each time that the predicted
    /// game changes. A snake that was predicted wrongly jumps to its place in `before`. Effects play
    /// on, and a turn that is followed twice shows them once.
    #[doc(alias = "rollback", alias = "prediction")]
    pub fn follow_from(&mut self, before: &AnyGame, game: &AnyGame) {
        self.show_skipped_deaths(before);

        let earlier = self.rollback.take();
        let earlier_motion = earlier.as_ref().map(|rollback| &rollback.motion);
        self.motion.roll_back_to(before, earlier_motion);
        let terrain = Terrain::of(game);
        if earlier.is_none_or(|earlier| earlier.terrain != terrain) {
            self.terrain_id = new_terrain_id();
        }
        self.rollback = Some(Box::new(Rollback { motion: self.motion.clone(), terrain }));

        let playing = std::mem::take(&mut self.bursts);
        self.follow(game, game.events());
        let is_playing =
            |new: &Burst| playing.iter().any(|old| old.at == new.at && old.kind == new.kind);
        let new_bursts = std::mem::replace(&mut self.bursts, playing.clone());
        for burst in new_bursts.into_iter().filter(|burst| !is_playing(burst)) {
            self.burst(burst.at, burst.kind, burst.timer);
        }
    }

    /// A snake that died in a turn which was never followed falls where it was last seen.
    fn show_skipped_deaths(&mut self, before: &AnyGame) {
        let is_unseen =
            |snake: &Snake| !snake.is_alive() && !self.corpses.contains_key(&snake.id());
        for snake in Vec::from_iter(before.snakes().filter(is_unseen)) {
            let Some(line) = self.motion.line(snake.id(), 1.0) else { continue };
            let timer = Timer::waiting_for(0.0);
            let has_left = snake.has_left();
            if !has_left {
                let crash = BurstKind::Crash { snake: snake.id().index() };
                self.burst(line.head_cell(), crash, timer);
            }
            let corpse =
                Corpse { line: line.without_trail(), hit: None, has_left, is_new: true, timer };
            self.corpses.insert(snake.id(), corpse);
        }
    }
}
