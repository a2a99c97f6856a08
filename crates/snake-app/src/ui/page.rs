//! Laying out widgets on a page of any shape, from a phone's up.

use super::{
    area::{Area, FINGER, GAP},
    control::{Command, Control},
    layout::{self, how_many, rows_height},
    widget::{Tone, Widget, WidgetKind},
};
use snake_view::Font;
use std::ops::{Range, RangeInclusive};

/// The size of the words under an item's label.
pub const ITEM_TEXT_SIZE: f32 = 14.0;

/// The usual height of a button.
pub const BUTTON_HEIGHT: f32 = 46.0;

/// What a screen may know of the window that it is laid out in.
#[derive(Clone, Copy)]
pub struct Window {
    /// The whole window.
    pub area: Area,
    /// What notices leave of it.
    pub free_area: Area,
    /// Whether the player last used keys, and not a finger.
    pub has_keys: bool,
    /// A browser cannot quit, and has links, downloads and a file picker.
    pub is_browser: bool,
    /// Whether a question will lie over the page.
    pub has_question: bool,
    /// Which page of a long list is wanted, from 0.
    pub page_index: usize,
}

impl Window {
    pub fn is_narrow(&self) -> bool {
        self.area.is_narrow()
    }

    pub fn is_short(&self) -> bool {
        self.area.is_short()
    }

    /// The name of a key as a note on a button, or nothing for a player who has no keys.
    pub fn key<'k>(&self, name: &'k str) -> &'k str {
        if self.has_keys { name } else { "" }
    }

    /// What is inside the margins.
    pub fn content(&self) -> Area {
        let margin = if self.is_narrow() || self.is_short() { GAP } else { 2.0 * GAP };
        self.free_area.inset(margin, margin).at_most(1000.0, 928.0)
    }

    /// Cuts room for controls off an area that also shows a picture. They go beside the picture at
    /// this `width`, or under it at this `height`.
    pub fn cut_controls(&self, area: &mut Area, width: f32, height: f32) -> Area {
        if self.is_narrow() || area.w < area.h {
            area.cut_bottom(height.min(area.h * 0.64))
        } else {
            area.cut_right(width.min(area.w * 0.58))
        }
    }
}

/// A control, where it lies on its page.
#[derive(Clone)]
pub struct PlacedControl<A> {
    pub area: Area,
    pub command: Command<A>,
}

/// The place of one item of a list.
pub struct ListCell {
    /// Among all the list's items, on any page.
    pub index: usize,
    pub area: Area,
}

/// What a screen shows now. `A` is that screen's action type, so no other's control can be put here.
pub struct Page<'a, A> {
    pub window: Window,
    /// From the bottom up.
    pub widgets: Vec<Widget<'a>>,
    /// In the order in which Tab visits them, which is also their order among the widgets.
    pub controls: Vec<PlacedControl<A>>,
    /// More than one if a list is too long for the window.
    pub page_count: usize,
}

impl<'a, A> Page<'a, A> {
    pub fn new(window: Window) -> Self {
        Self { window, widgets: Vec::new(), controls: Vec::new(), page_count: 1 }
    }

