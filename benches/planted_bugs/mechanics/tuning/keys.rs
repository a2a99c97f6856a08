//! Snakes pick up keys, spend one on each door, and leave by an exit.
//!
//! A snake carries three keys at most, and waits at a door if it has none. One that dies drops its
//! keys where it lay, as far as there is room. A board may hold one or two snakes and any keys,
//! doors, exits, walls and plain foods. Its edges may wrap.

use snake_core::{
    AnyGame, Cause, Counter, Direction, Edit, EditError, Event, Game, Input, Mechanic, Piece, Pos,
    Reversal, Setup, Snake, SnakeId, Turn,
};
use std::ops::RangeInclusive;

const KEY: Piece = Piece::flat('k');
const DOOR: Piece = Piece::solid('D');
const EXIT: Piece = Piece::flat('E');
/// The keys that each snake carries.
const HAND: Counter = Counter::new("keys");
const FULL_HAND: i32 = 3;

/// The pieces that a board may hold.
pub const PIECES: &[Piece] = &[KEY, DOOR, EXIT];
/// How many snakes a board may have.
pub const SNAKES: RangeInclusive<usize> = 1..=2;
/// The counters, with the values that play can give them.
pub const COUNTERS: &[(Counter, RangeInclusive<i32>)] =
    &[(HAND.nth(0), 0..=FULL_HAND), (HAND.nth(1), 0..=FULL_HAND)];
/// Whether the action key does anything.
pub const USES_ACTION: bool = false;
/// Whether the edges may wrap.
pub const MAY_WRAP: bool = true;

/// Applies the settings that the mechanic needs.
pub fn rules(setup: Setup) -> Setup {
    setup.endless(true).reversal(Reversal::Ignore)
}

/// A mistake that the mechanic can be told to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// A door lies across a wrapped edge from the head, and is not seen.
    DoorAcrossEdge,
    /// A snake with keys dies while it lies on a key or an exit, and drops one on top of that.
    DropsOnPiece,
    /// Two snakes with keys reach one door in the same turn, and both pay.
    BothPayForDoor,
}

/// Every bug.
pub const BUGS: &[Bug] = &[Bug::DoorAcrossEdge, Bug::DropsOnPiece, Bug::BothPayForDoor];

/// The mechanic.
pub struct Keys {
    /// The mistake that it makes, if any.
    pub bug: Option<Bug>,
}

impl Mechanic for Keys {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        let inputs = self.open_doors(turn, inputs)?;
        let events = turn.step_all(&inputs);
        for &event in &events {
            let Event::Entered { snake, at, .. } = event else { continue };
            match turn.piece(at) {
                Some(KEY) if hand(turn, snake) < FULL_HAND => {
                    turn.apply(Edit::RemovePiece { at })?;
                    add_keys(turn, snake, 1)?;
                }
                Some(EXIT) => turn.apply(Edit::Leave { snake })?,
                _ => {}
            }
        }
        for event in events {
            if let Event::Died { snake, .. } = event {
                self.drop_keys(turn, snake)?;
            }
        }
        Ok(())
    }
}

impl Keys {
    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// Opens the doors that snakes walk into, and gives the inputs with keyless snakes held.
    fn open_doors(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<Vec<Input>, EditError> {
        let knock = |(snake, &input): (Snake<'_>, &Input)| {
            Some((snake.id(), self.door_ahead(turn, snake, input)?))
        };
        let knocks: Vec<_> = turn.snakes().zip(inputs).filter_map(knock).collect();
        let mut inputs = inputs.to_vec();
        for (snake, at) in knocks {
            if hand(turn, snake) == 0 {
                inputs[snake.index()] = Input::Hold;
                continue;
            }
            let is_shut = turn.piece(at) == Some(DOOR);
            if is_shut {
                turn.apply(Edit::RemovePiece { at })?;
            }
            if is_shut || self.has(Bug::BothPayForDoor) {
                add_keys(turn, snake, -1)?;
            }
        }
        Ok(inputs)
    }

    fn door_ahead(&self, game: &AnyGame, snake: Snake<'_>, input: Input) -> Option<Pos> {
        let head = snake.head()?;
        let way = heading(snake, input)?;
        let at =
            if self.has(Bug::DoorAcrossEdge) { head + way } else { game.neighbour(head, way)? };
        (game.piece(at) == Some(DOOR)).then_some(at)
    }

    fn drop_keys(&self, turn: &mut Turn<'_>, snake: SnakeId) -> Result<(), EditError> {
        let remains = turn.remains().find(|remains| remains.snake == snake);
        let body = remains.map_or(Vec::new(), |remains| remains.body.to_vec());
        for at in body {
            let has_room = turn.piece(at).is_none() || self.has(Bug::DropsOnPiece);
            if has_room && hand(turn, snake) > 0 {
                turn.apply(Edit::PlacePiece { at, piece: KEY })?;
                add_keys(turn, snake, -1)?;
            }
        }
        Ok(())
    }
}

fn heading(snake: Snake<'_>, input: Input) -> Option<Direction> {
    match input {
        Input::Hold => None,
        Input::Go(way) if way != snake.facing().opposite() => Some(way),
        _ => Some(snake.facing()),
    }
}

fn hand(game: &AnyGame, snake: SnakeId) -> i32 {
    game.counter(HAND.nth(snake.index()))
}

fn add_keys(turn: &mut Turn<'_>, snake: SnakeId, keys: i32) -> Result<(), EditError> {
    let value = hand(turn, snake) + keys;
    turn.apply(Edit::SetCounter { counter: HAND.nth(snake.index()), value })
}

fn count(game: &Game, kind: Piece) -> i32 {
    game.pieces().filter(|&(_, piece)| piece == kind).count() as i32
}

/// The keys that would be left if every door were opened.
fn spare_keys(game: &Game) -> i32 {
    let in_hand: i32 = game.snakes().map(|snake| hand(game, snake.id())).sum();
    in_hand + count(game, KEY) - count(game, DOOR)
}

/// The laws of one turn.
pub fn property(before: &Game, _inputs: &[Input], after: &Game) -> Result<(), String> {
    if spare_keys(before) != spare_keys(after) {
        return Err("keys in hand + keys on the board + doors opened has changed".into());
    }
    if count(before, EXIT) != count(after, EXIT) {
        return Err("an exit was made or lost".into());
    }
    if after.snakes().any(|snake| !(0..=FULL_HAND).contains(&hand(after, snake.id()))) {
        return Err("a snake has too many keys, or fewer than none".into());
    }
    for event in after.events() {
        match *event {
            Event::Died { snake, cause: Cause::Crashed, .. } => {
                return Err(format!("snake {snake} crashed into a door"));
            }
            Event::Entered { snake, at, .. } if after.piece(at) == Some(EXIT) => {
                let is_still_here = after.snake(snake).is_some_and(Snake::is_alive);
                if is_still_here && !after.is_over() {
                    return Err(format!("snake {snake} reached an exit and stayed"));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// A level, and the inputs of each turn, that show a bug.
pub fn witness(bug: Bug) -> (&'static str, Vec<Vec<Input>>) {
    let ahead = Input::KeepGoing;
    match bug {
        Bug::DoorAcrossEdge => ("edges = wrap\nD = solid\nD..>\n....", vec![vec![ahead]]),
        Bug::DropsOnPiece => {
            ("k = flat\ncounter keys = 3\n>k#\n...", vec![vec![ahead], vec![ahead]])
        }
        Bug::BothPayForDoor => {
            ("D = solid\ncounter keys = 1\ncounter keys[1] = 1\n>D<\n...", vec![vec![ahead, ahead]])
        }
    }
}
