//! The engine's own costs. `cargo bench --bench engine`; each benchmark asserts its result.

mod support;

use snake_core::{
    Direction, Edges, Edit, Event, FoodKind, Game, Input, Pos, Recorder, Setup, Start,
};
use std::hint::black_box;
use support::{
    arena::Arena,
    consume,
    cycle::{Cycle, onward},
    timing::{time_alone, time_in_turns},
};

/// Times `work`, which does `count` of whatever the name says.
fn bench(group: &str, name: &str, count: u64, mut work: impl FnMut()) {
    // Short work is repeated, so that reading the clock weighs nothing.
    let repeats = 1000_u64.div_ceil(count);
    let each = time_alone(&mut || {
        for _ in 0..repeats {
            work();
        }
        repeats * count
    });
    println!("{group:<11} {name:<26} {each:>6.1} ns");
}

fn step_by_length() {
    let cycles = [
        Cycle::new(30, 20, 4),
        Cycle::new(30, 20, 200),
        Cycle::new(30, 20, 590),
        Cycle::new(1024, 1024, 100_000),
    ];
    for cycle in cycles {
        let length = cycle.body.len();
        let mut game = cycle.game();
        bench("step", &format!("length {length}"), cycle.lap.len() as u64, || {
            black_box(cycle.play_lap(&mut game));
        });
        cycle.assert_back_at_start(game.first_snake().body());
    }
}

/// The side of the board of [`lanes`].
const LANE_LENGTH: i32 = 512;

/// Each snake goes round a row of its own. The lower half of the board is stocked with `foods`.
fn lanes(snakes: i32, foods: i32) -> Game {
    let kinds = [FoodKind::new().keep(0).lifetime(u32::MAX)];
    let mut setup = Setup::new(LANE_LENGTH, LANE_LENGTH).edges(Edges::Wrap).food_kinds(kinds);
    for food in 0..foods {
        let at = Pos::new(food % LANE_LENGTH, LANE_LENGTH / 2 + food / LANE_LENGTH);
        setup = setup.food(at, 0);
    }
    for y in 0..snakes {
        setup = setup.snake(Start::at((7, y), Direction::Right).cells(8));
    }
    Game::new(&setup, 0).expect("a valid setup")
}

fn step_by_crowd() {
    let lap = LANE_LENGTH as u64;
    // In a lap each head enters every column once, and `consume` adds up their numbers from 1.
    let tally_of_a_lap = lap * (lap + 1) / 2;
    for (snakes, foods) in [(1, 0), (2, 0), (4, 0), (255, 0), (1, 100_000)] {
        let mut game = lanes(snakes, foods);
        let inputs = vec![Input::Go(Direction::Right); snakes as usize];
        bench("step", &format!("{snakes} snakes, {foods} foods"), lap, || {
            let mut tally = 0;
            for _ in 0..lap {
                tally += consume(game.step_all(&inputs));
            }
            assert_eq!(tally, snakes as u64 * tally_of_a_lap);
        });
    }
}

/// Each round is an edit that takes the food, and a held tick that places another.
fn place_food() {
    for (name, length) in [("sparse", 4), ("nearly full", 590)] {
        let setup = Cycle::new(30, 20, length).setup.food_kinds([FoodKind::new()]);
        let mut game = Game::new(&setup, 0).expect("a valid setup");
        let mut at = game.foods().next().expect("a food").at;
        bench("place food", name, 1, || {
            game.apply(Edit::RemoveFood { at }).expect("a food to remove");
            let &[Event::FoodPlaced { at: placed, .. }] = game.step(Input::Hold) else {
                panic!("no food was placed");
            };
            at = placed;
        });
    }
}

/// Each round restarts a game that keeps a food on every free cell.
fn fill_with_food() {
    for side in [32, 101, 320] {
        let area = (side * side) as u32;
        let setup = Setup::new(side, side)
            .food_kinds([FoodKind::new().keep(area)])
            .snake(Start::at((0, 0), Direction::Down));
        let mut game = Game::new(&setup, 0).expect("a valid setup");
        bench("place food", &format!("fill {area} cells"), u64::from(area) - 1, || {
            game.restart(&setup, black_box(1)).expect("a valid setup");
        });
        assert_eq!(game.foods().len() as u32, area - 1);
    }
}

fn arena_games() {
    for snakes in [1, 2, 4] {
        let arena = Arena::record(snakes);
        let source = &arena.games[0].start;
        let mut game = arena.games[1].end.clone();
        bench("arena", &format!("{snakes} snakes, turn"), arena.turns(), || {
            black_box(arena.play_all(&mut game, |_| {}));
        });
        game.clone_from(source);
        bench("arena", &format!("{snakes} snakes, clone_from"), 1, || {
            black_box(&mut game).clone_from(black_box(source));
        });
        assert_eq!(&game, source);
        let checksum = source.checksum();
        bench("arena", &format!("{snakes} snakes, checksum"), 1, || {
            assert_eq!(black_box(&game).checksum(), checksum);
        });
    }
}

fn verify_replay() {
    let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0).expect("a valid setup"));
    for _ in 0..50_000 {
        let head: Pos = recorder.game().first_snake().head().expect("a living snake");
        recorder.step(onward(head, 30, 20));
    }
    let replay = recorder.to_replay();
    let checksum = recorder.game().checksum();
    bench("replay", "verify 50,000 ticks", replay.ticks(), || {
        assert_eq!(replay.verify().map(|game| game.checksum()), Ok(checksum));
    });
}

/// Times work of some size against the same at ten times that size.
fn growth<W: FnMut()>(name: &str, prepare: impl Fn(i32) -> W) {
    let as_one_step = |mut work: W| {
        move || {
            work();
            1
        }
    };
    let mut large = as_one_step(prepare(10));
    let mut small = as_one_step(prepare(1));
    let ratio = time_in_turns(&mut large, &mut small).ratio;
    println!("{:<11} {name:<26} {ratio:>6.1} times the cost", "ten times");
}

fn growth_with_size() {
    growth("random starts and snakes", |size| {
        let long = (0..12 * size).map(|y| Start::at((999, y), Direction::Right).cells(1000));
        let random = (0..12 * size).map(|_| Start::random(0, Direction::Right).cells(3));
        let setup = long.chain(random).fold(Setup::new(1000, 13 * size), Setup::snake);
        move || assert!(Game::new(&setup, 0).is_ok())
    });
    growth("cells() with many foods", |size| {
        let foods = 50_000 * size as usize;
        let setup = Setup::new(1000, 100 * size).food_kinds([FoodKind::new().keep(foods as u32)]);
        let game = Game::new(&setup.snake(Start::at((0, 0), Direction::Right)), 0);
        let game = game.expect("a valid setup");
        move || assert_eq!(game.to_string().matches('*').count(), foods)
    });
    growth("edits in a tick, verified", |size| {
        let start = Start::at((499, 0), Direction::Right).cells(500);
        let game = Game::new(&Setup::new(500, 2).snake(start.clone()), 0).expect("a valid setup");
        let snake = game.first_snake().id();
        let mut recorder = Recorder::new(game);
        for _ in 0..100 * size {
            recorder.apply(Edit::Kill { snake }).expect("a living snake");
            recorder.apply(Edit::Revive { snake, start: start.clone() }).expect("room");
        }
        let replay = recorder.to_replay();
        move || assert!(replay.verify().is_ok())
    });
}

fn main() {
    step_by_length();
    step_by_crowd();
    place_food();
    fill_with_food();
    arena_games();
    verify_replay();
    growth_with_size();
}
