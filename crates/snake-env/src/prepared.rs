use crate::{
    Error, Rewards, Starts, Task,
    memory::{self, Needs},
    observe::Padding,
    output::Sizes,
    seeds,
    starts::Starter,
};
use snake_core::{Game, Rules};

/// The most cells that all the boards and observations of one batch may hold together: 2³⁰.
///
/// [`Batch::new`](crate::Batch::new) counts the boards and [`Output::bytes`](crate::Output::bytes).
/// It cannot know whether you will ask for planes or pixels, so it does not count those.
pub const MAX_CELLS: usize = 1 << 30;
const MAX_GAMES: usize = 1 << 20;

/// The seeds that a reset tries before it gives up on random starts. The task has been shown to fit
/// with some seed by then, so it is worth trying far longer than when the task was checked.
const TRIES_FOR_A_GAME: u32 = 100 * seeds::TRIES_FOR_A_TASK;

/// A task that has been checked, with what all its games share.
#[derive(Clone)]
pub(crate) struct Prepared {
    pub task: Task,
    pub sizes: Sizes,
    pub needs: Needs,
    /// `Some` if the task's windows can be copied from padded boards, which is the quick way.
    pub padding: Option<Padding>,
    /// A new game of the first level.
    pub first: Game,
    /// Whether any level starts with a piece.
    pub has_pieces: bool,
    /// One for each level.
    starters: Vec<Starter>,
}

impl Prepared {
    pub fn new(task: Task, games: usize, seed: u64) -> Result<Self, Error> {
        // A starter holds one game, and the start that is checked is another.
        memory::check(memory::one_game(&task.mode).saturating_mul(2))?;
        let (starter, first) = Starter::new(&task.mode.setup, task.starts, seed)?;
        check_settings(&task, &first)?;
        let sizes = Sizes::of(&task);
        check_game_count(&task, sizes, games)?;
        let needs = Needs::of(&task, &first);
        needs.check_new_game(0)?;

        let has_one_setup = task.starts == Starts::Stated && task.more_levels.is_empty();
        let padding = Padding::new(&first, task.view, has_one_setup);
        let has_pieces = first.pieces().len() > 0;
        let starters = vec![starter];
        let mut prepared = Self { task, sizes, needs, padding, first, has_pieces, starters };
        for level in 1..=prepared.task.more_levels.len() {
            prepared.add_level(level, seed)?;
        }
        Ok(prepared)
    }

    fn add_level(&mut self, level: usize, seed: u64) -> Result<(), Error> {
        let mode = &self.task.more_levels[level - 1];
        memory::check(memory::one_game(mode).saturating_mul(2))?;
        let (starter, start) = Starter::new(&mode.setup, self.task.starts, seed)?;
        if let Some(Difference { what, .. }) = difference_in_shape(&start, &self.first) {
            return Err(Error::Level { level, what });
        }
        if start.tick() != self.first.tick() {
            return Err(Error::Level { level, what: "first tick" });
        }
        check_settings(&self.task, &start)?;
        self.needs = self.needs.max(&Needs::of(&self.task, &start));
        if !Padding::suits(&start) {
            self.padding = None;
        }
        self.has_pieces |= start.pieces().len() > 0;
        self.starters.push(starter);
        Ok(())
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
            self.starters[self.task.level_of(seed)].restart(game, seed)
        })?;
        Ok(())
    }

    /// Why a game from elsewhere cannot be one of this task's, if it cannot.
    pub fn objection_to(&self, game: &Game) -> Option<String> {
        if let Some(Difference { what, found, expected }) = difference_in_shape(game, &self.first) {
            Some(format!("its {what} is {found}, and the environment's is {expected}"))
        } else if self.task.levels().all(|level| level.setup.rules() != game.rules()) {
            let names = differing_rules(game.rules(), self.first.rules()).join(", ");
            Some(format!("its rules differ from the environment's in {names}"))
        } else if game.pieces().len() > 0 && !self.has_pieces {
            Some("it has pieces, and the environment has none".into())
        } else {
            None
        }
    }
}

/// One way in which a game is unlike a task's, in words for an error.
struct Difference {
    what: &'static str,
    found: String,
    expected: String,
}

/// What would give the actions or observations of `game` another shape than those of `model`.
fn difference_in_shape(game: &Game, model: &Game) -> Option<Difference> {
    let (what, describe): (_, fn(&Game) -> String) =
        if game.width() != model.width() || game.height() != model.height() {
            ("size", |game| format!("{}×{}", game.width(), game.height()))
        } else if game.snakes().len() != model.snakes().len() {
            ("number of snakes", |game| game.snakes().len().to_string())
        } else if game.rules().food_kinds.len() != model.rules().food_kinds.len() {
            ("number of food kinds", |game| game.rules().food_kinds.len().to_string())
        } else {
            return None;
        };
    Some(Difference { what, found: describe(game), expected: describe(model) })
}

/// The rules that differ, by their keys in a rule file.
fn differing_rules(ours: &Rules, theirs: &Rules) -> Vec<&'static str> {
    let rules = [
        ("edges", ours.edges != theirs.edges),
        ("reversal", ours.reversal != theirs.reversal),
        ("growth", ours.growth != theirs.growth),
        ("head_on", ours.head_on != theirs.head_on),
        ("health", ours.health != theirs.health),
        ("food_kinds", ours.food_kinds != theirs.food_kinds),
        ("goal", ours.goal != theirs.goal),
        ("tick_limit", ours.tick_limit != theirs.tick_limit),
        ("endless", ours.endless != theirs.endless),
        ("bite_cost", ours.bite_cost != theirs.bite_cost),
        ("corpse_food", ours.corpse_food != theirs.corpse_food),
        ("storm", ours.storm != theirs.storm),
        ("fair_head_ons", ours.fair_head_ons != theirs.fair_head_ons),
    ];
    rules.into_iter().filter(|&(_, differs)| differs).map(|(name, _)| name).collect()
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
    if task.max_episode_steps == Some(0) {
        return Err(Error::MaxEpisodeSteps);
    }
    task.planes.check(start.rules())
}

fn check_game_count(task: &Task, sizes: Sizes, games: usize) -> Result<(), Error> {
    let cells_a_game = task.cell_count() + task.agents * sizes.bytes;
    let most = (MAX_CELLS / cells_a_game).clamp(1, MAX_GAMES);
    if (1..=most).contains(&games) { Ok(()) } else { Err(Error::Games { asked: games, most }) }
}
