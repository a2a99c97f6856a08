//! A log leaves out the snakes that died, so their last moves must be guessed.

use crate::frame::Frame;
use snake_core::{Cell, Direction, Game, Input, Pos, Snake};
use std::cmp::Reverse;

/// What the log tells of one tick.
pub(super) struct Clues<'a> {
    pub frame: &'a Frame,
    pub next: &'a Frame,
    /// By snake: its move, if it survived.
    pub known: Vec<Option<Direction>>,
    /// A snake and its move, from the log's `you`.
    pub hint: Option<(usize, Direction)>,
}

/// How badly a set of moves fits the log. Earlier fields matter more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    wrong_fates: usize,
    ignores_hint: bool,
    wrong_foods: usize,
    /// How poor the fatal moves are, since bots mostly make the best that they have.
    folly: usize,
}

/// A move for every snake. If no set of moves fits the log, it gives the nearest that it finds.
///
/// Trying all sets would take four to the power of the dead. But a snake can nearly always die by
/// itself, and otherwise in a head-on with a neighbour, so it changes one move or two at a time.
pub(super) fn guess(game: &Game, clues: &Clues<'_>) -> Vec<Direction> {
    let snakes = Vec::from_iter(game.snakes());
    let first_guess =
        |(&snake, known): (_, &Option<_>)| known.unwrap_or_else(|| surest_death(game, snake));
    let mut moves = Vec::from_iter(snakes.iter().zip(&clues.known).map(first_guess));
    let dying =
        (0..snakes.len()).filter(|&snake| snakes[snake].is_alive() && clues.known[snake].is_none());
    let dying = Vec::from_iter(dying);
    if dying.is_empty() {
        return moves;
    }
    let target = |snake: usize, direction| game.neighbour(snakes[snake].head()?, direction);
    let mut changes = Vec::new();
    for (&one, ours) in dying.iter().flat_map(|one| Direction::ALL.map(|ours| (one, ours))) {
        changes.push([(one, ours); 2]);
        for (&other, theirs) in dying.iter().flat_map(|other| Direction::ALL.map(|d| (other, d))) {
            let aim = target(one, ours);
            let meets = aim == target(other, theirs) || aim == snakes[other].head();
            if one != other && aim.is_some() && meets {
                changes.push([(one, ours), (other, theirs)]);
            }
        }
    }

    let mut best = misfit(game, clues, &moves);
    loop {
        let before = best;
        for change in &changes {
            let mut changed = moves.clone();
            change.iter().for_each(|&(snake, direction)| changed[snake] = direction);
            let fit = misfit(game, clues, &changed);
            if fit < best {
                (best, moves) = (fit, changed);
            }
        }
        if best == before {
            return moves;
        }
    }
}

/// A death on the ground, which is in nobody's way, or else turning round.
fn surest_death(game: &Game, snake: Snake<'_>) -> Direction {
    let is_fatal = |direction| {
        let target = snake.head().and_then(|head| game.neighbour(head, direction));
        let starves = |at| snake.health() <= Some(game.hazard(at).saturating_add(1));
        target.is_none_or(starves) && !snake.safe_move_set().contains(direction)
    };
    let turns_round = |direction| direction == snake.facing().opposite();
    let rank = |&direction: &Direction| Reverse((is_fatal(direction), turns_round(direction)));
    Direction::ALL.into_iter().min_by_key(rank).unwrap_or(Direction::Up)
}

fn misfit(game: &Game, clues: &Clues<'_>, moves: &[Direction]) -> Misfit {
    let mut after = game.clone();
    for edit in clues.frame.healing_edits(game, moves) {
        after.apply(edit).expect("the snake is alive, and the health in range");
    }
    after.step_quietly(&Vec::from_iter(moves.iter().map(|&turn| Input::Go(turn))));
    let fates = after.snakes().zip(&clues.known);
    let was_eaten = |at: Pos| !matches!(after.cell(at), Some(Cell::Food(_)));
    let folly = |(snake, &direction): (Snake<'_>, &Direction)| match direction {
        _ if snake.safe_move_set().contains(direction) => 0,
        // The engine repeats the last move of a snake that does not answer.
        _ if direction == snake.facing() => 1,
        _ if direction == snake.facing().opposite() => 3,
        _ => 2,
    };
    Misfit {
        wrong_fates: fates.filter(|(snake, known)| snake.is_alive() != known.is_some()).count(),
        ignores_hint: clues.hint.is_some_and(|(snake, direction)| moves[snake] != direction),
        wrong_foods: (clues.frame.foods.iter())
            .filter(|at| {
                !clues.frame.variant.constricts && was_eaten(**at) == clues.next.foods.contains(at)
            })
            .count(),
        folly: game.snakes().zip(moves).map(folly).sum(),
    }
}
