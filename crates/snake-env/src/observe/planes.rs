use super::{
    View,
    layers::{self, Value},
    plane::FOOD,
};
use crate::{Error, error::check_length};
use snake_core::{AnyGame, Rules, SnakeId};

/// Writes the whole board once for each [plane](super::plane), in reading order.
///
/// ```
/// use snake_core::{Direction::Right, Game, Setup, Start};
/// use snake_env::observe::{self, plane};
///
/// let game = Game::new(&Setup::new(4, 2).snake(Start::at((2, 0), Right).cells(3)), 0)?;
/// let mut planes = [[0.0; 8]; plane::FOOD + 1];
/// observe::planes(&game, game.first_snake().id(), planes.as_flattened_mut())?;
/// assert_eq!(planes[plane::TICKS_UNTIL_FREE][..4], [1.0 / 8.0, 2.0 / 8.0, 3.0 / 8.0, 0.0]);
/// # Ok::<(), snake_env::Error>(())
/// ```
///
/// # Errors
///
/// If `out` has any other size.
pub fn planes(game: &AnyGame, viewer: SnakeId, out: &mut [f32]) -> Result<(), Error> {
    Planes::default().write(game, viewer, out)
}

/// Which [planes](super::plane) to write, and of which cells. The default is all of them, for the
/// whole board.
///
/// A plane, or channel, is a grid that has a number for each cell and shows one thing, such as
/// where the walls are. A stack of them is the usual input of a convolutional network.
///
/// ```
/// use snake_core::{Direction::Right, Game, Setup, Start};
/// use snake_env::{Planes, View, observe::plane};
///
/// let game = Game::new(&Setup::new(3, 2).food((2, 0), 0).snake(Start::at((1, 0), Right)), 0)?;
/// let planes = Planes::new(View::TurnedWindow { radius: 1 }).only([plane::FOOD, plane::WALL]);
/// let mut out = [[0; 9]; 2];
/// planes.write_bytes(&game, game.first_snake().id(), out.as_flattened_mut())?;
/// assert_eq!(out[0], [0, 255, 0, 0, 0, 0, 0, 0, 0]); // The food is ahead,
/// assert_eq!(out[1], [255, 0, 0, 255, 0, 0, 255, 0, 0]); // and the edge on the left.
/// # Ok::<(), snake_env::Error>(())
/// ```
#[doc(alias = "channels", alias = "one-hot", alias = "tensor")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Planes {
    pub(crate) view: View,
    /// `None` stands for all.
    pub(crate) chosen: Option<Vec<usize>>,
}

impl Default for Planes {
    fn default() -> Self {
        Self::new(View::Board)
    }
}

impl Planes {
    /// Every plane, for the cells of a view. In a turned window the planes of the facing turn too,
    /// so the viewer's head is always in that of up.
    pub fn new(view: View) -> Self {
        Self { view, chosen: None }
    }

    /// Keeps only these planes, in this order.
    #[must_use]
    pub fn only(self, planes: impl IntoIterator<Item = usize>) -> Self {
        Self { chosen: Some(planes.into_iter().collect()), ..self }
    }

    /// The planes, rows and columns that it has in this game.
    pub fn shape(&self, game: &AnyGame) -> [usize; 3] {
        self.shape_on(game.width() as usize, game.height() as usize, game.rules())
    }

    /// Writes one plane after another, each in reading order.
    ///
    /// # Errors
    ///
    /// If `out` is not of its [shape](Self::shape), or the list of planes does not suit the game.
    pub fn write(&self, game: &AnyGame, viewer: SnakeId, out: &mut [f32]) -> Result<(), Error> {
        self.check_and_fill(game, viewer, out)
    }

    /// As [`write`](Self::write), with 255 for 1 or more. Other values take the nearest byte, but
    /// only 0 becomes 0.
    ///
    /// # Errors
    ///
    /// As `write`.
    pub fn write_bytes(
        &self,
        game: &AnyGame,
        viewer: SnakeId,
        out: &mut [u8],
    ) -> Result<(), Error> {
        self.check_and_fill(game, viewer, out)
    }

    fn check_and_fill(
        &self,
        game: &AnyGame,
        viewer: SnakeId,
        out: &mut [impl Value],
    ) -> Result<(), Error> {
        self.check(game.rules())?;
        let size = self.shape(game).into_iter().fold(1, usize::saturating_mul);
        check_length("planes", out.len(), size)?;
        self.fill(game, viewer, out);
        Ok(())
    }

    /// As [`write`](Self::write), where all has been checked.
    pub(crate) fn fill(&self, game: &AnyGame, viewer: SnakeId, out: &mut [impl Value]) {
        layers::fill(self, game, viewer, out);
    }

    pub(crate) fn shape_on(&self, width: usize, height: usize, rules: &Rules) -> [usize; 3] {
        let [rows, columns] = self.view.shape_on(width, height);
        let count = self.chosen.as_ref().map_or(plane_count(rules), Vec::len);
        [count, rows, columns]
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), Error> {
        let Some(chosen) = &self.chosen else { return Ok(()) };
        let count = plane_count(rules);
        let is_wrong =
            |(index, plane): (usize, &usize)| *plane >= count || chosen[..index].contains(plane);
        if chosen.is_empty() || chosen.iter().enumerate().any(is_wrong) {
            return Err(Error::Planes { count });
        }
        Ok(())
    }

    /// Where a plane comes in the output, unless it is left out.
    #[inline]
    pub(super) fn place_of(&self, plane: usize) -> Option<usize> {
        match &self.chosen {
            None => Some(plane),
            Some(chosen) => chosen.iter().position(|&other| other == plane),
        }
    }
}

fn plane_count(rules: &Rules) -> usize {
    FOOD + rules.food_kinds.len()
}
