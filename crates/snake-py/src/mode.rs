//! The ways to name a game.

use crate::value_error;
use pyo3::prelude::*;
use snake_app::import::{self, Imported};
use snake_core::{Direction, Game, Setup, Start};

#[pyclass(frozen, module = "snake_engine._native")]
pub struct Mode(pub snake_core::Mode);

/// With what a user should know about its board.
fn with_notice(Imported { mode, notice }: Imported) -> (Mode, Option<String>) {
    (Mode(mode), notice)
}

#[pymethods]
impl Mode {
    #[staticmethod]
    fn names() -> Vec<String> {
        snake_core::Mode::presets().map(|mode| mode.name).collect()
    }

    #[staticmethod]
    fn named(name: &str) -> Option<Self> {
        snake_core::Mode::named(name).map(Self)
    }

    /// `classic` on another board.
    #[staticmethod]
    fn sized(width: i32, height: i32) -> Self {
        let start = Start::at((width / 2, height / 2), Direction::Right);
        let setup = Setup::new(width, height).growth(Setup::classic().rules().growth).snake(start);
        Self(snake_core::Mode::new("custom", setup))
    }

    #[staticmethod]
    fn from_rules(file: &[u8]) -> PyResult<(Self, Option<String>)> {
        import::rules(file).map(with_notice).map_err(value_error)
    }

    fn with_level(&self, file: &[u8]) -> PyResult<(Self, Option<String>)> {
        import::level(file, &self.0).map(with_notice).map_err(value_error)
    }

    fn with_tick_limit(&self, ticks: u64) -> Self {
        let mut mode = self.0.clone();
        mode.setup = mode.setup.tick_limit(ticks);
        Self(mode)
    }

    /// Its own limit stays if that comes sooner.
    fn with_most_steps(&self, steps: u64) -> PyResult<Self> {
        let start = Game::new(&self.0.setup, 0).map_err(value_error)?;
        let last = start.tick().saturating_add(steps);
        Ok(self.with_tick_limit(start.rules().tick_limit.map_or(last, |own| own.min(last))))
    }

    #[getter]
    fn snakes(&self) -> usize {
        self.0.setup.snake_count()
    }

    #[getter]
    fn ticks_per_second(&self) -> f64 {
        1.0 / self.0.pace.period(0).as_secs_f64()
    }
}
