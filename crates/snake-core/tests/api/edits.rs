use crate::{bare, foreign_id, id, start};
use snake_core::{
    Cause, Direction::*, Edit, EditError, Event, FoodKind, Game, Input, Outcome, Pos, SetupError,
    Start,
};

/// `oo>.*` over `#...^`, and a dead third snake.
fn position() -> Game {
    let setup = bare(5, 2)
        .health(9)
        .walls([(0, 1)])
        .food((4, 0), 0)
        .snake(Start::at((2, 0), Right).cells(3).owed(2));
    start(setup.snake(Start::at((4, 1), Up)).snake(Start::dead().score(6)))
}

#[test]
fn a_refused_edit_names_its_cause_and_changes_nothing() {
    let mut game = position();
    game.step_all(&[Input::Hold; 2]);
    let alive = id(&game, 0);
    let dead = id(&game, 2);
    let unknown = foreign_id();
    game.apply(Edit::Score { snake: alive, points: 1 }).unwrap();
    let empty = Pos::new(2, 1);
    let body = Pos::new(1, 0);
    let outside = Pos::new(5, 0);
    let cases: [(Edit, EditError); _] = [
        (Edit::PlaceFood { at: body, kind: 0 }, SetupError::Overlap(body).into()),
        (Edit::PlaceFood { at: empty, kind: 1 }, SetupError::UnknownFoodKind(1).into()),
        (Edit::PlaceWall { at: outside }, SetupError::OffBoard(outside).into()),
        (Edit::PlaceHazard { at: outside, damage: 1 }, SetupError::OffBoard(outside).into()),
        (Edit::RemoveFood { at: body }, EditError::NothingToRemove(body)),
        (Edit::RemoveWall { at: empty }, EditError::NothingToRemove(empty)),
        (Edit::RemovePortals { at: empty }, EditError::NothingToRemove(empty)),
        (Edit::MoveFood { from: empty, to: body }, EditError::NoFood(empty)),
        (Edit::MoveFood { from: Pos::new(4, 0), to: body }, SetupError::Overlap(body).into()),
        (Edit::PlacePortals { ends: [empty; 2] }, SetupError::LonePortal(empty).into()),
        (
            Edit::PlacePortals { ends: [empty, Pos::new(3, 1)] },
            SetupError::AdjacentPortals(empty).into(),
        ),
        (Edit::PlaceFoodAtRandom { kind: 1 }, SetupError::UnknownFoodKind(1).into()),
        (
            Edit::SetFoodKind { kind: 0, to: FoodKind::new().lifetime(0) },
            SetupError::ZeroLifetime.into(),
        ),
        (Edit::SetHealth { snake: alive, health: 10 }, SetupError::Health(10).into()),
        (Edit::Reverse { snake: dead }, EditError::SnakeIsDead(dead)),
        (Edit::MoveSnake { snake: alive, start: Start::dead() }, SetupError::EmptyBody.into()),
        (Edit::Join { start: Start::dead() }, SetupError::EmptyBody.into()),
        (Edit::End { winner: Some(unknown) }, EditError::UnknownSnake(unknown)),
        (Edit::RemoveHazard { at: empty }, EditError::NothingToRemove(empty)),
        (Edit::Grow { snake: dead, cells: 1 }, EditError::SnakeIsDead(dead)),
        (Edit::Shrink { snake: dead, cells: 1 }, EditError::SnakeIsDead(dead)),
        (Edit::Kill { snake: dead }, EditError::SnakeIsDead(dead)),
        (Edit::Score { snake: unknown, points: 1 }, EditError::UnknownSnake(unknown)),
        (
            Edit::Revive { snake: alive, start: Start::at(empty, Up) },
            EditError::SnakeIsAlive(alive),
        ),
        (Edit::Spawn { start: Start::at(body, Up) }, SetupError::Overlap(body).into()),
        (
            Edit::Spawn { start: Start::body([(2, 1), (1, 1), (2, 1)], Right) },
            SetupError::Overlap(empty).into(),
        ),
        (Edit::Spawn { start: Start::at(empty, Up).health(10) }, SetupError::Health(10).into()),
        (Edit::Spawn { start: Start::random(0, Right).cells(4) }, SetupError::NoRoom.into()),
    ];
    let before = game.clone();
    for (edit, error) in cases {
        assert_eq!(game.apply(edit), Err(error));
        assert_eq!(&game, &before);
        assert_eq!(game.events(), before.events());
    }
}

#[test]
fn hazards_need_health_and_no_edit_follows_the_end() {
    let mut game = start(bare(2, 2).snake(Start::at((0, 0), Up)));
    let at = Pos::new(1, 1);
    assert_eq!(
        game.apply(Edit::PlaceHazard { at, damage: 1 }),
        Err(SetupError::HealthIsOff.into())
    );
    game.step(Up);
    assert_eq!(game.apply(Edit::PlaceWall { at }), Err(EditError::GameOver));
}

#[test]
fn what_is_placed_and_removed_leaves_no_trace() {
    let mut game = position();
    let at = Pos::new(2, 1);
    for (place, remove) in [
        (Edit::PlaceFood { at, kind: 0 }, Edit::RemoveFood { at }),
        (Edit::PlaceWall { at }, Edit::RemoveWall { at }),
        (Edit::PlaceHazard { at, damage: 4 }, Edit::RemoveHazard { at }),
    ] {
        assert_eq!(game.apply(place).unwrap().len(), 1);
        assert!(game != position() && game.checksum() != position().checksum());
        assert_eq!(game.apply(remove).unwrap().len(), 1);
        assert!(game == position() && game.checksum() == position().checksum());
    }
}

