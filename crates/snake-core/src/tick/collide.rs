//! Stage 5: all collisions, judged together, in time linear in the snakes.

use crate::{
    Cause, Event, HeadOn, Rules, SnakeId,
    board::{Motion, SnakeState, Tile},
    state::{Collisions, Contest, PossibleSwap, World},
};

impl Contest {
    fn join(&mut self, length: u64) {
        self.runner_up = self.runner_up.max(length.min(self.longest));
        self.longest = self.longest.max(length);
    }

    fn spares(self, length: u64, head_on: HeadOn) -> bool {
        match head_on {
            HeadOn::BothDie => self.runner_up == 0,
            HeadOn::LongerWins => length > self.runner_up,
        }
    }
}

#[inline(always)]
pub(super) fn suspect_collision(world: &mut World) {
    world.collisions.suspected = true;
    world.request_resolve();
}

#[cold]
pub(super) fn suspect_swap(world: &mut World, mover: SnakeId, other: SnakeId) {
    world.collisions.possible_swaps.push(PossibleSwap { mover, other });
    suspect_collision(world);
}

#[inline]
pub(super) fn collide<const EVENTS: bool>(world: &mut World, snakes: &mut [SnakeState]) {
    if world.collisions.suspected {
        world.collisions.suspected = false;
        measure_contests(world, snakes);
        judge_heads(world, snakes);
        judge_swaps(world, snakes);
        remove_the_dead::<EVENTS>(world, snakes);
    }
}

fn movers(snakes: &[SnakeState]) -> impl Iterator<Item = &SnakeState> {
    snakes.iter().filter(|snake| snake.motion == Motion::Moving)
}

/// Whether a snake's head has entered its cell in this tick. With fair head-ons, a held head
/// counts as entering the cell that it is on.
fn enters(snake: &SnakeState, rules: &Rules) -> bool {
    match snake.motion {
        Motion::Moving => true,
        Motion::Still => rules.fair_head_ons,
        Motion::Dead => false,
    }
}

/// The index of the snake whose head has entered this tile. Only the first head to reach a cell
/// is put there. Any other tile of a snake counts as a body.
fn first_to_enter(tile: Tile, snakes: &[SnakeState], rules: &Rules) -> Option<usize> {
    let owner = tile.owner()?.index();
    (tile.is_head() && enters(&snakes[owner], rules)).then_some(owner)
}

/// Finds the greatest lengths among the heads on each cell.
fn measure_contests(world: &mut World, snakes: &[SnakeState]) {
    let rules = &world.config.rules;
    let contests = &mut world.collisions.contests;
    contests.clear();
    contests.resize(snakes.len(), Contest::default());
    for snake in snakes.iter().filter(|snake| enters(snake, rules)) {
        if let Some(first) = first_to_enter(world.grid[snake.ends.head], snakes, rules) {
            contests[first].join(snake.length());
        }
    }
}

/// Gives each snake its verdict, from what its head ran into.
fn judge_heads(world: &mut World, snakes: &[SnakeState]) {
    let rules = &world.config.rules;
    let Collisions { contests, verdicts, .. } = &mut world.collisions;
    verdicts.clear();
    verdicts.resize(snakes.len(), None);
    for snake in snakes.iter().filter(|snake| enters(snake, rules)) {
        let tile = world.grid[snake.ends.head];
        verdicts[snake.id.index()] = if reversed_fatally(snake) {
            Some(Cause::OwnBody)
        } else if let Some(first) = first_to_enter(tile, snakes, rules) {
            let is_spared = contests[first].spares(snake.length(), rules.head_on);
            if is_spared { None } else { Some(Cause::HeadOn) }
        } else if tile.owner() != Some(snake.id) {
            Some(Cause::OtherBody)
        } else if rules.bite_cost.is_some() {
            None
        } else {
            Some(Cause::OwnBody)
        };
    }
}

