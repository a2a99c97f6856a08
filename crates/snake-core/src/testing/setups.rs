//! The parts of a setup are drawn separately, and any that does not fit is left out. So no case is
//! rejected, and each part shrinks or goes without disturbing the others.

use super::{
    boards::mend_bodies,
    directions,
    rules::{make_valid, rules, seldom},
};
use crate::{Direction, Game, Pos, Rules, Setup, Start};
use alloc::{collections::BTreeSet, vec, vec::Vec};
use proptest::{collection::vec, prelude::*};

/// The most snakes that a generated setup has.
pub(super) const MOST_SNAKES: usize = 5;

/// Valid setups with every setting, sides of 2 to 12 cells and 1 to 5 living snakes.
///
/// Most boards are small and crowded, since that is where rules meet. A setup shrinks toward one
/// short snake on a bare 2×2 board, under the default settings and with no food.
pub fn setups() -> impl Strategy<Value = Setup> {
    setups_with(|_| {})
}

/// As [`setups`], with settings that `pin` fixes before the board is filled. So the setups stay
/// valid, as they may not if you change them afterward: with health off, they have no hazards.
///
/// ```
/// use proptest::prelude::*;
/// use snake_core::{Game, testing::setups_with};
///
/// proptest!(|(setup in setups_with(|rules| rules.health = None))| {
///     prop_assert_eq!(Game::new(&setup, 0)?.first_snake().health(), None);
/// });
/// ```
///
/// # Panics
///
/// While generating, if `pin` makes rules that no setup may have, such as no kind of food.
pub fn setups_with(pin: impl Fn(&mut Rules)) -> impl Strategy<Value = Setup> {
    let snakes = vec(snake(), 1..=MOST_SNAKES);
    (snakes, terrain(), rules(), side(), side()).prop_map(
        move |(snakes, terrain, mut rules, width, height)| {
            make_valid(&mut rules, &pin);
            build(Setup { rules, ..Setup::new(width, height) }, &snakes, &terrain)
        },
    )
}

/// Any `setups` without their portals. A body that went through one ends there.
///
/// ```
/// use proptest::prelude::*;
/// use snake_core::Cell;
/// use snake_core::testing::{positions, setups, without_portals};
///
/// proptest!(|(game in positions(without_portals(setups())))| {
///     let has_portal = game.cells().any(|(_, cell)| matches!(cell, Cell::Portal { .. }));
///     prop_assert!(!has_portal);
/// });
/// ```
pub fn without_portals(setups: impl Strategy<Value = Setup>) -> impl Strategy<Value = Setup> {
    setups.prop_map(|mut setup| {
        setup.portals.clear();
        mend_bodies(&mut setup);
        setup
    })
}

/// A place in 256ths of each side, so that things stay together while the board shrinks.
#[derive(Clone, Copy, Debug)]
struct Fraction {
    across: u8,
    down: u8,
}

impl Fraction {
    fn on(self, setup: &Setup) -> Pos {
        let x = i32::from(self.across) * setup.width / 256;
        let y = i32::from(self.down) * setup.height / 256;
        Pos::new(x, y)
    }
}

#[derive(Debug)]
struct DrawnSnake {
    head: Fraction,
    facing: Direction,
    /// A step for each cell behind the head. The first is overruled by the facing.
    toward_tail: Vec<Direction>,
    owed: u32,
    score: i32,
    /// How far its health is below full.
    hunger: u32,
}

#[derive(Debug)]
struct DrawnHazard {
    at: Fraction,
    damage: u32,
}

#[derive(Debug)]
struct DrawnFood {
    at: Fraction,
    kind: usize,
}

#[derive(Debug)]
struct Terrain {
    portals: Vec<[Fraction; 2]>,
    walls: Vec<Fraction>,
    hazards: Vec<DrawnHazard>,
    foods: Vec<DrawnFood>,
}

/// From 2 to 12. Squaring the percentage makes small sides the likeliest.
fn side() -> impl Strategy<Value = i32> {
    (0..100).prop_map(|percent| 2 + 11 * percent * percent / 10_000)
}

