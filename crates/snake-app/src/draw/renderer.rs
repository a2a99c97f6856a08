//! The window's picture, of which each frame draws only what has changed.

use super::{
    backdrop::backdrop,
    canvas::{Canvas, FRAME_WIDTH, ORIGIN, bounds, rows_of},
    half_seen::HalfSeen,
    theme::{NIGHT, Theme},
    widgets,
};
use crate::scene::Scene;
use crate::{
    App, Revision,
    ui::{Area, Viewport, Widget, WidgetKind},
};
use snake_core::Edges;
use snake_view::{Image, Painter};

/// Draws one app, and keeps its picture from frame to frame.
pub struct Renderer {
    viewport: Viewport,
    theme: Theme,
    backdrop: Image,
    framed: Option<FramedBackdrop>,
    painter: Painter,
    half_seen: Option<HalfSeen>,
    image: Image,
    /// `image` in the format of [`Self::pixels`].
    pixels: Vec<u32>,
    /// The part of `image` that `pixels` does not yet show.
    unconverted: Option<Area>,
    /// The revision of the app that `image` shows.
    drawn: Option<Revision>,
}

/// The backdrop with a board's frame on it. It serves until the board moves or its edges change.
struct FramedBackdrop {
    board: Area,
    cell: f32,
    edges: Edges,
    image: Image,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new(Viewport::new((1, 1), 1.0), NIGHT)
    }
}

impl Renderer {
    fn new(viewport: Viewport, theme: Theme) -> Self {
        let (width, height) = viewport.size;
        Self {
            viewport,
            theme,
            backdrop: backdrop(viewport, &theme),
            framed: None,
            painter: Painter::default(),
            half_seen: None,
            image: Image::new(width, height),
            pixels: Vec::new(),
            unconverted: None,
            drawn: None,
        }
    }

    /// Gives the area that it drew, if any. Between two moves that is only the board.
    pub fn draw_if_changed(&mut self, app: &App) -> Option<Area> {
        let revision = app.revision();
        if self.drawn == Some(revision) {
            return None;
        }
        let is_same_page = self.drawn.is_some_and(|drawn| drawn.page == revision.page);
        if is_same_page {
            let moved = match self.half_seen {
                Some(_) => self.draw_half_seen(app),
                None => self.draw_board_alone(app),
            };
            if moved.is_some() {
                return moved;
            }
        }
        Some(self.draw(app))
    }

    /// Draws the whole window, and gives its area.
    pub fn draw(&mut self, app: &App) -> Area {
        let theme = Theme::of(app.profile().settings());
        if app.viewport() != self.viewport || theme != self.theme {
            *self = Self::new(app.viewport(), theme);
        }
        let page = app.page();
        let scene = app.scene();
        let viewport = self.viewport;
        let draw_page = |image: &mut Image| {
            for widget in &page {
                draw_widget(image, widget, scene.as_ref(), viewport, &theme);
            }
        };
        self.half_seen = None;
        match (&scene, self.room(&page)) {
            (Some(scene), Some(room)) => {
                self.draw_framed_board(scene, room);
                draw_page(&mut self.image);
            }
            // The page has no place for its game, which therefore plays behind it.
            (Some(_), None) => {
                let mut page_alone = Image::new(self.image.width(), self.image.height());
                draw_page(&mut page_alone);
                self.half_seen = Some(HalfSeen::new(page_alone, &self.backdrop, &mut self.image));
                self.draw_half_seen(app);
            }
            (None, _) => {
                self.image.pixels_mut().copy_from_slice(self.backdrop.pixels());
                draw_page(&mut self.image);
            }
        }
        let window = bounds(&self.image);
        self.drawn = Some(app.revision());
        self.unconverted = Some(window);
        window
    }

    /// The picture as rows of `0x00RRGGBB`.
    pub fn pixels(&mut self) -> &[u32] {
        let rgba = self.image.pixels();
        self.pixels.resize(rgba.len(), 0);
        if let Some(area) = self.unconverted.take() {
            for row in rows_of(area, &self.image) {
                for (pixel, &bytes) in self.pixels[row.clone()].iter_mut().zip(&rgba[row]) {
                    *pixel = pack_rgb(bytes);
                }
            }
        }
        &self.pixels
    }

    pub fn image(&self) -> &Image {
        &self.image
    }

