//! One game, for `snake_engine.Game`. Edits, events and outcomes cross as JSON, so that their names
//! are those of the stored formats.

mod edits;
mod moves;
mod played;
mod read;
mod stored;
pub mod think;

use crate::{
    errors::{batch_error, value_error},
    memory,
    observation::{Kind, ObservationSettings},
    settings::Opening,
    show::{self, Picture},
};
use numpy::{IntoPyArray, PyArrayMethods};
use played::Played;
use pyo3::{exceptions::PyIndexError, prelude::*, types::PyBytes};
use read::{SnakeRow, Xy, xy};
use snake_battlesnake::Turn;
use snake_bot::Solver;
use snake_core::{Cell, SnakeId};
use snake_env::{Batch, Starts};
use std::sync::Arc;

/// The engine behind `snake_engine.Game`, whose docstring describes it.
#[pyclass(module = "snake_engine._native")]
pub struct Game {
    played: Played,
    /// Pictures and replays take their look and their pace from it.
    mode: Arc<snake_core::Mode>,
    /// The snake that a method means if it is given none.
    you: SnakeId,
    solver: Option<Box<Solver>>,
}

impl Game {
    fn recorded(game: snake_core::Game, mode: snake_core::Mode) -> Self {
        Self::of(Played::new(game, true), mode)
    }

    /// A game from an environment, whose earlier turns are not known here.
    pub fn unrecorded(game: snake_core::Game, mode: snake_core::Mode) -> Self {
        Self::of(Played::new(game, false), mode)
    }

    fn of(played: Played, mode: snake_core::Mode) -> Self {
        let you = played.game().first_snake().id();
        Self { played, mode: Arc::new(mode), you, solver: None }
    }

    /// A copy in which food appears, drawn by this seed or else by the game's own generator.
    pub fn restocked(&self, seed: Option<u64>) -> snake_core::Game {
        self.played.restocked(seed)
    }

    fn now(&self) -> &snake_core::Game {
        self.played.game()
    }

    fn id(&self, snake: Option<usize>) -> PyResult<SnakeId> {
        let count = self.now().snakes().len();
        match snake {
            None => Ok(self.you),
            Some(index) if index < count => Ok(SnakeId::from_index(index)),
            Some(index) => Err(PyIndexError::new_err(format!(
                "snake must be from 0 to {}, not {index}",
                count - 1
            ))),
        }
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(opening: Opening<'_>, seed: u64) -> PyResult<Self> {
        let task = opening.task()?;
        if opening.starts()? == Starts::Stated {
            let game = snake_core::Game::new(&task.mode().setup, seed).map_err(value_error)?;
            return Ok(Self::recorded(game, task.mode().clone()));
        }
        let batch = Batch::new(task, 1, seed).map_err(batch_error)?;
        let game = batch.games().next().expect("it has one game").clone();
        Ok(Self::recorded(game, batch.task().mode().clone()))
    }

    #[staticmethod]
    fn from_battlesnake(request: &[u8]) -> PyResult<Self> {
        let Turn { game, you, .. } = Turn::from_json(request).map_err(value_error)?;
        let mut mode = snake_core::Mode::named("arena").unwrap_or_default();
        mode.setup = game.to_setup();
        Ok(Self { you, ..Self::recorded(game, mode) })
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8]) -> PyResult<Self> {
        stored::read(bytes)
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        memory::python_bytes(py, &stored::write(self)?)
    }

    #[pyo3(name = "clone")]
    fn copy(&self, seed: Option<u64>, records: bool) -> Self {
        let played = match seed {
            None => self.played.without_restocking(records),
            Some(_) => Played::new(self.restocked(seed), records),
        };
        Self { played, mode: Arc::clone(&self.mode), you: self.you, solver: None }
    }

    fn step(&mut self, moves: &Bound<'_, PyAny>) -> PyResult<()> {
        let inputs = moves::inputs(moves, self.now(), self.you)?;
        self.played.step(&inputs);
        Ok(())
    }

    fn apply_all(&mut self, edits: Vec<(String, String)>) -> PyResult<()> {
        edits::apply_all(&mut self.played, &edits)
    }

    fn equals(&self, other: &Self) -> bool {
        self.now() == other.now()
    }

    #[getter]
    fn width(&self) -> i32 {
        self.now().width()
    }

    #[getter]
    fn height(&self) -> i32 {
        self.now().height()
    }

    #[getter]
    fn tick(&self) -> u64 {
        self.now().tick()
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.now().seed()
    }

    #[getter]
    fn you(&self) -> usize {
        self.you.index()
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.now().is_over()
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.now().outcome()?.winner().map(SnakeId::index)
    }

    fn outcome(&self) -> PyResult<String> {
        serde_json::to_string(&self.now().outcome()).map_err(value_error)
    }

    fn events(&self) -> PyResult<String> {
        serde_json::to_string(self.now().events()).map_err(value_error)
    }

