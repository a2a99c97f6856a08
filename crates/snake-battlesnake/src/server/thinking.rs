//! Gets a move out of the player in time, or does without.

use super::deadline::Deadline;
use super::margins::{Asked, Margins};
use crate::{Server, Turn};
use snake_core::{Direction, Input};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::{Semaphore, oneshot, watch};

/// The most moves that are thought about at once. It bounds what players that hang can hold.
const MOST_THINKERS: usize = 64;
/// The longest that one move takes, whatever the request allows.
const LONGEST_TIMEOUT: Duration = Duration::from_secs(30);
/// The most time that is kept after the player's deadline, for its thread to get a core.
const RESERVE: Duration = Duration::from_millis(60);

/// It gives a move and a shout.
pub(super) type Bot = Arc<dyn Fn(&Turn, &Deadline) -> (Input, String) + Send + Sync>;

pub(super) struct Thinking {
    bot: Bot,
    /// The margin that was set, if one was.
    fixed_margin: Option<Duration>,
    margins: Mutex<Margins>,
    thinkers: Arc<Semaphore>,
    stopping: watch::Sender<bool>,
}

/// What to answer.
pub(super) struct Thought {
    pub direction: Direction,
    pub shout: String,
    pub lapse: Option<Lapse>,
}

/// Why the player's move is not the answer.
#[derive(Debug, thiserror::Error)]
pub(super) enum Lapse {
    #[error("the margin leaves no time to think")]
    NoTime,
    #[error("too many moves are being thought about")]
    Busy,
    #[error("the player was late")]
    Late,
    #[error("the player panicked")]
    Panicked,
    #[error("the player's move was fatal")]
    Fatal,
}

/// Calls the thinking off however the wait ends, as when the client hangs up.
struct CallOff(Deadline);

impl Drop for CallOff {
    fn drop(&mut self) {
        self.0.call_off();
    }
}

impl Thinking {
    pub fn new(bot: Bot, fixed_margin: Option<Duration>) -> Self {
        Self {
            bot,
            fixed_margin,
            margins: Mutex::new(Margins::new(Server::DEFAULT_MARGIN)),
            thinkers: Arc::new(Semaphore::new(MOST_THINKERS)),
            stopping: watch::Sender::new(false),
        }
    }

    /// Ends all thinking, now and from now on.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
    }

    /// The player's move for a request that `arrived` then, or why there is none in time.
    pub async fn choose(&self, turn: Arc<Turn>, arrived: Instant) -> Result<Thought, Lapse> {
        let asked = Asked {
            game_id: &turn.game_id,
            snake_id: &turn.entrants[turn.you.index()].id,
            timeout: turn.timeout.min(LONGEST_TIMEOUT),
            latency: turn.latency,
        };
        let margin = self.fixed_margin.unwrap_or_else(|| self.margins().choose(asked));
        let time = asked.timeout.saturating_sub(margin);
        let thought = self.choose_within(time, turn.clone(), arrived).await;
        self.margins().answered(asked, arrived.elapsed());
        thought
    }

    fn margins(&self) -> MutexGuard<'_, Margins> {
        self.margins.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn choose_within(
        &self,
        time: Duration,
        turn: Arc<Turn>,
        arrived: Instant,
    ) -> Result<Thought, Lapse> {
        if time.is_zero() {
            return Err(Lapse::NoTime);
        }
        let reserve = RESERVE.min(time / 3);
        let answer_by = arrived + time;
        // The player may overrun by half the reserve. The rest is for this thread to get a core,
        // and to write.
        let give_up_at = answer_by - reserve / 2;
        let deadline = CallOff(Deadline::at(answer_by - reserve));
        let thought = self.think(turn, deadline.0.clone())?;
        let mut stopping = self.stopping.subscribe();
        let cut_short = async {
            let _ = stopping.wait_for(|&stopping| stopping).await;
            deadline.0.call_off();
            tokio::time::sleep(reserve).await;
        };
        tokio::select! {
            biased;
            thought = thought => thought.map_err(|_| Lapse::Panicked),
            () = tokio::time::sleep_until(give_up_at.into()) => Err(Lapse::Late),
            () = cut_short => Err(Lapse::Late),
        }
    }

    /// Starts the player on a thread of its own at once. With more moves than cores, each thinks
    /// less, and none waits in a queue.
    fn think(
        &self,
        turn: Arc<Turn>,
        deadline: Deadline,
    ) -> Result<oneshot::Receiver<Thought>, Lapse> {
        let permit = self.thinkers.clone().try_acquire_owned().map_err(|_| Lapse::Busy)?;
        let bot = self.bot.clone();
        let (sender, receiver) = oneshot::channel();
        let work = move || {
            let (input, shout) = bot(&turn, &deadline);
            let direction = turn.vetted(input);
            let is_overruled = matches!(input, Input::Go(wanted) if wanted != direction);
            let lapse = is_overruled.then_some(Lapse::Fatal);
            // Nobody is listening if the player was late.
            let _ = sender.send(Thought { direction, shout, lapse });
            drop(permit);
        };
        std::thread::Builder::new().name("player".into()).spawn(work).map_err(|_| Lapse::Busy)?;
        Ok(receiver)
    }
}
