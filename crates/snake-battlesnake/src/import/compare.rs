//! Holds a snake of ours to the same snake in the log.

use crate::frame::Body;
use crate::variant::Variant;
use snake_core::Snake;

/// Says how the logged snake differs from ours, if it does. `None` stands for a dead one.
pub(super) fn compare(
    variant: Variant,
    ours: Option<Snake<'_>>,
    health: u32,
    logged: Option<&Body>,
) -> Result<(), String> {
    match (ours, logged) {
        (None, None) => Ok(()),
        (None, Some(_)) => Err("is alive, though its move was fatal".into()),
        (Some(_), None) => Err("is gone, though no move kills it".into()),
        (Some(ours), Some(logged)) => compare_living(variant, ours, health, logged),
    }
}

fn compare_living(
    variant: Variant,
    ours: Snake<'_>,
    health: u32,
    logged: &Body,
) -> Result<(), String> {
    for (index, (our_cell, &logged_cell)) in ours.body().zip(&logged.cells).enumerate() {
        if our_cell != logged_cell {
            let at = variant.point(logged_cell);
            return Err(format!("has body[{index}] at {at}, not {}", variant.point(our_cell)));
        }
    }
    let length = logged.cells.len() as u64 + u64::from(logged.stacked);
    if !variant.constricts && length != ours.length() {
        Err(format!("has a length of {length}, not {}", ours.length()))
    } else if logged.cells.len() != ours.body().len() {
        Err(format!("covers {} cells, not {}", logged.cells.len(), ours.body().len()))
    } else if logged.health != health {
        Err(format!("has a health of {}, not {health}", logged.health))
    } else {
        Ok(())
    }
}
