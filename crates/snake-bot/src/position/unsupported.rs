//! Which games a position can play. Every refusal is here.

use super::limits::{MAX_SIDE, MAX_SNAKES};
use crate::known_rules;
use snake_core::{AnyGame, Cell, Twist};

/// The twists that a search can play as if they were off.
const TWISTS_THAT_A_SEARCH_IGNORES: &[Twist] = &[
    // These change only where food, walls and hazards lie, and never how a snake moves.
    Twist::BuildsWall,
    Twist::FleesEvery,
    Twist::CorpseFood,
    Twist::Storm,
    // This matters only where a snake is held, or two heads swap cells.
    Twist::FairHeadOns,
];

/// Why a game cannot become a [`Board`](crate::Board). Search on the `Game` itself then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// A side is longer than 32 cells.
    #[error("a side of the board is longer than {MAX_SIDE} cells")]
    Size,
    /// The game has more than 8 snakes, dead ones included.
    #[error("the game has more than {MAX_SNAKES} snakes")]
    Snakes,
    /// Full health is above 65,535.
    #[error("full health is above {}", u16::MAX)]
    Health,
    /// A score wins the game, and a position keeps no scores.
    #[error("the game has a goal, and a position keeps no scores")]
    Goal,
    /// The board has portals.
    #[error("the board has portals")]
    Portals,
    /// A food on the board expires.
    #[error("a food on the board expires")]
    ExpiringFood,
    /// This twist is on.
    #[error("a position does not play the twist {0}")]
    Twist(&'static str),
    /// The game uses some other rule that a position does not play.
    #[error("the game has a rule that a position does not play")]
    OtherRule,
}

/// Checks that a position plays this game exactly. It plays no twist.
pub(super) fn check(game: &AnyGame) -> Result<(), Unsupported> {
    check_limits(game)?;
    if let Some(twist) = game.rules().twists().next() {
        return Err(Unsupported::Twist(twist.name()));
    }
    if !known_rules::has_only(game.rules(), &[]) {
        return Err(Unsupported::OtherRule);
    }
    game.cells().try_for_each(|(_, cell)| check_cell(cell))
}

/// Whether a position moves the snakes as the game does, though food and hazards may come and go.
pub(super) fn is_near_enough(game: &AnyGame) -> bool {
    let will_do = |cell| matches!(check_cell(cell), Ok(()) | Err(Unsupported::ExpiringFood));
    check_limits(game).is_ok()
        && known_rules::has_only(game.rules(), TWISTS_THAT_A_SEARCH_IGNORES)
        && game.cells().all(|(_, cell)| will_do(cell))
}

fn check_limits(game: &AnyGame) -> Result<(), Unsupported> {
    let rules = game.rules();
    if game.width().max(game.height()) > MAX_SIDE as i32 {
        Err(Unsupported::Size)
    } else if game.snakes().len() > MAX_SNAKES {
        Err(Unsupported::Snakes)
    } else if rules.health.is_some_and(|full| full > u16::MAX.into()) {
        Err(Unsupported::Health)
    } else if rules.goal.is_some() {
        Err(Unsupported::Goal)
    } else {
        Ok(())
    }
}

fn check_cell(cell: Cell) -> Result<(), Unsupported> {
    match cell {
        Cell::Food(food) if food.life.is_some() => Err(Unsupported::ExpiringFood),
        Cell::Empty | Cell::Wall | Cell::Food(_) | Cell::Head(_) | Cell::Body(_) => Ok(()),
        // No tick moves a solid piece, so it is as good as a wall.
        Cell::Piece(_) => Ok(()),
        Cell::Portal { .. } => Err(Unsupported::Portals),
        _ => Err(Unsupported::OtherRule),
    }
}
