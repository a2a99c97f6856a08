use crate::{Seen, bare, first, rewards, step, task};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Direction::*, *};
use snake_env::{Actions::Relative, Batch, Error, Output, Task, View};

/// What one step tells one agent.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Answer {
    reward: f64,
    terminated: bool,
    truncated: bool,
}

const MOVED: Answer = Answer { reward: 0.5, terminated: false, truncated: false };
const ATE: Answer = Answer { reward: 10.5, ..MOVED };
const DIED: Answer = Answer { reward: -99.5, terminated: true, ..MOVED };
const STOPPED: Answer = Answer { truncated: true, ..MOVED };
const BEGAN_AGAIN: Answer = Answer { reward: 0.0, ..MOVED };

const UP: u8 = 0;
const RIGHT: u8 = 1;

/// The answer to each of a lone agent's actions.
fn play(task: Task, actions: &[u8]) -> Vec<Answer> {
    let mut batch = Batch::new(task.rewards(rewards()), 1, 0).unwrap();
    let mut answers = Vec::new();
    for &action in actions {
        let seen = step(&mut batch, &[action]);
        answers.push(Answer {
            reward: seen.rewards[0],
            terminated: seen.terminated[0],
            truncated: seen.truncated[0],
        });
    }
    answers
}

/// A snake in the top left corner, with a food ahead of it.
fn corridor() -> Setup {
    bare(4, 2).food((1, 0), 0).snake(Start::at((0, 0), Right))
}

/// Actions that look random, and are the same in every run.
fn some_actions(count: usize, round: usize) -> Vec<u8> {
    (0..count).map(|row| ((row * 7 + round * round / 3 + row * round) % 4) as u8).collect()
}

#[test]
fn a_death_or_a_win_terminates_and_the_next_step_begins_again() {
    let answers = play(task(corridor()), &[RIGHT, UP, UP, RIGHT]);
    assert_eq!(answers, [ATE, DIED, BEGAN_AGAIN, ATE]);

    let won = Answer { reward: 1010.5, terminated: true, ..MOVED };
    assert_eq!(play(task(corridor().goal(1)), &[RIGHT]), [won]);

    let without_autoreset = task(corridor().endless(true)).autoreset(false);
    let still_dead = Answer { reward: 0.0, ..DIED };
    assert_eq!(play(without_autoreset, &[UP, RIGHT]), [DIED, still_dead]);
}

#[test]
fn a_limit_truncates_unless_the_snake_dies_on_it() {
    assert_eq!(play(task(corridor().tick_limit(2)), &[RIGHT; 2]), [ATE, STOPPED]);
    assert_eq!(play(task(corridor()).hunger_limit(2), &[RIGHT; 3]), [ATE, MOVED, STOPPED]);
    assert_eq!(play(task(corridor()).hunger_limit(1), &[RIGHT, UP]), [ATE, DIED]);

    let circling = || task(bare(2, 2).edges(Edges::Wrap).snake(Start::at((0, 0), Right)));
    assert_eq!(play(circling(), &[RIGHT; 16])[14..], [MOVED, STOPPED]);
    assert_eq!(play(circling().hunger_limit(None), &[RIGHT; 99]), [MOVED; 99]);
}

#[test]
fn max_episode_steps_truncates_whatever_happens_and_counts_from_each_start() {
    let limited = || task(corridor().tick(50)).max_episode_steps(2);
    assert_eq!(play(limited(), &[RIGHT; 5]), [ATE, STOPPED, BEGAN_AGAIN, ATE, STOPPED]);
    assert_eq!(play(limited(), &[RIGHT, UP]), [ATE, Answer { truncated: true, ..DIED }]);
}

#[test]
fn the_last_of_max_episode_steps_restocks() {
    let setup = Setup::new(4, 2).food((1, 0), 0).snake(Start::at((0, 0), Right));
    let mut batch = Batch::new(task(setup).max_episode_steps(1), 1, 0).unwrap();
    let seen = step(&mut batch, &[RIGHT]);
    assert_eq!(seen.scores, [1]);
    assert_eq!(seen.truncated, [true]);
    assert_eq!(first(&batch).foods().len(), 1);
}

