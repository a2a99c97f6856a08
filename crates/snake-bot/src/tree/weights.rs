//! What the search on the compact position values. `examples/tune` adjusts these.

use snake_core::{AnyGame, HeadOn};

/// Declares each weight once, with its name, its meaning and its two tuned values.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $longer_wins:literal, $both_die:literal;)*) => {
        /// The whole board as territory is worth 1,000.
        #[derive(Clone, Copy)]
        pub(crate) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Weights {
            const LONGER_WINS: Self = Self { $($name: $longer_wins,)* };
            const BOTH_DIE: Self = Self { $($name: $both_die,)* };
        }

        #[cfg(feature = "tuning")]
        impl Weights {
            const COUNT: usize = [$($both_die,)*].len();

            pub fn to_array(self) -> [f32; Self::COUNT] {
                [$(self.$name,)*]
            }

            pub fn from_array([$($name,)*]: [f32; Self::COUNT]) -> Self {
                Self { $($name,)* }
            }
        }
    };
}

// Each has its value where the longer snake wins a head-on, and then where both die.
weights! {
    /// The share of a cell's worth that a hazard takes.
    hazard: 0.72, 0.7;
    /// The worth of a cell that a body has yet to leave, as a share of a free one.
    covered: 0.69, 0.7;
    /// The most that being longer than the longest rival is worth.
    lead: 2350.0, 0.0;
    /// The lead in cells that is worth half of that.
    half_lead: 2.1, 3.0;
    /// Each cell of length.
    length: 17.0, 40.0;
    /// Each food in a snake's territory.
    food: 21.0, 5.0;
    /// Having a food at the head. It falls off with the steps to the nearest.
    nearness: 132.0, 20.0;
    /// Having no health to spare for the way to a food.
    hunger: 870.0, 400.0;
    /// The health to spare at which hunger begins.
    comfort: 23.0, 40.0;
    /// Having no territory. It falls off up to the snake's length.
    trapped: 940.0, 800.0;
    /// Being in the middle of the board rather than in a corner.
    centre: 29.0, 0.0;
    /// Each rival that is alive.
    rival: 59.0, 150.0;
    /// A first step toward food.
    first_step: 4.3, 50.0;
    /// The territory, in lengths of a snake, beyond which more of it matters little.
    plenty: 11.0, 4.0;
    /// What a rival's food and growth count for, beside ours. Where length wins nothing, a snake
    /// that grudges them stands guard and never eats.
    rival_growth: 1.8, 0.0;
}

impl Weights {
    pub fn tuned_for(game: &AnyGame) -> Self {
        if game.rules().head_on == HeadOn::LongerWins { Self::LONGER_WINS } else { Self::BOTH_DIE }
    }
}
