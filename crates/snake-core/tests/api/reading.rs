use crate::{bare, everything, foreign_id, id, seeded, start, wander};
use proptest::prelude::*;
use snake_core::{
    AnyGame, Cause, Cell, Direction::*, Edges, Edit, Event, FoodKind, Game, Growth, HeadOn, Input,
    ObserveError, Outcome, Pos, RandomSource, Reversal, SeededRng, Setup, SnakeId, Start,
};
use std::collections::BTreeSet;

#[test]
fn a_game_is_send_sync_and_eq() {
    fn same<T: Send + Sync + Clone + Eq>(value: &T) -> bool {
        *value == value.clone()
    }
    assert!(same(&start(everything())));
}

#[test]
fn a_seed_expands_to_the_same_words_for_good() {
    let words = [0, 42].map(|seed| SeededRng::new(seed).next_word());
    assert_eq!(words, [13_080_132_717_333_068_652, 12_578_764_544_318_200_737]);
    assert_eq!(format!("{:?}", SeededRng::from(5)), "SeededRng { seed: 5, drawn: 0 }");
}

#[test]
fn cells_bodies_and_neighbours_read_through_wrap_and_portals() {
    let game = start(everything());
    let any: &AnyGame = &game;
    let snake = game.first_snake();
    let body = [(10, 6), (1, 2), (0, 2), (11, 2)].map(Pos::from);
    assert!(snake.body().eq(body) && snake.body().rev().eq(body.into_iter().rev()));
    assert_eq!(any.cell(body[0]), Some(Cell::Head(snake.id())));
    assert_eq!(any.cell(body[3]), Some(Cell::Body(snake.id())));
    assert!(matches!(
        any.cell((9, 6)),
        Some(Cell::Portal { twin: Pos { x: 2, y: 2 }, digit: 1, .. })
    ));
    assert!(
        matches!(any.cell((8, 7)), Some(Cell::Food(food)) if (food.kind, food.life) == (1, Some(4)))
    );
    assert_eq!(any.neighbour(body[1], Right), Some(body[0]));
    assert_eq!(any.neighbour((0, 0), Up), Some(Pos::new(0, 8)));
    for outside in [(12, 0), (0, -1), (i32::MAX, i32::MIN)] {
        assert_eq!(any.cell(outside), None);
        assert_eq!(any.neighbour(outside, Left), None);
        assert_eq!(any.hazard(outside), 0);
    }
    assert_eq!(snake.head(), Some(body[0]));
    assert_eq!(snake.tail(), Some(body[3]));
    assert!(any.snake(foreign_id()).is_none());
    assert_eq!(start(Setup::classic()).neighbour((29, 19), Down), None);
}

#[test]
fn text_is_readable() {
    let game = start(
        bare(5, 3).portals((4, 0), (4, 2)).portals((0, 2), (2, 0)).snake(Start::at((0, 0), Down)),
    );
    assert!(format!("{game:?}").starts_with(
        "// Game at tick 0, outcome None\n// v.1.2\n// .....\n// 1...2\nGame::new(&Setup::new(5, 3)"
    ));
    let causes = [
        Cause::Starved,
        Cause::Edge,
        Cause::Wall,
        Cause::OwnBody,
        Cause::OtherBody,
        Cause::HeadOn,
        Cause::Killed,
    ];
    assert_eq!(
        causes.map(|cause| cause.to_string()).join(" "),
        "starved edge wall self body head-on killed"
    );
    let winner = id(&game, 0);
    assert_eq!(Outcome::BoardFull(Some(winner)).winner(), Some(winner));
    assert_eq!(Outcome::TickLimit.winner(), None);
    assert_eq!(Outcome::BoardFull(None).to_string(), "the board is full");
}