#[test]
fn shrinking_cancels_owed_growth_first_and_leaves_a_cell() {
    let mut game = position();
    let snake = id(&game, 0);
    assert!(matches!(
        game.apply(Edit::Grow { snake, cells: 1 }),
        Ok([Event::Resized { length: 6, .. }])
    ));
    assert!(matches!(
        game.apply(Edit::Shrink { snake, cells: 2 }),
        Ok([Event::Resized { length: 4, .. }])
    ));
    assert!(matches!(
        game.apply(Edit::Shrink { snake, cells: 2 }),
        Ok([Event::Vacated { at: Pos { x: 0, y: 0 }, .. }, Event::Resized { length: 2, .. }])
    ));
    game.apply(Edit::Shrink { snake, cells: u32::MAX }).unwrap();
    assert_eq!(game.to_string(), "..>.*\n#...^");
}

#[test]
fn a_kill_leaves_remains_and_the_next_tick_ends_the_game() {
    let mut game = position();
    game.step_all(&[Input::Hold, Input::Go(Left)]);
    game.apply(Edit::Kill { snake: id(&game, 1) }).unwrap();
    let remains = game.remains().next().unwrap();
    assert_eq!(remains.cause, Cause::Killed);
    assert_eq!(remains.body, &[Pos::new(3, 1)][..]);
    assert_eq!(remains.facing, Left);
    assert_eq!(remains.hit, None);
    assert!(!game.is_over());
    game.step(Input::Hold);
    assert_eq!(game.outcome(), Some(Outcome::LastAlive(id(&game, 0))));
    assert_eq!(game.remains().count(), 0);
}

#[test]
fn a_revived_snake_keeps_its_score_unless_one_is_stated() {
    for (start, score) in [(Start::at((2, 1), Right), 6), (Start::at((2, 1), Right).score(0), 0)] {
        let mut game = position();
        let snake = id(&game, 2);
        assert!(matches!(
            game.apply(Edit::Revive { snake, start: start.cells(2) }),
            Ok([
                Event::Spawned { .. },
                Event::Entered { at: Pos { x: 1, .. }, .. },
                Event::Entered { at: Pos { x: 2, .. }, .. }
            ])
        ));
        assert_eq!(
            game.snake(snake).map(|snake| (snake.score(), snake.health())),
            Some((score, Some(9)))
        );
    }
}

#[test]
fn spawning_stops_at_255_snakes() {
    let mut game = position();
    for index in 3..255 {
        let events = game.apply(Edit::Spawn { start: Start::dead() }).unwrap();
        assert!(matches!(events, [Event::Spawned { snake, .. }] if snake.index() == index));
    }
    assert_eq!(
        game.apply(Edit::Spawn { start: Start::dead() }),
        Err(SetupError::SnakeCount(256).into())
    );
}

#[test]
fn a_removed_wall_is_floor_that_a_full_board_must_cover() {
    let mut game =
        start(bare(2, 2).walls([(0, 1), (1, 1)]).snake(Start::at((0, 0), Right).owed(9)));
    game.apply(Edit::RemoveWall { at: Pos::new(1, 1) }).unwrap();
    game.step(Right);
    assert_eq!(game.outcome(), None);
    game.step(Down);
    assert_eq!(game.outcome(), Some(Outcome::BoardFull(Some(id(&game, 0)))));
}

#[test]
fn an_arrival_reports_its_score() {
    let mut game = position();
    let snake = id(&game, 0);
    let start = Start::at((2, 1), Right);
    game.apply(Edit::Score { snake, points: 7 }).unwrap();
    let kept = game.first_snake().score();
    for (edit, expected) in
        [(Edit::Revive { snake, start: start.clone() }, kept), (Edit::Join { start }, 0)]
    {
        game.apply(Edit::Kill { snake }).unwrap();
        let first = game.apply(edit).unwrap()[0];
        assert!(matches!(first, Event::Spawned { score, .. } if score == expected));
    }
}

#[test]
fn a_snake_is_turned_healed_and_moved_without_dying() {
    let mut game = position();
    let snake = id(&game, 0);
    let start = Start::at((2, 1), Right).cells(2);
    for edit in [
        Edit::Reverse { snake },
        Edit::SetHealth { snake, health: 4 },
        Edit::MoveSnake { snake, start },
    ] {
        let is_death_or_birth =
            |event: &Event| matches!(event, Event::Died { .. } | Event::Spawned { .. });
        let events = game.apply(edit).unwrap();
        assert!(!events.iter().any(is_death_or_birth));
    }
    let moved = game.first_snake();
    assert_eq!(moved.length(), 5);
    assert_eq!(moved.owed(), 3);
    assert_eq!(moved.health(), Some(4));
    assert_eq!(game.to_string().as_str(), "....*\n#o>.^");
    assert_eq!(game.remains().count(), 0);
}

#[test]
fn a_full_board_has_no_random_cell_and_draws_nothing() {
    let mut game = start(bare(2, 2).walls([(0, 1), (1, 1), (1, 0)]).snake(Start::at((0, 0), Up)));
    let before = game.clone();
    assert_eq!(game.apply(Edit::PlaceWallAtRandom), Err(EditError::NoEmptyCell));
    assert_eq!(game, before);
}

#[test]
fn a_food_whose_kind_gains_a_lifetime_gains_it_too_and_is_saved() {
    let mut game = position();
    game.apply(Edit::SetFoodKind { kind: 0, to: FoodKind::new().lifetime(2) }).unwrap();
    assert_eq!(game.foods().next().unwrap().life, Some(2));
    assert_eq!(Game::from_bytes(&game.to_bytes().unwrap()), Ok(game));
}