    fn snakes(&self) -> Vec<SnakeRow> {
        self.now().snakes().map(|snake| read::snake_row(self.now(), snake)).collect()
    }

    fn foods(&self) -> Vec<(Xy, usize, Option<u32>)> {
        self.now().foods().map(|food| (xy(food.at), food.kind, food.life)).collect()
    }

    fn pieces(&self) -> Vec<(Xy, char, bool)> {
        let pieces = self.now().pieces();
        pieces.map(|(at, piece)| (xy(at), piece.letter(), piece.is_solid())).collect()
    }

    fn counters(&self) -> Vec<(String, i32)> {
        self.now().counters().map(|(counter, value)| (counter.to_string(), value)).collect()
    }

    fn walls(&self) -> Vec<Xy> {
        self.now().cells().filter(|&(_, cell)| cell == Cell::Wall).map(|(at, _)| xy(at)).collect()
    }

    fn hazards(&self) -> Vec<(Xy, u32)> {
        let damages = self.now().cells().map(|(at, _)| (xy(at), self.now().hazard(at)));
        damages.filter(|&(_, damage)| damage > 0).collect()
    }

    fn portals(&self) -> Vec<(Xy, Xy)> {
        let ends = |(at, cell)| match cell {
            Cell::Portal { twin, .. } => Some((xy(at), xy(twin))),
            _ => None,
        };
        self.now().cells().filter_map(ends).collect()
    }

    fn cell(&self, x: i32, y: i32) -> Option<&'static str> {
        self.now().cell((x, y)).map(read::cell_name)
    }

    fn neighbour(&self, x: i32, y: i32, direction: &str) -> PyResult<Option<Xy>> {
        let direction = direction.parse().map_err(value_error)?;
        Ok(self.now().neighbour((x, y), direction).map(xy))
    }

    fn safe_moves(&self, snake: Option<usize>) -> PyResult<Vec<&'static str>> {
        let snake = self.now().snake(self.id(snake)?);
        Ok(snake.into_iter().flat_map(|snake| snake.safe_moves()).map(moves::name).collect())
    }

    fn voronoi(&self) -> Vec<u32> {
        snake_bot::voronoi(self.now())
    }

    fn flood_fill(&self, snake: Option<usize>) -> PyResult<u32> {
        Ok(snake_bot::flood_fill(self.now(), self.id(snake)?))
    }

    fn checksum(&self) -> u64 {
        self.now().checksum()
    }

    fn position_hash(&self) -> u64 {
        self.played.position_hash()
    }

    fn to_toml(&self) -> PyResult<String> {
        let mut mode = (*self.mode).clone();
        mode.setup = self.restocked(None).to_setup();
        mode.to_toml().map_err(value_error)
    }

    fn observe<'py>(
        &self,
        py: Python<'py>,
        snake: Option<usize>,
        observation: ObservationSettings,
    ) -> PyResult<Bound<'py, PyAny>> {
        let viewer = self.id(snake)?;
        let shape = observation.shape(self.now())?;
        let size = shape.iter().product();
        if observation.kind()? == Kind::Planes {
            let mut floats = memory::zeros(size)?;
            observation.write_floats(self.now(), viewer, &mut floats)?;
            return Ok(floats.into_pyarray(py).reshape(shape)?.into_any());
        }
        let mut bytes = memory::zeros(size)?;
        observation.write_bytes(self.now(), viewer, &mut bytes)?;
        Ok(bytes.into_pyarray(py).reshape(shape)?.into_any())
    }

    fn text(&self) -> PyResult<String> {
        show::text(self.now())
    }

    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Picture<'py>> {
        show::picture(py, self.now(), &self.mode)
    }

    fn replay<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let unrecorded = || {
            value_error(
                "a clone or an environment's copy of a game has no replay: \
                 clone(seed, record=True) begins one, and a single environment has its own replay()",
            )
        };
        let replay = self.played.recorder().ok_or_else(unrecorded)?.to_replay();
        let bytes = replay.with_mode((*self.mode).clone()).to_bytes().map_err(value_error)?;
        memory::python_bytes(py, &bytes)
    }

    fn opponent_move(
        &self,
        py: Python<'_>,
        snake: Option<usize>,
        strength: &str,
    ) -> PyResult<&'static str> {
        let me = self.id(snake)?;
        let strength = think::strength(strength)?;
        Ok(py.detach(|| think::opponent(self.now(), me, strength)))
    }

    fn search_move(
        &self,
        py: Python<'_>,
        snake: Option<usize>,
        seconds: f64,
        nodes: u64,
    ) -> PyResult<&'static str> {
        let me = self.id(snake)?;
        py.detach(|| think::search(self.now(), me, seconds, nodes))
    }

    fn solver_move(&mut self, py: Python<'_>, snake: Option<usize>) -> PyResult<&'static str> {
        let me = self.id(snake)?;
        py.detach(|| think::solve(&self.played, me, &mut self.solver))
    }
}
