//! A batch that writes into NumPy's arrays.

use crate::{
    arrays::{Arrays, copy_actions},
    errors::{batch_error, in_use, value_error},
    finals,
    game::{self, think},
    memory,
    observation::{Kind, State},
    settings::{Opening, Settings},
    show::{self, Picture},
    signals::Signals,
};
use numpy::{IntoPyArray, PyArray1, PyArray3, PyArrayMethods};
use pyo3::{
    exceptions::{PyBaseException, PyIndexError},
    prelude::*,
    types::{PyBytes, PyDict, PyTuple},
};
use snake_bot::Strength;
use snake_core::{Game, Mode};
use snake_env::{Error, Expert};
use std::collections::HashMap;

/// The games behind every environment, which step together and write into NumPy arrays.
///
/// `help(snake_engine.SnakeEnv)` gives their actions, observations, rewards and endings.
#[pyclass(module = "snake_engine._native")]
pub struct Batch {
    games: snake_env::Batch,
    kind: Kind,
    /// The experts that have been asked for so far, by strength. `None` stands for the best one.
    experts: HashMap<Option<Strength>, Expert>,
}

/// The result of a step: the exception that interrupted it, if any, and the final observations and
/// infos of the games that a same-step autoreset has begun again, if any.
type Stepped<'py> = (Option<Py<PyBaseException>>, Option<Bound<'py, PyTuple>>);

/// The methods borrow a batch through this and `exclusive`. If another thread is using it, their
/// error tells the user what to do, which PyO3's own does not.
fn shared<'py>(batch: &Bound<'py, Batch>) -> PyResult<PyRef<'py, Batch>> {
    batch.try_borrow().map_err(|_| in_use())
}

fn exclusive<'py>(batch: &Bound<'py, Batch>) -> PyResult<PyRefMut<'py, Batch>> {
    batch.try_borrow_mut().map_err(|_| in_use())
}

