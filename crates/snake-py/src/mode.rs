//! The ways to name a game.

use crate::errors::value_error;
use pyo3::prelude::*;
use snake_core::{Direction, Imported, Setup, Start};
use std::iter;

/// Rules, a board and a pace. `help(snake_engine.Settings)` gives the settings that choose one.
#[pyclass(frozen, module = "snake_engine._native")]
pub struct Mode(pub snake_core::Mode);

/// A mode, and any warning about its board, as Python unpacks them.
fn with_notice(Imported { mode, notice, .. }: Imported) -> (Mode, Option<String>) {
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

    #[staticmethod]
    fn maze_levels() -> Vec<Self> {
        snake_core::Mode::maze_levels().map(Self).collect()
    }

    /// The rule file that has the keys and values of a JSON object.
    #[staticmethod]
    fn rule_file(json: &str) -> PyResult<String> {
        let table: toml::Table = serde_json::from_str(json).map_err(value_error)?;
        toml::to_string(&table).map_err(value_error)
    }

    /// `classic` on another board.
    #[staticmethod]
    fn sized(width: i32, height: i32) -> Self {
        let start = Start::at((width / 2, height / 2), Direction::Right);
        let growth = Setup::classic().rules().growth;
        let setup = Setup::new(width, height).growth(growth).snake(start);
        Self(snake_core::Mode::new("custom", setup))
    }

    /// `arena`, which has Battlesnake's standard rules, on another of Battlesnake's boards.
    #[staticmethod]
    fn sized_arena(width: i32, height: i32) -> PyResult<Self> {
        let mut mode = snake_core::Mode::named("arena").expect("it is a preset");
        let rules = mode.setup.rules();
        let board = Setup::new(width, height)
            .reversal(rules.reversal)
            .growth(rules.growth)
            .head_on(rules.head_on)
            .health(rules.health)
            .food_kinds(rules.food_kinds.clone());
        // Any seed will do, since each game deals its own start.
        mode.setup = board.battlesnake_start(mode.setup.snake_count(), 0).ok_or_else(|| {
            value_error(format!(
                "Battlesnake's starts need a square board with an odd side from 7 to 25, \
                 not a width of {width} and a height of {height}"
            ))
        })?;
        Ok(Self(mode))
    }

    #[staticmethod]
    fn from_rules(file: &[u8]) -> PyResult<(Self, Option<String>)> {
        Imported::rules(file).map(with_notice).map_err(value_error)
    }

    fn with_level(&self, file: &[u8]) -> PyResult<(Self, Option<String>)> {
        Imported::level(file, &self.0).map(with_notice).map_err(value_error)
    }

    /// Keeps its first snakes. Any that it lacks start dead.
    fn with_snakes(&self, count: usize) -> Self {
        let mut mode = self.0.clone();
        let starts = self.0.setup.starts().iter().cloned().chain(iter::repeat(Start::dead()));
        mode.setup = starts.take(count).fold(mode.setup.without_snakes(), Setup::snake);
        Self(mode)
    }

    fn with_tick_limit(&self, ticks: u64) -> Self {
        let mut mode = self.0.clone();
        mode.setup = mode.setup.tick_limit(ticks);
        Self(mode)
    }

    #[getter]
    fn name(&self) -> &str {
        &self.0.name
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
