//! Stage 6: a food that any head reached is gone. Only a survivor scores it, and feels its effects.

use super::twists;
use crate::{Event, board::SnakeState, rng::Dice, state::World};

#[inline]
pub(super) fn eat<const EVENTS: bool>(
    world: &mut World,
    snakes: &mut [SnakeState],
    dice: &mut Dice<'_>,
) {
    for index in 0..world.reached.len() {
        let food = world.reached[index];
        let at = food.cell.pos();
        let kind = food.kind;
        let event = match world.grid[food.cell].owner() {
            Some(snake) => {
                let points = world.config.rules.food_kinds[kind].points;
                let score = &mut snakes[snake.index()].score;
                *score = score.saturating_add(points);
                Event::Ate { snake, at, kind, points }
            }
            None => Event::FoodRemoved { at, kind },
        };
        world.report::<EVENTS>(event);
    }
    if world.config.has_twists {
        twists::after_meals::<EVENTS>(world, snakes, dice);
    }
    world.reached.clear();
}
