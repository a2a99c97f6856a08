//! Seeded games. Whatever the board's size, most of a game is crowded into a small patch of it,
//! since that is where rules meet.

use snake_core::{
    Direction, Edges, FoodKind, Game, Growth, HeadOn, Pos, RandomSource, Reversal, SeededRng,
    Setup, Snake, Start,
};
use std::{collections::BTreeSet, ops::RangeInclusive};

pub struct Dice(SeededRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SeededRng::new(seed))
    }

    pub fn below(&mut self, limit: i32) -> i32 {
        (self.0.next_word() % limit as u64) as i32
    }

    fn among(&mut self, range: &RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    fn one_in(&mut self, times: i32) -> bool {
        self.below(times) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as i32) as usize]
    }
}

/// A class of boards.
pub struct Size {
    pub sides: RangeInclusive<i32>,
    pub areas: RangeInclusive<i32>,
    /// With `None`, the edges may be either.
    pub edges: Option<Edges>,
}

impl Size {
    /// An empty board of this class.
    fn draw(&self, dice: &mut Dice) -> Setup {
        loop {
            let width = dice.among(&self.sides);
            let height = dice.among(&self.sides);
            if self.areas.contains(&(width * height)) {
                let either = dice.pick(&[Edges::Solid, Edges::Wrap]);
                return Setup::new(width, height).edges(self.edges.unwrap_or(either));
            }
        }
    }
}

/// The part of a board that a game is crowded into.
struct Patch {
    cells: Vec<Pos>,
    /// The cells of the whole board that hold nothing yet.
    free: BTreeSet<Pos>,
}

pub fn random_game(size: &Size, dice: &mut Dice) -> Game {
    let board = size.draw(dice);
    let health = dice.pick(&[None, None, Some(1), Some(4), Some(12), Some(100), Some(65_535)]);
    let mut setup = random_rules(board.health(health), dice);
    let map = Game::new(&setup.clone().snake(Start::dead()), 0).unwrap();

    let mut patch = Patch {
        cells: random_rectangle(&map, dice),
        free: map.cells().map(|(at, _)| at).collect(),
    };
    // A patch that is walled in can be filled.
    let is_walled_in = dice.one_in(3);
    if is_walled_in {
        setup = setup.walls(patch.free.iter().copied().filter(|at| !patch.cells.contains(at)));
        patch.free = patch.cells.iter().copied().collect();
    } else {
        let is_whole_board = dice.one_in(4);
        if is_whole_board {
            patch.cells = patch.free.iter().copied().collect();
        }
    }
    for _ in 0..dice.pick(&[1, 2, 2, 3, 4, 5, 8, 8]) {
        setup = setup.snake(random_snake(&map, &mut patch, dice));
    }
    for _ in 0..dice.below(2 + patch.cells.len() as i32 / 2) {
        setup = furnish_a_cell(setup, &mut patch, dice);
    }
    Game::new(&setup, 0).unwrap()
}

/// Perhaps puts a wall or a food on some cell, and perhaps a hazard under it.
fn furnish_a_cell(mut setup: Setup, patch: &mut Patch, dice: &mut Dice) -> Setup {
    let at = dice.pick(&patch.cells);
    let thing = dice.below(4);
    if thing < 3 && patch.free.contains(&at) {
        patch.free.remove(&at);
        setup = if thing == 0 { setup.walls([at]) } else { setup.food(at, dice.below(3) as usize) };
    }
    if setup.rules().health.is_some() {
        let has_hazard = dice.one_in(3);
        if has_hazard {
            setup = setup.hazard(at, dice.pick(&[1, 2, 3, 14, 65_533, 65_534, 65_536, u32::MAX]));
        }
    }
    setup
}

