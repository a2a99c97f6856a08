//! Laying out widgets on a page of any shape, from a phone's up.

use super::{Action, Area, Context, FINGER, GAP, Setting, Tone, Widget, WidgetKind};

/// A widget that has no place yet.
pub type Control<'a> = (WidgetKind<'a>, Option<Action>);

pub fn button(label: &str, note: &str, action: Action) -> Control<'static> {
    (WidgetKind::Button { label: label.into(), note: note.into() }, Some(action))
}

pub fn choice(label: &str, value: impl ToString, setting: Setting) -> Control<'static> {
    let kind = WidgetKind::Choice { label: label.into(), value: value.to_string() };
    (kind, Some(Action::Adjust(setting, 1)))
}

pub fn option(label: &str, note: &str, chosen: bool, action: Action) -> Control<'static> {
    (WidgetKind::Option { label: label.into(), note: note.into(), chosen }, Some(action))
}

pub struct Page<'a> {
    /// From the bottom up. Controls are in the order in which Tab visits them.
    pub widgets: Vec<Widget<'a>>,
    /// The whole window.
    pub window: Area,
    /// What notices leave of it.
    pub area: Area,
    /// Whether the player last used keys, and not a finger.
    pub has_keys: bool,
    /// A browser cannot quit, and has links, downloads and a file picker.
    pub is_browser: bool,
    /// The part that is shown of a list too long for the page, and how many parts there are.
    sheet: (usize, usize),
}

impl<'a> Page<'a> {
    pub fn new(&Context { window, sheet, has_keys, is_browser, .. }: &Context) -> Self {
        Self { widgets: Vec::new(), window, area: window, has_keys, is_browser, sheet: (sheet, 1) }
    }

    /// Such a page is at least 640 high.
    pub fn is_narrow(&self) -> bool {
        self.window.w < 639.0
    }

    /// Such a page is at least 640 wide.
    pub fn is_short(&self) -> bool {
        self.window.h < 560.0
    }

