//! Where the twists act in stages 6 and 8. The tick calls these only if some twist is on.
//!
//! Both stages run only on a tick with a meal, a death, a collision, an edit or a deadline. A twist
//! with a period sets a deadline through `Rules::periods`. Biting and fair head-ons are parts of
//! stage 5, in `collide`.

mod corpse_food;
mod fleeing;
mod storm;
mod walls;

pub(crate) use corpse_food::leave_food_of;

use crate::{board::SnakeState, rng::Dice, state::World};

/// The end of stage 6, meal or no meal: what each food does beyond points and growth.
#[cold]
pub(super) fn after_meals<const EVENTS: bool>(
    world: &mut World,
    snakes: &mut [SnakeState],
    dice: &mut Dice<'_>,
) {
    let mut walls_to_build = 0;
    for index in 0..world.reached.len() {
        let food = world.reached[index];
        // A food whose eater died has no head on its cell.
        let Some(eater) = world.grid[food.cell].owner() else { continue };
        let eater = &mut snakes[eater.index()];
        let kind = world.config.rules.food_kinds[food.kind];
        if kind.shrink > 0 {
            world.shrink::<EVENTS>(eater, kind.shrink);
        }
        if kind.reverses {
            world.reverse::<EVENTS>(eater);
        }
        if kind.builds_wall {
            walls_to_build += 1;
        }
    }
    // Walls come last, since they keep clear of where the heads end up.
    if walls_to_build > 0 {
        walls::build::<EVENTS>(world, snakes, walls_to_build, dice);
    }
}

/// Stage 8, before foods expire.
#[cold]
pub(super) fn before_expiry<const EVENTS: bool>(world: &mut World) {
    corpse_food::leave_food::<EVENTS>(world);
}

/// Stage 8, after foods expire and before they are topped up.
#[cold]
pub(super) fn after_expiry<const EVENTS: bool>(world: &mut World, snakes: &[SnakeState]) {
    fleeing::flee::<EVENTS>(world, snakes);
    storm::close_in::<EVENTS>(world);
}

/// The next tick on which a twist with a period acts.
pub(super) fn next_due(world: &World) -> u64 {
    let next_multiple = |&every: &u32| (world.tick + 1).next_multiple_of(every.into());
    world.config.periods.iter().map(next_multiple).min().unwrap_or(u64::MAX)
}
