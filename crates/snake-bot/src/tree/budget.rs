/// The nodes between two questions to the caller.
const POLL: u64 = 16;

/// What one move's search may use, and what it has used.
pub(crate) struct Budget<'a> {
    pub most_nodes: u64,
    pub most_work: u64,
    stop: &'a mut dyn FnMut() -> bool,
    stopped: bool,
    pub nodes: u64,
    /// The ticks that every move has been searched to.
    pub depth: u32,
}

impl<'a> Budget<'a> {
    pub fn new(most_nodes: u64, most_work: u64, stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { most_nodes, most_work, stop, stopped: false, nodes: 0, depth: 0 }
    }

    /// Counts a node, or gives `None` if there is nothing left for it.
    pub(super) fn spend(&mut self, work: u64) -> Option<()> {
        self.stopped = self.stopped
            || self.nodes >= self.most_nodes
            || work > self.most_work
            || self.nodes.is_multiple_of(POLL) && (self.stop)();
        (!self.stopped).then(|| self.nodes += 1)
    }
}
