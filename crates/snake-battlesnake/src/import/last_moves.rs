//! A log leaves out the snakes that died, so their last moves must be guessed.

use crate::frame::Frame;
use snake_core::{Cell, Direction, Game, Input, Pos, RandomSource, SeededRng, Snake};
use std::cmp::Reverse;

/// The most changes that are tried at random.
const WANDERING: usize = 20_000;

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

/// New moves for one snake, or for two that meet.
type Change = [(usize, Direction); 2];

/// A move for every snake. If no set of moves fits the log, it gives the nearest that it finds.
///
/// Trying all sets would take four to the power of the dead. But a snake can nearly always die by
/// itself, and otherwise in a head-on with a neighbour, so it changes one move or two at a time.
pub(super) fn guess(game: &Game, clues: &Clues<'_>) -> Vec<Direction> {
    let snakes = || game.snakes().zip(&clues.known);
    let first_guess =
        |(snake, known): (_, &Option<_>)| known.unwrap_or_else(|| surest_death(game, snake));
    let mut moves = Vec::from_iter(snakes().map(first_guess));
    let dying = snakes().filter(|(snake, known)| snake.is_alive() && known.is_none());
    let changes = changes(game, &Vec::from_iter(dying.map(|(snake, _)| snake)));
    if changes.is_empty() {
        return moves;
    }
    let mut best = misfit(game, clues, &moves);
    let mut try_change =
        |change: &Change, best: &mut Misfit, accepts: fn(Misfit, Misfit) -> bool| {
            let mut changed = moves.clone();
            change.iter().for_each(|&(snake, direction)| changed[snake] = direction);
            let fit = misfit(game, clues, &changed);
            if accepts(fit, *best) {
                (*best, moves) = (fit, changed);
            }
        };

    // In a crowded start, pairing two snakes off can strand a third. Changes that do no harm, in
    // a random order, get out of that.
    let mut rng = SeededRng::new(0);
    for _ in 0..WANDERING {
        if best.wrong_fates == 0 {
            break;
        }
        let change = &changes[(rng.next_word() % changes.len() as u64) as usize];
        try_change(change, &mut best, |new, old| new.wrong_fates <= old.wrong_fates);
    }
    loop {
        let before = best;
        changes.iter().for_each(|change| try_change(change, &mut best, |new, old| new < old));
        if best == before {
            return moves;
        }
    }
}

fn changes(game: &Game, dying: &[Snake<'_>]) -> Vec<Change> {
    let all_moves = || dying.iter().flat_map(|&snake| Direction::ALL.map(|turn| (snake, turn)));
    let target = |snake: Snake<'_>, direction| game.neighbour(snake.head()?, direction);
    let mut changes = Vec::new();
    for (one, ours) in all_moves() {
        let (aim, own) = (target(one, ours), (one.id().index(), ours));
        let meets = |&(other, theirs): &(Snake<'_>, _)| {
            other.id() != one.id()
                && aim.is_some()
                && (aim == target(other, theirs) || aim == other.head())
        };
        changes.push([own; 2]);
        changes.extend(
            all_moves().filter(meets).map(|(other, turn)| [own, (other.id().index(), turn)]),
        );
    }
    changes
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
