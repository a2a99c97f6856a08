//! What a picture needs beyond the game's state: where tails came from, the dead, and effects.
//! All of it is learnt from the core's events.

use crate::sound::Effect;
use snake_core::{AnyGame, Cause, Direction, Event, Pos, Remains, Snake};
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

#[derive(Clone, Default)]
pub struct SnakeAnimation {
    /// The last two cells that the tail left, the latest last.
    pub trail: Vec<Pos>,
    pub tail_moved: bool,
    pub head_moved: bool,
    /// Its length when last alive.
    pub length: u64,
    pub corpse: Option<Corpse>,
}

#[derive(Clone)]
pub struct Corpse {
    /// Head first.
    pub body: Vec<Pos>,
    pub facing: Direction,
    pub hit: Option<Pos>,
    pub cause: Cause,
    pub tick: u64,
    pub age: f32,
}

pub struct Burst {
    pub at: Pos,
    pub kind: BurstKind,
    pub age: f32,
}

#[derive(Clone, Copy)]
pub enum BurstKind {
    Meal { kind: usize, points: i32 },
    Bite { snake: usize, points: i32 },
    Crash { snake: usize },
    Arrival,
}

impl Burst {
    /// In seconds, as ages are.
    pub const LIFE: f32 = 0.6;
    const MOST: usize = 12;
}

pub struct Animation {
    pub snakes: Vec<SnakeAnimation>,
    pub bursts: Vec<Burst>,
    /// By its cell: where each food that stepped to the next cell in this tick came from.
    pub food_steps: BTreeMap<Pos, Pos>,
    /// Seconds, for idle motion. It wraps, so that it stays precise.
    pub time: f32,
    /// Differs whenever walls, portals, edges or hazards may, so that their picture can be kept.
    pub terrain_id: u64,
    /// The latest tick that was followed.
    tick: u64,
}

fn new_terrain_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Growth that no board could hold stands for a tail that never moves, and is left out. So is
/// growth that this board has no room for.
pub fn shown_length(game: &AnyGame, snake: Snake<'_>) -> u64 {
    const LARGEST_BOARD: u32 = 4096 * 4096;
    let length =
        if snake.owed() > LARGEST_BOARD { snake.body().len() as u64 } else { snake.length() };
    length.min(game.floor_cells() as u64)
}

impl Animation {
    pub fn new(game: &AnyGame) -> Self {
        let mut animation = Self {
            snakes: Vec::new(),
            bursts: Vec::new(),
            food_steps: BTreeMap::new(),
            time: 0.0,
            terrain_id: new_terrain_id(),
            tick: game.tick(),
        };
        animation.follow(game, &[]);
        game.remains().for_each(|remains| animation.add_corpse(remains, Burst::LIFE));
        animation
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32().min(0.1);
        self.time = (self.time + seconds) % 3600.0;
        self.bursts.iter_mut().for_each(|burst| burst.age += seconds);
        self.bursts.retain(|burst| burst.age < Burst::LIFE);
        for corpse in self.snakes.iter_mut().filter_map(|shown| shown.corpse.as_mut()) {
            corpse.age += seconds;
        }
    }

    /// Follows one tick or edit, and gives the sound of what was eaten in it.
    pub fn observe(&mut self, game: &AnyGame) -> Option<Effect> {
        if std::mem::replace(&mut self.tick, game.tick()) != game.tick() {
            self.food_steps.clear();
            for shown in &mut self.snakes {
                (shown.head_moved, shown.tail_moved) = (false, false);
            }
        }
        self.follow(game, game.events())
    }

    fn follow(&mut self, game: &AnyGame, events: &[Event]) -> Option<Effect> {
        self.snakes.resize_with(game.snakes().len(), SnakeAnimation::default);
        let mut sound = None;
        for &event in events {
            match event {
                Event::Vacated { snake, at, .. } => {
                    let shown = &mut self.snakes[snake.index()];
                    shown.trail.drain(..shown.trail.len().saturating_sub(1));
                    shown.trail.push(at);
                    shown.tail_moved = true;
                }
                Event::Entered { snake, .. } => self.snakes[snake.index()].head_moved = true,
                Event::Reversed { snake, .. } => {
                    self.snakes[snake.index()] = SnakeAnimation::default();
                    game.snake(snake)
                        .and_then(Snake::head)
                        .inspect(|&at| self.burst(at, BurstKind::Arrival));
                }
                Event::Bit { snake, points, .. } => {
                    let bite = BurstKind::Bite { snake: snake.index(), points };
                    game.snake(snake).and_then(Snake::head).inspect(|&at| self.burst(at, bite));
                    // The cells that it lost are no trail: the last of them is under its head.
                    self.snakes[snake.index()] = SnakeAnimation::default();
                    sound = Some(Effect::Hurt);
                }
                Event::FoodMoved { from, to, .. }
                    if from.x.abs_diff(to.x) + from.y.abs_diff(to.y) == 1 =>
                {
                    self.food_steps.insert(to, from);
                }
                Event::Spawned { snake, .. } | Event::SnakeMoved { snake, .. } => {
                    self.snakes[snake.index()] = SnakeAnimation::default()
                }
                Event::Ate { at, kind, points, .. } => {
                    self.burst(at, BurstKind::Meal { kind, points });
                    let rules = game.rules();
                    sound = sound.max(Some(match kind {
                        _ if rules.food_kinds[kind].is_poison() => Effect::Hurt,
                        1.. if rules.corpse_food != Some(kind) => Effect::Bonus,
                        _ => Effect::Eat,
                    }));
                }
                Event::Died { snake, .. } => {
                    if let Some(remains) = game.remains().filter(|dead| dead.snake == snake).last()
                    {
                        self.burst(remains.body[0], BurstKind::Crash { snake: snake.index() });
                        self.add_corpse(remains, 0.0);
                    }
                }
                Event::FoodPlaced { at, kind, .. }
                    if !game.rules().food_kinds[kind].is_poison() =>
                {
                    self.burst(at, BurstKind::Arrival)
                }
                Event::WallPlaced { at, .. } => {
                    self.burst(at, BurstKind::Arrival);
                    self.terrain_id = new_terrain_id();
                }
                Event::WallRemoved { .. }
                | Event::PortalsPlaced { .. }
                | Event::PortalsRemoved { .. }
                | Event::EdgesChanged { .. }
                | Event::HazardChanged { .. } => self.terrain_id = new_terrain_id(),
                _ => {}
            }
        }
        for snake in game.snakes().filter(|snake| snake.is_alive()) {
            self.snakes[snake.id().index()].length = shown_length(game, snake);
        }
        sound
    }

    fn add_corpse(&mut self, remains: Remains<'_>, age: f32) {
        let Remains { snake, body, facing, hit, cause, .. } = remains;
        let shown = &mut self.snakes[snake.index()];
        shown.length = shown.length.max(body.len() as u64);
        shown.corpse = Some(Corpse { body: body.into(), facing, hit, cause, tick: self.tick, age });
    }

    fn burst(&mut self, at: Pos, kind: BurstKind) {
        if self.bursts.len() == Burst::MOST {
            self.bursts.remove(0);
        }
        self.bursts.push(Burst { at, kind, age: 0.0 });
    }
}
