//! An environment's settings as a task.

use crate::{errors::value_error, mode::Mode};
use pyo3::prelude::*;
use snake_bot::Strength;
use snake_env::{Actions, MAX_CELLS, Rewards, Task, View};

/// Read from a dict, in which Python has checked each value.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    agents: usize,
    radius: Option<u8>,
    has_planes: bool,
    is_relative: bool,
    rewards: GivenRewards,
    hunger_limit: HungerLimit,
    step_limit: Option<u64>,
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
    pub fn task(&self, mode: &Mode, games: usize) -> PyResult<Task> {
        let actions = if self.is_relative { Actions::Relative } else { Actions::Absolute };
        let strength =
            Strength::named(&self.strength).ok_or_else(|| value_error("no such strength"))?;
        let mut task = Task::new(mode.0.clone())
            .agents(self.agents)
            .view(self.view())
            .actions(actions)
            .rewards(self.rewards.or_defaults())
            .step_limit(self.step_limit)
            .strength(strength)
            .autoreset(self.autoreset)
            .record(self.record);
        if let HungerLimit::Ticks(ticks) = self.hunger_limit {
            task = task.hunger_limit(ticks);
        }
        if self.has_planes {
            check_planes(&task, games)?;
        }
        Ok(task)
    }

    fn view(&self) -> View {
        match self.radius {
            None => View::Board,
            Some(radius) if self.is_relative => View::TurnedWindow { radius },
            Some(radius) => View::Window { radius },
        }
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

/// A batch counts only its boards and bytes toward the limit.
fn check_planes(task: &Task, games: usize) -> PyResult<()> {
    let [planes, height, width] = task.planes_shape();
    let layers = 1 + task.agent_count() * planes;
    let most = MAX_CELLS / layers.saturating_mul(height * width);
    if games > most {
        return Err(value_error(format!(
            "num_envs: a batch holds at most {most} games of this size with planes, not {games}"
        )));
    }
    Ok(())
}
