//! Where an arrow key moves the focus.

use super::area::Area;
use snake_core::Direction;

/// How far away a control is. The fields compare in order, and the least is the nearest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// Whether it is reached only by coming round from the other end of the row.
    is_behind: bool,
    along: i32,
    across: i32,
}

/// The control that an arrow key leads to, which is the nearest that way. At the end of a row the
/// focus comes round, and at the end of a column it goes to the control before or after this one.
pub fn neighbour(controls: &[Area], from: usize, direction: Direction) -> usize {
    let Some(&here) = controls.get(from) else { return 0 };
    let reachable = controls.iter().enumerate().filter_map(|(index, &area)| {
        distance(here, area, direction).map(|distance| (distance, index))
    });
    match reachable.min() {
        Some((_, nearest)) => nearest,
        None => {
            let (_, down) = direction.offset();
            (from as i32 + down).rem_euclid(controls.len() as i32) as usize
        }
    }
}

/// `None` if the arrow cannot lead there.
fn distance(from: Area, to: Area, direction: Direction) -> Option<Distance> {
    let (from_x, from_y) = from.centre();
    let (to_x, to_y) = to.centre();
    let (step_x, step_y) = direction.offset();
    let right = to_x - from_x;
    let down = to_y - from_y;
    let along = right * step_x as f32 + down * step_y as f32;

    let is_vertical = step_x == 0;
    let is_reachable = if is_vertical {
        along > 0.0 && from.shares_columns(to)
    } else {
        from.shares_rows(to) && to != from
    };
    let across = if is_vertical { right } else { down };
    is_reachable.then_some(Distance {
        is_behind: along < 0.0,
        along: along as i32,
        across: across.abs() as i32,
    })
}
