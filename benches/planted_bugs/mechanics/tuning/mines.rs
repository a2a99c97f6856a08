//! Mines kill, a shield wards them off for three turns, and the action key dashes two cells.
//!
//! A mine goes off once, and every meal lays another. A shield works from the moment that it is
//! picked up. A board may hold one or two snakes and any mines, shields, walls and plain foods. Its
//! edges may wrap.

use snake_core::{
    AnyGame, Cause, Counter, Edit, EditError, Event, Game, Input, Mechanic, Piece, Setup, Snake,
    SnakeId, Turn,
};
use std::ops::RangeInclusive;

const MINE: Piece = Piece::flat('m');
const SHIELD: Piece = Piece::flat('s');
/// The turns for which each snake is still shielded.
const TIMER: Counter = Counter::new("shield");
const SHIELD_TURNS: i32 = 3;

/// The pieces that a board may hold.
pub const PIECES: &[Piece] = &[MINE, SHIELD];
/// How many snakes a board may have.
pub const SNAKES: RangeInclusive<usize> = 1..=2;
/// The counters, with the values that play can give them.
pub const COUNTERS: &[(Counter, RangeInclusive<i32>)] =
    &[(TIMER.nth(0), 0..=SHIELD_TURNS), (TIMER.nth(1), 0..=SHIELD_TURNS)];
/// Whether the action key does anything.
pub const USES_ACTION: bool = true;
/// Whether the edges may wrap.
pub const MAY_WRAP: bool = true;

/// Applies the settings that the mechanic needs.
pub fn rules(setup: Setup) -> Setup {
    setup.endless(true)
}

/// A mistake that the mechanic can be told to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// A dash has a mine or a shield in its first cell, and only its last cell is looked at.
    DashSkipsCell,
    /// A mine is hit on a shield's last turn, and the timer has already run down.
    ShieldEndsEarly,
    /// One dash takes a shield and then hits a mine, and the shield does not count yet.
    ShieldStartsLate,
}

/// Every bug.
pub const BUGS: &[Bug] = &[Bug::DashSkipsCell, Bug::ShieldEndsEarly, Bug::ShieldStartsLate];

/// The mechanic.
pub struct Mines {
    /// The mistake that it makes, if any.
    pub bug: Option<Bug>,
}

impl Mechanic for Mines {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        let mut shielded = who_is_shielded(turn);
        for snake in (0..inputs.len()).map(SnakeId::from_index) {
            let turns_left = (timer(turn, snake) - 1).max(0);
            set_timer(turn, snake, turns_left)?;
        }
        if self.has(Bug::ShieldEndsEarly) {
            shielded = who_is_shielded(turn);
        }

        let mut events = turn.step_all(inputs);
        if self.has(Bug::DashSkipsCell) {
            events.retain(|event| match event {
                Event::Entered { snake, .. } => inputs[snake.index()] != Input::Action,
                _ => true,
            });
        }
        self.touch_pieces(turn, &events, &mut shielded)?;

        if inputs.contains(&Input::Action) {
            let dash = |&input: &Input| if input == Input::Action { input } else { Input::Hold };
            let events = turn.step_all(&Vec::from_iter(inputs.iter().map(dash)));
            self.touch_pieces(turn, &events, &mut shielded)?;
        }
        lay_mines(turn)
    }
}

impl Mines {
    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn touch_pieces(
        &self,
        turn: &mut Turn<'_>,
        events: &[Event],
        shielded: &mut [bool],
    ) -> Result<(), EditError> {
        for &event in events {
            let Event::Entered { snake, at, .. } = event else { continue };
            let Some(piece) = turn.piece(at) else { continue };
            turn.apply(Edit::RemovePiece { at })?;
            if piece == SHIELD {
                set_timer(turn, snake, SHIELD_TURNS)?;
                if !self.has(Bug::ShieldStartsLate) {
                    shielded[snake.index()] = true;
                }
            } else if !shielded[snake.index()] {
                turn.apply(Edit::Crash { snake, hit: at })?;
            }
        }
        Ok(())
    }
}

/// Lays a mine for each meal of this turn, as far as there is room.
fn lay_mines(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let meals = turn.events().iter().filter(|event| matches!(event, Event::Ate { .. })).count();
    for _ in 0..meals {
        match turn.apply(Edit::PlacePieceAtRandom { piece: MINE }) {
            Err(EditError::NoEmptyCell) => break,
            result => result?,
        }
    }
    Ok(())
}

fn timer(game: &AnyGame, snake: SnakeId) -> i32 {
    game.counter(TIMER.nth(snake.index()))
}

fn set_timer(turn: &mut Turn<'_>, snake: SnakeId, value: i32) -> Result<(), EditError> {
    turn.apply(Edit::SetCounter { counter: TIMER.nth(snake.index()), value })
}

fn who_is_shielded(game: &AnyGame) -> Vec<bool> {
    game.snakes().map(|snake| timer(game, snake.id()) > 0).collect()
}

/// The laws of one turn.
pub fn property(before: &Game, _inputs: &[Input], after: &Game) -> Result<(), String> {
    if after.is_over() {
        return Ok(());
    }
    let mut took_shield = Vec::new();
    let mut visited = Vec::new();
    for event in after.events() {
        let is_shielded = |snake| timer(before, snake) > 0 || took_shield.contains(&snake);
        match *event {
            Event::Died { snake, cause: Cause::Crashed, .. } if is_shielded(snake) => {
                return Err(format!("a mine killed snake {snake} through its shield"));
            }
            Event::Entered { snake, at, .. } if !visited.contains(&at) => {
                visited.push(at);
                let lives = after.snake(snake).is_some_and(Snake::is_alive);
                match before.piece(at) {
                    Some(SHIELD) => took_shield.push(snake),
                    Some(MINE) if lives && !is_shielded(snake) => {
                        return Err(format!("snake {snake} survived a mine with no shield"));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    for (at, piece) in before.pieces() {
        if !visited.contains(&at) && after.piece(at) != Some(piece) {
            return Err(format!("the piece at {at} is gone, though nobody touched it"));
        }
    }
    for snake in after.snakes().filter(|snake| snake.is_alive()).map(Snake::id) {
        let run_down = (timer(before, snake) - 1).max(0);
        let expected = if took_shield.contains(&snake) { SHIELD_TURNS } else { run_down };
        if timer(after, snake) != expected {
            return Err(format!("the shield of snake {snake} should have {expected} turns left"));
        }
    }
    Ok(())
}

/// A level, and the inputs of each turn, that show a bug.
pub fn witness(bug: Bug) -> (&'static str, Vec<Vec<Input>>) {
    let dash = vec![vec![Input::Action]];
    match bug {
        Bug::DashSkipsCell => ("m = flat\n>m..\n....", dash),
        Bug::ShieldEndsEarly => {
            ("m = flat\ns = flat\n>s..m.\n......", vec![vec![Input::KeepGoing]; 4])
        }
        Bug::ShieldStartsLate => ("m = flat\ns = flat\n>sm.\n....", dash),
    }
}
