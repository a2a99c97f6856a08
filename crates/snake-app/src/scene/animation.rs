//! What a picture needs beyond the game's state: where tails came from, the dead, and effects.
//! All of it is learnt from the core's events.

use crate::sound::Effect;
use snake_core::{AnyGame, Cause, Direction, Event, Pos, Remains, Snake, SnakeId};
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
    pub corpse: Option<Corpse>,
}

/// A dead snake, as it lay before its fatal move.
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

/// A brief effect on a cell.
pub struct Burst {
    pub at: Pos,
    pub kind: BurstKind,
    pub age: f32,
}

#[derive(Clone, Copy)]
pub enum BurstKind {
    Meal {
        kind: usize,
        points: i32,
    },
    Bite {
        snake: usize,
        points: i32,
    },
    Crash {
        snake: usize,
    },
    /// Something has appeared.
    Arrival,
}

impl Burst {
    /// How long a burst lasts. This and every age are in seconds.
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

impl Animation {
    /// The longest frame that is animated in full, in seconds. After a stall, effects go on from there.
    const LONGEST_FRAME: f32 = 0.1;
    /// In seconds.
    const TIME_WRAPS_AT: f32 = 3600.0;

    pub fn new(game: &AnyGame) -> Self {
        let mut animation = Self {
            snakes: vec![SnakeAnimation::default(); game.snakes().len()],
            bursts: Vec::new(),
            food_steps: BTreeMap::new(),
            time: 0.0,
            terrain_id: new_terrain_id(),
            tick: game.tick(),
        };
        for remains in game.remains() {
            animation.add_corpse(remains, Burst::LIFE);
        }
        animation
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f32().min(Self::LONGEST_FRAME);
        self.time = (self.time + seconds) % Self::TIME_WRAPS_AT;
        for burst in &mut self.bursts {
            burst.age += seconds;
        }
        self.bursts.retain(|burst| burst.age < Burst::LIFE);
        for corpse in self.snakes.iter_mut().filter_map(|shown| shown.corpse.as_mut()) {
            corpse.age += seconds;
        }
    }

    /// Follows one tick or edit, and gives the sound of what was eaten in it.
    pub fn observe(&mut self, game: &AnyGame) -> Option<Effect> {
        if self.tick != game.tick() {
            self.begin_tick(game.tick());
        }
        self.snakes.resize_with(game.snakes().len(), SnakeAnimation::default);
        let mut sound = None;
        for &event in game.events() {
            self.follow(game, event);
            sound = sound.max(sound_of(game, event));
        }
        sound
    }

    fn begin_tick(&mut self, tick: u64) {
        self.tick = tick;
        self.food_steps.clear();
        for shown in &mut self.snakes {
            shown.head_moved = false;
            shown.tail_moved = false;
        }
    }

    fn follow(&mut self, game: &AnyGame, event: Event) {
        match event {
            Event::Vacated { snake, at, .. } => {
                let shown = &mut self.snakes[snake.index()];
                if shown.trail.len() == 2 {
                    shown.trail.remove(0);
                }
                shown.trail.push(at);
                shown.tail_moved = true;
            }
            Event::Entered { snake, .. } => self.snakes[snake.index()].head_moved = true,
            Event::Reversed { snake, .. } => {
                self.forget(snake);
                self.burst_at_head(game, snake, BurstKind::Arrival);
            }
            Event::Bit { snake, points, .. } => {
                // The cells that it lost are no trail: the last of them is under its head.
                self.forget(snake);
                self.burst_at_head(game, snake, BurstKind::Bite { snake: snake.index(), points });
            }
            Event::Spawned { snake, .. } | Event::SnakeMoved { snake, .. } => self.forget(snake),
            Event::Ate { at, kind, points, .. } => self.burst(at, BurstKind::Meal { kind, points }),
            Event::Died { snake, .. } => {
                if let Some(remains) = game.remains().filter(|dead| dead.snake == snake).last() {
                    self.burst(remains.body[0], BurstKind::Crash { snake: snake.index() });
                    self.add_corpse(remains, 0.0);
                }
            }
            Event::FoodMoved { from, to, .. } if are_neighbours(from, to) => {
                self.food_steps.insert(to, from);
            }
            Event::FoodPlaced { at, kind, .. } if !game.rules().food_kinds[kind].is_poison() => {
                self.burst(at, BurstKind::Arrival);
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

    /// The snake has jumped, so there is nowhere for it to glide from.
    fn forget(&mut self, snake: SnakeId) {
        self.snakes[snake.index()] = SnakeAnimation::default();
    }

    fn add_corpse(&mut self, remains: Remains<'_>, age: f32) {
        let Remains { snake, body, facing, hit, cause, .. } = remains;
        let corpse = Corpse { body: body.into(), facing, hit, cause, tick: self.tick, age };
        self.snakes[snake.index()].corpse = Some(corpse);
    }

    fn burst_at_head(&mut self, game: &AnyGame, snake: SnakeId, kind: BurstKind) {
        if let Some(head) = game.snake(snake).and_then(Snake::head) {
            self.burst(head, kind);
        }
    }

    fn burst(&mut self, at: Pos, kind: BurstKind) {
        if self.bursts.len() == Burst::MOST {
            self.bursts.remove(0);
        }
        self.bursts.push(Burst { at, kind, age: 0.0 });
    }
}

/// Whether two cells share a side on the screen, which they do not across an edge or a portal.
fn are_neighbours(one: Pos, other: Pos) -> bool {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1
}

fn sound_of(game: &AnyGame, event: Event) -> Option<Effect> {
    let rules = game.rules();
    match event {
        Event::Bit { .. } => Some(Effect::Hurt),
        Event::Ate { kind, .. } if rules.food_kinds[kind].is_poison() => Some(Effect::Hurt),
        Event::Ate { kind, .. } if kind > 0 && rules.corpse_food != Some(kind) => {
            Some(Effect::Bonus)
        }
        Event::Ate { .. } => Some(Effect::Eat),
        _ => None,
    }
}