    pub fn map<B>(self, wrap: fn(A) -> B) -> Page<'a, B> {
        let wrap_control =
            |PlacedControl { area, command }| PlacedControl { area, command: command.map(wrap) };
        Page {
            window: self.window,
            widgets: self.widgets,
            controls: self.controls.into_iter().map(wrap_control).collect(),
            page_count: self.page_count,
        }
    }

    /// Adds something that is only looked at.
    pub fn show(&mut self, area: Area, kind: WidgetKind<'a>) {
        self.widgets.push(Widget::new(area, kind));
    }

    pub fn text(&mut self, area: Area, text: impl Into<String>, tone: Tone) {
        self.show(area, WidgetKind::Text(text.into(), tone));
    }

    pub fn place(&mut self, area: Area, Control { kind, command }: Control<'a, A>) {
        self.widgets.push(Widget { is_control: true, ..Widget::new(area, kind) });
        self.controls.push(PlacedControl { area, command });
    }

    /// A menu: a heading between Back and the way to further pages, over a body that `fill` lays out.
    pub fn menu(&mut self, heading: &str, fill: impl FnOnce(&mut Self, Area)) {
        let mut body = self.window.content();
        let top = body.cut_top(FINGER);
        // The body comes first, so that it has the focus and its pages are counted.
        fill(self, body);
        self.menu_top(top, heading);
    }

    /// Places controls row by row, so as to fill the area. A last row that is short is stretched.
    pub fn grid(&mut self, area: Area, columns: usize, controls: Vec<Control<'a, A>>) {
        let cells = layout::stretched_cells(area, columns, controls.len());
        for (cell, control) in cells.into_iter().zip(controls) {
            self.place(cell, control);
        }
    }

    /// As [`list`](Self::list), for items of a label over one of these `lines`. Every item is high
    /// enough for the longest to be read whole.
    pub fn item_list(&mut self, area: Area, least_width: f32, lines: &[String]) -> Vec<ListCell> {
        // Breaking between words leaves the ends of lines empty.
        const USED_PART: f32 = 0.85;
        let item_width = area.column(0, how_many(area.w, least_width), GAP).w;
        let font = Font::regular(ITEM_TEXT_SIZE);
        let longest = lines.iter().map(|line| font.width(line)).fold(1.0, f32::max);
        let line_count = (longest / (USED_PART * (item_width - 28.0))).ceil().min(4.0);
        let height = 34.0 + 18.0 * line_count;
        self.list(area, least_width, height..=height + 6.0, lines.len())
    }

    /// Makes room for `count` items, row by row, in cells of at least this width. It gives the cells
    /// of the page that is shown, so that the other items need not be made.
    pub fn list(
        &mut self,
        area: Area,
        least_width: f32,
        heights: RangeInclusive<f32>,
        count: usize,
    ) -> Vec<ListCell> {
        let columns = how_many(area.w, least_width);
        let rows = how_many(area.h, *heights.start()).min(count.div_ceil(columns)).max(1);
        let height = layout::first_row(area, rows).h.min(*heights.end());
        let shown = self.paginate(count, columns * rows);
        let used = Area { h: rows_height(shown.len().div_ceil(columns), height), ..area };
        let cells = layout::cells(used, columns, shown.len());
        shown.zip(cells).map(|(index, area)| ListCell { index, area }).collect()
    }

    /// Places controls column by column, in as few columns as hold them. Down then visits each, which
    /// leaves Left and Right for changing a choice. What does not fit goes on further pages.
    pub fn form(&mut self, area: Area, controls: Vec<Control<'a, A>>) {
        let most_rows = how_many(area.h, FINGER);
        let columns = controls.len().div_ceil(most_rows).clamp(1, how_many(area.w, 150.0));
        let rows = controls.len().div_ceil(columns).clamp(1, most_rows);
        let area = area.at_most(420.0 * columns as f32, rows_height(rows, 50.0));
        let first_row = layout::first_row(area, rows);
        let shown = self.paginate(controls.len(), columns * rows);
        let controls = controls.into_iter().skip(shown.start).take(shown.len());
        for (index, control) in controls.enumerate() {
            let cell = first_row.row(index % rows, GAP).column(index / rows, columns, GAP);
            self.place(cell, control);
        }
    }

    fn menu_top(&mut self, mut strip: Area, heading: &str) {
        let window = self.window;
        let back_width = if window.is_narrow() { 76.0 } else { 124.0 };
        let back = strip.cut_left(back_width);
        if self.page_count > 1 {
            let value = format!("{} / {}", window.page_index + 1, self.page_count);
            let kind = WidgetKind::Choice { label: "Page".into(), value };
            self.place(strip.cut_right(124.0), Control { kind, command: Command::TurnPage });
        } else if !window.is_narrow() {
            // The heading stays in the middle of the window.
            strip.cut_right(back_width);
        }
        let key = if window.is_narrow() { "" } else { window.key("Esc") };
        self.place(back, Control::button("Back", key, Command::Back));
        let height = if window.is_narrow() { 34.0 } else { 42.0 };
        self.show(strip.at_most(strip.w, height), WidgetKind::Heading(heading.into(), Tone::Plain));
    }

    /// Splits `count` items into pages, and gives the indices of those that are shown.
    fn paginate(&mut self, count: usize, per_page: usize) -> Range<usize> {
        self.page_count = count.div_ceil(per_page).max(1);
        self.window.page_index = self.window.page_index.min(self.page_count - 1);
        let first = self.window.page_index * per_page;
        first..count.min(first + per_page)
    }
}
