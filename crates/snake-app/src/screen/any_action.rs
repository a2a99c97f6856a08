//! An action of any screen, which the app holds without knowing its type.

use std::{any::Any, rc::Rc};

#[derive(Clone)]
pub struct AnyAction {
    action: Rc<dyn Any>,
    /// The `==` of the action's own type.
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl AnyAction {
    pub fn new<A: PartialEq + 'static>(action: A) -> Self {
        Self {
            action: Rc::new(action),
            equals: |one, other| one.downcast_ref::<A>() == other.downcast_ref::<A>(),
        }
    }

    /// The action, if it is of this type.
    pub fn get<A: Copy + 'static>(&self) -> Option<A> {
        self.action.downcast_ref().copied()
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.action, &*other.action)
    }
}
