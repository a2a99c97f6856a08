//! A whole board.

use super::{Animation, Scene, effects::impacts, floor::floor, lantern::darken, parts::figures};
use crate::{Canvas, Image, Theme, points::ORIGIN};
use snake_core::{AnyGame, Mode};

/// A still game by itself in the night theme, about 640 pixels long. Its sides are even, as video
/// needs, where they can be.
///
/// ```
/// use snake_core::{Game, Mode};
///
/// let mode = Mode::default();
/// let image = snake_view::picture(&Game::new(&mode.setup, 1)?, &mode);
/// assert_eq!((image.width(), image.height()), (600, 400));
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias = "screenshot")]
pub fn picture(game: &AnyGame, mode: &Mode) -> Image {
    let cell = usual_cell(game) as i32;
    let mut image = Image::new((game.width() * cell) as u32, (game.height() * cell) as u32);
    let animation = Animation::new(game);
    let scene = Scene::new(game, &animation).with_mode(mode);
    let mut canvas = Canvas::new(&mut image, &Theme::NIGHT);
    Painter::default().draw(&mut canvas.at(ORIGIN, cell as f32), &scene);
    image
}

/// The pixels to a cell that make a board about 640 long.
pub fn usual_cell(game: &AnyGame) -> u32 {
    const LENGTH: u32 = 640;
    const LARGEST_CELL: u32 = 32;
    let longest_side = game.width().max(game.height()) as u32;
    let even_cell = LENGTH / 2 / longest_side * 2;
    even_cell.clamp(1, LARGEST_CELL)
}

/// Draws a board. Use the same one for every frame, since it keeps its picture of the floor.
#[doc(alias("Renderer", "render"))]
#[derive(Clone, Debug, Default)]
pub struct Painter {
    layers: Option<Layers>,
}

#[derive(Clone, Debug)]
struct Layers {
    key: FloorKey,
    floor: Image,
    /// The board is drawn here first, so that its sides cut off whatever crosses them.
    scratch: Image,
}

/// All that the picture of the floor depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct FloorKey {
    terrain_id: u64,
    cell: f32,
    grid_lines: bool,
    is_turned: bool,
    theme: Theme,
}

impl Painter {
    /// Draws a scene on a canvas whose origin is the picture's top left corner, and whose unit is a cell.
    ///
    /// A cell looks best as a whole number of pixels. With fewer than 4, shapes become dots. The
    /// painter holds two images of the whole board, even if the canvas shows only a part of it.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let theme = canvas.theme;
        let cell = canvas.pixels_per_unit();
        let terrain_id = scene.animation.terrain_id;
        let Scene { grid_lines, is_turned, .. } = *scene;
        let key = FloorKey { terrain_id, cell, grid_lines, is_turned, theme: *theme };
        self.layers.take_if(|layers| layers.key != key);
        let Layers { floor, scratch, .. } = self.layers.get_or_insert_with(|| {
            let floor = floor(scene, cell, theme);
            Layers { key, scratch: floor.clone(), floor }
        });
        scratch.pixels_mut().copy_from_slice(floor.pixels());
        figures(&mut Canvas::new(scratch, theme).at(ORIGIN, cell), scene);
        darken(scratch, scene, cell, theme.dark);

        let (left, top) = canvas.to_pixels(ORIGIN);
        let corner = (left.round() as i32, top.round() as i32);
        canvas.image.overlay(scratch, corner, <[_]>::copy_from_slice);
        impacts(&mut scene.on_board(canvas), scene);
    }
}
