//! A line or two on how a mode is played. It follows from the rules, so every mode has it.

use super::start::new_game;
use crate::recipe::{self, Recipe};
use snake_core::{Cell, Edges, FoodKind, Game, HeadOn, Mode, Twist};

/// As much as fits beside the board on a phone.
const MOST_CHARACTERS: usize = 135;

pub fn help(mode: &Mode, start: &Game) -> String {
    let mut help = aim(start);
    for sentence in notes(mode, start) {
        if help.len() + sentence.len() < MOST_CHARACTERS {
            help.push(' ');
            help.push_str(sentence);
        }
    }
    help
}

/// What a twist of the custom game adds to the help of a plain game.
pub fn twist_help(twist: recipe::Twist) -> String {
    let notes_of = |recipe: &Recipe| {
        let mode = recipe.mode();
        notes(&mode, &new_game(&mode, 0))
    };
    // Some notes need a rival.
    let mut recipe = Recipe { computers: 1, ..Recipe::default() };
    let plain = notes_of(&recipe);
    recipe.twists.insert(twist);
    let mut added = notes_of(&recipe);
    added.retain(|sentence| !plain.contains(sentence));
    added.join(" ")
}

fn aim(start: &Game) -> String {
    let rules = start.rules();
    if start.snakes().len() > 1 {
        return match rules.goal {
            Some(goal) => format!("Score {goal} first, or be the last alive."),
            None => "Be the last snake alive.".into(),
        };
    }
    if let Some(goal) = rules.goal {
        format!("Score {goal} in as few moves as you can.")
    } else if let Some(moves) = rules.tick_limit {
        format!("Score all you can in {moves} moves.")
    } else if rules.bite_cost.is_some() {
        "Eat to grow.".into()
    } else if rules.edges == Edges::Wrap {
        "Eat to grow, and keep off your own body.".into()
    } else {
        "Eat to grow, and keep off the edges and your own body.".into()
    }
}

/// A sentence for each rule that a player might not expect, the most surprising first.
fn notes(mode: &Mode, start: &Game) -> Vec<&'static str> {
    let rules = start.rules();
    let has_rivals = start.snakes().len() > 1;
    let some_food = |test: fn(&FoodKind) -> bool| rules.food_kinds.iter().any(test);
    let expires = |kind: &FoodKind| kind.lifetime.is_some() && !kind.is_poison();
    let leaves_a_trail = start.first_snake().owed() as usize > start.floor_cells();
    let speeds_up = mode.pace.period(0) != mode.pace.period(u64::MAX);
    let has_portals = start.cells().any(|(_, cell)| matches!(cell, Cell::Portal { .. }));

    let mut notes = Vec::new();
    let mut note_if = |holds: bool, sentence| {
        if holds {
            notes.push(sentence);
        }
    };
    note_if(leaves_a_trail, "Tails never move.");
    note_if(some_food(FoodKind::is_poison), "Skulls are poison.");
    for twist in rules.twists() {
        let needs_rivals = matches!(twist, Twist::CorpseFood | Twist::FairHeadOns);
        let is_told_as_poison = twist == Twist::Shrink && some_food(FoodKind::is_poison);
        note_if((has_rivals || !needs_rivals) && !is_told_as_poison, twist_note(twist));
    }
    note_if(mode.lantern.is_some(), "You see only what is near.");
    note_if(some_food(expires), "A food with a ring soon goes.");
    note_if(rules.edges == Edges::Wrap, "The edges wrap round.");
    note_if(rules.health.is_some(), "Food restores health.");
    note_if(has_rivals && rules.head_on == HeadOn::LongerWins, "The longer wins a head-on.");
    note_if(has_rivals && rules.head_on == HeadOn::BothDie, "A head-on kills both.");
    note_if(speeds_up, "The pace rises as you eat.");
    note_if(has_portals, "Portals lead to their twins.");
    notes
}

fn twist_note(twist: Twist) -> &'static str {
    match twist {
        Twist::Shrink => "Some food takes cells from your tail.",
        Twist::Reverses => "Each meal swaps your head and tail.",
        Twist::BuildsWall => "Each meal builds a wall.",
        Twist::FleesEvery => "Food runs away, so corner it.",
        Twist::BiteCost => "Biting yourself costs only your tail.",
        Twist::CorpseFood => "The dead become food.",
        Twist::Storm => "A storm closes in and drains health.",
        Twist::FairHeadOns => "Any meeting of heads is a head-on.",
        // The core's list can grow, and a twist with no sentence yet must not go unmentioned.
        _ => "It has a further twist.",
    }
}
