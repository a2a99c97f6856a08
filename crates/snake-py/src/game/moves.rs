//! Moves as Python names them.

use crate::errors::value_error;
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBool, PyList, PyString, PyTuple},
};
use snake_core::{Direction, Game, Input, SnakeId};

const CHOICES: &str = r#""up", "right", "down", "left", 0 to 3, "keep-going", "hold" or None"#;

pub fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}

/// An input for each snake, from a list of moves or from one move for `you`.
pub fn inputs(moves: &Bound<'_, PyAny>, game: &Game, you: SnakeId) -> PyResult<Vec<Input>> {
    let snakes = game.snakes().len();
    if !is_list(moves) {
        let mut inputs = vec![Input::KeepGoing; snakes];
        inputs[you.index()] = input(moves)?;
        return Ok(inputs);
    }
    let count = moves.len()?;
    if count != snakes {
        return Err(value_error(format!(
            "moves must hold a move for each snake, so its length must be {snakes}, not {count}"
        )));
    }
    moves.try_iter()?.map(|one| input(&one?)).collect()
}

fn is_list(moves: &Bound<'_, PyAny>) -> bool {
    let is_row = || moves.cast::<PyUntypedArray>().is_ok_and(|array| array.ndim() == 1);
    moves.is_instance_of::<PyList>() || moves.is_instance_of::<PyTuple>() || is_row()
}

fn input(given: &Bound<'_, PyAny>) -> PyResult<Input> {
    let complaint = || format!("a move is {CHOICES}, not {given:?}");
    if let Ok(text) = given.cast::<PyString>() {
        return match text.to_str()? {
            "keep-going" => Ok(Input::KeepGoing),
            "hold" => Ok(Input::Hold),
            text => text.parse().map(Input::Go).map_err(|_| value_error(complaint())),
        };
    }
    if given.is_none() {
        return Ok(Input::KeepGoing);
    }
    match given.extract::<i64>() {
        Ok(number @ 0..4) if !given.is_instance_of::<PyBool>() => {
            Ok(Direction::ALL[number as usize].into())
        }
        Ok(_) => Err(value_error(complaint())),
        Err(_) => Err(PyTypeError::new_err(complaint())),
    }
}
