//! Judges a move by the position as it stands, without playing ahead.
//!
//! `sight` is the most cells of room, or of territory, that a snake takes into account.

use crate::survey::{Room, Scratch, Survey, food_ahead, nearest_rival, risk, target, wins_head_on};
use snake_core::{AnyGame, Direction, Input, Snake};

/// How safe a move is. Safer compares greater, and earlier fields matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Safety {
    has_way_out: bool,
    uncontested: bool,
    room: Room,
    /// The cells that it reaches before its nearest rival, up to half its length.
    territory: Option<i32>,
}

/// The moves that tie for safest.
pub(super) fn safest_moves(
    game: &AnyGame,
    scratch: &mut Scratch,
    snake: Snake<'_>,
    moves: &[Direction],
    sight: usize,
) -> Vec<Direction> {
    let mut survey = Survey::new(game, scratch);
    let mut ratings = Vec::new();
    for &turn in moves {
        ratings.push(Safety::of(game, &mut survey, snake, turn, sight));
    }
    // This surveys another position in the same scratch, so it has to come second.
    for (rating, &turn) in ratings.iter_mut().zip(moves) {
        let room_at_tail = room_once_reversed(game, scratch, snake, turn, sight);
        if let (Some(safety), Some(room)) = (rating, room_at_tail) {
            safety.set_room(room);
        }
    }

    let safest = ratings.iter().max();
    let rated_moves = moves.iter().zip(&ratings);
    rated_moves.filter(|&(_, rating)| Some(rating) == safest).map(|(&turn, _)| turn).collect()
}

impl Safety {
    fn of(
        game: &AnyGame,
        survey: &mut Survey<'_>,
        snake: Snake<'_>,
        turn: Direction,
        sight: usize,
    ) -> Option<Self> {
        let to = target(game, snake, turn)?;
        // Growing holds the tail back, which comes to the same as arriving a tick early.
        let eats = food_ahead(game, snake, turn).is_some();
        let ticks = if eats { 0 } else { 1 };
        let start = survey.terrain().walker(to, turn, ticks);

        let mut safety = Self {
            has_way_out: false,
            uncontested: risk(game, snake, turn) == 0.0,
            room: Room::Closed(0),
            territory: territory(game, survey, snake, turn, sight),
        };
        safety.set_room(survey.room(start, snake.length(), sight));
        Some(safety)
    }

    fn set_room(&mut self, room: Room) {
        // Any way out will do: only the hard opponent tells a sure one from a likely one.
        self.room = room.min(Room::Cramped);
        self.has_way_out = room >= Room::Cramped;
    }
}

/// The cells that a snake reaches before its nearest rival after this move, if it has a rival.
fn territory(
    game: &AnyGame,
    survey: &mut Survey<'_>,
    snake: Snake<'_>,
    turn: Direction,
    sight: usize,
) -> Option<i32> {
    let rival = nearest_rival(game, snake)?;
    // Cells that both reach together belong to a snake that would win the head-on, so that one
    // starts a tick early.
    let ticks = if wins_head_on(game, snake, rival) { 0 } else { 1 };
    let ours = survey.terrain().walker(target(game, snake, turn)?, turn, ticks);
    let theirs = survey.terrain().head(rival)?;
    let enough = (snake.length() / 2).min(sight as u64) as i32;
    Some(survey.territory(theirs, ours, enough).second)
}

/// The room at what was the tail, if this move eats a food that turns its eater round.
fn room_once_reversed(
    game: &AnyGame,
    scratch: &mut Scratch,
    snake: Snake<'_>,
    turn: Direction,
    sight: usize,
) -> Option<Room> {
    let food = food_ahead(game, snake, turn)?;
    if !game.rules().food_kinds[food.kind].reverses {
        return None;
    }
    let mut inputs = vec![Input::Hold; game.snakes().len()];
    inputs[snake.id().index()] = turn.into();
    let mut future = game.copy_without_restocking();
    future.step_quietly(&inputs);
    let head = scratch.terrain.head(future.snake(snake.id())?)?;
    Some(Survey::new(&future, scratch).room(head, snake.length(), sight))
}
