//! The player's records, in words.

use crate::{
    catalog::Listing,
    profile::{Progress, Scores, Speed},
    services::Services,
    text::counted,
};
use snake_bot::Strength;

/// What lies between the parts of a line.
pub const SEPARATOR: &str = "  ·  ";

/// A table's best at one speed. Once a `goal` has been reached, that is its fewest moves.
pub fn best(scores: &Scores, key: &str, speed: Speed, goal: Option<i32>) -> Option<String> {
    match goal.and_then(|goal| scores.fewest_moves(key, speed, goal)) {
        Some(moves) => Some(counted(moves, "move")),
        None => scores.top(key, speed).first().map(|best| best.score.to_string()),
    }
}

/// Such as `Against the hard computer: won 2 of 5`.
pub fn against_computer(progress: &Progress, key: &str, strength: Strength) -> String {
    let record = progress.record(key, strength);
    format!("Against the {strength} computer: won {} of {}", record.won, record.played())
}

/// Such as `hard: won 2 of 5`, for each strength that has been played.
pub fn against_each_strength(progress: &Progress, key: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for &strength in Strength::ALL {
        let record = progress.record(key, strength);
        if record.played() > 0 {
            lines.push(format!("{strength}: won {} of {}", record.won, record.played()));
        }
    }
    lines
}

/// Such as `Best times: 25 foods 0:41.3`, if any split has been reached.
pub fn best_times(progress: &Progress, key: &str, speed: Speed) -> Option<String> {
    let splits = progress.best_splits(key, speed);
    let parts: Vec<String> =
        splits.iter().map(|(split, &millis)| split.with_time(millis)).collect();
    (!parts.is_empty()).then(|| format!("Best times: {}", parts.join(SEPARATOR)))
}

/// What there is to beat in a game, at the speed and the computer's strength that are chosen.
pub fn to_beat(
    services: &Services,
    listing: &Listing,
    goal: Option<i32>,
    has_computer: bool,
) -> String {
    let profile = &services.profile;
    let key = &listing.table.key;
    if has_computer {
        return against_computer(profile.progress(), key, profile.settings().strength);
    }
    let speed = profile.settings().speed;
    let best = best(profile.scores(), key, speed, goal).unwrap_or("none yet".into());
    if listing.is_turn_based() {
        return format!("Best: {best}");
    }
    let mut words = format!("Best at {} speed: {best}", speed.name());
    if let Some(par) = listing.par() {
        words +=
            &format!(". Three stars for {} moves, two for {}", par.three_stars(), par.two_stars());
    } else if listing.date.is_some() {
        let days = counted(profile.progress().streak(services.today()), "day");
        words += &format!(". Streak: {days}, longest {}", profile.progress().longest_streak());
    }
    words
}
