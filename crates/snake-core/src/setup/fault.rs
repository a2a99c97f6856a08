//! Finding the item of a setup that an error is about.

use super::{Setup, SetupError, Validator};
use crate::{FoodKind, Pos, SeededRng, rng::Dice};
use alloc::{format, string::String, vec::Vec};
use core::fmt;

/// A [`SetupError`] with the item at fault, from [`Setup::check`].
///
/// It displays as both, such as `snake 1: (40, 3) is off the board`. Items count from 0, in the
/// order in which they were added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFault {
    /// Empty where the error is about the whole setup. Two items can share a fault.
    items: Vec<String>,
    error: SetupError,
}

impl SetupFault {
    /// What is wrong, as [`Game::new`](crate::Game::new) reports it.
    pub fn error(&self) -> SetupError {
        self.error
    }
}

impl fmt::Display for SetupFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.items[..] {
            [] => self.error.fmt(f),
            [one] => write!(f, "{one}: {}", self.error),
            [one, other, ..] => write!(f, "{one} and {other}: {}", self.error),
        }
    }
}

impl core::error::Error for SetupFault {}

impl Setup {
    /// Checks the setup as [`Game::new`](crate::Game::new) does with seed 0, and starts no game.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Setup, Start};
    /// let setup = Setup::classic().walls([(3, 3)]).snake(Start::at((3, 3), Up));
    /// let fault = setup.check().unwrap_err();
    /// assert_eq!(fault.to_string(), "a wall and snake 1: (3, 3) would hold two things at once");
    /// ```
    ///
    /// # Errors
    ///
    /// Names what is wrong, and the snake, food, wall or other item that it is wrong with.
    pub fn check(&self) -> Result<(), SetupFault> {
        let mut dice = Dice { rng: &mut SeededRng::new(0), drawn: &mut 0 };
        let mut validator = Validator::default();
        let result = validator.validate(self, false, &mut dice);
        result.map_err(|error| SetupFault { items: items_at_fault(self, &validator, error), error })
    }
}

fn items_at_fault(setup: &Setup, validator: &Validator, error: SetupError) -> Vec<String> {
    if let Some(snake) = validator.snake_in_hand {
        return [format!("snake {snake}")].into();
    }
    let kinds = &setup.rules.food_kinds;
    let item = match error {
        SetupError::OffBoard(at) => return items_on(setup, validator, at).take(1).collect(),
        SetupError::Overlap(at) => return items_on(setup, validator, at).take(2).collect(),
        SetupError::Chance(_) => {
            first_of("food kind", kinds, |kind| kind.chance_per_million > FoodKind::CERTAIN)
        }
        SetupError::ZeroLifetime => first_of("food kind", kinds, |kind| kind.lifetime == Some(0))
            .or_else(|| first_of("food", &setup.foods, |food| food.life == Some(0))),
        SetupError::ZeroPeriod => first_of("food kind", kinds, |kind| kind.flees_every == Some(0))
            .or_else(|| Some("storm".into())),
        SetupError::UnknownFoodKind(kind) if setup.rules.corpse_food == Some(kind) => {
            Some("corpse_food".into())
        }
        SetupError::UnknownFoodKind(kind) => {
            first_of("food", &setup.foods, |food| food.kind == kind)
        }
        SetupError::HealthIsOff if setup.rules.storm.is_some() => Some("storm".into()),
        SetupError::HealthIsOff => Some("hazard 0".into()),
        SetupError::PortalDigit(digit) => {
            first_of("portal pair", &setup.portals, |pair| pair.digit == Some(digit))
        }
        // The other errors name their item themselves, or are about the whole setup.
        _ => None,
    };
    item.into_iter().collect()
}

fn first_of<T>(name: &str, items: &[T], is_at_fault: impl Fn(&T) -> bool) -> Option<String> {
    items.iter().position(is_at_fault).map(|index| format!("{name} {index}"))
}

/// Names what the setup puts on a cell. What only lies under a cell comes last.
fn items_on(setup: &Setup, validator: &Validator, at: Pos) -> impl Iterator<Item = String> {
    let numbered = |name: &'static str| move |index| format!("{name} {index}");
    let pieces = |solid: bool| {
        let here = setup.pieces.iter().filter(move |placed| placed.at == at);
        let pieces = here.map(|placed| placed.piece).filter(move |piece| piece.is_solid() == solid);
        pieces.map(|piece| format!("the piece {:?}", piece.letter()))
    };
    let wall = setup.walls.contains(&at).then(|| "a wall".into());
    let portals = (0..setup.portals.len()).filter(move |&i| setup.portals[i].ends.contains(&at));
    let foods = (0..setup.foods.len()).filter(move |&i| setup.foods[i].at == at);
    let hazards = (0..setup.hazards.len()).filter(move |&i| setup.hazards[i].at == at);
    // Two flat pieces are in each other's way, and in nothing else's.
    let has_two_flat = pieces(false).nth(1).is_some();
    let clashing_flat = pieces(false).filter(move |_| has_two_flat);
    clashing_flat
        .chain(wall)
        .chain(portals.map(numbered("portal pair")))
        .chain(foods.map(numbered("food")))
        .chain(pieces(true))
        .chain(validator.snakes_on(at).map(numbered("snake")))
        .chain(pieces(false).filter(move |_| !validator.topology.contains(at)))
        .chain(hazards.filter(move |_| !validator.topology.contains(at)).map(numbered("hazard")))
}
