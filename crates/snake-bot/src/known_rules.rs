//! Whether a part of this crate understands a game's rules.
//!
//! Each part lists the twists that it allows. So a twist or a value that `snake-core` gains is
//! refused until someone lists it.

use snake_core::{Edges, Growth, HeadOn, Reversal, Rules, Twist};

/// Whether every setting has a value that this crate knows, and no twist is on but those `allowed`.
pub(crate) fn has_only(rules: &Rules, allowed: &[Twist]) -> bool {
    let knows_settings = matches!(rules.edges, Edges::Solid | Edges::Wrap)
        && matches!(rules.reversal, Reversal::Ignore | Reversal::Fatal)
        && matches!(rules.growth, Growth::AtOnce | Growth::NextTick)
        && matches!(rules.head_on, HeadOn::BothDie | HeadOn::LongerWins);
    knows_settings && rules.twists().all(|twist| allowed.contains(&twist))
}
