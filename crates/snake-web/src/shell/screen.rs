//! The canvas, which shows the renderer's picture.

use super::dom::{Result, element, window};
use snake_app::{App, Input, draw::Renderer};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, PointerEvent};

/// A phone's browser refuses a canvas of much more than this, so a larger one is drawn less densely.
const MOST_PIXELS: f64 = 4096.0 * 4096.0;
const BYTES_PER_PIXEL: usize = 4;

pub struct Screen {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    renderer: Renderer,
    /// Whether the canvas may have lost its picture, so that the next frame must draw all of it.
    pub may_be_blank: bool,
}

impl Screen {
    pub fn new() -> Result<Self> {
        let canvas: HtmlCanvasElement = element("game")?;
        let context = canvas.get_context("2d")?.ok_or("the canvas cannot be drawn on")?;
        let context = context.dyn_into()?;
        Ok(Self { canvas, context, renderer: Renderer::default(), may_be_blank: true })
    }

    /// Tells the app the size at which a pixel of the picture is one of the device's.
    pub fn report_size(&self, app: &mut App) {
        let bounds = self.canvas.get_bounding_client_rect();
        let highest_density = (MOST_PIXELS / (bounds.width() * bounds.height())).sqrt();
        let density = window().device_pixel_ratio().min(highest_density);
        let width = (bounds.width() * density).round() as u32;
        let height = (bounds.height() * density).round() as u32;
        app.handle(Input::Density(density as f32));
        app.handle(Input::Resize(width, height));
    }

    /// The pixel of the picture that a pointer is on.
    pub fn pixel_under(&self, event: &PointerEvent) -> (f32, f32) {
        let density = f64::from(self.canvas.width()) / f64::from(self.canvas.client_width().max(1));
        let x = f64::from(event.client_x()) * density;
        let y = f64::from(event.client_y()) * density;
        (x as f32, y as f32)
    }

    pub fn draw(&mut self, app: &App) -> Result<()> {
        let drawn = if self.may_be_blank {
            Some(self.renderer.draw(app))
        } else {
            self.renderer.draw_if_changed(app)
        };
        self.may_be_blank = false;
        let Some(drawn) = drawn else { return Ok(()) };

        let image = self.renderer.image();
        if self.canvas.width() != image.width() || self.canvas.height() != image.height() {
            self.canvas.set_width(image.width());
            self.canvas.set_height(image.height());
        }
        // The browser copies what it is given, so it is given only the rows that were drawn.
        let row_bytes = BYTES_PER_PIXEL * image.width() as usize;
        let top = drawn.y as usize;
        let bottom = top + drawn.h as usize;
        let rows = &image.pixels().as_flattened()[top * row_bytes..bottom * row_bytes];
        let pixels = ImageData::new_with_u8_clamped_array(Clamped(rows), image.width())?;
        self.context.put_image_data(&pixels, 0.0, top as f64)
    }
}
