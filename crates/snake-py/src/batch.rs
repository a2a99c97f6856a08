//! A batch that writes into NumPy's arrays.

use crate::{
    arrays::{Arrays, copy_actions},
    errors::{batch_error, in_use, value_error},
    memory,
    mode::Mode,
    settings::Settings,
    signals::Signals,
};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::{
    exceptions::{PyBaseException, PyIndexError},
    prelude::*,
    types::{PyBytes, PyDict, PyTuple},
};
use snake_core::Game;
use snake_env::Error;

/// Its methods borrow it through `shared` and `exclusive`, whose error tells a user what to do.
#[pyclass(module = "snake_engine._native")]
pub struct Batch(snake_env::Batch);

fn shared<'py>(batch: &Bound<'py, Batch>) -> PyResult<PyRef<'py, Batch>> {
    batch.try_borrow().map_err(|_| in_use())
}

fn exclusive<'py>(batch: &Bound<'py, Batch>) -> PyResult<PyRefMut<'py, Batch>> {
    batch.try_borrow_mut().map_err(|_| in_use())
}

#[pymethods]
impl Batch {
    #[new]
    fn new(mode: &Mode, games: usize, settings: Settings) -> PyResult<Self> {
        let task = settings.task(mode, games)?;
        let batch = snake_env::Batch::new(task, games, 0).map_err(batch_error)?;
        Ok(Self(batch))
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8]) -> PyResult<Self> {
        let batch = snake_env::Batch::from_postcard(bytes).map_err(batch_error)?;
        Ok(Self(batch))
    }

    fn to_bytes<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyBytes>> {
        let bytes = memory::to_postcard(&shared(this)?.0)?;
        memory::python_bytes(this.py(), &bytes)
    }

    // Python calls these four only while it makes an environment, which no other thread has yet.

    #[getter]
    fn bytes_shape(&self) -> [usize; 2] {
        self.0.task().bytes_shape()
    }

    /// The largest byte that an observation of this task can hold.
    #[getter]
    fn max_cell_code(&self) -> u8 {
        use snake_core::cell_code::{HAZARD, OWN_HEAD, PIECE};
        let has_pieces = self.0.games().any(|game| game.pieces().len() > 0);
        OWN_HEAD | HAZARD | if has_pieces { PIECE } else { 0 }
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

    /// Begins games again. `seeds` has the seed of each, or `None`, by its index.
    fn reset(this: &Bound<'_, Self>, seeds: &Bound<'_, PyDict>) -> PyResult<()> {
        let mut games: Vec<(usize, Option<u64>)> = memory::list(seeds.len())?;
        for (index, seed) in seeds {
            games.push((index.extract()?, seed.extract()?));
        }
        let batch = &mut exclusive(this)?.0;
        let reset_all = || {
            for (index, seed) in games {
                batch.reset(index, seed)?;
            }
            Ok(())
        };
        this.py().detach(reset_all).map_err(batch_error)
    }

    /// Writes the games as they stand. The arrays of rewards and endings keep what the last step
    /// wrote, since the caller may be using one of them as its `reset_mask`.
    fn observe(this: &Bound<'_, Self>, arrays: &Bound<'_, PyTuple>) -> PyResult<()> {
        let batch = &shared(this)?.0;
        let mut arrays = Arrays::borrow(arrays)?;
        let mut output = arrays.output()?;
        output.rewards = &mut [];
        output.terminated = &mut [];
        output.truncated = &mut [];
        this.py().detach(|| batch.observe(output)).map_err(batch_error)
    }

    /// An exception that this raises has changed nothing. One that stopped the step part way, such
    /// as `KeyboardInterrupt`, is returned, so that Python can tell the two apart.
    fn step(
        this: &Bound<'_, Self>,
        actions: &Bound<'_, PyArray1<i64>>,
        arrays: &Bound<'_, PyTuple>,
    ) -> PyResult<Option<Py<PyBaseException>>> {
        let py = this.py();
        let batch = &mut exclusive(this)?.0;
        let actions = copy_actions(actions)?;
        let mut arrays = Arrays::borrow(arrays)?;
        let output = arrays.output()?;
        let mut signals = Signals::new();
        let result = py.detach(|| batch.step_until(&actions, output, || signals.poll()));
        let interruption = match result {
            Ok(()) | Err(Error::Stopped) => signals.raised,
            // An autoreset found no seed that fits.
            Err(error @ Error::Setup(_)) => Some(batch_error(error)),
            Err(error) => return Err(batch_error(error)),
        };
        Ok(interruption.map(|error| error.into_value(py)))
    }

    fn checksum(this: &Bound<'_, Self>, index: usize) -> PyResult<u64> {
        Ok(shared(this)?.game(index)?.checksum())
    }

    fn replay<'py>(this: &Bound<'py, Self>, index: usize) -> PyResult<Bound<'py, PyBytes>> {
        let batch = shared(this)?;
        memory::check_room_to_show(batch.game(index)?)?;
        let replay =
            batch.0.replay(index).ok_or_else(|| value_error("this game is not recorded"))?;
        let bytes = replay.to_bytes().map_err(value_error)?;
        memory::python_bytes(this.py(), &bytes)
    }

    fn text(this: &Bound<'_, Self>, index: usize) -> PyResult<String> {
        let batch = shared(this)?;
        let game = batch.game(index)?;
        memory::check_room_to_show(game)?;
        Ok(game.to_string())
    }

    /// Rows of red, green, blue and alpha.
    fn picture<'py>(this: &Bound<'py, Self>, index: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let batch = shared(this)?;
        let game = batch.game(index)?;
        let mode = batch.0.task().mode();
        memory::check_room_to_show(game)?;
        let image = this.py().detach(|| snake_view::picture(game, mode));
        let shape = [image.height() as usize, image.width() as usize, 4];
        PyArray1::from_vec(this.py(), image.into_bytes()).reshape(shape)
    }
}

impl Batch {
    fn game(&self, index: usize) -> PyResult<&Game> {
        self.0.games().nth(index).ok_or_else(|| PyIndexError::new_err(index))
    }
}
