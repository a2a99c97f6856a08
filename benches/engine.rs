//! The engine's own costs. `cargo bench --bench engine`; each benchmark asserts its result.

#![allow(missing_docs, reason = "criterion's macros define public functions")]

mod support;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use snake_core::{Direction, Edges, Edit, FoodKind, Game, Input, Pos, Recorder, Setup, Start};
use std::{hint::black_box, time::Duration};
use support::{
    arena::Arena,
    circuit::{Circuit, onward},
    consume,
};

/// Times `work`, which does `elements` of whatever the name says.
fn bench(
    criterion: &mut Criterion,
    group: &str,
    name: &str,
    elements: u64,
    mut work: impl FnMut(),
) {
    let mut group = criterion.benchmark_group(group);
    group
        .throughput(Throughput::Elements(elements))
        .bench_function(name, |bencher| bencher.iter(&mut work));
}

fn step_by_length(criterion: &mut Criterion) {
    for (width, height, length) in
        [(30, 20, 4), (30, 20, 200), (30, 20, 590), (1024, 1024, 100_000)]
    {
        let circuit = Circuit::new(width, height, length);
        let mut game = circuit.game();
        bench(criterion, "step", &format!("length {length}"), circuit.lap.len() as u64, || {
            black_box(circuit.play_lap(&mut game));
        });
        circuit.assert_back_at_start(game.first_snake().body());
    }
}

/// Each snake goes round a row of its own. The rest of the board is stocked with `foods`.
fn lanes(snakes: i32, foods: i32) -> Game {
    let kinds = [FoodKind::new().keep(0).lifetime(u32::MAX)];
    let board = Setup::new(512, 512).edges(Edges::Wrap).food_kinds(kinds);
    let board = (0..foods).fold(board, |setup, food| setup.food((food % 512, 256 + food / 512), 0));
    let setup = (0..snakes)
        .fold(board, |setup, y| setup.snake(Start::at((7, y), Direction::Right).cells(8)));
    Game::new(&setup, 0).expect("a valid setup")
}

fn step_by_crowd(criterion: &mut Criterion) {
    for (snakes, foods) in [(1, 0), (2, 0), (4, 0), (255, 0), (1, 100_000)] {
        let (mut game, inputs) =
            (lanes(snakes, foods), vec![Input::Go(Direction::Right); snakes as usize]);
        bench(criterion, "step", &format!("{snakes} snakes, {foods} foods"), 512, || {
            let tally: u64 = (0..512).map(|_| consume(game.step_all(&inputs))).sum();
            assert_eq!(tally, snakes as u64 * 512 * 513 / 2);
        });
    }
}

/// Each round is an edit that takes the food, and a held tick that places another.
fn place_food(criterion: &mut Criterion) {
    for (name, length) in [("sparse", 4), ("nearly full", 590)] {
        let mut game =
            Game::new(&Circuit::new(30, 20, length).setup.food_kinds([FoodKind::new()]), 0)
                .expect("a valid setup");
        let mut at = game.foods().next().expect("a food").at;
        bench(criterion, "place food", name, 1, || {
            game.apply(Edit::RemoveFood { at }).expect("a food to remove");
            let &[snake_core::Event::FoodPlaced { at: placed, .. }] = game.step(Input::Hold) else {
                panic!("no food was placed");
            };
            at = placed;
        });
    }
    for side in [32, 101, 320] {
        let area = (side * side) as u32;
        let setup = Setup::new(side, side)
            .food_kinds([FoodKind::new().keep(area)])
            .snake(Start::at((0, 0), Direction::Down));
        let mut game = Game::new(&setup, 0).expect("a valid setup");
        bench(criterion, "place food", &format!("fill {area} cells"), u64::from(area) - 1, || {
            game.restart(&setup, black_box(1)).expect("a valid setup");
        });
        assert_eq!(game.foods().len() as u32, area - 1);
    }
}

fn arena_games(criterion: &mut Criterion) {
    for snakes in [1, 2, 4] {
        let arena = Arena::record(snakes);
        let (source, mut game) = (&arena.games[0].start, arena.games[1].end.clone());
        bench(criterion, "arena", &format!("{snakes} snakes, turn"), arena.turns(), || {
            black_box(arena.play_all(&mut game, |_| {}));
        });
        game.clone_from(source);
        bench(criterion, "arena", &format!("{snakes} snakes, clone_from"), 1, || {
            black_box(&mut game).clone_from(black_box(source));
        });
        assert_eq!(&game, source);
        let checksum = source.checksum();
        bench(criterion, "arena", &format!("{snakes} snakes, checksum"), 1, || {
            assert_eq!(black_box(&game).checksum(), checksum);
        });
    }
}

fn verify_replay(criterion: &mut Criterion) {
    let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0).expect("a valid setup"));
    for _ in 0..50_000 {
        let head: Pos = recorder.game().first_snake().head().expect("a living snake");
        recorder.step(onward(head, 30, 20));
    }
    let (replay, checksum) = (recorder.to_replay(), recorder.game().checksum());
    bench(criterion, "replay", "verify 50,000 ticks", replay.ticks(), || {
        assert_eq!(replay.verify().map(|game| game.checksum()), Ok(checksum));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2)).sample_size(20);
    targets = step_by_length, step_by_crowd, place_food, arena_games, verify_replay
}
criterion_main!(benches);
