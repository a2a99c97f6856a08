//! Levels, starts, and the ways to begin a game again.

use crate::{Seen, bare, first, step, task};
use snake_core::{Direction::*, *};
use snake_env::{Batch, Error, Starts, Task, View, observe};
use std::collections::HashSet;

const WINDOW: View = View::Window { radius: 5 };

fn two_levels(first: Setup, second: Mode) -> Task {
    Task::from_levels([Mode::new("test", first), second]).unwrap()
}

fn mazes() -> Task {
    Task::from_levels(Mode::maze_levels()).unwrap()
}

#[track_caller]
fn assert_windows_are_right(batch: &Batch, seen: &Seen) {
    for (game, window) in batch.games().zip(seen.bytes.chunks(121)) {
        let mut expected = [0; 121];
        observe::bytes(game, game.first_snake().id(), WINDOW, &mut expected).unwrap();
        assert_eq!(window, expected, "\n{game}");
    }
}

#[test]
fn each_game_plays_the_level_of_its_seed() {
    let levels = Vec::from_iter(Mode::maze_levels());
    let mut batch = Batch::new(mazes().record(true), 20, 3).unwrap();
    for _ in 0..3 {
        for index in 0..20 {
            let game = batch.games().nth(index).unwrap();
            let level = &levels[(game.seed() % 10) as usize];
            assert_eq!(game, &Game::new(&level.setup, game.seed()).unwrap());
            assert_eq!(batch.replay(index).unwrap().mode(), Some(level));
            batch.reset(index, None).unwrap();
        }
    }
}

#[test]
fn windows_stay_right_from_one_level_and_start_to_the_next() {
    // These two begin with the head on the same cell.
    let open = Setup::new(6, 6).snake(Start::at((2, 2), Right));
    let walled = Mode::new("walled", open.clone().walls([(0, 0)]));
    let tasks = [two_levels(open.clone(), walled), task(open).starts(Starts::Random), mazes()];
    for task in tasks {
        let mut batch = Batch::new(task.view(WINDOW), 8, 0).unwrap();
        for number in 0..80 {
            let seen = step(&mut batch, &[number / 9 % 4; 8]);
            assert_windows_are_right(&batch, &seen);
        }
    }
}

#[test]
fn a_task_needs_a_level() {
    assert_eq!(Task::from_levels([]), Err(Error::NoLevels));
}

#[test]
fn a_level_of_another_shape_is_named() {
    let lone = |setup: Setup| setup.snake(Start::at((0, 0), Right));
    for (other, words) in [
        (lone(bare(5, 4)), "size"),
        (lone(bare(4, 4)).snake(Start::at((3, 3), Up)), "number of snakes"),
        (lone(bare(4, 4)).food_kinds([FoodKind::new(); 2]), "number of food kinds"),
        (lone(bare(4, 4)).tick(3), "first tick"),
    ] {
        let task = two_levels(lone(bare(4, 4)), Mode::new("other", other));
        let message = Batch::new(task, 1, 0).unwrap_err().to_string();
        assert!(message.contains("level 1") && message.ends_with(words), "{message}");
    }
}

#[test]
fn random_starts_vary_keep_the_length_and_are_safe() {
    let task = Task::new(Mode::named("duel").unwrap()).starts(Starts::Random).record(true);
    let mut batch = Batch::new(task, 200, 0).unwrap();
    let snakes = || batch.games().flat_map(Game::snakes);
    assert!(snakes().all(|snake| snake.length() == 3));
    assert!(snakes().all(|snake| snake.safe_move_set().contains(snake.facing())));
    assert_eq!(HashSet::<_>::from_iter(snakes().map(Snake::facing)).len(), 4);
    assert!(HashSet::<_>::from_iter(snakes().map(Snake::head)).len() > 200);
    step(&mut batch, &[0; 200]);
    assert_eq!(&batch.replay(0).unwrap().verify().unwrap(), first(&batch));
}

#[test]
fn a_random_start_never_changes() {
    let batch = Batch::new(task(Setup::classic()).starts(Starts::Random), 2, 7).unwrap();
    let starts = batch.games().map(Game::first_snake).map(|snake| (snake.head(), snake.facing()));
    assert_eq!(
        format!("{:?}", Vec::from_iter(starts)),
        "[(Some((4, 3)), Down), (Some((2, 14)), Down)]"
    );
}

