use crate::frame::Frame;
use crate::request::{Request, Settings, You};
use crate::variant::{USUAL_CHANCE, USUAL_FOOD, USUAL_TIMEOUT, Variant};
use crate::{Point, RequestError};
use snake_core::{Cell, Direction, Edit, Game, Input, Pos, Snake, SnakeId};
use std::time::Duration;

/// Enough health to make one move.
const HEALTH_FOR_A_MOVE: u32 = 2;

/// A `/move` request as a game of ours.
///
/// The game has `y` running down, so it prints as Battlesnake draws it, and `Up` is up in both.
/// Its next tick is exactly the engine's next turn, but for these:
///
/// - Hazards stay where they are, though a map may move them.
/// - A hazard that heals is left out of the game, and listed in [`healing`](Self::healing).
/// - In constrictor, health falls as usual, where the engine fills it after each turn.
/// - New food comes at about the engine's rate, on any empty cell.
#[doc(alias("GameState", "MoveRequest"))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The position, with the snakes in the order of `board.snakes` and the turn as its tick.
    pub game: Game,
    /// The snake that is to move. If it is not on the board, it is a dead one after the others.
    pub you: SnakeId,
    /// Who each snake is, by its index. Indexes shift from turn to turn, as snakes die.
    pub entrants: Vec<Entrant>,
    /// The cells that heal, each with the health that it gives.
    pub healing: Vec<(Pos, u32)>,
    /// `game.id`.
    pub game_id: String,
    /// `game.timeout`, which includes the network both ways.
    pub timeout: Duration,
    /// `you.latency`, which is the round trip of the last answer, or the timeout if that was late.
    /// It is `None` if the request has none above 0, as on the first turn.
    pub latency: Option<Duration>,
}

/// Who a snake is. Its strings are other people's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// Which it is in this turn's game.
    pub snake: SnakeId,
    /// What it goes by for the whole game.
    pub id: String,
    /// The name that its owner gave it.
    pub name: String,
    /// What it shouted on the turn before.
    pub shout: String,
}

impl Turn {
    /// Reads the body of a request, for any ruleset and map. A ruleset that it does not know is
    /// read as `standard`.
    ///
    /// # Errors
    ///
    /// Names what is malformed or impossible, with the request's own fields and coordinates.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, RequestError> {
        let request = Request::parse(json.as_ref())?;
        let frame = Frame::read(&request)?;
        let listed = &request.board.snakes;
        let your_index = listed.iter().position(|snake| snake.id == request.you.id);
        let dead = if your_index.is_some() { 0 } else { 1 };
        let mut game = frame.to_game(dead);
        stock_food(&mut game, frame.variant, &request.game.ruleset.settings);

        let latency = request.you.latency();
        let snakes = Vec::from_iter(game.snakes().map(|snake| snake.id()));
        let you = snakes[your_index.unwrap_or(listed.len())];
        let mut entrants = Vec::new();
        for (listed, snake) in request.board.snakes.into_iter().zip(snakes) {
            entrants.push(Entrant { snake, id: listed.id, name: listed.name, shout: listed.shout });
        }
        if your_index.is_none() {
            let You { id, name, .. } = request.you;
            entrants.push(Entrant { snake: you, id, name, shout: String::new() });
        }

        let healing = frame.hazards.keys().map(|&at| (at, frame.healing(at)));
        Ok(Self {
            game,
            you,
            entrants,
            healing: healing.filter(|&(_, health)| health > 0).collect(),
            game_id: request.game.id,
            timeout: Duration::from_millis(request.game.timeout.unwrap_or(USUAL_TIMEOUT)),
            latency,
        })
    }

    /// A cell of the game in Battlesnake's coordinates.
    pub fn point(&self, at: Pos) -> Point {
        Point { x: at.x, y: (self.game.height() - 1).saturating_sub(at.y) }
    }

    /// The move to answer with: that of `input`, unless it is certainly fatal and another is not.
    ///
    /// Where the game has no safe move, it looks for a cell that heals, and then for the body of a
    /// rival that may starve or leave the board first.
    pub fn vetted(&self, input: impl Into<Input>) -> Direction {
        let Some(you) = self.game.snake(self.you) else { return Direction::Up };
        let wanted = match input.into() {
            Input::Go(direction) => direction,
            _ => you.facing(),
        };
        // Of moves with equal prospects, the one that was wanted is best.
        let rank = |&direction: &Direction| (self.prospect(you, direction), direction == wanted);
        Direction::ALL.into_iter().max_by_key(rank).unwrap_or(wanted)
    }

    fn prospect(&self, you: Snake<'_>, direction: Direction) -> Prospect {
        let Some(target) = you.head().and_then(|head| self.game.neighbour(head, direction)) else {
            return Prospect::FATAL;
        };
        let mut game = self.game.copy_without_restocking();
        if self.healing.iter().any(|&(at, _)| at == target) {
            // It is refused only for the dead, who have no move either way.
            let _ = game.apply(Edit::SetHealth { snake: self.you, health: HEALTH_FOR_A_MOVE });
        }
        if game.snake(self.you).is_some_and(|you| you.safe_move_set().contains(direction)) {
            return Prospect::Safe;
        }
        let Some(Cell::Head(rival) | Cell::Body(rival)) = game.cell(target) else {
            return Prospect::FATAL;
        };
        let survives = |&theirs: &Direction| {
            let mut inputs = vec![Input::Hold; game.snakes().len()];
            inputs[rival.index()] = theirs.into();
            inputs[self.you.index()] = direction.into();
            let mut future = game.clone();
            future.step_quietly(&inputs);
            future.snake(self.you).is_some_and(Snake::is_alive)
        };
        Prospect::Blocked { ways_to_live: Direction::ALL.into_iter().filter(survives).count() }
    }
}

/// How likely a move is to be survived. A better one compares greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// It is survived after this many of the four moves of the snake that is in the way.
    Blocked {
        ways_to_live: usize,
    },
    Safe,
}

impl Prospect {
    const FATAL: Self = Self::Blocked { ways_to_live: 0 };
}

/// Makes food appear at the request's rate. It takes an edit, since a setup would top the food up
/// at once.
fn stock_food(game: &mut Game, variant: Variant, settings: &Settings) {
    let keep = settings.minimum_food.map_or(USUAL_FOOD, |food| food.max(0) as u32);
    let percent =
        settings.food_spawn_chance.map_or(USUAL_CHANCE, |chance| chance.clamp(0, 100) as u32);
    let to = variant.stocked_food(keep, percent);
    game.apply(Edit::SetFoodKind { kind: 0, to }).expect("a board this small holds any stock");
}
