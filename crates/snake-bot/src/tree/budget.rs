//! What limits one move's search.

/// The caller is asked whether to stop once in this many nodes.
const POLL_INTERVAL: u64 = 16;

/// The search must stop.
pub(super) struct OutOfBudget;

/// What one move's search may use, and what it has used.
pub(crate) struct Budget<'a> {
    pub most_nodes: u64,
    pub most_work: u64,
    should_stop: &'a mut dyn FnMut() -> bool,
    stopped: bool,
    pub nodes: u64,
    /// The ticks that every move has been searched to.
    pub depth: u32,
}

impl<'a> Budget<'a> {
    pub fn new(most_nodes: u64, most_work: u64, should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { most_nodes, most_work, should_stop, stopped: false, nodes: 0, depth: 0 }
    }

    /// Counts a node, if there is anything left for it after `work_so_far`.
    #[inline]
    pub(super) fn spend_node(&mut self, work_so_far: u64) -> Result<(), OutOfBudget> {
        if self.nodes >= self.most_nodes || work_so_far > self.most_work {
            self.stopped = true;
        }
        if !self.stopped && self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.stopped = (self.should_stop)();
        }
        if self.stopped {
            return Err(OutOfBudget);
        }
        self.nodes += 1;
        Ok(())
    }
}