#[test]
fn what_costs_points_costs_reward() {
    let poison = corridor().food_kinds([FoodKind::new().keep(0).points(-2)]);
    assert_eq!(play(task(poison), &[RIGHT])[0].reward, -19.5);
    let coil = Start::body([(1, 1), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0)], Right);
    let biting = bare(4, 2).bite_cost(1).snake(coil);
    assert_eq!(play(task(biting), &[UP])[0].reward, -19.5);
}

#[test]
fn relative_actions_turn_and_masks_leave_out_certain_death() {
    let setup = bare(3, 3).snake(Start::at((1, 1), Right).cells(2));
    let mut batch = Batch::new(task(setup.clone()).actions(Relative), 3, 0).unwrap();
    let seen = step(&mut batch, &[0, 1, 2]);
    assert!(batch.games().map(|game| game.first_snake().facing()).eq([Up, Right, Down]));
    assert_eq!(seen.masks, [1, 0, 1, 1, 0, 1, 1, 0, 1]);
    assert_eq!(seen.lengths, [2; 3]);

    let mut batch = Batch::new(task(setup.walls([(2, 0), (2, 2)])), 2, 0).unwrap();
    assert_eq!(step(&mut batch, &[0, 1]).masks, [0, 0, 0, 1, 1, 1, 1, 1]);
}

#[test]
fn a_game_is_the_engines_with_the_computer_on_the_other_snakes() {
    let mode = Mode::named("arena").unwrap();
    let task = Task::new(mode.clone()).strength(Strength::Easy).record(true);
    let mut batch = Batch::new(task, 1, 5).unwrap();
    let mut game = Game::new(&mode.setup, 5).unwrap();
    let mut computer = Opponent::new(Strength::Easy);
    while !game.is_over() {
        let Some(way) = game.first_snake().safe_moves().next() else { break };
        let mut inputs = vec![way.into()];
        for rival in game.snakes().skip(1) {
            inputs.push(computer.choose(&game, rival.id()));
        }
        game.step_all(&inputs);
        let seen = step(&mut batch, &[way as u8]);
        assert_eq!(first(&batch), &game);
        assert_eq!(seen.scores[0], i64::from(game.first_snake().score()));
    }
    assert!(game.tick() > 10);
    assert_eq!(batch.replay(0).unwrap().verify().unwrap(), game);
}

#[test]
fn agents_end_one_by_one_and_the_game_with_the_last() {
    let setup = bare(3, 3)
        .snake(Start::at((2, 0), Right))
        .snake(Start::at((1, 1), Right))
        .snake(Start::at((0, 2), Right));
    let mut batch = Batch::new(task(setup).agents(3).rewards(rewards()), 1, 0).unwrap();

    let one_died = step(&mut batch, &[RIGHT; 3]);
    assert_eq!(one_died.rewards, [-99.5, 0.5, 0.5]);
    assert_eq!(one_died.terminated, [true, false, false]);
    let one_is_left = step(&mut batch, &[RIGHT; 3]);
    assert_eq!(one_is_left.rewards, [0.0, -99.5, 1000.5]);
    assert_eq!(one_is_left.terminated, [true; 3]);
    let next_game = step(&mut batch, &[RIGHT; 3]);
    assert_eq!(next_game.rewards, [0.0; 3]);
    assert_eq!(next_game.terminated, [false; 3]);
}

#[test]
fn a_batch_on_any_threads_gives_what_its_games_give_alone() {
    const GAMES: usize = 7;
    const FIRST_SEED: u64 = 3;
    for (name, agents) in [("pocket", 1), ("arena", 2)] {
        let mode = Mode::named(name).unwrap();
        let task = Task::new(mode).agents(agents).view(View::Window { radius: 2 });
        let seeds = (FIRST_SEED..).take(GAMES);
        let mut alone =
            Vec::from_iter(seeds.map(|seed| Batch::new(task.clone(), 1, seed).unwrap()));
        let mut together = [0, 2, 3, 99].map(|threads| {
            let mut batch = Batch::new(task.clone(), GAMES, FIRST_SEED).unwrap();
            batch.set_threads(threads);
            batch
        });
        let mut endings = 0;
        for round in 0..60 {
            let actions = some_actions(GAMES * agents, round);
            let mut expected = Seen::default();
            for (batch, actions) in alone.iter_mut().zip(actions.chunks(agents)) {
                expected.append(step(batch, actions));
            }
            endings += expected.terminated.iter().filter(|&&ended| ended).count();
            for batch in &mut together {
                assert_eq!(step(batch, &actions), expected);
            }
        }
        assert!(endings > 3, "{name}: {endings}");
    }
}

