//! A batch's serde form. Binary formats store fields and variants by position, so a released form
//! never changes: a new field means a new variant of `Stored`.

use crate::{
    Actions, Batch, Error, Rewards, Task, View, episode::Episode, memory, prepared::Prepared,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use snake_bot::Strength;
use snake_core::{Game, Input, Mode};
use std::borrow::Cow;

/// `G` is the list of games. It comes last in every version, which `from_postcard` relies on.
#[derive(Serialize, Deserialize)]
enum Stored<'a, G> {
    #[serde(rename = "version-1")]
    V1(V1<'a, G>),
    #[serde(rename = "version-2")]
    V2(V2<'a, G>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct V1<'a, G> {
    mode: Cow<'a, Mode>,
    agents: usize,
    #[serde(with = "StoredView")]
    view: View,
    #[serde(with = "StoredActions")]
    actions: Actions,
    #[serde(with = "StoredRewards")]
    rewards: Rewards,
    hunger_limit: Option<u64>,
    strength: String,
    autoreset: bool,
    records: bool,
    games: G,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct V2<'a, G> {
    step_limit: Option<u64>,
    batch: V1<'a, G>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "View", rename_all = "kebab-case")]
enum StoredView {
    Board,
    Window { radius: u8 },
    TurnedWindow { radius: u8 },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Actions", rename_all = "kebab-case")]
enum StoredActions {
    Absolute,
    Relative,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rewards")]
struct StoredRewards {
    point: f64,
    death: f64,
    win: f64,
    tick: f64,
}

/// A game, its hunger and its inputs. The released form is a tuple, so the fields have no names.
type StoredEpisode = (Game, u64, Vec<Input>);

/// Writes each episode as a [`StoredEpisode`], without a copy of them all.
struct Episodes<'a>(&'a [Episode]);

impl Serialize for Episodes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let episodes = self.0.iter();
        serializer.collect_seq(episodes.map(|it| (&it.game, it.hunger(), &it.inputs)))
    }
}

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let task = self.task();
        let batch = V1 {
            mode: Cow::Borrowed(&task.mode),
            agents: task.agents,
            view: task.view,
            actions: task.actions,
            rewards: task.rewards,
            hunger_limit: task.hunger_limit,
            strength: task.strength.to_string(),
            autoreset: task.autoreset,
            records: task.records,
            games: Episodes(&self.episodes),
        };
        // The earliest version that can hold it is written, so that earlier releases can read it.
        let stored = match task.step_limit {
            None => Stored::V1(batch),
            step_limit => Stored::V2(V2 { step_limit, batch }),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<Vec<StoredEpisode>>::deserialize(deserializer)?;
        let (task, games) = stored.into_task_and_games().map_err(D::Error::custom)?;
        restore(task, games.len(), games.into_iter().map(Ok)).map_err(D::Error::custom)
    }
}

impl Batch {
    /// Reads a batch that was serialized with postcard.
    ///
    /// `postcard::from_bytes` gives the same batch. This one keeps the cause of an error, and
    /// checks for memory as it goes.
    ///
    /// ```
    /// # use snake_core::*; use snake_env::*;
    /// let batch = Batch::new(Task::new(Mode::default()), 2, 0)?;
    /// let copy = Batch::from_postcard(&postcard::to_allocvec(&batch)?)?;
    /// assert!(copy.games().eq(batch.games()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] if the bytes are no batch, and otherwise as [`Batch::new`].
    pub fn from_postcard(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = postcard::Deserializer::from_bytes(bytes);
        let unreadable = |_| Error::Unreadable("it is damaged, or from a later release");
        // Postcard writes a list as its length and then its values, so the games can be read singly.
        let stored = Stored::<usize>::deserialize(&mut reader).map_err(unreadable)?;
        let (task, count) = stored.into_task_and_games()?;
        let game_bytes = memory::one_game(&task);
        let read_game = |_| {
            memory::check(game_bytes)?;
            StoredEpisode::deserialize(&mut reader).map_err(unreadable)
        };
        restore(task, count, (0..count).map(read_game))
    }
}

impl<G> Stored<'_, G> {
    fn into_task_and_games(self) -> Result<(Task, G), Error> {
        let V2 { step_limit, batch } = match self {
            Self::V1(batch) => V2 { step_limit: None, batch },
            Self::V2(latest) => latest,
        };
        let strength =
            Strength::named(&batch.strength).ok_or(Error::Unreadable("its strength is unknown"))?;
        let task = Task {
            mode: batch.mode.into_owned(),
            agents: batch.agents,
            view: batch.view,
            actions: batch.actions,
            rewards: batch.rewards,
            hunger_limit: batch.hunger_limit,
            step_limit,
            strength,
            autoreset: batch.autoreset,
            records: batch.records,
        };
        Ok((task, batch.games))
    }
}

fn restore(
    task: Task,
    count: usize,
    games: impl Iterator<Item = Result<StoredEpisode, Error>>,
) -> Result<Batch, Error> {
    let mut games = games.peekable();
    // This seed has made a game of the task before, so its random starts fit.
    let seed = match games.peek() {
        Some(Ok((game, ..))) => game.seed(),
        _ => 0,
    };
    let prepared = Prepared::new(task, count, seed)?;
    let mut episodes = memory::list(count)?;
    for stored in games {
        let (game, hunger, inputs) = stored?;
        if !is_of_same_mode(&game, &prepared.first) {
            return Err(Error::Unreadable("a game of the batch is not of its mode"));
        }
        prepared.needs.check_new_game(episodes.len())?;
        episodes.push(Episode::resume(&prepared, game, hunger, inputs));
    }
    Ok(Batch::of(prepared, episodes))
}

fn is_of_same_mode(game: &Game, start: &Game) -> bool {
    game.width() == start.width()
        && game.height() == start.height()
        && game.snakes().len() == start.snakes().len()
        && game.rules() == start.rules()
}
