//! A rewound recorder is one that never went further.

use super::{Plan, games, plan};
use crate::{boards, for_all, script::Action};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::TestCaseResult};
use snake_core::{Game, Recorder};

/// Plays the plans. `history` has the game after each number of turns.
fn play<'a>(
    recorder: &mut Recorder,
    plans: impl Iterator<Item = &'a Plan>,
    history: &mut Vec<Game>,
    played: &mut Vec<&'a Plan>,
) {
    for plan in plans {
        let is_recorded =
            recorder.play(plan, &[]).is_ok() && recorder.turns() > played.len() as u64;
        if is_recorded {
            history.push(recorder.game().clone());
            played.push(plan);
        }
    }
}

/// Plays `rounds` of the plans, and then rewinds to each target and plays one more round.
fn check_rewinds(
    start: Game,
    plans: &[Plan],
    rounds: usize,
    targets: &[(Index, bool)],
) -> TestCaseResult {
    let mut recorder = Recorder::new(start.clone());
    let mut history = vec![start.clone()];
    let mut played = Vec::new();
    play(&mut recorder, plans.iter().cycle().take(rounds * plans.len()), &mut history, &mut played);
    for &(target, resumes) in targets {
        if resumes {
            recorder = Recorder::resume(recorder.to_replay())?;
        }
        let turns = target.index(history.len());
        recorder.rewind(turns as u64);
        history.truncate(turns + 1);
        played.truncate(turns);
        prop_assert_eq!(recorder.turns(), turns as u64);
        prop_assert_eq!(recorder.game(), &history[turns]);
        play(&mut recorder, plans.iter().rev(), &mut history, &mut played);
    }
    let mut straight = Recorder::new(start);
    for &plan in &played {
        straight.play(plan, &[])?;
    }
    prop_assert_eq!(recorder.to_replay(), straight.to_replay());
    prop_assert_eq!(recorder.foods_eaten(), straight.foods_eaten());
    Ok(())
}

#[test]
fn a_rewind_gives_the_earlier_game_and_its_replay() {
    let cases = (vec(plan(), 0..8), vec(any::<(Index, bool)>(), 1..4), games());
    for_all(300, cases, |(plans, targets, game)| check_rewinds(game, &plans, 1, &targets));
}

#[test]
fn a_rewind_does_so_past_several_bookmarks() {
    // Bookmarks are 1,024 changes apart, and each round has three ticks or more.
    const ROUNDS: usize = 1_100;
    let ticks = vec(crate::script::steering().prop_map(Action::Tick), 3);
    let cases = (vec(plan(), 2), ticks, vec(any::<(Index, bool)>(), 3), boards::meadows());
    for_all(4, cases, |(mut plans, actions, targets, setup)| {
        plans.push(Plan { actions, gives_up: false });
        let game = Game::new(&setup.endless(true).goal(None).tick_limit(None), 0)?;
        let mut trial = game.clone();
        for plan in plans.iter().cycle().take(ROUNDS * plans.len()) {
            let _ = trial.play(plan, &[]);
        }
        prop_assume!(!trial.is_over());
        check_rewinds(game, &plans, ROUNDS, &targets)
    });
}
