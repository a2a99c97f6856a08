//! The steps of things that fill one cell, which are foods and pieces.

use super::beats::{Beats, part_of};
use crate::points::{Xy, centre, is_plain_step, moved, vector};
use snake_core::{Direction, Pos};
use std::collections::BTreeMap;

/// A step to the next cell, which may lie over an edge or a portal.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub from: Pos,
    pub way: Direction,
    pub to: Pos,
}

/// The steps that things took in a turn. A thing's key says where it is now.
#[derive(Clone, Debug)]
pub struct Slides<Key>(BTreeMap<Key, Vec<TimedSlide>>);

#[derive(Clone, Copy, Debug)]
struct TimedSlide {
    slide: Slide,
    beat: usize,
}

impl<Key> Default for Slides<Key> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Key: Ord> Slides<Key> {
    /// Follows a thing from one key to another. With no slide, it jumps there.
    pub fn follow(
        &mut self,
        from: Key,
        to: Key,
        slide: Option<Slide>,
        beats: &mut Beats,
        event: usize,
    ) {
        let mut steps = self.0.remove(&from).unwrap_or_default();
        if let Some(slide) = slide {
            let beat = beats.take(event, steps.last().map(|step| step.beat));
            steps.push(TimedSlide { slide, beat });
        }
        self.0.insert(to, steps);
    }

    pub fn last_beat(&self, key: Key) -> Option<usize> {
        self.0.get(&key)?.last().map(|step| step.beat)
    }

    pub fn forget(&mut self, key: Key) {
        self.0.remove(&key);
    }

    /// The centre of a thing that ends the turn on the cell `at`.
    pub fn centre(&self, key: Key, at: Pos, beats: &Beats, progress: f32) -> Xy {
        let mut steps = self.0.get(&key).into_iter().flatten();
        match steps.find(|step| progress < beats.span(step.beat).end) {
            Some(step) => step.slide.centre(part_of(beats.span(step.beat), progress)),
            None => centre(at),
        }
    }
}

impl Slide {
    /// Over an edge or a portal, it changes sides half way.
    fn centre(self, part: f32) -> Xy {
        if part < 0.5 && !is_plain_step(self.from, self.way, self.to) {
            moved(centre(self.from), vector(self.way), part)
        } else {
            moved(centre(self.to), vector(self.way), part - 1.0)
        }
    }
}
