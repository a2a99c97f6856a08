//! `Snake::safe_moves` against trying every reply.

use crate::{
    boards::{furnished, jousts, twisted},
    for_all,
};
use proptest::prelude::*;
use snake_core::{
    Cause, Cell, Direction, Edit, Game, Input, Reversal, Snake,
    testing::{positions, setups},
};

const REPLIES: [Input; 5] = [
    Input::Hold,
    Input::Go(Direction::Up),
    Input::Go(Direction::Right),
    Input::Go(Direction::Down),
    Input::Go(Direction::Left),
];

/// Whether some inputs of the others let `me` through, as `safe_moves` defines that: no help from a
/// rival that the ground kills, and no fear of a head-on.
fn can_survive(game: &Game, me: Snake<'_>, direction: Direction) -> bool {
    let rivals: Vec<_> = game.snakes().filter(|s| s.is_alive() && s.id() != me.id()).collect();
    let target = me.head().and_then(|head| game.neighbour(head, direction));
    let in_the_way = match target.and_then(|at| game.cell(at)) {
        Some(Cell::Head(owner) | Cell::Body(owner)) => Some(owner),
        _ => None,
    };
    // Under `fair_head_ons` this is a head-on that no reply avoids, so it must be won.
    let aims_at_a_head = rivals.iter().any(|rival| rival.head() == target);
    let mut inputs = vec![Input::Go(direction); game.snakes().len()];
    let mut trial = game.clone();
    // Each number stands for one reply from every rival: a digit in base 5 for each.
    for combination in 0..REPLIES.len().pow(rivals.len() as u32) {
        let mut digits = combination;
        for rival in &rivals {
            inputs[rival.id().index()] = REPLIES[digits % REPLIES.len()];
            digits /= REPLIES.len();
        }
        trial.clone_from(game);
        trial.step_all(&inputs);
        let lets_me_through = trial.remains().all(|dead| {
            let on_the_ground =
                matches!(dead.cause, Cause::Starved | Cause::Edge | Cause::Wall | Cause::Crashed);
            let helped = on_the_ground && Some(dead.snake) == in_the_way;
            let is_excused = dead.cause == Cause::HeadOn && !aims_at_a_head;
            !helped && (dead.snake != me.id() || is_excused)
        });
        if lets_me_through {
            return true;
        }
    }
    false
}

/// `safe_moves` counts on a rival's tail that is owed nothing, even if the rival is boxed in.
fn is_safe(game: &Game, me: Snake<'_>, direction: Direction) -> bool {
    let target = me.head().and_then(|head| game.neighbour(head, direction));
    let mut cleared = game.clone();
    for rival in game.snakes().filter(|rival| rival.is_alive() && rival.id() != me.id()) {
        if rival.tail() == target && rival.owed() == 0 {
            cleared.apply(Edit::Kill { snake: rival.id() }).unwrap();
            // A tail that leaves is no corpse, and leaves no food.
            for at in rival.body() {
                let _ = cleared.apply(Edit::RemoveFood { at });
            }
        }
    }
    can_survive(game, me, direction) || can_survive(&cleared, me, direction)
}

#[test]
fn safe_moves_are_those_that_some_reply_lets_through() {
    let setups =
        || prop_oneof![5 => setups(), 1 => twisted(), 1 => furnished(setups()), 1 => jousts()];
    let openings = setups().prop_map(|setup| Game::new(&setup, 0).unwrap());
    let games = prop_oneof![openings, positions(setups())];
    for_all(3_600, games, |game| {
        for me in game.snakes() {
            let ignored =
                (game.rules().reversal == Reversal::Ignore).then(|| me.facing().opposite());
            let moves =
                Direction::ALL.into_iter().filter(|&way| me.is_alive() && Some(way) != ignored);
            let expected: Vec<_> = moves.filter(|&way| is_safe(&game, me, way)).collect();
            prop_assert_eq!(me.safe_moves().collect::<Vec<_>>(), expected, "{:?}", me);
        }
        Ok(())
    });
}
