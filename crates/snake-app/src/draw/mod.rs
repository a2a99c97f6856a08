//! From the app's scene and page to pixels, drawn afresh at each size.

mod backdrop;
mod bar;
mod board;
mod canvas;
mod cards;
mod effects;
mod floor;
mod food;
mod food_shapes;
mod glyph;
mod half_seen;
mod lantern;
mod logo;
mod sketch;
mod skin;
mod snake;
mod spine;
mod stamp;
mod text;
mod theme;
mod widgets;

pub use logo::{icon, icon_image};

use crate::{
    App, Revision,
    scene::{Animation, Scene},
    ui::{Area, Viewport, Widget, WidgetKind},
};
use board::BoardView;
use canvas::{Canvas, pixmap, rows_of};
use half_seen::HalfSeen;
use snake_core::{AnyGame, Mode};
use theme::Theme;
use tiny_skia::Pixmap;

/// A game's board by itself, about 640 pixels long. Its sides are even, as video needs, where they can be.
pub fn picture(game: &AnyGame, mode: &Mode) -> Pixmap {
    let cell = (320 / game.width().max(game.height()) * 2).clamp(1, 32);
    let [width, height] = [game.width(), game.height()].map(|side| (side * cell) as u32);
    let (mut image, animation) = (pixmap(width, height), Animation::new(game));
    BoardView::default().draw(
        &mut Canvas::new(&mut image, &theme::NIGHT),
        &Scene::at_rest(game, &animation, mode),
        Area::new(0.0, 0.0, width as f32, height as f32),
    );
    image
}

/// A renderer follows one app.
pub struct Renderer {
    viewport: Viewport,
    theme: Theme,
    backdrop: Pixmap,
    /// The backdrop with a board's frame, and the ground and the room that it was drawn for.
    framed: Option<(u64, Area, Pixmap)>,
    board: BoardView,
    half_seen: Option<HalfSeen>,
    image: Pixmap,
    pixels: Vec<u32>,
    /// The part of `image` that `pixels` does not yet show.
    unconverted: Option<Area>,
    drawn: Option<Revision>,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new(Viewport::new((1, 1), 1.0), theme::NIGHT)
    }
}

impl Renderer {
    fn new(viewport: Viewport, theme: Theme) -> Self {
        Self {
            viewport,
            theme,
            backdrop: backdrop::backdrop(viewport.size, viewport.scale, &theme),
            framed: None,
            board: BoardView::default(),
            half_seen: None,
            image: pixmap(viewport.size.0, viewport.size.1),
            pixels: Vec::new(),
            unconverted: None,
            drawn: None,
        }
    }

    /// Gives the pixels that it drew, if any. Between two moves those are only the board's.
    pub fn draw_if_changed(&mut self, app: &App) -> Option<Area> {
        match self.drawn {
            Some(drawn) if drawn == app.revision() => None,
            Some(drawn) if drawn.page == app.revision().page => {
                let drawn = self.draw_half_seen(app).or_else(|| self.draw_board_alone(app));
                drawn.or_else(|| Some(self.draw(app)))
            }
            _ => Some(self.draw(app)),
        }
    }

    /// Draws the whole window, and gives its pixels.
    pub fn draw(&mut self, app: &App) -> Area {
        let theme = Theme::of(app.profile().settings());
        if (app.viewport(), theme) != (self.viewport, self.theme) {
            *self = Self::new(app.viewport(), theme);
        }
        let (page, scene) = (app.page(), app.scene());
        let scale = self.viewport.scale;
        let draw_page = |image: &mut Pixmap| {
            let mut canvas = Canvas::new(image, &theme);
            let mut canvas = canvas.at((0.0, 0.0), scale);
            page.iter().for_each(|widget| widgets::draw(&mut canvas, widget, scene.as_ref()));
        };
        self.half_seen = None;
        match (&scene, self.room(&page)) {
            (Some(scene), Some(room)) => {
                self.draw_framed(scene, room);
                draw_page(&mut self.image);
            }
            (Some(_), None) => {
                let mut alone = pixmap(self.image.width(), self.image.height());
                draw_page(&mut alone);
                self.half_seen = Some(HalfSeen::new(alone, &self.backdrop, &mut self.image));
                self.draw_half_seen(app);
            }
            (None, _) => {
                self.image.data_mut().copy_from_slice(self.backdrop.data());
                draw_page(&mut self.image);
            }
        }
        (self.drawn, self.unconverted) = (Some(app.revision()), Some(self.window()));
        self.window()
    }