fn fraction() -> impl Strategy<Value = Fraction> {
    any::<(u8, u8)>().prop_map(|(across, down)| Fraction { across, down })
}

prop_compose! {
    fn snake()(
        toward_tail in vec(directions(), 0..7),
        owed in seldom(1..5u32),
        score in -2..3,
        hunger in seldom(1..20u32),
        facing in directions(),
        head in fraction(),
    ) -> DrawnSnake {
        DrawnSnake { head, facing, toward_tail, owed, score, hunger }
    }
}

fn hazard() -> impl Strategy<Value = DrawnHazard> {
    (fraction(), 1..8u32).prop_map(|(at, damage)| DrawnHazard { at, damage })
}

fn food() -> impl Strategy<Value = DrawnFood> {
    (fraction(), 0..3usize).prop_map(|(at, kind)| DrawnFood { at, kind })
}

prop_compose! {
    fn terrain()(
        portals in vec((fraction(), fraction()).prop_map(<[Fraction; 2]>::from), 0..3),
        walls in vec(fraction(), 0..4),
        hazards in vec(hazard(), 0..5),
        foods in vec(food(), 0..3),
    ) -> Terrain {
        Terrain { portals, walls, hazards, foods }
    }
}

/// The cells that hold something so far.
#[derive(Default)]
struct Taken(BTreeSet<Pos>);

impl Taken {
    /// Takes the cell, or gives `None` if something has it already.
    fn claim(&mut self, at: Pos) -> Option<Pos> {
        let was_free = self.0.insert(at);
        was_free.then_some(at)
    }
}

/// Fills an empty board with those of the drawn parts that fit.
fn build(mut setup: Setup, snakes: &[DrawnSnake], terrain: &Terrain) -> Setup {
    // The first snake's head is kept clear, so that there is always a snake.
    let first_head = snakes[0].head.on(&setup);
    let mut taken = Taken::default();
    let mut map = map_of(&setup, first_head).expect("the pinned rules are valid");
    for [one, other] in &terrain.portals {
        let ends = [one.on(&setup), other.on(&setup)];
        let with_pair = setup.clone().portals(ends[0], ends[1]);
        if let Some(new_map) = map_of(&with_pair, first_head) {
            taken.0.extend(ends);
            setup = with_pair;
            map = new_map;
        }
    }
    for wall in &terrain.walls {
        let at = wall.on(&setup);
        if at != first_head {
            let Some(at) = taken.claim(at) else { continue };
            setup.walls.push(at);
        }
    }
    for snake in snakes {
        let Some(head) = taken.claim(snake.head.on(&setup)) else { continue };
        setup = setup.snake(snake.to_start(head, &map, &mut taken));
    }
    for food in &terrain.foods {
        let Some(at) = taken.claim(food.at.on(&setup)) else { continue };
        let kind = food.kind % setup.rules.food_kinds.len();
        setup = setup.food(at, kind);
    }
    if setup.rules.health.is_some() {
        for hazard in &terrain.hazards {
            let at = hazard.at.on(&setup);
            setup = setup.hazard(at, hazard.damage);
        }
    }
    setup
}

/// A game on this board, which tells where each step leads. `None` if the board is not valid.
fn map_of(board: &Setup, head: Pos) -> Option<Game> {
    let unstocked = board.rules.food_kinds.iter().map(|kind| kind.keep(0));
    let setup = board.clone().food_kinds(unstocked).snake(Start::at(head, Direction::Up));
    Game::new(&setup, 0).ok()
}

impl DrawnSnake {
    fn to_start(&self, head: Pos, map: &Game, taken: &mut Taken) -> Start {
        let mut body = vec![head];
        for &drawn in &self.toward_tail {
            let direction = if body.len() == 1 { self.facing.opposite() } else { drawn };
            let Some(next) = map.neighbour(body[body.len() - 1], direction) else { continue };
            let Some(next) = taken.claim(next) else { continue };
            body.push(next);
        }
        let start = Start::body(body, self.facing).owed(self.owed).score(self.score);
        match map.rules().health {
            Some(full) => start.health(full.saturating_sub(self.hunger).max(1)),
            None => start,
        }
    }
}
