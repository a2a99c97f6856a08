//! What a daily game says about the streak.

use super::PlayScreen;
use crate::{
    services::Services,
    text::counted,
    ui::{DialogLine, Tone},
};

pub const DOES_NOT_COUNT: &str = "This is not today's game, so it adds nothing to your streak.";

impl PlayScreen {
    /// Whether it is a person's daily game, of another day than today.
    pub(super) fn is_of_another_day(&self, services: &Services) -> bool {
        let is_played = !self.play.seats().is_only_watched();
        is_played && self.play.listing.date.is_some_and(|day| day != services.today())
    }

    /// The result's line on the streak, if it is a person's daily game.
    pub(super) fn streak_line(&self, services: &Services) -> Option<DialogLine> {
        let day = self.play.listing.date.filter(|_| !self.play.seats().is_only_watched())?;
        let progress = services.profile.progress();
        Some(if !self.has_ended_in_time {
            DialogLine::text(DOES_NOT_COUNT, Tone::Quiet, 38.0)
        } else if progress.has_day(day) {
            let words = format!("Streak: {}", counted(progress.streak(day), "day"));
            DialogLine::text(words, Tone::Gold, 20.0)
        } else {
            DialogLine::text("Score to add this day to your streak", Tone::Quiet, 20.0)
        })
    }
}
