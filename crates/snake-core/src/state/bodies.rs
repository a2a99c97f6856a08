//! Changes to a snake's whole body.

use super::{Remains, World};
use crate::{
    Cause, Direction, Event, Pos, SnakeId, Start,
    board::{BodyCells, Ends, Motion, SnakeState, Tile},
    setup::Placement,
};

impl World {
    /// Takes owed growth first, and then the tail, down to one cell.
    pub fn shrink<const EVENTS: bool>(&mut self, snake: &mut SnakeState, cells: u32) {
        let cancelled = cells.min(snake.owed);
        snake.owed -= cancelled;
        let cut = (cells - cancelled).min(snake.cells - 1);
        for _ in 0..cut {
            self.cut_tail::<EVENTS>(snake);
        }
        self.report::<EVENTS>(Event::Resized { snake: snake.id, length: snake.length() });
    }

    /// Takes the last cell off a body.
    pub fn cut_tail<const EVENTS: bool>(&mut self, snake: &mut SnakeState) {
        self.vacate_tail::<EVENTS>(snake);
        snake.cells -= 1;
        self.covered -= 1;
    }

    /// Swaps the head and the tail.
    pub fn reverse<const EVENTS: bool>(&mut self, snake: &mut SnakeState) {
        self.with_scratch(|world, body| {
            body.extend(BodyCells::new(&world.grid, &world.config.topology, snake).rev());
            let from_neck =
                body.get(1).and_then(|&neck| world.config.topology.direction(neck, body[0]));
            snake.facing = from_neck.unwrap_or(snake.facing.opposite());
            snake.ends = world.link_body(snake.id, body, snake.facing);
        });
        let at = snake.ends.head.pos();
        self.report::<EVENTS>(Event::Reversed { snake: snake.id, at, facing: snake.facing });
    }

    /// Kills a snake that has aimed, before it has moved.
    #[cold]
    pub fn kill_in_place<const EVENTS: bool>(&mut self, snake: &mut SnakeState, cause: Cause) {
        snake.ends_before = snake.ends;
        self.kill::<EVENTS>(snake, cause);
    }

    /// Kills a snake in the middle of its move.
    pub fn kill<const EVENTS: bool>(&mut self, snake: &mut SnakeState, cause: Cause) {
        let hit = self.config.topology.step(snake.ends_before.head.pos(), snake.facing);
        self.remove_dead::<EVENTS>(snake, cause, Some(hit), Some(snake.facing));
    }

    /// Kills a snake that is making no move: between ticks, or while it is held.
    #[cold]
    pub fn kill_standing<const EVENTS: bool>(
        &mut self,
        snake: &mut SnakeState,
        cause: Cause,
        hit: Option<Pos>,
    ) {
        snake.ends_before = snake.ends;
        snake.facing_before = snake.facing;
        snake.owed_before = snake.owed;
        let direction =
            hit.and_then(|hit| self.config.topology.direction(snake.ends.head.pos(), hit));
        self.remove_dead::<EVENTS>(snake, cause, hit, direction);
    }

    /// Takes a dead snake off the board, as it lay before this tick's move.
    fn remove_dead<const EVENTS: bool>(
        &mut self,
        snake: &mut SnakeState,
        cause: Cause,
        hit: Option<Pos>,
        direction: Option<Direction>,
    ) {
        let id = snake.id;
        let before = snake.ends_before;
        let topology = &self.config.topology;
        let facing = snake.facing_before;
        let owed = snake.owed_before;
        let remains = Remains { snake: id, cause, body: &[], facing, hit, direction, owed };
        let grid = &mut self.grid;
        // A snake that grew in this move had one cell fewer, so the tail ends the walk.
        let clear_body = |body: &mut [Pos]| {
            let mut cell = before.head;
            for (count, at) in (1..).zip(body) {
                *at = cell.pos();
                let tile = grid[cell];
                if cell == before.tail {
                    // Another head may already have followed the tail.
                    if tile.owner() == Some(id) {
                        grid[cell] = Tile::EMPTY;
                    }
                    return count;
                }
                grid[cell] = Tile::EMPTY;
                cell = grid.step(topology, cell, tile.toward_tail()).0;
            }
            snake.cells as usize
        };
        let body = self.deaths.record(self.tick, topology.area(), remains, snake.cells, clear_body);
        if EVENTS {
            self.events.extend(body.iter().map(|&at| Event::Vacated { snake: id, at }));
            self.events.push(Event::Died { snake: id, cause });
        }
        self.covered -= snake.cells;
        *snake = SnakeState::dead(id, snake.facing_before, snake.score);
        self.request_resolve();
    }

    /// Empties a living snake's cells, from its tail on. The caller replaces `snake`.
    pub fn lift_snake(&mut self, snake: &mut SnakeState) {
        while snake.cells > 1 {
            self.cut_tail::<true>(snake);
        }
        self.grid[snake.ends.head] = Tile::EMPTY;
        self.covered -= 1;
        self.events.push(Event::Vacated { snake: snake.id, at: snake.ends.head.pos() });
    }

    /// Puts a checked `body` on empty cells. With no cells, the snake is dead or has left.
    pub fn lay_snake(&mut self, id: SnakeId, start: &Start, body: &[Pos]) -> SnakeState {
        let dead = SnakeState::dead(id, start.facing, start.score.unwrap_or(0));
        if body.is_empty() {
            return SnakeState { has_left: start.placement == Placement::Left, ..dead };
        }
        self.covered += body.len() as u32;
        SnakeState {
            motion: Motion::Still,
            ends: self.link_body(id, body, start.facing),
            cells: body.len() as u32,
            owed: start.owed,
            health: start.health.map_or(self.config.full_health, i64::from),
            ..dead
        }
    }

    /// Writes the tiles of a checked `body` of one cell or more, head first.
    pub fn link_body(&mut self, id: SnakeId, body: &[Pos], facing: Direction) -> Ends {
        let topology = &self.config.topology;
        let grid = &mut self.grid;
        let ends = Ends { head: grid.pack(body[0]), tail: grid.pack(body[body.len() - 1]) };
        grid[ends.tail] = Tile::head(id, facing);
        for pair in body.windows(2).rev() {
            let ahead = pair[0];
            let behind = pair[1];
            let direction = topology.direction(behind, ahead).unwrap_or(facing);
            let from = grid.pack(behind);
            let (to, link) = grid.step(topology, from, direction);
            grid[from] = grid[from].into_body(link);
            grid[to] = Tile::head(id, direction);
        }
        ends
    }
}
