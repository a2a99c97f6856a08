use super::setup::StoredSetup;
use crate::stored::{
    record::record,
    refusal::Refusal,
    versioned::{LATEST, Nested},
    word::Word,
};
use crate::{Game, Outcome, state::State, tick};
use serde::{Deserialize, Serialize};

record! {
    /// What a game holds that no setup can state.
    struct StateRecord, expecting "the state of a game" {
        over: bool = false,
        /// The outcome, if an edit declared it. Any other follows from the position, since
        /// nothing changes after the end.
        declared: Option<Outcome> = None,
        words_drawn: Word = Word(0),
        // A new key goes here, last.
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a snapshot of a game")]
pub(in crate::stored) struct StoredGame<R> {
    pub version: u32,
    pub position: Nested<StoredSetup>,
    pub state: StateRecord,
    pub rng: R,
    pub checksum: Word,
}

impl<'a, R> From<&'a Game<R>> for StoredGame<&'a R> {
    fn from(game: &'a Game<R>) -> Self {
        // The snakes and the world are in the position, and the last two are no part of a game.
        let State { snakes: _, world: _, outcome, words_drawn, edits_made: _, validator: _ } =
            game.state;
        let state = StateRecord {
            over: outcome.is_some(),
            declared: outcome.filter(|outcome| matches!(outcome, Outcome::Declared(_))),
            words_drawn: Word(words_drawn),
        };
        Self {
            version: LATEST,
            position: Nested(game.exact_position().into()),
            state,
            rng: &game.rng,
            checksum: Word(game.checksum()),
        }
    }
}

impl<R> StoredGame<R> {
    pub fn restore(self) -> Result<Game<R>, Refusal> {
        let StateRecord { over, declared, words_drawn } = self.state;
        let position = self.position.0.restore()?;
        let mut state = State::default();
        let has_random_start = state.load_unseeded(&position, over)?;
        if has_random_start {
            return Err(Refusal::Inconsistent("a snapshot cannot hold a random start"));
        }
        state.words_drawn = words_drawn.0;
        if let Some(declared) = declared {
            check_declared(declared, state.snakes.len())?;
            state.outcome = Some(declared);
        } else if over {
            state.outcome = tick::ending(&state.world, &state.snakes);
        }
        let game = Game { state, rng: self.rng };
        if game.is_over() != over || Word(game.checksum()) != self.checksum {
            return Err(Refusal::Inconsistent(
                "the snapshot was changed: it does not match its checksum",
            ));
        }
        Ok(game)
    }
}

fn check_declared(outcome: Outcome, snakes: usize) -> Result<(), Refusal> {
    match outcome {
        Outcome::Declared(None) => Ok(()),
        Outcome::Declared(Some(winner)) if winner.index() < snakes => Ok(()),
        _ => Err(Refusal::Inconsistent("no edit could declare the snapshot's outcome")),
    }
}
