use crate::{
    FoodKind, Rules,
    board::Topology,
    digest::{Digest, Tag},
    setup::LAST_TICK,
    twist::add_settings,
};
use alloc::vec::Vec;

/// What no tick changes, and what follows from it. Copies of a game share it.
#[derive(Default)]
pub(crate) struct Config {
    pub rules: Rules,
    pub topology: Topology,
    /// With health off a move costs 0 and full health is 1, so that nobody starves and no stage
    /// has to test for the rule.
    pub move_cost: i64,
    pub full_health: i64,
    pub last_tick: u64,
    /// Whether any kind of food is kept in stock or has a chance.
    pub restocks: bool,
    /// Whether any twist is on, so that other games pay one test for all of them.
    pub has_twists: bool,
    /// [`Rules::periods`].
    pub periods: Vec<u32>,
    /// A hash of the rules and the topology.
    pub hash: u64,
}

impl Config {
    pub fn new(rules: Rules, topology: Topology) -> Self {
        let mut digest = Digest::new();
        digest.add(Digest::of([topology.width as u64, topology.height as u64]));
        add_rules(&mut digest, &rules);
        add_portals(&mut digest, &topology);
        let is_stocked = |kind: &FoodKind| kind.keep > 0 || kind.chance_per_million > 0;
        Self {
            move_cost: if rules.health.is_some() { 1 } else { 0 },
            full_health: rules.health.unwrap_or(1).into(),
            last_tick: rules.tick_limit.unwrap_or(LAST_TICK).min(LAST_TICK),
            restocks: rules.food_kinds.iter().any(is_stocked),
            periods: rules.periods().collect(),
            has_twists: rules.twists().next().is_some(),
            hash: digest.finish(),
            rules,
            topology,
        }
    }
}

/// A part of every checksum, so what it adds for a released game never changes.
pub(crate) fn add_portals(digest: &mut Digest, topology: &Topology) {
    digest.add(topology.portals.len() as u64);
    for portal in &topology.portals {
        let words = [portal.at.to_word(), portal.other_end.to_word(), portal.digit.into()];
        digest.add(Digest::of(words));
    }
}

/// A part of every checksum, so what it adds for a released game never changes.
pub(crate) fn add_rules(digest: &mut Digest, rules: &Rules) {
    digest.add(rules.edges as u64);
    digest.add(rules.reversal as u64);
    digest.add(rules.growth as u64);
    digest.add(rules.head_on as u64);
    digest.add(rules.endless.into());
    digest.add_tagged(Tag::Health, rules.health.map(u64::from));
    digest.add_tagged(Tag::Goal, rules.goal.map(|goal| u64::from(goal as u32)));
    digest.add_tagged(Tag::TickLimit, rules.tick_limit);
    add_settings(digest, &rules.twist_settings());
    digest.add(rules.food_kinds.len() as u64);
    for kind in &rules.food_kinds {
        add_food_kind(digest, kind);
    }
}

fn add_food_kind(digest: &mut Digest, kind: &FoodKind) {
    for word in [kind.points as u32, kind.growth, kind.keep, kind.chance_per_million] {
        digest.add(word.into());
    }
    digest.add_tagged(Tag::Most, kind.most.map(u64::from));
    digest.add_tagged(Tag::Lifetime, kind.lifetime.map(u64::from));
    add_settings(digest, &kind.twist_settings());
}