    /// The name of a key, as a note on a button.
    pub fn key<'k>(&self, name: &'k str) -> &'k str {
        if self.has_keys { name } else { "" }
    }

    /// Share link and Download, where there are such things.
    pub fn ways_to_share(&self) -> Vec<Control<'static>> {
        let both =
            [button("Share link", "", Action::Share), button("Download", "", Action::Download)];
        both.into_iter().filter(|_| self.is_browser).collect()
    }

    /// What is inside the margins.
    pub fn content(&self) -> Area {
        let margin = if self.is_narrow() || self.is_short() { GAP } else { 2.0 * GAP };
        self.area.inset(margin, margin).at_most(1000.0, 928.0)
    }

    pub fn show(&mut self, area: Area, kind: WidgetKind<'a>) {
        self.place(area, (kind, None));
    }

    pub fn place(&mut self, area: Area, (kind, action): Control<'a>) {
        self.widgets.push(Widget { area, kind, focused: false, hovered: false, action });
    }

    pub fn text(&mut self, area: Area, text: impl Into<String>, tone: Tone) {
        self.show(area, WidgetKind::Text(text.into(), tone));
    }

    /// A menu: a heading between Back and the way to further sheets, over a body that `fill` lays out.
    pub fn menu(&mut self, heading: &str, fill: impl FnOnce(&mut Self, Area)) {
        let mut body = self.content();
        let mut strip = body.cut_top(FINGER);
        fill(self, body);
        let side = if self.is_narrow() { 76.0 } else { 124.0 };
        let ((sheet, sheets), back) = (self.sheet, strip.cut_left(side));
        if sheets > 1 {
            let pager = choice("Page", format!("{} / {sheets}", sheet + 1), Setting::Sheet(sheets));
            self.place(strip.cut_right(124.0), pager);
        } else if !self.is_narrow() {
            strip.cut_right(side);
        }
        let (key, height) = if self.is_narrow() { ("", 34.0) } else { (self.key("Esc"), 42.0) };
        self.place(back, button("Back", key, Action::Back));
        self.show(strip.at_most(strip.w, height), WidgetKind::Heading(heading.into(), Tone::Plain));
    }

    /// Shares an area between a picture and controls of this size, which go beside it or under it.
    pub fn beside(&self, mut area: Area, (width, height): (f32, f32)) -> (Area, Area) {
        let controls = if self.is_narrow() || area.w < area.h {
            area.cut_bottom(height.min(area.h * 0.64))
        } else {
            area.cut_right(width.min(area.w * 0.58))
        };
        (area, controls)
    }

    /// Row by row, so as to fill the area. A last row that is short is stretched.
    pub fn grid(&mut self, area: Area, columns: usize, controls: Vec<Control<'a>>) {
        let (first, count) = (self.widgets.len(), controls.len());
        self.cells(area, columns, controls);
        let spare = count % columns;
        for (index, widget) in self.widgets[first + count - spare..].iter_mut().enumerate() {
            widget.area = Area { x: area.x, w: area.w, ..widget.area }.column(index, spare, GAP);
        }
    }

    fn cells(&mut self, area: Area, columns: usize, controls: Vec<Control<'a>>) {
        let rows = controls.len().div_ceil(columns);
        let first_row = Area { h: (area.h + GAP) / rows as f32 - GAP, ..area };
        for (index, control) in controls.into_iter().enumerate() {
            self.place(
                first_row.row(index / columns, GAP).column(index % columns, columns, GAP),
                control,
            );
        }
    }

    /// Row by row, in cells of at least this width and between these heights. What does not fit goes on
    /// further sheets.
    pub fn list(&mut self, area: Area, width: f32, heights: [f32; 2], controls: Vec<Control<'a>>) {
        let (columns, rows) = (how_many(area.w, width), how_many(area.h, heights[0]));
        let rows = rows.min(controls.len().div_ceil(columns)).max(1);
        let height = ((area.h + GAP) / rows as f32 - GAP).min(heights[1]);
        let shown = self.sheet_of(controls, columns * rows);
        self.cells(
            Area { h: rows_height(shown.len().div_ceil(columns), height), ..area },
            columns,
            shown,
        );
    }

    /// Column by column, in as few as hold them, so that Down visits each: Left and Right are for changing
    /// a choice. What does not fit goes on further sheets.
    pub fn form(&mut self, area: Area, controls: Vec<Control<'a>>) {
        let room = how_many(area.h, FINGER);
        let columns = controls.len().div_ceil(room).clamp(1, how_many(area.w, 150.0));
        let rows = controls.len().div_ceil(columns).clamp(1, room);
        let area = area.at_most(420.0 * columns as f32, rows_height(rows, 50.0));
        let first_row = Area { h: (area.h + GAP) / rows as f32 - GAP, ..area };
        for (index, control) in self.sheet_of(controls, columns * rows).into_iter().enumerate() {
            self.place(
                first_row.row(index % rows, GAP).column(index / rows, columns, GAP),
                control,
            );
        }
    }

    /// A panel of lines, each with its height, over buttons. `depth` is how far down the page it lies,
    /// from 0 to 1.
    pub fn dialog(
        &mut self,
        lines: Vec<(WidgetKind<'a>, f32)>,
        buttons: Vec<Control<'a>>,
        depth: f32,
    ) {
        let room = self.content();
        let width = room.w.min(168.0 * buttons.len().max(4) as f32 + 32.0);
        let rows = buttons.len().div_ceil(how_many(width - 32.0, 140.0));
        let lines_height: f32 = lines.iter().map(|(_, height)| height + 4.0).sum();
        let height = lines_height + rows_height(rows, 46.0) + 36.0;
        let top = room.y + (room.h - height) * depth;
        let panel = Area { y: top, h: height, ..room.at_most(width, room.h) };
        self.show(panel, WidgetKind::Panel);
        let mut inside = panel.inset(16.0, 14.0);
        self.grid(
            inside.cut_bottom(rows_height(rows, 46.0)),
            buttons.len().div_ceil(rows),
            buttons,
        );
        for (kind, h) in lines {
            self.show(Area { h, ..inside }, kind);
            inside.y += h + 4.0;
        }
    }

    fn sheet_of(&mut self, controls: Vec<Control<'a>>, room: usize) -> Vec<Control<'a>> {
        let sheets = controls.len().div_ceil(room).max(1);
        self.sheet = (self.sheet.0.min(sheets - 1), sheets);
        controls.into_iter().skip(self.sheet.0 * room).take(room).collect()
    }
}

/// The height of rows with gaps between them.
pub fn rows_height(rows: usize, height: f32) -> f32 {
    (height + GAP) * rows as f32 - GAP
}

/// One at least.
pub fn how_many(room: f32, each: f32) -> usize {
    (((room + GAP + 0.01) / (each + GAP)) as usize).max(1)
}
