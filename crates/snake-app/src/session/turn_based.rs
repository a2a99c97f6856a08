//! Playing a developer's turn-based game: a turn for each key, and undo.

use super::{
    phase::Phase,
    play::Play,
    turn_taking::{Order, TurnTaking},
};
use crate::{sound::Effect, summary::Summary};
use snake_core::Input;
use snake_view::Animation;
use std::time::Duration;

impl Play {
    pub fn can_undo(&self) -> bool {
        self.listing.is_turn_based() && self.summary.moves > 0
    }

    /// Takes back the latest turn, even one that ended the game.
    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        let moves = self.summary.moves - 1;
        self.recorder.rewind(moves);
        self.summary = Summary { moves, ..Summary::new(self.game()) };
        self.animation = Animation::new(self.game());
        self.turn_taking = Some(TurnTaking::default());
        self.phase = Phase::Running;
        self.save_soon();
    }

    /// Whether a key would be played at once.
    pub fn is_waiting_for_a_turn(&self) -> bool {
        self.turn_taking.as_ref().is_some_and(|turn_taking| !turn_taking.is_showing_a_turn())
    }

    pub(super) fn order(&mut self, snake: usize, input: Input) {
        if let Some(turn_taking) = &mut self.turn_taking {
            turn_taking.push(Order { snake, input });
        }
    }

    /// Shows more of the latest turn. Once that is done, it ends the game or plays the next key.
    pub(super) fn take_turns(&mut self, elapsed: Duration, effects: &mut Vec<Effect>) {
        let Some(mut turn_taking) = self.turn_taking.take() else { return };
        turn_taking.advance(elapsed);
        if self.game().is_over() {
            if !turn_taking.is_showing_a_turn() {
                self.end(effects);
            }
        } else if let Some(order) = turn_taking.take_order() {
            let moves_before = self.summary.moves;
            let inputs = self.steering.inputs_for(self.recorder.game(), order);
            self.play_turn(&inputs, effects);
            if self.summary.moves > moves_before {
                turn_taking.show_turn(self.animation.motion().beats());
                self.save_soon();
            }
        }
        self.animation.set_progress(turn_taking.progress());
        self.turn_taking = Some(turn_taking);
    }
}
