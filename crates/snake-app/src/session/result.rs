//! What a game comes to: who won, its score, and the level that it opens.

use super::Play;
use crate::profile::{Profile, Score};
use snake_core::{Mode, Outcome};

impl Play {
    /// Whether a person won, or the computer in a game that is only watched.
    pub fn is_won(&self) -> bool {
        let (winner, players) =
            (self.game().outcome().and_then(Outcome::winner), self.options.players);
        winner.is_some_and(|winner| players == 0 || winner.index() < players)
    }

    pub fn counts_for_scores(&self) -> bool {
        self.options.players == self.game().snakes().len()
    }

    /// The highest score, and that snake's length.
    pub fn best_player(&self) -> (i32, u64) {
        let snakes = self.game().snakes().zip(&self.animation.snakes);
        snakes.map(|(snake, shown)| (snake.score(), shown.length)).max().unwrap_or_default()
    }

    pub fn finished_level(&self) -> Option<usize> {
        self.listing.level.filter(|_| self.is_won())
    }

    pub fn next_level(&self) -> Option<&Mode> {
        self.listing.next_level.as_ref().filter(|_| self.is_won())
    }

    /// Ends a game before its time. Any score still counts.
    pub fn give_up(&mut self, profile: &mut Profile, unix_time: u64) {
        if self.is_in_progress() && self.best_player().0 > 0 {
            self.record_result(profile, unix_time);
        }
        self.close();
    }

    /// Stores all that an ended game leaves.
    pub fn record_result(&mut self, profile: &mut Profile, unix_time: u64) {
        let replay = self.to_replay();
        if self.counts_for_scores() {
            let (score, length) = self.best_player();
            let entry = Score { score, length, ticks: replay.ticks(), unix_time };
            self.rank =
                profile.enter_score(&self.listing.table, self.options.speed, entry, &replay);
            if let Some(level) = self.finished_level() {
                profile.finish_maze_level(level);
            }
        }
        profile.keep_last_replay(&replay);
    }
}
