//! What is shown of a game in play: its board, and the words above it.

use super::{ghost::Ghost, phase::Phase, play::Play};
use crate::{
    profile::{Keys, Profile},
    recipe::CUSTOM,
    scene::{Bar, RaceToGoal, with_looks},
    seats::Seat,
    stopwatch::Stopwatch,
};
use snake_core::Pos;
use snake_view::Scene;

impl Play {
    pub fn board(&self) -> Scene<'_> {
        let scene = Scene::new(self.game(), &self.animation).with_mode(&self.options.mode);
        let mut scene = with_looks(scene, self.listing.spec.as_deref());
        scene.ghost = self.ghost.as_ref().and_then(Ghost::animation);
        if matches!(self.phase, Phase::Waiting | Phase::Countdown(_)) {
            let snakes = self.game().snakes().map(|snake| snake.id());
            scene.arrows =
                snakes.filter(|snake| self.seats().of(snake.index()) == Seat::Person).collect();
        }
        scene.next_inputs = self.steering.next_turns();
        scene
    }

    /// With no `keys`, people swipe.
    pub fn bar(&self, profile: &Profile, keys: Option<Keys>, is_board_turned: bool) -> Bar {
        let table = &self.listing.table;
        let speed = self.options.speed;
        let snakes = self.seats().count();
        let is_named_by_its_table = self.listing.level.is_some() || self.listing.spec.is_some();
        let title = if is_named_by_its_table { &table.title } else { &self.options.mode.name };
        let mut bar = Bar {
            title: title.clone(),
            detail: self.latest_split().unwrap_or_else(|| self.detail()),
            time: self.stopwatch.as_ref().map(Stopwatch::time),
            names: (0..snakes)
                .map(|snake| self.name_in_bar(snake, keys, is_board_turned))
                .collect(),
            lengths: self.summary.lengths(),
            wins: self.tally().wins,
            ghost: self.ghost.as_ref().map(Ghost::score),
            ..Bar::default()
        };
        // In a developer's level the score is no record, and only the moves are.
        let is_unfinished_level =
            self.listing.ranks_only_wins() && profile.scores().top(&table.key, speed).is_empty();
        if self.counts_for_scores() && !is_unfinished_level {
            let best_so_far = profile.scores().best(&table.key, speed);
            bar.best = Some(best_so_far.max(self.summary.best_player(snakes).score));
        }
        if let Some(goal) = self.listing.goal(&self.options.mode)
            && snakes == 1
        {
            let fewest_moves = profile.scores().fewest_moves(&table.key, speed, goal);
            bar.race = Some(RaceToGoal { moves: self.summary.moves, fewest_moves });
        }
        bar
    }

    /// The cells that words must not hide: where the latest move's crashes were, or else the first head.
    pub fn cells_to_show(&self) -> Vec<Pos> {
        let game = self.game();
        let mut cells = Vec::new();
        for remains in game.remains() {
            cells.extend(remains.body.first());
            cells.extend(remains.hit);
        }
        if cells.is_empty() {
            cells.extend(game.first_snake().head());
        }
        cells
    }

    fn latest_split(&self) -> Option<String> {
        self.stopwatch.as_ref()?.latest_split(&self.best_splits)
    }

    /// Such as `round 2 · normal speed · medium`.
    fn detail(&self) -> String {
        let options = &self.options;
        let mut parts = Vec::new();
        if options.rounds.played > 0 {
            parts.push(format!("round {}", u64::from(options.rounds.played) + 1));
        }
        match &self.listing.spec {
            Some(spec) if spec.title != self.listing.table.title => parts.push(spec.title.clone()),
            // A custom game's title is a list of all its choices, which is too long.
            None if options.mode.name != CUSTOM => parts.extend(options.mode.level_title.clone()),
            _ => {}
        }
        if !self.listing.is_turn_based() {
            parts.push(format!("{} speed", options.speed.name()));
        }
        if options.seats.has_computer() && options.seats.count() > 1 {
            parts.push(options.strength.to_string());
        }
        parts.join(" · ")
    }

    fn name_in_bar(&self, snake: usize, keys: Option<Keys>, is_board_turned: bool) -> String {
        let seats = self.seats();
        match seats.of(snake) {
            Seat::Person if seats.only_person().is_some() => "You".into(),
            Seat::Person => {
                let controls = self.steering.controls_of(snake, keys, is_board_turned);
                format!("{} ({controls})", seats.name(snake))
            }
            Seat::Computer | Seat::Extra => seats.name(snake),
        }
    }
}
