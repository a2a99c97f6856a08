use crate::{FoodKind, stored::record::record};

/// Declares [`FoodKindRecord`], whose fields are those of [`FoodKind`] under the same names.
macro_rules! food_kind_record {
    ($($field:ident: $Type:ty = $default:expr,)+) => {
        record! {
            struct FoodKindRecord, expecting "a kind of food" {
                $($field: $Type = $default,)+
            }
        }

        impl From<FoodKind> for FoodKindRecord {
            fn from(kind: FoodKind) -> Self {
                Self { $($field: kind.$field,)+ }
            }
        }

        impl FoodKindRecord {
            pub fn restore(self) -> FoodKind {
                // If the compiler misses a field here, add it to the list below.
                FoodKind { $($field: self.$field,)+ }
            }
        }
    };
}

food_kind_record! {
    points: i32 = 1,
    growth: u32 = 1,
    keep: u32 = 1,
    chance_per_million: u32 = 0,
    most: Option<u32> = None,
    lifetime: Option<u32> = None,
    shrink: u32 = 0,
    reverses: bool = false,
    builds_wall: bool = false,
    flees_every: Option<u32> = None,
    // A new key goes here, last.
}
