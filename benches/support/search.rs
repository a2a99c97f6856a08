//! The searches that the benchmarks run, written once for both `Game` and `Position`.

use crate::support::arena::{self, record_game};
use snake_bot::{Board, Position};
use snake_core::{Direction, Edges, Game, Input, Mode, MoveSet, Setup, Start};

/// What a search needs of a position with `N` snakes.
pub trait Node<const N: usize>: Clone {
    fn is_over(&self) -> bool;
    fn safe_move_set(&self, snake: usize) -> MoveSet;
    /// Becomes the position after `moves` are made in `parent`.
    fn become_child(&mut self, parent: &Self, moves: &[Direction; N]);
}

impl<const N: usize> Node<N> for Game {
    #[inline]
    fn is_over(&self) -> bool {
        self.is_over()
    }

    #[inline]
    fn safe_move_set(&self, snake: usize) -> MoveSet {
        self.snakes().nth(snake).map(|snake| snake.safe_move_set()).unwrap_or_default()
    }

    #[inline(always)]
    fn become_child(&mut self, parent: &Self, moves: &[Direction; N]) {
        self.clone_from(parent);
        self.step_quietly(&moves.map(Input::Go));
    }
}

impl<const N: usize, const CELLS: usize> Node<N> for Position<'_, CELLS> {
    #[inline]
    fn is_over(&self) -> bool {
        self.is_over()
    }

    #[inline]
    fn safe_move_set(&self, snake: usize) -> MoveSet {
        self.safe_move_set(snake)
    }

    #[inline(always)]
    fn become_child(&mut self, parent: &Self, moves: &[Direction; N]) {
        *self = *parent;
        self.step(moves);
    }
}

/// What a search found, on which both types must agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The steps made.
    pub nodes: u64,
    /// The sum of the leaves' values.
    pub value: u64,
}

/// Copies and steps through every joint safe move from each root, `depth` ticks deep.
pub fn search<const N: usize, T: Node<N>>(
    roots: &[T],
    depth: usize,
    mut leaf: impl FnMut(&T) -> u64,
) -> Totals {
    let mut totals = Totals::default();
    let mut children = vec![roots[0].clone(); depth];
    for root in roots {
        expand(root, &mut children, &mut leaf, &mut totals);
    }
    totals
}

/// `children` has a position to write over for each tick still to go.
fn expand<const N: usize, T: Node<N>>(
    parent: &T,
    children: &mut [T],
    leaf: &mut impl FnMut(&T) -> u64,
    totals: &mut Totals,
) {
    let [child, deeper @ ..] = children else { return };
    let mut options = [MoveSet::default(); N];
    let mut moves = [Direction::Up; N];
    let mut untried = options.map(MoveSet::into_iter);
    for snake in 0..N {
        options[snake] = parent.safe_move_set(snake);
        untried[snake] = options[snake].into_iter();
        // A snake that is dead or trapped still needs a move.
        moves[snake] = untried[snake].next().unwrap_or(Direction::Up);
    }
    'joint_moves: loop {
        child.become_child(parent, &moves);
        totals.nodes += 1;
        if deeper.is_empty() || child.is_over() {
            totals.value += leaf(child);
        } else {
            expand(child, deeper, leaf, totals);
        }
        // Counts through the joint moves as an odometer does.
        for snake in 0..N {
            if let Some(direction) = untried[snake].next() {
                moves[snake] = direction;
                continue 'joint_moves;
            }
            untried[snake] = options[snake].into_iter();
            moves[snake] = untried[snake].next().unwrap_or(Direction::Up);
        }
        return;
    }
}

/// A leaf's value for perft, which counts the games that have ended.
pub fn ended<const N: usize>(node: &impl Node<N>) -> u64 {
    node.is_over().into()
}

/// A leaf's value from its Voronoi counts, in which each snake's count weighs differently.
#[inline]
pub fn weigh<const N: usize>(counts: &[u32]) -> u64 {
    counts[..N].iter().zip(1..).map(|(&count, weight)| u64::from(count) * weight).sum()
}

/// Positions to search from, and how deep.
pub struct Workload {
    pub games: Vec<Game>,
    pub depth: usize,
    boards: Vec<Board>,
}

impl Workload {
    /// The recorded 11×11 games.
    pub fn arena(snakes: usize) -> Self {
        Self::record(&arena::setup(snakes), 32, 8 / snakes)
    }

    /// As [`arena`](Self::arena), with two snakes and wrapped edges.
    pub fn wrapped() -> Self {
        Self::record(&arena::setup(2).edges(Edges::Wrap), 16, 4)
    }

    /// The `duel` mode, on 30×20.
    pub fn duel() -> Self {
        Self::record(&Mode::named("duel").expect("a preset").setup, 16, 3)
    }

    /// Four snakes on 19×19, under `arena` rules.
    pub fn large() -> Self {
        let rules = Game::new(&arena::setup(1), 0).expect("a valid setup").rules().clone();
        let board = Setup::new(19, 19)
            .reversal(rules.reversal)
            .growth(rules.growth)
            .head_on(rules.head_on)
            .health(rules.health)
            .food_kinds(rules.food_kinds);
        let heads = [(9, 2), (16, 7), (8, 12), (15, 16)];
        let starts = heads.map(|head| Start::at(head, Direction::Right).cells(8));
        let setup = starts.into_iter().fold(board, Setup::snake);
        Self::record(&setup, 4, 2)
    }

    /// Takes `roots` positions from recorded games.
    fn record(setup: &Setup, roots: usize, depth: usize) -> Self {
        let positions = (0..).flat_map(|seed| sample_positions(setup, seed));
        let games: Vec<Game> = positions.take(roots).collect();
        let boards = games.iter().map(|game| Board::new(game).expect("a supported game")).collect();
        Self { games, depth, boards }
    }

    pub fn positions<const CELLS: usize>(&self) -> Vec<Position<'_, CELLS>> {
        self.boards.iter().map(|board| board.position().with_room().expect("room")).collect()
    }
}

/// The first few positions of a recorded game that lie some turns apart.
fn sample_positions(setup: &Setup, seed: u64) -> Vec<Game> {
    const MOST_POSITIONS: usize = 4;
    const TURNS_APART: usize = 8;

    let recorded = record_game(setup, seed);
    let mut game = recorded.start;
    let turns = recorded.inputs.chunks_exact(game.snakes().len());
    let mut positions = Vec::new();
    for (turn, inputs) in turns.take(MOST_POSITIONS * TURNS_APART).enumerate() {
        if turn % TURNS_APART == 0 {
            positions.push(game.clone());
        }
        game.step_all(inputs);
    }
    positions
}
