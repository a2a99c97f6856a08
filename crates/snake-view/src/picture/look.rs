//! How a host's pieces look.

use super::{food_shapes::star, piece_shapes as shapes};
use crate::{Canvas, Colour, paint::rgb};
use snake_core::Piece;
use std::{collections::BTreeMap, fmt, sync::Arc};

/// How a piece is drawn: as a stock shape in some colour, or by a function of your own.
#[doc(alias = "sprite")]
#[derive(Clone)]
pub struct Look {
    drawing: Drawing,
    colour: Colour,
}

#[derive(Clone)]
enum Drawing {
    Stock(fn(&mut Canvas, Colour)),
    Own(Arc<OwnDrawing>),
    /// A tile with the piece's letter.
    Lettered(Piece),
}

type OwnDrawing = dyn Fn(&mut Canvas, Colour) + Send + Sync;

impl Look {
    /// A wooden crate.
    pub const BOX: Self = Self::stock(shapes::wooden_box, 0xd9_9a_52);
    /// A golden key.
    pub const KEY: Self = Self::stock(shapes::key, 0xff_c8_42);
    /// An arched door with a keyhole, in the key's colour.
    pub const DOOR: Self = Self::stock(shapes::door, 0xff_c8_42);
    /// A burrow with green rings.
    pub const EXIT: Self = Self::stock(shapes::exit, 0x5f_e8_a8);
    /// A row of red spikes.
    pub const SPIKE: Self = Self::stock(shapes::spikes, 0xff_7a_6b);
    /// A round mine with a red light.
    pub const MINE: Self = Self::stock(shapes::mine, 0xb4_bf_cc);
    /// A blue plate in the floor, whose rim shows round a box.
    pub const PLATE: Self = Self::stock(shapes::plate, 0x5c_c8_f7);
    /// A pink star.
    pub const STAR: Self = Self::stock(star::<5>, 0xff_8a_d8);
    /// A blue shield.
    pub const SHIELD: Self = Self::stock(shapes::shield, 0x7a_a8_ff);

    /// A look that you draw. The canvas's origin is the centre of the cell and its unit is the cell's
    /// side, so the piece lies from -0.5 to 0.5 each way. Anything outside that is cut off.
    ///
    /// `draw` is given `colour`, darkened as far as the theme needs. Where cells are too small for
    /// shapes, the piece is a dot of that colour.
    ///
    /// ```
    /// use snake_view::{Colour, Look, Shape};
    ///
    /// let ring = Look::drawn(Colour::rgb(0xffd15c), |canvas, colour| {
    ///     canvas.stroke(Shape::circle((0.0, 0.0), 0.3), 0.12, colour);
    /// });
    /// ```
    pub fn drawn(
        colour: Colour,
        draw: impl Fn(&mut Canvas, Colour) + Send + Sync + 'static,
    ) -> Self {
        Self { drawing: Drawing::Own(Arc::new(draw)), colour }
    }

    /// The same shape in another colour, such as for a second key and its door.
    #[doc(alias = "colored")]
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    const fn stock(shape: fn(&mut Canvas, Colour), colour: u32) -> Self {
        Self { drawing: Drawing::Stock(shape), colour: rgb(colour) }
    }

    fn lettered(piece: Piece) -> Self {
        const COLOURS: [u32; 7] =
            [0x5fe0e8, 0xf58ad0, 0xffd15c, 0xa99bff, 0xff9b6b, 0x8fe388, 0x7ab8ff];
        let colour = rgb(COLOURS[piece.letter() as usize % COLOURS.len()]);
        Self { drawing: Drawing::Lettered(piece), colour }
    }

    pub(super) fn colour_on(&self, canvas: &Canvas) -> Colour {
        canvas.theme.deepened(self.colour)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let colour = self.colour_on(canvas);
        match &self.drawing {
            Drawing::Stock(draw) => draw(canvas, colour),
            Drawing::Own(draw) => draw(canvas, colour),
            Drawing::Lettered(piece) => shapes::lettered(canvas, colour, *piece),
        }
    }
}

impl fmt::Debug for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Look").field("colour", &self.colour).finish_non_exhaustive()
    }
}

/// The look of each of a host's pieces. A piece with none is a coloured tile that shows its letter.
///
/// ```
/// use snake_core::Piece;
/// use snake_view::{Look, Looks};
///
/// let looks = Looks::new().with(Piece::solid('B'), Look::BOX).with(Piece::flat('p'), Look::PLATE);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Looks(BTreeMap<Piece, Look>);

impl Looks {
    /// No piece has a look.
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Gives a piece a look, in place of any that it had.
    pub fn with(mut self, piece: Piece, look: Look) -> Self {
        self.0.insert(piece, look);
        self
    }

    pub(super) fn of(&self, piece: Piece) -> Look {
        self.0.get(&piece).cloned().unwrap_or_else(|| Look::lettered(piece))
    }
}