#[test]
fn battlesnakes_starts_follow_from_the_seed() {
    let arena = Mode::named("arena").unwrap();
    let task = Task::new(arena.clone()).starts(Starts::Battlesnake);
    for (seed, game) in (5..).zip(Batch::new(task, 30, 5).unwrap().games()) {
        let setup = arena.setup.clone().battlesnake_start(4, seed).unwrap();
        assert_eq!(game, &Game::new(&setup, seed).unwrap());
    }
    let oblong = Task::new(Mode::default()).starts(Starts::Battlesnake);
    assert_eq!(Batch::new(oblong, 1, 0).unwrap_err(), Error::BattlesnakeStarts);
}

#[test]
fn a_given_game_goes_on_and_its_limits_and_replay_count_from_there() {
    let mut game = Game::new(&Setup::classic(), 5).unwrap();
    for _ in 0..6 {
        game.step(Right);
    }
    game.apply(Edit::PlaceWall { at: Pos::new(22, 11) }).unwrap();
    let task = task(Setup::classic()).view(WINDOW).max_episode_steps(3).record(true);
    let mut batch = Batch::new(task, 1, 0).unwrap();
    batch.reset_to(0, game.clone()).unwrap();
    for is_last in [false, false, true] {
        let seen = step(&mut batch, &[0]);
        game.step(Up);
        assert_windows_are_right(&batch, &seen);
        assert_eq!(seen.truncated, [is_last]);
    }
    assert_eq!(batch.replay(0).unwrap().verify().unwrap(), game);

    let seen = step(&mut batch, &[0]);
    assert_windows_are_right(&batch, &seen);
    assert_eq!(&batch.replay(0).unwrap().verify().unwrap(), first(&batch));
}

#[test]
fn the_points_that_an_edit_gave_before_the_episode_are_not_paid() {
    let mut game = Game::new(&bare(9, 9).snake(Start::at((4, 4), Up)), 0).unwrap();
    let mut batch = Batch::new(task(game.to_setup()), 1, 0).unwrap();
    game.apply(Edit::Score { snake: game.first_snake().id(), points: 5 }).unwrap();
    batch.reset_to(0, game).unwrap();
    let seen = step(&mut batch, &[0]);
    assert_eq!(seen.scores, [5]);
    assert_eq!(seen.rewards, [0.0]);
}

#[test]
fn a_game_that_does_not_suit_is_refused_and_changes_nothing() {
    let mut batch = Batch::new(task(Setup::classic()), 1, 0).unwrap();
    let before = first(&batch).clone();
    let mut over = before.clone();
    over.apply(Edit::End { winner: None }).unwrap();
    let game = |setup: Setup| Game::new(&setup, 0).unwrap();
    for (game, words) in [
        (
            game(Mode::named("pocket").unwrap().setup),
            "size is 15×15, and the environment's is 30×20",
        ),
        (game(Setup::classic().edges(Edges::Wrap)), "environment's in edges"),
        (game(Setup::classic().piece((0, 0), Piece::flat('k'))), "pieces"),
        (over, "over"),
    ] {
        let message = batch.reset_to(0, game).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
        assert_eq!(first(&batch), &before);
    }
}

#[test]
fn games_that_are_reset_and_observe_an_output_are_written_as_a_batch_of_their_own() {
    for (mode, agents) in [("pocket", 1), ("arena", 3)] {
        let task = Task::new(Mode::named(mode).unwrap()).agents(agents).view(WINDOW);
        let mut batch = Batch::new(task.clone(), 5, 0).unwrap();
        step(&mut batch, &vec![1; 5 * agents]);
        let mut singly = batch.clone();
        let mut own = Batch::new(task, 2, 0).unwrap();
        for (place, index) in [4, 1].into_iter().enumerate() {
            singly.reset(index, None).unwrap();
            own.reset(place, singly.games().nth(index).map(Game::seed)).unwrap();
        }
        let mut expected = Seen::rubbish(&own);
        own.observe(expected.output()).unwrap();

        let mut seen = Seen::rubbish(&own);
        batch.reset_and_observe(&[4, 1], seen.output()).unwrap();
        assert_eq!(seen, expected);
        assert!(batch.games().eq(singly.games()));
    }
}
