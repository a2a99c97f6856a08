//! What must hold of a position, and between a position and the next.

use super::{
    events::{are_in_order, check_rebuilt_board},
    observed::{ObservedGame, ObservedSnake},
    verdict::{Verdict, ensure},
};
use crate::{Cell, Event, FoodKind, Outcome, SnakeId};
use alloc::{collections::BTreeMap, format, vec::Vec};

pub(super) fn check_position(game: &ObservedGame) -> Verdict {
    for snake in &game.snakes {
        check_snake(snake, game.rules.health)?;
    }
    check_cells(game)
}

pub(super) fn check_change(before: &ObservedGame, after: &ObservedGame) -> Verdict {
    check_progress(before, after)?;
    check_rebuilt_board(before, after)?;
    for snake in &after.snakes {
        check_length_and_score(before, after, snake)?;
    }
    if after.tick != before.tick {
        ensure!(are_in_order(&after.events), "the events are out of order");
        check_twists(after)?;
        check_stock(before, after)?;
        check_flat_pieces_stay_clear(after)?;
    }
    Ok(())
}

fn check_snake(snake: &ObservedSnake, full_health: Option<u32>) -> Verdict {
    let id = snake.id.index();
    for (ahead, behind) in snake.body.iter().zip(snake.body.iter().skip(1)) {
        let is_joined = behind.neighbours.contains(&Some(ahead.at));
        ensure!(is_joined, "snake {id} is broken at {}", behind.at);
    }
    if let [head, neck, ..] = snake.body[..] {
        let from_neck = neck.neighbours[snake.facing as usize];
        ensure!(from_neck == Some(head.at), "snake {id} faces the wrong way");
    }
    let length = snake.body.len() as u64 + u64::from(snake.owed);
    ensure!(snake.length == length, "snake {id}'s length is not its cells plus what it is owed");
    let is_alive = !snake.body.is_empty();
    let fits_life = snake.health.is_none_or(|health| (health > 0) == is_alive);
    ensure!(snake.health <= full_health && fits_life, "snake {id}'s health is out of range");
    ensure!(!(is_alive && snake.has_left), "snake {id} has left, and is on the board");
    Ok(())
}

/// The lists of snakes, foods and pieces must agree with the cells.
fn check_cells(game: &ObservedGame) -> Verdict {
    let mut listed = game.cells.clone();
    listed.retain(|_, cell| matches!(cell, Cell::Wall | Cell::Portal { .. }));
    let mut list = |at, cell| {
        let earlier = listed.insert(at, cell);
        ensure!(earlier.is_none(), "{at} holds two things");
        Ok(())
    };
    for snake in &game.snakes {
        for (index, part) in snake.body.iter().enumerate() {
            list(part.at, if index == 0 { Cell::Head(snake.id) } else { Cell::Body(snake.id) })?;
        }
    }
    for &food in &game.foods {
        list(food.at, Cell::Food(food))?;
    }
    for &(at, piece) in game.pieces.iter().filter(|(_, piece)| piece.is_solid()) {
        list(at, Cell::Piece(piece))?;
    }
    ensure!(listed == game.cells, "the cells disagree with the snakes, foods and pieces");
    Ok(())
}

fn check_progress(before: &ObservedGame, after: &ObservedGame) -> Verdict {
    let ticks = after.tick.wrapping_sub(before.tick);
    if before.outcome.is_some() {
        let still = ticks == 0 && after.events.is_empty() && after.outcome == before.outcome;
        ensure!(still, "something happened after the end");
        return Ok(());
    }
    ensure!(ticks <= 1, "the last check was on tick {}", before.tick);
    let announced = match after.events.last() {
        Some(&Event::Ended { outcome }) => Some(outcome),
        _ => None,
    };
    ensure!(after.outcome == announced, "the outcome is not the one announced");
    ensure!(
        ticks == 1 || matches!(announced, None | Some(Outcome::Declared(_))),
        "an edit ended the game"
    );
    Ok(())
}

/// The score with which an edit laid this snake out, if one did.
fn score_on_arrival(events: &[Event], id: SnakeId) -> Option<i32> {
    events.iter().find_map(|event| match *event {
        Event::Spawned { snake, score } | Event::SnakeMoved { snake, score } if snake == id => {
            Some(score)
        }
        _ => None,
    })
}

