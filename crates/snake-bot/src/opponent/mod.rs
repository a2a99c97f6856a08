//! A player for any rules. It sorts out the safest moves, and among them heads for food.

mod look_ahead;
mod marks;
mod survey;

use crate::Player;
use look_ahead::LookAhead;
use snake_core::{AnyGame, Cell, Direction, Growth, HeadOn, Input, Pos, Snake, SnakeId};
use std::fmt;
use survey::{Room, Scratch, Survey, Walker};

/// The size of the largest dead end that the easy opponent notices.
const SHORT_SIGHT: usize = 4;
/// The same for the others. It bounds the work on a large board.
const FULL_SIGHT: usize = 4_000;
/// How much territory the hard opponent gives up for a step toward food, as a share of the board.
const APPETITE: i32 = 20;
/// The same when it is about to starve: more than any territory, and less than a trap.
const FAMINE: i32 = 2_500;

/// How well an [`Opponent`] plays. A stronger one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Goes for food, and avoids head-ons and the smallest dead ends.
    Easy,
    /// Sees dead ends of any size, and when a tail will open them.
    Medium,
    /// Looks several ticks ahead, and fights its nearest rival for space.
    Hard,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// A computer player for any rules.
///
/// Its move depends on the position and the tick alone, so one opponent can steer several snakes,
/// and it plays the same after a save or a rollback.
pub struct Opponent {
    strength: Strength,
    scratch: Scratch,
}

impl Opponent {
    /// An opponent of this strength.
    pub fn new(strength: Strength) -> Self {
        Self { strength, scratch: Scratch::default() }
    }

    fn steer(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Direction> {
        let head = Walker::head_of(snake)?;
        let mut moves: Vec<_> = snake.safe_moves().collect();
        if moves.len() < 2 {
            return moves.pop();
        }
        // Ties go to earlier moves. Changing the order now and then breaks endless circles.
        let shift = (game.tick() / 31 % moves.len() as u64) as usize;
        moves.rotate_left(shift);
        moves.sort_by_key(|&turn| game.neighbour(head.at, turn).map(|to| game.hazard(to)));

        let looks_ahead = self.strength == Strength::Hard;
        let values = looks_ahead.then(|| LookAhead::values(game, snake, &moves, &mut self.scratch));
        let mut survey = Survey::new(game, &mut self.scratch);
        let Some(values) = values.flatten() else {
            let sight = if self.strength == Strength::Easy { SHORT_SIGHT } else { FULL_SIGHT };
            let safety: Vec<_> = (moves.iter())
                .map(|&turn| {
                    let mut next = head.step(game, turn)?;
                    let clear = !is_contested(game, snake, next.at);
                    // Growing holds the tail back, which comes to the same as being early.
                    next.ticks -= u32::from(matches!(game.cell(next.at), Some(Cell::Food(_))));
                    let room = survey.room(next, sight);
                    Some((room == Room::Open, clear, room))
                })
                .collect();
            let safest = safety.iter().max()?;
            let moves = select(&moves, &safety, |safety| safety == safest);
            return Some(survey.forage(snake, &moves).map_or(moves[0], |(turn, _)| turn));
        };

        let best = *values.iter().max()?;
        let within = |margin: i32| select(&moves, &values, |&value| value >= best - margin);
        let starving = snake.health().is_some_and(|health| {
            survey.forage(snake, &moves).is_some_and(|(_, ticks)| health <= 2 * ticks + 10)
        });
        let margin =
            if starving { FAMINE } else { (game.width() * game.height() / APPETITE).min(FAMINE) };
        // Where every move leads into a trap, each cell of room counts.
        let margin = if best < -FAMINE { 0 } else { margin };
        Some(survey.forage(snake, &within(margin)).map_or(within(0)[0], |(turn, _)| turn))
    }
}

impl Player for Opponent {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        game.snake(me).and_then(|snake| self.steer(game, snake)).into()
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent").field("strength", &self.strength).finish_non_exhaustive()
    }
}

fn select<T>(moves: &[Direction], scores: &[T], keep: impl Fn(&T) -> bool) -> Vec<Direction> {
    moves.iter().zip(scores).filter(|(_, score)| keep(score)).map(|(&turn, _)| turn).collect()
}

/// Whether a rival could kill a head that enters `target`: head-on, or by eating so that its tail
/// stays there.
fn is_contested(game: &AnyGame, snake: Snake<'_>, target: Pos) -> bool {
    let rules = game.rules();
    game.snakes().filter(|rival| rival.id() != snake.id()).any(|rival| {
        let outweighed = rules.head_on == HeadOn::LongerWins && snake.length() > rival.length();
        let on_tail = rules.growth == Growth::AtOnce && rival.tail() == Some(target);
        let mut targets = rival.safe_moves().filter_map(|turn| game.neighbour(rival.head()?, turn));
        targets.any(|to| {
            (to == target && !outweighed)
                || (on_tail && matches!(game.cell(to), Some(Cell::Food(_))))
        })
    })
}
