//! A game with or without its recording, and with or without its new food.

use snake_core::{Edit, EditError, FoodKind, Game, Input, Recorder, SeededRng};
use std::sync::Arc;

/// Recording costs a second copy of the game, which a search has no use for.
enum Record {
    On(Box<Recorder>),
    Off(Box<Game>),
}

pub struct Played {
    record: Record,
    /// In a copy where no food appears, the edits that bring it back: one for each kind of food.
    pub restocking: Option<Arc<[Edit]>>,
}

impl Played {
    pub fn new(game: Game, records: bool) -> Self {
        if records {
            Self::resume(Recorder::new(game))
        } else {
            Self { record: Record::Off(Box::new(game)), restocking: None }
        }
    }

    pub fn resume(recorder: Recorder) -> Self {
        Self { record: Record::On(Box::new(recorder)), restocking: None }
    }

    pub fn game(&self) -> &Game {
        match &self.record {
            Record::On(recorder) => recorder.game(),
            Record::Off(game) => game,
        }
    }

    pub fn recorder(&self) -> Option<&Recorder> {
        match &self.record {
            Record::On(recorder) => Some(recorder),
            Record::Off(_) => None,
        }
    }

    pub fn step(&mut self, inputs: &[Input]) {
        match &mut self.record {
            Record::On(recorder) => recorder.step_all(inputs),
            Record::Off(game) => game.step_all(inputs),
        };
    }

    pub fn apply_all(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        match &mut self.record {
            Record::On(recorder) => recorder.apply_all(edits.iter().cloned()),
            Record::Off(game) => game.apply_all(edits.iter().cloned()),
        }?;
        for edit in edits {
            if let Edit::SetFoodKind { kind, .. } = *edit
                && let Some(restocking) = &mut self.restocking
            {
                Arc::make_mut(restocking)[kind] = edit.clone();
            }
        }
        Ok(())
    }

    /// The hash of its copy in which no food appears, so that a game and all its clones agree.
    pub fn position_hash(&self) -> u64 {
        let game = self.game();
        let draws =
            |kind: &FoodKind| kind.keep > 0 || kind.chance_per_million > 0 || kind.builds_wall;
        if game.rules().food_kinds.iter().any(draws) {
            game.copy_without_restocking().position_hash()
        } else {
            game.position_hash()
        }
    }

    /// A copy in which no food appears.
    pub fn without_restocking(&self, records: bool) -> Self {
        let kinds = self.game().rules().food_kinds.iter().enumerate();
        let edits = || kinds.map(|(kind, &to)| Edit::SetFoodKind { kind, to }).collect();
        let restocking = Some(self.restocking.clone().unwrap_or_else(edits));
        Self { restocking, ..Self::new(self.game().copy_without_restocking(), records) }
    }

    /// A copy in which food appears, drawn by this seed or else by the game's own generator.
    pub fn restocked(&self, seed: Option<u64>) -> Game {
        let mut game = match seed {
            Some(seed) => self.game().copy_with_rng(SeededRng::new(seed)),
            None => self.game().clone(),
        };
        for edit in self.restocking.as_deref().unwrap_or_default() {
            // These kinds were valid, so only a game that is over refuses, and it needs no food.
            let _ = game.apply(edit.clone());
        }
        game
    }
}
