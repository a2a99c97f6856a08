use super::{
    Refusal,
    snapshot::StoredGame,
    v1,
    v2::{self, StoredMode},
    versioned::{self, Form, Nested},
    word::Word,
};
use crate::{
    Replay,
    replay::{CHECKPOINT_INTERVAL, Tape},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub(super) type StoredReplay<R> = v2::StoredReplay<Nested<StoredMode>, Nested<StoredGame<R>>>;

const VERSION: u32 = 2;

impl<'de, R: Deserialize<'de>> Form<'de> for StoredReplay<R> {
    const NAME: &'static str = "replay";
    const LATEST: u32 = VERSION;

    fn read_version<D: Deserializer<'de>>(
        version: u32,
        fields: D,
    ) -> Option<Result<Self, D::Error>> {
        match version {
            1 => Some(v1::StoredReplay::deserialize(fields).map(Self::from)),
            2 => Some(Self::deserialize(fields)),
            _ => None,
        }
    }
}

impl<'a, R> From<&'a Replay<R>> for StoredReplay<&'a R> {
    fn from(replay: &'a Replay<R>) -> Self {
        Self {
            version: VERSION,
            mode: replay.mode.as_ref().map(|mode| Nested(mode.into())),
            speed_percent: replay.speed_percent,
            start: Nested((&replay.start).into()),
            ticks: replay.ticks,
            directions: replay.tape.directions.clone(),
            holds: replay.tape.holds.clone(),
            edits: replay.edits.clone(),
            checkpoints: replay.checkpoints.iter().copied().map(Word).collect(),
            final_checksum: Word(replay.final_checksum),
        }
    }
}

impl<R> StoredReplay<R> {
    pub fn restore(self) -> Result<Replay<R>, Refusal> {
        // Every tick takes room, so the size of a replay bounds the ticks that it can ask for.
        if self.ticks.div_ceil(4) > self.directions.len() as u64 {
            return Err(Refusal::Inconsistent(
                "the replay claims more ticks than it has inputs for",
            ));
        }
        if self.ticks / CHECKPOINT_INTERVAL != self.checkpoints.len() as u64 {
            return Err(Refusal::Inconsistent("the replay's checkpoints do not match its ticks"));
        }
        if !self.edits.iter().map(|&(after, _)| after).chain([self.ticks]).is_sorted() {
            return Err(Refusal::Inconsistent(
                "the replay's edits are out of order, or after its end",
            ));
        }
        if self.speed_percent == 0 {
            return Err(Refusal::Inconsistent("the replay's speed is 0"));
        }
        Ok(Replay {
            mode: self.mode.map(|mode| mode.0.restore()).transpose()?,
            speed_percent: self.speed_percent,
            start: self.start.0.restore()?,
            ticks: self.ticks,
            tape: Tape { directions: self.directions, holds: self.holds },
            edits: self.edits,
            checkpoints: self.checkpoints.into_iter().map(|word| word.0).collect(),
            final_checksum: self.final_checksum.0,
        })
    }
}

impl<R: Serialize> Serialize for Replay<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredReplay::from(self).serialize(serializer)
    }
}

impl<'de, R: Deserialize<'de>> Deserialize<'de> for Replay<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        versioned::read::<StoredReplay<R>, D>(deserializer)?.restore().map_err(D::Error::custom)
    }
}
