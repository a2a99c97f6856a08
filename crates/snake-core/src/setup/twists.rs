//! Turning the twists of the rules on, and refusing the values that a twist cannot have.

use super::{Setup, SetupError};
use crate::{Rules, Storm, Twist};

impl Setup {
    /// Lets a snake survive its own body, which it cuts off there at this cost in points for each
    /// cell. With `None`, the default, that kills it.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let coil = Start::body([(1, 1), (0, 1), (0, 0), (1, 0), (2, 0)], Right).owed(1);
    /// let mut game = Game::new(&Setup::new(3, 3).bite_cost(1).food((2, 2), 0).snake(coil), 0)?;
    /// game.step(Up);
    /// assert_eq!(game.to_string(), "o^.\noo.\n..*");
    /// assert_eq!(game.first_snake().score(), -2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn bite_cost(mut self, points: impl Into<Option<u32>>) -> Self {
        self.rules.bite_cost = points.into();
        self
    }

    /// Makes a dead snake leave food of this kind on every second cell. By default it leaves none.
    /// It makes a fight worth having.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let setup = Setup::new(4, 2).endless(true).corpse_food(0).food((3, 1), 0);
    /// let mut game = Game::new(&setup.snake(Start::at((3, 0), Right).cells(4)), 0)?;
    /// game.step(Right);
    /// assert_eq!(game.to_string(), ".*.*\n...*");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn corpse_food(mut self, kind: impl Into<Option<usize>>) -> Self {
        self.rules.corpse_food = kind.into();
        self
    }

    /// Sets hazards that close in from the edges, and so bring a game to its end. By default there
    /// are none. It needs [`health`](Self::health).
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let mut game = Game::new(&Setup::classic().health(100).storm(Storm::new(1, 14)), 0)?;
    /// game.step(Up);
    /// assert_eq!(game.hazard((0, 5)), 14);
    /// assert_eq!(game.hazard((1, 5)), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn storm(mut self, storm: impl Into<Option<Storm>>) -> Self {
        self.rules.storm = storm.into();
        self
    }

    /// Makes every meeting of two heads a head-on, which [`head_on`](Self::head_on) then decides.
    ///
    /// By default only heads that enter one cell are in a head-on. A snake that meets a held head
    /// has hit a body, and so have two that swap cells. So where snakes move at different speeds,
    /// the gap between them decides who survives. Turn this on for such a game.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let setup = Setup::new(5, 2)
    ///     .head_on(HeadOn::LongerWins)
    ///     .fair_head_ons(true)
    ///     .snake(Start::at((1, 0), Right).cells(2))
    ///     .snake(Start::at((2, 0), Left));
    /// let mut game = Game::new(&setup, 0)?;
    /// game.step_all(&[Input::KeepGoing, Input::Hold]);
    /// assert_eq!(game.outcome(), Some(Outcome::LastAlive(game.first_snake().id())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fair_head_ons(mut self, fair: bool) -> Self {
        self.rules.fair_head_ons = fair;
        self
    }
}

pub(super) fn check_twists(rules: &Rules) -> Result<(), SetupError> {
    let mut twists = rules.twists().peekable();
    if twists.peek().is_none() {
        return Ok(());
    }
    if rules.periods().any(|every| every == 0) {
        return Err(SetupError::ZeroPeriod);
    }
    for twist in twists {
        match twist {
            Twist::CorpseFood => check_corpse_food(rules)?,
            Twist::Storm => check_storm(rules)?,
            // These can have any value, but for a period of 0.
            Twist::Shrink
            | Twist::Reverses
            | Twist::BuildsWall
            | Twist::FleesEvery
            | Twist::BiteCost
            | Twist::FairHeadOns => {}
        }
    }
    Ok(())
}

fn check_corpse_food(rules: &Rules) -> Result<(), SetupError> {
    match rules.corpse_food {
        Some(kind) if kind >= rules.food_kinds.len() => Err(SetupError::UnknownFoodKind(kind)),
        _ => Ok(()),
    }
}

fn check_storm(rules: &Rules) -> Result<(), SetupError> {
    if rules.health.is_none() {
        return Err(SetupError::HealthIsOff);
    }
    if rules.storm.is_some_and(|storm| storm.damage == 0) {
        return Err(SetupError::HarmlessStorm);
    }
    Ok(())
}
