//! Counts how often the games reach the places where engines go wrong, since agreement elsewhere
//! says little. `--nocapture` shows the counts.

use super::paths::{Paths, is_deadly};
use snake_core::{
    Cause, Cell, Direction, Edges, Game, Growth, HeadOn, Outcome, Pos, Reversal, Snake,
};
use std::collections::BTreeMap;

/// A place is listed as soon as it is asked about, so one that is never reached shows as 0.
#[derive(Default)]
pub struct Tally(BTreeMap<&'static str, u32>);

/// One living snake's part in a tick.
struct Mover<'a> {
    /// The snake as it was before the tick.
    was: Snake<'a>,
    reverses: bool,
    /// There is none past a solid edge.
    target: Option<Pos>,
    death: Option<Cause>,
}

impl<'a> Mover<'a> {
    fn new(before: &Game, was: Snake<'a>, moves: &[Direction], after: &Game) -> Option<Self> {
        let asked = moves.get(was.id().index()).copied().unwrap_or(was.facing());
        let reverses = asked == was.facing().opposite();
        let is_ignored = reverses && before.rules().reversal == Reversal::Ignore;
        let target = before.neighbour(was.head()?, if is_ignored { was.facing() } else { asked });
        let death = after.remains().find(|dead| dead.snake == was.id()).map(|dead| dead.cause);
        Some(Self { was, reverses, target, death })
    }

    fn died_on_the_ground(&self) -> bool {
        matches!(self.death, Some(Cause::Starved | Cause::Edge | Cause::Wall))
    }
}

impl Tally {
    fn count(&mut self, place: &'static str, reached: bool) {
        let count = self.0.entry(place).or_default();
        if reached {
            *count += 1;
        }
    }

    pub fn assert_each_reached(&self, times: u32) {
        println!("{:#?}", self.0);
        let rare: Vec<_> = self.0.iter().filter(|&(_, &count)| count < times).collect();
        assert!(!self.0.is_empty() && rare.is_empty(), "reached too seldom: {rare:?}");
    }

    pub fn flood(&mut self, game: &Game, paths: &Paths) {
        let living = Vec::from_iter(game.snakes().filter(|snake| snake.is_alive()));
        let colours = || living.iter().filter_map(|snake| snake.head()).map(|at| (at.x + at.y) % 2);
        self.count("flood: a tie", paths.has_ties());
        self.count("flood: heads on both colours", colours().min() != colours().max());
        self.count("flood: five snakes or more", living.len() >= 5);
        self.count("flood: a deadly hazard", game.cells().any(|(at, _)| is_deadly(game, at)));
        for snake in living.iter().map(|snake| snake.id().index()) {
            let steps = paths.food_distance(snake);
            self.count("flood: shut in", paths.flood_fill(snake) == 0);
            self.count("flood: a far food", steps > Some(5));
            self.count("flood: food out of reach", steps.is_none() && game.foods().len() > 0);
        }
    }

    pub fn tick(&mut self, before: &Game, moves: &[Direction], after: &Game) {
        self.count("a step after the end", before.is_over());
        if before.is_over() {
            return;
        }
        let movers = before.snakes().filter_map(|snake| Mover::new(before, snake, moves, after));
        let movers = Vec::from_iter(movers);
        let snakes = before.snakes().len();
        self.count("a tick", true);
        self.count("too few moves", moves.len() < snakes);
        self.count("too many moves", moves.len() > snakes);
        self.count("eight snakes move", movers.len() == 8);
        self.count("a game that began decided", snakes > 1 && movers.len() < 2 && after.is_over());
        self.count("an endless game with nobody alive", movers.is_empty() && !after.is_over());
        self.ending(after);
        for me in &movers {
            let is_rival = |other: &&Mover| other.was.id() != me.was.id();
            let rivals = Vec::from_iter(movers.iter().filter(is_rival));
            self.alone(before, me);
            self.among_others(before, me, &rivals);
        }
    }

    fn ending(&mut self, game: &Game) {
        let outcome = game.outcome();
        let has_limit = game.rules().tick_limit.is_some();
        self.count("end: nobody alive", outcome == Some(Outcome::AllDead));
        self.count("end: last alive", matches!(outcome, Some(Outcome::LastAlive(_))));
        self.count("end: full board", matches!(outcome, Some(Outcome::BoardFull(_))));
        self.count("end: tick limit", outcome == Some(Outcome::TickLimit) && has_limit);
        self.count("end: last possible tick", outcome == Some(Outcome::TickLimit) && !has_limit);
    }

