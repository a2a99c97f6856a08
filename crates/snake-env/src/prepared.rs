use crate::{
    Error, Rewards, Task,
    memory::{self, Needs},
    observe::Padding,
    output::Sizes,
    seeds,
};
use snake_core::{Game, Template};

/// The most cells in all the boards and observations of a batch: 2³⁰.
///
/// A [`Batch`](crate::Batch) counts its boards and its bytes. It cannot know whether you will ask
/// for planes, so counting those is up to you.
pub const MAX_CELLS: usize = 1 << 30;
const MAX_GAMES: usize = 1 << 20;

/// The seeds that are tried before a task's random starts are taken never to fit.
const TRIES_FOR_A_TASK: u32 = 1_000;
/// Once one seed has fitted, others will too, so a game tries far more.
const TRIES_FOR_A_GAME: u32 = 100 * TRIES_FOR_A_TASK;

/// A task that has been checked, with what all its games share.
#[derive(Clone)]
pub(crate) struct Prepared {
    pub task: Task,
    pub sizes: Sizes,
    pub needs: Needs,
    /// It is there if the task's windows come from padded boards.
    pub padding: Option<Padding>,
    /// The tick at which the step limit truncates a game, or `u64::MAX` if there is none.
    pub last_tick: u64,
    /// The start for the first seed.
    pub first: Game,
    template: Template,
}

impl Prepared {
    pub fn new(task: Task, games: usize, seed: u64) -> Result<Self, Error> {
        let setup = &task.mode.setup;
        // The template holds one game, and `first` is another.
        memory::check(memory::one_game(&task).saturating_mul(2))?;
        let template = Template::new(setup.clone())?;
        let mut first =
            seeds::first_that_fits(seed, TRIES_FOR_A_TASK, |seed| Game::new(setup, seed))?;
        check_settings(&task, &first)?;
        let sizes = Sizes::of(&task);
        check_game_count(&task, sizes, games)?;

        let needs = Needs::of(&task, &first);
        needs.check_new_game(0)?;
        // A restart reports the foods that it stocks, and the padding needs to know them.
        first.restart_from(&template, first.seed())?;
        let padding = Padding::new(&first, task.view);
        let last_tick = first.tick().saturating_add(task.step_limit.unwrap_or(u64::MAX));
        Ok(Self { task, sizes, needs, padding, last_tick, first, template })
    }

    /// A new game, with the seed that [`restart`](Self::restart) would give it.
    pub fn start(&self, seed: u64) -> Result<Game, Error> {
        let mut game = self.first.clone();
        self.restart(&mut game, seed)?;
        Ok(game)
    }

    /// Begins `game` again, with the first seed from `seed` on whose random starts fit.
    #[inline]
    pub fn restart(&self, game: &mut Game, seed: u64) -> Result<(), Error> {
        seeds::first_that_fits(seed, TRIES_FOR_A_GAME, |seed| {
            game.restart_from(&self.template, seed)?;
            Ok(())
        })?;
        Ok(())
    }
}

fn check_settings(task: &Task, start: &Game) -> Result<(), Error> {
    let most = start.snakes().take_while(|snake| snake.is_alive()).count();
    if !(1..=most).contains(&task.agents) {
        return Err(Error::Agents { asked: task.agents, most });
    }
    let Rewards { point, death, win, tick } = task.rewards;
    if ![point, death, win, tick].into_iter().all(f64::is_finite) {
        return Err(Error::Rewards);
    }
    if task.hunger_limit == Some(0) {
        return Err(Error::HungerLimit);
    }
    if task.step_limit == Some(0) {
        return Err(Error::StepLimit);
    }
    Ok(())
}

fn check_game_count(task: &Task, sizes: Sizes, games: usize) -> Result<(), Error> {
    let cells_a_game = task.cell_count() + task.agents * sizes.bytes;
    let most = (MAX_CELLS / cells_a_game).clamp(1, MAX_GAMES);
    if (1..=most).contains(&games) { Ok(()) } else { Err(Error::Games { asked: games, most }) }
}