#[test]
fn every_difference_shows_in_equality_and_in_the_checksum() {
    let kind = FoodKind::new().keep(0);
    let snake = || Start::at((1, 1), Up);
    let base = || bare(6, 6).health(9).snake(snake());
    let with = |start: Start| base().without_snakes().snake(start);
    let setups = [
        base(),
        bare(7, 6).health(9).snake(snake()),
        bare(6, 7).health(9).snake(snake()),
        base().edges(Edges::Wrap),
        base().reversal(Reversal::Fatal),
        base().growth(Growth::NextTick),
        base().head_on(HeadOn::LongerWins),
        base().endless(true),
        base().goal(9),
        base().tick_limit(9),
        base().tick(1),
        with(snake().health(9)).health(10),
        base().food_kinds([kind, kind]),
        base().food_kinds([kind.points(2)]),
        base().food_kinds([kind.growth(2)]),
        base().food_kinds([kind.chance_per_million(2)]),
        base().food_kinds([kind.most(2)]),
        base().food_kinds([kind.lifetime(2)]),
        base().walls([(3, 4)]),
        base().walls([(4, 3)]),
        base().hazard((3, 4), 1),
        base().hazard((3, 4), 2),
        base().food((3, 4), 0),
        base().expiring_food((3, 4), 0, 5),
        base().portals((3, 4), (5, 5)),
        base().snake(Start::dead()),
        with(snake().owed(1)),
        with(snake().cells(2)),
        with(snake().score(1)),
        with(snake().health(1)),
        with(Start::at((1, 1), Left)),
        with(Start::at((1, 2), Up)),
    ];
    let games = setups.map(start);
    assert_eq!(games.iter().map(Game::checksum).collect::<BTreeSet<_>>().len(), games.len());
    assert!(games[1..].iter().all(|game| *game != games[0]));
    assert_ne!(Game::new(&base(), 1), Game::new(&base(), 2), "the generator counts too");
}

#[test]
fn equal_positions_differ_by_the_words_drawn() {
    let drawn = start(Setup::classic());
    let stated = start(drawn.to_setup());
    let drawn = drawn.copy_with_rng(SeededRng::new(1));
    let stated = stated.copy_with_rng(SeededRng::new(1));
    assert_eq!(drawn.to_setup(), stated.to_setup());
    assert_ne!(drawn, stated);
    assert_ne!(drawn.checksum(), stated.checksum());
}

#[test]
fn a_copy_carries_everything_whatever_it_replaces() {
    let mut game = start(everything());
    let mut copy = start(Setup::classic());
    for _ in 0..100 {
        game.step_all(&wander(&game));
    }
    game.apply(Edit::Spawn { start: Start::random(0, Up) }).unwrap();
    game.apply(Edit::Kill { snake: id(&game, 3) }).unwrap();
    copy.clone_from(&game);
    assert_eq!(copy, game);
    assert_eq!(copy.events(), game.events());
    assert!(copy.remains().eq(game.remains()));
    for _ in 0..100 {
        let inputs = wander(&game);
        assert_eq!(copy.step_all(&inputs), game.step_all(&inputs));
    }
}

#[test]
fn without_restocking_food_expires_and_none_appears() {
    let game = start(everything());
    let mut copy = game.copy_without_restocking();
    copy.apply(Edit::RemoveFood { at: Pos::new(7, 7) }).unwrap();
    for _ in 0..50 {
        let events = copy.step_all(&[Input::Hold; 2]);
        assert!(!events.iter().any(|event| matches!(event, Event::FoodPlaced { .. })));
    }
    assert_eq!(game.foods().len(), 3);
    assert_eq!(game.rules().food_kinds[0].keep, 2);
    assert_eq!(copy.foods().len(), 1);
}

