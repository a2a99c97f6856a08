//! A host's own pieces and counters, and the edits that its mechanics need.

use crate::{bare, drawn, id, start};
use snake_core::{
    Cause, Cell, Counter, Direction::*, Edit, EditError, Event, FoodKind, Game, Input, Outcome,
    Piece, Pos, Setup, SetupError, Snake, Start, cell_code,
};

const BOX: Piece = Piece::solid('B');
const KEY: Piece = Piece::flat('k');
const KEYS: Counter = Counter::new("keys");

#[test]
fn a_solid_piece_kills_and_a_flat_one_stays_under_the_snake() {
    let mut game = drawn("B = solid\nk = flat\no>kB\n....");
    game.step(Right);
    assert_eq!(game.piece((2, 0)), Some(KEY));
    assert_eq!(game.cell((2, 0)), Some(Cell::Head(id(&game, 0))));
    game.step(Right);
    let dead = game.remains().next().unwrap();
    assert_eq!(dead.cause, Cause::Crashed);
    assert_eq!(dead.hit.and_then(|at| game.piece(at)), Some(BOX));
}

#[test]
fn every_piece_and_counter_changes_the_checksums_and_equality() {
    let plain = Setup::classic().food((0, 0), 0);
    let games = [
        plain.clone(),
        plain.clone().walls([(3, 3)]),
        plain.clone().piece((3, 3), BOX),
        plain.clone().piece((4, 3), BOX),
        plain.clone().piece((3, 3), Piece::solid('C')),
        plain.clone().piece((3, 3), Piece::flat('B')),
        plain.clone().counter(KEYS, 1),
        plain.clone().counter(KEYS, 2),
        plain.clone().counter(KEYS.nth(1), 1),
        plain.clone().counter(Counter::new("coins"), 1),
    ]
    .map(start);
    for (index, one) in games.iter().enumerate() {
        for other in &games[..index] {
            assert_ne!(one, other);
            assert_ne!(one.checksum(), other.checksum());
            assert_ne!(one.visible_checksum(), other.visible_checksum());
            assert_ne!(one.position_hash(), other.position_hash());
        }
    }
}

#[test]
fn a_game_whose_pieces_and_counters_are_gone_is_a_plain_game_again() {
    let plain = start(Setup::classic());
    let mut game = plain.clone();
    let at = Pos::new(0, 0);
    game.apply_all([
        Edit::PlacePiece { at, piece: KEY },
        Edit::PlacePiece { at, piece: BOX },
        Edit::SetCounter { counter: KEYS, value: 4 },
        Edit::RemovePiece { at },
        Edit::RemovePiece { at },
        Edit::SetCounter { counter: KEYS, value: 0 },
    ])
    .unwrap();
    assert_eq!(game.checksum(), plain.checksum());
    assert_eq!(game.to_bytes(), plain.to_bytes());
}

#[test]
fn a_copy_has_pieces_of_its_own() {
    let game = start(Setup::classic().piece((0, 0), KEY).counter(KEYS, 1));
    let mut copy = start(Setup::classic());
    copy.clone_from(&game);
    copy.apply(Edit::RemovePiece { at: Pos::new(0, 0) }).unwrap();
    assert_eq!(game.piece((0, 0)), Some(KEY));
    copy.clone_from(&start(Setup::classic()));
    assert_eq!(copy.counter(KEYS), 0);
}

#[test]
fn food_never_lands_on_a_flat_piece() {
    let mut setup =
        bare(3, 3).food_kinds([FoodKind::new().keep(9)]).snake(Start::at((0, 0), Right));
    for x in 0..3 {
        setup = setup.piece((x, 1), KEY);
    }
    for seed in 0..20 {
        assert_eq!(Game::new(&setup, seed).unwrap().to_string(), ">**\nkkk\n***\nk = flat");
    }
}

#[test]
fn observations_show_pieces() {
    let game = drawn("B = solid\nk = flat\n>kB\n...");
    let mut board = [0; 6];
    game.observe_board(id(&game, 0), &mut board).unwrap();
    assert_eq!(board[1], cell_code::EMPTY | cell_code::PIECE);
    assert_eq!(board[2], cell_code::WALL | cell_code::PIECE);
    let mut window = [0; 9];
    game.observe_window(id(&game, 0), 1, &mut window).unwrap();
    assert_eq!(window[5], cell_code::PIECE);
    assert!(game.observe_pieces(&[KEY], &[], &mut [0; 7]).is_err());
}

