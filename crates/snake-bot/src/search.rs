//! The hard opponent's search, with a budget that the caller chooses.

use crate::Player;
use crate::steering::{SafetyCheck, Steering, is_time_to_be_bold};
use crate::tree::Budget;
use snake_core::{AnyGame, Input, SnakeId};
use std::fmt;

/// The strongest player against rivals: the hard [`Opponent`](crate::Opponent)'s search, with a
/// budget of your choice.
///
/// It looks a tick further at a time, until it has used its nodes or is told to stop. A *node* is
/// one tick played ahead. Stopped by nodes alone, its move depends only on the position and the tick.
///
/// ```
/// use snake_bot::{Player, Search};
/// use snake_core::{Game, Mode};
/// use std::time::{Duration, Instant};
///
/// let game = Game::new(&Mode::named("arena").unwrap().setup, 0)?;
/// let me = game.first_snake().id();
/// let input = Search::new(10_000).choose(&game, me);
///
/// let deadline = Instant::now() + Duration::from_millis(20);
/// let decision = Search::new(u64::MAX).choose_until(&game, me, || Instant::now() >= deadline);
/// println!("{:?}, {} ticks deep", decision.input, decision.depth);
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias("minimax", "alpha-beta", "alpha_beta"))]
#[derive(Clone)]
pub struct Search {
    nodes: u64,
    pub(crate) steering: Steering,
}

/// What a [`Search`] chose, and how far it looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The move.
    pub input: Input,
    /// The ticks that it looked ahead for every move. It is 0 if there was nothing to choose, or no
    /// budget for one tick.
    pub depth: u32,
    /// The nodes that it used.
    pub nodes: u64,
}

impl Search {
    /// A search of at most this many nodes a move. Its table takes 16 bytes for every 4 nodes, up
    /// to 4 MB.
    pub fn new(nodes: u64) -> Self {
        Self { nodes, steering: Steering::default() }
    }

    /// As [`choose`](Player::choose), but it also stops once `stop` says so, which it asks every
    /// 16 nodes. However soon that is, the move is not certainly fatal unless all are.
    pub fn choose_until(
        &mut self,
        game: &AnyGame,
        me: SnakeId,
        mut stop: impl FnMut() -> bool,
    ) -> Decision {
        let Some(snake) = game.snake(me) else {
            return Decision { input: Input::KeepGoing, depth: 0, nodes: 0 };
        };
        let mut budget = Budget::new(self.nodes, u64::MAX, &mut stop);
        let check = SafetyCheck::Search(&mut budget);
        let direction = self.steering.steer(game, snake, check, is_time_to_be_bold(game));
        Decision { input: direction.into(), depth: budget.depth, nodes: budget.nodes }
    }
}

impl Player for Search {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        self.choose_until(game, me, || false).input
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
