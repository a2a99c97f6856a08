use super::{config::Config, deaths::Deaths};
use crate::{
    Cause, Direction, Event, Piece, Pos, Rules, SnakeId,
    board::{FoodEntry, Foods, Grid, HostData, PackedPos, SnakeState, Tile, Topology},
};
use alloc::{sync::Arc, vec::Vec};

/// What stages 1 to 4 noticed, and the buffers in which stage 5 judges it.
#[derive(Default)]
pub(crate) struct Collisions {
    pub suspected: bool,
    pub possible_swaps: Vec<PossibleSwap>,
    /// By snake: the heads on the cell that it was first to enter.
    pub contests: Vec<Contest>,
    /// By snake: why it dies, if it does.
    pub verdicts: Vec<Option<Cause>>,
}

/// A snake that aimed at a head which had not moved yet. The two may have swapped cells.
#[derive(Clone, Copy)]
pub(crate) struct PossibleSwap {
    pub mover: SnakeId,
    /// The owner of that head.
    pub other: SnakeId,
}

/// The two greatest lengths among the heads on one cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contest {
    pub longest: u64,
    /// 0 while there is only one head.
    pub runner_up: u64,
}

/// A game apart from its snakes, so that one snake and the world can be borrowed together.
///
/// A method with the parameter `EVENTS` reports what it does only if that is true.
#[derive(Default)]
pub(crate) struct World {
    pub config: Arc<Config>,
    pub grid: Grid,
    pub foods: Foods,
    pub host: HostData,
    /// The cells of all living snakes.
    pub covered: u32,
    pub tick: u64,
    /// Stages 5 to 8 have nothing to do before this tick.
    pub next_resolve: u64,
    pub events: Vec<Event>,
    pub deaths: Deaths,
    pub collisions: Collisions,
    /// The foods that heads reached in this tick. Empty between ticks.
    pub reached: Vec<FoodEntry>,
    scratch: Vec<Pos>,
}

impl World {
    /// Makes this an empty board, in the memory that it has.
    pub fn reset(&mut self, rules: &Rules, topology: &Topology, tick: u64) {
        if self.config.rules != *rules || self.config.topology != *topology {
            self.set_config(rules.clone(), topology.clone());
        }
        self.grid.reset(topology);
        self.foods.reset(rules.food_kinds.len());
        self.events.clear();
        self.deaths.clear();
        self.covered = 0;
        self.tick = tick;
        self.request_resolve();
    }

    pub fn set_config(&mut self, rules: Rules, topology: Topology) {
        self.config = Arc::new(Config::new(rules, topology));
    }

    /// Turns off all that would draw from the generator.
    pub fn stop_restocking(&mut self) {
        if self.config.restocks || self.config.has_twists {
            let mut rules = self.config.rules.clone();
            rules.stop_drawing();
            self.set_config(rules, self.config.topology.clone());
        }
    }

    /// Lends an empty list that keeps its memory from one use to the next.
    pub fn with_scratch(&mut self, work: impl FnOnce(&mut Self, &mut Vec<Pos>)) {
        let mut scratch = core::mem::take(&mut self.scratch);
        scratch.clear();
        work(self, &mut scratch);
        self.scratch = scratch;
    }

    /// Whether something that happens on every n-th tick happens on this one.
    pub fn is_due(&self, every: u32) -> bool {
        self.tick.is_multiple_of(every.into())
    }

    /// Makes stages 5 to 8 run in this tick or, between ticks, in the next.
    #[inline(always)]
    pub fn request_resolve(&mut self) {
        self.next_resolve = 0;
    }

    #[inline(always)]
    pub fn report<const EVENTS: bool>(&mut self, event: Event) {
        if EVENTS {
            self.events.push(event);
        }
    }

    /// Whether a cell is empty and has no flat piece. Only such cells are chosen by chance.
    #[inline]
    pub fn is_bare(&self, cell: PackedPos) -> bool {
        self.grid[cell] == Tile::EMPTY && self.host.flat_piece(cell.pos()).is_none()
    }

    /// Puts a piece on a cell that has room for it, and reports nothing.
    pub fn add_piece(&mut self, cell: PackedPos, piece: Piece) {
        self.host.add_piece(cell.pos(), piece);
        if piece.is_solid() {
            self.grid.place_solid_piece(cell);
        }
    }

    /// Takes a piece off the cell that holds it, and reports nothing.
    pub fn remove_piece(&mut self, cell: PackedPos, piece: Piece) {
        self.host.remove_piece(cell.pos(), piece);
        if piece.is_solid() {
            self.grid.remove_solid_piece(cell);
        }
    }

    /// Puts a food on an empty cell. With no `life`, it has its kind's lifetime.
    pub fn place_food<const EVENTS: bool>(
        &mut self,
        cell: PackedPos,
        kind: usize,
        life: Option<u32>,
    ) {
        let life = life.or(self.config.rules.food_kinds[kind].lifetime);
        self.foods.place(&mut self.grid, FoodEntry::new(cell, kind, life, self.tick));
        self.report::<EVENTS>(Event::FoodPlaced { at: cell.pos(), kind });
    }

    /// Moves the food on `from` to an empty cell.
    pub fn move_food<const EVENTS: bool>(&mut self, from: PackedPos, to: PackedPos) {
        if let Some(food) = self.foods.take(&mut self.grid, from) {
            self.foods.place(&mut self.grid, FoodEntry { cell: to, ..food });
            self.report::<EVENTS>(Event::FoodMoved { from: from.pos(), to: to.pos() });
        }
    }

    /// Builds a wall on an empty cell.
    pub fn place_wall<const EVENTS: bool>(&mut self, cell: PackedPos) {
        self.grid.place_wall(cell);
        self.report::<EVENTS>(Event::WallPlaced { at: cell.pos() });
    }

    #[inline(always)]
    pub fn place_head<const EVENTS: bool>(
        &mut self,
        snake: SnakeId,
        cell: PackedPos,
        facing: Direction,
    ) {
        self.grid[cell] = Tile::head(snake, facing);
        self.report::<EVENTS>(Event::Entered { snake, at: cell.pos(), facing });
    }

    #[inline(always)]
    pub fn vacate_tail<const EVENTS: bool>(&mut self, snake: &mut SnakeState) {
        let tail = snake.ends.tail;
        let link = self.grid.pop_tail(tail);
        snake.ends.tail = self.grid.follow(&self.config.topology, tail, link);
        self.report::<EVENTS>(Event::Vacated { snake: snake.id, at: tail.pos() });
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self {
            config: Arc::clone(&self.config),
            grid: Grid::default(),
            foods: Foods::default(),
            host: HostData::default(),
            covered: 0,
            tick: 0,
            next_resolve: 0,
            events: Vec::new(),
            deaths: Deaths::default(),
            collisions: Collisions::default(),
            reached: Vec::new(),
            scratch: Vec::new(),
        };
        copy.clone_from(self);
        copy
    }

    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        let Self {
            config,
            grid,
            foods,
            host,
            covered,
            tick,
            next_resolve,
            events,
            deaths,
            collisions: _,
            reached: _,
            scratch: _,
        } = source;
        if !Arc::ptr_eq(&self.config, config) {
            self.config = Arc::clone(config);
        }
        self.grid.copy_from(grid);
        self.foods.copy_from(foods);
        self.host.copy_from(host);
        self.events.clear();
        if !events.is_empty() {
            self.events.extend_from_slice(events);
        }
        self.deaths.copy_from(deaths);
        self.covered = *covered;
        self.tick = *tick;
        self.next_resolve = *next_resolve;
    }
}
