//! Snakes and boxes fall, a snake pushes one box at a time, and spikes kill.
//!
//! Walls, foods and the bottom of the board hold things up. A snake that cannot push a box waits.
//! A board may hold one or two snakes and any boxes, spikes, walls and plain foods. Its edges are
//! solid.

use snake_core::{
    AnyGame, Cell, Counter, Direction, Edit, EditError, Event, Game, Input, Mechanic, Piece, Pos,
    Reversal, Setup, Snake, SnakeId, Start, Turn,
};
use std::ops::RangeInclusive;

const BOX: Piece = Piece::solid('B');
const SPIKES: Piece = Piece::flat('x');

/// The pieces that a board may hold.
pub const PIECES: &[Piece] = &[BOX, SPIKES];
/// How many snakes a board may have.
pub const SNAKES: RangeInclusive<usize> = 1..=2;
/// The counters, with the values that play can give them.
pub const COUNTERS: &[(Counter, RangeInclusive<i32>)] = &[];
/// Whether the action key does anything.
pub const USES_ACTION: bool = false;
/// Whether the edges may wrap.
pub const MAY_WRAP: bool = false;

/// Applies the settings that the mechanic needs.
pub fn rules(setup: Setup) -> Setup {
    setup.endless(true).reversal(Reversal::Ignore)
}

/// A mistake that the mechanic can be told to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// A box rides on a falling snake, and is put down before the snake has made room.
    BoxDropsBeforeSnake,
    /// A snake passes spikes in mid-fall, and they are only looked for once all has landed.
    FallsThroughSpikes,
    /// A snake falls on spikes while something else has further to fall, and the fall ends there.
    DeathEndsFall,
    /// Two things in mid-air each lie on the other, as a box in a snake's bend does, and both hang.
    HookedPairHangs,
}

/// Every bug.
pub const BUGS: &[Bug] =
    &[Bug::BoxDropsBeforeSnake, Bug::FallsThroughSpikes, Bug::DeathEndsFall, Bug::HookedPairHangs];

/// The mechanic.
pub struct Gravity {
    /// The mistake that it makes, if any.
    pub bug: Option<Bug>,
}

/// Something that can fall.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Thing {
    Box(Pos),
    Snake(SnakeId),
}

/// What lies under a cell.
#[derive(Clone, Copy, PartialEq)]
enum Support {
    Ground,
    Thing(Thing),
}

impl Mechanic for Gravity {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        let inputs = push_boxes(turn, inputs)?;
        turn.step_all(&inputs);
        impale(turn)?;
        loop {
            let falling = self.falling(turn);
            if falling.is_empty() {
                return Ok(());
            }
            self.drop_one_cell(turn, &falling)?;
            if self.has(Bug::FallsThroughSpikes) && !self.falling(turn).is_empty() {
                continue;
            }
            let deaths = impale(turn)?;
            if self.has(Bug::DeathEndsFall) && deaths > 0 {
                return Ok(());
            }
        }
    }
}

impl Gravity {
    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// Starts from everything, and strikes out what is held up until no more is.
    fn falling(&self, game: &AnyGame) -> Vec<Thing> {
        let mut falling = things(game);
        loop {
            let holds = |support: &Support| match support {
                Support::Ground => true,
                Support::Thing(other) => self.has(Bug::HookedPairHangs) || !falling.contains(other),
            };
            match falling.iter().position(|&thing| supports(game, thing).iter().any(holds)) {
                Some(held) => falling.remove(held),
                None => return falling,
            };
        }
    }

    /// The boxes are lifted off the board meanwhile, so that nothing is in another's way.
    fn drop_one_cell(&self, turn: &mut Turn<'_>, falling: &[Thing]) -> Result<(), EditError> {
        let mut lift = Vec::new();
        let mut put_down = Vec::new();
        for &thing in falling {
            if let Thing::Box(at) = thing {
                lift.push(Edit::RemovePiece { at });
                put_down.push(Edit::PlacePiece { at: at + Direction::Down, piece: BOX });
            }
        }
        let lowered = |snake: Snake<'_>| {
            let body = snake.body().map(|at| at + Direction::Down);
            (snake.id(), Start::body(body, snake.facing()))
        };
        let snakes = turn.snakes().filter(|snake| falling.contains(&Thing::Snake(snake.id())));
        let move_snakes = vec![Edit::MoveSnakes { moves: snakes.map(lowered).collect() }];
        if self.has(Bug::BoxDropsBeforeSnake) {
            turn.apply_all([lift, put_down, move_snakes].concat())
        } else {
            turn.apply_all([lift, move_snakes, put_down].concat())
        }
    }
}

