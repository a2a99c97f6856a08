//! A shield, a teleport and a shrinking arena, all added from outside the engine.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{
    Cell, Direction, Edit, Event, FoodKind, Game, Input, Pos, Recorder, Replay, Setup, Start,
};
use std::error::Error;

const SHIELD: usize = 1;
const TELEPORT: usize = 2;
const TICKS_A_RING: u64 = 60;

#[derive(Debug, Default)]
struct Mechanics {
    shields: u32,
    crashes_stopped: u32,
    teleports: u32,
    walls_built: usize,
}

impl Mechanics {
    /// A shield is spent on holding the snake for a tick in which it would crash.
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

    /// The edits that the latest tick calls for.
    fn react(&mut self, game: &Game, setup: &Setup) -> Vec<Edit> {
        let mut edits = Vec::new();
        // The arena closes in, over each cell as soon as it is empty.
        let closed_rings = (game.tick() / TICKS_A_RING) as i32;
        let ring =
            |at: Pos| at.x.min(at.y).min(setup.width() - 1 - at.x).min(setup.height() - 1 - at.y);
        for (at, _) in
            game.cells().filter(|&(at, cell)| cell == Cell::Empty && ring(at) < closed_rings)
        {
            self.walls_built += 1;
            edits.push(Edit::PlaceWall { at });
        }
        for &event in game.events() {
            match event {
                Event::Ate { kind: SHIELD, .. } => self.shields += 1,
                Event::Ate { kind: TELEPORT, snake, .. } => {
                    self.teleports += 1;
                    edits
                        .push(Edit::MoveSnake { snake, start: Start::random(0, Direction::Right) });
                }
                _ => {}
            }
        }
        edits
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let power_up = FoodKind::new().points(0).growth(0).keep(6).lifetime(40);
    let setup = Setup::new(16, 16)
        .food_kinds([FoodKind::new().keep(3), power_up, power_up])
        .tick_limit(1000)
        .snake(Start::at((8, 8), Direction::Right).cells(3));
    let mut recorder = Recorder::new(Game::new(&setup, 1)?);
    let (mut bot, me) = (Opponent::new(Strength::Easy), recorder.game().first_snake().id());
    let mut mechanics = Mechanics::default();
    loop {
        let input = mechanics.guard(recorder.game(), bot.choose(recorder.game(), me));
        recorder.step(input);
        if recorder.game().is_over() {
            break;
        }
        for edit in mechanics.react(recorder.game(), &setup) {
            recorder.apply(edit)?;
        }
    }
    println!("{}\n{mechanics:?}", recorder.game());
    assert!(mechanics.crashes_stopped > 0 && mechanics.teleports > 0 && mechanics.walls_built > 0);

    // The replay holds the holds and the edits, so it plays without `Mechanics`.
    let replay: Replay = Replay::from_bytes(&recorder.to_replay().to_bytes()?)?;
    assert_eq!(&replay.verify()?, recorder.game());
    Ok(())
}
