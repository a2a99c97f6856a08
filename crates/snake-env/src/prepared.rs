use crate::{Error, Rewards, Task, observe::Padding, output::Sizes};
use snake_core::{Game, Template};

/// The cells of all boards and windows. Each takes 3 to 11 bytes.
const MOST_CELLS: usize = 1 << 30;
const MOST_GAMES: usize = 1 << 20;

/// A task that has been checked, with what all its games share.
pub(crate) struct Prepared {
    pub task: Task,
    pub sizes: Sizes,
    pub template: Template,
    /// If the task's windows come from padded boards.
    pub padding: Option<Padding>,
    /// The start for the first seed.
    pub first: Game,
}

impl Prepared {
    pub fn new(task: Task, games: usize, seed: u64) -> Result<Self, Error> {
        let mut first = Game::new(&task.mode.setup, seed)?;
        let most = first.snakes().take_while(|snake| snake.is_alive()).count();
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
        let sizes = Sizes::of(&task);
        let cells = (first.width() * first.height()) as usize + task.agents * sizes.bytes;
        let most = (MOST_CELLS / cells).clamp(1, MOST_GAMES);
        if !(1..=most).contains(&games) {
            return Err(Error::Games { asked: games, most });
        }
        let template = Template::new(task.mode.setup.clone())?;
        first.restart_from(&template, seed)?;
        let padding = Padding::new(&first, task.view);
        Ok(Self { task, sizes, template, padding, first })
    }

    pub fn start(&self, seed: u64) -> Result<Game, Error> {
        let mut game = self.first.clone();
        game.restart_from(&self.template, seed)?;
        Ok(game)
    }
}
