//! What a turn of a mechanic does, reports and takes back.

use crate::{drawn, id, start};
use rand::SeedableRng;
use snake_core::{
    Counter, Direction::*, Edit, EditError, Event, Game, Input, Mechanic, Outcome, Playback, Pos,
    Recorder, Setup, Turn,
};

const LUCK: Counter = Counter::new("luck");

/// Rolls a die, and then plays that many ticks: none, one or two.
pub fn gamble(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    let ticks = turn.roll(3)?;
    for _ in 0..ticks {
        turn.step_all(inputs);
    }
    turn.apply(Edit::SetCounter { counter: LUCK, value: turn.counter(LUCK) + ticks as i32 })
}

#[test]
fn a_seed_fixes_the_dice_on_a_game_and_a_recorder_alike() {
    let luck_of = |seed| {
        let mut game = Game::new(&Setup::classic(), seed).unwrap();
        let mut recorder = Recorder::new(game.clone());
        for _ in 0..6 {
            assert_eq!(game.play(&gamble, &[]), recorder.play(&gamble, &[]));
        }
        assert_eq!(recorder.to_replay().verify().as_ref(), Ok(&game));
        game.counter(LUCK)
    };
    assert_eq!(luck_of(1), luck_of(1));
    assert!((2..10).any(|seed| luck_of(seed) != luck_of(1)));
}

#[test]
fn a_mechanic_runs_on_any_generator_and_as_a_trait_object() {
    let rng = rand_chacha::ChaCha20Rng::seed_from_u64(1);
    let mut game = Game::with_rng(&Setup::classic(), rng).unwrap();
    let mechanic: Box<dyn Mechanic> = Box::new(gamble);
    assert!(matches!(game.play(&*mechanic, &[]), Ok([Event::Rolled { .. }, ..])));
}

#[test]
fn a_mechanic_gets_one_input_for_each_snake() {
    let mut game = drawn(">..\n>..");
    let check = |_: &mut Turn<'_>, inputs: &[Input]| {
        assert_eq!(inputs, [Input::Action, Input::KeepGoing]);
        Ok(())
    };
    game.play(&check, &[Input::Action]).unwrap();
    game.play(&check, &[Input::Action, Input::KeepGoing, Input::Hold]).unwrap();
}

#[test]
fn the_events_and_remains_are_those_of_the_whole_turn() {
    let mut game = start(drawn("..>\n.>.\n>..").to_setup().endless(true));
    let two_ticks = |turn: &mut Turn<'_>, inputs: &[Input]| {
        let mut events = turn.step_all(inputs);
        turn.apply(Edit::PlaceWall { at: Pos::new(0, 0) })?;
        events.push(*turn.events().last().unwrap());
        events.extend(turn.step_all(inputs));
        assert_eq!(turn.events(), events);
        Ok(())
    };
    let events = game.play(&two_ticks, &[]).unwrap();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Died { .. })).count(), 2);
    assert!(game.remains().map(|dead| dead.snake).eq([id(&game, 0), id(&game, 1)]));

    game.play(&|_: &mut Turn<'_>, _: &[Input]| Ok(()), &[]).unwrap();
    assert!(game.events().is_empty());
    assert_eq!(game.remains().count(), 0);
}

#[test]
fn an_error_takes_the_whole_turn_back() {
    let mut recorder = Recorder::new(start(Setup::classic()));
    let before = recorder.to_replay();
    let fails_late = |turn: &mut Turn<'_>, inputs: &[Input]| {
        turn.step_all(inputs);
        turn.roll(6)?;
        turn.apply(Edit::RemoveWall { at: Pos::new(0, 0) })
    };
    assert_eq!(recorder.play(&fails_late, &[]), Err(EditError::NothingToRemove(Pos::new(0, 0))));
    assert_eq!(recorder.to_replay(), before);
    assert_eq!(recorder.game(), before.start());
}

#[test]
fn an_edit_after_the_fatal_tick_does_not_undo_the_ending() {
    let mut game = drawn(".>\n..");
    let scores = |turn: &mut Turn<'_>, inputs: &[Input]| {
        turn.step_all(inputs);
        turn.apply(Edit::Score { snake: turn.first_snake().id(), points: 1 })
    };
    game.play(&scores, &[]).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::AllDead));
    assert_eq!(game.play(&scores, &[]), Ok(&[][..]));
    assert_eq!(game.remains().count(), 1);
}

#[test]
fn a_mechanic_that_edits_for_ever_is_stopped() {
    let endless = |turn: &mut Turn<'_>, _: &[Input]| loop {
        turn.roll(2)?;
    };
    assert_eq!(start(Setup::classic()).play(&endless, &[]), Err(EditError::TurnTooLong));
}

#[test]
fn a_replay_plays_by_turns_from_before_the_first_edit() {
    let mut recorder = Recorder::new(start(Setup::classic()));
    let mut games = vec![recorder.game().clone()];
    let mut events = Vec::new();
    for direction in [Up, Left, Down, Left, Up, Left] {
        events.push(recorder.play(&gamble, &[direction.into()]).unwrap().to_vec());
        games.push(recorder.game().clone());
    }
    let replay = recorder.to_replay();
    assert_eq!(replay.turns(), 6);

    let mut playback = Playback::new(replay).unwrap();
    for (game, events) in games.iter().zip(&events) {
        assert_eq!(playback.game(), game);
        assert_eq!(playback.step(), Some(&events[..]));
    }
    assert_eq!(playback.step(), None);
    playback.seek(2);
    assert_eq!(playback.game(), &games[2]);
}

#[test]
fn turns_of_one_tick_and_then_old_edits_are_stored_as_the_second_release_did() {
    let scores = |turn: &mut Turn<'_>, inputs: &[Input]| {
        turn.step_all(inputs);
        turn.apply(Edit::Score { snake: turn.first_snake().id(), points: 1 })
    };
    let mut recorder = Recorder::new(start(Setup::classic()));
    recorder.play(&scores, &[]).unwrap();
    assert_eq!(serde_json::to_value(recorder.to_replay()).unwrap()["version"], 2);
}