fn random_rules(board: Setup, dice: &mut Dice) -> Setup {
    let growths = [1, dice.pick(&[0, 1, 3]), dice.pick(&[1, 2, u32::MAX])];
    let nearly_the_last_tick = (1 << 53) - 4;
    let setup = board
        .reversal(dice.pick(&[Reversal::Ignore, Reversal::Fatal]))
        .growth(dice.pick(&[Growth::AtOnce, Growth::NextTick]))
        .head_on(dice.pick(&[HeadOn::BothDie, HeadOn::LongerWins]))
        .food_kinds(growths.map(|growth| FoodKind::new().keep(0).growth(growth)))
        .endless(dice.one_in(4))
        .tick(dice.pick(&[0, 0, 0, 0, 0, 7, nearly_the_last_tick]));
    let has_limit = dice.one_in(5);
    if has_limit { setup.tick_limit(dice.among(&(1..=12)) as u64) } else { setup }
}

/// A rectangle of cells, which often lies along an edge or across a wrapped one.
fn random_rectangle(map: &Game, dice: &mut Dice) -> Vec<Pos> {
    let mut span = |side: i32| {
        let length = side.min(dice.among(&(2..=5)));
        let overhang = if map.rules().edges == Edges::Wrap { 1 } else { 0 };
        let anywhere = dice.below(side - length + 1);
        let first = dice.pick(&[0, anywhere, side - length + overhang]);
        (first..first + length).map(move |place| place % side)
    };
    let columns = span(map.width());
    let rows = span(map.height());
    rows.flat_map(|y| columns.clone().map(move |x| Pos::new(x, y))).collect()
}

/// A snake whose head is in the patch. Now and then it is a dead one.
fn random_snake(map: &Game, patch: &mut Patch, dice: &mut Dice) -> Start {
    let head = dice.pick(&patch.cells);
    let is_dead = dice.one_in(20);
    if is_dead || !patch.free.contains(&head) {
        return Start::dead();
    }
    patch.free.remove(&head);
    let facing = dice.pick(&Direction::ALL);
    let mut body = vec![head];
    for _ in 0..dice.pick(&[0, 0, 1, 2, 4, 8, 60]) {
        let way = if body.len() == 1 { facing.opposite() } else { dice.pick(&Direction::ALL) };
        if let Some(next) = map.neighbour(body[body.len() - 1], way)
            && patch.free.contains(&next)
        {
            patch.free.remove(&next);
            body.push(next);
        }
    }
    let start = Start::body(body, facing).owed(dice.pick(&[0, 0, 0, 0, 1, 2, 300, u32::MAX]));
    let Some(full) = map.rules().health else { return start };
    let is_weak = dice.one_in(3);
    if is_weak { start.health(full.min(dice.among(&(1..=4)) as u32)) } else { start }
}

/// Mostly safe moves, with a leaning toward rivals. Now and then there are too few or too many.
pub fn random_moves(game: &Game, dice: &mut Dice) -> Vec<Direction> {
    let mut moves = Vec::new();
    for snake in game.snakes() {
        moves.push(random_move(game, snake, dice));
    }
    let has_wrong_count = dice.one_in(30);
    if has_wrong_count {
        moves.resize(dice.below(12) as usize, Direction::Left);
    }
    moves
}

fn random_move(game: &Game, snake: Snake<'_>, dice: &mut Dice) -> Direction {
    let safe = Vec::from_iter(snake.safe_moves());
    if safe.is_empty() {
        return dice.pick(&Direction::ALL);
    }
    let is_careless = dice.one_in(8);
    if is_careless {
        return dice.pick(&Direction::ALL);
    }
    let heads_beside = |&way: &Direction| {
        let head = snake.head().expect("a snake with a safe move is alive");
        let target = game.neighbour(head, way).expect("a safe move stays on the board");
        let around = Direction::ALL.map(|side| game.neighbour(target, side));
        game.snakes().filter(|other| other.is_alive() && around.contains(&other.head())).count()
    };
    let seeks_rivals = dice.one_in(3);
    let any_safe = dice.pick(&safe);
    if seeks_rivals { safe.into_iter().max_by_key(heads_beside).unwrap() } else { any_safe }
}
