//! Beginning a room's rounds, sending their turns, and keeping the tally.

use super::{
    Room,
    round::{LiveRound, Winner},
};
use crate::protocol::Notice;
use snake_core::{Game, RandomSource};
use std::time::Duration;

/// With some seeds, random starts leave no room for each other.
const SEEDS_TO_TRY: usize = 16;

impl Room {
    pub(super) fn begin_round(&mut self, now: Duration) {
        let mode = &self.choice.mode;
        let try_a_seed = |_| Game::new(&mode.setup, self.secrets.next_word()).ok();
        let Some(game) = (0..SEEDS_TO_TRY).find_map(try_a_seed) else {
            return self.outbox.log(format!("the snakes of {:?} found no room", mode.name));
        };
        self.rounds += 1;
        self.played_at = now;
        self.has_lobby_changed = true;
        self.outbox.log(format!("round {} of {:?} begins", self.rounds, mode.name));

        let players = self.ruleset.players_of(mode);
        let round =
            LiveRound::begin(self.rounds, &self.choice, game, &mut self.people, players, now);
        self.round = Some(round);
        for place in 0..self.people.0.len() {
            self.send_copy(place);
        }
        self.settle_if_over();
    }

    pub(super) fn send_copy(&mut self, place: usize) {
        let person = &self.people.0[place];
        if let (Some(round), Some(connection)) = (&self.round, person.connection) {
            self.outbox.send(connection, &Notice::Round(Box::new(round.copy_for(person))));
        }
    }

    pub(super) fn play_due_turns(&mut self, now: Duration) {
        while let Some(round) = self.round.as_mut().filter(|round| round.is_due(now)) {
            let update = round.play_turn(&self.ruleset, &mut self.people, now);
            for (connection, person) in self.people.connected() {
                let turn = Notice::Turn(Box::new(update.clone()), round.progress_for(person));
                self.outbox.send(connection, &turn);
            }
            self.settle_if_over();
        }
    }

    /// Counts the win of a round that has just ended, and keeps its replay.
    fn settle_if_over(&mut self) {
        let Some(round) = self.round.as_ref().filter(|round| round.game().is_over()) else {
            return;
        };
        match round.winner() {
            Winner::Person(token) => {
                if let Some(person) = self.people.with_token(token) {
                    person.member.wins += 1;
                }
            }
            Winner::Computer => self.computer_wins += 1,
            Winner::Nobody => {}
        }
        self.has_lobby_changed = true;
        self.outbox.log(format!("round {} has ended", round.number));
        if let Some(error) = &round.refusal {
            self.outbox.log(format!("the mechanic ended round {}: {error}", round.number));
        }
        let file = round.to_replay().to_bytes();
        if let Err(error) = &file {
            self.outbox.log(format!("round {} has no replay: {error}", round.number));
        }
        self.replay = file.ok();
    }
}
