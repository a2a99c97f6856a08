//! What a host might do to a game: ticks, with edits among them.

pub mod parts;
mod steering;
mod wishes;

pub use steering::{Steering, inputs, steering};
pub use wishes::{Wish, wish};

use proptest::{collection::vec, prelude::*};

#[derive(Clone, Debug)]
pub enum Action {
    /// The snakes take these in turn.
    Tick(Vec<Steering>),
    Edit(Wish),
    /// Edits that succeed or fail together. All are settled on the position before the first.
    Group(Vec<Wish>),
}

pub fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        24 => steering().prop_map(Action::Tick),
        22 => wish().prop_map(Action::Edit),
        2 => vec(wish(), 0..4).prop_map(Action::Group),
    ]
}

pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    vec(action(), 0..70)
}
