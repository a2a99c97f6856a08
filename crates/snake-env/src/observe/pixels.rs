use super::{View, bytes::write_bytes, frame::Frame, lookup::content_of};
use crate::{Error, error::check_length};
use snake_core::{AnyGame, SnakeId, cell_code};

/// Red, green and blue.
type Colour = [u8; 3];

/// The shortest side that Stable-Baselines3's `CnnPolicy` accepts.
const LEAST_SIDE: usize = 36;

/// By the byte of a cell. Trained networks depend on these, so they never change.
const COLOURS: [Colour; 8] = [
    [0, 0, 0],       // empty
    [128, 128, 128], // wall
    [160, 64, 224],  // portal
    [255, 32, 32],   // food
    [32, 96, 224],   // another's body
    [128, 224, 255], // another's head
    [32, 176, 32],   // own body
    [192, 255, 128], // own head
];
const POISON: Colour = [255, 0, 255];
/// A cell over a hazard or a piece takes the colour halfway to that one's.
const HAZARD: Colour = [224, 128, 0];
const PIECE: Colour = [255, 255, 255];

/// Writes rows of red, green and blue, in which each cell is a square of one colour.
///
/// The squares are the smallest that make both sides 36 pixels or more. The viewer is green, other
/// snakes are blue and heads are lighter. Food is red, poison magenta, a wall grey and a portal
/// purple. A hazard tints its cell orange, and a piece white.
///
/// ```
/// use snake_core::{Direction::Right, Game, Setup, Start};
/// use snake_env::{View, observe};
///
/// let game = Game::new(&Setup::new(10, 12).food((0, 0), 0).snake(Start::at((5, 5), Right)), 0)?;
/// assert_eq!(View::Board.pixels_shape(&game), [48, 40, 3]);
/// let mut pixels = vec![0; 48 * 40 * 3];
/// observe::pixels(&game, game.first_snake().id(), View::Board, &mut pixels)?;
/// assert_eq!(pixels[..3], [255, 32, 32]);
/// # Ok::<(), snake_env::Error>(())
/// ```
///
/// # Errors
///
/// If `out` is not of the view's [shape](View::pixels_shape).
#[doc(alias = "image", alias = "rgb")]
pub fn pixels(game: &AnyGame, viewer: SnakeId, view: View, out: &mut [u8]) -> Result<(), Error> {
    check_length("pixels", out.len(), view.pixels_shape(game).iter().product())?;
    write_pixels(game, viewer, view, out);
    Ok(())
}

/// The shape of the pixels for these rows and columns of cells.
pub(crate) fn pixels_for([rows, columns]: [usize; 2]) -> [usize; 3] {
    let scale = pixels_a_cell(rows, columns);
    [rows * scale, columns * scale, size_of::<Colour>()]
}

fn pixels_a_cell(rows: usize, columns: usize) -> usize {
    LEAST_SIDE.div_ceil(rows.min(columns).max(1))
}

/// As [`pixels`], for an `out` that is known to be of the right size.
pub(crate) fn write_pixels(game: &AnyGame, viewer: SnakeId, view: View, out: &mut [u8]) {
    let [rows, columns] = view.bytes_shape(game);
    let scale = pixels_a_cell(rows, columns);
    let mut bytes = vec![0; rows * columns];
    write_bytes(game, viewer, view, &mut bytes);

    // An empty cell is black, so only the others need painting.
    out.fill(0);
    let (pixels, _) = out.as_chunks_mut();
    let mut paint = |row: usize, column: usize, colour: Colour| {
        for line in row * scale..(row + 1) * scale {
            pixels[(line * columns + column) * scale..][..scale].fill(colour);
        }
    };
    for (row, bytes) in bytes.chunks_exact(columns).enumerate() {
        for (column, &byte) in bytes.iter().enumerate() {
            if byte != cell_code::EMPTY {
                paint(row, column, tinted(COLOURS[usize::from(content_of(byte))], byte));
            }
        }
    }

    let kinds = &game.rules().food_kinds;
    if kinds.iter().any(|kind| kind.is_poison())
        && let Some(frame) = Frame::new(game, viewer, view)
    {
        for poison in game.foods().filter(|food| kinds[food.kind].is_poison()) {
            frame.for_each_place(poison.at, |place| {
                // The viewer's remains can hide it.
                if content_of(bytes[place]) == cell_code::FOOD {
                    paint(place / columns, place % columns, tinted(POISON, bytes[place]));
                }
            });
        }
    }
}

fn tinted(mut colour: Colour, byte: u8) -> Colour {
    for (flag, tint) in [(cell_code::HAZARD, HAZARD), (cell_code::PIECE, PIECE)] {
        if byte & flag != 0 {
            colour = [0, 1, 2].map(|channel| colour[channel].midpoint(tint[channel]));
        }
    }
    colour
}
