use super::{World, deaths::Deaths};
use crate::Event;
use alloc::vec::Vec;

/// Gathers the events and deaths of several ticks and edits, so that a game can show them as one.
///
/// A game alone keeps the events of its latest change, and the deaths of its latest tick.
#[derive(Default)]
pub(crate) struct Report {
    pub events: Vec<Event>,
    /// Those of the ticks before the world's latest. They are all filed under [`Self::ANY_TICK`].
    earlier_deaths: Deaths,
}

impl Report {
    const ANY_TICK: u64 = 0;

    /// Begins a report of what happens from now on.
    pub fn begin(world: &mut World) -> Self {
        world.deaths.clear();
        Self::default()
    }

    /// Call it before each tick, which makes the world forget its deaths.
    pub fn keep_deaths(&mut self, world: &World) {
        for dead in world.deaths.of_tick(world.tick) {
            self.earlier_deaths.record_copy(Self::ANY_TICK, world.config.topology.area(), dead);
        }
    }

    /// Call it after each tick and each edit.
    pub fn keep_events(&mut self, world: &World) {
        self.events.extend_from_slice(&world.events);
    }

    /// Makes all that was gathered the world's latest events and deaths.
    pub fn finish(mut self, world: &mut World) {
        if self.earlier_deaths.count_in(Self::ANY_TICK) > 0 {
            self.keep_deaths(world);
            world.deaths.clear();
            for dead in self.earlier_deaths.of_tick(Self::ANY_TICK) {
                world.deaths.record_copy(world.tick, world.config.topology.area(), dead);
            }
        }
        world.events = self.events;
    }
}
