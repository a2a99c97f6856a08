use crate::{
    Error, Output, Task,
    episode::{Episode, Past, Scratch},
    error::check_length,
    memory,
    prepared::Prepared,
    share::Share,
    stop::Stop,
    threads,
    write::write_any,
};
use snake_core::{Game, Mode, Recorder, Replay};
use std::fmt;

const MAX_THREADS: usize = 256;

/// A vectorized environment: many games of one [`Task`] that step together. A batch of one game is
/// an ordinary environment.
///
/// Each game's results depend only on its own seed and actions, whatever the batch's size and
/// threads. It serializes whole, in mid-game, with a version. A clone plays the same games,
/// with the same food.
#[doc(alias = "Env", alias = "VecEnv", alias = "VectorEnv", alias = "environment", alias = "gym")]
#[derive(Clone)]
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
    /// seed after it. A seed whose random starts do not fit is replaced, as in [`reset`](Self::reset).
    ///
    /// # Errors
    ///
    /// If one of the task's settings is wrong, or there are no games, more than 2²⁰, or more than
    /// [`MAX_CELLS`](crate::MAX_CELLS) cells in all their boards and windows. Also if memory is short.
    pub fn new(task: Task, games: usize, seed: u64) -> Result<Self, Error> {
        let prepared = Prepared::new(task, games, seed)?;
        let mut episodes = memory::list(games)?;
        for index in 0..games {
            prepared.needs.check_new_game(index)?;
            let game = prepared.start(seed.wrapping_add(index as u64))?;
            episodes.push(Episode::resume(&prepared, game, Past::default()));
        }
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
    /// thousands of games. A step uses fewer if the system has no room for them all.
    pub fn set_threads(&mut self, threads: usize) {
        let threads = threads.clamp(1, self.episodes.len().min(MAX_THREADS));
        self.scratches.resize_with(threads, || Scratch::new(&self.prepared.task));
    }

    /// The settings that it was made with.
    pub fn task(&self) -> &Task {
        &self.prepared.task
    }

    /// Each game as it stands.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> {
        self.episodes.iter().map(|episode| &episode.game)
    }

    /// The mode that game `index` plays: the task's, or one of its [levels](Task::from_levels).
    pub fn mode(&self, index: usize) -> Option<&Mode> {
        let game = &self.episodes.get(index)?.game;
        let has_its_rules = |mode: &&Mode| mode.setup.rules() == game.rules();
        let by_seed = self.task().levels().nth(self.task().level_of(game.seed()));
        // The seed of a game from `reset_to` need not match its level, so the rules decide then.
        by_seed.filter(has_its_rules).or_else(|| self.task().levels().find(has_its_rules))
    }

    /// The largest value that [`Output::bytes`] can hold, which is the upper bound of its
    /// observation space.
    pub fn largest_byte(&self) -> u8 {
        use snake_core::cell_code::{HAZARD, OWN_HEAD, PIECE};
        let piece = if self.prepared.has_pieces { PIECE } else { 0 };
        OWN_HEAD | HAZARD | piece
    }

    /// Begins game `index` again. With no seed it takes one that follows from its last, as an
    /// autoreset does.
    ///
    /// If the random starts of a seed leave no room for each other, it goes on to the seed that
    /// follows from that one. [`Game::seed`] tells which it took.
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
    /// If there is no such game, or the random starts fit with none of 100,000 seeds.
    pub fn reset(&mut self, index: usize, seed: Option<u64>) -> Result<(), Error> {
        let episode = self.episodes.get_mut(index).ok_or(Error::NoSuchGame(index))?;
        episode.reset(&self.prepared, seed)
    }

    /// Starts a new episode in game `index`, from the position of `game`. The hunger limit,
    /// `max_episode_steps` and the replay all count from that position.
    ///
    /// ```
    /// # use snake_core::*; use snake_env::*;
    /// let mut game = Game::new(&Setup::classic(), 5)?;
    /// game.step(Direction::Up);
    /// let mut batch = Batch::new(Task::new(Mode::default()), 1, 0)?;
    /// batch.reset_to(0, game.clone())?;
    /// assert!(batch.games().eq([&game]));
    /// # Ok::<(), snake_env::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the batch has no such game. Also if `game` is over for the agents, or its size, its number
    /// of snakes or its rules are not the task's.
    pub fn reset_to(&mut self, index: usize, game: Game) -> Result<(), Error> {
        let place = self.episodes.get_mut(index).ok_or(Error::NoSuchGame(index))?;
        if let Some(reason) = self.prepared.objection_to(&game) {
            return Err(Error::UnsuitableGame { reason });
        }
        self.prepared.needs.check_new_game(index)?;
        let past = Past { given: Some(Box::new(game.clone())), ..Past::default() };
        let episode = Episode::resume(&self.prepared, game, past);
        if episode.is_over {
            let reason = "it is over, or every agent's snake is dead".into();
            return Err(Error::UnsuitableGame { reason });
        }
        *place = episode;
        Ok(())
    }

    /// Resets the games with these indices, and writes their first observations with rewards of 0.
    /// `out` holds only those games, in the order given.
    ///
    /// For Gymnasium's same-step autoreset, turn [`Task::autoreset`] off and call this after each
    /// step with the games that have ended.
    ///
    /// # Errors
    ///
    /// If a slice of `out` does not suit that many games, or as [`reset`](Self::reset).
    pub fn reset_and_observe(&mut self, indices: &[usize], out: Output<'_>) -> Result<(), Error> {
        out.check(indices.len() * self.task().agents, self.prepared.sizes)?;
        for &index in indices {
            self.reset(index, None)?;
        }
        out.rewards.fill(0.0);
        write_any(&self.prepared, indices.iter().map(|&index| &self.episodes[index]), out)
    }

    /// Writes the games as they stand, with rewards of 0. Call it for the first observation.
    ///
    /// # Errors
    ///
    /// If a slice of `out` is neither empty nor of the right length, or memory is short.
    pub fn observe(&self, out: Output<'_>) -> Result<(), Error> {
        out.check(self.episodes.len() * self.task().agents, self.prepared.sizes)?;
        self.prepared.needs.check_workspace()?;
        out.rewards.fill(0.0);
        write_any(&self.prepared, self.episodes.iter(), out)
    }

    /// Plays a tick of every game, with an action for each agent of each. A dead agent's is ignored.
    ///
    /// A game is over when all its agents are terminated or truncated. See [`Task::autoreset`].
    ///
    /// # Errors
    ///
    /// If an action or a slice's length is wrong or memory is short, and then no game has changed.
    /// Also if an autoreset fails as [`reset`](Self::reset) can, and then only some have moved.
    pub fn step(&mut self, actions: &[u8], out: Output<'_>) -> Result<(), Error> {
        self.step_until(actions, out, || false)
    }

    /// As [`step`](Self::step), but it gives up as soon as `stop` returns `true`, as for Ctrl-C.
    ///
    /// It calls `stop` on this thread only, after every few games and before each of the
    /// computer's moves, so keep that function quick.
    ///
    /// ```
    /// # use snake_core::*; use snake_env::*;
    /// let mut batch = Batch::new(Task::new(Mode::default()), 1, 0)?;
    /// assert_eq!(batch.step_until(&[0], Output::default(), || true), Err(Error::Stopped));
    /// # Ok::<(), snake_env::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As `step`, or [`Error::Stopped`]. Each game has then played either all of its tick or none
    /// of it, and `out` is only partly written.
    pub fn step_until(
        &mut self,
        actions: &[u8],
        out: Output<'_>,
        mut stop: impl FnMut() -> bool,
    ) -> Result<(), Error> {
        self.check_actions(actions)?;
        out.check(actions.len(), self.prepared.sizes)?;
        let needs = &self.prepared.needs;
        let thread_count = needs.threads_for_step(self.episodes.len(), self.scratches.len())?;

        self.is_backward = !self.is_backward;
        let games = Share {
            prepared: &self.prepared,
            episodes: &mut self.episodes,
            actions,
            out,
            is_backward: self.is_backward,
        };
        let stop = &mut Stop(&mut stop);
        match &mut self.scratches[..thread_count] {
            [only] => games.step(only, stop),
            several => threads::step(games, several, stop),
        }
    }

    fn check_actions(&self, actions: &[u8]) -> Result<(), Error> {
        check_length("actions", actions.len(), self.episodes.len() * self.task().agents)?;
        let count = self.prepared.sizes.actions;
        let highest = actions.iter().copied().fold(0, u8::max);
        if usize::from(highest) >= count {
            return Err(Error::Action { action: highest, count });
        }
        Ok(())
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
        if !self.task().records {
            return None;
        }
        let Episode { game, inputs, given, .. } = self.episodes.get(index)?;
        let start = match given {
            Some(given) => Game::clone(given),
            None => self.prepared.start(game.seed()).ok()?,
        };
        let mut recorder = Recorder::new(start);
        for tick in inputs.chunks(game.snakes().len()) {
            recorder.step_all(tick);
        }
        Some(recorder.to_replay().with_mode(self.mode(index)?.clone()))
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("task", self.task())
            .field("games", &self.episodes.len())
            .finish_non_exhaustive()
    }
}