/// Pushes the boxes that snakes walk into, and gives the inputs with blocked snakes held.
fn push_boxes(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<Vec<Input>, EditError> {
    let mut inputs = inputs.to_vec();
    for (index, input) in inputs.iter_mut().enumerate() {
        let Some(snake) = turn.snake(SnakeId::from_index(index)) else { continue };
        let (Some(head), Some(way)) = (snake.head(), heading(snake, *input)) else { continue };
        let from = head + way;
        let to = from + way;
        if turn.piece(from) != Some(BOX) {
            continue;
        }
        if turn.cell(to) == Some(Cell::Empty) {
            turn.apply(Edit::MovePiece { from, to })?;
        } else {
            *input = Input::Hold;
        }
    }
    Ok(inputs)
}

/// Kills the snakes that touch spikes, and counts them.
fn impale(turn: &mut Turn<'_>) -> Result<usize, EditError> {
    let crash = |snake: Snake<'_>| {
        let hit = snake.body().find(|&at| turn.piece(at) == Some(SPIKES))?;
        Some(Edit::Crash { snake: snake.id(), hit })
    };
    let crashes: Vec<Edit> = turn.snakes().filter_map(crash).collect();
    let deaths = crashes.len();
    turn.apply_all(crashes)?;
    Ok(deaths)
}

fn heading(snake: Snake<'_>, input: Input) -> Option<Direction> {
    match input {
        Input::Hold => None,
        Input::Go(way) if way != snake.facing().opposite() => Some(way),
        _ => Some(snake.facing()),
    }
}

fn cells_of(game: &AnyGame, kind: Piece) -> Vec<Pos> {
    game.pieces().filter(|&(_, piece)| piece == kind).map(|(at, _)| at).collect()
}

fn things(game: &AnyGame) -> Vec<Thing> {
    let boxes = cells_of(game, BOX).into_iter().map(Thing::Box);
    let snakes = game.snakes().filter(|snake| snake.is_alive());
    boxes.chain(snakes.map(|snake| Thing::Snake(snake.id()))).collect()
}

/// All that a thing lies on, apart from itself.
fn supports(game: &AnyGame, thing: Thing) -> Vec<Support> {
    let cells = match thing {
        Thing::Box(at) => vec![at],
        Thing::Snake(id) => game.snake(id).into_iter().flat_map(Snake::body).collect(),
    };
    let under = |at: Pos| match game.cell(at + Direction::Down) {
        Some(Cell::Empty) => None,
        Some(Cell::Piece(_)) => Some(Support::Thing(Thing::Box(at + Direction::Down))),
        Some(Cell::Head(id) | Cell::Body(id)) => Some(Support::Thing(Thing::Snake(id))),
        _ => Some(Support::Ground),
    };
    cells.into_iter().filter_map(under).filter(|&other| other != Support::Thing(thing)).collect()
}

/// The laws of one turn.
pub fn property(before: &Game, _inputs: &[Input], after: &Game) -> Result<(), String> {
    if cells_of(before, BOX).len() != cells_of(after, BOX).len() {
        return Err("a box was made or lost".into());
    }
    let spikes = cells_of(before, SPIKES);
    if spikes != cells_of(after, SPIKES) {
        return Err("the spikes changed".into());
    }
    if after.is_over() {
        return Ok(());
    }
    for event in after.events() {
        if let Event::Entered { snake, at, .. } = *event
            && spikes.contains(&at)
            && after.snake(snake).is_some_and(Snake::is_alive)
        {
            return Err(format!("snake {snake} touched the spikes at {at} and lives"));
        }
    }
    match things(after).into_iter().find(|&thing| !leads_to_ground(after, thing, &mut Vec::new())) {
        Some(thing) => Err(format!("{thing:?} is left in mid-air")),
        None => Ok(()),
    }
}

fn leads_to_ground(game: &AnyGame, thing: Thing, seen: &mut Vec<Thing>) -> bool {
    seen.push(thing);
    supports(game, thing).into_iter().any(|support| match support {
        Support::Ground => true,
        Support::Thing(other) => !seen.contains(&other) && leads_to_ground(game, other, seen),
    })
}

/// A level, and the inputs of each turn, that show a bug.
pub fn witness(bug: Bug) -> (&'static str, Vec<Vec<Input>>) {
    let level = match bug {
        Bug::BoxDropsBeforeSnake => "B = solid\n.B..\no>..\n#...",
        Bug::FallsThroughSpikes => "x = flat\n>..\n#x.\n#..",
        Bug::DeathEndsFall => "B = solid\nx = flat\n.B..\no>..\n#.x.",
        Bug::HookedPairHangs => "B = solid\n→→>.\n↑B..\n↑←←.\n..#.",
    };
    (level, vec![vec![Input::KeepGoing]])
}
