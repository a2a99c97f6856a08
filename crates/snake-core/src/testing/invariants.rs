//! What must hold of a position, and between a position and the next.

use super::{
    events::{are_in_order, check_rebuilt_board},
    observed::{ObservedGame, ObservedSnake},
};
use crate::{Cell, Event, Outcome};
use alloc::{format, string::String, vec::Vec};

pub(super) type Verdict = Result<(), String>;

macro_rules! ensure {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(alloc::format!($($fault)+));
        }
    };
}
pub(super) use ensure;

pub(super) fn check_position(game: &ObservedGame) -> Verdict {
    game.snakes.iter().try_for_each(|snake| check_snake(snake, game.rules.health))?;
    check_cells(game)
}

pub(super) fn check_change(before: &ObservedGame, after: &ObservedGame) -> Verdict {
    check_progress(before, after)?;
    check_rebuilt_board(before, after)?;
    after.snakes.iter().try_for_each(|snake| check_length_and_score(before, after, snake))?;
    if after.tick != before.tick {
        ensure!(are_in_order(&after.events), "the events are out of order");
        check_twists(after)?;
        check_stock(before, after)?;
    }
    Ok(())
}

fn check_snake(snake: &ObservedSnake, full: Option<u32>) -> Verdict {
    let (id, alive) = (snake.id.index(), !snake.body.is_empty());
    for (&(ahead, _), (at, neighbours)) in snake.body.iter().zip(snake.body.iter().skip(1)) {
        ensure!(neighbours.contains(&Some(ahead)), "snake {id} is broken at {at}");
    }
    if let [(head, _), (_, from_neck), ..] = snake.body[..] {
        ensure!(from_neck[snake.facing as usize] == Some(head), "snake {id} faces the wrong way");
    }
    let length = snake.body.len() as u64 + u64::from(snake.owed);
    ensure!(snake.length == length, "snake {id}'s length is not its cells plus what it is owed");
    let in_range = snake.health <= full && snake.health.is_none_or(|health| (health > 0) == alive);
    ensure!(in_range, "snake {id}'s health is out of range");
    Ok(())
}

/// The lists of snakes and foods must agree with the cells.
fn check_cells(game: &ObservedGame) -> Verdict {
    let mut listed = game.cells.clone();
    listed.retain(|_, cell| matches!(cell, Cell::Wall | Cell::Portal { .. }));
    let parts = game.snakes.iter().flat_map(|snake| {
        let part = |index| if index == 0 { Cell::Head(snake.id) } else { Cell::Body(snake.id) };
        snake.body.iter().enumerate().map(move |(index, &(at, _))| (at, part(index)))
    });
    for (at, cell) in parts.chain(game.foods.iter().map(|&food| (food.at, Cell::Food(food)))) {
        ensure!(listed.insert(at, cell).is_none(), "{at} holds two things");
    }
    ensure!(listed == game.cells, "the cells disagree with the snakes and foods");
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

fn check_length_and_score(
    before: &ObservedGame,
    after: &ObservedGame,
    now: &ObservedSnake,
) -> Verdict {
    let id = now.id.index();
    let mut expected = before.snakes.get(id).map(|was| (was.length, was.score));
    for event in &after.events {
        match (*event, &mut expected) {
            (Event::Spawned { snake, score } | Event::SnakeMoved { snake, score }, _)
                if snake == now.id =>
            {
                let wrong = || format!("snake {id} arrived with {}, and not {score}", now.score);
                return (score == now.score).then_some(()).ok_or_else(wrong);
            }
            (Event::Ate { snake, kind, points, .. }, Some((length, score))) if snake == now.id => {
                let kind = after.rules.food_kinds[kind];
                *length =
                    (*length + u64::from(kind.growth)).saturating_sub(kind.shrink.into()).max(1);
                *score = score.saturating_add(points);
            }
            (Event::Scored { snake, points }, Some((_, score))) if snake == now.id => {
                *score = score.saturating_add(points);
            }
            (Event::Bit { snake, cells, points }, Some((length, score))) if snake == now.id => {
                *length = length.saturating_sub(cells.into());
                *score = score.saturating_add(points);
            }
            // In a tick, a poison is already counted with its meal.
            (Event::Resized { snake, length }, Some(expected))
                if snake == now.id && after.tick == before.tick =>
            {
                expected.0 = length
            }
            (Event::Died { snake, .. }, Some(expected)) if snake == now.id => expected.0 = 0,
            _ => {}
        }
    }
    let (length, score) = expected.ok_or_else(|| format!("snake {id} arrived unannounced"))?;
    let most_shrink = after.rules.food_kinds.iter().map(|kind| kind.shrink).max().unwrap_or(0);
    let saturated = now.owed.saturating_add(most_shrink) >= u32::MAX - 1 && now.length < length;
    ensure!(now.length == length || saturated, "snake {id}'s length should be {length}");
    ensure!(now.score == score, "snake {id}'s score should be {score}");
    Ok(())
}

/// Each event of a twist in this tick must have a setting, and a meal, that calls for it.
fn check_twists(after: &ObservedGame) -> Verdict {
    let rules = &after.rules;
    let meals = || {
        after.events.iter().filter_map(|event| match *event {
            Event::Ate { snake, kind, .. } => Some((snake, rules.food_kinds[kind])),
            _ => None,
        })
    };
    let meal_of = |eater| meals().find(|&(snake, _)| snake == eater).map(|(_, kind)| kind);
    let is_due = |every: u32| after.tick.is_multiple_of(every.into());
    let mut walls_left = meals().filter(|(_, kind)| kind.builds_wall);
    for event in &after.events {
        let is_called_for = match *event {
            Event::Resized { snake, .. } => meal_of(snake).is_some_and(|kind| kind.shrink > 0),
            Event::Reversed { snake, .. } => meal_of(snake).is_some_and(|kind| kind.reverses),
            Event::WallPlaced { .. } => walls_left.next().is_some(),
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

fn check_stock(before: &ObservedGame, after: &ObservedGame) -> Verdict {
    if after.outcome.is_some() {
        return Ok(());
    }
    ensure!(after.foods.iter().all(|food| food.life != Some(0)), "a food outlived its time");
    let placed: Vec<usize> = (after.events.iter())
        .filter_map(
            |event| if let Event::FoodPlaced { kind, .. } = event { Some(*kind) } else { None },
        )
        .collect();
    for (index, kind) in after.rules.food_kinds.iter().enumerate() {
        let stock = after.stock(index);
        ensure!(stock >= kind.keep || !after.has_room, "too few foods of kind {index}");
        let topped_up = kind.keep.max(before.stock(index));
        let by_chance =
            stock <= topped_up.saturating_add(1) && kind.rolls_at(stock.saturating_sub(1));
        let by_death = after.rules.corpse_food == Some(index) && !after.deaths.is_empty();
        let due = !placed.contains(&index) || stock <= kind.keep || by_chance || by_death;
        ensure!(due, "too many foods of kind {index}");
    }
    Ok(())
}
