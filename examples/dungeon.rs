//! A small complete game as one mechanic: three floors, guards that patrol, and an ending of its own.
//!
//! `cargo run --example dungeon -- play` reads a direction a line. With no argument a bot plays.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{
    Cell, Counter, Direction, Edges, Edit, EditError, Event, FoodKind, Game, Input, Outcome, Pos,
    Recorder, Setup, Snake, SnakeId, Start, Turn,
};
use std::{error::Error, io::stdin};

const FLOORS: i32 = 3;
const GEMS_A_FLOOR: i32 = 4;
const PILLARS_A_FLOOR: usize = 4;
const FULL_HEALTH: u32 = 60;
/// The portals lie this many empty cells from the first and from the last, in reading order.
const PORTAL_INSET: usize = 30;

const HERO: SnakeId = SnakeId::from_index(0);
const FLOOR: Counter = Counter::new("floor");

// The kinds of food, by their place in the setup's list.
const GEM: usize = 0;
const POTION: usize = 1;

fn setup() -> Setup {
    let gem = FoodKind::new();
    let potion = FoodKind::new().points(0).growth(0).keep(0);
    // In an endless game no death ends anything, so the ending is ours to decide.
    Setup::new(20, 12)
        .endless(true)
        .health(FULL_HEALTH)
        .food_kinds([gem, potion])
        .snake(Start::at((2, 6), Direction::Right).cells(2))
}

/// One turn is some edits, a tick, and the edits that the tick calls for.
fn dungeon(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    tend_guards(turn)?;
    let steer = |snake: Snake<'_>| if snake.id() == HERO { inputs[0] } else { patrol(snake) };
    let events = turn.step_all(&Vec::from_iter(turn.snakes().map(steer)));

    let hero = turn.first_snake();
    if !hero.is_alive() {
        turn.apply(Edit::End { winner: None })?;
    } else if hero.score() >= FLOORS * GEMS_A_FLOOR {
        turn.apply(Edit::End { winner: Some(HERO) })?;
    } else if hero.score() >= turn.counter(FLOOR) * GEMS_A_FLOOR {
        descend(turn)?;
    } else if events.iter().any(|event| matches!(event, Event::Ate { kind: POTION, .. })) {
        quake(turn);
    }
    Ok(())
}

/// Each floor has more pillars, one more guard, and something new.
fn descend(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let floor = turn.counter(FLOOR) + 1;
    turn.apply(Edit::SetCounter { counter: FLOOR, value: floor })?;
    turn.apply_all(vec![Edit::PlaceWallAtRandom; PILLARS_A_FLOOR])?;
    turn.apply(Edit::PlaceFoodAtRandom { kind: POTION })?;
    turn.apply(Edit::MoveSnake { snake: HERO, start: Start::random_safe(3, Direction::Right) })?;
    turn.apply(Edit::Join { start: Start::random_safe(1, Direction::Up).cells(3) })?;
    if floor == 2 {
        let empty = cells_where(turn, |cell| cell == Cell::Empty);
        let ends = [empty[PORTAL_INSET], empty[empty.len() - PORTAL_INSET]];
        turn.apply(Edit::PlacePortals { ends })?;
    }
    if floor == FLOORS {
        turn.apply(Edit::SetEdges { edges: Edges::Wrap })?;
        turn.apply(Edit::SetFoodKind { kind: GEM, to: FoodKind::new().flees_every(3) })?;
    }
    Ok(())
}

/// Guards never go hungry, and one in a dead end backs out of it.
fn tend_guards(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let mut edits = Vec::new();
    for guard in turn.snakes().skip(1).filter(|guard| guard.is_alive()) {
        edits.push(Edit::SetHealth { snake: guard.id(), health: FULL_HEALTH });
        if guard.safe_move_set().is_empty() {
            edits.push(Edit::Reverse { snake: guard.id() });
        }
    }
    turn.apply_all(edits)
}

/// A potion shakes the floor: the portals cave in, and the gem rolls in front of the hero.
///
/// Either edit is refused if a snake is in the way, and then it simply does not happen.
fn quake(turn: &mut Turn<'_>) {
    if let Some(&at) = cells_where(turn, |cell| matches!(cell, Cell::Portal { .. })).first() {
        let _ = turn.apply(Edit::RemovePortals { at });
    }
    let hero = turn.first_snake();
    if let Some(gem) = turn.foods().find(|food| food.kind == GEM)
        && let Some(head) = hero.head()
    {
        let _ = turn.apply(Edit::MoveFood { from: gem.at, to: head + hero.facing() });
    }
}

fn cells_where(turn: &Turn<'_>, is_wanted: impl Fn(Cell) -> bool) -> Vec<Pos> {
    turn.cells().filter(|&(_, cell)| is_wanted(cell)).map(|(at, _)| at).collect()
}

/// A guard goes straight on if it can, or else to the right, or else to the left.
fn patrol(guard: Snake<'_>) -> Input {
    let facing = guard.facing();
    let ways = [facing, facing.turned_right(), facing.turned_left()];
    ways.into_iter().find(|&way| guard.safe_move_set().contains(way)).into()
}

/// Shows the board and reads a move. Gives `None` once the input has ended.
fn ask(game: &Game) -> Option<Input> {
    let hero = game.first_snake();
    println!("{game}\n{} gems, facing {}. Which way?", hero.score(), hero.facing());
    for line in stdin().lines() {
        let line = line.ok()?;
        if line.trim().is_empty() {
            return Some(Input::KeepGoing);
        }
        match line.parse::<Direction>() {
            Ok(direction) => return Some(Input::Go(direction)),
            Err(error) => println!("{error}"),
        }
    }
    None
}

fn main() -> Result<(), Box<dyn Error>> {
    let has_player = std::env::args().nth(1).is_some_and(|argument| argument == "play");
    let mut recorder = Recorder::new(Game::new(&setup(), 1)?);
    let mut bot = Opponent::new(Strength::Medium);
    while !recorder.game().is_over() {
        let input = if has_player {
            let Some(input) = ask(recorder.game()) else { return Ok(()) };
            input
        } else {
            bot.choose(recorder.game(), HERO)
        };
        recorder.play(&dungeon, &[input])?;
    }
    let game = recorder.game();
    let has_won = game.outcome().and_then(Outcome::winner).is_some();
    println!("{game}\n{}", if has_won { "You escape!" } else { "You die." });

    // The replay holds every edit, so it plays without this program.
    assert_eq!(&recorder.to_replay().verify()?, game);
    if !has_player {
        assert!(has_won);
        assert_eq!(game.counter(FLOOR), FLOORS);
    }
    Ok(())
}
