use crate::{step, task};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Direction::*, *};
use snake_env::{Actions, Batch, Error, Expert, Task};

#[test]
fn the_best_expert_fills_the_board_game_after_game() {
    for actions in [Actions::Absolute, Actions::Relative] {
        let task = task(Setup::new(4, 4).snake(Start::at((1, 1), Right).cells(2))).actions(actions);
        let mut batch = Batch::new(task, 3, 0).unwrap();
        let mut expert = Expert::best();
        let mut chosen = [0; 3];
        let mut wins = 0;
        for _ in 0..200 {
            expert.choose_until(&batch, &mut chosen, || false).unwrap();
            let seen = step(&mut batch, &chosen);
            assert_eq!(seen.causes, [0; 3]);
            wins += seen.terminated.iter().filter(|&&has_won| has_won).count();
        }
        assert!(wins >= 6, "{wins}");
    }
}

#[test]
fn an_opponent_moves_for_every_agent_as_it_would_for_itself() {
    let task = Task::new(Mode::named("arena").unwrap()).agents(4);
    let mut batch = Batch::new(task, 2, 0).unwrap();
    let mut expert = Expert::opponent(Strength::Easy);
    let mut opponent = Opponent::new(Strength::Easy);
    let mut games = Vec::from_iter(batch.games().cloned());
    let mut chosen = [0; 8];
    for _ in 0..15 {
        expert.choose_until(&batch, &mut chosen, || false).unwrap();
        step(&mut batch, &chosen);
        for game in &mut games {
            let inputs =
                Vec::from_iter(game.snakes().map(|snake| opponent.choose(game, snake.id())));
            game.step_all(&inputs);
        }
        assert!(batch.games().eq(&games));
    }
    assert_eq!(expert.choose_until(&batch, &mut chosen, || true), Err(Error::Stopped));
    assert!(matches!(expert.choose_until(&batch, &mut [0], || false), Err(Error::Length { .. })));
}
