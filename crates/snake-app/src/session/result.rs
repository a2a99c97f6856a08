//! What a game comes to: who won, its score, the tally, and the level that it opens.

use super::Play;
use crate::{
    daily,
    profile::{Profile, Rounds, Score, Verdict},
};
use snake_core::{Mode, Outcome};

/// In seconds. A daily game that is begun before midnight may end after it, and still count.
const STREAK_GRACE: u64 = 3600;

impl Play {
    /// Whether a person won, or the computer in a game that is only watched.
    pub fn is_won(&self) -> bool {
        let (winner, players) =
            (self.game().outcome().and_then(Outcome::winner), self.options.players);
        winner.is_some_and(|winner| players == 0 || winner.index() < players)
    }

    pub fn counts_for_scores(&self) -> bool {
        self.options.players == self.game().snakes().len() && !self.is_trial()
    }

    /// The highest score, and that snake's length.
    pub fn best_player(&self) -> (i32, u64) {
        let snakes = self.game().snakes().zip(&self.animation.snakes);
        snakes.map(|(snake, shown)| (snake.score(), shown.length)).max().unwrap_or_default()
    }

    /// How it went for its people, as soon as that is sure.
    pub fn verdict(&self) -> Option<Verdict> {
        let (game, players) = (self.game(), self.options.players);
        let mut deaths = self.animation.snakes.iter().take(players).map(|shown| &shown.corpse);
        let lasted =
            deaths.any(|death| death.as_ref().is_none_or(|death| death.tick == game.tick()));
        match game.outcome().map(Outcome::winner) {
            _ if players == 0 => None,
            _ if self.is_won() => Some(Verdict::Won),
            Some(None) if lasted => Some(Verdict::Drawn),
            Some(_) => Some(Verdict::Lost),
            None => self.is_spectating().then_some(Verdict::Lost),
        }
    }

    /// The rounds so far, with this one if it is decided. A game of one snake has none.
    pub fn tally(&self) -> Rounds {
        let (mut rounds, game) = (self.options.rounds.clone(), self.game());
        if game.snakes().len() > 1 && (game.is_over() || self.verdict().is_some()) {
            rounds.played = rounds.played.saturating_add(1);
            rounds.wins.resize(game.snakes().len(), 0);
            if let Some(winner) = game.outcome().and_then(Outcome::winner) {
                rounds.wins[winner.index()] = rounds.wins[winner.index()].saturating_add(1);
            }
        }
        rounds
    }

    /// Keeps the verdict of a game against the computer.
    pub fn record_verdict(&self, profile: &mut Profile) {
        let has_computer = self.options.players < self.game().snakes().len();
        if let Some(verdict) = self.verdict().filter(|_| has_computer && !self.is_trial()) {
            let (table, strength) = (self.listing.table.clone(), self.options.strength);
            profile.change_progress(move |progress| progress.count_game(&table, strength, verdict));
        }
    }

    pub fn finished_level(&self) -> Option<usize> {
        self.listing.level.filter(|_| self.is_won() && !self.is_trial())
    }

    pub fn next_level(&self) -> Option<&Mode> {
        self.listing.next_level.as_ref().filter(|_| self.finished_level().is_some())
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
                profile.change_progress(move |progress| progress.finish_maze_level(level));
            }
            let days = [unix_time, unix_time.saturating_sub(STREAK_GRACE)].map(daily::today);
            if let Some(day) = self.listing.date.filter(|day| days.contains(day) && score > 0) {
                profile.change_progress(move |progress| progress.count_day(day));
            }
        }
        profile.keep_last_replay(&replay);
    }
}
