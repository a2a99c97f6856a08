//! Gets a move out of the player in time, or does without.

use super::deadline::Deadline;
use crate::Turn;
use snake_core::{Direction, Input};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::{Semaphore, oneshot, watch};

/// The most moves that are thought about at once. It bounds what players that hang can hold.
const MOST_THINKERS: usize = 64;
/// The longest that one move takes, whatever the request allows.
const LONGEST_TIMEOUT: Duration = Duration::from_secs(30);
/// The most time that is kept after the player's deadline, for its thread to get a core.
const RESERVE: Duration = Duration::from_millis(60);

pub(super) type Bot = Arc<dyn Fn(&Turn, &Deadline) -> Input + Send + Sync>;

pub(super) struct Thinking {
    bot: Bot,
    margin: Duration,
    thinkers: Arc<Semaphore>,
    stopping: watch::Sender<bool>,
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
    /// It holds the move that is made instead.
    #[error("the player's move was fatal")]
    Fatal(Direction),
}

/// Calls the thinking off however the wait ends, as when the client hangs up.
struct CallOff(Deadline);

impl Drop for CallOff {
    fn drop(&mut self) {
        self.0.call_off();
    }
}

impl Thinking {
    pub fn new(bot: Bot, margin: Duration) -> Self {
        let thinkers = Arc::new(Semaphore::new(MOST_THINKERS));
        Self { bot, margin, thinkers, stopping: watch::Sender::new(false) }
    }

    /// Ends all thinking, now and from now on.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
    }

    /// The player's move for a request that `arrived` then, or why there is none in time.
    pub async fn choose(&self, turn: Arc<Turn>, arrived: Instant) -> Result<Direction, Lapse> {
        let time = turn.timeout.min(LONGEST_TIMEOUT).saturating_sub(self.margin);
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
            chosen = thought => chosen.unwrap_or(Err(Lapse::Panicked)),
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
    ) -> Result<oneshot::Receiver<Result<Direction, Lapse>>, Lapse> {
        let permit = self.thinkers.clone().try_acquire_owned().map_err(|_| Lapse::Busy)?;
        let bot = self.bot.clone();
        let (sender, receiver) = oneshot::channel();
        let work = move || {
            let input = bot(&turn, &deadline);
            let direction = turn.vetted(input);
            let is_overruled = matches!(input, Input::Go(wanted) if wanted != direction);
            let chosen = if is_overruled { Err(Lapse::Fatal(direction)) } else { Ok(direction) };
            // Nobody is listening if the player was late.
            let _ = sender.send(chosen);
            drop(permit);
        };
        std::thread::Builder::new().name("player".into()).spawn(work).map_err(|_| Lapse::Busy)?;
        Ok(receiver)
    }
}