#[test]
fn tens_of_thousands_of_foods_are_each_found_eaten_and_expired() {
    let kinds = [FoodKind::new().keep(0).growth(0), FoodKind::new().keep(0).lifetime(199)];
    let mut setup = bare(200, 100).food_kinds(kinds).snake(Start::at((0, 0), Right));
    for n in 1..20_000 {
        let kind = if n < 10_000 { 0 } else { 1 };
        setup = setup.food((n % 200, n / 200), kind);
    }
    let mut game = start(setup);
    for _ in 0..199 {
        game.step(Right);
    }
    assert_eq!(game.first_snake().score(), 199);
    assert!(game.foods().map(|food| food.at).eq((200..10_000).map(|n| Pos::new(n % 200, n / 200))));
    assert!(game.foods().all(|food| game.cell(food.at) == Some(Cell::Food(food))));
}

fn byte_for(game: &Game, viewer: SnakeId, x: i32, y: i32) -> u8 {
    let wraps = game.rules().edges == Edges::Wrap;
    let at = if wraps { (x.rem_euclid(game.width()), y.rem_euclid(game.height())) } else { (x, y) };
    let content = match game.cell(at) {
        Some(Cell::Empty) => 0,
        Some(Cell::Portal { .. }) => 2,
        Some(Cell::Food(_)) => 3,
        Some(Cell::Body(snake)) if snake != viewer => 4,
        Some(Cell::Head(snake)) if snake != viewer => 5,
        Some(Cell::Body(_)) => 6,
        Some(Cell::Head(_)) => 7,
        _ => 1,
    };
    if game.hazard(at) > 0 { content + 8 } else { content }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn observations_agree_with_the_cells(
        width in 5..40,
        height in 5..20,
        wrap: bool,
        radius in 0..25,
        viewer in 0..2_usize,
        seed: u64,
    ) {
        let snake = Start::random(0, Left).cells(2);
        let setup = Setup::new(width, height)
            .edges(if wrap { Edges::Wrap } else { Edges::Solid })
            .food_kinds([FoodKind::new().keep((width * height / 4) as u32)])
            .health(9)
            .walls([(1, 1)])
            .portals((0, 0), (2, 2))
            .hazard((width - 1, 3), seed as u32 % 3)
            .snake(snake.clone())
            .snake(snake);
        let game = &Game::new(&setup, seed).unwrap();
        let viewer = id(game, viewer);
        let expected = |xs: std::ops::Range<i32>, ys: std::ops::Range<i32>| -> Vec<u8> {
            ys.flat_map(|y| xs.clone().map(move |x| byte_for(game, viewer, x, y))).collect()
        };
        let mut board = vec![99; (width * height) as usize];
        game.observe_board(viewer, &mut board).unwrap();
        prop_assert_eq!(board, expected(0..width, 0..height));

        let Pos { x, y } = game.snake(viewer).unwrap().head().unwrap();
        let mut window = vec![99; (2 * radius as usize + 1).pow(2)];
        game.observe_window(viewer, radius as u16, &mut window).unwrap();
        prop_assert_eq!(window, expected(x - radius..x + radius + 1, y - radius..y + radius + 1));
    }
}

#[test]
fn an_observation_needs_the_right_buffer_and_a_head() {
    let game = start(everything());
    let alive = id(&game, 0);
    let dead = id(&game, 2);
    assert_eq!(game.observe_board(alive, &mut [0; 109]), Err(ObserveError::BufferSize(108)));
    assert_eq!(
        game.observe_window(alive, u16::MAX, &mut []),
        Err(ObserveError::BufferSize(131_071 * 131_071))
    );
    assert_eq!(game.observe_window(dead, 0, &mut [0]), Err(ObserveError::NoHead(dead)));
}

#[test]
fn a_generator_from_rand_gives_its_own_words() {
    use rand::SeedableRng;
    let plugged = Game::with_rng(&everything(), rand_chacha::ChaCha8Rng::seed_from_u64(3)).unwrap();
    assert_eq!(plugged.checksum(), Game::new(&everything(), 3).unwrap().checksum());
}

