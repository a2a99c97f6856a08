use crate::{board, play, preset, seeded};
use proptest::{prelude::*, sample::select};
use snake_bot::{Autopilot, Opponent, OutOfReach, Player, Solver, Strength};
use snake_core::{
    Direction, Direction::*, Edges, Edit, FoodKind, Game, Growth, Input, Outcome, Setup, Start,
};

fn solver_for(game: &Game) -> Result<Solver, OutOfReach> {
    Solver::new(game, game.first_snake().id())
}

#[track_caller]
fn finish(game: &mut Game, solver: &mut Solver) {
    let area = (game.width() * game.height()) as u64;
    play(game, &mut [solver], 3 * area * area);
    assert_eq!(game.outcome(), Some(Outcome::BoardFull(Some(game.first_snake().id()))), "\n{game}");
}

/// The game ends, with at most one cell never covered.
#[track_caller]
fn nearly_finish(game: &mut Game, solver: &mut Solver) {
    let (area, mut cells) = (game.floor_cells(), 0);
    while !game.is_over() {
        assert!(game.tick() < (area * area) as u64, "\n{game}");
        play(game, &mut [solver], 1);
        cells = cells.max(game.first_snake().body().len());
    }
    assert!(cells + 1 >= area, "{cells} of {area}");
}

/// The steps that it takes to fill the board.
#[track_caller]
fn fill(setup: &Setup, seed: u64) -> u64 {
    let mut game = Game::new(setup, seed).unwrap();
    let mut solver = solver_for(&game).unwrap();
    finish(&mut game, &mut solver);
    game.tick()
}

#[test]
fn fills_every_small_board_with_an_even_side() {
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        for seed in (0..3).filter(|_| width * height % 2 == 0) {
            fill(&board(width, height), seed);
            fill(&board(width, height).growth(Growth::NextTick), seed);
        }
    }
}

#[test]
fn fills_every_small_wrapped_board() {
    for (width, height) in (2..=9).flat_map(|width| (2..=9).map(move |height| (width, height))) {
        for growth in [Growth::AtOnce, Growth::NextTick] {
            fill(&board(width, height).edges(Edges::Wrap).growth(growth), 0);
        }
    }
}

#[test]
fn fills_two_odd_sides_or_with_next_tick_growth_all_cells_but_one() {
    let sides = || (3..=9).step_by(2);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        for seed in 0..6 {
            fill(&board(width, height), seed);
            fill(&board(width, height).food_kinds([FoodKind::new().keep(5)]), seed);
            let mut game = Game::new(&board(width, height).growth(Growth::NextTick), seed).unwrap();
            let mut solver = solver_for(&game).unwrap();
            nearly_finish(&mut game, &mut solver);
        }
    }
    let mut game = Game::new(&preset("pocket"), 0).unwrap();
    let mut solver = solver_for(&game).unwrap();
    nearly_finish(&mut game, &mut solver);
}

#[test]
fn takes_a_start_that_lies_over_a_wrapped_edge() {
    for (width, height) in [(8, 8), (9, 7)] {
        for (head, facing) in [((1, 3), Right), ((0, 0), Down), ((6, 6), Up)] {
            let start = Start::at(head, facing).cells(3);
            fill(&Setup::new(width, height).edges(Edges::Wrap).snake(start), 0);
        }
    }
}

#[test]
fn fills_classic_and_mouse() {
    fill(&preset("classic"), 0);
    fill(&preset("mouse"), 0);
}

#[test]
fn beats_the_best_published_mean_on_30x30() {
    let steps = fill(&board(30, 30), 0);
    assert!(steps < 42_000, "{steps}");
}

#[test]
fn eats_briskly_on_large_boards() {
    for (setup, ticks, length) in [
        (preset("arcade"), 1_000, 20),
        (preset("feast"), 300, 20),
        (board(66, 66), 3_000, 55),
        (board(301, 299).growth(Growth::NextTick), 6_000, 22),
        (board(4096, 4096), 20_000, 6),
        (Setup::new(200, 200).snake(Start::at((9, 9), Right).owed(30)), 3_000, 45),
    ] {
        let mut game = Game::new(&setup, 0).unwrap();
        let mut solver = solver_for(&game).unwrap();
        play(&mut game, &mut [&mut solver], ticks);
        assert!(game.first_snake().length() >= length, "{:?}", game.first_snake());
    }
}

