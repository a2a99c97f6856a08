use super::{SnakeId, remains::Graveyard};
use crate::{
    Direction, Event, Pos, Rules, Start,
    board::{Grid, Motion, Pantry, Pose, Serpent, Spot, Stocked, Tile, Topology},
    setup::LAST_TICK,
    tick::Collisions,
};
use alloc::{sync::Arc, vec::Vec};

/// What never changes during a game. Copies of a game share it.
#[derive(Clone, Default)]
pub(crate) struct Fixed {
    pub rules: Rules,
    pub topology: Topology,
    /// What a move costs. With health off it is 0 and full health is 1, so no stage need ask.
    pub hunger: i64,
    pub full_health: i64,
    pub last_tick: u64,
}

/// Everything that a snake can touch, apart from the other snakes' records.
#[derive(Default)]
pub(crate) struct World {
    pub fixed: Arc<Fixed>,
    pub grid: Grid,
    pub pantry: Pantry,
    /// The cells of all living snakes.
    pub covered: u32,
    pub tick: u64,
    /// Stages 5 to 8 have nothing to do before this tick.
    pub next_review: u64,
    pub events: Vec<Event>,
    pub graveyard: Graveyard,
    pub collisions: Collisions,
    /// The foods that heads reached in this tick. Empty between ticks.
    pub reached: Vec<Stocked>,
}

impl World {
    /// Makes this an empty board, in the memory that it has.
    pub fn reset(&mut self, rules: &Rules, topology: &Topology, tick: u64) {
        if self.fixed.rules != *rules || self.fixed.topology != *topology {
            self.fixed = Arc::new(Fixed {
                rules: rules.clone(),
                topology: topology.clone(),
                hunger: rules.health.is_some().into(),
                full_health: rules.health.unwrap_or(1).into(),
                last_tick: rules.tick_limit.unwrap_or(LAST_TICK).min(LAST_TICK),
            });
        }
        self.grid.reset(topology);
        self.pantry.reset(rules.food_kinds.len());
        self.events.clear();
        self.graveyard.clear();
        (self.covered, self.tick) = (0, tick);
        self.ask_for_review();
    }

    pub fn stop_restocking(&mut self) {
        for kind in &mut Arc::make_mut(&mut self.fixed).rules.food_kinds {
            *kind = kind.keep(0).chance_per_million(0);
        }
    }

    /// Makes stages 5 to 8 run in this tick or, between ticks, in the next.
    #[inline(always)]
    pub fn ask_for_review(&mut self) {
        self.next_review = 0;
    }

    /// Puts a food on an empty cell. With no `life`, it has its kind's lifetime.
    pub fn place_food(&mut self, spot: Spot, kind: usize, life: Option<u32>) {
        let life = life.or(self.fixed.rules.food_kinds[kind].lifetime);
        self.pantry.place(&mut self.grid, Stocked::new(spot, kind, life, self.tick));
        self.events.push(Event::FoodPlaced { at: spot.pos(), kind });
    }

    #[inline(always)]
    pub fn place_head(&mut self, snake: SnakeId, spot: Spot, facing: Direction) {
        self.grid[spot] = Tile::head(snake, facing);
        self.events.push(Event::Entered { snake, at: spot.pos(), facing });
    }

    #[inline(always)]
    pub fn vacate_tail(&mut self, snake: &mut Serpent) {
        let tail = snake.pose.tail;
        snake.pose.tail = self.grid.pop_tail(&self.fixed.topology, tail);
        self.events.push(Event::Vacated { snake: snake.id, at: tail.pos() });
    }

    /// Puts a checked `body` on empty cells. With no cells, the snake is dead.
    pub fn lay_snake(&mut self, id: SnakeId, start: &Start, body: &[Pos]) -> Serpent {
        let dead = Serpent::dead(id, start.facing, start.score.unwrap_or(0));
        let (Some(&head), Some(&tail)) = (body.first(), body.last()) else {
            return dead;
        };
        let (topology, grid) = (&self.fixed.topology, &mut self.grid);
        let pose = Pose { head: grid.spot(head), tail: grid.spot(tail), facing: start.facing };
        grid[pose.tail] = Tile::head(id, start.facing);
        for pair in body.windows(2).rev() {
            let (from, direction) =
                (grid.spot(pair[1]), topology.direction(pair[1], pair[0]).unwrap_or(start.facing));
            let (to, link) = grid.step(topology, from, direction);
            grid[from] = grid[from].into_body(link);
            grid[to] = Tile::head(id, direction);
        }
        self.covered += body.len() as u32;
        let health = start.health.map_or(self.fixed.full_health, i64::from);
        Serpent {
            motion: Motion::Still,
            pose,
            cells: body.len() as u32,
            owed: start.owed,
            health,
            ..dead
        }
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self {
            fixed: Arc::clone(&self.fixed),
            grid: Grid::default(),
            pantry: Pantry::default(),
            covered: 0,
            tick: 0,
            next_review: 0,
            events: Vec::new(),
            graveyard: Graveyard::default(),
            collisions: Collisions::default(),
            reached: Vec::new(),
        };
        copy.clone_from(self);
        copy
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self {
            fixed,
            grid,
            pantry,
            covered,
            tick,
            next_review,
            events,
            graveyard,
            collisions: _,
            reached: _,
        } = source;
        if !Arc::ptr_eq(&self.fixed, fixed) {
            self.fixed = Arc::clone(fixed);
        }
        self.grid.copy_from(grid);
        self.pantry.copy_from(pantry);
        self.events.clone_from(events);
        self.graveyard.copy_from(graveyard);
        (self.covered, self.tick, self.next_review) = (*covered, *tick, *next_review);
    }
}
