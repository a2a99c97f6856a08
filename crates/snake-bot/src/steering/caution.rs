//! Judges a move by the position as it stands, without playing ahead.

use crate::survey::{Room, Scratch, Survey, nearest_rival};
use snake_core::{AnyGame, Cell, Direction, Growth, HeadOn, Input, Pos, Snake};

/// How safe a move is. Earlier fields matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Safety {
    has_way_out: bool,
    uncontested: bool,
    room: Room,
    /// The cells that it reaches before its nearest rival, up to half its length.
    territory: Option<i32>,
}

impl Safety {
    /// The moves that tie for safest. `sight` is the most cells of room, or of territory, that the
    /// snake takes into account.
    pub fn safest(
        game: &AnyGame,
        scratch: &mut Scratch,
        snake: Snake<'_>,
        moves: &[Direction],
        sight: usize,
    ) -> Vec<Direction> {
        let mut survey = Survey::new(game, scratch);
        let rate = |&turn| (Self::of(game, &mut survey, snake, turn, sight), turn);
        let mut rated: Vec<_> = moves.iter().map(rate).collect();
        for (safety, turn) in &mut rated {
            if let Some((safety, room)) =
                safety.as_mut().zip(room_once_reversed(game, scratch, snake, *turn, sight))
            {
                (safety.has_way_out, safety.room) = (room == Room::Cramped, room);
            }
        }
        let safest = rated.iter().map(|&(safety, _)| safety).max().flatten();
        rated.into_iter().filter(|&(safety, _)| safety == safest).map(|(_, turn)| turn).collect()
    }

    fn of(
        game: &AnyGame,
        survey: &mut Survey<'_>,
        snake: Snake<'_>,
        turn: Direction,
        sight: usize,
    ) -> Option<Self> {
        let target = game.neighbour(snake.head()?, turn)?;
        // Growing holds the tail back, which comes to the same as being a tick early.
        let start = survey.terrain().walker(target, turn, u32::from(!holds_food(game, target)));
        // Any way out will do: only the hard opponent tells a sure one from a likely one.
        let room = survey.room(start, snake.length(), sight).min(Room::Cramped);
        let needed = (snake.length() / 2).min(sight as u64) as i32;
        let territory = nearest_rival(game, snake).and_then(|rival| {
            // Cells that both reach together belong to a snake that would win the head-on.
            let ticks = u32::from(!outweighs(game, snake, rival));
            let heads =
                [survey.terrain().head(rival)?, survey.terrain().walker(target, turn, ticks)];
            Some(survey.territory(heads, needed)[1])
        });
        Some(Self {
            has_way_out: room == Room::Cramped,
            uncontested: !is_contested(game, snake, turn),
            room,
            territory,
        })
    }
}

/// For a move onto a food that turns its eater round: the room at what was the tail.
fn room_once_reversed(
    game: &AnyGame,
    scratch: &mut Scratch,
    snake: Snake<'_>,
    turn: Direction,
    sight: usize,
) -> Option<Room> {
    let Cell::Food(food) = game.cell(game.neighbour(snake.head()?, turn)?)? else { return None };
    let mut future =
        game.rules().food_kinds[food.kind].reverses.then(|| game.copy_without_restocking())?;
    let mut inputs = vec![Input::Hold; game.snakes().len()];
    inputs[snake.id().index()] = turn.into();
    future.step_quietly(&inputs);
    let head = scratch.terrain.head(future.snake(snake.id())?)?;
    Some(Survey::new(&future, scratch).room(head, snake.length(), sight).min(Room::Cramped))
}

/// Whether a rival could kill a head that makes this move: head-on, or by eating so that its tail
/// stays in the way.
fn is_contested(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> bool {
    let target = snake.head().and_then(|head| game.neighbour(head, turn));
    let rules = game.rules();
    game.snakes().filter(|rival| rival.id() != snake.id()).any(|rival| {
        let outweighed = outweighs(game, snake, rival);
        let on_tail = rules.growth == Growth::AtOnce && rival.tail() == target;
        let mut targets = rival.safe_moves().filter_map(|turn| game.neighbour(rival.head()?, turn));
        targets.any(|to| (Some(to) == target && !outweighed) || (on_tail && holds_food(game, to)))
    })
}

fn outweighs(game: &AnyGame, snake: Snake<'_>, rival: Snake<'_>) -> bool {
    game.rules().head_on == HeadOn::LongerWins && snake.length() > rival.length()
}

fn holds_food(game: &AnyGame, at: Pos) -> bool {
    matches!(game.cell(at), Some(Cell::Food(_)))
}
