//! Plays the next few ticks on copies of the game, with the nearest rival doing its worst.

use super::survey::{Room, Scratch, Survey};
use snake_core::{AnyGame, Direction, Game, Input, Outcome, Snake, SnakeId};

/// The cells that one move's search may handle. A clock would make play depend on the machine.
const BUDGET: usize = 20_000;
/// Copying this many cells takes about as long as a flood fill takes for one.
const COPIED_FOR_ONE: usize = 128;
const DEEPEST: u32 = 12;

// Values are in cells of territory.
const WON: i32 = 100_000;
/// Better than losing, but worse than any position that is still alive.
const DRAWN: i32 = -WON / 2;
const TRAPPED: i32 = 10_000;
const CRAMPED: i32 = 200;

pub(super) struct LookAhead<'a> {
    me: SnakeId,
    rival: Option<SnakeId>,
    scratch: &'a mut Scratch,
    /// Copies that are not in use.
    spare: Vec<Game>,
    inputs: Vec<Input>,
}

impl<'a> LookAhead<'a> {
    /// The value of each move at the greatest depth that the budget covers, if it covers any.
    pub fn values(
        game: &AnyGame,
        snake: Snake<'_>,
        moves: &[Direction],
        scratch: &'a mut Scratch,
    ) -> Option<Vec<i32>> {
        if cost_of_copy(game) * 10 > BUDGET {
            return None;
        }
        let rival = super::nearest_rival(game, snake).map(Snake::id);
        scratch.work = 0;
        let mut search = Self { me: snake.id(), rival, scratch, spare: vec![], inputs: vec![] };
        // Alone, there is nothing better than to stay alive, so the first way found will do.
        let best = if rival.is_some() { i32::MAX } else { 0 };
        let game = game.copy_without_restocking();
        (1..=DEEPEST)
            .map_while(|depth| {
                moves
                    .iter()
                    .map(|&turn| search.worst_reply(&game, turn, depth, i32::MIN, best))
                    .collect()
            })
            .last()
    }

    /// Alpha-beta search, in which the rival may answer our move. `None` means out of budget.
    fn best_move(&mut self, game: &Game, depth: u32, mut floor: i32, ceiling: i32) -> Option<i32> {
        let me = game.snake(self.me)?;
        // The depth that is left makes an early win better, and an early death worse.
        match game.outcome() {
            Some(outcome) if outcome.winner() == Some(self.me) => return Some(WON + depth as i32),
            Some(outcome) if outcome.winner().is_some() => return Some(-WON - depth as i32),
            Some(Outcome::AllDead) if self.rival.is_some() => return Some(DRAWN - depth as i32),
            _ if !me.is_alive() => return Some(-WON - depth as i32),
            Some(_) => return Some(0),
            None if depth == 0 => return self.judge(game, me),
            None => {}
        }
        for turn in options(me) {
            floor = floor.max(self.worst_reply(game, turn, depth, floor, ceiling)?);
            if floor >= ceiling {
                break;
            }
        }
        Some(floor)
    }

    fn worst_reply(
        &mut self,
        game: &Game,
        turn: Direction,
        depth: u32,
        floor: i32,
        mut ceiling: i32,
    ) -> Option<i32> {
        let mut next = self.spare.pop().unwrap_or_else(|| game.clone());
        // With no rival, the only "reply" is the move itself.
        let replies = match self.rival {
            Some(rival) => options(game.snake(rival)?).map(|reply| (rival, reply)).collect(),
            None => vec![(self.me, turn)],
        };
        for (rival, reply) in replies {
            self.scratch.work += cost_of_copy(game);
            if self.scratch.work > BUDGET {
                return None;
            }
            self.inputs.clear();
            self.inputs.extend(game.snakes().map(|snake| Input::from(options(snake).next())));
            self.inputs[self.me.index()] = turn.into();
            self.inputs[rival.index()] = reply.into();
            next.clone_from(game);
            next.step_all(&self.inputs);
            ceiling = ceiling.min(self.best_move(&next, depth - 1, floor, ceiling)?);
            if ceiling <= floor {
                break;
            }
        }
        self.spare.push(next);
        Some(ceiling)
    }

    fn judge(&mut self, game: &Game, me: Snake<'_>) -> Option<i32> {
        let mine = self.scratch.terrain.head(me)?;
        let theirs = self.rival.and_then(|rival| self.scratch.terrain.head(game.snake(rival)?));
        let mut survey = Survey::new(game, self.scratch);
        let mut peril = |head| match survey.room(head, super::FULL_SIGHT) {
            Room::Open => 0,
            Room::Cramped => CRAMPED,
            Room::Closed(cells) => TRAPPED - cells as i32,
        };
        // A trap is only likely, so ours weighs more than theirs.
        Some(match theirs {
            Some(theirs) => {
                let perils = peril(theirs) / 2 - peril(mine);
                let [my_cells, their_cells] = survey.territory([mine, theirs], i32::MAX);
                perils + my_cells - their_cells
            }
            None if self.rival.is_some() => TRAPPED / 2 - peril(mine),
            None => -peril(mine),
        })
    }
}

/// The moves that are not certainly fatal or, for a snake with none, straight on.
fn options(snake: Snake<'_>) -> impl Iterator<Item = Direction> {
    let mut moves = snake.safe_moves();
    std::iter::once(moves.next().unwrap_or(snake.facing())).chain(moves)
}

fn cost_of_copy(game: &AnyGame) -> usize {
    (game.width() * game.height()) as usize / COPIED_FOR_ONE + 8 * game.snakes().len()
}
