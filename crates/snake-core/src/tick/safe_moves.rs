//! Which moves a snake can survive. This predicts stages 3 and 5, and so must change when they do.

use super::movement::{aim, health_on};
use crate::{
    Direction, Edges, HeadOn, MoveSet, Reversal,
    board::{Neighbours, SnakeState, Tile},
    state::World,
};

/// All four directions, in the bits of a [`MoveSet`].
const ANY_WAY: u8 = 0b1111;
/// By facing: every direction but its opposite. Facing up, bit 2 for down is missing.
const ONWARD: [u8; 4] = [0b1011, 0b0111, 0b1110, 0b1101];

/// The directions in which a snake can survive the next tick, if no rival dies on the ground.
#[inline(always)]
pub(crate) fn safe_moves(world: &World, snakes: &[SnakeState], snake: &SnakeState) -> MoveSet {
    if !snake.is_alive() {
        return MoveSet::default();
    }
    let can_turn_round = world.config.rules.reversal == Reversal::Fatal && snake.cells == 1;
    let allowed = if can_turn_round { ANY_WAY } else { ONWARD[snake.facing as usize] };

    // Where only what a cell holds can kill, most neighbours need no further look.
    let mut neighbours = Neighbours::default();
    if snake.health > world.config.move_cost && !world.grid.has_hazards() {
        neighbours = Tile::sort_neighbours(world.grid.around(snake.ends.head));
    }
    if world.config.rules.edges == Edges::Wrap {
        // The border is no obstacle here, and the quick look does not tell it from a wall.
        neighbours.solid = 0;
    }
    let plainly_safe = allowed & neighbours.open;
    let doubtful = allowed & !neighbours.open & !neighbours.solid;
    let also_safe = if doubtful == 0 { 0 } else { survivable(world, snakes, snake, doubtful) };
    MoveSet::from_bits(plainly_safe | also_safe)
}

/// Takes and gives directions in the bits of a [`MoveSet`].
#[inline(never)]
fn survivable(world: &World, snakes: &[SnakeState], snake: &SnakeState, among: u8) -> u8 {
    let directions = MoveSet::from_bits(among).into_iter();
    let survivable = directions.filter(|&direction| survives(world, snakes, snake, direction));
    survivable.collect::<MoveSet>().to_bits()
}

#[inline(always)]
fn survives(world: &World, snakes: &[SnakeState], snake: &SnakeState, way: Direction) -> bool {
    let target = aim(world, snake.ends.head, way);
    if health_on(world, target, snake.health).is_err() {
        return false;
    }
    let Some(owner_id) = target.holds.owner() else { return true };
    let owner = &snakes[owner_id.index()];
    let tail_leaves = owner.ends.tail == target.cell && owner.owed == 0;
    let rules = &world.config.rules;
    if tail_leaves {
        true
    } else if owner_id == snake.id {
        rules.bite_cost.is_some()
    } else {
        // The rival may be held, or may swap cells with this snake.
        let may_be_a_head_on = rules.fair_head_ons && target.holds.is_head();
        may_be_a_head_on && rules.head_on == HeadOn::LongerWins && snake.length() > owner.length()
    }
}
