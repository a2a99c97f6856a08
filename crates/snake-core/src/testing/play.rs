use super::{directions, setups::MOST_SNAKES};
use crate::{Direction, Game, Input, SeededRng, Setup, Snake, Start};
use alloc::vec::Vec;
use proptest::{collection::vec, prelude::*};

/// Up to 40 ticks of inputs for [`Game::step_all`], each with an input for up to 5 snakes.
///
/// They take no care to survive. They shrink toward fewer ticks, and toward keeping going.
pub fn inputs() -> impl Strategy<Value = Vec<Vec<Input>>> {
    let input = prop_oneof![
        2 => Just(Input::KeepGoing),
        6 => directions().prop_map(Input::Go),
        1 => Just(Input::Hold),
    ];
    vec(vec(input, 1..=MOST_SNAKES), 0..=40)
}

/// Games in progress, reached from one of `setups` by up to 60 ticks of mostly safe moves.
///
/// Pass [`setups()`](super::setups()), or your own, such as `Just(Setup::classic())`. A setup that
/// [`Game::new`] refuses is rejected. No game is over, but in an `endless` one all may be dead:
/// see [`positions_with_living`]. They shrink toward fewer ticks played, and then as the setup does.
///
/// Each goes on with the generator of seed 0, so what a failure prints plays the same when pasted.
pub fn positions(setups: impl Strategy<Value = Setup>) -> impl Strategy<Value = Game> {
    played(setups, |game| !game.is_over())
}

/// As [`positions`], with exactly `living` snakes, all alive.
///
/// A setup's spare snakes are left out, and any that it lacks start at random.
///
/// ```
/// use proptest::prelude::*;
/// use snake_core::testing::{positions_with_living, setups};
///
/// proptest!(|(game in positions_with_living(setups(), 2))| {
///     prop_assert_eq!(game.snakes().filter(|snake| snake.is_alive()).count(), 2);
/// });
/// ```
pub fn positions_with_living(
    setups: impl Strategy<Value = Setup>,
    living: usize,
) -> impl Strategy<Value = Game> {
    let with_snakes = setups.prop_map(move |mut setup| {
        setup.snakes.retain(|start| !start.is_absent());
        setup.snakes.resize(living, Start::random(0, Direction::Up));
        setup
    });
    played(with_snakes, |game| !game.is_over() && game.snakes().all(Snake::is_alive))
}

/// Plays from the setups, and leaves out any tick after which the game is not wanted.
fn played(
    setups: impl Strategy<Value = Setup>,
    is_wanted: fn(&Game) -> bool,
) -> impl Strategy<Value = Game> {
    let choices = vec(any::<[u8; MOST_SNAKES]>(), 0..=60);
    (choices, setups, any::<u16>()).prop_filter_map(
        "Game::new refused the setup",
        move |(choices, setup, seed)| {
            let mut game = Game::new(&setup, seed.into()).ok()?;
            let mut next = game.clone();
            for choices in choices {
                let choosers = game.snakes().zip(choices.iter().cycle());
                let inputs = Vec::from_iter(choosers.map(|(snake, &choice)| steer(snake, choice)));
                next.step_all(&inputs);
                if is_wanted(&next) { game.clone_from(&next) } else { next.clone_from(&game) }
            }
            Some(game.copy_with_rng(SeededRng::new(0)))
        },
    )
}

/// Picks one of the safe moves. Any number of them from 1 to 4 divides 12, so each is as likely.
fn steer(snake: Snake<'_>, choice: u8) -> Input {
    snake.safe_moves().cycle().nth(usize::from(choice % 12)).into()
}
