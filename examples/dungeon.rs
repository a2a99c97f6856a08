//! A small complete game, made of edits: three floors, guards that patrol, and an ending of its own.
//!
//! `cargo run --example dungeon -- play` reads a direction a line. With no argument a bot plays.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{
    Cell, Direction, Edges, Edit, EditError, Event, FoodKind, Game, Input, Outcome, Pos, Recorder,
    Setup, Snake, SnakeId, Start,
};
use std::{error::Error, io::stdin};

const FLOORS: i32 = 3;
const GEMS_A_FLOOR: i32 = 4;
const PILLARS_A_FLOOR: usize = 4;
const FULL_HEALTH: u32 = 60;
/// The portals lie this many empty cells from the first and from the last, in reading order.
const PORTAL_INSET: usize = 30;

// The kinds of food, by their place in the setup's list.
const GEM: usize = 0;
const POTION: usize = 1;

struct Dungeon {
    /// It holds the game, and records every step and edit for the replay.
    recorder: Recorder,
    hero: SnakeId,
    floor: i32,
}

impl Dungeon {
    fn new(seed: u64) -> Result<Self, Box<dyn Error>> {
        let gem = FoodKind::new();
        let potion = FoodKind::new().points(0).growth(0).keep(0);
        // In an endless game no death ends anything, so the ending is ours to decide.
        let setup = Setup::new(20, 12)
            .endless(true)
            .health(FULL_HEALTH)
            .food_kinds([gem, potion])
            .snake(Start::at((2, 6), Direction::Right).cells(2));
        let game = Game::new(&setup, seed)?;
        let hero = game.first_snake().id();
        let mut dungeon = Self { recorder: Recorder::new(game), hero, floor: 0 };
        dungeon.descend()?;
        Ok(dungeon)
    }

    fn game(&self) -> &Game {
        self.recorder.game()
    }

    fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        self.recorder.apply(edit)?;
        Ok(())
    }

    /// Each floor has more pillars, one more guard, and something new.
    fn descend(&mut self) -> Result<(), EditError> {
        self.floor += 1;
        self.edit(Edit::MoveSnake { snake: self.hero, start: Start::random(3, Direction::Right) })?;
        self.edit(Edit::Join { start: Start::random(1, Direction::Up).cells(3) })?;
        self.edit(Edit::PlaceFoodAtRandom { kind: POTION })?;
        for _ in 0..PILLARS_A_FLOOR {
            self.edit(Edit::PlaceWallAtRandom)?;
        }
        if self.floor == 2 {
            let empty = self.cells_where(|cell| cell == Cell::Empty);
            let ends = [empty[PORTAL_INSET], empty[empty.len() - PORTAL_INSET]];
            self.edit(Edit::PlacePortals { ends })?;
        }
        if self.floor == FLOORS {
            self.edit(Edit::SetEdges { edges: Edges::Wrap })?;
            self.edit(Edit::SetFoodKind { kind: GEM, to: FoodKind::new().flees_every(3) })?;
        }
        Ok(())
    }

    /// One turn is some edits, a tick, and the edits that the tick calls for.
    fn turn(&mut self, input: Input) -> Result<(), EditError> {
        self.tend_guards()?;

        let mut inputs = Vec::new();
        for snake in self.game().snakes() {
            inputs.push(if snake.id() == self.hero { input } else { patrol(snake) });
        }
        let events = self.recorder.step_all(&inputs);
        let was_potion_drunk =
            events.iter().any(|event| matches!(event, Event::Ate { kind: POTION, .. }));

        let hero = self.game().first_snake();
        if !hero.is_alive() {
            self.edit(Edit::End { winner: None })?;
        } else if hero.score() >= FLOORS * GEMS_A_FLOOR {
            self.edit(Edit::End { winner: Some(self.hero) })?;
        } else if hero.score() >= self.floor * GEMS_A_FLOOR {
            self.descend()?;
        } else if was_potion_drunk {
            self.quake();
        }
        Ok(())
    }

    /// Guards never go hungry, and one in a dead end backs out of it.
    fn tend_guards(&mut self) -> Result<(), EditError> {
        let living = self.game().snakes().filter(|snake| snake.is_alive());
        let guards = Vec::from_iter(living.map(Snake::id).filter(|&id| id != self.hero));
        for snake in guards {
            self.edit(Edit::SetHealth { snake, health: FULL_HEALTH })?;
            let guard = self.game().snake(snake).expect("it is one of this game's snakes");
            if guard.safe_move_set().is_empty() {
                self.edit(Edit::Reverse { snake })?;
            }
        }
        Ok(())
    }

    /// A potion shakes the floor: the portals cave in, and the gem rolls in front of the hero.
    ///
    /// Either edit is refused if a snake is in the way, and then it simply does not happen.
    fn quake(&mut self) {
        let portals = self.cells_where(|cell| matches!(cell, Cell::Portal { .. }));
        let gem = self.game().foods().find(|food| food.kind == GEM);
        let hero = self.game().first_snake();
        let ahead = hero.head().and_then(|head| self.game().neighbour(head, hero.facing()));

        if let Some(&at) = portals.first() {
            let _ = self.edit(Edit::RemovePortals { at });
        }
        if let Some(gem) = gem
            && let Some(to) = ahead
        {
            let _ = self.edit(Edit::MoveFood { from: gem.at, to });
        }
    }

    fn cells_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Pos> {
        let wanted = self.game().cells().filter(|&(_, cell)| is_wanted(cell));
        wanted.map(|(at, _)| at).collect()
    }
}

/// A guard goes straight on if it can, or else to the right, or else to the left.
fn patrol(guard: Snake<'_>) -> Input {
    let facing = guard.facing();
    for direction in [facing, facing.turned_right(), facing.turned_left()] {
        if guard.safe_move_set().contains(direction) {
            return Input::Go(direction);
        }
    }
    Input::KeepGoing
}

/// Shows the board and reads a move. Gives `None` once the input has ended.
fn ask(dungeon: &Dungeon) -> Option<Input> {
    let hero = dungeon.game().first_snake();
    println!("{}", dungeon.game());
    println!(
        "Floor {}, {} gems, facing {}. Which way?",
        dungeon.floor,
        hero.score(),
        hero.facing()
    );
    for line in stdin().lines() {
        let line = line.ok()?;
        let word = line.trim();
        if word.is_empty() {
            return Some(Input::KeepGoing);
        }
        match word.parse::<Direction>() {
            Ok(direction) => return Some(Input::Go(direction)),
            Err(error) => println!("{error}"),
        }
    }
    None
}

fn main() -> Result<(), Box<dyn Error>> {
    let has_player = std::env::args().nth(1).is_some_and(|argument| argument == "play");
    let mut dungeon = Dungeon::new(1)?;
    let mut bot = Opponent::new(Strength::Medium);
    while !dungeon.game().is_over() {
        let input = if has_player {
            let Some(input) = ask(&dungeon) else { return Ok(()) };
            input
        } else {
            bot.choose(dungeon.game(), dungeon.hero)
        };
        dungeon.turn(input)?;
    }
    let has_won = dungeon.game().outcome().and_then(Outcome::winner).is_some();
    println!("{}", dungeon.game());
    println!("{}", if has_won { "You escape!" } else { "You die." });

    // The replay holds every edit, so it plays without this program.
    let replayed = dungeon.recorder.to_replay().verify()?;
    assert_eq!(&replayed, dungeon.game());
    if !has_player {
        assert!(has_won);
        assert_eq!(dungeon.floor, FLOORS);
    }
    Ok(())
}
