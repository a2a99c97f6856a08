//! Stage 5: all collisions, judged together, in time linear in the snakes.

use crate::{
    Cause, Event, HeadOn, SnakeId,
    board::{Motion, Serpent, Tile},
    game::World,
};
use alloc::vec::Vec;

/// What stages 1 to 4 noticed, and room to judge it. Empty between ticks.
#[derive(Default)]
pub(crate) struct Collisions {
    suspected: bool,
    /// Snakes that aimed at a head which had not moved yet, each with that head's owner.
    possible_swaps: Vec<(SnakeId, SnakeId)>,
    /// By snake: the heads on the cell that it was first to enter.
    contests: Vec<Contest>,
    /// By snake.
    verdicts: Vec<Option<Cause>>,
}

#[derive(Clone, Copy, Default)]
struct Contest {
    longest: u64,
    /// 0 while there is only one head.
    runner_up: u64,
}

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

impl World {
    #[inline(always)]
    pub(super) fn suspect_collision(&mut self) {
        self.collisions.suspected = true;
        self.ask_for_review();
    }

    #[cold]
    pub(super) fn suspect_swap(&mut self, snake: SnakeId, other: SnakeId) {
        self.collisions.possible_swaps.push((snake, other));
        self.suspect_collision();
    }

    #[inline]
    pub(super) fn collide(&mut self, snakes: &mut [Serpent]) {
        if core::mem::take(&mut self.collisions.suspected) {
            self.judge(snakes);
            self.remove_the_dead(snakes);
        }
    }

    fn judge(&mut self, snakes: &[Serpent]) {
        let Collisions { possible_swaps, contests, verdicts, .. } = &mut self.collisions;
        let movers = || snakes.iter().filter(|snake| snake.motion == Motion::Moving);
        // A moving head on the cell means a contest. Anything else there is a body.
        let first_to_enter = |tile: Tile| {
            tile.owner()
                .map(SnakeId::index)
                .filter(|&owner| tile.is_head() && snakes[owner].motion == Motion::Moving)
        };

        contests.clear();
        contests.resize(snakes.len(), Contest::default());
        for snake in movers() {
            if let Some(first) = first_to_enter(self.grid[snake.pose.head]) {
                contests[first].join(snake.length());
            }
        }

        verdicts.clear();
        verdicts.resize(snakes.len(), None);
        for snake in movers() {
            let tile = self.grid[snake.pose.head];
            verdicts[snake.id.index()] = match first_to_enter(tile) {
                _ if reversed_fatally(snake) => Some(Cause::OwnBody),
                None if tile.owner() == Some(snake.id) => Some(Cause::OwnBody),
                None => Some(Cause::OtherBody),
                Some(first) if contests[first].spares(snake.length(), self.fixed.rules.head_on) => {
                    None
                }
                Some(_) => Some(Cause::HeadOn),
            };
        }

        for (one, other) in possible_swaps.drain(..) {
            if swapped(&snakes[one.index()], &snakes[other.index()]) {
                for verdict in [one.index(), other.index()] {
                    if verdicts[verdict] != Some(Cause::OwnBody) {
                        verdicts[verdict] = Some(Cause::OtherBody);
                    }
                }
            }
        }
    }

    /// Takes the moves of the dead out of the events, and lets the survivors enter after them.
    fn remove_the_dead(&mut self, snakes: &mut [Serpent]) {
        let verdicts = &self.collisions.verdicts;
        self.events.retain(|event| match event {
            Event::Vacated { snake, .. } => verdicts[snake.index()].is_none(),
            Event::Entered { .. } => false,
            _ => true,
        });
        for snake in snakes.iter_mut() {
            if let Some(cause) = self.collisions.verdicts[snake.id.index()] {
                let head = snake.pose.head;
                if self.grid[head].is_head() && self.grid[head].owner() == Some(snake.id) {
                    self.grid[head] = Tile::EMPTY;
                }
                self.bury(snake, cause);
            }
        }
        for snake in snakes.iter().filter(|snake| snake.motion == Motion::Moving) {
            self.place_head(snake.id, snake.pose.head, snake.pose.facing);
        }
    }
}

fn reversed_fatally(snake: &Serpent) -> bool {
    snake.pose.facing.is_opposite(snake.before.facing) && snake.before.head != snake.before.tail
}

/// `one` aimed at the head of `other`.
fn swapped(one: &Serpent, other: &Serpent) -> bool {
    one.id != other.id && other.motion == Motion::Moving && other.pose.head == one.before.head
}