    /// Rows of `0x00RRGGBB`.
    pub fn pixels(&mut self) -> &[u32] {
        let (rgba, _) = self.image.data().as_chunks();
        self.pixels.resize(rgba.len(), 0);
        for row in self.unconverted.take().into_iter().flat_map(|area| rows_of(area, &self.image)) {
            for (pixel, &bytes) in self.pixels[row.clone()].iter_mut().zip(&rgba[row]) {
                let word = u32::from_le_bytes(bytes);
                *pixel = (word & 0xff) << 16 | word & 0xff00 | word >> 16 & 0xff;
            }
        }
        &self.pixels
    }

    pub fn image(&self) -> &Pixmap {
        &self.image
    }

    pub fn size(&self) -> (usize, usize) {
        (self.image.width() as usize, self.image.height() as usize)
    }

    fn window(&self) -> Area {
        Area::new(0.0, 0.0, self.image.width() as f32, self.image.height() as f32)
    }

    /// The pixels that a page has for its board.
    fn room(&self, page: &[Widget]) -> Option<Area> {
        let board = page.iter().find(|widget| matches!(widget.kind, WidgetKind::Board))?;
        Some(self.viewport.to_pixels(board.area))
    }

    /// `None` if something lies over the board, or the marks of a crash may lie over its frame.
    fn draw_board_alone(&mut self, app: &App) -> Option<Area> {
        let (page, scene) = (app.page(), app.scene().filter(|scene| scene.glide.is_some())?);
        let room = self.room(&page)?;
        let on_board =
            page.iter().filter(|widget| self.viewport.to_pixels(widget.area).overlaps(room));
        if on_board.count() > 1 {
            return None;
        }
        self.board.draw(&mut Canvas::new(&mut self.image, &self.theme), &scene, room);
        self.drawn = Some(app.revision());
        let (_, board) = room.fit_board(scene.size());
        self.unconverted.get_or_insert(board);
        Some(board)
    }

    /// `None` unless a game lies behind the page.
    fn draw_half_seen(&mut self, app: &App) -> Option<Area> {
        let drawn = self.half_seen.as_mut()?.draw(
            &mut self.image,
            &self.backdrop,
            &app.scene()?,
            &self.theme,
        );
        // Its area differs from frame to frame.
        let unconverted = if self.unconverted.is_some() { self.window() } else { drawn };
        (self.drawn, self.unconverted) = (Some(app.revision()), Some(unconverted));
        Some(drawn)
    }

    fn draw_framed(&mut self, scene: &Scene, room: Area) {
        self.framed.take_if(|framed| (framed.0, framed.1) != (scene.animation.terrain_id, room));
        let (.., framed) = self.framed.get_or_insert_with(|| {
            let (mut framed, (cell, board)) = (self.backdrop.clone(), room.fit_board(scene.size()));
            let (edges, width) = (scene.game.rules().edges, 4.0 * self.viewport.scale);
            board::frame(&mut Canvas::new(&mut framed, &self.theme), board, cell, edges, width);
            (scene.animation.terrain_id, room, framed)
        });
        // The board will cover the rest.
        let (end, mut start) = (framed.pixels().len(), 0);
        for row in rows_of(room.fit_board(scene.size()).1, framed).chain(std::iter::once(end..end))
        {
            self.image.pixels_mut()[start..row.start]
                .copy_from_slice(&framed.pixels()[start..row.start]);
            start = row.end;
        }
        self.board.draw(&mut Canvas::new(&mut self.image, &self.theme), scene, room);
    }
}
