//! Counts the cells that are read, so that a test can bound a tick's work without a clock.

std::thread_local! {
    static READS: core::cell::Cell<usize> = const { core::cell::Cell::new(0) };
}

pub(super) fn add(cells: usize) {
    READS.set(READS.get() + cells);
}

/// The number of tiles and hazards that `work` reads.
pub(crate) fn count(work: impl FnOnce()) -> usize {
    let before = READS.get();
    work();
    READS.get() - before
}
