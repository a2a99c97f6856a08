//! What a host might do to a game: ticks, with edits among them.

use crate::model::{Arrival, Position, id};
use proptest::{collection::vec, option, prelude::*, sample::select};
use snake_core::{Direction, Edit, Input, Pos};

#[derive(Clone, Debug)]
pub enum Action {
    /// The snakes take these in turn.
    Tick(Vec<Steering>),
    Edit(Edit),
    /// Revives the snake at this index, or adds one.
    Arrive(Option<usize>, Arrival),
}

#[derive(Clone, Copy, Debug)]
pub enum Steering {
    Blind(Input),
    /// Picks among the moves onto free floor, so that games last and boards fill.
    Careful(usize),
    /// Heads for the middle of the board, so that heads meet.
    Inward,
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
        }
    }
}

pub fn inputs(now: &Position, steering: &[Steering]) -> Vec<Input> {
    let each = (0..now.snakes.len()).zip(steering.iter().cycle());
    each.map(|(index, steering)| steering.input(now, index)).collect()
}

fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

/// Now and then off the board.
fn place() -> impl Strategy<Value = Pos> {
    prop_oneof![4 => (0..3, 0..3), 1 => (-1..9, -1..9)].prop_map(Pos::from)
}

pub fn steering() -> impl Strategy<Value = Vec<Steering>> {
    let one = prop_oneof![
        1 => select(&[Input::KeepGoing, Input::Hold][..]).prop_map(Steering::Blind),
        2 => direction().prop_map(|way| Steering::Blind(way.into())),
        10 => (0..6usize).prop_map(Steering::Careful),
        3 => Just(Steering::Inward),
    ];
    vec(one, 1..5)
}

pub fn arrival() -> impl Strategy<Value = Arrival> {
    (option::of(place()), 0..3u32, direction(), 1..4u32, 0..3u32, option::of(-3..9)).prop_map(
        |(head, margin, facing, cells, owed, score)| Arrival {
            head,
            margin,
            facing,
            cells,
            owed,
            score,
        },
    )
}

fn edit() -> impl Strategy<Value = Edit> {
    let snake = || (0..4usize).prop_map(id);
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
    ]
}

pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    let arrive = (option::of(0..4usize), arrival());
    let action = prop_oneof![
        12 => steering().prop_map(Action::Tick),
        3 => edit().prop_map(Action::Edit),
        1 => arrive.prop_map(|(index, arrival)| Action::Arrive(index, arrival)),
    ];
    vec(action, 0..60)
}
