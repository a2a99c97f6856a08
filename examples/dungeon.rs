//! A small complete game, made of edits: three floors, guards that patrol, and an ending of its own.
//!
//! `cargo run --example dungeon -- play` reads a direction a line. With no argument a bot plays.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{
    Cell, Direction, Edges, Edit, EditError, Event, FoodKind, Game, Input, Outcome, Recorder,
    Setup, Snake, SnakeId, Start,
};
use std::{error::Error, io::stdin};

const FLOORS: i32 = 3;
const GEMS_A_FLOOR: i32 = 4;
const GEM: usize = 0;
const POTION: usize = 1;

struct Dungeon {
    recorder: Recorder,
    hero: SnakeId,
    floor: i32,
}

impl Dungeon {
    fn new(seed: u64) -> Result<Self, Box<dyn Error>> {
        // It is endless, so that a guard's death ends nothing, and the hero's is ours to judge.
        let setup = Setup::new(20, 12)
            .endless(true)
            .health(60)
            .food_kinds([FoodKind::new(), FoodKind::new().points(0).growth(0).keep(0)])
            .snake(Start::at((2, 6), Direction::Right).cells(2));
        let game = Game::new(&setup, seed)?;
        let (hero, recorder) = (game.first_snake().id(), Recorder::new(game));
        let mut dungeon = Self { recorder, hero, floor: 0 };
        dungeon.descend()?;
        Ok(dungeon)
    }

    fn game(&self) -> &Game {
        self.recorder.game()
    }

    fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        self.recorder.apply(edit).map(drop)
    }

    /// Each floor has more pillars, one more guard, and something new.
    fn descend(&mut self) -> Result<(), EditError> {
        self.floor += 1;
        self.edit(Edit::MoveSnake { snake: self.hero, start: Start::random(3, Direction::Right) })?;
        self.edit(Edit::Join { start: Start::random(1, Direction::Up).cells(3) })?;
        self.edit(Edit::PlaceFoodAtRandom { kind: POTION })?;
        (0..4).try_for_each(|_| self.edit(Edit::PlaceWallAtRandom))?;
        if self.floor == 2 {
            let empty = self.game().cells().filter(|&(_, cell)| cell == Cell::Empty);
            let empty = Vec::from_iter(empty.map(|(at, _)| at));
            self.edit(Edit::PlacePortals { ends: [empty[30], empty[empty.len() - 30]] })?;
        }
        if self.floor == FLOORS {
            self.edit(Edit::SetEdges { edges: Edges::Wrap })?;
            self.edit(Edit::SetFoodKind { kind: GEM, to: FoodKind::new().flees_every(3) })?;
        }
        Ok(())
    }

    fn turn(&mut self, input: Input) -> Result<(), EditError> {
        let guards = Vec::from_iter(self.guards().map(Snake::id));
        for &snake in &guards {
            // Guards never go hungry, and one in a dead end backs out of it.
            self.edit(Edit::SetHealth { snake, health: 60 })?;
            if self.game().snake(snake).is_some_and(|guard| guard.safe_move_set().is_empty()) {
                self.edit(Edit::Reverse { snake })?;
            }
        }
        let inputs = self
            .game()
            .snakes()
            .map(|snake| if snake.id() == self.hero { input } else { patrol(snake) });
        let events = self.recorder.step_all(&Vec::from_iter(inputs)).to_vec();

        let hero = self.game().first_snake();
        if !hero.is_alive() {
            self.edit(Edit::End { winner: None })
        } else if hero.score() >= FLOORS * GEMS_A_FLOOR {
            self.edit(Edit::End { winner: Some(self.hero) })
        } else if hero.score() >= self.floor * GEMS_A_FLOOR {
            self.descend()
        } else if events.iter().any(|event| matches!(event, Event::Ate { kind: POTION, .. })) {
            self.quake();
            Ok(())
        } else {
            Ok(())
        }
    }

    fn guards(&self) -> impl Iterator<Item = Snake<'_>> {
        self.game().snakes().filter(|snake| snake.is_alive() && snake.id() != self.hero)
    }

    /// A potion shakes the floor: the portals cave in, and the gem rolls toward the hero.
    fn quake(&mut self) {
        let portal = self.game().cells().find(|(_, cell)| matches!(cell, Cell::Portal { .. }));
        let gem = self.game().foods().find(|food| food.kind == GEM);
        let hero = self.game().first_snake();
        let ahead = hero.head().and_then(|head| self.game().neighbour(head, hero.facing()));
        // Either may be refused, if a snake is in the way, and then it simply does not happen.
        let cave_in = portal.map(|(at, _)| Edit::RemovePortals { at });
        let roll = gem.zip(ahead).map(|(gem, to)| Edit::MoveFood { from: gem.at, to });
        cave_in.into_iter().chain(roll).for_each(|edit| _ = self.edit(edit));
    }
}

/// Straight on, or else to the right, or else to the left.
fn patrol(guard: Snake<'_>) -> Input {
    let ways = [guard.facing(), guard.facing().turned_right(), guard.facing().turned_left()];
    ways.into_iter().find(|&way| guard.safe_move_set().contains(way)).into()
}

/// `None` once the input has ended.
fn ask(dungeon: &Dungeon) -> Option<Input> {
    let hero = dungeon.game().first_snake();
    println!(
        "{}\nFloor {}, {} gems, facing {}. Which way?",
        dungeon.game(),
        dungeon.floor,
        hero.score(),
        hero.facing()
    );
    stdin().lines().map_while(Result::ok).find_map(|line| match line.trim() {
        "" => Some(Input::KeepGoing),
        word => {
            word.parse::<Direction>().inspect_err(|error| println!("{error}")).ok().map(Input::Go)
        }
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let is_played = std::env::args().nth(1).is_some_and(|argument| argument == "play");
    let (mut dungeon, mut bot) = (Dungeon::new(1)?, Opponent::new(Strength::Medium));
    while !dungeon.game().is_over() {
        let input =
            if is_played { ask(&dungeon) } else { Some(bot.choose(dungeon.game(), dungeon.hero)) };
        let Some(input) = input else { return Ok(()) };
        dungeon.turn(input)?;
    }
    let has_won = dungeon.game().outcome().and_then(Outcome::winner).is_some();
    println!("{}\n{}", dungeon.game(), if has_won { "You escape!" } else { "You die." });

    // The replay holds every edit, so it plays without this program.
    assert_eq!(&dungeon.recorder.to_replay().verify()?, dungeon.game());
    assert!(is_played || has_won && dungeon.floor == FLOORS);
    Ok(())
}
