use super::{invariants, observed::ObservedGame, verdict::Verdict};
use crate::Game;
use alloc::{format, string::String};

/// Follows one game, and checks what must hold whatever the inputs and edits:
///
/// - bodies are connected and face away from the neck, and nothing overlaps;
/// - the events come in their stated order, and alone rebuild the board, with its pieces and counters;
/// - lengths and scores agree with what was eaten and edited, and health is in range;
/// - after a tick, each kind of food is stocked as its rules say;
/// - a twist does only what its setting allows;
/// - nothing happens after the end.
///
/// A check takes time in proportion to the board's area.
#[derive(Clone, Debug)]
pub struct Checker {
    before: ObservedGame,
}

/// An invariant that does not hold. It displays as what is wrong, and on which tick.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("tick {tick}: {fault}")]
pub struct Violation {
    tick: u64,
    fault: String,
}

impl Checker {
    /// Begins to follow `game`.
    pub fn new<R: ?Sized>(game: &Game<R>) -> Self {
        Self { before: ObservedGame::of(game) }
    }

    /// Checks the game's latest change. Call it once after each step and each accepted edit.
    ///
    /// # Errors
    ///
    /// Names the first invariant that is broken. A change that the checker was not shown is one,
    /// since a renderer would have missed its events too. The next check goes on from `game`.
    pub fn check<R: ?Sized>(&mut self, game: &Game<R>) -> Result<(), Violation> {
        self.judge(game, Changes::One)
    }

    /// Checks the game after any number of steps and edits, such as a function of yours makes.
    ///
    /// After one change it is [`check`](Self::check). After more, the events of the earlier ones
    /// are gone, so it checks the position, and that nothing happened after the end.
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Setup, testing::Checker};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// let mut strict = Checker::new(&game);
    /// let mut lenient = Checker::new(&game);
    /// game.apply(Edit::PlaceWallAtRandom)?;
    /// game.apply(Edit::PlaceWallAtRandom)?;
    /// assert!(strict.check(&game).unwrap_err().to_string().contains("a change was not shown"));
    /// lenient.check_changes(&game)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the first invariant that is broken.
    pub fn check_changes<R: ?Sized>(&mut self, game: &Game<R>) -> Result<(), Violation> {
        self.judge(game, Changes::Any)
    }

    fn judge<R: ?Sized>(&mut self, game: &Game<R>, allowed: Changes) -> Result<(), Violation> {
        let after = ObservedGame::of(game);
        let verdict = check(&self.before, &after, allowed);
        self.before = after;
        verdict.map_err(|fault| Violation { tick: game.tick(), fault })
    }
}

/// How many steps and edits there may be between two checks.
#[derive(Clone, Copy)]
enum Changes {
    One,
    Any,
}

fn check(before: &ObservedGame, after: &ObservedGame, allowed: Changes) -> Verdict {
    invariants::check_position(after)?;
    let verdict = invariants::check_change(before, after);
    if verdict.is_ok() || before == after {
        return Ok(());
    }
    // After several changes, the events are those of the last alone, and explain too little.
    let ticks = after.tick.saturating_sub(before.tick);
    let edits = after.edits_made.saturating_sub(before.edits_made);
    if ticks + edits <= 1 || before.outcome.is_some() {
        return verdict;
    }
    match allowed {
        Changes::Any => Ok(()),
        Changes::One => Err(format!(
            "a change was not shown: there were {ticks} ticks and {edits} edits since the last \
             check. Check after each, or use `check_changes`"
        )),
    }
}
