//! What a game leaves behind: its score, its place in the tally, and the level that it opens.

use super::{phase::Phase, play::Play};
use crate::{
    daily,
    profile::{Profile, Rounds, Score},
    summary::Verdict,
};
use snake_core::Mode;

impl Play {
    pub fn counts_for_scores(&self) -> bool {
        !self.seats().has_computer() && !self.origin.is_trial()
    }

    /// Whether its verdict goes into the player's record against the computer.
    pub fn is_against_computer(&self) -> bool {
        self.seats().has_computer() && !self.seats().is_only_watched() && !self.origin.is_trial()
    }

    /// How it went for its people, as soon as that is sure.
    pub fn verdict(&self) -> Option<Verdict> {
        let is_sure = self.phase.has_ended() || self.is_spectating();
        if is_sure { self.summary.verdict(self.seats()) } else { None }
    }

    /// The rounds so far, with this one if it is decided. A game of one snake has none.
    pub fn tally(&self) -> Rounds {
        let mut rounds = self.options.rounds.clone();
        let snakes = self.seats().count();
        let is_decided = self.summary.outcome.is_some() || self.verdict().is_some();
        if snakes > 1 && is_decided {
            rounds.played = rounds.played.saturating_add(1);
            rounds.wins.resize(snakes, 0);
            if let Some(wins) = self.summary.winner().and_then(|snake| rounds.wins.get_mut(snake)) {
                *wins = wins.saturating_add(1);
            }
        }
        rounds
    }

    /// The number of the built-in level that this game has finished.
    pub fn finished_level(&self) -> Option<usize> {
        let is_finished = self.summary.is_won(self.seats()) && !self.origin.is_trial();
        if is_finished { self.listing.level } else { None }
    }

    pub fn next_level(&self) -> Option<&Mode> {
        self.finished_level()?;
        self.listing.next_level.as_ref()
    }

    /// Stores the verdict of a game against the computer.
    pub fn record_verdict(&self, verdict: Verdict, profile: &mut Profile) {
        if self.is_against_computer() {
            let table = self.listing.table.clone();
            let strength = self.options.strength;
            profile.change_progress(move |progress| progress.count_game(&table, strength, verdict));
        }
    }

    /// Ends a game before its time. Its score counts as it would at a crash.
    pub fn give_up(&mut self, profile: &mut Profile, unix_time: u64) {
        let has_scored = self.summary.best_person(self.seats()).score > 0;
        if self.is_in_progress() && has_scored {
            self.record_result(profile, unix_time);
        }
        self.phase = Phase::Over;
        profile.forget_game();
    }

    /// Stores all that an ended game leaves. Gives its rank in the top ten, from 0.
    pub fn record_result(&self, profile: &mut Profile, unix_time: u64) -> Option<usize> {
        let replay = self.to_replay();
        let mut rank = None;
        let score = Score::of(&self.summary, self.seats().count(), unix_time);
        if self.counts_for_scores() && self.earns_a_place(score) {
            rank = profile.enter_score(&self.listing.table, self.options.speed, score, &replay);
        }
        // The computer can take a seat in a developer's level, which must still open the next.
        if self.counts_for_scores() || self.listing.spec.is_some() {
            self.record_progress(score, profile);
        }
        if !self.seats().is_only_watched() {
            profile.keep_last_replay(&replay);
            if self.seats().count() > 1 {
                let people = Some(self.seats().people_count());
                profile.change_progress(move |progress| progress.players_of_last_game = people);
            }
        }
        rank
    }

    /// Whether it is the daily game of a day that can still be added to the streak.
    pub fn is_in_time_for_streak(&self, unix_time: u64) -> bool {
        self.listing.date.is_some_and(|day| daily::counts_for_streak(day, unix_time))
    }

    fn earns_a_place(&self, entry: Score) -> bool {
        if self.listing.ranks_only_wins() {
            self.finished_level().is_some()
        } else {
            entry.score > 0
        }
    }

    fn record_progress(&self, entry: Score, profile: &mut Profile) {
        if let Some(level) = self.finished_level() {
            profile.change_progress(move |progress| progress.finish_maze_level(level));
        }
        if let Some(day) = self.listing.date
            && entry.score > 0
            && self.is_in_time_for_streak(entry.unix_time)
        {
            profile.change_progress(move |progress| progress.count_day(day));
        }
        if let Some(stopwatch) = &self.stopwatch
            && !stopwatch.splits.is_empty()
            && self.counts_for_scores()
        {
            let key = self.listing.table.key.clone();
            let speed = self.options.speed;
            let splits = stopwatch.splits.clone();
            profile.change_progress(move |progress| progress.enter_splits(&key, speed, &splits));
        }
    }
}
