//! A log leaves out the snakes that died, so their last moves must be guessed. An export
//! states enough of each death that the first guess is right.

use crate::frame::Frame;
use snake_core::{Cause, Cell, Direction, Game, Input, Pos, RandomSource, SeededRng, Snake};
use std::cmp::Reverse;

/// The most changes that are tried in a random order.
const MOST_RANDOM_CHANGES: usize = 20_000;

/// What the log tells of one tick.
pub(super) struct Clues<'a> {
    pub frame: &'a Frame,
    pub next: &'a Frame,
    /// By snake: its move, if it survived.
    pub known: Vec<Option<Direction>>,
    /// The move of the log's `you`, which is known even if it died.
    pub hint: Option<Move>,
    /// By snake: what an export states of its death.
    pub stated: &'a [Stated],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Stated {
    pub direction: Option<Direction>,
    pub cause: Option<Cause>,
}

/// A direction for the snake of this index.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub snake: usize,
    pub direction: Direction,
}

/// New moves for two snakes that meet. A change of one snake has its move twice.
type Change = [Move; 2];

/// How badly a set of moves fits the log. Earlier fields matter more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// The snakes that live where the log has them die, or the other way round.
    wrong_fates: usize,
    wrong_causes: usize,
    /// The moves that are not the stated ones.
    wrong_moves: usize,
    ignores_hint: bool,
    wrong_foods: usize,
    /// How poor the moves are, since bots mostly make the best that they have.
    unlikeliness: usize,
}

/// A move for every snake, and how well they fit.
struct Guess {
    moves: Vec<Direction>,
    misfit: Misfit,
}

/// A move for every snake. If no set of moves fits the log, it gives the nearest that it finds.
///
/// Trying all sets would take four to the power of the dead. But a snake can nearly always die by
/// itself, and otherwise in a head-on with a neighbour, so this is a local search that changes one
/// move or two at a time.
pub(super) fn guess(game: &Game, clues: &Clues<'_>) -> Vec<Direction> {
    let mut moves = Vec::new();
    let mut dying = Vec::new();
    for (snake, known) in game.snakes().zip(&clues.known) {
        let stated = clues.stated[snake.id().index()];
        let likeliest =
            known.or(stated.direction).or_else(|| collision(game, snake, stated.cause?));
        moves.push(likeliest.unwrap_or_else(|| surest_death(game, snake)));
        if snake.is_alive() && known.is_none() {
            dying.push(snake);
        }
    }
    if dying.is_empty() {
        return moves;
    }
    let changes = changes(game, &dying);
    let mut best = Guess::new(game, clues, moves);
    best.walk_at_random(game, clues, &changes);
    best.climb(game, clues, &changes);
    best.moves
}

impl Guess {
    fn new(game: &Game, clues: &Clues<'_>, moves: Vec<Direction>) -> Self {
        Self { misfit: misfit(game, clues, &moves), moves }
    }

    fn with(&self, game: &Game, clues: &Clues<'_>, change: Change) -> Self {
        let mut moves = self.moves.clone();
        for Move { snake, direction } in change {
            moves[snake] = direction;
        }
        Self::new(game, clues, moves)
    }

    /// Takes changes that do no harm, in a random order, until the right snakes die.
    ///
    /// In a crowded start, pairing two snakes off can strand a third, and no one change mends that.
    fn walk_at_random(&mut self, game: &Game, clues: &Clues<'_>, changes: &[Change]) {
        let mut rng = SeededRng::new(0);
        for _ in 0..MOST_RANDOM_CHANGES {
            if self.misfit.wrong_fates == 0 {
                break;
            }
            let index = rng.next_word() % changes.len() as u64;
            let changed = self.with(game, clues, changes[index as usize]);
            if changed.misfit.wrong_fates <= self.misfit.wrong_fates {
                *self = changed;
            }
        }
    }

    /// Takes every change that fits better, until none does.
    fn climb(&mut self, game: &Game, clues: &Clues<'_>, changes: &[Change]) {
        loop {
            let before = self.misfit;
            for &change in changes {
                let changed = self.with(game, clues, change);
                if changed.misfit < self.misfit {
                    *self = changed;
                }
            }
            if self.misfit == before {
                return;
            }
        }
    }
}

