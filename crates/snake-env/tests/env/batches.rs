use crate::{Seen, bare, first, rewards, step, task};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Direction::*, *};
use snake_env::{Actions::Relative, Batch, Error, Output, Task, View};

/// The reward, and whether it is terminated and truncated, for each of one agent's actions.
fn play(task: Task, actions: &[u8]) -> Vec<(f64, bool, bool)> {
    let mut batch = Batch::new(task.rewards(rewards()), 1, 0).unwrap();
    let results = actions.iter().map(|&action| step(&mut batch, &[action]));
    results.map(|seen| (seen.rewards[0], seen.terminated[0], seen.truncated[0])).collect()
}

fn corridor() -> Setup {
    bare(4, 2).food((1, 0), 0).snake(Start::at((0, 0), Right))
}

fn some_actions(count: usize, round: usize) -> Vec<u8> {
    (0..count).map(|row| ((row * 7 + round * round / 3 + row * round) % 4) as u8).collect()
}

#[test]
fn a_death_or_a_win_terminates_and_the_next_step_begins_again() {
    let [ate, died, again] = [(10.5, false, false), (-99.5, true, false), (0.0, false, false)];
    assert_eq!(play(task(corridor()), &[1, 0, 0, 1]), [ate, died, again, ate]);
    assert_eq!(play(task(corridor().goal(1)), &[1]), [(1010.5, true, false)]);
    let still_dead = (0.0, true, false);
    assert_eq!(play(task(corridor().endless(true)).autoreset(false), &[0, 1]), [died, still_dead]);
}

#[test]
fn a_limit_truncates_unless_the_snake_dies_on_it() {
    let [ate, moved, stopped] = [(10.5, false, false), (0.5, false, false), (0.5, false, true)];
    assert_eq!(play(task(corridor().tick_limit(2)), &[1, 1]), [ate, stopped]);
    assert_eq!(play(task(corridor()).hunger_limit(2), &[1, 1, 1]), [ate, moved, stopped]);
    assert_eq!(play(task(corridor()).hunger_limit(1), &[1, 0]), [ate, (-99.5, true, false)]);

    let circling = || task(bare(2, 2).edges(Edges::Wrap).snake(Start::at((0, 0), Right)));
    assert_eq!(play(circling(), &[1; 16])[14..], [moved, stopped]);
    assert_eq!(play(circling().hunger_limit(None), &[1; 99]), [moved; 99]);
}

#[test]
fn what_costs_points_costs_reward() {
    let poison = corridor().food_kinds([FoodKind::new().keep(0).points(-2)]);
    assert_eq!(play(task(poison), &[1])[0].0, -19.5);
    let coil = Start::body([(1, 1), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0)], Right);
    assert_eq!(play(task(bare(4, 2).bite_cost(1).snake(coil)), &[0])[0].0, -19.5);
}

#[test]
fn relative_actions_turn_and_masks_leave_out_certain_death() {
    let setup = bare(3, 3).snake(Start::at((1, 1), Right).cells(2));
    let mut batch = Batch::new(task(setup.clone()).actions(Relative), 3, 0).unwrap();
    let seen = step(&mut batch, &[0, 1, 2]);
    assert!(batch.games().map(|game| game.first_snake().facing()).eq([Up, Right, Down]));
    assert_eq!((seen.masks, seen.lengths), (vec![1, 0, 1, 1, 0, 1, 1, 0, 1], vec![2; 3]));

    let mut batch = Batch::new(task(setup.walls([(2, 0), (2, 2)])), 2, 0).unwrap();
    assert_eq!(step(&mut batch, &[0, 1]).masks, [0, 0, 0, 1, 1, 1, 1, 1]);
}

#[test]
fn a_game_is_the_engines_with_the_computer_on_the_other_snakes() {
    let mode = Mode::named("arena").unwrap();
    let mut batch =
        Batch::new(Task::new(mode.clone()).strength(Strength::Easy).record(true), 1, 5).unwrap();
    let (mut game, mut computer) =
        (Game::new(&mode.setup, 5).unwrap(), Opponent::new(Strength::Easy));
    while let Some(way) =
        game.first_snake().safe_move_set().into_iter().next().filter(|_| !game.is_over())
    {
        let mut inputs =
            Vec::from_iter(game.snakes().map(|snake| computer.choose(&game, snake.id())));
        inputs[0] = way.into();
        game.step_all(&inputs);
        let seen = step(&mut batch, &[way as u8]);
        assert_eq!((first(&batch), seen.scores[0]), (&game, game.first_snake().score().into()));
    }
    assert!(game.tick() > 10);
    assert_eq!(batch.replay(0).unwrap().verify().unwrap(), game);
}

#[test]
fn agents_end_one_by_one_and_the_game_with_the_last() {
    let starts = [(2, 0), (1, 1), (0, 2)].map(|at| Start::at(at, Right));
    let setup = starts.into_iter().fold(bare(3, 3), Setup::snake);
    let mut batch = Batch::new(task(setup).agents(3).rewards(rewards()), 1, 0).unwrap();
    let mut next = || step(&mut batch, &[1; 3]);
    let results = [next(), next(), next()].map(|seen| (seen.rewards, seen.terminated));
    assert_eq!(results[0], (vec![-99.5, 0.5, 0.5], vec![true, false, false]));
    assert_eq!(results[1], (vec![0.0, -99.5, 1000.5], vec![true; 3]));
    assert_eq!(results[2], (vec![0.0; 3], vec![false; 3]));
}

#[test]
fn a_batch_on_any_threads_gives_what_its_games_give_alone() {
    for (name, agents) in [("pocket", 1), ("arena", 2)] {
        let task =
            Task::new(Mode::named(name).unwrap()).agents(agents).view(View::Window { radius: 2 });
        let mut alone =
            Vec::from_iter((0..7).map(|index| Batch::new(task.clone(), 1, 3 + index).unwrap()));
        let mut together = [0, 2, 3, 99].map(|threads| {
            let mut batch = Batch::new(task.clone(), 7, 3).unwrap();
            batch.set_threads(threads);
            batch
        });
        let mut endings = 0;
        for round in 0..60 {
            let (actions, mut all) = (some_actions(7 * agents, round), Seen::default());
            for (batch, actions) in alone.iter_mut().zip(actions.chunks(agents)) {
                let seen = step(batch, actions);
                all.bytes.extend(seen.bytes);
                all.planes.extend(seen.planes);
                all.masks.extend(seen.masks);
                all.rewards.extend(seen.rewards);
                all.terminated.extend(seen.terminated);
                all.truncated.extend(seen.truncated);
                all.scores.extend(seen.scores);
                all.lengths.extend(seen.lengths);
            }
            endings += all.terminated.iter().filter(|&&ended| ended).count();
            assert!(together.iter_mut().all(|batch| step(batch, &actions) == all));
        }
        assert!(endings > 3, "{name}: {endings}");
    }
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
    assert!(refusal(task(corridor()), 0).contains("games"));
    assert!(
        refusal(task(bare(4096, 4096).snake(Start::at((0, 0), Up))), 33).contains("1 to 32 games")
    );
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
    assert!(batch.games().all(|game| game.tick() == 0) && batch.replay(0).is_none());
}
