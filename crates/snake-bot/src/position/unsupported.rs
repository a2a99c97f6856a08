//! Which games a position can play. Every refusal is here.

use super::{MAX_SIDE, MAX_SNAKES};
use snake_core::{AnyGame, Cell, Edges, FoodKind, Growth, HeadOn, Reversal, Rules};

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

fn refuse_if(condition: bool, reason: Unsupported) -> Result<(), Unsupported> {
    if condition { Err(reason) } else { Ok(()) }
}

fn check_limits(game: &AnyGame) -> Result<(), Unsupported> {
    refuse_if(game.width().max(game.height()) > MAX_SIDE as i32, Unsupported::Size)?;
    refuse_if(game.snakes().len() > MAX_SNAKES, Unsupported::Snakes)?;
    refuse_if(game.rules().health > Some(u16::MAX.into()), Unsupported::Health)?;
    refuse_if(game.rules().goal.is_some(), Unsupported::Goal)
}

/// Whether a position moves the snakes as the game does, though food and hazards may come and go.
pub(super) fn is_near_enough(game: &AnyGame) -> bool {
    let rules = game.rules();
    check_limits(game).is_ok()
        && rules.bite_cost.is_none()
        && rules.food_kinds.iter().all(|kind| kind.shrink == 0 && !kind.reverses)
        && !game.cells().any(|(_, cell)| matches!(cell, Cell::Portal { .. }))
}

pub(super) fn check(game: &AnyGame) -> Result<(), Unsupported> {
    let rules = game.rules();
    check_limits(game)?;
    twist(rules).map_or(Ok(()), |name| Err(Unsupported::Twist(name)))?;
    refuse_if(*rules != known_part(rules), Unsupported::OtherRule)?;
    game.cells().try_for_each(|(_, cell)| match cell {
        Cell::Empty | Cell::Wall | Cell::Head(_) | Cell::Body(_) => Ok(()),
        Cell::Food(food) => refuse_if(food.life.is_some(), Unsupported::ExpiringFood),
        Cell::Portal { .. } => Err(Unsupported::Portals),
        _ => Err(Unsupported::OtherRule),
    })
}

fn twist(rules: &Rules) -> Option<&'static str> {
    let any_kind = |has: fn(&FoodKind) -> bool| rules.food_kinds.iter().any(has);
    let twists = [
        ("shrink", any_kind(|kind| kind.shrink > 0)),
        ("reverses", any_kind(|kind| kind.reverses)),
        ("builds_wall", any_kind(|kind| kind.builds_wall)),
        ("flees_every", any_kind(|kind| kind.flees_every.is_some())),
        ("bite_cost", rules.bite_cost.is_some()),
        ("corpse_food", rules.corpse_food.is_some()),
        ("storm", rules.storm.is_some()),
    ];
    twists.into_iter().find_map(|(name, is_on)| is_on.then_some(name))
}

/// The settings that a position knows, with all others at their defaults. So a setting that
/// `snake-core` gains is refused until it is listed here.
fn known_part(rules: &Rules) -> Rules {
    fn default_or<T: Default + PartialEq>(known: T, setting: T) -> T {
        if setting == known { known } else { T::default() }
    }
    let known_kind = |kind: &FoodKind| {
        let mut known = FoodKind::new().points(kind.points).growth(kind.growth).keep(kind.keep);
        known.chance_per_million = kind.chance_per_million;
        known.most = kind.most;
        known.lifetime = kind.lifetime;
        known
    };
    let mut known = Rules::default();
    known.edges = default_or(Edges::Wrap, rules.edges);
    known.reversal = default_or(Reversal::Fatal, rules.reversal);
    known.growth = default_or(Growth::NextTick, rules.growth);
    known.head_on = default_or(HeadOn::LongerWins, rules.head_on);
    known.health = rules.health;
    known.food_kinds = rules.food_kinds.iter().map(known_kind).collect();
    known.tick_limit = rules.tick_limit;
    known.endless = rules.endless;
    known
}
