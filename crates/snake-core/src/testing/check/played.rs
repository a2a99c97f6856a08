use crate::{Event, Game, Input};
use alloc::{string::String, vec::Vec};
use core::cell::RefCell;

/// One turn that a [`Check`](super::Check) has played, as a property sees it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Played<'a> {
    /// The game before the turn. It is not over.
    pub before: &'a Game,
    /// One input for each snake of `before`.
    pub inputs: &'a [Input],
    /// The game after the turn.
    pub after: &'a Game,
    /// The events of all the turn's ticks and edits, in order.
    pub events: &'a [Event],
    labels: RefCell<Vec<String>>,
}

impl<'a> Played<'a> {
    pub(super) fn new(before: &'a Game, inputs: &'a [Input], after: &'a Game) -> Self {
        Self { before, inputs, after, events: after.events(), labels: RefCell::default() }
    }

    /// Counts this turn under a name of yours, such as `"pushed two boxes"`. The test reports the
    /// count, [can require](super::Check::must_see) it, and steers toward rare labels.
    pub fn label(&self, name: impl Into<String>) {
        let name = name.into();
        let mut labels = self.labels.borrow_mut();
        if !labels.contains(&name) {
            labels.push(name);
        }
    }

    pub(super) fn into_labels(self) -> Vec<String> {
        self.labels.into_inner()
    }
}
