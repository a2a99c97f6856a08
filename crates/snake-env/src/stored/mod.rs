//! Writing a batch with serde, and reading it back.

mod forms;

use crate::{
    Batch, Error, Planes, Task,
    episode::{Episode, Past},
    memory,
    prepared::Prepared,
};
use forms::{AddedInV3, GivenGames, Stored, V1, V2, V3};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use snake_bot::Strength;
use snake_core::{Game, Input};
use std::borrow::Cow;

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
        let given = self.episodes.iter().enumerate().filter_map(|(index, episode)| {
            episode.given.as_deref().map(|game| (index, Cow::Borrowed(game)))
        });
        let added = AddedInV3 {
            more_levels: Cow::Borrowed(&task.more_levels),
            starts: task.starts,
            planes_view: task.planes.view,
            chosen_planes: task.planes.chosen.clone(),
            given: given.collect(),
        };
        // The earliest version that can hold it is written, so that earlier releases can read it.
        let step_limit = task.max_episode_steps;
        let stored = if added != AddedInV3::NOTHING {
            Stored::V3(V3 { added, batch: V2 { step_limit, batch } })
        } else if step_limit.is_some() {
            Stored::V2(V2 { step_limit, batch })
        } else {
            Stored::V1(batch)
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<Vec<StoredEpisode>>::deserialize(deserializer)?;
        let Parts { task, given, games } = stored.into_parts().map_err(D::Error::custom)?;
        restore(task, given, games.len(), games.into_iter().map(Ok)).map_err(D::Error::custom)
    }
}

impl Batch {
    /// Reads a batch that was serialized with postcard.
    ///
    /// `postcard::from_bytes` gives the same batch, but its errors do not say what was wrong, and
    /// it aborts the process if memory runs out. This function returns [`Error::Memory`] instead.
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
    #[doc(alias = "checkpoint", alias = "load")]
    pub fn from_postcard(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = postcard::Deserializer::from_bytes(bytes);
        let unreadable = |_| Error::Unreadable { reason: "it is damaged, or from a later release" };
        // Postcard writes a list as its length and then its values, so the games can be read singly.
        let stored = Stored::<usize>::deserialize(&mut reader).map_err(unreadable)?;
        let Parts { task, given, games: count } = stored.into_parts()?;
        let game_bytes = memory::one_game(&task.mode);
        let read_game = |_| {
            memory::check(game_bytes)?;
            StoredEpisode::deserialize(&mut reader).map_err(unreadable)
        };
        restore(task, given, count, (0..count).map(read_game))
    }
}

/// What a stored batch of any version holds.
struct Parts<'a, G> {
    task: Task,
    given: GivenGames<'a>,
    games: G,
}

impl<'a, G> Stored<'a, G> {
    fn into_parts(self) -> Result<Parts<'a, G>, Error> {
        let added = AddedInV3::NOTHING;
        let V3 { added, batch: V2 { step_limit, batch } } = match self {
            Self::V1(batch) => V3 { added, batch: V2 { step_limit: None, batch } },
            Self::V2(batch) => V3 { added, batch },
            Self::V3(latest) => latest,
        };
        let strength = Strength::named(&batch.strength)
            .ok_or(Error::Unreadable { reason: "its strength is unknown" })?;
        let task = Task {
            mode: batch.mode.into_owned(),
            more_levels: added.more_levels.into_owned(),
            starts: added.starts,
            planes: Planes { view: added.planes_view, chosen: added.chosen_planes },
            agents: batch.agents,
            view: batch.view,
            actions: batch.actions,
            rewards: batch.rewards,
            hunger_limit: batch.hunger_limit,
            max_episode_steps: step_limit,
            strength,
            autoreset: batch.autoreset,
            records: batch.records,
        };
        Ok(Parts { task, given: added.given, games: batch.games })
    }
}

fn restore(
    task: Task,
    mut given: GivenGames<'_>,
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
        let given = given.remove(&episodes.len()).map(|game| Box::new(game.into_owned()));
        let is_foreign = |game: &Game| prepared.objection_to(game).is_some();
        if is_foreign(&game) || given.as_deref().is_some_and(is_foreign) {
            return Err(Error::Unreadable { reason: "a game of the batch is not of its mode" });
        }
        prepared.needs.check_new_game(episodes.len())?;
        episodes.push(Episode::resume(&prepared, game, Past { hunger, inputs, given }));
    }
    Ok(Batch::of(prepared, episodes))
}
