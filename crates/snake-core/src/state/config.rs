use crate::{Rules, board::Topology, digest::Digest, setup::LAST_TICK};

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
    /// Of the rules and the topology.
    pub hash: u64,
}

impl Config {
    pub fn new(rules: Rules, topology: Topology) -> Self {
        let mut digest = Digest::new();
        digest.add(Digest::of([topology.width as u64, topology.height as u64]));
        add_rules(&mut digest, &rules);
        add_portals(&mut digest, &topology);
        Self {
            move_cost: rules.health.is_some().into(),
            full_health: rules.health.unwrap_or(1).into(),
            last_tick: rules.tick_limit.unwrap_or(LAST_TICK).min(LAST_TICK),
            restocks: rules
                .food_kinds
                .iter()
                .any(|kind| kind.keep > 0 || kind.chance_per_million > 0),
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
        digest.add(Digest::of([portal.at.to_word(), portal.twin.to_word(), portal.digit.into()]));
    }
}

/// A part of every checksum, so what it adds for a released game never changes.
pub(crate) fn add_rules(digest: &mut Digest, rules: &Rules) {
    let Rules {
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
    } = rules;
    for word in
        [*edges as u64, *reversal as u64, *growth as u64, *head_on as u64, u64::from(*endless)]
    {
        digest.add(word);
    }
    digest.add_tagged(b'h', health.map(u64::from));
    digest.add_tagged(b'g', goal.map(|goal| u64::from(goal as u32)));
    digest.add_tagged(b't', *tick_limit);
    digest.add_tagged(b'b', bite_cost.map(u64::from));
    digest.add_tagged(b'c', corpse_food.map(|kind| kind as u64));
    digest.add_tagged(
        b's',
        storm.map(|storm| u64::from(storm.every) << 32 | u64::from(storm.damage)),
    );
    digest.add(food_kinds.len() as u64);
    for kind in food_kinds {
        for word in [kind.points as u32, kind.growth, kind.keep, kind.chance_per_million] {
            digest.add(word.into());
        }
        digest.add_tagged(b'm', kind.most.map(u64::from));
        digest.add_tagged(b'l', kind.lifetime.map(u64::from));
        digest.add_tagged(b'p', (kind.shrink > 0).then_some(kind.shrink.into()));
        digest.add_tagged(b'r', kind.reverses.then_some(1));
        digest.add_tagged(b'w', kind.builds_wall.then_some(1));
        digest.add_tagged(b'f', kind.flees_every.map(u64::from));
    }
}
