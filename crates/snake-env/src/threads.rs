//! One step of a batch on several threads.

use crate::{Error, episode::Scratch, share::Share, stop::Stop};
use std::{
    panic,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

/// Threads take small shares as they come free, since one may take milliseconds to start.
const SHARES_A_THREAD: usize = 16;
/// How often the calling thread asks whether to stop, while it waits for the others.
const POLL_PERIOD: Duration = Duration::from_millis(10);

/// Steps `games` on a thread for each scratch, or on as many as the system will start.
///
/// The calling thread is one of them, and only it calls `stop`.
pub(crate) fn step(
    games: Share<'_>,
    scratches: &mut [Scratch],
    stop: &mut Stop<'_>,
) -> Result<(), Error> {
    let work = Work::new(games, scratches.len());
    let (own_scratch, other_scratches) =
        scratches.split_first_mut().expect("a batch has at least one thread");
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        let mut helpers = Vec::new();
        let mut result = Ok(());
        for scratch in other_scratches {
            // With more threads than cores, starting them all can take seconds.
            result = stop.check();
            if result.is_err() {
                break;
            }
            let sender = sender.clone();
            let work = &work;
            let help = move || sender.send(work.help(scratch));
            let Ok(helper) = thread::Builder::new().spawn_scoped(scope, help) else { break };
            helpers.push(helper);
        }
        drop(sender);

        if result.is_ok() {
            result = work.take_shares(own_scratch, stop);
        }
        if result.is_ok() {
            result = wait_for(&results, stop);
        }
        work.is_called_off.store(true, Ordering::Relaxed);
        for helper in helpers {
            if let Err(fault) = helper.join() {
                panic::resume_unwind(fault);
            }
        }
        result
    })
}

/// Returns when every other thread has finished, or at the first error.
fn wait_for(results: &Receiver<Result<(), Error>>, stop: &mut Stop<'_>) -> Result<(), Error> {
    loop {
        match results.recv_timeout(POLL_PERIOD) {
            Ok(result) => result?,
            Err(RecvTimeoutError::Timeout) => stop.check()?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

/// What the threads of one step have in common.
struct Work<'a> {
    /// The games that no thread has taken yet.
    remaining: Mutex<Share<'a>>,
    games_a_share: usize,
    /// The calling thread sets it to stop the others.
    is_called_off: AtomicBool,
}

impl<'a> Work<'a> {
    fn new(games: Share<'a>, threads: usize) -> Self {
        Self {
            games_a_share: games.episodes.len().div_ceil(threads * SHARES_A_THREAD),
            remaining: Mutex::new(games),
            is_called_off: AtomicBool::new(false),
        }
    }

    /// The job of each thread but the calling one.
    fn help(&self, scratch: &mut Scratch) -> Result<(), Error> {
        let mut is_called_off = || self.is_called_off.load(Ordering::Relaxed);
        self.take_shares(scratch, &mut Stop(&mut is_called_off))
    }

    fn take_shares(&self, scratch: &mut Scratch, stop: &mut Stop<'_>) -> Result<(), Error> {
        while let Some(share) = self.next_share() {
            share.step(scratch, stop)?;
        }
        Ok(())
    }

    fn next_share(&self) -> Option<Share<'a>> {
        let mut remaining = self.remaining.lock().unwrap_or_else(PoisonError::into_inner);
        if remaining.episodes.is_empty() {
            return None;
        }
        Some(remaining.split_off(self.games_a_share))
    }
}
