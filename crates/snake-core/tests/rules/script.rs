//! What a host might do to a game: ticks, with edits among them.

use crate::model::{Arrival, Position, Role, id};
use proptest::{collection::vec, option, prelude::*, sample::select};
use snake_core::{Direction, Edges, Edit, FoodKind, Input, Pos};

#[derive(Clone, Debug)]
pub enum Action {
    /// The snakes take these in turn.
    Tick(Vec<Steering>),
    Edit(Edit),
    Arrive(Role, Arrival),
    /// Removes one of the portals that there are, since a random place seldom holds one.
    RemovePortals(usize),
    /// Moves one of the foods that there are.
    MoveFood(usize, Pos),
}

#[derive(Clone, Copy, Debug)]
pub enum Steering {
    Blind(Input),
    /// Picks among the moves onto free floor, so that games last and boards fill.
    Careful(usize),
    /// Heads for the middle of the board, so that heads meet.
    Inward,
    /// Enters its own body if it can, and otherwise curls clockwise toward it.
    Biting,
}

impl Steering {
    fn input(self, now: &Position, index: usize) -> Input {
        let Some(&head) = now.snakes[index].body.first() else { return Input::KeepGoing };
        let back = now.snakes[index].facing.opposite();
        let is_tail = |at| now.snakes.iter().any(|snake| snake.body.last() == Some(&at));
        let open = Direction::ALL.into_iter().filter(|&way| {
            let at = now.aim(head, way);
            way != back && now.is_floor(at) && (!now.is_covered(at) || is_tail(at))
        });
        let from_middle = |at: Pos| (at.x - now.width / 2).abs() + (at.y - now.height / 2).abs();
        match self {
            Self::Blind(input) => input,
            Self::Careful(choice) => open.cycle().nth(choice).map_or(Input::Hold, Input::Go),
            Self::Inward => open.min_by_key(|&way| from_middle(now.aim(head, way))).into(),
            Self::Biting => {
                let is_own = |way| now.snakes[index].body.contains(&now.aim(head, way));
                let bite = Direction::ALL.into_iter().find(|&way| way != back && is_own(way));
                // A right turn is three quarter turns clockwise from the way back, so it wins.
                let quarter_turns_from_back =
                    |&way: &Direction| (way as usize + 4 - back as usize) % 4;
                bite.or(open.max_by_key(quarter_turns_from_back)).into()
            }
        }
    }
}

pub fn inputs(now: &Position, steering: &[Steering]) -> Vec<Input> {
    let each = (0..now.snakes.len()).zip(steering.iter().cycle());
    each.map(|(index, steering)| steering.input(now, index)).collect()
}

/// One of `cells`, or the corner if there are none.
pub fn pick<'a>(cells: impl Iterator<Item = &'a Pos> + Clone, choice: usize) -> Pos {
    cells.cycle().nth(choice).copied().unwrap_or(Pos::new(0, 0))
}

fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

/// A place, which now and then is off the board.
fn place() -> impl Strategy<Value = Pos> {
    prop_oneof![4 => (0..3, 0..3), 1 => (-1..9, -1..9)].prop_map(Pos::from)
}

pub fn steering() -> impl Strategy<Value = Vec<Steering>> {
    let one = prop_oneof![
        1 => select(&[Input::KeepGoing, Input::Hold][..]).prop_map(Steering::Blind),
        2 => direction().prop_map(|way| Steering::Blind(way.into())),
        10 => (0..6usize).prop_map(Steering::Careful),
        3 => Just(Steering::Inward),
        2 => Just(Steering::Biting),
    ];
    vec(one, 1..5)
}

prop_compose! {
    pub fn arrival()(
        head in option::of(place()),
        margin in 0..3u32,
        facing in direction(),
        cells in 1..4u32,
        owed in 0..3u32,
        score in option::of(-3..9),
        health in option::weighted(0.15, health()),
    ) -> Arrival {
        Arrival { head, margin, facing, cells, owed, score, health }
    }
}

