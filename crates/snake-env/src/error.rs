use snake_core::SetupError;

/// Why a batch was not made, or did not do as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The mode's setup is not a valid game, or no seed was found with which its random starts fit.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There are no agents, or one has no living snake.
    #[error("agents must be from 1 to {most}, the first snakes that start alive, not {asked}")]
    #[non_exhaustive]
    Agents {
        /// The number in the task.
        asked: usize,
        /// The snakes before the first that starts dead.
        most: usize,
    },
    /// A reward is infinite or not a number.
    #[error("rewards must be finite")]
    Rewards,
    /// The hunger limit is 0.
    #[error("hunger_limit must be 1 or more")]
    HungerLimit,
    /// There are no games, or they would take too much memory.
    #[error("a batch holds from 1 to {most} games of this size, not {asked}")]
    #[non_exhaustive]
    Games {
        /// The number asked for.
        asked: usize,
        /// The most that fit.
        most: usize,
    },
    /// The batch has no game of this index.
    #[error("the batch has no game {0}")]
    NoSuchGame(usize),
    /// An action is none of the task's.
    #[error("an action must be from 0 to {}, not {action}", count - 1)]
    #[non_exhaustive]
    Action {
        /// The action.
        action: u8,
        /// How many the task has.
        count: usize,
    },
    /// A slice has the wrong length.
    #[error("{name} must hold {expected} values, not {found}")]
    #[non_exhaustive]
    Length {
        /// Its argument or field.
        name: &'static str,
        /// The right length.
        expected: usize,
        /// Its length.
        found: usize,
    },
    /// [`Task::max_episode_steps`](crate::Task::max_episode_steps) is 0.
    #[error("max_episode_steps must be 1 or more")]
    MaxEpisodeSteps,
    /// The system refused the memory that the batch needs. Nothing has changed.
    #[error("there is not enough memory for this batch")]
    Memory,
    /// The caller of [`Batch::step_until`](crate::Batch::step_until) stopped the step part way.
    #[error("the step was stopped part way")]
    Stopped,
    /// A stored batch cannot be read.
    #[error("the stored batch cannot be read: {reason}")]
    #[non_exhaustive]
    Unreadable {
        /// Why not, in words for a person.
        reason: &'static str,
    },
    /// [`Task::from_levels`](crate::Task::from_levels) was given no levels.
    #[error("levels must hold one or more")]
    NoLevels,
    /// A level given to [`Task::from_levels`](crate::Task::from_levels) is too unlike the first.
    #[error("levels must be alike, but level {level} differs from level 0 in its {what}")]
    #[non_exhaustive]
    Level {
        /// Its index in the list.
        level: usize,
        /// What differs, in words for a person.
        what: &'static str,
    },
    /// The mode has no room for [`Starts::Battlesnake`](crate::Starts::Battlesnake).
    #[error(
        "Battlesnake's starts need 1 to 8 snakes, and a square board with an odd side from 7 to 25"
    )]
    BattlesnakeStarts,
    /// [`Planes::only`](crate::Planes::only) was given no plane, one twice, or one that the game lacks.
    #[error("planes must list one or more of the game's {count} planes, and none twice")]
    #[non_exhaustive]
    Planes {
        /// The planes that the game has.
        count: usize,
    },
    /// [`Batch::reset_to`](crate::Batch::reset_to) was given a game that does not suit the task.
    #[error("an episode cannot start from this game: {reason}")]
    #[non_exhaustive]
    UnsuitableGame {
        /// Why not, in words for a person.
        reason: String,
    },
}

pub(crate) fn check_length(name: &'static str, found: usize, expected: usize) -> Result<(), Error> {
    if found == expected { Ok(()) } else { Err(Error::Length { name, expected, found }) }
}
