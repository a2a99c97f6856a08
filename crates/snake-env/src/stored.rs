//! A batch's serde form. Binary formats store fields and variants by position, so a released form
//! never changes: a new field means a new variant of `Stored`.

use crate::{Actions, Batch, Rewards, Task, View, episode::Episode, prepared::Prepared};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use snake_bot::Strength;
use snake_core::{Game, Input, Mode};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
enum Stored<'a> {
    #[serde(rename = "version-1")]
    V1(V1<'a>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct V1<'a> {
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
    /// Each with its hunger and its inputs.
    games: Vec<(Cow<'a, Game>, u64, Cow<'a, [Input]>)>,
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

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Task { agents, view, actions, rewards, hunger_limit, autoreset, records, .. } =
            *self.task();
        let (mode, strength) = (Cow::Borrowed(&self.task().mode), self.task().strength.to_string());
        let games = self.episodes.iter();
        let games =
            games.map(|it| (Cow::Borrowed(&it.game), it.hunger, Cow::from(&it.inputs))).collect();
        let stored = V1 {
            mode,
            agents,
            view,
            actions,
            rewards,
            hunger_limit,
            strength,
            autoreset,
            records,
            games,
        };
        Stored::V1(stored).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::V1(stored) = Stored::deserialize(deserializer)?;
        let V1 { agents, view, actions, rewards, hunger_limit, autoreset, records, games, .. } =
            stored;
        let strength = Strength::named(&stored.strength)
            .ok_or_else(|| D::Error::custom("unknown strength"))?;
        let mode = stored.mode.into_owned();
        let task = Task {
            mode,
            agents,
            view,
            actions,
            rewards,
            hunger_limit,
            strength,
            autoreset,
            records,
        };

        let seed = games.first().map_or(0, |(game, ..)| game.seed());
        let prepared = Prepared::new(task, games.len(), seed).map_err(D::Error::custom)?;
        let first = &prepared.first;
        let shape = |game: &Game| (game.width(), game.height(), game.snakes().len());
        if games
            .iter()
            .any(|(game, ..)| shape(game) != shape(first) || game.rules() != first.rules())
        {
            return Err(D::Error::custom("a game of the batch is not of its mode"));
        }
        let episodes = games.into_iter().map(|(game, hunger, inputs)| {
            Episode::resume(&prepared, game.into_owned(), hunger, inputs.into_owned())
        });
        let episodes = episodes.collect();
        Ok(Self::of(prepared, episodes))
    }
}