#[pymethods]
impl Batch {
    #[new]
    fn new(opening: Opening<'_>, games: usize, settings: Settings) -> PyResult<Self> {
        let task = settings.task(&opening, games)?;
        let games = snake_env::Batch::new(task, games, 0).map_err(batch_error)?;
        Ok(Self { games, kind: settings.observation.kind()?, experts: HashMap::new() })
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8], kind: &str) -> PyResult<Self> {
        let games = snake_env::Batch::from_postcard(bytes).map_err(batch_error)?;
        Ok(Self { games, kind: Kind::named(kind)?, experts: HashMap::new() })
    }

    fn to_bytes<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyBytes>> {
        let bytes = memory::to_postcard(&shared(this)?.games)?;
        memory::python_bytes(this.py(), &bytes)
    }

    // Python calls these four only while it makes an environment, which no other thread has yet.

    #[getter]
    fn observation_shape(&self) -> Vec<usize> {
        self.kind.shape(self.games.task())
    }

    #[getter]
    fn largest_byte(&self) -> u8 {
        self.games.largest_byte()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.games.task().action_count()
    }

    fn set_threads(&mut self, threads: usize) {
        self.games.set_threads(threads);
    }

    /// Begins games again. `seeds` has the seed of each, or `None`, by its index.
    fn reset(this: &Bound<'_, Self>, seeds: &Bound<'_, PyDict>) -> PyResult<()> {
        let mut games: Vec<(usize, Option<u64>)> = memory::list(seeds.len())?;
        for (index, seed) in seeds {
            games.push((index.extract()?, seed.extract()?));
        }
        let batch = &mut exclusive(this)?.games;
        let reset_all = || {
            for (index, seed) in games {
                batch.reset(index, seed)?;
            }
            Ok(())
        };
        this.py().detach(reset_all).map_err(batch_error)
    }

    /// Makes one game go on from a copy of `game`. A seed gives it another future.
    fn reset_to(
        this: &Bound<'_, Self>,
        index: usize,
        game: &game::Game,
        seed: Option<u64>,
    ) -> PyResult<()> {
        exclusive(this)?.games.reset_to(index, game.restocked(seed)).map_err(batch_error)
    }

    /// Writes the games as they stand. The arrays of rewards and endings keep what the last step
    /// wrote, since the caller may be using one of them as its `reset_mask`.
    fn observe(this: &Bound<'_, Self>, arrays: &Bound<'_, PyTuple>) -> PyResult<()> {
        let Self { games, kind, .. } = &*shared(this)?;
        let mut arrays = Arrays::borrow(arrays, *kind)?;
        let mut output = arrays.output()?;
        output.rewards = &mut [];
        output.terminated = &mut [];
        output.truncated = &mut [];
        this.py().detach(|| games.observe(output)).map_err(batch_error)
    }

    /// An exception that this raises has changed nothing. One that stopped the step part way, such
    /// as `KeyboardInterrupt`, is returned, so that Python can tell the two apart.
    fn step<'py>(
        this: &Bound<'py, Self>,
        actions: &Bound<'_, PyArray1<i64>>,
        arrays: &Bound<'py, PyTuple>,
        resets_at_once: bool,
    ) -> PyResult<Stepped<'py>> {
        let py = this.py();
        let batch = &mut *exclusive(this)?;
        let actions = copy_actions(actions)?;
        let mut arrays = Arrays::borrow(arrays, batch.kind)?;
        let output = arrays.output()?;
        let mut signals = Signals::new();
        let games = &mut batch.games;
        let result = py.detach(|| games.step_until(&actions, output, || signals.poll()));
        let interruption = match result {
            Ok(()) | Err(Error::Stopped) => signals.raised,
            // An autoreset found no seed that fits.
            Err(error @ Error::Setup(_)) => Some(batch_error(error)),
            Err(error) => return Err(batch_error(error)),
        };
        let finals = match interruption {
            Some(error) => Err(error),
            None if resets_at_once => batch.reset_ended(py, &mut arrays),
            None => Ok(None),
        };
        Ok(match finals {
            Ok(finals) => (None, finals),
            Err(error) => (Some(error.into_value(py)), None),
        })
    }

    fn expert_actions<'py>(
        this: &Bound<'py, Self>,
        strength: Option<&str>,
    ) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let strength = strength.map(think::strength).transpose()?;
        let Self { games, experts, .. } = &mut *exclusive(this)?;
        let expert = experts
            .entry(strength)
            .or_insert_with(|| strength.map_or_else(Expert::best, Expert::opponent));
        let mut actions = memory::zeros(games.games().len() * games.task().agent_count())?;
        let mut signals = Signals::new();
        let result =
            this.py().detach(|| expert.choose_until(games, &mut actions, || signals.poll()));
        if let Some(interruption) = signals.raised {
            return Err(interruption);
        }
        result.map_err(batch_error)?;
        Ok(actions.into_pyarray(this.py()))
    }

    fn game(this: &Bound<'_, Self>, index: usize) -> PyResult<game::Game> {
        let batch = shared(this)?;
        let game = batch.nth(index)?;
        memory::check_room_to_show(game)?;
        Ok(game::Game::unrecorded(game.clone(), batch.mode(index).clone()))
    }

    fn state<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        let batch = shared(this)?;
        let state = State(batch.nth(0)?);
        let mut planes = memory::zeros(state.shape().iter().product())?;
        state.write(&mut planes)?;
        planes.into_pyarray(this.py()).reshape(state.shape())
    }

    fn checksum(this: &Bound<'_, Self>, index: usize) -> PyResult<u64> {
        Ok(shared(this)?.nth(index)?.checksum())
    }

    fn replay<'py>(this: &Bound<'py, Self>, index: usize) -> PyResult<Bound<'py, PyBytes>> {
        let batch = shared(this)?;
        memory::check_room_to_show(batch.nth(index)?)?;
        let replay =
            batch.games.replay(index).ok_or_else(|| value_error("this game is not recorded"))?;
        let bytes = replay.to_bytes().map_err(value_error)?;
        memory::python_bytes(this.py(), &bytes)
    }

    fn text(this: &Bound<'_, Self>, index: usize) -> PyResult<String> {
        show::text(shared(this)?.nth(index)?)
    }

    fn picture<'py>(this: &Bound<'py, Self>, index: usize) -> PyResult<Picture<'py>> {
        let batch = shared(this)?;
        show::picture(this.py(), batch.nth(index)?, batch.mode(index))
    }
}

impl Batch {
    fn nth(&self, index: usize) -> PyResult<&Game> {
        self.games.games().nth(index).ok_or_else(|| PyIndexError::new_err(index))
    }

    fn mode(&self, index: usize) -> &Mode {
        self.games.mode(index).unwrap_or(self.games.task().mode())
    }

    /// Begins again the games that a step has just ended, and gives what it wrote of them.
    fn reset_ended<'py>(
        &mut self,
        py: Python<'py>,
        arrays: &mut Arrays<'py>,
    ) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let output = arrays.output()?;
        let finals = py.detach(|| finals::reset_ended(&mut self.games, output, self.kind))?;
        finals.map(|finals| finals.into_arrays(py, self.kind)).transpose()
    }
}
