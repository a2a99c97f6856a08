use super::{MOST_SNAKES, setups::direction};
use crate::{Game, Input, Setup, Snake};
use alloc::vec::Vec;
use proptest::{collection::vec, prelude::*};

/// Up to 40 ticks of inputs for [`Game::step_all`], each with an input for up to 5 snakes.
///
/// They take no care to survive. They shrink toward fewer ticks, and toward keeping going.
pub fn inputs() -> impl Strategy<Value = Vec<Vec<Input>>> {
    let input = prop_oneof![
        2 => Just(Input::KeepGoing),
        6 => direction().prop_map(Input::Go),
        1 => Just(Input::Hold),
    ];
    vec(vec(input, 1..=MOST_SNAKES), 0..=40)
}

/// Games in progress, reached from one of `setups` by up to 60 ticks of mostly safe moves.
///
/// Pass [`setups()`](super::setups()), or your own, such as `Just(Setup::classic())`. A setup that
/// [`Game::new`] refuses is rejected. No game is over. They shrink toward fewer ticks played, and
/// then as the setup does.
pub fn positions(setups: impl Strategy<Value = Setup>) -> impl Strategy<Value = Game> {
    let choices = vec(any::<[u8; MOST_SNAKES]>(), 0..=60);
    (choices, setups, any::<u16>())
        .prop_filter_map("Game::new refused the setup", |(choices, setup, seed)| {
            Some(play(Game::new(&setup, seed.into()).ok()?, &choices))
        })
}

/// Leaves out any tick that would end the game.
fn play(mut game: Game, choices: &[[u8; MOST_SNAKES]]) -> Game {
    let mut next = game.clone();
    for choices in choices {
        let inputs: Vec<_> = game.snakes().zip(choices.iter().cycle()).map(steer).collect();
        next.step_all(&inputs);
        if next.is_over() { next.clone_from(&game) } else { game.clone_from(&next) }
    }
    game
}

fn steer((snake, &choice): (Snake<'_>, &u8)) -> Input {
    snake.safe_moves().cycle().nth(usize::from(choice % 12)).into()
}
