//! What is shown of a game in play: its board, and the words above it.

use super::{
    ghost::Ghost,
    play::{Phase, Play},
};
use crate::{
    profile::{Keys, Profile},
    recipe::CUSTOM,
    scene::{Bar, RaceToGoal, with_looks},
    seats::Seat,
};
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
    pub fn bar(&self, profile: &Profile, keys: Option<Keys>) -> Bar {
        let table = &self.listing.table;
        let speed = self.options.speed;
        let snakes = self.seats().count();
        let is_named_by_its_table = self.listing.level.is_some() || self.listing.spec.is_some();
        let title = if is_named_by_its_table { &table.title } else { &self.options.mode.name };
        let mut bar = Bar {
            title: title.clone(),
            detail: self.detail(),
            names: (0..snakes).map(|snake| self.name_in_bar(snake, keys)).collect(),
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

    /// How far down the board the head or the crash is, from 0 to 1, so that words can keep clear.
    pub fn action_depth(&self) -> f32 {
        let game = self.game();
        let crash = game.remains().find_map(|remains| remains.body.first().copied());
        let head = crash.or(game.first_snake().head());
        head.map_or(0.0, |head| (head.y as f32 + 0.5) / game.height() as f32)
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

    fn name_in_bar(&self, snake: usize, keys: Option<Keys>) -> String {
        let seats = self.seats();
        match seats.of(snake) {
            Seat::Person if seats.only_person().is_some() => "You".into(),
            Seat::Person => {
                format!("{} ({})", seats.name(snake), self.steering.controls_of(snake, keys))
            }
            Seat::Computer | Seat::Extra => seats.name(snake),
        }
    }
}