    /// The picture's width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.image.width() as usize, self.image.height() as usize)
    }

    /// The area that a page has for its board, in pixels.
    fn room(&self, page: &[Widget]) -> Option<Area> {
        let board = page.iter().find(|widget| matches!(widget.kind, WidgetKind::Board))?;
        Some(self.viewport.to_pixels(board.area))
    }

    /// Draws the board and nothing else. Gives `None` if that would not be enough: when a widget lies
    /// over the board, or when the game is at rest and the mark of a crash may lie over the frame.
    fn draw_board_alone(&mut self, app: &App) -> Option<Area> {
        let scene = app.scene().filter(|scene| !scene.board.animation.is_at_rest())?;
        let page = app.page();
        let room = self.room(&page)?;
        let is_on_board = |widget: &&Widget| self.viewport.to_pixels(widget.area).overlaps(room);
        // One of them is the board itself.
        if page.iter().filter(is_on_board).count() > 1 {
            return None;
        }
        Canvas::new(&mut self.image, &self.theme).scene(&mut self.painter, &scene, room);
        let (_, board) = room.fit_board(scene.board.size());
        self.drawn = Some(app.revision());
        self.unconverted.get_or_insert(board);
        Some(board)
    }

    /// Draws the game that lies behind the page. Gives `None` if there is none.
    fn draw_half_seen(&mut self, app: &App) -> Option<Area> {
        let half_seen = self.half_seen.as_mut()?;
        let scene = app.scene()?;
        let drawn = half_seen.draw(&mut self.image, &self.backdrop, &scene.board, &self.theme);
        self.drawn = Some(app.revision());
        // An earlier frame that is still unconverted covered other rows.
        self.unconverted = match self.unconverted {
            Some(_) => Some(bounds(&self.image)),
            None => Some(drawn),
        };
        Some(drawn)
    }

    /// Draws the backdrop, the board's frame and the board.
    fn draw_framed_board(&mut self, scene: &Scene, room: Area) {
        let edges = scene.board.game.rules().edges;
        let (cell, board) = room.fit_board(scene.board.size());
        self.framed.take_if(|framed| {
            framed.board != board || framed.cell != cell || framed.edges != edges
        });
        let framed = self.framed.get_or_insert_with(|| {
            let mut image = self.backdrop.clone();
            let width = FRAME_WIDTH * self.viewport.scale;
            Canvas::new(&mut image, &self.theme).frame(board, cell, edges, width);
            FramedBackdrop { board, cell, edges, image }
        });
        copy_around(board, &framed.image, &mut self.image);
        Canvas::new(&mut self.image, &self.theme).scene(&mut self.painter, scene, room);
    }
}

fn draw_widget(
    image: &mut Image,
    widget: &Widget,
    scene: Option<&Scene>,
    viewport: Viewport,
    theme: &Theme,
) {
    // A canvas cannot clip, so what lay round a zoomed level is put back afterwards.
    let overflows = matches!(widget.kind, WidgetKind::Sketch(editor) if editor.view.is_zoomed());
    let before = overflows.then(|| image.clone());
    widgets::draw(&mut Canvas::new(image, theme).at(ORIGIN, viewport.scale), widget, scene);
    if let Some(before) = before {
        let room = viewport.to_pixels(widget.area.inset(-FRAME_WIDTH, -FRAME_WIDTH));
        copy_around(Area { w: room.w.max(0.0), ..room }, &before, image);
    }
}

/// Copies a picture onto another of its size, except for the pixels in `hole`.
fn copy_around(hole: Area, source: &Image, target: &mut Image) {
    let from = source.pixels();
    let to = target.pixels_mut();
    let mut start = 0;
    for row in rows_of(hole, source) {
        to[start..row.start].copy_from_slice(&from[start..row.start]);
        start = row.end;
    }
    to[start..].copy_from_slice(&from[start..]);
}

/// Turns the bytes `[0x11, 0x22, 0x33, alpha]` into `0x00112233`. It shifts one word, since that
/// vectorises well.
fn pack_rgb(rgba: [u8; 4]) -> u32 {
    let word = u32::from_le_bytes(rgba);
    let red = word & 0xff;
    let green = (word >> 8) & 0xff;
    let blue = (word >> 16) & 0xff;
    (red << 16) | (green << 8) | blue
}
