//! A shield, a teleport and a shrinking arena, all added from outside the engine.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{
    Cell, Direction, Edit, Event, FoodKind, Game, Input, Pos, Recorder, Replay, Setup, Start,
};
use std::error::Error;

// The kinds of food, by their place in the setup's list. The apple is kind 0.
const SHIELD: usize = 1;
const TELEPORT: usize = 2;
/// The arena loses its outermost ring of cells this often.
const TICKS_A_RING: u64 = 60;

/// The state of our own rules, which the engine knows nothing of.
#[derive(Debug, Default)]
struct Mechanics {
    shields: u32,
    crashes_stopped: u32,
    teleports: u32,
    walls_built: usize,
}

impl Mechanics {
    /// The input to play. A shield is spent on holding the snake for a tick in which it would crash.
    fn guard(&mut self, game: &Game, input: Input) -> Input {
        let mut future = game.copy_without_restocking();
        future.step(input);
        if future.first_snake().is_alive() || self.shields == 0 {
            return input;
        }
        self.shields -= 1;
        self.crashes_stopped += 1;
        Input::Hold
    }

    /// The edits that wall in each cell of a closed ring, as soon as it is empty.
    fn close_in(&mut self, game: &Game) -> Vec<Edit> {
        let closed_rings = (game.tick() / TICKS_A_RING) as i32;
        let mut edits = Vec::new();
        for (at, cell) in game.cells() {
            if cell == Cell::Empty && ring_of(game, at) < closed_rings {
                self.walls_built += 1;
                edits.push(Edit::PlaceWall { at });
            }
        }
        edits
    }

    /// Takes up the power-ups that were eaten in the latest tick, and gives the edits that they need.
    fn collect_power_ups(&mut self, game: &Game) -> Vec<Edit> {
        let mut edits = Vec::new();
        for &event in game.events() {
            match event {
                Event::Ate { kind: SHIELD, .. } => self.shields += 1,
                Event::Ate { kind: TELEPORT, snake, .. } => {
                    self.teleports += 1;
                    let anywhere = Start::random(0, Direction::Right);
                    edits.push(Edit::MoveSnake { snake, start: anywhere });
                }
                _ => {}
            }
        }
        edits
    }
}

/// A cell's distance from the nearest side. The outermost ring is 0.
fn ring_of(game: &Game, at: Pos) -> i32 {
    let from_left_or_right = at.x.min(game.width() - 1 - at.x);
    let from_top_or_bottom = at.y.min(game.height() - 1 - at.y);
    from_left_or_right.min(from_top_or_bottom)
}

fn main() -> Result<(), Box<dyn Error>> {
    let apple = FoodKind::new().keep(3);
    let power_up = FoodKind::new().points(0).growth(0).keep(6).lifetime(40);
    let setup = Setup::new(16, 16)
        .food_kinds([apple, power_up, power_up])
        .tick_limit(1000)
        .snake(Start::at((8, 8), Direction::Right).cells(3));
    let mut recorder = Recorder::new(Game::new(&setup, 1)?);
    let me = recorder.game().first_snake().id();
    let mut bot = Opponent::new(Strength::Easy);
    let mut mechanics = Mechanics::default();
    loop {
        let wanted = bot.choose(recorder.game(), me);
        let input = mechanics.guard(recorder.game(), wanted);
        recorder.step(input);
        if recorder.game().is_over() {
            break;
        }
        // An edit replaces the tick's events with its own, so all are read before any is applied.
        let mut edits = mechanics.close_in(recorder.game());
        edits.extend(mechanics.collect_power_ups(recorder.game()));
        for edit in edits {
            recorder.apply(edit)?;
        }
    }
    println!("{}\n{mechanics:?}", recorder.game());
    assert!(mechanics.crashes_stopped > 0);
    assert!(mechanics.teleports > 0);
    assert!(mechanics.walls_built > 0);

    // The replay has every held tick and every edit, so it plays without `Mechanics`.
    let file = recorder.to_replay().to_bytes()?;
    let replay: Replay = Replay::from_bytes(&file)?;
    assert_eq!(&replay.verify()?, recorder.game());
    Ok(())
}
