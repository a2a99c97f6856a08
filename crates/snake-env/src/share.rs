//! One step of some of a batch's games, on one thread.

use crate::{
    Error, Output,
    episode::{Episode, Scratch},
    prepared::Prepared,
    stop::Stop,
    write::write,
};

/// A block is the games that are stepped and then written together, while they are in the
/// processor's nearest cache.
const MOST_GAMES_A_BLOCK: usize = 32;
/// Large boards get smaller blocks, so that a step can still be stopped soon.
const MOST_CELLS_A_BLOCK: usize = 1 << 18;

/// Games that lie next to each other in a batch, with their actions and their part of the output.
pub(crate) struct Share<'a> {
    pub prepared: &'a Prepared,
    pub episodes: &'a mut [Episode],
    pub actions: &'a [u8],
    pub out: Output<'a>,
    /// Whether its blocks are played from the last to the first.
    pub is_backward: bool,
}

impl Share<'_> {
    /// Takes up to `games` games off the front.
    #[inline(always)]
    pub fn split_off(&mut self, games: usize) -> Self {
        let games = games.min(self.episodes.len());
        let agents = games * self.prepared.task.agents;
        Self {
            prepared: self.prepared,
            episodes: self.episodes.split_off_mut(..games).unwrap_or_default(),
            actions: self.actions.split_off(..agents).unwrap_or_default(),
            out: self.out.split_off(agents, self.prepared.sizes),
            is_backward: self.is_backward,
        }
    }

    pub fn step(self, scratch: &mut Scratch, stop: &mut Stop<'_>) -> Result<(), Error> {
        if self.prepared.task.mode.setup.snake_count() == 1 {
            self.step_blocks::<true>(scratch, stop)
        } else {
            self.step_blocks::<false>(scratch, stop)
        }
    }

    /// `ALONE` is as for [`Episode::step`].
    #[inline(never)]
    fn step_blocks<const ALONE: bool>(
        self,
        scratch: &mut Scratch,
        stop: &mut Stop<'_>,
    ) -> Result<(), Error> {
        let prepared = self.prepared;
        let agents = if ALONE { 1 } else { prepared.task.agents };
        let mut unwanted_rewards = Vec::new();
        if self.out.rewards.is_empty() {
            unwanted_rewards.resize(MOST_GAMES_A_BLOCK * agents, 0.0);
        }
        for Share { episodes, actions, out, .. } in self.into_blocks() {
            stop.check()?;
            let rewards =
                if out.rewards.is_empty() { &mut unwanted_rewards } else { &mut *out.rewards };
            let games = episodes.iter_mut().zip(actions.chunks_exact(agents));
            for ((episode, actions), rewards) in games.zip(rewards.chunks_exact_mut(agents)) {
                episode.step::<ALONE>(prepared, actions, rewards, scratch, stop)?;
            }
            write::<ALONE>(prepared, episodes.iter(), out, stop)?;
        }
        Ok(())
    }

    /// Its blocks, in the order in which they are played.
    fn into_blocks(mut self) -> Vec<Self> {
        let games_that_fit = MOST_CELLS_A_BLOCK / self.prepared.task.cell_count();
        let games_a_block = games_that_fit.clamp(1, MOST_GAMES_A_BLOCK);
        let count = self.episodes.len().div_ceil(games_a_block);
        let mut blocks = Vec::with_capacity(count);
        for _ in 0..count {
            blocks.push(self.split_off(games_a_block));
        }
        if self.is_backward {
            blocks.reverse();
        }
        blocks
    }
}
