mod cost;

use crate::limits::MOST_PLAYERS;
use snake_core::{Mechanic, Mode, SetupFault};
use std::{fmt, sync::Arc};

/// The game that a server hosts and its clients play: its name, its modes and any mechanic.
///
/// Give both sides the same one. It is cheap to clone.
#[derive(Clone)]
pub struct Ruleset {
    name: Arc<str>,
    /// Never empty.
    modes: Arc<[Mode]>,
    /// Only Snake itself has none.
    mechanic: Option<Arc<dyn Mechanic + Send + Sync>>,
    players: usize,
}

/// Why a mode cannot be played online.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModeError {
    /// No game can be made of it.
    #[error(transparent)]
    Invalid(#[from] SetupFault),
    /// It would cost a server too much. The text names the limit.
    #[error("online, {0}")]
    PastLimit(String),
    /// A game with a mechanic plays only the modes that its ruleset lists.
    #[error("this game has no such mode")]
    NotOffered,
    /// A ruleset was given an empty list of modes.
    #[error("a game needs at least one mode")]
    NoMode,
}

impl Ruleset {
    /// Snake itself: every built-in mode of several snakes, and any other mode within the limits.
    pub fn snake() -> Self {
        let modes = Mode::presets().filter(|mode| mode.setup.snake_count() > 1).collect();
        Self { name: "Snake".into(), modes, mechanic: None, players: MOST_PLAYERS }
    }

    /// A game of your own, in which `mechanic` plays every turn of these modes.
    ///
    /// A server refuses a client whose ruleset has another name. So put a version in the name, and
    /// change it when you change the rules.
    ///
    /// # Errors
    ///
    /// If there is no mode, or one of them gives no game.
    pub fn new(
        name: &str,
        modes: impl IntoIterator<Item = Mode>,
        mechanic: impl Mechanic + Send + Sync + 'static,
    ) -> Result<Self, ModeError> {
        let modes: Arc<[Mode]> = modes.into_iter().collect();
        if modes.is_empty() {
            return Err(ModeError::NoMode);
        }
        for mode in modes.iter() {
            mode.setup.check()?;
        }
        let mechanic = Arc::new(mechanic);
        Ok(Self { name: name.into(), modes, mechanic: Some(mechanic), players: MOST_PLAYERS })
    }

    /// Lets people steer only the first so many snakes, from 1 to 8. The others get the computer's
    /// input, which your mechanic may replace.
    #[must_use]
    pub fn players(self, players: usize) -> Self {
        Self { players: players.clamp(1, MOST_PLAYERS), ..self }
    }

    /// The modes to choose from. A new room plays the first.
    pub fn modes(&self) -> &[Mode] {
        &self.modes
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn mechanic(&self) -> Option<&(dyn Mechanic + Send + Sync)> {
        self.mechanic.as_deref()
    }

    /// How many of a mode's snakes people can steer.
    pub(crate) fn players_of(&self, mode: &Mode) -> usize {
        mode.setup.snake_count().min(self.players)
    }

    /// Whether a room may play a mode that a client has chosen.
    pub(crate) fn check(&self, mode: &Mode) -> Result<(), ModeError> {
        if self.modes.contains(mode) {
            return Ok(());
        }
        if self.mechanic.is_some() {
            return Err(ModeError::NotOffered);
        }
        // The cost comes first, since it also bounds the work of the other check.
        cost::check(mode).map_err(ModeError::PastLimit)?;
        Ok(mode.setup.check()?)
    }
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ruleset").field("name", &self.name).finish_non_exhaustive()
    }
}
