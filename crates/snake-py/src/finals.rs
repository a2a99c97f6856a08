//! Gymnasium's same-step reset, which follows a step.
//!
//! The games that ended begin again, and are written side by side into small buffers. Those then
//! change places with the games' entries in the step's output, and so come to hold their last
//! observations and infos.

use crate::{errors::batch_error, memory, observation::Kind};
use numpy::IntoPyArray;
use pyo3::{prelude::*, types::PyTuple};
use snake_env::{Batch, Output};

/// The observations are those of the ended games alone. The others have every game's entries, with
/// 0 for a game that goes on.
pub struct Finals {
    ended: Vec<bool>,
    bytes: Vec<u8>,
    floats: Vec<f32>,
    action_masks: Vec<i8>,
    scores: Vec<i64>,
    lengths: Vec<i64>,
    causes: Vec<u8>,
}

/// Gives `None` if no game has ended. It leaves the rewards and the endings of `out`.
pub fn reset_ended(batch: &mut Batch, mut out: Output<'_>, kind: Kind) -> PyResult<Option<Finals>> {
    let ended = ended_games(&out, batch.task().agent_count())?;
    let games = Ended::among(&ended)?;
    if games.indices.is_empty() {
        return Ok(None);
    }
    let mut bytes = games.room_for(kind.bytes_of(&mut out))?;
    let mut floats = games.room_for(out.planes)?;
    let mut action_masks = games.room_for(out.action_masks)?;
    let mut scores = games.room_for(out.scores)?;
    let mut lengths = games.room_for(out.lengths)?;
    let mut causes = games.room_for(out.causes)?;

    let mut fresh = Output::default();
    *kind.bytes_of(&mut fresh) = &mut bytes;
    fresh.planes = &mut floats;
    fresh.action_masks = &mut action_masks;
    fresh.scores = &mut scores;
    fresh.lengths = &mut lengths;
    fresh.causes = &mut causes;
    batch.reset_and_observe(&games.indices, fresh).map_err(batch_error)?;

    games.swap(kind.bytes_of(&mut out), &mut bytes);
    games.swap(out.planes, &mut floats);
    Ok(Some(Finals {
        ended,
        bytes,
        floats,
        action_masks: games.replace(out.action_masks, &action_masks)?,
        scores: games.replace(out.scores, &scores)?,
        lengths: games.replace(out.lengths, &lengths)?,
        causes: games.replace(out.causes, &causes)?,
    }))
}

impl Finals {
    /// Flat arrays, in the order of the Python class `Finals`.
    pub fn into_arrays(self, py: Python<'_>, kind: Kind) -> PyResult<Bound<'_, PyTuple>> {
        let observations = match kind {
            Kind::Planes => self.floats.into_pyarray(py).into_any(),
            _ => self.bytes.into_pyarray(py).into_any(),
        };
        let arrays = [
            self.ended.into_pyarray(py).into_any(),
            observations,
            self.action_masks.into_pyarray(py).into_any(),
            self.scores.into_pyarray(py).into_any(),
            self.lengths.into_pyarray(py).into_any(),
            self.causes.into_pyarray(py).into_any(),
        ];
        PyTuple::new(py, arrays)
    }
}

/// A game has ended once all its agents have.
fn ended_games(out: &Output<'_>, agents: usize) -> PyResult<Vec<bool>> {
    let mut by_agent = memory::list(out.terminated.len())?;
    by_agent.extend(out.terminated.iter().zip(&*out.truncated).map(|(one, other)| one | other));
    if agents == 1 {
        return Ok(by_agent);
    }
    let mut by_game = memory::list(by_agent.len() / agents)?;
    by_game.extend(by_agent.chunks_exact(agents).map(|game| !game.contains(&false)));
    Ok(by_game)
}

struct Ended {
    indices: Vec<usize>,
    /// The games in the batch.
    total: usize,
}

impl Ended {
    fn among(ended: &[bool]) -> PyResult<Self> {
        let mut indices = memory::zeros(ended.len())?;
        let mut count = 0;
        // Each index is written, and kept only if its game ended. This has no branch, which the
        // processor would often mispredict.
        for (index, &has_ended) in ended.iter().enumerate() {
            indices[count] = index;
            count += usize::from(has_ended);
        }
        indices.truncate(count);
        Ok(Self { indices, total: ended.len() })
    }

    /// A buffer for these games' share of a field.
    fn room_for<T: Copy + Default>(&self, field: &[T]) -> PyResult<Vec<T>> {
        memory::zeros(field.len() / self.total * self.indices.len())
    }

    fn swap<T>(&self, field: &mut [T], packed: &mut [T]) {
        let each = field.len() / self.total;
        for (place, &index) in self.indices.iter().enumerate() {
            field[index * each..][..each].swap_with_slice(&mut packed[place * each..][..each]);
        }
    }

    /// Puts `packed` in these games' entries, and gives what they held, among zeros.
    fn replace<T: Copy + Default>(&self, field: &mut [T], packed: &[T]) -> PyResult<Vec<T>> {
        let each = field.len() / self.total;
        let mut old = memory::zeros(field.len())?;
        for offset in 0..each {
            for (place, &index) in self.indices.iter().enumerate() {
                let entry = index * each + offset;
                old[entry] = field[entry];
                field[entry] = packed[place * each + offset];
            }
        }
        Ok(old)
    }
}
