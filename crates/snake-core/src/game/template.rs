use super::Game;
use crate::{Event, RandomSource, Setup, SetupError, state::State, tick};
use core::fmt;

/// A setup that is validated and laid out once, for hosts that begin millions of short games.
///
/// ```
/// use snake_core::{Game, Setup, Template};
///
/// let template = Template::new(Setup::classic())?;
/// let mut game = Game::new(&Setup::classic(), 0)?;
/// game.restart_from(&template, 7)?;
/// assert_eq!(game, Game::new(&Setup::classic(), 7)?);
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[derive(Clone)]
pub struct Template {
    setup: Setup,
    /// The game before its food is stocked. `None` if a start is random, and so differs from game
    /// to game.
    laid_out: Option<State>,
}

impl Template {
    /// Validates the setup, and lays it out.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], but whether random starts fit is left to each game.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let mut state = State::default();
        let has_random_start = match state.load_unseeded(&setup, false) {
            Ok(has_random_start) => has_random_start,
            Err(SetupError::NoRoom) => true,
            Err(error) => return Err(error),
        };
        let laid_out = if has_random_start { None } else { Some(state) };
        Ok(Self { setup, laid_out })
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Template").field(&self.setup).finish()
    }
}

impl<R: RandomSource> Game<R> {
    /// As [`restart`](Self::restart), but quicker unless a start is random. It also reports the
    /// foods that it stocks, as [`Event::FoodPlaced`].
    ///
    /// # Errors
    ///
    /// If the random starts that `rng` draws leave no room for each other. The old game then stays.
    pub fn restart_from(
        &mut self,
        template: &Template,
        rng: impl Into<R>,
    ) -> Result<&[Event], SetupError> {
        if let Some(laid_out) = &template.laid_out {
            let edits_made = self.state.edits_made;
            self.state.clone_from(laid_out);
            self.state.edits_made = edits_made;
            self.rng = rng.into();
            tick::stock::<true>(&mut self.state, &mut self.rng);
        } else {
            let mut rng = rng.into();
            tick::start::<true>(&mut self.state, &template.setup, &mut rng)?;
            self.rng = rng;
        }
        Ok(self.events())
    }
}
