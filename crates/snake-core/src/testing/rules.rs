//! Strategies for the rules. Each setting shrinks to its default.

use crate::{Edges, FoodKind, Growth, HeadOn, Reversal, Rules, Storm};
use alloc::vec;
use proptest::{bool::weighted, collection::vec, option, prelude::*, sample::select};

const MOST_HEALTH: u32 = 19;

/// Either the default or `other`.
fn setting<T: Clone + core::fmt::Debug + Default + 'static>(other: T) -> impl Strategy<Value = T> {
    select(vec![T::default(), other])
}

/// Mostly 0, and otherwise `amount`.
pub(super) fn seldom(amount: impl Strategy<Value = u32>) -> impl Strategy<Value = u32> {
    option::weighted(0.3, amount).prop_map(Option::unwrap_or_default)
}

prop_compose! {
    pub(super) fn food_kind()(
        points in -2..6,
        growth in 0..4u32,
        few in 0..3u32,
        many in option::weighted(0.1, 0..150u32),
        tenths in seldom(1..=10u32),
        most in option::of(0..4u32),
        lifetime in option::weighted(0.3, 1..8u32),
        // Most kinds have no twist, so that the plain rules are still well tried.
        twisted in option::weighted(0.25, twisted_kind()),
    ) -> FoodKind {
        FoodKind {
            points,
            growth,
            keep: many.unwrap_or(few),
            chance_per_million: tenths * (FoodKind::CERTAIN / 10),
            most,
            lifetime,
            ..twisted.unwrap_or_default()
        }
    }
}

prop_compose! {
    /// Only its twists are used. It has no `..`, so that a new twist must be generated too.
    fn twisted_kind()(
        shrink in 0..4u32,
        reverses in weighted(0.4),
        builds_wall in weighted(0.4),
        flees_every in option::weighted(0.4, 1..4u32),
    ) -> FoodKind {
        FoodKind {
            points: 0,
            growth: 0,
            keep: 0,
            chance_per_million: 0,
            most: None,
            lifetime: None,
            shrink,
            reverses,
            builds_wall,
            flees_every,
        }
    }
}

prop_compose! {
    fn storm()(every in 1..6u32, damage in 1..5u32) -> Storm {
        Storm { every, damage }
    }
}

prop_compose! {
    /// Rules that may not be valid yet: see [`make_valid`].
    pub(super) fn rules()(
        food_kinds in vec(food_kind(), 1..=3),
        health in option::weighted(0.4, 1..=MOST_HEALTH),
        edges in setting(Edges::Wrap),
        reversal in setting(Reversal::Fatal),
        growth in setting(Growth::NextTick),
        head_on in setting(HeadOn::LongerWins),
        goal in option::weighted(0.2, 1..12),
        tick_limit in option::weighted(0.2, 1..40u64),
        endless in weighted(0.3),
        bite_cost in option::weighted(0.15, 0..3u32),
        corpse_food in option::weighted(0.2, 0..3usize),
        // They share a tuple, since the macro takes no more than twelve.
        (storm, fair_head_ons) in (option::weighted(0.3, storm()), weighted(0.25)),
    ) -> Rules {
        Rules {
            edges,
            reversal,
            growth,
            head_on,
            health,
            food_kinds,
            goal,
            tick_limit,
            endless,
            bite_cost,
            corpse_food,
            storm,
            fair_head_ons,
        }
    }
}

/// Applies `pin`, and settles the twists that need another setting.
pub(super) fn make_valid(rules: &mut Rules, pin: impl Fn(&mut Rules)) {
    // A twist that lacks what it needs is dropped.
    pin(rules);
    if rules.health.is_none() {
        rules.storm = None;
    }
    if missing_corpse_kind(rules).is_some() {
        rules.corpse_food = None;
    }

    // If that twist is pinned, it comes back, and is given what it needs.
    pin(rules);
    if rules.storm.is_some() && rules.health.is_none() {
        rules.health = Some(MOST_HEALTH);
    }
    if let Some(kind) = missing_corpse_kind(rules) {
        rules.food_kinds.resize(kind + 1, FoodKind::new().keep(0));
    }
}

fn missing_corpse_kind(rules: &Rules) -> Option<usize> {
    rules.corpse_food.filter(|&kind| kind >= rules.food_kinds.len())
}
