//! Allocations that raise `MemoryError`, where Rust's ordinary ones would abort the interpreter.

use crate::errors::{batch_error, value_error};
use postcard::ser_flavors::Flavor;
use pyo3::{prelude::*, types::PyBytes};
use snake_core::Game;
use snake_env::{Batch, Error};
use std::hint::black_box;

/// More than a picture, a text or a replay's start takes for each cell of a large board.
const BYTES_A_CELL: usize = 16;
/// More than the picture of a small board takes, which has many pixels to a cell.
const BYTES_A_PICTURE: usize = 4 << 20;

/// An empty list with room for `length` values.
pub fn list<T>(length: usize) -> PyResult<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).map_err(|_| batch_error(Error::Memory))?;
    Ok(list)
}

pub fn zeros<T: Clone + Default>(length: usize) -> PyResult<Vec<T>> {
    let mut zeros = list(length)?;
    zeros.resize(length, T::default());
    Ok(zeros)
}

/// Checks that there is room to draw, print or replay `game`.
pub fn check_room_to_show(game: &Game) -> PyResult<()> {
    let cells = (game.width() * game.height()) as usize;
    // `black_box` keeps the compiler from removing an allocation that is never used.
    black_box(list::<u8>(BYTES_A_PICTURE + cells * BYTES_A_CELL)?);
    Ok(())
}

/// `PyBytes::new` would panic if Python had no room.
pub fn python_bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |copy| {
        copy.copy_from_slice(bytes);
        Ok(())
    })
}

pub fn to_postcard(batch: &Batch) -> PyResult<Vec<u8>> {
    match postcard::serialize_with_flavor(batch, Buffer(Vec::new())) {
        Ok(bytes) => Ok(bytes),
        Err(postcard::Error::SerializeBufferFull) => Err(batch_error(Error::Memory)),
        Err(error) => Err(value_error(error)),
    }
}

/// A growing buffer for postcard, which says that it is full when memory runs out.
struct Buffer(Vec<u8>);

impl Flavor for Buffer {
    type Output = Vec<u8>;

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.try_reserve(bytes.len()).map_err(|_| postcard::Error::SerializeBufferFull)?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> postcard::Result<Vec<u8>> {
        Ok(self.0)
    }
}
