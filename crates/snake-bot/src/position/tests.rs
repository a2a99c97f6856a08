//! The parts that only our search uses. `tests/bots/position` covers the public ones.

use super::{Board, Share};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use snake_core::testing::{positions, setups};
use snake_core::{
    Cell, Direction, Direction::*, Edges, FoodKind, Game, Pos, Setup, Snake, Start, Storm,
};
use std::{cmp::Ordering, collections::BTreeSet};

type Cells = BTreeSet<Pos>;

fn is_ground(game: &Game, at: &Pos) -> bool {
    let is_deadly = |full| game.hazard(*at) > 0 && game.hazard(*at) >= full - 1;
    game.cell(*at) != Some(Cell::Wall) && !game.rules().health.is_some_and(is_deadly)
}

/// The cells that tails leave on this tick, if no snake eats. A head's cell is never among them.
fn left_on(game: &Game, tick: u32) -> Cells {
    let horizon = (game.width() + game.height()) as u32;
    if tick > horizon {
        return Cells::new();
    }
    let left_by = |snake: Snake<'_>| {
        let from_tail = (tick - 1).checked_sub(snake.owed())?;
        let behind_head = Vec::from_iter(snake.body().skip(1));
        behind_head.into_iter().nth_back(from_tail as usize)
    };
    game.snakes().filter_map(left_by).filter(|at| is_ground(game, at)).collect()
}

fn is_food(game: &Game, at: Pos) -> bool {
    matches!(game.cell(at), Some(Cell::Food(_)))
}

/// One side of a plain race.
struct Side {
    frontier: Cells,
    reached: Cells,
    food_steps: Option<u32>,
}

impl Side {
    fn new<'a>(snakes: impl Iterator<Item = Snake<'a>>) -> Self {
        let frontier = snakes.filter_map(Snake::head).collect();
        Self { frontier, reached: Cells::new(), food_steps: None }
    }

    fn advance(&mut self, game: &Game, free: &Cells, tick: u32) {
        let beside = |&at: &Pos| Direction::ALL.map(|way| game.neighbour(at, way));
        let neighbours = self.frontier.iter().flat_map(beside).flatten();
        self.frontier = neighbours.filter(|at| free.contains(at)).collect();
        self.reached.extend(&self.frontier);
        if self.food_steps.is_none() && self.frontier.iter().any(|&at| is_food(game, at)) {
            self.food_steps = Some(tick);
        }
    }

    fn share(&self, game: &Game, open: &Cells, other: &Self, wins_ties: bool) -> Share {
        let won = || self.reached.iter().filter(|at| wins_ties || !other.reached.contains(at));
        Share {
            cells: won().count() as u32,
            hazards: won().filter(|&&at| game.hazard(at) > 0).count() as u32,
            covered: won().filter(|at| !open.contains(at)).count() as u32,
            foods: won().filter(|&&at| is_food(game, at)).count() as u32,
            food_steps: self.food_steps,
        }
    }
}

/// Runs the race a cell at a time, and gives our share and then theirs.
fn plain_race(game: &Game, me: usize, ties: Ordering) -> [Share; 2] {
    let vacant = game.cells().filter(|(_, holds)| matches!(holds, Cell::Empty | Cell::Food(_)));
    let mut open: Cells = vacant.map(|(at, _)| at).filter(|at| is_ground(game, at)).collect();
    open.extend(left_on(game, 1));

    let mut ours = Side::new(game.snakes().filter(|snake| snake.id().index() == me));
    let mut theirs = Side::new(game.snakes().filter(|snake| snake.id().index() != me));
    let mut free = open.clone();
    for tick in 1.. {
        free.extend(left_on(game, tick));
        ours.advance(game, &free, tick);
        theirs.advance(game, &free, tick);
        if ours.frontier.is_empty() && theirs.frontier.is_empty() {
            break;
        }
        free.retain(|at| !ours.frontier.contains(at) && !theirs.frontier.contains(at));
    }
    [ours.share(game, &open, &theirs, ties.is_gt()), theirs.share(game, &open, &ours, ties.is_lt())]
}

