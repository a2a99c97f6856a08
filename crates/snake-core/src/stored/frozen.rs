//! How the frozen versions, 1 and 2, convert to and from version 3.
//!
//! A frozen struct lists the fields of a record that it holds. It refuses a record that uses any
//! other, so a setting that is added later can never be dropped in silence.

use super::refusal::Refusal;
use crate::{Direction, Edges, FoodLook, Growth, HeadOn, Outcome, Pos, Reversal, SnakeId};
use alloc::{string::String, vec::Vec};

/// A value as a frozen version stores it. `Latest` is the same value as it is today.
pub(super) trait Frozen<Latest>: Sized {
    /// `None` if this version cannot hold all of `latest`.
    fn freeze(latest: &Latest) -> Option<Self>;

    fn thaw(self) -> Result<Latest, Refusal>;
}

impl<T: Frozen<Latest>, Latest> Frozen<Option<Latest>> for Option<T> {
    fn freeze(latest: &Option<Latest>) -> Option<Self> {
        match latest {
            Some(value) => Some(Some(T::freeze(value)?)),
            None => Some(None),
        }
    }

    fn thaw(self) -> Result<Option<Latest>, Refusal> {
        self.map(T::thaw).transpose()
    }
}

impl<T: Frozen<Latest>, Latest> Frozen<Vec<Latest>> for Vec<T> {
    fn freeze(latest: &Vec<Latest>) -> Option<Self> {
        latest.iter().map(T::freeze).collect()
    }

    fn thaw(self) -> Result<Vec<Latest>, Refusal> {
        self.into_iter().map(T::thaw).collect()
    }
}

/// For types that are stored the same in every version, each with the values that the frozen
/// versions hold. So a variant that an enum gains later is written as version 3.
macro_rules! same_in_every_version {
    ($($Type:ty: $released:pat,)+) => {$(
        impl Frozen<$Type> for $Type {
            fn freeze(latest: &Self) -> Option<Self> {
                matches!(latest, $released).then(|| latest.clone())
            }

            fn thaw(self) -> Result<Self, Refusal> {
                Ok(self)
            }
        }
    )+};
}
pub(super) use same_in_every_version;

same_in_every_version! {
    bool: _,
    i32: _,
    u32: _,
    u64: _,
    usize: _,
    String: _,
    Direction: _,
    Pos: _,
    [Pos; 2]: _,
    SnakeId: _,
    Edges: Edges::Solid | Edges::Wrap,
    FoodLook: FoodLook::Apple | FoodLook::Mouse | FoodLook::Varied,
    Growth: Growth::AtOnce | Growth::NextTick,
    HeadOn: HeadOn::BothDie | HeadOn::LongerWins,
    Outcome: Outcome::Declared(_),
    Reversal: Reversal::Ignore | Reversal::Fatal,
}

/// Gives a frozen struct the defaults of version 3, for the keys that a typed form leaves out.
macro_rules! default_from {
    ($Name:ident, $Latest:ty) => {
        impl Default for $Name {
            fn default() -> Self {
                Frozen::freeze(&<$Latest>::default()).expect("every version holds the defaults")
            }
        }
    };
}
pub(super) use default_from;

/// Declares a frozen struct that holds these fields of a record, in this order.
macro_rules! frozen_record {
    (
        struct $Name:ident of $Record:ident, expecting $expecting:literal {
            $($field:ident: $Type:ty,)+
        }
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields, expecting = $expecting)]
        pub(in crate::stored) struct $Name {
            $($field: $Type,)+
        }

        default_from!($Name, $Record);

        impl Frozen<$Record> for $Name {
            fn freeze(record: &$Record) -> Option<Self> {
                if !record.uses_only(&[$(stringify!($field),)+]) {
                    return None;
                }
                Some(Self { $($field: Frozen::freeze(&record.$field)?,)+ })
            }

            fn thaw(self) -> Result<$Record, Refusal> {
                let mut record = $Record::default();
                $(record.$field = Frozen::thaw(self.$field)?;)+
                Ok(record)
            }
        }
    };
}
pub(super) use frozen_record;

/// Declares a frozen form: its version, and then these fields of each of its records.
macro_rules! frozen_form {
    (
        struct $Name:ident, version $version:literal, expecting $expecting:literal {
            $($record:ident { $($field:ident: $Type:ty,)+ })+
        }
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields, expecting = $expecting)]
        pub(in crate::stored) struct $Name {
            version: u32,
            $($($field: $Type,)+)+
        }

        default_from!($Name, v3::$Name);

        impl Frozen<v3::$Name> for $Name {
            fn freeze(form: &v3::$Name) -> Option<Self> {
                // No `..`, so that no record of the form is overlooked.
                let v3::$Name { version: _, $($record,)+ } = form;
                $(if !$record.uses_only(&[$(stringify!($field),)+]) {
                    return None;
                })+
                Some(Self { version: $version, $($($field: Frozen::freeze(&$record.$field)?,)+)+ })
            }

            fn thaw(self) -> Result<v3::$Name, Refusal> {
                let mut form = v3::$Name::default();
                $($(form.$record.$field = Frozen::thaw(self.$field)?;)+)+
                Ok(form)
            }
        }
    };
}
pub(super) use frozen_form;

/// Declares one version's `StoredSetup`, and its `StoredMode`, which goes on with the same fields.
macro_rules! frozen_setup_and_mode {
    (version $version:literal; mode $mode_fields:tt setup $setup_fields:tt) => {
        frozen_form! {
            struct StoredSetup, version $version, expecting "a setup" {
                setup $setup_fields
            }
        }

        frozen_form! {
            struct StoredMode, version $version, expecting "a mode" {
                mode $mode_fields
                setup $setup_fields
            }
        }
    };
}
pub(super) use frozen_setup_and_mode;