fn judge_swaps(world: &mut World, snakes: &[SnakeState]) {
    let Collisions { possible_swaps, verdicts, .. } = &mut world.collisions;
    for PossibleSwap { mover, other } in possible_swaps.drain(..) {
        let mover = &snakes[mover.index()];
        let other = &snakes[other.index()];
        if !swapped(mover, other) {
            continue;
        }
        for (snake, rival) in [(mover, other), (other, mover)] {
            let verdict = &mut verdicts[snake.id.index()];
            *verdict = judge_swap(snake, rival, *verdict, &world.config.rules);
        }
    }
}

/// The verdict on a snake that swapped cells with `rival`, given its verdict `so_far`.
fn judge_swap(
    snake: &SnakeState,
    rival: &SnakeState,
    so_far: Option<Cause>,
    rules: &Rules,
) -> Option<Cause> {
    if so_far == Some(Cause::OwnBody) {
        return so_far;
    }
    if !rules.fair_head_ons {
        // It has hit a body, even if the rival is one cell long.
        return Some(Cause::OtherBody);
    }
    let beats_rival = rules.head_on == HeadOn::LongerWins && snake.length() > rival.length();
    let lost_to_a_third = so_far == Some(Cause::HeadOn);
    if beats_rival && !lost_to_a_third { None } else { Some(Cause::HeadOn) }
}

/// Stage 4 reported moves that the dead never finished. So this drops those events, reports the
/// deaths, and then enters the survivors' heads again, since a head may take a dead snake's cell.
fn remove_the_dead<const EVENTS: bool>(world: &mut World, snakes: &mut [SnakeState]) {
    let verdicts = &world.collisions.verdicts;
    if EVENTS {
        world.events.retain(|event| match event {
            Event::Vacated { snake, .. } => verdicts[snake.index()].is_none(),
            Event::Entered { .. } => false,
            _ => true,
        });
    }
    for snake in snakes.iter_mut() {
        let Some(cause) = world.collisions.verdicts[snake.id.index()] else { continue };
        if snake.motion == Motion::Still {
            world.kill_standing::<EVENTS>(snake, cause, None);
            continue;
        }
        let head = snake.ends.head;
        if world.grid[head].is_head() && world.grid[head].owner() == Some(snake.id) {
            world.grid[head] = Tile::EMPTY;
        }
        world.kill::<EVENTS>(snake, cause);
    }
    if let Some(cost) = world.config.rules.bite_cost {
        for snake in snakes.iter_mut().filter(|snake| snake.motion == Motion::Moving) {
            bite::<EVENTS>(world, snake, cost);
        }
    }
    for snake in movers(snakes) {
        world.place_head::<EVENTS>(snake.id, snake.ends.head, snake.facing);
    }
}

/// If a survivor's own body lies on its head's cell, it loses that cell and all behind it.
#[cold]
fn bite<const EVENTS: bool>(world: &mut World, snake: &mut SnakeState, cost: u32) {
    let bitten = snake.ends.head;
    let cells_before = snake.cells;
    while world.grid[bitten].owner() == Some(snake.id) && !world.grid[bitten].is_head() {
        world.cut_tail::<EVENTS>(snake);
    }
    let cells = cells_before - snake.cells;
    if cells > 0 {
        let loss = i64::from(cells) * i64::from(cost);
        let points = i32::try_from(-loss).unwrap_or(i32::MIN);
        snake.score = snake.score.saturating_add(points);
        world.report::<EVENTS>(Event::Bit { snake: snake.id, cells, points });
    }
}

fn reversed_fatally(snake: &SnakeState) -> bool {
    snake.motion == Motion::Moving
        && snake.facing.is_opposite(snake.facing_before)
        && snake.ends_before.head != snake.ends_before.tail
}

/// Whether two heads swapped cells, given that `one` aimed at the head of `other`.
fn swapped(one: &SnakeState, other: &SnakeState) -> bool {
    one.id != other.id && other.motion == Motion::Moving && other.ends.head == one.ends_before.head
}
