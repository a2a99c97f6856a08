//! Edits in a form that the model can read, alone and in groups.

use super::{Arrival, CounterName, Model, Role, edit::only_if, id};
use snake_core::Edit;

#[derive(Clone, Debug)]
pub enum Request {
    /// An edit that holds no start and no counter.
    Plain(Edit),
    Arrive(Role, Arrival),
    MoveSnakes(Vec<(usize, Arrival)>),
    SetCounter(CounterName, i32),
}

impl Request {
    pub fn to_edit(&self) -> Edit {
        match self {
            Self::Plain(edit) => edit.clone(),
            Self::Arrive(role, arrival) => role.to_edit(arrival.to_start()),
            Self::MoveSnakes(moves) => {
                let moves = moves.iter().map(|(index, arrival)| (id(*index), arrival.to_start()));
                Edit::MoveSnakes { moves: moves.collect() }
            }
            Self::SetCounter(counter, value) => {
                Edit::SetCounter { counter: counter.to_counter(), value: *value }
            }
        }
    }
}

impl Model {
    /// Gives `None`, and changes nothing, if the edit is refused.
    pub fn grant(&mut self, request: &Request) -> Option<()> {
        only_if(self.now.outcome.is_none())?;
        match request {
            Request::Plain(edit) => self.apply(edit),
            Request::Arrive(role, arrival) => self.arrive(*role, arrival),
            Request::MoveSnakes(moves) => self.move_snakes(moves),
            Request::SetCounter(counter, value) => self.now.set_counter(counter, *value),
        }
    }

    /// If one is refused, none is made and nothing is drawn. The error is that one's index.
    pub fn grant_all(&mut self, requests: &[Request]) -> Result<(), usize> {
        let mut trial = self.clone();
        for (index, request) in requests.iter().enumerate() {
            trial.grant(request).ok_or(index)?;
        }
        *self = trial;
        Ok(())
    }
}
