use super::Log;
use crate::{Edit, EditError, Game, Mode, SeededRng};

/// A recorded game: its start, inputs and edits, with a checksum every 256 ticks and at the end.
///
/// A [`Recorder`](crate::Recorder) makes one, and a [`Playback`](crate::Playback) plays it. Edits
/// are recorded as values, so a replay plays without the code that made them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay<R = SeededRng> {
    pub(crate) start: Game<R>,
    pub(crate) mode: Option<Mode>,
    /// Never 0.
    pub(crate) speed_percent: u16,
    pub(crate) log: Log,
    pub(crate) final_checksum: u64,
}

/// Why a replay does not play as it was recorded. Each fault gives the game's tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// This is the first checkpoint whose checksum differs.
    #[error("the checkpoint at tick {0} differs from the recorded game")]
    Mismatch(u64),
    /// A recorded edit cannot be made.
    #[error("the edit after tick {0} is refused: {1}")]
    Edit(u64, EditError),
    /// More ticks are claimed, but the game is over or there are no more inputs.
    #[error("the replay claims more ticks, but cannot go on after tick {0}")]
    Overrun(u64),
}

impl<R> Replay<R> {
    /// The game when recording began.
    pub fn start(&self) -> &Game<R> {
        &self.start
    }

    /// The number of ticks recorded.
    pub fn ticks(&self) -> u64 {
        self.log.ticks
    }

    /// The number of turns recorded. A turn is what one [`Recorder::play`](crate::Recorder::play)
    /// did, or else one tick with the edits after it.
    pub fn turns(&self) -> u64 {
        self.log.turns()
    }

    /// The host's edits in order, each with the ticks that had been recorded before it.
    ///
    /// Verifying shows that a replay follows the rules. An edit can add points within the rules,
    /// so look here to see whether a score was earned.
    ///
    /// ```
    /// use snake_core::{Direction, Edit, Game, Recorder, Setup};
    ///
    /// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 1)?);
    /// recorder.step(Direction::Up);
    /// recorder.apply(Edit::End { winner: None })?;
    /// assert!(recorder.to_replay().edits().eq([(1, &Edit::End { winner: None })]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edits(&self) -> impl ExactSizeIterator<Item = (u64, &Edit)> {
        self.log.edits.iter().map(|timed| (timed.after, &timed.edit))
    }

    /// The mode that was played, if the host attached it.
    pub fn mode(&self) -> Option<&Mode> {
        self.mode.as_ref()
    }

    /// Attaches the mode, so that a viewer knows the name, pace and look. It changes no result.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// How fast it was played, as a percentage of its mode's pace. The default is 100.
    pub fn speed_percent(&self) -> u16 {
        self.speed_percent
    }

    /// Tells a viewer how fast it was played. The least is 1%. It changes no result.
    ///
    /// ```
    /// # use snake_core::{Game, Recorder, Setup};
    /// let replay = Recorder::new(Game::new(&Setup::classic(), 0)?).to_replay();
    /// assert_eq!(replay.with_speed_percent(140).speed_percent(), 140);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    #[must_use]
    pub fn with_speed_percent(self, percent: u16) -> Self {
        Self { speed_percent: percent.max(1), ..self }
    }
}
