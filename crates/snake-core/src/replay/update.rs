//! A client's copy of a game, and the updates that keep it equal to the server's.

use super::{Recorder, Tape, TimedEdit, cursor::Cursor, log::Place};
use crate::{Event, Game, Input, RandomFn, RandomSource, SeededRng, state::Report};
use alloc::{boxed::Box, vec::Vec};

/// What a server sends so that a [client's copy](Game::client_copy) follows its game.
///
/// It holds the inputs and edits since the last update, and the random words that they used. A
/// client needs no mechanic to follow it, and gets the same events. Send updates only between
/// copies of one release.
///
/// ```
/// use snake_core::{Direction, Game, Recorder, Setup};
///
/// let mut server = Recorder::new(Game::new(&Setup::classic(), 0x5EC2_E7)?);
/// let mut client = server.game().client_copy();
///
/// server.step(Direction::Up);
/// let message = postcard::to_allocvec(&server.take_update())?;
///
/// client.catch_up(&postcard::from_bytes(&message)?)?;
/// assert_eq!(client.visible_checksum(), server.game().visible_checksum());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("netcode", "delta", "multiplayer"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    /// A client's copy to begin from. Only an update after a rewind has one.
    pub(crate) restart: Option<Box<Game>>,
    pub(crate) changes: Changes,
    /// The low half of the visible checksum that the copy must have afterward.
    pub(crate) check: u32,
}

/// Ticks and edits, counted from the start of one update.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes {
    pub ticks: u64,
    pub tape: Tape,
    pub edits: Vec<TimedEdit>,
    pub words: Vec<u64>,
}

/// An [`Update`] does not follow from the game that it was given to. One was lost or repeated, or
/// the copy was changed. Ask the server for a fresh copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the update does not fit this copy of the game")]
#[non_exhaustive]
pub struct OutOfSync;

/// Where a recorder's last update ended.
#[derive(Clone, Debug)]
pub(super) struct Sent<R> {
    pub place: Place,
    /// The generator as it was there, which can give the words since then again.
    rng: R,
    words_drawn: u64,
}

impl<R: Clone> Sent<R> {
    pub fn up_to(now: &Cursor<R>) -> Self {
        Self {
            place: now.place,
            rng: now.game.rng.clone(),
            words_drawn: now.game.state.words_drawn,
        }
    }
}

impl<R: RandomSource + Clone> Recorder<R> {
    /// All that has changed since the last call, or else since this recorder was made or resumed.
    ///
    /// Send the same update to every client, in order. A client that joins late gets a
    /// [`Game::client_copy`] that was taken straight after a call.
    pub fn take_update(&mut self) -> Update {
        let sent = self.sent.replace(Sent::up_to(&self.now));
        let check = self.game().visible_checksum() as u32;
        match sent {
            Some(sent) => Update { restart: None, changes: self.changes_since(sent), check },
            None => {
                let restart = Some(Box::new(self.game().client_copy()));
                Update { restart, changes: Changes::default(), check }
            }
        }
    }

    fn changes_since(&self, sent: Sent<R>) -> Changes {
        let Sent { place: from, mut rng, words_drawn } = sent;
        let log = &self.replay.log;
        let counted_from_here = |timed: &TimedEdit| TimedEdit {
            after: timed.after - from.ticks,
            edit: timed.edit.clone(),
        };
        let words = self.game().state.words_drawn.wrapping_sub(words_drawn);
        Changes {
            ticks: log.ticks - from.ticks,
            tape: log.tape.part(from.inputs..self.now.place.inputs),
            edits: log.edits[from.edits..].iter().map(counted_from_here).collect(),
            words: (0..words).map(|_| rng.next_word()).collect(),
        }
    }
}

impl<R: ?Sized> Game<R> {
    /// A copy that holds no secret: all that a player can see, with the generator of seed 0 in
    /// place of this game's. [`catch_up`](Self::catch_up) keeps it equal to the server's game.
    ///
    /// A client sees where food lands, and the random words that put it there. With the default
    /// generator those tell nothing of later ones, as long as the seed cannot be guessed.
    pub fn client_copy(&self) -> Game {
        let mut copy = self.copy_with_rng(SeededRng::new(0));
        copy.state.words_drawn = 0;
        copy
    }

    /// Follows the server's next [`Update`], and reports the events of all its ticks and edits.
    ///
    /// Deliver updates once each and in order, as TCP does. The update after a
    /// [rewind](Recorder::rewind) carries a whole game, so any copy accepts it, even if it is late.
    ///
    /// # Errors
    ///
    /// If the result would not be the server's game. It then changes nothing.
    pub fn catch_up(&mut self, update: &Update) -> Result<&[Event], OutOfSync> {
        let mut words = update.changes.words.iter().copied();
        let rng = RandomFn(|| words.next().unwrap_or(0));
        let mut copy = match &update.restart {
            Some(restart) => restart.copy_with_rng(rng),
            None => self.copy_with_rng(rng),
        };
        update.changes.play_on(&mut copy).ok_or(OutOfSync)?;
        if copy.visible_checksum() as u32 != update.check {
            return Err(OutOfSync);
        }
        // This game's own generator has drawn nothing.
        copy.state.words_drawn = self.state.words_drawn;
        self.state = copy.state;
        Ok(self.events())
    }
}

impl Changes {
    /// `None` if they cannot all be made.
    fn play_on(&self, game: &mut Game<impl RandomSource>) -> Option<()> {
        let mut report = Report::begin(&mut game.state.world);
        let mut edits = self.edits.iter().peekable();
        let mut inputs_read = 0;
        for ticks_played in 0..=self.ticks {
            while let Some(next) = edits.next_if(|next| next.after == ticks_played) {
                game.apply(next.edit.clone()).ok()?;
                report.keep_events(&game.state.world);
            }
            if ticks_played < self.ticks {
                let numbers = inputs_read..inputs_read + game.snakes().len();
                let inputs: Vec<Input> =
                    numbers.map(|n| self.tape.read(n)).collect::<Option<_>>()?;
                inputs_read += inputs.len();
                report.keep_deaths(&game.state.world);
                game.step_all(&inputs);
                report.keep_events(&game.state.world);
            }
        }
        report.finish(&mut game.state.world);
        Some(())
    }
}
