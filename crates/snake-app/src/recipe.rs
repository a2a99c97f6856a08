//! A game made from a few choices: the custom game, and the start of each daily game.
//!
//! Scores and daily games depend on the mode that a recipe gives, so that never changes. A recipe is
//! stored as a part of the settings.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use snake_core::{
    Direction::{Left, Right},
    Edges, FoodKind, FoodLook, HeadOn, Mode, Pace, Setup, Start, Storm,
};
use std::{collections::BTreeSet, ops::RangeInclusive};

/// The name of the custom game's mode.
pub const CUSTOM: &str = "custom";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    pub width: i32,
    pub height: i32,
    pub foods: i32,
    pub edges: Edges,
    pub players: i32,
    pub computers: i32,
    pub twists: BTreeSet<Twist>,
}

/// A switch of the custom game. Each turns on one or more of the core's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    Poison,
    Twin,
    Walls,
    Chase,
    Bite,
    Storm,
    Lantern,
    Bonus,
    CorpseFood,
    Trails,
}

impl Twist {
    pub const ALL: [Self; 10] = {
        use Twist::*;
        [Poison, Twin, Walls, Chase, Bite, Storm, Lantern, Bonus, CorpseFood, Trails]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Poison => "Poison",
            Self::Twin => "Head swaps",
            Self::Walls => "New walls",
            Self::Chase => "Food flees",
            Self::Bite => "Safe bites",
            Self::Storm => "Storm",
            Self::Lantern => "Lantern",
            Self::Bonus => "Bonus food",
            Self::CorpseFood => "Corpse food",
            Self::Trails => "Trails",
        }
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            width: 24,
            height: 16,
            foods: 3,
            edges: Edges::Solid,
            players: 1,
            computers: 0,
            twists: BTreeSet::new(),
        }
    }
}

impl Recipe {
    pub const SIDES: RangeInclusive<i32> = 5..=60;
    pub const FOODS: RangeInclusive<i32> = 1..=25;
    pub const PLAYERS: RangeInclusive<i32> = 1..=4;
    pub const COMPUTERS: RangeInclusive<i32> = 0..=7;

    pub fn check(&self) -> Result<()> {
        check_range("width", self.width, Self::SIDES)?;
        check_range("height", self.height, Self::SIDES)?;
        check_range("foods", self.foods, Self::FOODS)?;
        check_range("players", self.players, Self::PLAYERS)?;
        check_range("computers", self.computers, Self::COMPUTERS)?;
        // Each snake starts on a row of its own, and none on the top one.
        let most_snakes = self.height - 1;
        ensure!(
            self.players + self.computers <= most_snakes,
            "a board that is {} high has room for {most_snakes} snakes",
            self.height
        );
        Ok(())
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    pub fn mode(&self) -> Mode {
        let mut mode = Mode::new(CUSTOM, self.setup());
        mode.level_title = Some(self.summary());
        mode.pace = Pace::per_second(8);
        mode.lantern = self.has(Twist::Lantern).then_some(5);
        mode.food_look = if self.has(Twist::Chase) { FoodLook::Mouse } else { FoodLook::Apple };
        mode
    }

    /// Such as `24×16, wrap, 3 foods, poison`.
    fn summary(&self) -> String {
        let mut parts = vec![format!("{}×{}", self.width, self.height)];
        if self.edges == Edges::Wrap {
            parts.push("wrap".into());
        }
        if self.foods > 1 {
            parts.push(format!("{} foods", self.foods));
        }
        parts.extend(self.twists.iter().map(|twist| twist.name().to_lowercase()));
        parts.join(", ")
    }

    fn setup(&self) -> Setup {
        let kinds = self.food_kinds();
        let mut setup = Setup::new(self.width, self.height)
            .edges(self.edges)
            .head_on(HeadOn::LongerWins)
            .bite_cost(self.has(Twist::Bite).then_some(1))
            .corpse_food(self.has(Twist::CorpseFood).then_some(kinds.len() - 1))
            .food_kinds(kinds);
        if self.has(Twist::Storm) {
            // Enough to cross the board twice, so that it is the storm that starves a snake.
            let health = (2 * (self.width + self.height)).max(100);
            setup = setup.health(health as u32).storm(Storm::new(60, 4));
        }
        for index in 0..self.players + self.computers {
            setup = setup.snake(self.start(index));
        }
        setup
    }

    /// The kind that corpses leave comes last.
    fn food_kinds(&self) -> Vec<FoodKind> {
        let mut food = FoodKind::new()
            .keep(self.foods as u32)
            .reverses(self.has(Twist::Twin))
            .builds_wall(self.has(Twist::Walls));
        food.flees_every = self.has(Twist::Chase).then_some(3);
        let mut kinds = vec![food];
        if self.has(Twist::Bonus) {
            let bonus = FoodKind::new().points(5).keep(0);
            kinds.push(bonus.chance_per_million(20_000).most(1).lifetime(30));
        }
        if self.has(Twist::Poison) {
            let count = (self.width * self.height / 100).clamp(1, 12) as u32;
            kinds.push(FoodKind::new().points(-2).growth(0).shrink(3).keep(count).lifetime(60));
        }
        if self.has(Twist::CorpseFood) {
            kinds.push(FoodKind::new().keep(0));
        }
        kinds
    }

    /// Snakes start from the two sides in turn, each on a row of its own.
    fn start(&self, index: i32) -> Start {
        let snakes = self.players + self.computers;
        // Two cells of body lie behind the head.
        let margin = (self.width / 5).max(2);
        let y = (index + 1) * self.height / (snakes + 1);
        let start = if index % 2 == 0 {
            Start::at((margin, y), Right)
        } else {
            Start::at((self.width - 1 - margin, y), Left)
        };
        let owed = if self.has(Twist::Trails) { u32::MAX } else { 0 };
        start.cells(3).owed(owed)
    }
}

fn check_range(name: &str, value: i32, range: RangeInclusive<i32>) -> Result<()> {
    ensure!(
        range.contains(&value),
        "the custom game's {name} must be {} to {}",
        range.start(),
        range.end()
    );
    Ok(())
}