#[test]
fn a_seed_whose_random_starts_do_not_fit_gives_way_to_those_that_follow() {
    let start = Start::random(1, Right).cells(2);
    let crowded = Setup::new(5, 3).snake(start.clone()).snake(start);
    assert_eq!(Game::new(&crowded, 1), Err(SetupError::NoRoom));

    // It follows the same sequence of seeds, on a board where all of them fit.
    let mut roomy = Batch::new(task(corridor()), 1, 1).unwrap();
    let mut batch = Batch::new(task(crowded.clone()), 1, 1).unwrap();
    for _ in 0..50 {
        while Game::new(&crowded, first(&roomy).seed()).is_err() {
            roomy.reset(0, None).unwrap();
        }
        assert_eq!(first(&batch), &Game::new(&crowded, first(&roomy).seed()).unwrap());
        roomy.reset(0, None).unwrap();
        batch.reset(0, None).unwrap();
    }

    let never = Setup::new(5, 3).snake(Start::random(2, Right));
    assert_eq!(Batch::new(task(never), 1, 0).unwrap_err(), Error::Setup(SetupError::NoRoom));
}

#[test]
fn the_seed_after_a_seed_never_changes() {
    let mut batch = Batch::new(task(corridor()), 1, 0).unwrap();
    batch.reset(0, None).unwrap();
    // SplitMix64's first word from the state 0.
    assert_eq!(first(&batch).seed(), 0xe220_a839_7b1d_cdaf);
}

#[test]
fn refusals_name_their_cause_and_change_nothing() {
    let refusal = |task, games| Batch::new(task, games, 0).unwrap_err().to_string();
    assert!(refusal(task(corridor()).agents(2), 1).contains("agents must be from 1 to 1"));
    assert!(refusal(task(corridor().snake(Start::dead())).agents(2), 1).contains("from 1 to 1"));
    let mut endless = rewards();
    endless.win = f64::INFINITY;
    assert!(refusal(task(corridor()).rewards(endless), 1).contains("rewards"));
    assert!(refusal(task(corridor()).hunger_limit(0), 1).contains("hunger_limit"));
    assert!(refusal(task(corridor()).max_episode_steps(0), 1).contains("max_episode_steps"));
    assert!(refusal(task(corridor()), 0).contains("games"));
    let largest = bare(4096, 4096).snake(Start::at((0, 0), Up));
    assert!(refusal(task(largest), 33).contains("1 to 32 games"));
    let too_wide = Setup::new(i32::MAX, i32::MAX);
    assert_eq!(refusal(task(too_wide), 1), SetupError::Side(i32::MAX).to_string());
    assert_eq!(refusal(task(Setup::new(-1, 5)), 1), SetupError::Side(-1).to_string());

    let mut batch = Batch::new(task(corridor()).actions(Relative), 2, 0).unwrap();
    let mut refusal = |actions: &[u8], bytes: &mut [u8]| {
        let mut output = Output::default();
        output.bytes = bytes;
        batch.step(actions, output).unwrap_err().to_string()
    };
    assert_eq!(refusal(&[1, 3], &mut []), "an action must be from 0 to 2, not 3");
    assert_eq!(refusal(&[1], &mut []), "actions must hold 2 values, not 1");
    assert_eq!(refusal(&[1, 1], &mut [0; 8]), "bytes must hold 16 values, not 8");
    assert_eq!(batch.reset(2, None), Err(Error::NoSuchGame(2)));
    assert!(batch.games().all(|game| game.tick() == 0));
    assert!(batch.replay(0).is_none());
}
