//! NumPy's arrays as a batch's actions and output.

use crate::{
    errors::{in_use, value_error},
    memory,
    observation::Kind,
};
use numpy::{BorrowError, Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::{prelude::*, types::PyTuple};
use snake_env::Output;

/// The Python class `Arrays`, borrowed for writing.
pub struct Arrays<'py> {
    observations: Observations<'py>,
    action_masks: PyReadwriteArrayDyn<'py, i8>,
    rewards: PyReadwriteArrayDyn<'py, f64>,
    terminated: PyReadwriteArrayDyn<'py, bool>,
    truncated: PyReadwriteArrayDyn<'py, bool>,
    scores: PyReadwriteArrayDyn<'py, i64>,
    lengths: PyReadwriteArrayDyn<'py, i64>,
    causes: PyReadwriteArrayDyn<'py, u8>,
}

enum Observations<'py> {
    Floats(PyReadwriteArrayDyn<'py, f32>),
    Bytes(PyReadwriteArrayDyn<'py, u8>, Kind),
}

impl<'py> Arrays<'py> {
    pub fn borrow(arrays: &Bound<'py, PyTuple>, kind: Kind) -> PyResult<Self> {
        let name = "observations";
        Ok(Self {
            observations: match kind {
                Kind::Planes => Observations::Floats(writable(arrays, 0, name)?),
                _ => Observations::Bytes(writable(arrays, 0, name)?, kind),
            },
            action_masks: writable(arrays, 1, "action masks")?,
            rewards: writable(arrays, 2, "rewards")?,
            terminated: writable(arrays, 3, "terminations")?,
            truncated: writable(arrays, 4, "truncations")?,
            scores: writable(arrays, 5, "scores")?,
            lengths: writable(arrays, 6, "lengths")?,
            causes: writable(arrays, 7, "causes")?,
        })
    }

    pub fn output(&mut self) -> PyResult<Output<'_>> {
        let mut output = Output::default();
        match &mut self.observations {
            Observations::Floats(array) => output.planes = array.as_slice_mut()?,
            Observations::Bytes(array, kind) => {
                *kind.bytes_of(&mut output) = array.as_slice_mut()?
            }
        }
        output.action_masks = self.action_masks.as_slice_mut()?;
        output.rewards = self.rewards.as_slice_mut()?;
        output.terminated = self.terminated.as_slice_mut()?;
        output.truncated = self.truncated.as_slice_mut()?;
        output.scores = self.scores.as_slice_mut()?;
        output.lengths = self.lengths.as_slice_mut()?;
        output.causes = self.causes.as_slice_mut()?;
        Ok(output)
    }
}

/// Only an array that is reused can be at fault, since the user has never seen a new one.
fn writable<'py, T: Element>(
    arrays: &Bound<'py, PyTuple>,
    index: usize,
    name: &str,
) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
    let refusal = |fault: &str| {
        value_error(format!("copy=False writes over the last {name}, but that array {fault}"))
    };
    let item = arrays.get_item(index)?;
    let array = item.cast::<PyArrayDyn<T>>().map_err(|_| refusal("now has another dtype"))?;
    array.try_readwrite().map_err(|error| match error {
        BorrowError::NotWriteable => refusal("is now read-only"),
        _ => in_use(),
    })
}

/// The actions are copied, since another thread may write to them once the GIL is released.
pub fn copy_actions(actions: &Bound<'_, PyArray1<i64>>) -> PyResult<Vec<u8>> {
    let actions = actions.try_readonly().map_err(|_| in_use())?;
    let actions = actions.as_slice()?;
    // Testing all their bits at once is quicker than testing each action.
    let all_bits = actions.iter().fold(0, |bits, action| bits | action);
    if u8::try_from(all_bits).is_err()
        && let Some(wrong) = actions.iter().find(|&&action| u8::try_from(action).is_err())
    {
        return Err(value_error(format!("{wrong} is not an action")));
    }
    let mut bytes = memory::list(actions.len())?;
    bytes.extend(actions.iter().map(|&action| action as u8));
    Ok(bytes)
}