/// A health, which now and then is 0 or above full.
fn health() -> impl Strategy<Value = u32> {
    prop_oneof![0..4u32, 0..22u32]
}

prop_compose! {
    /// A kind of food, which now and then is one that no setup could have.
    fn food_kind()(
        points in -2..6,
        growth in 0..4u32,
        keep in prop_oneof![12 => 0..4u32, 1 => select(&[1 << 20, u32::MAX][..])],
        chance in prop_oneof![8 => Just(0), 4 => 0..=1_000_000u32, 1 => Just(1_000_001)],
        lifetime in option::weighted(0.4, 0..6u32),
        shrink in 0..3u32,
        reverses in any::<bool>(),
        builds_wall in any::<bool>(),
        flees_every in option::weighted(0.4, 0..6u32),
    ) -> FoodKind {
        let mut kind = FoodKind::new().points(points).growth(growth).keep(keep);
        kind.chance_per_million = chance;
        kind.lifetime = lifetime;
        kind.shrink = shrink;
        kind.reverses = reverses;
        kind.builds_wall = builds_wall;
        kind.flees_every = flees_every;
        kind
    }
}

fn snake() -> impl Strategy<Value = snake_core::SnakeId> {
    (0..4usize).prop_map(id)
}

fn edit() -> impl Strategy<Value = Edit> {
    let damage = prop_oneof![4 => 0..6u32, 1 => Just(u32::MAX)];
    let points = prop_oneof![4 => -5..5, 1 => select(&[i32::MIN, i32::MAX][..])];
    prop_oneof![
        (place(), 0..3usize).prop_map(|(at, kind)| Edit::PlaceFood { at, kind }),
        place().prop_map(|at| Edit::RemoveFood { at }),
        place().prop_map(|at| Edit::PlaceWall { at }),
        place().prop_map(|at| Edit::RemoveWall { at }),
        (place(), damage).prop_map(|(at, damage)| Edit::PlaceHazard { at, damage }),
        place().prop_map(|at| Edit::RemoveHazard { at }),
        (snake(), 0..9u32).prop_map(|(snake, cells)| Edit::Grow { snake, cells }),
        (snake(), 0..9u32).prop_map(|(snake, cells)| Edit::Shrink { snake, cells }),
        (snake(), points).prop_map(|(snake, points)| Edit::Score { snake, points }),
        snake().prop_map(|snake| Edit::Kill { snake }),
        (snake(), health()).prop_map(|(snake, health)| Edit::SetHealth { snake, health }),
        (place(), place()).prop_map(|(from, to)| Edit::MoveFood { from, to }),
        (0..3usize).prop_map(|kind| Edit::PlaceFoodAtRandom { kind }),
        Just(Edit::PlaceWallAtRandom),
        [place(), place()].prop_map(|ends| Edit::PlacePortals { ends }),
        place().prop_map(|at| Edit::RemovePortals { at }),
        select(&[Edges::Solid, Edges::Wrap][..]).prop_map(|edges| Edit::SetEdges { edges }),
        (0..3usize, food_kind()).prop_map(|(kind, to)| Edit::SetFoodKind { kind, to }),
    ]
}

pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    let role = prop_oneof![
        Just(Role::Spawn),
        (0..4usize).prop_map(Role::Revive),
        Just(Role::Join),
        (0..4usize).prop_map(Role::Move),
    ];
    let action = prop_oneof![
        240 => steering().prop_map(Action::Tick),
        100 => edit().prop_map(Action::Edit),
        36 => (role, arrival()).prop_map(|(role, arrival)| Action::Arrive(role, arrival)),
        12 => snake().prop_map(|snake| Action::Edit(Edit::Reverse { snake })),
        4 => (0..4usize).prop_map(Action::RemovePortals),
        4 => (0..9usize, place()).prop_map(|(choice, to)| Action::MoveFood(choice, to)),
        1 => option::of(snake()).prop_map(|winner| Action::Edit(Edit::End { winner })),
    ];
    vec(action, 0..70)
}
