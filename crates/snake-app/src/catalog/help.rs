//! A line or two on how a mode is played. It follows from the rules, so every mode has it.

use super::new_game;
use crate::recipe::{Recipe, Twist};
use snake_core::{Cell, Edges, FoodKind, Game, HeadOn, Mode};

/// As much as fits beside the board on a phone.
const MOST_CHARACTERS: usize = 135;

pub fn help(mode: &Mode, start: &Game) -> String {
    let mut help = aim(start);
    for (_, sentence) in notes(mode, start).into_iter().filter(|&(holds, _)| holds) {
        if help.len() + sentence.len() < MOST_CHARACTERS {
            help.extend([" ", sentence]);
        }
    }
    help
}

/// What a twist adds to the help of a plain game.
pub fn twist_help(twist: Twist) -> String {
    let notes_with = |twists: &[Twist]| {
        let mode =
            Recipe { twists: twists.iter().copied().collect(), computers: 1, ..Recipe::default() }
                .mode();
        notes(&mode, &new_game(&mode, 0))
    };
    let added = notes_with(&[twist])
        .into_iter()
        .zip(notes_with(&[]))
        .filter(|(with, without)| with != without);
    Vec::from_iter(added.map(|((_, sentence), _)| sentence)).join(" ")
}

fn aim(start: &Game) -> String {
    let rules = start.rules();
    match (start.snakes().len(), rules.goal, rules.tick_limit) {
        (1, Some(goal), _) => format!("Score {goal} in as few moves as you can."),
        (1, None, Some(moves)) => format!("Score all you can in {moves} moves."),
        (1, ..) if rules.bite_cost.is_some() => "Eat to grow.".into(),
        (1, ..) if rules.edges == Edges::Wrap => "Eat to grow, and keep off your own body.".into(),
        (1, ..) => "Eat to grow, and keep off the edges and your own body.".into(),
        (_, Some(goal), _) => format!("Score {goal} first, or be the last alive."),
        _ => "Be the last snake alive.".into(),
    }
}

/// Each with whether it holds, and the most surprising first.
fn notes(mode: &Mode, start: &Game) -> Vec<(bool, &'static str)> {
    let (rules, has_rivals) = (start.rules(), start.snakes().len() > 1);
    let some_food = |test: fn(&FoodKind) -> bool| rules.food_kinds.iter().any(test);
    let expires = |kind: &FoodKind| kind.lifetime.is_some() && !kind.is_poison();
    vec![
        (start.first_snake().owed() as usize > start.floor_cells(), "Tails never move."),
        (some_food(|kind| kind.reverses), "Each meal swaps your head and tail."),
        (some_food(FoodKind::is_poison), "Skulls are poison."),
        (some_food(|kind| kind.builds_wall), "Each meal builds a wall."),
        (some_food(|kind| kind.flees_every.is_some()), "Food runs away, so corner it."),
        (rules.bite_cost.is_some(), "Biting yourself costs only your tail."),
        (rules.storm.is_some(), "A storm closes in and drains health."),
        (mode.lantern.is_some(), "You see only what is near."),
        (rules.food_kinds.iter().any(expires), "A food with a ring soon goes."),
        (rules.edges == Edges::Wrap, "The edges wrap round."),
        (rules.health.is_some(), "Food restores health."),
        (has_rivals && rules.head_on == HeadOn::LongerWins, "The longer wins a head-on."),
        (has_rivals && rules.head_on == HeadOn::BothDie, "A head-on kills both."),
        (has_rivals && rules.corpse_food.is_some(), "The dead become food."),
        (mode.pace.period(0) != mode.pace.period(u64::MAX), "The pace rises as you eat."),
        (
            start.cells().any(|(_, cell)| matches!(cell, Cell::Portal { .. })),
            "Portals lead to their twins.",
        ),
    ]
}
