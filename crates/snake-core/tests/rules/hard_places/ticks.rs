//! The hard places of a tick under the plain rules.

use super::Tally;
use crate::model::{Model, Mover, Position};
use snake_core::{Cause, Edges, Outcome};

impl Tally {
    pub fn tick(&self, before: &Position, movers: &[Mover], after: &Model) {
        self.count("a step after the end", before.outcome.is_some());
        if before.outcome.is_none() {
            self.count("a tick", true);
            self.ending(after.now.outcome);
            self.food(before, &after.now);
            self.twists(before, movers, after);
            self.pieces(before, movers, after);
            self.fair_head_ons(before, movers, after);
            self.ending_with_leavers(&after.now);
            for mover in movers {
                self.one_move(before, mover, movers, after);
            }
        }
    }

    fn ending(&self, outcome: Option<Outcome>) {
        use Outcome::*;
        self.count("end: nobody alive", outcome == Some(AllDead));
        self.count("end: last alive", matches!(outcome, Some(LastAlive(_))));
        self.count("end: full board, won", matches!(outcome, Some(BoardFull(Some(_)))));
        self.count("end: full board, drawn", outcome == Some(BoardFull(None)));
        self.count("end: goal, won", matches!(outcome, Some(GoalReached(Some(_)))));
        self.count("end: goal, drawn", outcome == Some(GoalReached(None)));
        self.count("end: tick limit", outcome == Some(TickLimit));
    }

    fn ending_with_leavers(&self, now: &Position) {
        let count =
            |how: &str, reached| self.count(&format!("with a snake that left: {how}"), reached);
        if !now.snakes.iter().any(|snake| snake.has_left) {
            return;
        }
        let living = now.snakes.iter().filter(|snake| snake.is_alive()).count();
        let any_is_dead = now.snakes.iter().any(|snake| !snake.is_alive() && !snake.has_left);
        let goes_on = now.outcome.is_none();
        count("it wins", matches!(now.outcome, Some(Outcome::Left(Some(_)))));
        count("a draw", now.outcome == Some(Outcome::Left(None)));
        count("the rest are dead", matches!(now.outcome, Some(Outcome::Left(_))) && any_is_dead);
        count("the last alive wins", matches!(now.outcome, Some(Outcome::LastAlive(_))));
        count("one snake plays on", goes_on && living == 1 && !now.rules.endless);
        count("an empty board plays on", goes_on && living == 0);
    }

    fn food(&self, before: &Position, after: &Position) {
        let mut kinds = after.rules.food_kinds.iter().enumerate();
        let short = kinds.any(|(index, kind)| after.stock(index) < kind.keep);
        self.count("more foods due than cells", short && after.outcome.is_none());
        let mut last_chances =
            before.foods.iter().filter(|(_, food)| food.until == Some(after.tick));
        self.count("a food expires", last_chances.clone().any(|(&at, _)| !after.is_covered(at)));
        self.count(
            "a food eaten on its last tick",
            last_chances.any(|(&at, _)| after.is_covered(at)),
        );
    }

    fn one_move(&self, before: &Position, me: &Mover, movers: &[Mover], after: &Model) {
        let cause = after.dead.iter().find(|dead| dead.snake == me.index).map(|dead| dead.cause);
        for (place, expected) in [
            ("death: starved", Cause::Starved),
            ("death: edge", Cause::Edge),
            ("death: wall", Cause::Wall),
            ("death: crashed", Cause::Crashed),
            ("death: self", Cause::OwnBody),
            ("death: body", Cause::OtherBody),
            ("death: head-on", Cause::HeadOn),
        ] {
            self.count(place, cause == Some(expected));
        }

        let lives = cause.is_none();
        self.route(before, me);
        self.count("a fatal reversal of two cells", me.reversed && me.was.body.len() == 2);
        self.count("a hazard survived", lives && before.hazards.contains_key(&me.target));
        self.heads_meeting(before, me, movers, cause);
        self.entering_a_body(before, me, movers, after, lives);
    }

    /// Moves over edges and through portals.
    fn route(&self, before: &Position, me: &Mover) {
        let head = me.was.body[0];
        let dx = (me.target.x - head.x).abs();
        let dy = (me.target.y - head.y).abs();
        let wraps = before.rules.edges == Edges::Wrap;
        let two_wide = (before.width == 2 && dx == 1) || (before.height == 2 && dy == 1);
        self.count(
            "a move across a 2-wide wrapped board",
            wraps && two_wide && me.was.body.len() > 1,
        );
        let other_end = before.portals.get(&before.beside(head, me.facing));
        let far_exit = |other_end: &snake_core::Pos| {
            (other_end.x - me.target.x).abs() + (other_end.y - me.target.y).abs() > 1
        };
        self.count(
            "a portal leads off the edge",
            other_end.is_some() && !before.contains(me.target),
        );
        self.count("a portal leads across a wrapped edge", other_end.is_some_and(far_exit));
        self.count("a portal leads back to the head", me.target == head);
    }

    fn heads_meeting(&self, before: &Position, me: &Mover, movers: &[Mover], cause: Option<Cause>) {
        let lives = cause.is_none();
        let rivals = || movers.iter().filter(|rival| rival.index != me.index);
        let sharing = rivals().filter(|rival| rival.target == me.target).count();
        let on_food = before.foods.contains_key(&me.target);
        self.count("a head-on won", sharing > 0 && lives);
        self.count("a head-on over a food", sharing > 0 && on_food);
        self.count("three heads on one cell", sharing >= 2 && cause == Some(Cause::HeadOn));
        self.count("three heads on one cell, and a winner", sharing >= 2 && lives);
        self.count("two heads swap cells", rivals().any(|rival| me.swaps_with(rival)));
    }

    fn entering_a_body(
        &self,
        before: &Position,
        me: &Mover,
        movers: &[Mover],
        after: &Model,
        lives: bool,
    ) {
        let Some(owner) = before.snakes.iter().position(|snake| snake.body.contains(&me.target))
        else {
            return;
        };
        let at_tail = before.snakes[owner].body.last() == Some(&me.target);
        let owner_died = !after.now.snakes[owner].is_alive();
        let owner_held = movers.iter().all(|mover| mover.index != owner);
        self.count(
            "following its own tail",
            at_tail && lives && owner == me.index && me.was.owed == 0,
        );
        self.count(
            "following a rival's tail",
            at_tail && lives && owner != me.index && !owner_died,
        );
        self.count("following the tail of a rival that dies", at_tail && lives && owner_died);
        self.count("hitting a tail that stays", at_tail && before.snakes[owner].owed > 0 && !lives);
        self.count("hitting a held snake", owner_held);
        self.count(
            "passing through a rival that the ground killed",
            !at_tail && lives && owner != me.index,
        );
    }
}
