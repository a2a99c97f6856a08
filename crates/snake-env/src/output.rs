use crate::{Error, Task, error::check_length, observe::FEATURES};
use snake_core::Cause;

/// What each number in [`Output::causes`] means. Number 0 is `None`, for a snake that did not die.
///
/// A number never changes its meaning, so a later release adds any new cause at the end.
///
/// ```
/// use snake_core::{Cause, Mode};
/// use snake_env::{Batch, CAUSES, Output, Task};
///
/// let mut batch = Batch::new(Task::new(Mode::default()), 1, 0)?;
/// let mut causes = [0];
/// while causes == [0] {
///     let mut output = Output::default();
///     output.causes = &mut causes;
///     batch.step(&[0], output)?;
/// }
/// assert_eq!(CAUSES[usize::from(causes[0])], Some(Cause::Edge));
/// # Ok::<(), snake_env::Error>(())
/// ```
pub const CAUSES: &[Option<Cause>] = &[
    None,
    Some(Cause::Starved),
    Some(Cause::Edge),
    Some(Cause::Wall),
    Some(Cause::OwnBody),
    Some(Cause::OtherBody),
    Some(Cause::HeadOn),
    Some(Cause::Killed),
    Some(Cause::Crashed),
];

/// The buffers into which a batch writes its observations, rewards and endings.
///
/// Start from `Output::default()`, and point the fields that you want at slices of your own. The
/// other fields stay empty, and the batch skips the work for them.
///
/// Each slice has an entry for every agent of every game: the first game's agents, then the second's.
#[doc(alias = "observation", alias = "info")]
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Output<'a> {
    /// A byte for each cell, as [`observe::bytes`](crate::observe::bytes) writes them. One agent's
    /// have the shape [`Task::bytes_shape`].
    pub bytes: &'a mut [u8],
    /// Planes of floats, as [`Planes::write`](crate::Planes::write) writes them. One agent's have
    /// the shape [`Task::planes_shape`].
    pub planes: &'a mut [f32],
    /// The same planes as bytes, as [`Planes::write_bytes`](crate::Planes::write_bytes) writes them.
    pub plane_bytes: &'a mut [u8],
    /// An RGB image, as [`observe::pixels`](crate::observe::pixels) writes it. One agent's has the
    /// shape [`Task::pixels_shape`].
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
    /// the game has reached [`Task::max_episode_steps`].
    pub truncated: &'a mut [bool],
    /// Its snake's score.
    pub scores: &'a mut [i64],
    /// Its snake's length, which counts growth that is still owed, and is 0 in death.
    pub lengths: &'a mut [i64],
    /// Why its snake died in the latest tick, as an index into [`CAUSES`]. It is 0 if it did not.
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
