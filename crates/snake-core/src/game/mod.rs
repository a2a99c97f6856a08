//! The public `Game`: making, stepping, reading, editing and copying it.

mod checksum;
mod edit;
mod hash;
mod host_data;
mod observe;
mod position;
mod segments;
mod snake;
mod template;
mod text;
mod view;

pub use edit::{Edit, EditError};
pub use observe::ObserveError;
pub use segments::Segment;
pub use snake::Snake;
pub use template::Template;
pub(crate) use text::{arrow, body_arrow};
pub use view::Cell;

use crate::{Event, Input, RandomSource, SeededRng, Setup, SetupError, state::State, tick};

/// A game of Snake. One that exists is valid, and none of its methods panics.
///
/// It displays as a text board. Equality, [`checksum`](Self::checksum) and snapshots cover the
/// rules, the position and the generator, and leave out the latest events and remains.
/// `clone_from` reuses the buffers that it has, for search and rollback.
#[doc(alias("state", "world", "snapshot"))]
pub struct Game<R: ?Sized = SeededRng> {
    pub(crate) state: State,
    pub(crate) rng: R,
}

/// A game with any generator that borrows nothing: `&Game<R>` coerces to `&AnyGame` where `R` is
/// `'static`. For a borrowed one, such as `&mut StdRng`, take `&Game<R>` or pass a copy.
///
/// It suits renderers and bots. They need no type parameter, and cannot reach the generator to
/// learn where food will land.
pub type AnyGame = Game<dyn RandomSource>;

impl Game {
    /// Starts a game with the default generator, and stocks its food.
    ///
    /// ```
    /// # use snake_core::{Game, Setup, SetupError};
    /// let game = Game::new(&Setup::classic(), 42)?;
    /// assert_eq!(game, Game::new(&Setup::classic(), 42)?);
    /// assert_eq!(Game::new(&Setup::new(30, 20), 42), Err(SetupError::SnakeCount(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names what is wrong with `setup`, before the board is allocated.
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, SetupError> {
        Self::with_rng(setup, SeededRng::new(seed))
    }

    /// The seed that its generator began with.
    ///
    /// ```
    /// use snake_core::{Direction, Game, Setup};
    ///
    /// let mut game = Game::new(&Setup::classic(), 42)?;
    /// game.step(Direction::Up);
    /// assert_eq!(game.seed(), 42);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    pub fn seed(&self) -> u64 {
        self.rng.seed()
    }
}

impl<R: RandomSource> Game<R> {
    /// Starts a game with a generator of your own, such as any of `rand` 0.10's.
    ///
    /// ```
    /// # use snake_core::{Game, Setup};
    /// use rand::{SeedableRng, rngs::StdRng};
    ///
    /// let game = Game::with_rng(&Setup::classic(), StdRng::seed_from_u64(1))?;
    /// assert_eq!(game.foods().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Game::new`].
    pub fn with_rng(setup: &Setup, mut rng: R) -> Result<Self, SetupError> {
        let mut state = State::default();
        tick::start::<false>(&mut state, setup, &mut rng)?;
        Ok(Self { state, rng })
    }

    /// Starts a new game in this one's buffers. For the default generator, `rng` can be a seed.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.step(Up);
    /// game.restart(&Setup::classic(), 1)?;
    /// assert_eq!(game, Game::new(&Setup::classic(), 1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and the old game stays as it was.
    #[doc(alias = "reset")]
    pub fn restart(&mut self, setup: &Setup, rng: impl Into<R>) -> Result<(), SetupError> {
        let mut rng = rng.into();
        tick::start::<false>(&mut self.state, setup, &mut rng)?;
        self.rng = rng;
        Ok(())
    }

    /// Plays one tick with an input for the first snake. Any others keep going.
    ///
    /// After the end it changes nothing and reports no events.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Input, Pos, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.step(Up);
    /// game.step(Input::KeepGoing);
    /// assert_eq!(game.first_snake().head(), Some(Pos::new(15, 8)));
    ///
    /// // By default a snake ignores an order to turn round.
    /// game.step(Down);
    /// assert_eq!(game.first_snake().head(), Some(Pos::new(15, 7)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn step(&mut self, input: impl Into<Input>) -> &[Event] {
        self.step_all(&[input.into()])
    }

    /// Plays one tick in which all snakes move at once, with inputs in the order of
    /// [`snakes`](Self::snakes). A snake with no input keeps going, and spare inputs are ignored.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Input, Mode, Pos};
    /// let mut game = Game::new(&Mode::named("duel").unwrap().setup, 0)?;
    /// game.step_all(&[Input::Go(Down), Input::Hold]);
    /// let heads = Vec::from_iter(game.snakes().filter_map(|snake| snake.head()));
    /// assert_eq!(heads, [Pos::new(5, 6), Pos::new(24, 14)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("advance", "simulate"))]
    #[inline]
    pub fn step_all(&mut self, inputs: &[Input]) -> &[Event] {
        tick::play::<true>(&mut self.state, inputs, &mut self.rng);
        self.events()
    }

    /// As [`step_all`](Self::step_all), but quicker, since it reports no events. It is for search.
    ///
    /// Afterward [`events`](Self::events) is empty, and all else is as `step_all` leaves it.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// let mut copy = game.clone();
    /// game.step_all(&[Up.into()]);
    /// copy.step_quietly(&[Up.into()]);
    /// assert!(copy == game && copy.events().is_empty());
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    #[inline]
    pub fn step_quietly(&mut self, inputs: &[Input]) {
        tick::play::<false>(&mut self.state, inputs, &mut self.rng);
    }
}

impl<R: ?Sized> Game<R> {
    /// A copy that takes its future food from `rng`, so that a bot can sample futures.
    ///
    /// ```
    /// # use snake_core::{Game, SeededRng, Setup};
    /// let game = Game::new(&Setup::classic(), 0)?;
    /// let future = game.copy_with_rng(SeededRng::new(99));
    /// assert_eq!(future.to_string(), game.to_string());
    /// assert_ne!(future, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("determinize", "rollout"))]
    pub fn copy_with_rng<S: RandomSource>(&self, rng: S) -> Game<S> {
        Game { state: self.state.clone(), rng }
    }

    /// A copy in which no food appears, so that a bot can look ahead without seeing any.
    ///
    /// Its food kinds keep none, have no chance and build no wall, so it draws nothing. Foods on
    /// the board still expire and flee, and the dead still leave theirs.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup, Start};
    /// let setup = Setup::new(4, 2).food((1, 0), 0).snake(Start::at((0, 0), Right));
    /// let mut future = Game::new(&setup, 0)?.copy_without_restocking();
    /// future.step(Right);
    /// assert_eq!(future.to_string(), "o>..\n....");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn copy_without_restocking(&self) -> Game {
        let mut copy = self.copy_with_rng(SeededRng::new(0));
        copy.state.world.stop_restocking();
        copy
    }
}

impl<R: Clone> Clone for Game<R> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), rng: self.rng.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.rng.clone_from(&source.rng);
    }
}

impl<R: PartialEq> PartialEq for Game<R> {
    fn eq(&self, other: &Self) -> bool {
        self.outcome() == other.outcome()
            && self.state.words_drawn == other.state.words_drawn
            && self.rng == other.rng
            && self.exact_position() == other.exact_position()
    }
}

impl<R: Eq> Eq for Game<R> {}
