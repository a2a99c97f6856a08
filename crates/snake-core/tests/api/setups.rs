use crate::{bare, everything, start, with_snakes};
use snake_core::{
    Direction::*, Edges, FoodKind, Game, Input, Outcome, Pos, RandomSource, Setup, SetupError::*,
    Start, Template,
};

const LAST_TICK: u64 = (1 << 53) - 1;

fn one_snake(width: i32, height: i32) -> Setup {
    bare(width, height).snake(Start::at((0, 0), Right))
}

fn crowd(snakes: i32) -> Setup {
    with_snakes(bare(16, 16), (0..snakes).map(|n| Start::at((n % 16, n / 16), Up)))
}

#[test]
fn a_bad_setup_names_its_cause() {
    let good = || one_snake(8, 6);
    let at = Pos::new;
    let with = |start: Start| bare(8, 6).snake(start);
    let kind = |kind: FoodKind| good().food_kinds([kind]);
    let cases = [
        (one_snake(0, 5), Side(0)),
        (one_snake(5, 1), Side(1)),
        (one_snake(4097, 5), Side(4097)),
        (one_snake(100_000, 100_000), Side(100_000)),
        (one_snake(i32::MIN, 5), Side(i32::MIN)),
        (good().without_snakes(), SnakeCount(0)),
        (crowd(256), SnakeCount(256)),
        (good().food_kinds([]), FoodKindCount(0)),
        (good().food_kinds([FoodKind::new(); 257]), FoodKindCount(257)),
        (kind(FoodKind::new().chance_per_million(1_000_001)), Chance(1_000_001)),
        (kind(FoodKind::new().lifetime(0)), ZeroLifetime),
        (good().expiring_food((1, 1), 0, 0), ZeroLifetime),
        (
            one_snake(2000, 2000).food_kinds([FoodKind::new().keep(1 << 20), FoodKind::new()]),
            TooMuchFood((1 << 20) + 1),
        ),
        (good().food((1, 1), 1), UnknownFoodKind(1)),
        (good().health(0), Health(0)),
        (with(Start::at((1, 1), Up).health(11)).health(10), Health(11)),
        (with(Start::at((1, 1), Up).health(0)).health(10), Health(0)),
        (with(Start::at((1, 1), Up).health(1)), HealthIsOff),
        (good().hazard((1, 1), 5), HealthIsOff),
        (good().tick(LAST_TICK), Tick(LAST_TICK)),
        (good().walls([(8, 0)]), OffBoard(at(8, 0))),
        (good().food((0, -1), 0), OffBoard(at(0, -1))),
        (good().health(5).hazard((0, 6), 1), OffBoard(at(0, 6))),
        (good().portals((1, 1), (i32::MAX, 1)), OffBoard(at(i32::MAX, 1))),
        (with(Start::at((i32::MAX, 0), Left).cells(2)), OffBoard(at(i32::MAX, 0))),
        (with(Start::at((1, 1), Right).cells(u32::MAX)), OffBoard(at(-1, 1))),
        (with(Start::at((1, 1), Right).cells(u32::MAX)).edges(Edges::Wrap), Overlap(at(1, 1))),
        (
            with(Start::at((1, 1), Right).cells(u32::MAX))
                .edges(Edges::Wrap)
                .portals((1, 1), (4, 4)),
            Overlap(at(1, 1)),
        ),
        (good().walls([(0, 0)]), Overlap(at(0, 0))),
        (good().food((2, 2), 0).food((2, 2), 0), Overlap(at(2, 2))),
        (good().portals((2, 2), (4, 4)).portals((2, 2), (6, 1)), Overlap(at(2, 2))),
        (good().snake(Start::at((1, 0), Right).cells(2)), Overlap(at(0, 0))),
        (with(Start::body([(1, 1), (2, 1), (1, 1)], Left)), Overlap(at(1, 1))),
        (good().portals((2, 2), (2, 2)), LonePortal(at(2, 2))),
        (good().portals((2, 2), (3, 2)), AdjacentPortals(at(2, 2))),
        (good().edges(Edges::Wrap).portals((0, 2), (7, 2)), AdjacentPortals(at(0, 2))),
        (with(Start::body(Vec::<Pos>::new(), Up).cells(3)), EmptyBody),
        (with(Start::random(0, Up).cells(0)), EmptyBody),
        (with(Start::body([(1, 1), (1, 2), (2, 3)], Up)), BrokenBody(at(2, 3))),
        (with(Start::body([(1, 1), (1, 2)], Left)), WrongFacing(at(1, 1))),
        (with(Start::dead().cells(1)), DeadWithBody),
        (with(Start::dead().owed(1)), DeadWithBody),
        (with(Start::dead().health(1)).health(1), DeadWithBody),
        (with(Start::random(0, Up).cells(17)), LongRandomStart(17)),
        (with(Start::random(3, Up)), NoRoom),
        (with(Start::random(u32::MAX, Up)), NoRoom),
        (with(Start::random(0, Up).cells(7)), NoRoom),
    ];
    for (setup, error) in cases {
        assert_eq!(Game::new(&setup, 0).err(), Some(error), "{setup:?}");
    }
}

