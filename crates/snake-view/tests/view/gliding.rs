//! In random games with random edits, no end of a snake jumps where it should glide.

use crate::shift;
use proptest::{prelude::*, test_runner::RngSeed};
use snake_core::{
    Direction, Edit, Event, Game, Input, Pos, Snake, SnakeId, Start,
    testing::{positions, setups},
};
use snake_view::{Line, Motion, Xy};
use std::collections::BTreeSet;

/// The furthest that an end may go between two samples, in cells.
const STRIDE: f32 = 0.2;

#[derive(Clone, Debug)]
enum Act {
    Tick(Vec<Input>),
    Edit { snake: usize, kind: EditKind, way: Direction },
}

#[derive(Clone, Copy, Debug)]
enum EditKind {
    Shift,
    Forward,
    Backward,
    Shrink,
    Grow,
    Leave,
    Kill,
    Reverse,
    Teleport,
    Revive,
}

fn acts() -> impl Strategy<Value = Act> {
    use EditKind::*;
    let way = || prop::sample::select(Direction::ALL.to_vec());
    let input = prop_oneof![4 => way().prop_map(Input::Go), 2 => Just(Input::KeepGoing), 1 => Just(Input::Hold)];
    let glides = prop::sample::select(vec![Shift, Shift, Forward, Backward, Shrink, Grow]);
    let others = prop::sample::select(vec![Leave, Kill, Reverse, Teleport, Revive, Revive]);
    let kind = prop_oneof![3 => glides, 1 => others];
    prop_oneof![
        1 => prop::collection::vec(input, 4).prop_map(Act::Tick),
        2 => (0..4usize, kind, way()).prop_map(|(snake, kind, way)| Act::Edit { snake, kind, way }),
    ]
}

fn edit_of(game: &Game, snake: Snake, kind: EditKind, way: Direction) -> Option<Edit> {
    let id = snake.id();
    let mut body: Vec<Pos> = snake.body().collect();
    Some(match kind {
        EditKind::Shift => shift(game, id, way)?,
        EditKind::Forward => {
            body.insert(0, game.neighbour(snake.head()?, way)?);
            body.pop();
            Edit::MoveSnake { snake: id, start: Start::body(body, way) }
        }
        EditKind::Backward => {
            body.push(game.neighbour(snake.tail()?, way)?);
            let facing = snake.segments().nth(1).map_or(way, |neck| neck.way_in);
            Edit::MoveSnake { snake: id, start: Start::body(body.drain(1..), facing) }
        }
        EditKind::Shrink => Edit::Shrink { snake: id, cells: 3 },
        EditKind::Grow => Edit::Grow { snake: id, cells: 2 },
        EditKind::Leave => Edit::Leave { snake: id },
        EditKind::Kill => Edit::Kill { snake: id },
        EditKind::Reverse => Edit::Reverse { snake: id },
        EditKind::Teleport => Edit::MoveSnake { snake: id, start: Start::random(0, way).cells(2) },
        EditKind::Revive => Edit::Revive { snake: id, start: Start::random(0, way).cells(2) },
    })
}

/// What a turn did, and which ends it gave a reason to jump.
#[derive(Default)]
struct Played {
    events: Vec<Event>,
    jumped: BTreeSet<SnakeId>,
    bit: BTreeSet<SnakeId>,
}

fn play(game: &mut Game, turn: &[Act]) -> Played {
    let mut played = Played::default();
    for act in turn {
        match *act {
            Act::Tick(ref inputs) => played.events.extend(game.step_all(inputs)),
            Act::Edit { snake, kind, way } => {
                let snake = game.snakes().nth(snake % game.snakes().len()).unwrap();
                let id = snake.id();
                let Some(edit) = edit_of(game, snake, kind, way) else { continue };
                let Ok(events) = game.apply(edit) else { continue };
                played.events.extend(events);
                if matches!(kind, EditKind::Teleport | EditKind::Revive) {
                    played.jumped.insert(id);
                }
            }
        }
    }
    for event in &played.events {
        match *event {
            Event::Reversed { snake, .. } => played.jumped.insert(snake),
            Event::Bit { snake, .. } => played.bit.insert(snake),
            _ => continue,
        };
    }
    played
}

fn centre(at: Pos) -> Xy {
    (at.x as f32 + 0.5, at.y as f32 + 0.5)
}

fn distance((x, y): Xy, (other_x, other_y): Xy) -> f32 {
    (x - other_x).abs() + (y - other_y).abs()
}

/// Whether two points are close, on the screen or across an edge or a portal.
fn are_close(game: &Game, (x, y): Xy, to: Xy) -> bool {
    let is_close_across = |way: Direction| {
        let (right, down) = way.offset();
        // A point on the side of a cell belongs to the cell that it is leaving.
        let from = Pos::new((x - 0.01 * right as f32) as i32, (y - 0.01 * down as f32) as i32);
        game.neighbour(from, way).is_some_and(|next| {
            let carried =
                (x + (next.x - from.x - right) as f32, y + (next.y - from.y - down) as f32);
            distance(carried, to) <= STRIDE
        })
    };
    distance((x, y), to) <= STRIDE || Direction::ALL.into_iter().any(is_close_across)
}

/// The line passes through the centres of just these cells, from tail to head.
#[track_caller]
fn assert_lies_on(line: &Line, snake: Snake) {
    let mut points = line.parts().concat();
    points.retain(|&(x, y)| x.fract() == 0.5 && y.fract() == 0.5);
    points.dedup();
    assert_eq!(points, Vec::from_iter(snake.body().rev().map(centre)));
}

fn check_glides(game: &Game, motion: &Motion, before: Snake, played: &Played) {
    let id = before.id();
    // In a beat, a tail goes at most the length of its snake.
    let samples = 8 * motion.beats() * (before.body().len() + motion.beats() + 2);
    let mut last = motion.line(id, 0.0).unwrap();
    if !played.bit.contains(&id) {
        assert_lies_on(&last, before);
    }
    assert_eq!(Some(last.head()), before.head().map(centre));
    for sample in 1..=samples {
        let progress = sample as f32 / samples as f32;
        let line = motion.line(id, progress).unwrap();
        assert!(are_close(game, last.head(), line.head()), "the head jumps at {progress}");
        let tail_glides = are_close(game, last.tail(), line.tail());
        assert!(tail_glides || played.bit.contains(&id), "the tail jumps at {progress}");
        for part in line.parts() {
            let is_joined = |pair: &[Xy]| distance(pair[0], pair[1]) < 1.001;
            assert!(part.len() >= 2 && part.windows(2).all(is_joined), "{part:?} at {progress}");
        }
        last = line;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_end_jumps_where_it_should_glide(
        mut game in positions(setups()),
        turns in prop::collection::vec(prop::collection::vec(acts(), 0..5), 1..8),
    ) {
        let mut motion = Motion::new(&game);
        for turn in &turns {
            let before = game.clone();
            let played = play(&mut game, turn);
            motion.follow(&game, &played.events);
            for snake in before.snakes().filter(|snake| !played.jumped.contains(&snake.id())) {
                if snake.is_alive() {
                    check_glides(&game, &motion, snake, &played);
                } else {
                    assert!(motion.line(snake.id(), 0.5).is_none());
                }
            }
            for snake in game.snakes().filter(|snake| snake.is_alive()) {
                assert_lies_on(&motion.line(snake.id(), 1.0).unwrap(), snake);
            }
        }
    }
}