#[test]
fn a_letter_or_a_name_that_cannot_be_is_refused_by_name() {
    let mut game = start(Setup::classic().piece((0, 0), BOX));
    let at = Pos::new(1, 0);
    for letter in ['#', '7', 'o', 'V', ' ', '=', 'é', '\n'] {
        let refusal = game.apply(Edit::PlacePiece { at, piece: Piece::flat(letter) }).unwrap_err();
        assert_eq!(refusal, SetupError::PieceLetter(letter).into());
    }
    let refusal = game.apply(Edit::PlacePiece { at, piece: Piece::flat('B') }).unwrap_err();
    assert_eq!(refusal, SetupError::SharedLetter('B').into());

    let too_long = Counter::new("ticks_to_next_spawn");
    for counter in [too_long, Counter::new(""), Counter::new("a b"), KEYS.nth(65_535)] {
        let refusal = game.apply(Edit::SetCounter { counter, value: 1 }).unwrap_err();
        assert_eq!(refusal, SetupError::CounterName(counter).into());
        assert!(Setup::classic().counter(counter, 1).check().is_err());
    }
    assert!(SetupError::CounterName(too_long).to_string().starts_with("`ticks_to_next_s?`"));
    assert_eq!(Counter::new("KEYS"), KEYS);
}

#[test]
fn edits_that_fail_together_draw_nothing() {
    let mut game = start(Setup::classic());
    let before = game.clone();
    let edits = [
        Edit::PlaceWallAtRandom,
        Edit::Roll { sides: 6 },
        Edit::RemovePiece { at: Pos::new(0, 0) },
    ];
    assert_eq!(game.apply_all(edits), Err(EditError::NothingToRemove(Pos::new(0, 0))));
    assert_eq!(game, before);
}

#[test]
fn snakes_that_move_together_can_trade_places_and_nobody_dies() {
    let mut game = drawn("oo>\n...\n<oo");
    let [one, other] = [0, 1].map(|index| id(&game, index));
    let place_of = |snake| {
        let snake: Snake<'_> = game.snake(snake).unwrap();
        Start::body(snake.body(), snake.facing())
    };
    let trade = Edit::MoveSnakes { moves: vec![(one, place_of(other)), (other, place_of(one))] };
    let pile_up = Edit::MoveSnakes { moves: vec![(one, place_of(one)), (other, place_of(one))] };
    let before = game.clone();
    assert!(game.apply(pile_up).is_err());
    assert_eq!(game, before);

    let events = game.apply(trade).unwrap();
    assert!(!events.iter().any(|event| matches!(event, Event::Died { .. })));
    assert_eq!(game.first_snake().head(), Some(Pos::new(0, 2)));
}

#[test]
fn leaving_is_no_death_and_hands_nobody_the_win() {
    let mut game = start(drawn("→>....\n→>....").to_setup().corpse_food(0));
    let [one, other] = [0, 1].map(|index| id(&game, index));
    game.apply(Edit::Leave { snake: one }).unwrap();
    assert!(matches!(game.events().last(), Some(Event::Left { .. })));
    assert_eq!(game.remains().count(), 0);
    assert_eq!(game.foods().len(), 0);
    game.step_all(&[]);
    assert!(!game.is_over());

    game.step_all(&[Input::KeepGoing, Down.into()]);
    assert!(!game.snake(other).unwrap().has_left());
    assert_eq!(game.outcome(), Some(Outcome::Left(Some(one))));
    assert_eq!(Game::from_bytes(&game.to_bytes().unwrap()), Ok(game));
}

#[test]
fn remains_give_the_fatal_move_and_the_growth_owed_before_it() {
    let rivals = bare(3, 2).food((1, 0), 0).snake(Start::at((0, 0), Up).owed(2));
    let mut game = start(rivals.snake(Start::at((2, 0), Left)));
    game.step(Right);
    let dead = game.remains().next().unwrap();
    assert_eq!(dead.facing, Up);
    assert_eq!(dead.direction, Some(Right));
    assert_eq!(dead.owed, 2);
}

#[test]
fn sixteen_safe_starts_are_all_apart_and_have_room_ahead() {
    let mut setup = Setup::new(30, 20);
    for facing in [Up, Right, Down, Left].repeat(4) {
        setup = setup.snake(Start::random_safe(0, facing).cells(3));
    }
    for seed in 0..200 {
        let game = Game::new(&setup, seed).unwrap();
        for snake in game.snakes() {
            let head = snake.head().unwrap();
            let mut rivals = game.snakes().filter(|rival| rival.id() != snake.id());
            assert!(rivals.all(|rival| rival.head().unwrap().distance(head) > 3));

            // With the others held, nothing is in its way.
            let mut inputs = vec![Input::Hold; 16];
            inputs[snake.id().index()] = Input::KeepGoing;
            let mut future = game.clone();
            for _ in 0..3 {
                future.step_all(&inputs);
            }
            assert!(future.snakes().all(Snake::is_alive), "{game:?}");
        }
    }
}
