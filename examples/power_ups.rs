//! A game in real time with shields, a teleport on the action key, and an arena that shrinks.
//!
//! `cargo run --release --example power_ups` opens it in a window. With `-- --bot`, a bot plays it
//! with no window instead.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{
    Cell, Counter, Direction, Edit, EditError, FoodKind, Game, Input, Mode, Pace, Piece, Pos,
    Recorder, Setup, SnakeId, Start, Turn,
};
use snake_minifb::{GameSpec, Look};
use std::error::Error;

const ME: SnakeId = SnakeId::from_index(0);

const SHIELD: Piece = Piece::flat('s');
const STAR: Piece = Piece::flat('t');
const SHIELDS: Counter = Counter::new("shields");
const TELEPORTS: Counter = Counter::new("teleports");

const TICKS_BETWEEN_POWER_UPS: u64 = 25;
/// The arena loses its outermost ring of cells this often.
const TICKS_A_RING: u64 = 200;

fn power_ups(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    if inputs[0] == Input::Action {
        teleport(turn)?;
    }
    let input = use_shield(turn, inputs[0])?;
    turn.step(input);
    pick_up(turn)?;
    if turn.tick().is_multiple_of(TICKS_BETWEEN_POWER_UPS) {
        let piece = if turn.roll(2)? == 0 { SHIELD } else { STAR };
        // With no room for it, none appears.
        let _ = turn.apply(Edit::PlacePieceAtRandom { piece });
    }
    close_in(turn)
}

fn add(turn: &mut Turn<'_>, counter: Counter, amount: i32) -> Result<(), EditError> {
    turn.apply(Edit::SetCounter { counter, value: turn.counter(counter) + amount })
}

/// Spends a teleport, if there is one and a safe place to go.
fn teleport(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let start = Start::random_safe(0, turn.first_snake().facing());
    if turn.counter(TELEPORTS) > 0 && turn.apply(Edit::MoveSnake { snake: ME, start }).is_ok() {
        add(turn, TELEPORTS, -1)?;
    }
    Ok(())
}

/// The input to play. A shield is spent on holding the snake for a tick in which it would crash.
fn use_shield(turn: &mut Turn<'_>, input: Input) -> Result<Input, EditError> {
    let mut future = turn.copy_without_restocking();
    future.step(input);
    if future.first_snake().is_alive() || turn.counter(SHIELDS) == 0 {
        return Ok(input);
    }
    add(turn, SHIELDS, -1)?;
    Ok(Input::Hold)
}

fn pick_up(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let Some(head) = turn.first_snake().head() else { return Ok(()) };
    let Some(piece) = turn.piece(head) else { return Ok(()) };
    turn.apply(Edit::RemovePiece { at: head })?;
    add(turn, if piece == SHIELD { SHIELDS } else { TELEPORTS }, 1)
}

/// Walls in each cell of a closed ring, as soon as the snake is not on it.
fn close_in(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let closed_rings = (turn.tick() / TICKS_A_RING) as i32;
    let ring_of =
        |at: Pos| at.x.min(at.y).min(turn.width() - 1 - at.x).min(turn.height() - 1 - at.y);
    let mut edits = Vec::new();
    for (at, cell) in turn.cells().filter(|&(at, _)| ring_of(at) < closed_rings) {
        match cell {
            Cell::Food(_) => edits.push(Edit::RemoveFood { at }),
            Cell::Empty if turn.piece(at).is_some() => edits.push(Edit::RemovePiece { at }),
            Cell::Empty => edits.push(Edit::PlaceWall { at }),
            _ => {}
        }
    }
    turn.apply_all(edits)
}

fn mode() -> Mode {
    let setup = Setup::new(20, 16)
        .food_kinds([FoodKind::new().keep(3)])
        .counter(SHIELDS, 1)
        .counter(TELEPORTS, 1)
        .snake(Start::at((8, 8), Direction::Right).cells(3));
    let mut mode = Mode::new("Closing in", setup);
    mode.description = "A shield stops one crash, and a star is a teleport.".into();
    mode.pace = Pace::per_second(7);
    mode
}

/// A bot that also presses the action key now and then.
fn let_a_bot_play() -> Result<(), Box<dyn Error>> {
    let mut recorder = Recorder::new(Game::new(&mode().setup, 1)?);
    let mut bot = Opponent::new(Strength::Medium);
    while !recorder.game().is_over() {
        let game = recorder.game();
        let teleports = game.tick().is_multiple_of(50) && game.counter(TELEPORTS) > 0;
        let input = if teleports { Input::Action } else { bot.choose(game, ME) };
        recorder.play(&power_ups, &[input])?;
    }
    println!("{}", recorder.game());

    // The replay has every held tick and every edit, so it plays without the mechanic.
    let replay = recorder.to_replay();
    assert_eq!(&replay.verify()?, recorder.game());
    assert!(replay.edits().any(|(_, edit)| matches!(edit, Edit::MoveSnake { .. })));
    assert!(replay.edits().any(|(_, edit)| matches!(edit, Edit::PlaceWall { .. })));
    assert_eq!(recorder.game().counter(SHIELDS), 0, "no crash is fatal while a shield is left");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().any(|argument| argument == "--bot") {
        return let_a_bot_play();
    }
    let status = |game: &Game| {
        format!("Shields: {}. Teleports: {}.", game.counter(SHIELDS), game.counter(TELEPORTS))
    };
    let spec = GameSpec::new("Power-ups", [mode()], power_ups)
        .action("Teleport")
        .status(status)
        .look(SHIELD, Look::SHIELD)
        .look(STAR, Look::STAR);
    snake_minifb::run(spec)
}
