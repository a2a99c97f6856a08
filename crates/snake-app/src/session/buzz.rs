//! What a phone vibrates for.

use snake_core::{Event, SnakeId};

/// A crash outweighs a meal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Buzz {
    Meal,
    Crash,
}

/// The weightiest that has befallen a snake which is steered from this device.
pub fn buzz_of(events: &[Event], is_steered_here: impl Fn(SnakeId) -> bool) -> Option<Buzz> {
    let buzz_of_event = |event: &Event| {
        let (snake, buzz) = match *event {
            Event::Ate { snake, .. } => (snake, Buzz::Meal),
            Event::Died { snake, .. } => (snake, Buzz::Crash),
            _ => return None,
        };
        is_steered_here(snake).then_some(buzz)
    };
    events.iter().filter_map(buzz_of_event).max()
}
