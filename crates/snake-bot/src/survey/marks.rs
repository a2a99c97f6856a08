//! A map from cells to values that is cleared in constant time.

/// The cells in a page, which is the unit that memory is taken in.
const PAGE_CELLS: usize = 256;

type Page<T> = [Mark<T>; PAGE_CELLS];

#[derive(Clone, Copy, Default)]
struct Mark<T> {
    /// When the value was set. It counts only until the next clearing.
    generation: u32,
    value: T,
}

/// A value for some of the cells. A search pays, in time and in memory, only for the part of the
/// board that it visits.
#[derive(Default)]
pub(super) struct Marks<T> {
    /// A page is allocated when one of its cells is first set.
    pages: Vec<Option<Box<Page<T>>>>,
    generation: u32,
}

impl<T: Copy + Default> Marks<T> {
    /// Forgets every value, and gets ready for a board of `area` cells.
    pub fn clear(&mut self, area: usize) {
        let page_count = area.div_ceil(PAGE_CELLS);
        if self.pages.len() != page_count || self.generation == u32::MAX {
            self.pages = vec![None; page_count];
            self.generation = 0;
        }
        self.generation += 1;
    }

    #[inline]
    pub fn get(&self, cell: u32) -> Option<T> {
        let page = self.pages[cell as usize / PAGE_CELLS].as_ref()?;
        let mark = page[cell as usize % PAGE_CELLS];
        (mark.generation == self.generation).then_some(mark.value)
    }

    #[inline]
    pub fn set(&mut self, cell: u32, value: T) {
        let page = self.pages[cell as usize / PAGE_CELLS].get_or_insert_with(blank_page);
        page[cell as usize % PAGE_CELLS] = Mark { generation: self.generation, value };
    }
}

#[cold]
fn blank_page<T: Copy + Default>() -> Box<Page<T>> {
    Box::new([Mark::default(); PAGE_CELLS])
}
