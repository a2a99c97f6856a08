//! A batch's serde form. Binary formats store fields and variants by position, so a released form
//! never changes: a new field means a new variant of `Stored`.

use crate::{Actions, Rewards, Starts, View};
use serde::{Deserialize, Serialize};
use snake_core::{Game, Mode};
use std::{borrow::Cow, collections::BTreeMap};

/// `G` is the list of games. It comes last in every version, which `from_postcard` relies on.
#[derive(Serialize, Deserialize)]
pub(super) enum Stored<'a, G> {
    #[serde(rename = "version-1")]
    V1(V1<'a, G>),
    #[serde(rename = "version-2")]
    V2(V2<'a, G>),
    #[serde(rename = "version-3")]
    V3(V3<'a, G>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct V1<'a, G> {
    pub mode: Cow<'a, Mode>,
    pub agents: usize,
    #[serde(with = "StoredView")]
    pub view: View,
    #[serde(with = "StoredActions")]
    pub actions: Actions,
    #[serde(with = "StoredRewards")]
    pub rewards: Rewards,
    pub hunger_limit: Option<u64>,
    pub strength: String,
    pub autoreset: bool,
    pub records: bool,
    pub games: G,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct V2<'a, G> {
    /// The task's `max_episode_steps`.
    pub step_limit: Option<u64>,
    pub batch: V1<'a, G>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct V3<'a, G> {
    pub added: AddedInV3<'a>,
    pub batch: V2<'a, G>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AddedInV3<'a> {
    /// The levels after the first, which is `V1::mode`.
    pub more_levels: Cow<'a, [Mode]>,
    #[serde(with = "StoredStarts")]
    pub starts: Starts,
    #[serde(with = "StoredView")]
    pub planes_view: View,
    pub chosen_planes: Option<Vec<usize>>,
    pub given: GivenGames<'a>,
}

/// The game that each episode was told to begin from, by its index.
pub(super) type GivenGames<'a> = BTreeMap<usize, Cow<'a, Game>>;

impl AddedInV3<'_> {
    /// What the earlier versions stand for.
    pub const NOTHING: Self = Self {
        more_levels: Cow::Borrowed(&[]),
        starts: Starts::Stated,
        planes_view: View::Board,
        chosen_planes: None,
        given: BTreeMap::new(),
    };
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Starts", rename_all = "kebab-case")]
enum StoredStarts {
    Stated,
    Random,
    Battlesnake,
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
