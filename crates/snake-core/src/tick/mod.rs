//! The rules of a tick, as eight stages.
//!
//! The search position of `snake-bot` plays the base rules again on bitboards, and the model in
//! `tests/rules` plays all of them. Tests compare both with this code.
//!
//! Each stage reports its events only if its parameter `EVENTS` is true.

mod bare_cells;
mod collide;
mod eat;
mod ending;
mod movement;
mod restock;
mod safe_moves;
#[cfg(test)]
mod tests;
mod twists;

pub(crate) use bare_cells::draw_bare_cell;
pub(crate) use ending::ending;
pub(crate) use safe_moves::safe_moves;
pub(crate) use twists::leave_food_of;

use crate::{
    Event, Input, RandomSource, Setup, SetupError,
    board::SnakeState,
    cold::cold_path,
    rng::Dice,
    state::{State, World},
};
use movement::Target;

/// Replaces `state` with a new game, whose food is stocked, or changes nothing.
pub(crate) fn start<const EVENTS: bool>(
    state: &mut State,
    setup: &Setup,
    rng: &mut dyn RandomSource,
) -> Result<(), SetupError> {
    let mut drawn = 0;
    state.load(setup, false, &mut Dice { rng, drawn: &mut drawn })?;
    state.words_drawn = drawn;
    stock::<EVENTS>(state, rng);
    Ok(())
}

/// Places the foods that a new game keeps in stock.
pub(crate) fn stock<const EVENTS: bool>(state: &mut State, rng: &mut dyn RandomSource) {
    let dice = &mut Dice { rng, drawn: &mut state.words_drawn };
    for kind in 0..state.world.config.rules.food_kinds.len() {
        restock::top_up::<EVENTS>(&mut state.world, kind, dice);
    }
}

/// Plays one tick, unless the game is over.
#[inline(always)]
pub(crate) fn play<const EVENTS: bool>(
    state: &mut State,
    inputs: &[Input],
    rng: &mut dyn RandomSource,
) {
    let world = &mut state.world;
    world.events.clear();
    if state.outcome.is_some() {
        cold_path();
        return;
    }
    world.tick += 1;
    // Stages 1 to 4. Every tail leaves before any head enters, so the snakes' order decides
    // nothing. The loops are written out for one, two and four snakes, which saves a tenth of a tick.
    match &mut state.snakes[..] {
        [only] => {
            set_out::<EVENTS>(world, only, input_of(0, inputs));
            movement::enter::<EVENTS>(world, only);
        }
        [first, second] => {
            let inputs = inputs_of_first::<2>(inputs);
            set_out::<EVENTS>(world, first, inputs[0]);
            set_out::<EVENTS>(world, second, inputs[1]);
            movement::enter::<EVENTS>(world, first);
            movement::enter::<EVENTS>(world, second);
        }
        [first, second, third, fourth] => {
            let inputs = inputs_of_first::<4>(inputs);
            set_out::<EVENTS>(world, first, inputs[0]);
            set_out::<EVENTS>(world, second, inputs[1]);
            set_out::<EVENTS>(world, third, inputs[2]);
            set_out::<EVENTS>(world, fourth, inputs[3]);
            movement::enter::<EVENTS>(world, first);
            movement::enter::<EVENTS>(world, second);
            movement::enter::<EVENTS>(world, third);
            movement::enter::<EVENTS>(world, fourth);
        }
        snakes => {
            for (index, snake) in snakes.iter_mut().enumerate() {
                set_out::<EVENTS>(world, snake, input_of(index, inputs));
            }
            for snake in snakes {
                movement::enter::<EVENTS>(world, snake);
            }
        }
    }
    if world.tick >= world.next_resolve {
        resolve::<EVENTS>(state, rng);
    }
}

/// A snake that has no input keeps going.
#[inline(always)]
fn input_of(snake: usize, inputs: &[Input]) -> Input {
    inputs.get(snake).copied().unwrap_or_default()
}

/// The inputs of `N` snakes, with one test of their number where none is missing.
#[inline(always)]
fn inputs_of_first<const N: usize>(inputs: &[Input]) -> [Input; N] {
    let Some(&whole) = inputs.first_chunk() else {
        cold_path();
        return core::array::from_fn(|snake| input_of(snake, inputs));
    };
    whole
}

/// Stages 1 to 3, and the first half of stage 4.
#[inline(always)]
fn set_out<const EVENTS: bool>(world: &mut World, snake: &mut SnakeState, input: Input) {
    let moves = movement::steer(world, snake, input);
    if moves {
        match movement::aim_at_open_ground(world, snake) {
            // This copy is compiled for an empty target, and so never tests what it holds.
            Some(target) => set_out_for::<EVENTS>(world, snake, target),
            None => aim_and_set_out::<EVENTS>(world, snake),
        }
    }
}

#[inline(always)]
fn set_out_for<const EVENTS: bool>(world: &mut World, snake: &mut SnakeState, target: Target) {
    let survives = movement::survive_ground::<EVENTS>(world, snake, target);
    if survives {
        movement::leave::<EVENTS>(world, snake, target);
    }
}

/// Not inlined, to keep the rarer targets' code out of the way.
#[cold]
#[inline(never)]
fn aim_and_set_out<const EVENTS: bool>(world: &mut World, snake: &mut SnakeState) {
    let target = movement::aim(world, snake.ends.head, snake.facing);
    set_out_for::<EVENTS>(world, snake, target);
}

/// Stages 5 to 8, which have nothing to do on most ticks. Whatever gives them work calls
/// [`World::request_resolve`].
#[inline(never)]
fn resolve<const EVENTS: bool>(state: &mut State, rng: &mut dyn RandomSource) {
    let State { world, snakes, outcome, words_drawn, .. } = state;
    let dice = &mut Dice { rng, drawn: words_drawn };
    collide::collide::<EVENTS>(world, snakes);
    eat::eat::<EVENTS>(world, snakes, dice);
    *outcome = ending(world, snakes);
    match *outcome {
        Some(outcome) => world.report::<EVENTS>(Event::Ended { outcome }),
        None => restock::restock::<EVENTS>(world, snakes, dice),
    }
}