/// Each move of each dying snake: by itself, and with each move of another that it would meet.
fn changes(game: &Game, dying: &[Snake<'_>]) -> Vec<Change> {
    let mut changes = Vec::new();
    for &snake in dying {
        for direction in Direction::ALL {
            let own = Move { snake: snake.id().index(), direction };
            changes.push([own, own]);
            let Some(cell) = target(game, snake, direction) else { continue };
            for &other in dying.iter().filter(|other| other.id() != snake.id()) {
                for theirs in Direction::ALL {
                    let meets =
                        target(game, other, theirs) == Some(cell) || other.head() == Some(cell);
                    if meets {
                        changes.push([own, Move { snake: other.id().index(), direction: theirs }]);
                    }
                }
            }
        }
    }
    changes
}

/// The cell that a move leads to, or `None` off the board.
fn target(game: &Game, snake: Snake<'_>, direction: Direction) -> Option<Pos> {
    game.neighbour(snake.head()?, direction)
}

/// A move into a body that gives this cause of death, if it is such a cause.
fn collision(game: &Game, snake: Snake<'_>, cause: Cause) -> Option<Direction> {
    let cause_of = |direction| match game.cell(target(game, snake, direction)?)? {
        Cell::Body(owner) if owner == snake.id() => Some(Cause::OwnBody),
        Cell::Body(_) | Cell::Head(_) => Some(Cause::OtherBody),
        _ => None,
    };
    let mut fatal = Direction::ALL.into_iter().filter(|&way| !snake.safe_move_set().contains(way));
    fatal.find(|&direction| cause_of(direction) == Some(cause))
}

/// A move off the board or into starvation, which is in nobody's way, or else turning round.
fn surest_death(game: &Game, snake: Snake<'_>) -> Direction {
    let starves_on = |at| snake.health() <= Some(game.hazard(at).saturating_add(1));
    let rank = |&direction: &Direction| {
        let is_safe = snake.safe_move_set().contains(direction);
        let dies_by_itself = !is_safe && target(game, snake, direction).is_none_or(starves_on);
        let turns_round = direction == snake.facing().opposite();
        // Reversed, since `min_by_key` takes the first of equals and `max_by_key` the last.
        Reverse((dies_by_itself, turns_round))
    };
    Direction::ALL.into_iter().min_by_key(rank).unwrap_or(Direction::Up)
}

fn misfit(game: &Game, clues: &Clues<'_>, moves: &[Direction]) -> Misfit {
    let mut after = game.clone();
    for edit in clues.frame.healing_edits(game, moves) {
        after.apply(edit).expect("the snake is alive, and the health in range");
    }
    let inputs = Vec::from_iter(moves.iter().copied().map(Input::Go));
    after.step_quietly(&inputs);

    let fates = after.snakes().zip(&clues.known);
    let played = game.snakes().zip(moves);
    Misfit {
        wrong_fates: fates.filter(|(snake, known)| snake.is_alive() != known.is_some()).count(),
        wrong_causes: wrong_causes(&after, clues),
        wrong_moves: wrong_moves(moves, clues),
        ignores_hint: clues.hint.is_some_and(|hint| moves[hint.snake] != hint.direction),
        wrong_foods: wrong_foods(&after, clues),
        unlikeliness: played.map(|(snake, &direction)| unlikeliness(snake, direction)).sum(),
    }
}

fn wrong_causes(after: &Game, clues: &Clues<'_>) -> usize {
    let is_wrong = |snake: usize, cause| clues.stated[snake].cause.is_some_and(|it| it != cause);
    after.remains().filter(|dead| is_wrong(dead.snake.index(), dead.cause)).count()
}

fn wrong_moves(moves: &[Direction], clues: &Clues<'_>) -> usize {
    let pairs = moves.iter().zip(clues.stated);
    pairs.filter(|&(&made, stated)| stated.direction.is_some_and(|it| it != made)).count()
}

/// The foods that were eaten in `after` and stay in the log, or the other way round.
fn wrong_foods(after: &Game, clues: &Clues<'_>) -> usize {
    if clues.frame.variant.constricts {
        return 0;
    }
    let is_wrong = |at: Pos| {
        let stays = matches!(after.cell(at), Some(Cell::Food(_)));
        stays != clues.next.foods.contains(&at)
    };
    clues.frame.foods.iter().filter(|&&at| is_wrong(at)).count()
}

/// From 0 for a safe move to 3 for turning round.
fn unlikeliness(snake: Snake<'_>, direction: Direction) -> usize {
    if snake.safe_move_set().contains(direction) {
        0
    } else if direction == snake.facing() {
        // The engine repeats the last move of a snake that does not answer.
        1
    } else if direction == snake.facing().opposite() {
        3
    } else {
        2
    }
}
