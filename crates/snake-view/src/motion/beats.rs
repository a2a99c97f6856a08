//! A turn's time, shared out among moves that follow one another.
//!
//! Events do not say where a tick or an edit ends. So things move together until one of them moves a
//! second time, which begins the next beat.

use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Beats {
    /// For each beat but the first, the index of the event that began it.
    first_events: Vec<usize>,
}

impl Beats {
    pub fn count(&self) -> usize {
        self.first_events.len() + 1
    }

    pub fn current(&self) -> usize {
        self.first_events.len()
    }

    /// The beat for the move that an event reports, given the beat in which its mover last moved.
    pub fn take(&mut self, event: usize, last_moved: Option<usize>) -> usize {
        if last_moved == Some(self.current()) {
            self.first_events.push(event);
        }
        self.current()
    }

    pub fn of_event(&self, event: usize) -> usize {
        self.first_events.partition_point(|&first| first <= event)
    }

    pub fn span(&self, beat: usize) -> Range<f32> {
        share(beat, self.count())
    }
}

/// One of `count` equal parts of a turn.
pub fn share(index: usize, count: usize) -> Range<f32> {
    index as f32 / count as f32..(index + 1) as f32 / count as f32
}

/// How much of a span has passed, from 0 to 1.
pub fn part_of(span: Range<f32>, progress: f32) -> f32 {
    ((progress - span.start) / (span.end - span.start)).clamp(0.0, 1.0)
}
