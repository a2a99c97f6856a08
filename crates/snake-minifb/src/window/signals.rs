//! The signals that ask the game to stop.

use signal_hook::{consts, flag};
use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

#[derive(Default)]
pub struct StopSignals {
    interrupted: Arc<AtomicBool>,
    hung_up: Arc<AtomicBool>,
}

impl StopSignals {
    pub fn listen() -> io::Result<Self> {
        let signals = Self::default();
        for signal in [consts::SIGINT, consts::SIGTERM] {
            // The first signal quits as the close button does, and a second one at once.
            flag::register_conditional_default(signal, signals.interrupted.clone())?;
            flag::register(signal, signals.interrupted.clone())?;
        }
        // A terminal that closes can send this twice, or with SIGTERM, so it hurries nothing.
        #[cfg(unix)]
        flag::register(consts::SIGHUP, signals.hung_up.clone())?;
        Ok(signals)
    }

    pub fn has_one_come(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed) || self.hung_up.load(Ordering::Relaxed)
    }
}
