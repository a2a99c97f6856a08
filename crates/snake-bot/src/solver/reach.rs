//! Which games the solver can promise to win.

use super::graph::{Graph, Vertex};
use super::plan::TailWaits;
use super::walk::Walk;
use crate::known_rules;
use snake_core::{AnyGame, Growth, Rules, Snake, SnakeId, Twist};

/// The twists that never come into play for a lone snake that neither bites itself nor dies.
const HARMLESS_TWISTS: &[Twist] = &[Twist::BiteCost, Twist::CorpseFood, Twist::FairHeadOns];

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
    #[deprecated(since = "0.1.1", note = "it is never given: the solver takes wrapped boards")]
    #[error("the edges wrap")]
    Wrap,
    /// Health is on.
    #[error("the snake can starve")]
    Health,
    /// Never given, since the solver takes boards with two odd sides.
    #[deprecated(since = "0.1.1", note = "it is never given: the solver takes two odd sides")]
    #[error("a board with two odd sides has no cycle through every cell")]
    OddSides,
    /// No food is kept on the board, or some food expires or does not add exactly one cell.
    #[error("food must be kept in stock, never expire, and add one cell")]
    Food,
    /// Growth comes on the next tick, and there can be several foods.
    #[error("with next-tick growth there must be one food at a time")]
    SeveralFoods,
    /// The board has a wall, a portal or a solid piece.
    #[error("the board has walls or portals")]
    Obstacles,
    /// The body is not one that the solver could have laid, as in a game that a person began.
    #[error("the body does not lie along the solver's cycles")]
    Tangled,
    /// A twist is on, other than `bite_cost`, `corpse_food` and `fair_head_ons`.
    #[error("the game has a twist that the solver does not play")]
    Twist,
    /// Some food costs points. The solver would eat it on its way, so only the
    /// [`Autopilot`](crate::Autopilot) gives this reason.
    #[error("some food is poison")]
    Poison,
}

/// Checks all but how the body lies. It is quick enough to run on every tick.
pub(super) fn check(game: &AnyGame, me: SnakeId) -> Result<Snake<'_>, OutOfReach> {
    let snake = game.snake(me).filter(|snake| snake.is_alive()).ok_or(OutOfReach::NoSnake)?;
    if game.snakes().any(|other| other.is_alive() && other.id() != me) {
        return Err(OutOfReach::Rivals);
    }
    check_rules(game.rules())?;
    let area = (game.width() * game.height()) as usize;
    if game.floor_cells() < area {
        return Err(OutOfReach::Obstacles);
    }
    Ok(snake)
}

fn check_rules(rules: &Rules) -> Result<(), OutOfReach> {
    let kinds = &rules.food_kinds;
    let kept: u64 = kinds.iter().map(|kind| u64::from(kind.keep)).sum();
    let is_plain = kinds.iter().all(|kind| kind.growth == 1 && kind.lifetime.is_none());
    let can_be_several = kept > 1 || kinds.iter().any(|kind| kind.chance_per_million > 0);
    if rules.health.is_some() {
        Err(OutOfReach::Health)
    } else if kept == 0 || !is_plain {
        Err(OutOfReach::Food)
    } else if !known_rules::has_only(rules, HARMLESS_TWISTS) {
        Err(OutOfReach::Twist)
    } else if can_be_several && rules.growth != Growth::AtOnce {
        Err(OutOfReach::SeveralFoods)
    } else {
        Ok(())
    }
}

/// A snake that is within reach, as the solver sees it.
pub(super) struct OnGraph {
    pub graph: Graph,
    /// The body, from tail to head.
    pub body: Vec<Vertex>,
    /// This is `None` while more growth is owed than a plan allows for.
    pub tail: Option<TailWaits>,
}

impl OnGraph {
    /// Finds a layout of the graph on which the snake is safe.
    pub fn find(game: &AnyGame, snake: Snake<'_>) -> Result<Self, OutOfReach> {
        let tail = match (game.rules().growth, snake.owed()) {
            (Growth::AtOnce, 0) => Some(TailWaits::AtOnce),
            (Growth::NextTick, owed @ 0..=1) => Some(TailWaits::NextTick { owed: owed == 1 }),
            _ => None,
        };
        let pockets_are_safe = tail == Some(TailWaits::AtOnce);
        let width = game.width() as usize;
        let height = game.height() as usize;
        for graph in Graph::layouts(width, height, game.rules().edges) {
            let Some(body) = body_on(graph, game, snake) else { continue };
            if pockets_are_safe || !Walk::new(graph, &body, 0).has_sealed {
                return Ok(Self { graph, body, tail });
            }
        }
        Err(OutOfReach::Tangled)
    }
}

/// The body from tail to head, if it follows this graph and the graph never asks it to turn round.
fn body_on(graph: Graph, game: &AnyGame, snake: Snake<'_>) -> Option<Vec<Vertex>> {
    let head = snake.head()?;
    let body: Vec<_> = snake.body().rev().map(|cell| graph.vertex(cell)).collect();
    let follows = body.windows(2).all(|step| graph.leads(step[0], step[1]));

    let ahead = game.neighbour(head, snake.facing());
    let behind = game.neighbour(head, snake.facing().opposite());
    let leads_behind = behind.is_some_and(|at| graph.leads(graph.vertex(head), graph.vertex(at)));
    // On a wrapped board 2 cells across, the cell behind is also the one ahead.
    let reverses = leads_behind && behind != ahead;

    let on_shared_vertex = body.iter().filter(|&&vertex| Some(vertex) == graph.shared_vertex());
    let is_on_both_shared_cells = on_shared_vertex.count() > 1;
    (follows && !reverses && !is_on_both_shared_cells).then_some(body)
}
