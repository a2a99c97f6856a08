use crate::{
    Error, Output, Task,
    episode::{Episode, Scratch},
    error::check_length,
    prepared::Prepared,
    write::write,
};
use snake_core::{Game, Recorder, Replay};
use std::{fmt, iter, panic, sync::Mutex, thread};

/// Games of one task that step together. A batch of one game is an ordinary environment.
///
/// Each game's results depend only on its own seed and actions, whatever the batch's size and
/// threads. It serializes whole, in mid-game, with a version.
pub struct Batch {
    prepared: Prepared,
    pub(crate) episodes: Vec<Episode>,
    /// One for each thread.
    scratches: Vec<Scratch>,
    /// Each step takes the games in the opposite order to the last, and so begins with those that
    /// are still in the processor's cache.
    is_backward: bool,
}

impl Batch {
    /// Starts `games` games. The first is `Game::new(setup, seed)`, and each further one has the
    /// seed after it.
    ///
    /// # Errors
    ///
    /// If one of the task's settings is wrong, or there are no games, more than 2²⁰, or
    /// more than 2³⁰ cells in all their boards and windows.
    pub fn new(task: Task, games: usize, seed: u64) -> Result<Self, Error> {
        let prepared = Prepared::new(task, games, seed)?;
        let start = |index| prepared.start(seed.wrapping_add(index));
        let episodes = (0..games as u64)
            .map(|index| Ok(Episode::resume(&prepared, start(index)?, 0, Vec::new())))
            .collect::<Result<_, Error>>()?;
        Ok(Self::of(prepared, episodes))
    }

    pub(crate) fn of(prepared: Prepared, episodes: Vec<Episode>) -> Self {
        Self {
            scratches: vec![Scratch::new(&prepared.task)],
            prepared,
            episodes,
            is_backward: false,
        }
    }

    /// Shares each step among this many threads, from 1 to 256. It is 1 at first.
    ///
    /// Threads last for one step, so that a batch survives a `fork`. They pay off from some
    /// thousands of games.
    pub fn set_threads(&mut self, threads: usize) {
        let threads = threads.clamp(1, self.episodes.len().min(256));
        self.scratches.resize_with(threads, || Scratch::new(&self.prepared.task));
    }

    /// Its settings.
    pub fn task(&self) -> &Task {
        &self.prepared.task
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
        self.episodes.get_mut(index).ok_or(Error::NoSuchGame(index))?.reset(&self.prepared, seed)
    }

    /// Writes the games as they stand, with rewards of 0. Call it for the first observation.
    ///
    /// # Errors
    ///
    /// If a slice of `out` is neither empty nor of the right length.
    pub fn observe(&self, out: Output<'_>) -> Result<(), Error> {
        out.check(self.episodes.len() * self.task().agents, self.prepared.sizes)?;
        out.rewards.fill(0.0);
        write::<false>(&self.prepared, &self.episodes, out);
        Ok(())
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
        self.is_backward ^= true;
        let Self { ref prepared, ref mut episodes, ref mut scratches, is_backward } = *self;
        let (task, sizes) = (&prepared.task, prepared.sizes);
        check_length("actions", actions.len(), episodes.len() * task.agents)?;
        out.check(actions.len(), sizes)?;
        let action = actions.iter().copied().fold(0, u8::max);
        if usize::from(action) >= sizes.actions {
            return Err(Error::Action { action, count: sizes.actions });
        }

        let is_alone = task.mode.setup.snake_count() == 1;
        let step_share = if is_alone { step_share::<true> } else { step_share::<false> };
        let share_count = if scratches.len() == 1 { 1 } else { scratches.len() * SHARES_A_THREAD };
        let games_a_share = episodes.len().div_ceil(share_count);
        let shares = Mutex::new(episodes.chunks_mut(games_a_share).map(|episodes| {
            let agents = episodes.len() * task.agents;
            let actions = actions.split_off(..agents).unwrap_or_default();
            (episodes, actions, out.split_off(agents, sizes))
        }));
        let work = |scratch: &mut Scratch| {
            iter::from_fn(|| shares.lock().ok()?.next()).try_for_each(|(episodes, actions, out)| {
                step_share(prepared, episodes, actions, scratch, is_backward, out)
            })
        };
        thread::scope(|scope| {
            let mut scratches = scratches.iter_mut();
            let own = scratches.next();
            let others = Vec::from_iter(scratches.map(|scratch| scope.spawn(|| work(scratch))));
            own.map_or(Ok(()), work)?;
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
            self.episodes.get(index).filter(|_| self.task().records)?;
        let mut recorder = Recorder::new(self.prepared.start(game.seed()).ok()?);
        for tick in inputs.chunks(game.snakes().len()) {
            recorder.step_all(tick);
        }
        Some(recorder.to_replay().with_mode(self.task().mode.clone()))
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (task, games) = (self.task(), self.episodes.len());
        f.debug_struct("Batch").field("task", task).field("games", &games).finish_non_exhaustive()
    }
}

/// Threads take small shares as they come free, since one may take milliseconds to start.
const SHARES_A_THREAD: usize = 16;

/// The games that are stepped and then written together, while they are in the nearest cache.
const BLOCK: usize = 32;

/// `ALONE` is as for [`Episode::step`].
fn step_share<const ALONE: bool>(
    prepared: &Prepared,
    episodes: &mut [Episode],
    actions: &[u8],
    scratch: &mut Scratch,
    is_backward: bool,
    mut out: Output<'_>,
) -> Result<(), Error> {
    let (agents, sizes) = (if ALONE { 1 } else { prepared.task.agents }, prepared.sizes);
    let mut unwanted = vec![0.0; if out.rewards.is_empty() { BLOCK * agents } else { 0 }];
    let blocks = episodes.chunks_mut(BLOCK).zip(actions.chunks(BLOCK * agents));
    let mut blocks = Vec::from_iter(
        blocks.map(|(games, actions)| (games, actions, out.split_off(actions.len(), sizes))),
    );
    if is_backward {
        blocks.reverse();
    }
    for (episodes, actions, out) in blocks {
        let rewards = if out.rewards.is_empty() { &mut unwanted } else { &mut *out.rewards };
        let games = episodes.iter_mut().zip(actions.chunks_exact(agents));
        for ((episode, actions), rewards) in games.zip(rewards.chunks_exact_mut(agents)) {
            episode.step::<ALONE>(prepared, actions, scratch, rewards)?;
        }
        write::<ALONE>(prepared, episodes, out);
    }
    Ok(())
}
