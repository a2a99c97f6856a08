//! Setting up a game's screen: its seed, and the ghost that it races.

use super::PlayScreen;
use crate::{
    catalog::{self, Listing, SharedGame},
    daily,
    link::Notes,
    profile::{self, GameOptions, SavedGame},
    services::Services,
    session::{NewGame, Origin, Play},
};
use snake_core::{Game, Mode, Playback};

impl PlayScreen {
    pub fn start(new_game: NewGame, services: &mut Services) -> Self {
        let can_be_saved = new_game.can_be_saved();
        let listing = services.catalog.listing(&new_game.options.mode);
        let ghost = match &new_game.origin {
            Origin::Menu | Origin::Outside => best_game(&new_game.options, &listing, services),
            Origin::Editor => None,
            Origin::Link(shared) => Some(shared.playback.clone()),
        };
        let game = first_position(&new_game.options.mode, &listing, ghost.as_ref(), services);
        let play = Play::start(new_game, listing, game);
        if can_be_saved {
            let unix_time = services.host.unix_time();
            services.profile.check_best(&play.listing.table, play.options.speed, unix_time);
            services.profile.begin_game(&play.to_saved_game(unix_time));
        }
        Self::new(play, ghost, services)
    }

    pub fn resume(game: SavedGame, services: &Services) -> Self {
        let listing = services.catalog.listing(&game.options.mode);
        let verify = |replay| SharedGame::verify(replay, Notes::default(), &services.catalog).ok();
        let raced_link = game.ghost.clone().and_then(verify);
        let ghost = match &raced_link {
            Some(shared) => Some(shared.playback.clone()),
            None => best_game(&game.options, &listing, services),
        };
        let mut play = Play::resume(game, listing);
        if let Some(shared) = raced_link {
            play.origin = Origin::Link(shared.into());
        }
        Self { is_continued: true, ..Self::new(play, ghost, services) }
    }

    fn new(mut play: Play, ghost: Option<Playback>, services: &Services) -> Self {
        if let Some(ghost) = ghost {
            play.race(ghost);
        }
        if play.counts_for_scores() {
            let progress = services.profile.progress();
            play.best_splits = progress.best_splits(&play.listing.table.key, play.options.speed);
        }
        Self { play, is_continued: false, rank: None, has_ended_in_time: false }
    }
}

/// A daily game has its date's seed, and a race has its ghost's.
fn first_position(
    mode: &Mode,
    listing: &Listing,
    ghost: Option<&Playback>,
    services: &Services,
) -> Game {
    if let Some(date) = listing.date {
        return catalog::new_game(mode, daily::seed(date));
    }
    match ghost {
        Some(ghost) if !services.host.is_seed_chosen() => ghost.replay().start().clone(),
        _ => catalog::new_game(mode, services.host.seed()),
    }
}

/// The player's own best game, if this game races it.
fn best_game(options: &GameOptions, listing: &Listing, services: &Services) -> Option<Playback> {
    let profile = &services.profile;
    let has_ghost = listing.has_ghost() && profile.settings().ghost;
    if !has_ghost || options.seats.is_only_watched() {
        return None;
    }
    profile.open_replay(&profile::best_replay(&listing.table.key, options.speed))
}
