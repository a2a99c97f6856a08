//! An environment's settings as a task.

use crate::{
    errors::value_error,
    game::think,
    mode::Mode,
    observation::{Kind, ObservationSettings},
};
use pyo3::prelude::*;
use snake_env::{Actions, MAX_CELLS, Rewards, Starts, Task};

/// What is played. It is read from the Python class `Opening`.
#[derive(FromPyObject)]
pub struct Opening<'py> {
    levels: Vec<Bound<'py, Mode>>,
    starts: String,
}

impl Opening<'_> {
    pub fn task(&self) -> PyResult<Task> {
        let levels = self.levels.iter().map(|mode| mode.get().0.clone());
        Ok(Task::from_levels(levels).map_err(value_error)?.starts(self.starts()?))
    }

    pub fn starts(&self) -> PyResult<Starts> {
        match self.starts.as_str() {
            "stated" => Ok(Starts::Stated),
            "random" => Ok(Starts::Random),
            "battlesnake" => Ok(Starts::Battlesnake),
            _ => Err(value_error("no such starts")),
        }
    }
}

/// Read from a dict, in which Python has checked each value.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    agents: usize,
    pub observation: ObservationSettings,
    rewards: GivenRewards,
    hunger_limit: HungerLimit,
    max_episode_steps: Option<u64>,
    strength: String,
    autoreset: bool,
    record: bool,
}

/// `None` stands for the default.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GivenRewards {
    point: Option<f64>,
    death: Option<f64>,
    win: Option<f64>,
    tick: Option<f64>,
}

#[derive(FromPyObject)]
enum HungerLimit {
    Ticks(Option<u64>),
    Auto(#[expect(dead_code, reason = "the only string that Python lets through is auto")] String),
}

impl Settings {
    /// The task of a batch of this many games.
    pub fn task(&self, opening: &Opening<'_>, games: usize) -> PyResult<Task> {
        let actions =
            if self.observation.is_relative { Actions::Relative } else { Actions::Absolute };
        let mut task = opening.task()?;
        // Only the observation that was asked for is set, since a window costs time in every step.
        task = match self.observation.kind()? {
            Kind::Planes | Kind::PlaneBytes => {
                let planes = self.observation.planes(task.mode().setup.rules())?;
                task.planes(planes)
            }
            Kind::Bytes | Kind::Pixels | Kind::Features => task.view(self.observation.view()),
        };
        task = task
            .agents(self.agents)
            .actions(actions)
            .rewards(self.rewards.or_defaults())
            .max_episode_steps(self.max_episode_steps)
            .strength(think::strength(&self.strength)?)
            .autoreset(self.autoreset)
            .record(self.record);
        if let HungerLimit::Ticks(ticks) = self.hunger_limit {
            task = task.hunger_limit(ticks);
        }
        check_size(&task, self.observation.kind()?, games)?;
        Ok(task)
    }
}

impl GivenRewards {
    fn or_defaults(&self) -> Rewards {
        let mut rewards = Rewards::default();
        rewards.point = self.point.unwrap_or(rewards.point);
        rewards.death = self.death.unwrap_or(rewards.death);
        rewards.win = self.win.unwrap_or(rewards.win);
        rewards.tick = self.tick.unwrap_or(rewards.tick);
        rewards
    }
}

/// Holds planes and pixels to `MAX_CELLS` too, since a batch counts only its boards and bytes.
fn check_size(task: &Task, kind: Kind, games: usize) -> PyResult<()> {
    let name = match kind {
        Kind::Planes | Kind::PlaneBytes => "planes",
        Kind::Pixels => "pixels",
        Kind::Bytes | Kind::Features => return Ok(()),
    };
    let setup = &task.mode().setup;
    let board = (setup.width().unsigned_abs() as usize)
        .saturating_mul(setup.height().unsigned_abs() as usize);
    let observations = kind.shape(task).into_iter().fold(task.agent_count(), usize::saturating_mul);
    let most = MAX_CELLS / observations.saturating_add(board).max(1);
    if games > most {
        return Err(value_error(format!(
            "num_envs: a batch holds at most {most} games of this size with {name}, not {games}"
        )));
    }
    Ok(())
}
