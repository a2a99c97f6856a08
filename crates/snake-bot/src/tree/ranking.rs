//! A short list of moves to try, with the likeliest first. It takes no allocation and no call of a
//! sort, either of which would cost as much as the rest of a node.

#[derive(Clone, Copy)]
pub(super) struct Ranking<T, const MOST: usize> {
    items: [T; MOST],
    scores: [u32; MOST],
    count: usize,
}

impl<T: Copy + PartialEq, const MOST: usize> Ranking<T, MOST> {
    /// An empty list. `filler` only stands in its unused places.
    #[inline(always)]
    pub fn new(filler: T) -> Self {
        Self { items: [filler; MOST], scores: [0; MOST], count: 0 }
    }

    /// Adds an item after all those that score at least as much.
    #[inline(always)]
    pub fn insert(&mut self, item: T, score: u32) {
        let mut index = self.count;
        while index > 0 && self.scores[index - 1] < score {
            self.items[index] = self.items[index - 1];
            self.scores[index] = self.scores[index - 1];
            index -= 1;
        }
        self.items[index] = item;
        self.scores[index] = score;
        self.count += 1;
    }

    /// Makes an item the first, if the list has it. Nothing can be inserted after this.
    #[inline(always)]
    pub fn bring_to_front(&mut self, item: T) {
        let Some(index) = self.items().iter().position(|&other| other == item) else { return };
        for index in (0..index).rev() {
            self.items.swap(index, index + 1);
        }
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.items[..self.count]
    }
}
