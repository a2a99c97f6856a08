//! A player for any rules. It sorts out the safest moves, and among them heads for food.

mod caution;
mod look_ahead;
mod marks;
mod survey;
mod terrain;

use crate::Player;
use caution::Safety;
use look_ahead::LookAhead;
use snake_core::{AnyGame, Direction, Input, Pos, Snake, SnakeId};
use std::{cmp::Reverse, fmt};
use survey::{Scratch, Survey};

/// The most cells of room that the easy opponent counts.
const SHORT_SIGHT: usize = 4;
/// The same for the others. It bounds the work on a large board.
const FULL_SIGHT: usize = 2_000;
/// The cells of territory that the hard opponent gives up for a step toward food.
const APPETITE: i32 = 50;
/// The same when it is about to starve: more than any territory, and less than a trap.
const FAMINE: i32 = 2_500;
/// The ticks for which one way of breaking ties lasts.
const SPELL: u64 = 31;

/// How well an [`Opponent`] plays. A stronger one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Goes for food, and avoids head-ons and the smallest dead ends.
    Easy,
    /// Sees large dead ends too, and keeps a rival from squeezing it.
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
        let head = snake.head()?;
        let mut moves: Vec<_> = snake.safe_moves().collect();
        if moves.len() < 2 {
            return moves.pop();
        }
        // Ties go to earlier moves. Changing the order now and then breaks endless circles.
        let spell = game.tick() / SPELL;
        let shift = spell % moves.len() as u64;
        moves.rotate_left(shift as usize);
        moves.sort_by_key(|&turn| game.neighbour(head, turn).map(|to| game.hazard(to)));

        self.scratch.terrain.reset(game);
        let shortlist =
            self.strongest(game, snake, &moves).unwrap_or_else(|| self.safest(game, snake, &moves));
        if let Some(rival) = gives_way_to(game, snake, spell) {
            let apart =
                |&turn: &Direction| Some(crate::distance(game.neighbour(head, turn)?, rival));
            return shortlist.into_iter().max_by_key(apart);
        }
        let to_food = Survey::new(game, &mut self.scratch).forage(snake, &shortlist);
        to_food.map(|(turn, _)| turn).or(shortlist.first().copied())
    }

    /// The moves that tie for safest as the position stands.
    fn safest(&mut self, game: &AnyGame, snake: Snake<'_>, moves: &[Direction]) -> Vec<Direction> {
        let sight = if self.strength == Strength::Easy { SHORT_SIGHT } else { FULL_SIGHT };
        let mut survey = Survey::new(game, &mut self.scratch);
        let rate = |&turn| (Safety::of(game, &mut survey, snake, turn, sight), turn);
        let rated: Vec<_> = moves.iter().map(rate).collect();
        let safest = rated.iter().map(|&(safety, _)| safety).max().flatten();
        rated.into_iter().filter(|&(safety, _)| safety == safest).map(|(_, turn)| turn).collect()
    }

    /// The moves that a look-ahead finds good enough to take for food, the best first. There is no
    /// look-ahead below the top strength, or where copies of the game are too dear.
    fn strongest(
        &mut self,
        game: &AnyGame,
        snake: Snake<'_>,
        moves: &[Direction],
    ) -> Option<Vec<Direction>> {
        if self.strength != Strength::Hard {
            return None;
        }
        // The search minds one rival, so keep clear of the others' heads.
        let mut clear = moves.to_vec();
        clear.retain(|&turn| !caution::is_contested(game, snake, turn));
        let crowded = game.snakes().filter(|snake| snake.is_alive()).count() > 2;
        let moves = if crowded && !clear.is_empty() { &clear } else { moves };

        let values = LookAhead::values(game, snake, moves, &mut self.scratch)?;
        let mut rated: Vec<_> = values.into_iter().zip(moves.iter().copied()).collect();
        rated.sort_by_key(|&(value, _)| Reverse(value));
        let (best, _) = *rated.first()?;
        let starving = snake.health().is_some_and(|health| {
            let to_food = Survey::new(game, &mut self.scratch).forage(snake, moves);
            to_food.is_some_and(|(_, ticks)| health <= 2 * ticks + 10)
        });
        let appetite = if best < -FAMINE {
            // Every move leads into a trap, where each cell of room counts.
            0
        } else if starving {
            FAMINE
        } else {
            APPETITE
        };
        rated.retain(|&(value, _)| value >= best - appetite);
        Some(rated.into_iter().map(|(_, turn)| turn).collect())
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

fn nearest_rival<'a>(game: &'a AnyGame, snake: Snake<'_>) -> Option<Snake<'a>> {
    let head = snake.head()?;
    let rivals = game.snakes().filter(|rival| rival.is_alive() && rival.id() != snake.id());
    rivals.min_by_key(|rival| rival.head().map(|other| crate::distance(head, other)))
}

/// The head of a rival that is after the same food, while it is this snake's turn to back off. Two
/// snakes that both shun a head-on could otherwise circle one food for ever.
fn gives_way_to(game: &AnyGame, snake: Snake<'_>, spell: u64) -> Option<Pos> {
    let (head, rival) = (snake.head()?, nearest_rival(game, snake)?);
    let my_turn = spell % 4 == if snake.id() < rival.id() { 1 } else { 3 };
    let (rival, food) = (rival.head()?, crate::nearest_food(game, head)?);
    let distance = crate::distance(head, food);
    (my_turn && distance <= 3 && crate::distance(rival, food) <= distance).then_some(rival)
}
