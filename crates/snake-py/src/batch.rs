//! A batch that writes into NumPy's arrays.

use crate::{mode::Mode, value_error};
use numpy::{
    PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArrayDyn,
};
use pyo3::{exceptions::PyIndexError, prelude::*, types::PyBytes};
use snake_bot::Strength;
use snake_core::Game;
use snake_env::{Actions, Error, Output, Rewards, Task, View};

#[pyclass(module = "snake_engine._native")]
pub struct Batch(snake_env::Batch);

/// Read from a dict, in which Python has checked each value.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    agents: usize,
    radius: Option<u8>,
    is_relative: bool,
    rewards: [Option<f64>; 4],
    hunger_limit: HungerLimit,
    strength: String,
    autoreset: bool,
    record: bool,
}

#[derive(FromPyObject)]
enum HungerLimit {
    Ticks(Option<u64>),
    Auto(#[expect(dead_code, reason = "only its type tells")] String),
}

/// In the order of the Python class `Arrays`.
#[derive(FromPyObject)]
struct Arrays<'py>(
    PyReadwriteArrayDyn<'py, u8>,
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, i8>,
    PyReadwriteArray1<'py, f64>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, i64>,
    PyReadwriteArray1<'py, i64>,
);

impl Arrays<'_> {
    fn output(&mut self) -> PyResult<Output<'_>> {
        let mut output = Output::default();
        output.bytes = self.0.as_slice_mut()?;
        output.planes = self.1.as_slice_mut()?;
        output.action_masks = self.2.as_slice_mut()?;
        output.rewards = self.3.as_slice_mut()?;
        output.terminated = self.4.as_slice_mut()?;
        output.truncated = self.5.as_slice_mut()?;
        output.scores = self.6.as_slice_mut()?;
        output.lengths = self.7.as_slice_mut()?;
        Ok(output)
    }
}

impl Settings {
    fn task(self, mode: &Mode) -> PyResult<Task> {
        let view = match self.radius {
            None => View::Board,
            Some(radius) if self.is_relative => View::TurnedWindow { radius },
            Some(radius) => View::Window { radius },
        };
        let mut rewards = Rewards::default();
        let places = [&mut rewards.point, &mut rewards.death, &mut rewards.win, &mut rewards.tick];
        for (place, given) in places.into_iter().zip(self.rewards) {
            *place = given.unwrap_or(*place);
        }
        let task = Task::new(mode.0.clone())
            .agents(self.agents)
            .view(view)
            .actions(if self.is_relative { Actions::Relative } else { Actions::Absolute })
            .rewards(rewards)
            .strength(
                Strength::named(&self.strength).ok_or_else(|| value_error("no such strength"))?,
            )
            .autoreset(self.autoreset)
            .record(self.record);
        Ok(match self.hunger_limit {
            HungerLimit::Ticks(ticks) => task.hunger_limit(ticks),
            HungerLimit::Auto(_) => task,
        })
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(mode: &Mode, games: usize, settings: Settings) -> PyResult<Self> {
        match snake_env::Batch::new(settings.task(mode)?, games, 0) {
            Err(error @ Error::Games { .. }) => Err(value_error(format!("num_envs: {error}"))),
            batch => batch.map(Self).map_err(value_error),
        }
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8]) -> PyResult<Self> {
        let batch = postcard::from_bytes(bytes).map(Self);
        batch.map_err(|_| value_error("the pickled games are damaged, or from a later release"))
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &postcard::to_allocvec(&self.0).map_err(value_error)?))
    }

    #[getter]
    fn bytes_shape(&self) -> [usize; 2] {
        self.0.task().bytes_shape()
    }

    #[getter]
    fn planes_shape(&self) -> [usize; 3] {
        self.0.task().planes_shape()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.0.task().action_count()
    }

    fn set_threads(&mut self, threads: usize) {
        self.0.set_threads(threads);
    }

    /// Takes the index and the seed of each game to begin again.
    fn reset(&mut self, py: Python<'_>, games: Vec<(usize, Option<u64>)>) -> PyResult<()> {
        py.detach(|| games.into_iter().try_for_each(|(index, seed)| self.0.reset(index, seed)))
            .map_err(value_error)
    }

    fn observe(&self, py: Python<'_>, mut arrays: Arrays<'_>) -> PyResult<()> {
        let output = arrays.output()?;
        py.detach(|| self.0.observe(output)).map_err(value_error)
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, i64>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        // Copied, since another thread may write to the array once the GIL is released.
        let (actions, output) = (actions.as_slice()?, arrays.output()?);
        if u8::try_from(actions.iter().fold(0, |bits, action| bits | action)).is_err() {
            let wrong = actions.iter().find(|&&action| u8::try_from(action).is_err());
            return Err(value_error(format!("{} is not an action", wrong.unwrap_or(&0))));
        }
        let actions = Vec::from_iter(actions.iter().map(|&action| action as u8));
        py.detach(|| self.0.step(&actions, output)).map_err(value_error)
    }

    fn checksum(&self, index: usize) -> PyResult<u64> {
        Ok(self.game(index)?.checksum())
    }

    fn replay<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyBytes>> {
        let replay =
            self.0.replay(index).ok_or_else(|| value_error("this game is not recorded"))?;
        Ok(PyBytes::new(py, &replay.to_bytes().map_err(value_error)?))
    }

    fn text(&self, index: usize) -> PyResult<String> {
        Ok(self.game(index)?.to_string())
    }

    /// Rows of red, green, blue and alpha.
    fn picture<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (game, mode) = (self.game(index)?, self.0.task().mode());
        let image = py.detach(|| snake_app::draw::picture(game, mode));
        let shape = [image.height() as usize, image.width() as usize, 4];
        PyArray1::from_vec(py, image.take()).reshape(shape)
    }
}

impl Batch {
    fn game(&self, index: usize) -> PyResult<&Game> {
        self.0.games().nth(index).ok_or_else(|| PyIndexError::new_err(index))
    }
}
