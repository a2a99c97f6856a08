//! The same tests with the general strategies, `positions` and `inputs`, and proptest's own runner.
//!
//! They get all that a user could simply give them. The rules are pinned to the mechanic's, there
//! are no portals, and the snakes are as many as it wants, all alive. Up to 12 of its pieces are
//! laid on random bare cells, and its counters are set. A hold becomes the action key, or keeps going.

use crate::{CASES, Size, mechanics::Form};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::*};
use snake_core::testing::{inputs, positions_with_living, setups_with, without_portals};
use snake_core::{Edit, Game, Input, SeededRng, Setup};

/// The size of the shrunk failure, if there is one.
pub fn find(form: &Form, seed: u64) -> Option<Size> {
    let config = Config {
        cases: CASES,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        // The default gives up before these cases are as small as they get.
        max_shrink_iters: 100_000,
        ..Config::default()
    };
    let cases = (games(form), inputs());
    match TestRunner::new(config).run(&cases, |(game, turns)| play(form, game, &turns)) {
        Ok(()) => None,
        Err(TestError::Fail(_, (game, turns))) => {
            let fails_within = |&count: &usize| play(form, game.clone(), &turns[..count]).is_err();
            Some(Size::of(&game, (1..=turns.len()).find(fails_within)?))
        }
        Err(TestError::Abort(reason)) => panic!("{}: {reason}", form.name),
    }
}

fn games(form: &Form) -> impl Strategy<Value = Game> {
    let positions = form.snakes.clone().map(|living| {
        let own = (form.rules)(Setup::new(2, 2)).rules().clone();
        let may_wrap = form.may_wrap;
        let setups = setups_with(move |rules| {
            let drawn_edges = rules.edges;
            *rules = own.clone();
            if may_wrap {
                rules.edges = drawn_edges;
            }
        });
        positions_with_living(without_portals(setups), living)
    });
    let pieces = match form.pieces {
        [] => Just(Vec::new()).boxed(),
        pieces => vec(select(pieces), 0..=12).boxed(),
    };
    let values = Vec::from_iter(form.counters.iter().map(|(_, values)| values.clone()));
    let parts = (prop::strategy::Union::new(positions), pieces, values, any::<u16>());
    parts.prop_map(|(position, pieces, values, seed)| {
        let mut game = position.copy_with_rng(SeededRng::new(seed.into()));
        for piece in pieces {
            let _no_room = game.apply(Edit::PlacePieceAtRandom { piece });
        }
        for (&(counter, _), value) in form.counters.iter().zip(values) {
            game.apply(Edit::SetCounter { counter, value }).expect("the game is not over");
        }
        game
    })
}

fn play(form: &Form, mut game: Game, turns: &[Vec<Input>]) -> TestCaseResult {
    let for_hold = if form.uses_action { Input::Action } else { Input::KeepGoing };
    for drawn in turns {
        if game.is_over() {
            break;
        }
        let replace_hold = |&input: &Input| if input == Input::Hold { for_hold } else { input };
        let mut inputs = Vec::from_iter(drawn.iter().map(replace_hold));
        inputs.resize(game.snakes().len(), Input::KeepGoing);
        let before = game.clone();
        game.play(&*form.mechanic, &inputs)?;
        (form.property)(&before, &inputs, &game).map_err(TestCaseError::fail)?;
    }
    Ok(())
}