#[test]
fn every_move_set_counts_and_lists_its_directions() {
    for bits in 0..=u8::MAX {
        let set = snake_core::MoveSet::from_bits(bits);
        let chosen = (0..4).filter(|bit| bits >> bit & 1 == 1);
        let expected = Vec::from_iter(chosen.map(|bit| [Up, Right, Down, Left][bit]));
        assert_eq!(Vec::from_iter(set), expected);
        assert_eq!(set.len(), expected.len());
        assert_eq!(set.is_empty(), expected.is_empty());
        assert_eq!(set.contains(Down), expected.contains(&Down));
        assert_eq!(set, expected.into_iter().collect());
    }
}

#[test]
fn foods_past_those_that_a_tile_can_number_are_found_eaten_and_copied() {
    let kinds = [FoodKind::new().keep(9000).lifetime(3), FoodKind::new().keep(900).points(2)];
    let mut game = start(bare(100, 100).food_kinds(kinds).snake(Start::at((0, 0), Right)));
    let mut copy = start(Setup::classic());
    for _ in 0..8 {
        game.step(Right);
        copy.clone_from(&game);
        let in_cells = copy.cells().filter_map(|(_, cell)| match cell {
            Cell::Food(food) => Some(food),
            _ => None,
        });
        assert!(in_cells.eq(game.foods()) && game.foods().len() == 9900);
    }
}

#[test]
fn distance_takes_the_shorter_way_round_and_any_place() {
    let solid = start(Setup::classic());
    let wrapped = start(Setup::classic().edges(Edges::Wrap));
    assert_eq!(solid.distance((28, 1), (1, 19)), 45);
    assert_eq!(wrapped.distance((28, 1), (1, 19)), 5);
    assert_eq!(wrapped.distance((0, 0), (15, 10)), 25);
    assert_eq!(wrapped.distance((-1, 0), (59, 41)), 1);
    assert_eq!(solid.distance((i32::MIN, i32::MIN), (i32::MAX, i32::MAX)), u32::MAX);
}

#[test]
fn the_named_codes_are_the_bytes_that_are_observed() {
    use snake_core::cell_code::*;
    let setup = bare(8, 2)
        .health(9)
        .walls([(1, 0)])
        .portals((2, 0), (7, 1))
        .food((3, 0), 0)
        .snake(Start::at((7, 0), Right).cells(2))
        .snake(Start::at((5, 0), Right).cells(2))
        .hazard((0, 1), 1);
    let game = start(setup);
    let mut board = [0; 16];
    game.observe_board(id(&game, 0), &mut board).unwrap();
    let expected = [EMPTY, WALL, PORTAL, FOOD, OTHER_BODY, OTHER_HEAD, OWN_BODY, OWN_HEAD, HAZARD];
    assert_eq!(board[..9], expected);
}

#[test]
fn small_values_add_subtract_and_print() {
    use snake_core::{MoveSet, SnakeId};

    assert_eq!(Pos::new(i32::MAX, 0) + Right + Up, Pos::new(i32::MAX, -1));
    assert_eq!(Pos::new(i32::MIN, 0).distance(Pos::new(i32::MAX, 5)), u32::MAX);
    assert_eq!(SnakeId::from_index(7).to_string(), "7");
    assert_eq!(SnakeId::from_index(256), SnakeId::from_index(usize::MAX));

    for (left, right) in (0..16).flat_map(|left| (0..16).map(move |right| (left, right))) {
        let [left, right] = [left, right].map(MoveSet::from_bits);
        for way in MoveSet::ALL {
            let [in_left, in_right] = [left, right].map(|set| set.contains(way));
            assert_eq!((left | right).contains(way), in_left || in_right);
            assert_eq!((left & right).contains(way), in_left && in_right);
            assert_eq!((left ^ right).contains(way), in_left != in_right);
            assert_eq!((left - right).contains(way), in_left && !in_right);
            assert_eq!((!left).contains(way), !in_left);
        }
    }
}
