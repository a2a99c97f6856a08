use crate::{
    Error, Output, Task,
    episode::{Episode, Scratch},
    error::check_length,
    output::{Sizes, part},
};
use snake_core::{Game, Recorder, Replay};
use std::{fmt, panic, thread};

/// The cells of all boards and windows. Each takes 3 to 11 bytes.
const MOST_CELLS: usize = 1 << 30;
const MOST_GAMES: usize = 1 << 20;

/// Games of one task that step together. A batch of one game is an ordinary environment.
///
/// Each game's results depend only on its own seed and actions, whatever the batch's size and
/// threads. It serializes whole, in mid-game, with a version.
pub struct Batch {
    pub(crate) task: Task,
    pub(crate) episodes: Vec<Episode>,
    /// One for each thread.
    scratches: Vec<Scratch>,
}

impl Batch {
    /// Starts `games` games. The first is `Game::new(setup, seed)`, and each further one has the
    /// seed after it.
    ///
    /// # Errors
    ///
    /// If the task's setup or number of agents is wrong, or there are no games, more than 2²⁰, or
    /// more than 2³⁰ cells in all their boards and windows.
    pub fn new(task: Task, games: usize, seed: u64) -> Result<Self, Error> {
        check(&task, games, seed)?;
        let start = |index| Game::new(&task.mode.setup, seed.wrapping_add(index));
        let episodes = (0..games as u64)
            .map(|index| Ok(Episode::resume(&task, start(index)?, 0, Vec::new())))
            .collect::<Result<_, Error>>()?;
        Ok(Self::of(task, episodes))
    }

    pub(crate) fn of(task: Task, episodes: Vec<Episode>) -> Self {
        Self { scratches: vec![Scratch::new(&task)], task, episodes }
    }

    /// Shares each step among this many threads, from 1 to 256. It is 1 at first.
    ///
    /// Threads last for one step, so that a batch survives a `fork`. They pay off from some
    /// thousands of games.
    pub fn set_threads(&mut self, threads: usize) {
        let threads = threads.clamp(1, self.episodes.len().min(256));
        self.scratches.resize_with(threads, || Scratch::new(&self.task));
    }

    /// Its settings.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// Each game as it stands.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> {
        self.episodes.iter().map(|episode| &episode.game)
    }

    /// Begins game `index` again. With no seed it takes one that follows from its last, as an
    /// autoreset does.
    ///
    /// ```
    /// # use snake_core::*; use snake_env::*;
    /// let mut batch = Batch::new(Task::new(Mode::default()), 2, 0)?;
    /// batch.reset(1, Some(42))?;
    /// assert!(batch.games().map(Game::seed).eq([0, 42]));
    /// # Ok::<(), snake_env::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such game, or random starts do not fit with this seed.
    pub fn reset(&mut self, index: usize, seed: Option<u64>) -> Result<(), Error> {
        self.episodes.get_mut(index).ok_or(Error::NoSuchGame(index))?.reset(&self.task, seed)
    }

    /// Writes the games as they stand, with rewards of 0. Call it for the first observation.
    ///
    /// # Errors
    ///
    /// If a slice of `out` is neither empty nor of the right length.
    pub fn observe(&self, mut out: Output<'_>) -> Result<(), Error> {
        let (task, sizes) = (&self.task, Sizes::of(&self.task));
        out.check(self.episodes.len() * task.agents, sizes)?;
        out.rewards.fill(0.0);
        let mut episodes = self.episodes.iter().enumerate();
        episodes.try_for_each(|(index, it)| it.write(task, sizes, index * task.agents, &mut out))
    }

    /// Plays a tick of every game, with an action for each agent of each. A dead agent's is ignored.
    ///
    /// A game is over when all its agents are terminated or truncated. See [`Task::autoreset`].
    ///
    /// # Errors
    ///
    /// If an action or a slice's length is wrong, and then no game has changed. Also if an
    /// autoreset fails as [`reset`](Self::reset) can.
    pub fn step(&mut self, mut actions: &[u8], mut out: Output<'_>) -> Result<(), Error> {
        let Self { task, episodes, scratches } = self;
        let (task, sizes) = (&*task, Sizes::of(task));
        check_length("actions", actions.len(), episodes.len() * task.agents)?;
        out.check(actions.len(), sizes)?;
        let action = actions.iter().copied().fold(0, u8::max);
        if usize::from(action) >= sizes.actions {
            return Err(Error::Action { action, count: sizes.actions });
        }

        let share = episodes.len().div_ceil(scratches.len());
        let mut shares = episodes.chunks_mut(share).zip(scratches).map(|(episodes, scratch)| {
            let agents = episodes.len() * task.agents;
            let actions = actions.split_off(..agents).unwrap_or_default();
            let out = out.split_off(agents, sizes);
            move || step_share(task, episodes, actions, scratch, out)
        });
        thread::scope(|scope| {
            let own = shares.next();
            let others = Vec::from_iter(shares.map(|share| scope.spawn(share)));
            own.map_or(Ok(()), |share| share())?;
            let mut others = others.into_iter();
            others.try_for_each(|it| it.join().unwrap_or_else(|fault| panic::resume_unwind(fault)))
        })
    }

    /// Game `index` from its start, for `snake replay`. `None` unless the task [records](Task::record).
    ///
    /// ```
    /// # use snake_core::*; use snake_env::*;
    /// let mut batch = Batch::new(Task::new(Mode::default()).record(true), 1, 7)?;
    /// batch.step(&[2], Output::default())?;
    /// assert_eq!(batch.replay(0).unwrap().verify().ok().as_ref(), batch.games().next());
    /// # Ok::<(), snake_env::Error>(())
    /// ```
    pub fn replay(&self, index: usize) -> Option<Replay> {
        let Episode { game, inputs, .. } =
            self.episodes.get(index).filter(|_| self.task.records)?;
        let mut recorder = Recorder::new(Game::new(&self.task.mode.setup, game.seed()).ok()?);
        for tick in inputs.chunks(game.snakes().len()) {
            recorder.step_all(tick);
        }
        Some(recorder.to_replay().with_mode(self.task.mode.clone()))
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (task, games) = (&self.task, self.episodes.len());
        f.debug_struct("Batch").field("task", task).field("games", &games).finish_non_exhaustive()
    }
}

/// Gives the task's first game.
pub(crate) fn check(task: &Task, games: usize, seed: u64) -> Result<Game, Error> {
    let first = Game::new(&task.mode.setup, seed)?;
    let most = first.snakes().take_while(|snake| snake.is_alive()).count();
    if !(1..=most).contains(&task.agents) {
        return Err(Error::Agents { asked: task.agents, most });
    }
    let cells = (first.width() * first.height()) as usize + task.agents * Sizes::of(task).bytes;
    let most = (MOST_CELLS / cells).clamp(1, MOST_GAMES);
    if (1..=most).contains(&games) { Ok(first) } else { Err(Error::Games { asked: games, most }) }
}

fn step_share(
    task: &Task,
    episodes: &mut [Episode],
    actions: &[u8],
    scratch: &mut Scratch,
    mut out: Output<'_>,
) -> Result<(), Error> {
    let sizes = Sizes::of(task);
    out.rewards.fill(0.0);
    let games = episodes.iter_mut().zip(actions.chunks_exact(task.agents));
    for (index, (episode, actions)) in games.enumerate() {
        let rewards = part(out.rewards, index, task.agents).unwrap_or_default();
        episode.step(task, actions, scratch, rewards)?;
        episode.write(task, sizes, index * task.agents, &mut out)?;
    }
    Ok(())
}
