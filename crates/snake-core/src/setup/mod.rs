//! Stating a game, and validating it.

mod builder;
mod error;
mod fault;
mod host_data;
mod limits;
mod random_start;
mod read;
mod source;
mod start;
mod twists;
mod validate;

pub use builder::Setup;
pub(crate) use builder::{Hazard, PortalPair};
pub use error::SetupError;
pub use fault::SetupFault;
pub(crate) use limits::{
    LAST_TICK, MAX_COUNTERS, MAX_EDITS_A_TURN, MAX_FOOD_KINDS, MAX_PIECES, MAX_SIDE, MAX_SNAKES,
};
pub(crate) use random_start::RoomFinder;
pub use start::Start;
pub(crate) use start::{Placement, check_body, check_health};
pub(crate) use validate::{Validator, check_portals_apart, check_rules, sort_distinct};