/// Boards of every size that a position takes, with snakes that grow long.
fn large_setups() -> impl Strategy<Value = Setup> {
    let edges = prop_oneof![Just(Edges::Solid), Just(Edges::Wrap)];
    // The first three have bitboards of their own.
    let sizes = prop_oneof![
        Just((11, 11)),
        Just((19, 19)),
        Just((30, 20)),
        (4..=32, 4..=32),
        (4..=32, 4..=32)
    ];
    let growths = prop_oneof![vec(0..50u32, 2), vec(0..50u32, 1..=8)];
    (sizes, edges, growths).prop_map(|((width, height), edges, owed)| {
        let snakes = owed.into_iter().map(|owed| Start::random(0, Right).owed(owed));
        snakes.fold(Setup::new(width, height).edges(edges).endless(true), Setup::snake)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        max_global_rejects: 6_000,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn a_race_agrees_with_a_plain_search(
        game in positions(prop_oneof![6 => setups(), 1 => large_setups()]),
        me in 0..8usize,
        ties: Ordering,
    ) {
        let board = Board::for_racing(&game).ok_or(TestCaseError::reject("no board for racing"))?;
        let me = me % game.snakes().len();
        let result = board.position().race(me, ties);
        prop_assert_eq!([result.ours, result.theirs], plain_race(&game, me, ties));
    }
}

fn for_racing(setup: &Setup) -> Option<Board> {
    Board::for_racing(&Game::new(setup, 0).unwrap())
}

/// The head is at (2,2), and has come from the left.
fn bare(width: i32) -> Setup {
    let snake = Start::at((2, 2), Right).cells(3);
    Setup::new(width, 6).food_kinds([FoodKind::new().keep(0)]).snake(snake)
}

#[test]
fn a_board_for_racing_takes_the_twists_that_leave_snakes_alone() {
    let with_food = |kind| bare(6).food_kinds([FoodKind::new(), kind]);
    for (setup, is_taken) in [
        (bare(6), true),
        (bare(6).corpse_food(0), true),
        (bare(6).health(9).storm(Storm::new(5, 1)), true),
        (with_food(FoodKind::new().builds_wall(true)), true),
        (with_food(FoodKind::new().flees_every(2)), true),
        (with_food(FoodKind::new().lifetime(5)), true),
        (with_food(FoodKind::new().shrink(1)), false),
        (with_food(FoodKind::new().reverses(true)), false),
        (bare(6).bite_cost(0), false),
        (bare(6).portals((0, 0), (4, 4)), false),
        (bare(33), false),
    ] {
        assert_eq!(for_racing(&setup).is_some(), is_taken, "{setup:?}");
    }
}

#[test]
fn a_race_is_charged_for_its_ticks_and_its_rows() {
    let work = |setup| {
        let board = for_racing(&setup).unwrap();
        board.position().race(0, Ordering::Equal).work
    };
    // The farthest cells are 6 and 14 steps away, and it takes a tick more to find none beyond.
    // Six rows count as two groups of four.
    assert_eq!(work(bare(6)), (7 + 4) * (2 + 3) / 3);
    assert_eq!(work(bare(14)), (15 + 4) * (2 + 3) / 3);
}

#[test]
fn the_roomiest_move_shuns_dead_ends_then_takes_food_then_health_then_room() {
    for (setup, expected) in [
        (bare(6), Right),
        (bare(6).walls([(4, 2), (2, 4)]), Up),
        (bare(6).health(9).walls([(2, 0)]).hazard((3, 2), 1).hazard((2, 3), 1), Up),
        (bare(6).food((2, 1), 0).walls([(2, 0)]), Up),
        (bare(6).food((2, 1), 0).walls([(2, 0), (1, 1), (3, 1)]), Down),
    ] {
        let board = for_racing(&setup).unwrap();
        assert_eq!(board.position().roomiest_move(0), expected, "{setup:?}");
    }
}