fn check_length_and_score(
    before: &ObservedGame,
    after: &ObservedGame,
    now: &ObservedSnake,
) -> Verdict {
    let id = now.id.index();
    if let Some(score) = score_on_arrival(&after.events, now.id) {
        ensure!(score == now.score, "snake {id} arrived with {}, and not {score}", now.score);
        return Ok(());
    }
    let was = before.snakes.get(id).ok_or_else(|| format!("snake {id} arrived unannounced"))?;
    let is_edit = after.tick == before.tick;
    let mut length = was.length;
    let mut score = was.score;
    let mut has_left = was.has_left;
    for event in &after.events {
        match *event {
            Event::Ate { snake, kind, points, .. } if snake == now.id => {
                let kind = after.rules.food_kinds[kind];
                let grown = length + u64::from(kind.growth);
                length = grown.saturating_sub(kind.shrink.into()).max(1);
                score = score.saturating_add(points);
            }
            Event::Scored { snake, points } if snake == now.id => {
                score = score.saturating_add(points);
            }
            Event::Bit { snake, cells, points } if snake == now.id => {
                length = length.saturating_sub(cells.into());
                score = score.saturating_add(points);
            }
            // In a tick, a poison is already counted with its meal.
            Event::Resized { snake, length: told } if snake == now.id && is_edit => length = told,
            Event::Died { snake, .. } if snake == now.id => length = 0,
            Event::Left { snake } if snake == now.id => {
                length = 0;
                has_left = true;
            }
            _ => {}
        }
    }
    // Growth is lost where what is owed saturates. Since then, a move may have paid one cell of
    // it, and a poison may have taken more.
    let most_shrink = after.rules.food_kinds.iter().map(|kind| kind.shrink).max().unwrap_or(0);
    let saturated = now.owed.saturating_add(most_shrink) >= u32::MAX - 1 && now.length < length;
    ensure!(now.length == length || saturated, "snake {id}'s length should be {length}");
    ensure!(now.score == score, "snake {id}'s score should be {score}");
    ensure!(now.has_left == has_left, "snake {id} left or came back unannounced");
    Ok(())
}

/// The kind of food that each snake ate in this tick.
fn meals(after: &ObservedGame) -> BTreeMap<SnakeId, FoodKind> {
    let meal = |event: &Event| match *event {
        Event::Ate { snake, kind, .. } => Some((snake, after.rules.food_kinds[kind])),
        _ => None,
    };
    after.events.iter().filter_map(meal).collect()
}

/// Each event of a twist in this tick must have a setting, and a meal, that calls for it.
fn check_twists(after: &ObservedGame) -> Verdict {
    let rules = &after.rules;
    let meals = meals(after);
    let is_due = |every: u32| after.tick.is_multiple_of(every.into());
    let walls_due = meals.values().filter(|kind| kind.builds_wall).count();
    let mut walls_built = 0;
    for event in &after.events {
        let is_called_for = match *event {
            Event::Resized { snake, .. } => meals.get(&snake).is_some_and(|kind| kind.shrink > 0),
            Event::Reversed { snake, .. } => meals.get(&snake).is_some_and(|kind| kind.reverses),
            Event::WallPlaced { .. } => {
                walls_built += 1;
                walls_built <= walls_due
            }
            Event::Bit { cells, .. } => rules.bite_cost.is_some() && cells > 0,
            Event::FoodMoved { to, .. } => after.foods.iter().any(|food| {
                food.at == to && rules.food_kinds[food.kind].flees_every.is_some_and(is_due)
            }),
            Event::HazardChanged { damage, .. } => {
                rules.storm.is_some_and(|storm| is_due(storm.every) && storm.damage == damage)
            }
            _ => true,
        };
        ensure!(is_called_for, "no rule calls for {event:?}");
    }
    Ok(())
}

fn check_flat_pieces_stay_clear(after: &ObservedGame) -> Verdict {
    let flat_pieces = after.flat_pieces();
    for event in &after.events {
        if let Event::FoodPlaced { at, .. }
        | Event::FoodMoved { to: at, .. }
        | Event::WallPlaced { at } = event
        {
            ensure!(!flat_pieces.contains_key(at), "{event:?} covers a flat piece");
        }
    }
    Ok(())
}

/// After a tick, each kind of food has its stock, and no more than its rules explain.
fn check_stock(before: &ObservedGame, after: &ObservedGame) -> Verdict {
    if after.outcome.is_some() {
        return Ok(());
    }
    ensure!(after.foods.iter().all(|food| food.life != Some(0)), "a food outlived its time");
    let kind_placed = |event: &Event| match *event {
        Event::FoodPlaced { kind, .. } => Some(kind),
        _ => None,
    };
    let placed: Vec<usize> = after.events.iter().filter_map(kind_placed).collect();
    for (index, kind) in after.rules.food_kinds.iter().enumerate() {
        let stock = after.stock(index);
        ensure!(stock >= kind.keep || !after.has_room, "too few foods of kind {index}");
        let topped_up = kind.keep.max(before.stock(index));
        let by_chance =
            stock <= topped_up.saturating_add(1) && kind.rolls_at(stock.saturating_sub(1));
        let by_death = after.rules.corpse_food == Some(index) && !after.deaths.is_empty();
        let is_explained = !placed.contains(&index) || stock <= kind.keep || by_chance || by_death;
        ensure!(is_explained, "too many foods of kind {index}");
    }
    Ok(())
}