#[test]
fn what_lies_on_a_limit_is_accepted() {
    let certain = FoodKind::new().keep(0).chance_per_million(1_000_000);
    let mut game = start(one_snake(3, 3).food_kinds([certain]));
    game.step(Input::Hold);
    assert_eq!(game.foods().len(), 1);
    assert_eq!(start(crowd(255)).snakes().len(), 255);
    assert_eq!(start(one_snake(4096, 2)).width(), 4096);
    assert_eq!(
        start(one_snake(2, 2).food_kinds([FoodKind::new().keep(u32::MAX); 256])).foods().len(),
        3
    );
    assert_eq!(
        start(bare(16, 2).snake(Start::random(0, Left).cells(16))).first_snake().length(),
        16
    );
    assert_eq!(start(one_snake(3, 2).walls([(1, 1), (1, 1)])).to_string(), ">..\n.#.");
}

#[test]
fn counters_saturate_and_the_last_tick_ends_the_game() {
    let rich = FoodKind::new().points(i32::MAX).growth(u32::MAX).keep(0).lifetime(u32::MAX);
    let snake = Start::at((0, 0), Right).score(5).owed(u32::MAX);
    let setup = bare(4, 2)
        .food_kinds([rich])
        .food((1, 0), 0)
        .snake(snake)
        .health(u32::MAX)
        .hazard((1, 0), u32::MAX);
    let mut game = start(setup.tick(LAST_TICK - 1).tick_limit(u64::MAX));
    game.step(Input::KeepGoing);
    let snake = game.first_snake();
    assert_eq!(snake.score(), i32::MAX);
    assert_eq!(snake.length(), 1 << 32);
    assert_eq!(snake.health(), Some(u32::MAX));
    assert_eq!(game.tick(), LAST_TICK);
    assert_eq!(game.outcome(), Some(Outcome::TickLimit));
    assert_eq!(Game::from_bytes(&game.to_bytes().unwrap()), Ok(game));
}

#[test]
fn a_body_trails_through_edges_and_portals() {
    let game = start(
        bare(7, 2)
            .edges(Edges::Wrap)
            .portals((5, 0), (3, 1))
            .snake(Start::at((0, 0), Right).cells(4)),
    );
    assert_eq!(game.to_string(), ">....1o\n.oo1...");
    let listed = Start::body([(1, 0), (0, 0)], Right).cells(1);
    assert_eq!(start(bare(3, 2).snake(listed)).to_string(), "o>.\n...");
}

/// A generator that gives these words, and no more.
struct Words(Vec<u64>);

impl RandomSource for Words {
    fn next_word(&mut self) -> u64 {
        self.0.remove(0)
    }
}

#[test]
fn a_random_start_draws_x_then_y_and_moves_on_to_the_next_fit() {
    let head = |setup: Setup, words: [u64; 2]| {
        let game = Game::with_rng(&setup, Words(words.into())).unwrap();
        <(i32, i32)>::from(game.first_snake().head().unwrap())
    };
    let open = || bare(7, 6).snake(Start::random(1, Right).cells(2));
    assert_eq!(head(open(), [u64::MAX, 0]), (5, 1));
    assert_eq!(head(open(), [0, u64::MAX]), (1, 4));
    assert_eq!(head(open().walls([(4, 1)]), [u64::MAX, 0]), (1, 2));
    assert_eq!(head(open().snake(Start::at((5, 4), Up)).walls([(0, 1)]), [u64::MAX; 2]), (2, 1));
}

#[test]
fn random_starts_keep_clear_of_each_other() {
    let setup = with_snakes(bare(2, 2), vec![Start::random(0, Up); 4]);
    assert_eq!(start(setup).to_string(), "^^\n^^");
}

#[test]
fn a_restart_is_a_new_game_and_a_refused_one_changes_nothing() {
    let mut game = start(Setup::classic());
    game.step(Up);
    let before = game.clone();
    assert_eq!(game.restart(&everything().walls([(7, 7)]), 1), Err(Overlap(Pos::new(7, 7))));
    assert_eq!(&game, &before);
    assert_eq!(game.events(), before.events());
    for setup in [
        everything(),
        everything().goal(None),
        everything().portals((4, 0), (4, 7)),
        Setup::classic(),
    ] {
        game.restart(&setup, 9).unwrap();
        let fresh = Game::new(&setup, 9).unwrap();
        assert_eq!(&game, &fresh);
        assert_eq!(game.checksum(), fresh.checksum());
        assert_eq!(game.events(), &[][..]);
        assert_eq!(game.remains().count(), 0);
        game.step(Left);
    }
}

#[test]
fn a_chance_of_one_in_a_million_comes_up_on_a_draw_of_0_alone() {
    let setup = one_snake(3, 3).food_kinds([FoodKind::new().keep(0).chance_per_million(1)]);
    let first_word_of_draw_1 = u64::MAX / 1_000_000 + 1;
    for (word, foods) in [(first_word_of_draw_1 - 1, 1), (first_word_of_draw_1, 0)] {
        let mut game = Game::with_rng(&setup, Words(vec![word, u64::MAX])).unwrap();
        game.step(Input::Hold);
        assert_eq!(game.foods().len(), foods);
    }
}

#[test]
fn a_template_of_crowded_random_starts_takes_just_the_seeds_that_fit() {
    let start = |margin, facing| Start::random(margin, facing).cells(2);
    let setup = Setup::new(3, 3).snake(start(0, Right)).snake(start(1, Up));
    assert_eq!(Game::new(&setup, 0), Err(NoRoom));
    let template = Template::new(setup.clone()).unwrap();
    let mut game = Game::new(&setup, 1).unwrap();
    for seed in 0..12 {
        let restarted = game.restart_from(&template, seed).map(drop);
        assert_eq!(restarted.map(|()| game.clone()), Game::new(&setup, seed));
    }
}
