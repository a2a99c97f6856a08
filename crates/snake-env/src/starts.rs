//! How the games of one level begin.

use crate::{Error, seeds};
use snake_core::{Direction, Game, Setup, SetupError, Snake, Start, Template};

/// The most cells that the rules let a random start have. A longer snake is owed the rest.
const MOST_RANDOM_CELLS: u32 = 16;

/// Where a task's snakes start. A seed gives the same start in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Starts {
    /// Where the mode states.
    #[default]
    Stated,
    /// Each lies straight on a [safe random place](Start::random_safe), with a random facing. It
    /// keeps its length, score and health.
    Random,
    /// As on [Battlesnake's standard map](Setup::battlesnake_start), with its first foods.
    Battlesnake,
}

/// Begins the games of one level.
#[derive(Clone)]
pub(crate) enum Starter {
    Stated(Box<Template>),
    Random {
        /// The setup without its snakes.
        board: Setup,
        /// For each snake, its start with each of the four facings.
        choices: Vec<[Start; 4]>,
    },
    Battlesnake(Setup),
}

impl Starter {
    /// Also gives a game that it has just begun, which proves that some seed fits.
    pub fn new(setup: &Setup, starts: Starts, seed: u64) -> Result<(Self, Game), Error> {
        let tries = seeds::TRIES_FOR_A_TASK;
        let mut game = seeds::first_that_fits(seed, tries, |seed| Game::new(setup, seed))?;
        let starter = match starts {
            Starts::Stated => Self::Stated(Box::new(Template::new(setup.clone())?)),
            Starts::Random => Self::Random {
                board: setup.clone().without_snakes(),
                choices: game.snakes().map(random_starts).collect(),
            },
            Starts::Battlesnake => {
                let start = setup.clone().battlesnake_start(setup.snake_count(), seed);
                Self::Battlesnake(start.ok_or(Error::BattlesnakeStarts)?)
            }
        };
        seeds::first_that_fits(game.seed(), tries, |seed| starter.restart(&mut game, seed))?;
        Ok((starter, game))
    }

    #[inline]
    pub fn restart(&self, game: &mut Game, seed: u64) -> Result<(), SetupError> {
        match self {
            Self::Stated(template) => game.restart_from(template, seed).map(|_events| ()),
            Self::Random { board, choices } => {
                game.restart(&with_random_facings(board, choices, seed), seed)
            }
            Self::Battlesnake(setup) => {
                let start = setup.clone().battlesnake_start(setup.snake_count(), seed);
                game.restart(&start.expect("`new` has found that the board suits"), seed)
            }
        }
    }
}

fn random_starts(snake: Snake<'_>) -> [Start; 4] {
    Direction::ALL.map(|facing| random_start(snake, facing).score(snake.score()))
}

fn random_start(snake: Snake<'_>, facing: Direction) -> Start {
    if snake.has_left() {
        return Start::left();
    }
    if !snake.is_alive() {
        return Start::dead();
    }
    let stated_cells = snake.body().len() as u32;
    let cells = stated_cells.min(MOST_RANDOM_CELLS);
    let owed = snake.owed().saturating_add(stated_cells - cells);
    let start = Start::random_safe(0, facing).cells(cells).owed(owed);
    match snake.health() {
        Some(health) => start.health(health),
        None => start,
    }
}

fn with_random_facings(board: &Setup, choices: &[[Start; 4]], seed: u64) -> Setup {
    let mut setup = board.clone();
    // The seed is inverted, so that these words are not the seeds of the games that follow.
    let mut word = !seed;
    for by_facing in choices {
        word = seeds::next(word);
        setup = setup.snake(by_facing[(word % 4) as usize].clone());
    }
    setup
}
