//! What the rules make of a sketch.

use super::sketch::Sketch;
use crate::{import, text::counted};
use snake_core::{LevelError, LevelFault, Mode, Pos, SetupError};

pub enum Review {
    /// The cells that no snake can reach are walls in the mode.
    Playable {
        mode: Box<Mode>,
        sealed: Vec<Pos>,
    },
    Faulty {
        cause: String,
        at: Option<Pos>,
    },
}

impl Review {
    pub fn of(sketch: &Sketch) -> Self {
        match import::own_level(&sketch.to_string()) {
            Ok(mut mode) => {
                let sealed = mode.setup.wall_in_sealed_cells().unwrap_or_default();
                Self::Playable { mode: Box::new(mode), sealed }
            }
            Err(error) => Self::of_fault(sketch, error),
        }
    }

    fn of_fault(sketch: &Sketch, error: LevelError) -> Self {
        let cell = Some(sketch.cell_at(error.line, error.column));
        let faulty = |cause: &str, at| Self::Faulty { cause: cause.into(), at };
        match error.fault {
            LevelFault::TooFewStarts { .. } => faulty("The level needs a start", None),
            LevelFault::LonePortal(digit) => {
                faulty(&format!("Portal {digit} needs its twin"), cell)
            }
            LevelFault::Invalid(SetupError::AdjacentPortals(_)) => {
                faulty("Portals may not lie side by side", cell)
            }
            other => faulty(&other.to_string(), None),
        }
    }

    /// What the player should mend, if anything.
    pub fn warning(&self) -> Option<String> {
        match self {
            Self::Playable { sealed, .. } if sealed.is_empty() => None,
            Self::Playable { sealed, .. } => {
                let cells = counted(sealed.len() as u64, "crossed cell");
                Some(format!("No snake can reach the {cells}. In play, that is wall."))
            }
            Self::Faulty { cause, .. } => Some(cause.clone()),
        }
    }
}
