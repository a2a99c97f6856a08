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
        let (edges, twists) = (Edges::Solid, BTreeSet::new());
        Self { width: 24, height: 16, foods: 3, edges, players: 1, computers: 0, twists }
    }
}

impl Recipe {
    /// The least gives each of nine snakes a row of its own.
    pub const SIDES: RangeInclusive<i32> = 10..=60;
    pub const FOODS: RangeInclusive<i32> = 1..=25;
    pub const PLAYERS: RangeInclusive<i32> = 1..=2;
    pub const COMPUTERS: RangeInclusive<i32> = 0..=7;

    pub fn check(&self) -> Result<()> {
        for (name, value, range) in [
            ("width", self.width, Self::SIDES),
            ("height", self.height, Self::SIDES),
            ("foods", self.foods, Self::FOODS),
            ("players", self.players, Self::PLAYERS),
            ("computers", self.computers, Self::COMPUTERS),
        ] {
            let (least, most) = (range.start(), range.end());
            ensure!(range.contains(&value), "the custom game's {name} must be {least} to {most}");
        }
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
        parts.extend((self.edges == Edges::Wrap).then(|| "wrap".into()));
        parts.extend((self.foods > 1).then(|| format!("{} foods", self.foods)));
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
        self.starts().fold(setup, Setup::snake)
    }

    /// What corpses leave comes last.
    fn food_kinds(&self) -> Vec<FoodKind> {
        let mut food = FoodKind::new()
            .keep(self.foods as u32)
            .reverses(self.has(Twist::Twin))
            .builds_wall(self.has(Twist::Walls));
        food.flees_every = self.has(Twist::Chase).then_some(3);
        let bonus =
            FoodKind::new().points(5).keep(0).chance_per_million(20_000).most(1).lifetime(30);
        let poisons = (self.width * self.height / 100).min(12) as u32;
        let poison = FoodKind::new().points(-2).growth(0).shrink(3).keep(poisons).lifetime(60);
        let further = [
            (Twist::Bonus, bonus),
            (Twist::Poison, poison),
            (Twist::CorpseFood, FoodKind::new().keep(0)),
        ];
        let chosen = further.into_iter().filter(|&(twist, _)| self.has(twist));
        [food].into_iter().chain(chosen.map(|(_, kind)| kind)).collect()
    }

    /// From the two sides in turn, each on a row of its own.
    fn starts(&self) -> impl Iterator<Item = Start> {
        let (count, margin) = (self.players + self.computers, self.width / 5);
        let owed = if self.has(Twist::Trails) { u32::MAX } else { 0 };
        (0..count).map(move |index| {
            let y = (index + 1) * self.height / (count + 1);
            let (x, facing) =
                if index % 2 == 0 { (margin, Right) } else { (self.width - 1 - margin, Left) };
            Start::at((x, y), facing).cells(3).owed(owed)
        })
    }
}
