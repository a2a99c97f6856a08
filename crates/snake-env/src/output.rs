use crate::{Error, Task, error::check_length, observe::FEATURES};
use snake_core::Cause;

/// The causes of death that [`Output::causes`] numbers, from 1. A new one goes last.
pub const CAUSES: &[Cause] = &[
    Cause::Starved,
    Cause::Edge,
    Cause::Wall,
    Cause::OwnBody,
    Cause::OtherBody,
    Cause::HeadOn,
    Cause::Killed,
    Cause::Crashed,
];

/// Where a batch writes. Start from `Output::default()` and set the fields that you want. The others
/// stay empty, and are not worked out.
///
/// Each slice has an entry for every agent of every game: the first game's agents, then the second's.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Output<'a> {
    /// What [`observe::bytes`](crate::observe::bytes) writes, of [`Task::bytes_shape`].
    pub bytes: &'a mut [u8],
    /// What [`Planes::write`](crate::Planes::write) writes, of [`Task::planes_shape`].
    pub planes: &'a mut [f32],
    /// What [`Planes::write_bytes`](crate::Planes::write_bytes) writes, of the same shape.
    pub plane_bytes: &'a mut [u8],
    /// What [`observe::pixels`](crate::observe::pixels) writes, of [`Task::pixels_shape`].
    pub pixels: &'a mut [u8],
    /// The eleven [`observe::features`](crate::observe::features).
    pub features: &'a mut [u8],
    /// For each action: 1, or 0 if it is certain death or an ignored reversal. Where none is safe, all are 1.
    pub action_masks: &'a mut [i8],
    /// The reward of this step.
    pub rewards: &'a mut [f64],
    /// Whether its snake is dead, or the rules have ended the game.
    pub terminated: &'a mut [bool],
    /// Whether the tick limit or the hunger limit has stopped the game while its snake is alive, or
    /// the game has reached the [step limit](Task::step_limit).
    pub truncated: &'a mut [bool],
    /// Its snake's score.
    pub scores: &'a mut [i64],
    /// Its snake's length, which counts growth that is still owed, and is 0 in death.
    pub lengths: &'a mut [i64],
    /// If its snake died in the latest tick, the number of the cause among [`CAUSES`], from 1. Otherwise 0.
    pub causes: &'a mut [u8],
}

/// How many values an agent has in each field that has more than one.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub bytes: usize,
    pub planes: usize,
    pub pixels: usize,
    pub actions: usize,
}

impl Sizes {
    pub fn of(task: &Task) -> Self {
        Self {
            bytes: task.bytes_shape().iter().product(),
            planes: task.planes_shape().into_iter().fold(1, usize::saturating_mul),
            pixels: task.pixels_shape().into_iter().fold(1, usize::saturating_mul),
            actions: task.actions.count(),
        }
    }
}

impl Output<'_> {
    /// Checks that each field is empty, or has room for exactly this many agents.
    pub(crate) fn check(&self, agents: usize, sizes: Sizes) -> Result<(), Error> {
        let check = |name, found: usize, each: usize| match found {
            0 => Ok(()),
            _ => check_length(name, found, agents.saturating_mul(each)),
        };
        check("bytes", self.bytes.len(), sizes.bytes)?;
        check("planes", self.planes.len(), sizes.planes)?;
        check("plane_bytes", self.plane_bytes.len(), sizes.planes)?;
        check("pixels", self.pixels.len(), sizes.pixels)?;
        check("features", self.features.len(), FEATURES)?;
        check("action_masks", self.action_masks.len(), sizes.actions)?;
        check("rewards", self.rewards.len(), 1)?;
        check("terminated", self.terminated.len(), 1)?;
        check("truncated", self.truncated.len(), 1)?;
        check("scores", self.scores.len(), 1)?;
        check("lengths", self.lengths.len(), 1)?;
        check("causes", self.causes.len(), 1)
    }

    /// Takes the entries of the first `agents` off the front. An empty field stays empty.
    #[inline(always)]
    pub(crate) fn split_off(&mut self, agents: usize, sizes: Sizes) -> Self {
        fn front<'a, T>(values: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            values.split_off_mut(..count).unwrap_or_default()
        }
        Self {
            bytes: front(&mut self.bytes, agents * sizes.bytes),
            planes: front(&mut self.planes, agents.saturating_mul(sizes.planes)),
            plane_bytes: front(&mut self.plane_bytes, agents.saturating_mul(sizes.planes)),
            pixels: front(&mut self.pixels, agents.saturating_mul(sizes.pixels)),
            features: front(&mut self.features, agents * FEATURES),
            action_masks: front(&mut self.action_masks, agents * sizes.actions),
            rewards: front(&mut self.rewards, agents),
            terminated: front(&mut self.terminated, agents),
            truncated: front(&mut self.truncated, agents),
            scores: front(&mut self.scores, agents),
            lengths: front(&mut self.lengths, agents),
            causes: front(&mut self.causes, agents),
        }
    }
}
