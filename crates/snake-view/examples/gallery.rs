//! Draws the pictures of the drawing guide as PNG files, and needs no window:
//! `cargo run --release --example gallery -- docs/pictures`.

use snake_core::{Direction, Edges, FoodKind, Game, Piece, Setup, Start};
use snake_view::{Animation, Canvas, Font, Image, Look, Looks, Painter, Scene, Theme, Xy};
use std::{error::Error, fs::File, path::Path};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The space round each board, in pixels.
const MARGIN: f32 = 12.0;
/// The room for a caption under each board, in pixels.
const CAPTION_HEIGHT: f32 = 24.0;

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).ok_or("name the folder to write the pictures in")?;
    let folder = Path::new(&folder);
    save(&interpolation()?, &folder.join("interpolation.png"))?;
    save(&themes()?, &folder.join("themes.png"))?;
    save(&looks()?, &folder.join("looks.png"))
}

/// Five moments of one turn, with the snake's centre line drawn over it.
fn interpolation() -> Result<Image> {
    let start = Start::body([(4, 1), (3, 1), (2, 1), (2, 0)], Direction::Right);
    let mut game = Game::new(&without_food(5, 3).edges(Edges::Wrap).snake(start), 1)?;
    let mut animation = Animation::new(&game);
    game.step(Direction::Right);
    animation.follow(&game, game.events());

    let moments = [0.0, 0.25, 0.5, 0.75, 1.0];
    let mut sheet = Sheet::new(moments.len(), &game, 30.0);
    for progress in moments {
        animation.set_progress(progress);
        let line = animation.motion().line(game.first_snake().id(), progress).ok_or("no snake")?;
        let caption = format!("progress {progress}");
        let corner = sheet.add(&Scene::new(&game, &animation), &Theme::NIGHT, &caption);
        let mut canvas = Canvas::new(&mut sheet.image, &Theme::NIGHT);
        let mut canvas = canvas.at(corner, sheet.cell);
        for part in line.parts() {
            canvas.line(&part, 0.07, Theme::NIGHT.dark);
            for point in part {
                canvas.disc(point, 0.13, Theme::NIGHT.dark);
                canvas.disc(point, 0.08, Theme::NIGHT.ink);
            }
        }
    }
    Ok(sheet.image)
}

/// One game in each theme.
fn themes() -> Result<Image> {
    let setup = without_food(10, 7)
        .walls([(4, 3), (5, 3), (6, 3)])
        .portals((1, 5), (8, 1))
        .food((6, 1), 0)
        .snake(Start::body([(4, 1), (3, 1), (2, 1), (1, 1), (1, 2), (1, 3)], Direction::Right))
        .snake(Start::body([(5, 5), (6, 5), (7, 5), (8, 5), (8, 4)], Direction::Left));
    let game = Game::new(&setup, 1)?;
    let animation = Animation::new(&game);

    let themes =
        [("NIGHT", Theme::NIGHT), ("DAY", Theme::DAY), ("HIGH_CONTRAST", Theme::HIGH_CONTRAST)];
    let mut sheet = Sheet::new(themes.len(), &game, 26.0);
    for (name, theme) in &themes {
        sheet.add(&Scene::new(&game, &animation), theme, name);
    }
    Ok(sheet.image)
}

/// Each stock look, and then a piece that has none.
fn looks() -> Result<Image> {
    const PIECE: Piece = Piece::solid('B');
    let stock = [
        ("BOX", Look::BOX),
        ("KEY", Look::KEY),
        ("DOOR", Look::DOOR),
        ("EXIT", Look::EXIT),
        ("SPIKE", Look::SPIKE),
        ("MINE", Look::MINE),
        ("PLATE", Look::PLATE),
        ("STAR", Look::STAR),
        ("SHIELD", Look::SHIELD),
    ];
    let mut choices = stock.map(|(name, look)| (name, Looks::new().with(PIECE, look))).to_vec();
    choices.push(("no look", Looks::new()));

    let game = Game::new(&without_food(3, 3).snake(Start::dead()).piece((1, 1), PIECE), 1)?;
    let animation = Animation::new(&game);
    let mut sheet = Sheet::new(choices.len(), &game, 24.0);
    for (name, looks) in &choices {
        let mut scene = Scene::new(&game, &animation);
        scene.looks = looks;
        sheet.add(&scene, &Theme::NIGHT, name);
    }
    Ok(sheet.image)
}

fn without_food(width: i32, height: i32) -> Setup {
    Setup::new(width, height).food_kinds([FoodKind::new().keep(0)])
}

/// A row of boards of one size, each with a caption.
struct Sheet {
    image: Image,
    /// The side of a cell, in pixels.
    cell: f32,
    /// The left side of the next board, in pixels.
    left: f32,
}

impl Sheet {
    fn new(boards: usize, game: &Game, cell: f32) -> Self {
        let width = MARGIN + boards as f32 * (game.width() as f32 * cell + MARGIN);
        let height = MARGIN + game.height() as f32 * cell + CAPTION_HEIGHT;
        let mut image = Image::new(width as u32, height as u32);
        image.pixels_mut().fill(Theme::NIGHT.dark.bytes());
        Self { image, cell, left: MARGIN }
    }

    /// Draws the next board, and gives its top left corner in pixels.
    fn add(&mut self, scene: &Scene, theme: &Theme, caption: &str) -> Xy {
        let corner = (self.left, MARGIN);
        let mut canvas = Canvas::new(&mut self.image, theme);
        Painter::default().draw(&mut canvas.at(corner, self.cell), scene);

        let (columns, rows) = scene.size();
        let width = columns as f32 * self.cell;
        let font = Font::regular(14.0);
        let x = self.left + (width - font.width(caption)) / 2.0;
        let y = MARGIN + rows as f32 * self.cell + CAPTION_HEIGHT / 2.0;
        canvas.text(caption, (x, y), font, Theme::NIGHT.ink);
        self.left += width + MARGIN;
        corner
    }
}

fn save(image: &Image, path: &Path) -> Result<()> {
    let mut png = png::Encoder::new(File::create(path)?, image.width(), image.height());
    png.set_color(png::ColorType::Rgba);
    Ok(png.write_header()?.write_image_data(image.pixels().as_flattened())?)
}