    fn alone(&mut self, before: &Game, me: &Mover<'_>) {
        for (place, cause) in [
            ("death: starved", Cause::Starved),
            ("death: wall", Cause::Wall),
            ("death: self", Cause::OwnBody),
            ("death: body", Cause::OtherBody),
            ("death: head-on", Cause::HeadOn),
        ] {
            self.count(place, me.death == Some(cause));
        }
        let rules = before.rules();
        let lives = me.death.is_none();
        let cells = me.was.body().len();
        let Some((head, target)) = me.was.head().zip(me.target) else {
            self.count("death: edge", me.death == Some(Cause::Edge));
            return;
        };
        if rules.edges == Edges::Wrap {
            self.count("a move across a wrapped side", lives && target.x.abs_diff(head.x) > 1);
            self.count(
                "a move across a wrapped top or bottom",
                lives && target.y.abs_diff(head.y) > 1,
            );
        }
        let turns_round = me.reverses && rules.reversal == Reversal::Fatal;
        self.count("a reversal ignored", me.reverses && !turns_round);
        self.count("one cell turns round", turns_round && lives);
        self.count("a fatal reversal of two cells", turns_round && cells == 2);
        self.count("following its own tail", lives && me.was.tail() == Some(target));

        let eats = lives && matches!(before.cell(target), Some(Cell::Food(_)));
        self.count("a hazard survived", lives && !eats && before.hazard(target) > 0);
        self.count("a meal on a deadly hazard", eats && is_deadly(before, target));
        self.count("a meal on the last health", eats && me.was.health() == Some(1));
        self.count("a meal that grows at once", eats && rules.growth == Growth::AtOnce);
        self.count("a meal that grows next tick", eats && rules.growth == Growth::NextTick);
        self.count("a meal with the most growth owed", eats && me.was.owed() == u32::MAX);
    }

    fn among_others(&mut self, before: &Game, me: &Mover<'_>, rivals: &[&Mover<'_>]) {
        let Some(target) = me.target.filter(|_| !me.died_on_the_ground()) else { return };
        let lives = me.death.is_none();
        let longer_wins = before.rules().head_on == HeadOn::LongerWins;
        let moving = || rivals.iter().filter(|rival| !rival.died_on_the_ground());
        let sharing = moving().filter(|rival| rival.target == me.target).count();
        let on_food = matches!(before.cell(target), Some(Cell::Food(_)));
        self.count("a head-on won", sharing > 0 && lives);
        self.count("a head-on lost", longer_wins && me.death == Some(Cause::HeadOn));
        self.count("a head-on over a food, won", sharing > 0 && on_food && lives);
        self.count("a head-on over a food, lost", sharing > 0 && on_food && !lives);
        self.count("three heads on one cell", sharing >= 2 && me.death == Some(Cause::HeadOn));
        self.count("three heads on one cell, and a winner", sharing >= 2 && lives);

        let Some(owner) = rivals.iter().find(|rival| rival.was.body().any(|at| at == target))
        else {
            return;
        };
        let at_tail = owner.was.tail() == me.target && !owner.died_on_the_ground();
        let swaps = owner.was.head() == me.target && owner.target == me.was.head();
        let is_short = |mover: &Mover<'_>| mover.was.length() == 1;
        let to_leave = at_tail && owner.was.owed() == 0;
        let owner_eats = matches!(owner.target.and_then(|at| before.cell(at)), Some(Cell::Food(_)));
        self.count("two heads swap cells", swaps);
        self.count("two snakes of one cell swap", swaps && is_short(me) && is_short(owner));
        self.count("following a rival's tail", at_tail && lives && owner.death.is_none());
        self.count(
            "following the tail of a rival that dies",
            at_tail && lives && owner.death.is_some(),
        );
        self.count("hitting a tail that stays", at_tail && !to_leave);
        self.count("hitting a tail that a meal keeps", to_leave && owner_eats && !lives);
        self.count("hitting a rival that dies", !at_tail && !lives && owner.death.is_some());
        self.count("passing through a rival that the ground killed", lives && !at_tail);
    }
}
