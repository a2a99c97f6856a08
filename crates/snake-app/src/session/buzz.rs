//! What a phone vibrates for.

use crate::seats::{Seat, Seats};
use snake_core::Event;

/// A crash outweighs a meal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Buzz {
    Meal,
    Crash,
}

/// The weightiest that has befallen a person's snake.
pub fn buzz_of(events: &[Event], seats: &Seats) -> Option<Buzz> {
    let buzz_of_event = |event: &Event| {
        let (snake, buzz) = match *event {
            Event::Ate { snake, .. } => (snake, Buzz::Meal),
            Event::Died { snake, .. } => (snake, Buzz::Crash),
            _ => return None,
        };
        (seats.of(snake.index()) == Seat::Person).then_some(buzz)
    };
    events.iter().filter_map(buzz_of_event).max()
}
