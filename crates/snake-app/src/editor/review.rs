//! What the rules make of a sketch.

use super::Sketch;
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
        let LevelError { line, column, fault, .. } = match import::own_level(&sketch.to_string()) {
            Ok(mut mode) => {
                let sealed = mode.setup.wall_in_sealed_cells().unwrap_or_default();
                return Self::Playable { mode: Box::new(mode), sealed };
            }
            Err(error) => error,
        };
        let at = Some(sketch.cell_at(line, column));
        let (cause, at) = match fault {
            LevelFault::TooFewStarts { .. } => ("The level needs a start".into(), None),
            LevelFault::LonePortal(digit) => (format!("Portal {digit} needs its twin"), at),
            LevelFault::Invalid(SetupError::AdjacentPortals(_)) => {
                ("Portals may not lie side by side".into(), at)
            }
            other => (other.to_string(), None),
        };
        Self::Faulty { cause, at }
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
