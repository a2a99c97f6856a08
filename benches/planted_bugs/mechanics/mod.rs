//! The mechanics, each in a correct form and with each of its planted bugs.
//!
//! A model that had not seen the generator wrote them. The generator was tuned on one half alone.

mod held_out {
    pub mod belts;
    pub mod bombs;
    pub mod gates;
}
mod tuning {
    pub mod gravity;
    pub mod keys;
    pub mod mines;
}

use proptest::test_runner::TestCaseError;
use snake_core::testing::{Boards, Check, Feature};
use snake_core::{Counter, EditError, Game, Input, Mechanic, Piece, Setup, Turn};
use std::ops::RangeInclusive;

/// One form of a mechanic, with all that its file states.
pub struct Form {
    pub name: String,
    /// A level and turns that show the bug. The correct form has none.
    #[allow(dead_code, reason = "only `tests/planted_bugs.rs` plays it")]
    pub witness: Option<(&'static str, Vec<Vec<Input>>)>,
    pub mechanic: Box<dyn Mechanic>,
    pub pieces: &'static [Piece],
    pub snakes: RangeInclusive<usize>,
    pub counters: &'static [(Counter, RangeInclusive<i32>)],
    pub uses_action: bool,
    pub may_wrap: bool,
    pub rules: fn(Setup) -> Setup,
    pub property: fn(&Game, &[Input], &Game) -> Result<(), String>,
}

/// A mechanic in all its forms.
pub struct Planted {
    pub correct: Form,
    pub bugs: Vec<Form>,
}

macro_rules! planted {
    ($half:ident::$file:ident::$mechanic:ident) => {{
        use $half::$file as file;
        let form = |bug: Option<file::Bug>| Form {
            name: match bug {
                Some(bug) => format!("{}: {bug:?}", stringify!($file)),
                None => stringify!($file).into(),
            },
            witness: bug.map(file::witness),
            mechanic: Box::new(file::$mechanic { bug }),
            pieces: file::PIECES,
            snakes: file::SNAKES,
            counters: file::COUNTERS,
            uses_action: file::USES_ACTION,
            may_wrap: file::MAY_WRAP,
            rules: file::rules,
            property: file::property,
        };
        Planted {
            correct: form(None),
            bugs: file::BUGS.iter().map(|&bug| form(Some(bug))).collect(),
        }
    }};
}

pub struct Half {
    pub name: &'static str,
    pub mechanics: Vec<Planted>,
}

pub fn halves() -> Vec<Half> {
    let tuning = vec![
        planted!(tuning::gravity::Gravity),
        planted!(tuning::keys::Keys),
        planted!(tuning::mines::Mines),
    ];
    let held_out = vec![
        planted!(held_out::belts::Belts),
        planted!(held_out::bombs::Bombs),
        planted!(held_out::gates::Gates),
    ];
    vec![Half { name: "tuning", mechanics: tuning }, Half { name: "held out", mechanics: held_out }]
}

impl Form {
    /// What the file says its boards may hold, at the default size and density.
    pub fn boards(&self) -> Boards {
        let mut boards = Boards::new().snakes(self.snakes.clone()).settings(self.rules);
        for &piece in self.pieces {
            boards = boards.piece(piece);
        }
        for (counter, values) in self.counters {
            boards = boards.counter(*counter, values.clone());
        }
        if self.uses_action {
            boards = boards.with(Feature::Action);
        }
        if self.may_wrap {
            boards = boards.with(Feature::Wrap);
        }
        boards
    }

    /// The test that the mechanic's author would write.
    pub fn check(&self, boards: Boards) -> Check<'_> {
        let mechanic = |turn: &mut Turn<'_>, inputs: &[Input]| -> Result<(), EditError> {
            self.mechanic.turn(turn, inputs)
        };
        Check::new(mechanic, boards).property(|turn| {
            (self.property)(turn.before, turn.inputs, turn.after).map_err(TestCaseError::fail)
        })
    }
}
