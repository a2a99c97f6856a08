//! Draws the picture of the game that `docs/guides/first-game.md` makes:
//! `cargo run --example minefield_picture -- docs/pictures/minefield.png`.

use anyhow::{Context, Result, ensure};
use snake_core::{Direction, Edit, EditError, Event, Game, Input, Piece, Setup, Turn};
use snake_view::{Animation, Canvas, Image, Look, Looks, Painter, Scene, Theme};

include!("mechanic.rs");

const SEED: u64 = 1;
const TICKS: u64 = 250;
const CELL_PIXELS: u32 = 20;

fn main() -> Result<()> {
    let file = std::env::args_os().nth(1).context("name the PNG file to write")?;
    let guide = include_str!("../../docs/guides/first-game.md");
    ensure!(guide.contains(include_str!("mechanic.rs")), "the guide has another mechanic");

    let mut game = Game::new(&Setup::classic().piece((20, 10), MINE), SEED)?;
    while game.tick() < TICKS {
        game.play(&minefield, &[toward_food(&game).into()])?;
        ensure!(!game.is_over(), "the game ends on tick {}", game.tick());
    }

    let image = draw(&game);
    let mut png = png::Encoder::new(std::fs::File::create(file)?, image.width(), image.height());
    png.set_color(png::ColorType::Rgba);
    png.write_header()?.write_image_data(image.pixels().as_flattened())?;
    Ok(())
}

/// The move that ends nearest to the food, among those that hit nothing and miss the mines.
fn toward_food(game: &Game) -> Option<Direction> {
    let snake = game.first_snake();
    let head = snake.head()?;
    let food = game.foods().next()?;
    let moves = snake.safe_moves().filter(|&way| game.piece(head + way).is_none());
    moves.min_by_key(|&way| game.distance(head + way, food.at))
}

fn draw(game: &Game) -> Image {
    let looks = Looks::new().with(MINE, Look::MINE);
    let animation = Animation::new(game);
    let mut scene = Scene::new(game, &animation);
    scene.looks = &looks;

    let width = game.width() as u32 * CELL_PIXELS;
    let height = game.height() as u32 * CELL_PIXELS;
    let mut image = Image::new(width, height);
    let mut canvas = Canvas::new(&mut image, &Theme::NIGHT);
    Painter::default().draw(&mut canvas.at((0.0, 0.0), CELL_PIXELS as f32), &scene);
    image
}
