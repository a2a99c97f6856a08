//! Pictures of games and of replays.

use crate::{errors::value_error, memory, signals::Signals};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::{prelude::*, types::PyBytes};
use snake_core::{Game, Mode, Replay};
use snake_view::{Gif, GifError};
use std::panic::{self, AssertUnwindSafe};

/// Rows of red, green, blue and alpha.
pub type Picture<'py> = Bound<'py, PyArray3<u8>>;

pub fn picture<'py>(py: Python<'py>, game: &Game, mode: &Mode) -> PyResult<Picture<'py>> {
    memory::check_room_to_show(game)?;
    let image = py.detach(|| snake_view::picture(game, mode));
    let shape = [image.height() as usize, image.width() as usize, 4];
    PyArray1::from_vec(py, image.into_bytes()).reshape(shape)
}

pub fn text(game: &Game) -> PyResult<String> {
    memory::check_room_to_show(game)?;
    Ok(game.to_string())
}

fn open(file: &[u8]) -> PyResult<snake_core::Playback> {
    let replay: Replay = Replay::from_bytes(file).map_err(value_error)?;
    snake_core::Playback::new(replay).map_err(value_error)
}

/// A replay file's turns from `first` up to `end`, as a GIF.
#[pyfunction]
pub fn gif<'py>(
    py: Python<'py>,
    file: &[u8],
    first: u64,
    end: u64,
    cell: Option<u32>,
) -> PyResult<Bound<'py, PyBytes>> {
    let playback = open(file)?;
    let mut gif = Gif::default();
    gif.turns = first..end;
    gif.cell = cell;
    let mut signals = Signals::new();
    // The encoder has no way to stop, so Ctrl-C unwinds out of it. That prints nothing.
    let on_progress = |_| {
        if signals.poll() {
            panic::resume_unwind(Box::new(()));
        }
    };
    let encode = || panic::catch_unwind(AssertUnwindSafe(|| gif.encode(playback, on_progress)));
    match (py.detach(encode), signals.raised) {
        (_, Some(interruption)) => Err(interruption),
        (Ok(Err(GifError::NoTurns(0))), None) => {
            Err(value_error("the replay has no turns to show"))
        }
        (Ok(encoded), None) => memory::python_bytes(py, &encoded.map_err(value_error)?),
        (Err(fault), None) => panic::resume_unwind(fault),
    }
}

/// A replay that `snake_engine.watch` is playing.
#[pyclass(module = "snake_engine._native")]
pub struct Playback {
    playback: snake_core::Playback,
    mode: Mode,
}

#[pymethods]
impl Playback {
    #[new]
    fn new(file: &[u8]) -> PyResult<Self> {
        let playback = open(file)?;
        let replay = playback.replay();
        let plain = || Mode::new("custom", replay.start().to_setup());
        let mode = replay.mode().cloned().unwrap_or_else(plain);
        Ok(Self { playback, mode })
    }

    /// Plays a turn, and tells whether there was one.
    fn step(&mut self) -> bool {
        self.playback.step().is_some()
    }

    /// How long the present position was shown for.
    #[getter]
    fn seconds(&self) -> f64 {
        let period = self.mode.pace.period(self.playback.foods_eaten());
        period.as_secs_f64() * 100.0 / f64::from(self.playback.replay().speed_percent().max(1))
    }

    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Picture<'py>> {
        picture(py, self.playback.game(), &self.mode)
    }
}
