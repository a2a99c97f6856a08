//! The open connections, and closing those that only take up room.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;
use tokio::task::JoinHandle;

/// Since when a connection has been waiting for its client to send a whole request. It is `None`
/// while the server works on one.
#[derive(Clone)]
pub(super) struct Idleness(Arc<Mutex<Option<Instant>>>);

/// A connection is not idle while this lives.
pub(super) struct Working<'a>(&'a Idleness);

impl Idleness {
    pub fn from_now() -> Self {
        Self(Arc::new(Mutex::new(Some(Instant::now()))))
    }

    pub fn begin_work(&self) -> Working<'_> {
        *self.since() = None;
        Working(self)
    }

    fn since(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Working<'_> {
    fn drop(&mut self) {
        *self.0.since() = Some(Instant::now());
    }
}

#[derive(Default)]
pub(super) struct Open(Vec<Connection>);

struct Connection {
    task: JoinHandle<hyper::Result<()>>,
    idleness: Idleness,
}

impl Open {
    pub fn add(&mut self, task: JoinHandle<hyper::Result<()>>, idleness: Idleness) {
        self.forget_closed();
        self.0.push(Connection { task, idleness });
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Closes the half of the idle connections that have been idle longest, and counts them. The
    /// others may have a request on its way.
    pub async fn close_idle(&mut self) -> usize {
        self.forget_closed();
        let mut idle = Vec::new();
        for connection in &mut self.0 {
            if let Some(since) = *connection.idleness.since() {
                idle.push((since, &mut connection.task));
            }
        }
        idle.sort_by_key(|&(since, _)| since);
        idle.truncate(idle.len().div_ceil(2));
        // All are stopped before the first wait, in which one could begin work.
        for (_, task) in &idle {
            task.abort();
        }
        for (_, task) in &mut idle {
            // Its socket is closed once this returns.
            let _ = task.await;
        }
        idle.len()
    }

    fn forget_closed(&mut self) {
        self.0.retain(|connection| !connection.task.is_finished());
    }
}
