//! From the app's scene and page to pixels, drawn afresh at each size.

mod backdrop;
mod bar;
mod board;
mod canvas;
mod effects;
mod floor;
mod food;
mod food_shapes;
mod lantern;
mod logo;
mod skin;
mod snake;
mod spine;
mod stamp;
mod text;
mod theme;
mod widgets;

pub use logo::icon;

use crate::{
    App,
    scene::{Bar, Scene},
    ui::{Area, FOOTER, PAGE, Viewport},
};
use board::BoardView;
use canvas::{Canvas, pixmap};
use tiny_skia::Pixmap;

pub struct Renderer {
    backdrop: Pixmap,
    /// The backdrop with a board's frame, and the ground that it was drawn for.
    framed: Option<(u64, Area, Pixmap)>,
    board: BoardView,
    image: Pixmap,
    pixels: Vec<u32>,
    drawn: Option<u64>,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new((1, 1))
    }
}

impl Renderer {
    fn new(size: (u32, u32)) -> Self {
        Self {
            backdrop: backdrop::backdrop(size),
            framed: None,
            board: BoardView::default(),
            image: pixmap(size.0, size.1),
            pixels: Vec::new(),
            drawn: None,
        }
    }

    /// Says whether it drew. A renderer follows one app.
    pub fn draw_if_changed(&mut self, app: &App) -> bool {
        let changed = self.drawn != Some(app.revision());
        if changed {
            self.draw(app);
        }
        changed
    }

    pub fn draw(&mut self, app: &App) {
        if app.size() != (self.image.width(), self.image.height()) {
            *self = Self::new(app.size());
        }
        let viewport = Viewport::new(app.size());
        match &app.scene() {
            Some(scene @ Scene { bar: Some(bar), .. }) => self.draw_game(scene, bar, viewport),
            scene => self.draw_backdrop(scene.as_ref()),
        }
        let mut canvas = Canvas::new(&mut self.image);
        let mut page = canvas.at((viewport.left, viewport.top), viewport.scale);
        for widget in app.page() {
            widgets::draw(&mut page, &widget);
        }
        let (rgba, _) = self.image.data().as_chunks();
        self.pixels.clear();
        self.pixels.extend(rgba.iter().map(|&bytes| {
            let word = u32::from_le_bytes(bytes);
            (word & 0xff) << 16 | word & 0xff00 | word >> 16 & 0xff
        }));
        self.drawn = Some(app.revision());
    }

    /// Rows of `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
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

    /// With a game half seen in it, behind the title.
    fn draw_backdrop(&mut self, scene: Option<&Scene>) {
        self.image.data_mut().copy_from_slice(self.backdrop.data());
        let Some(scene) = scene else { return };
        let (cell, area) = board::fit(scene, self.window());
        board::pieces(&mut Canvas::new(&mut self.image).at((area.x, area.y), cell), scene);
        for (byte, &behind) in self.image.data_mut().iter_mut().zip(self.backdrop.data()) {
            *byte = ((u16::from(*byte) * 3 + u16::from(behind) * 5) / 8) as u8;
        }
    }

    fn draw_game(&mut self, scene: &Scene, bar: &Bar, Viewport { scale, left, top }: Viewport) {
        // The footer is part of the page, so the game keeps to the page's height.
        let foot = top + (PAGE.h - FOOTER.y + 8.0) * scale;
        let (below_bar, window) = (top + (bar::height(scene) + 2.0) * scale, self.window());
        let room = Area {
            y: below_bar,
            h: window.h - below_bar - foot,
            ..window.inset(14.0 * scale, 0.0)
        };

        self.framed.take_if(|framed| (framed.0, framed.1) != (scene.animation.terrain_id, room));
        let (.., framed) = self.framed.get_or_insert_with(|| {
            let mut framed = self.backdrop.clone();
            board::frame(&mut framed, scene, room, 4.0 * scale);
            (scene.animation.terrain_id, room, framed)
        });
        self.image.data_mut().copy_from_slice(framed.data());
        self.board.draw(&mut self.image, scene, room);
        // In a tall window the bar stays with the board.
        let gap = (board::fit(scene, room).1.y - room.y - 6.0 * scale).max(0.0);
        bar::draw(&mut Canvas::new(&mut self.image).at((left, top + gap), scale), scene, bar);
    }
}