/// Food straight ahead, again and again, is what drives a head into a tail that waits.
#[test]
fn survives_food_that_always_lands_in_its_way() {
    let later = |setup: Setup| setup.growth(Growth::NextTick);
    let setups =
        [board(6, 7), later(board(6, 7)), board(7, 7), later(board(7, 5).edges(Edges::Wrap))];
    for (seed, setup) in (0..40).flat_map(|seed| setups.iter().map(move |setup| (seed, setup))) {
        let mut game = Game::new(setup, seed).unwrap();
        let mut solver = solver_for(&game).unwrap();
        while !game.is_over() {
            let before = game.first_snake().length();
            play(&mut game, &mut [&mut solver], 1);
            let snake = game.first_snake();
            let ahead =
                snake.safe_moves().filter_map(|turn| game.neighbour(snake.head()?, turn)).last();
            if let Some(at) = ahead.filter(|_| snake.length() > before.max(seed)) {
                let old = game.foods().next().map(|food| food.at);
                if game.apply(Edit::PlaceFood { at, kind: 0 }).is_ok() {
                    game.apply(Edit::RemoveFood { at: old.unwrap() }).unwrap();
                }
            }
            assert!(game.tick() < 5_000);
        }
        finish(&mut game, &mut solver);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn takes_any_short_straight_start(
        (width, height) in (4..9, 4..9),
        edges in select(vec![Edges::Solid, Edges::Wrap]),
        (x, y) in (0..8, 0..8),
        facing in select(&Direction::ALL[..]),
        (cells, owed) in (1..3u32, 0..4u32),
        (growth, foods) in select(vec![(Growth::NextTick, 1), (Growth::AtOnce, 1), (Growth::AtOnce, 4)]),
        seed: u64,
    ) {
        let setup = Setup::new(width, height)
            .edges(edges)
            .growth(growth)
            .food_kinds([FoodKind::new().keep(foods)])
            .snake(Start::at((x % width, y % height), facing).cells(cells).owed(owed));
        prop_assume!(Game::new(&setup, seed).is_ok());
        let mut game = Game::new(&setup, seed).unwrap();
        let mut solver = solver_for(&game).unwrap();
        if width * height % 2 == 1 && edges == Edges::Solid && growth == Growth::NextTick {
            nearly_finish(&mut game, &mut solver);
        } else {
            finish(&mut game, &mut solver);
        }
    }
}

#[test]
fn says_why_a_game_is_out_of_reach() {
    let zigzag = Start::body([(3, 2), (2, 2), (2, 1), (1, 1), (0, 1), (0, 0)], Right);
    for (setup, reason) in [
        (preset("duel"), OutOfReach::Rivals),
        (preset("maze"), OutOfReach::Obstacles),
        (board(6, 6).portals((2, 2), (4, 4)), OutOfReach::Obstacles),
        (board(6, 6).health(50), OutOfReach::Health),
        (preset("teleport"), OutOfReach::Food),
        (preset("chase"), OutOfReach::Twist),
        (board(6, 6).food_kinds([FoodKind::new().growth(2)]), OutOfReach::Food),
        (board(6, 6).food_kinds([FoodKind::new().keep(0)]), OutOfReach::Food),
        (preset("classic").food_kinds([FoodKind::new().keep(2)]), OutOfReach::SeveralFoods),
        (Setup::new(6, 6).snake(zigzag), OutOfReach::Tangled),
        (Setup::new(6, 6).snake(Start::dead()).snake(Start::at((1, 1), Up)), OutOfReach::NoSnake),
    ] {
        let game = Game::new(&setup, 0).unwrap();
        assert_eq!(solver_for(&game).err(), Some(reason));
        assert_eq!(Autopilot::new(&game, game.first_snake().id()).out_of_reach(), Some(reason));
    }
}

#[test]
fn fills_the_board_through_rewinds_holds_and_edits() {
    let mut game = Game::new(&board(8, 8), 1).unwrap();
    let (snake, mut solver) = (game.first_snake().id(), solver_for(&game).unwrap());
    for round in 0..20 {
        let saved = game.clone();
        play(&mut game, &mut [&mut solver], 7);
        game = saved;
        play(&mut game, &mut [&mut solver], 11);
        assert_eq!(solver.choose(&game, snake), solver.choose(&game, snake));
        game.step(Input::Hold);
        let at = game.foods().next().unwrap().at;
        let edits = [Edit::RemoveFood { at }, Edit::Shrink { snake, cells: 2 }];
        game.apply(edits[round % 2].clone()).unwrap();
    }
    finish(&mut game, &mut solver);
}

#[test]
fn takes_every_position_that_it_plays() {
    let later = |setup: Setup| setup.growth(Growth::NextTick);
    let setups =
        [board(6, 6), board(9, 8), board(7, 7), board(7, 9).edges(Edges::Wrap), board(14, 12)];
    for setup in setups.into_iter().flat_map(|setup| [later(setup.clone()), setup]) {
        for seed in 0..3 {
            let mut game = Game::new(&setup, seed).unwrap();
            let mut solver = solver_for(&game).unwrap();
            while !game.is_over() {
                assert_eq!(solver_for(&game).err(), None, "\n{game}");
                play(&mut game, &mut [&mut solver], 1);
            }
        }
    }
}

#[test]
fn no_rewind_makes_it_lose_with_next_tick_growth() {
    for seed in 0..300 {
        let mut game = Game::new(&board(6, 6).growth(Growth::NextTick), seed).unwrap();
        let mut solver = solver_for(&game).unwrap();
        while !game.is_over() && game.tick() < 1_000 {
            play(&mut game.clone(), &mut [&mut solver], 1 + seed % 7);
            play(&mut game, &mut [&mut solver], 3);
        }
        finish(&mut game, &mut solver);
    }
}

#[test]
fn plays_as_the_opponent_from_the_tick_that_a_wall_is_built_anywhere() {
    let mut differed = 0;
    for seed in 0..20 {
        let mut game = Game::new(&preset("mouse"), seed).unwrap();
        let (me, mut solver) = (game.first_snake().id(), solver_for(&game).unwrap());
        play(&mut game, &mut [&mut solver], 40);
        let planned = solver.choose(&game, me);
        game.apply(Edit::PlaceWallAtRandom).unwrap();
        let expected = Opponent::new(Strength::Hard).choose(&game, me);
        assert_eq!(solver.choose(&game, me), expected);
        differed += usize::from(planned != expected);
    }
    assert!(differed > 0);
}

#[test]
fn the_autopilot_keeps_the_solver_from_poison() {
    let kinds = [FoodKind::new(), FoodKind::new().points(-5).keep(3)];
    let game = Game::new(&board(8, 8).food_kinds(kinds), 0).unwrap();
    let reason = Autopilot::new(&game, game.first_snake().id()).out_of_reach();
    assert_eq!(reason, Some(OutOfReach::Poison));
    fill(&game.to_setup(), 0);
}
