//! Which games the solver can promise to win.

use super::plan::Tail;
use super::streets::{Place, Streets};
use super::trail::Trail;
use snake_core::{AnyGame, FoodKind, Growth, Rules, Snake, SnakeId};

/// Why the [`Solver`](crate::Solver) cannot promise to fill a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OutOfReach {
    /// The snake is dead, or not in this game.
    #[error("the snake is not on the board")]
    NoSnake,
    /// Another snake is alive.
    #[error("the snake is not alone")]
    Rivals,
    /// Never given, since the solver takes wrapped boards.
    #[error("the edges wrap")]
    Wrap,
    /// Health is on.
    #[error("the snake can starve")]
    Health,
    /// Never given, since the solver takes boards with two odd sides.
    #[error("a board with two odd sides has no cycle through every cell")]
    OddSides,
    /// No food is kept on the board, or some food expires or does not add exactly one cell.
    #[error("food must be kept in stock, never expire, and add one cell")]
    Food,
    /// Growth comes on the next tick, and there can be several foods.
    #[error("with next-tick growth there must be one food at a time")]
    SeveralFoods,
    /// The board has a wall or a portal.
    #[error("the board has walls or portals")]
    Obstacles,
    /// The body is not one that the solver could have laid, as in a game that a person began.
    #[error("the body does not lie along the solver's cycles")]
    Tangled,
    /// Food shrinks or reverses its eater, builds walls or flees.
    #[error("food shrinks or reverses its eater, builds walls or flees")]
    Twist,
    /// Some food costs points. The solver would eat it on its way, so only the
    /// [`Autopilot`](crate::Autopilot) gives this reason.
    #[error("some food is poison")]
    Poison,
}

/// Checks all but how the body lies. It is quick enough to run on every tick.
pub(super) fn check(game: &AnyGame, me: SnakeId) -> Result<Snake<'_>, OutOfReach> {
    let snake = game.snake(me).filter(|snake| snake.is_alive()).ok_or(OutOfReach::NoSnake)?;
    refuse_if(game.snakes().any(|other| other.is_alive() && other.id() != me), OutOfReach::Rivals)?;
    check_rules(game.rules())?;
    let area = (game.width() * game.height()) as usize;
    refuse_if(game.floor_cells() < area, OutOfReach::Obstacles)?;
    Ok(snake)
}

/// A snake that is within reach, as the solver sees it.
pub(super) struct OnStreets {
    pub streets: Streets,
    /// From tail to head.
    pub body: Vec<Place>,
    /// `None` while more growth is owed than a plan allows for.
    pub tail: Option<Tail>,
}

impl OnStreets {
    /// Finds streets on which the snake is safe.
    pub fn lay(game: &AnyGame, snake: Snake<'_>) -> Result<Self, OutOfReach> {
        let tail = match (game.rules().growth, snake.owed()) {
            (Growth::AtOnce, 0) => Some(Tail::WaitsAtOnce),
            (Growth::NextTick, owed @ 0..=1) => Some(Tail::WaitsLater { owed: owed == 1 }),
            _ => None,
        };
        Streets::layouts(game.width() as usize, game.height() as usize, game.rules().edges)
            .filter_map(|streets| Some(Self { streets, body: places(streets, game, snake)?, tail }))
            .find(|Self { streets, body, .. }| {
                tail == Some(Tail::WaitsAtOnce) || !Trail::new(*streets, body, 0).has_sealed
            })
            .ok_or(OutOfReach::Tangled)
    }
}

fn check_rules(rules: &Rules) -> Result<(), OutOfReach> {
    refuse_if(rules.health.is_some(), OutOfReach::Health)?;
    let kinds = &rules.food_kinds;
    let kept: u64 = kinds.iter().map(|kind| u64::from(kind.keep)).sum();
    let plain = kinds.iter().all(|kind| kind.growth == 1 && kind.lifetime.is_none());
    refuse_if(kept == 0 || !plain, OutOfReach::Food)?;
    let has_twist = |kind: &FoodKind| {
        kind.shrink > 0 || kind.reverses || kind.builds_wall || kind.flees_every.is_some()
    };
    refuse_if(kinds.iter().any(has_twist), OutOfReach::Twist)?;
    let several = kept > 1 || kinds.iter().any(|kind| kind.chance_per_million > 0);
    refuse_if(several && rules.growth != Growth::AtOnce, OutOfReach::SeveralFoods)
}

fn refuse_if(condition: bool, reason: OutOfReach) -> Result<(), OutOfReach> {
    if condition { Err(reason) } else { Ok(()) }
}

/// The body from tail to head, if it follows these streets and they never ask it to turn round.
fn places(streets: Streets, game: &AnyGame, snake: Snake<'_>) -> Option<Vec<Place>> {
    let body: Vec<_> = snake.body().rev().map(|cell| streets.place(cell)).collect();
    let behind = game.neighbour(snake.head()?, snake.facing().opposite());
    // On a wrapped board 2 cells across, the cell behind is also the one ahead.
    let reverses = behind != game.neighbour(snake.head()?, snake.facing())
        && behind.is_some_and(|behind| streets.leads(body[body.len() - 1], streets.place(behind)));
    let on_both_twins = body.iter().filter(|&&place| Some(place) == streets.twin()).count() > 1;
    let follows = body.windows(2).all(|step| streets.leads(step[0], step[1]));
    (follows && !reverses && !on_both_twins).then_some(body)
}
