//! Flood fills for any game. The compact position counts the games that it supports, and a
//! breadth-first search along the same paths counts the rest.

use crate::Board;
use snake_core::{AnyGame, Cell, Direction, Pos, Snake, SnakeId};
use std::collections::VecDeque;

/// The number of cells that a snake's head has a path to, in any game. A snake that is dead, or not
/// in this game, has 0.
///
/// It counts as [`Position::flood_fill`](crate::Position::flood_fill) does, and paths also lead
/// through portals. Each call reads the whole board, so inside a search use the position's method.
///
/// ```
/// use snake_core::{Direction::*, Game, Setup, Start};
///
/// let setup = Setup::new(5, 2).walls([(3, 0), (3, 1)]).snake(Start::at((0, 0), Right));
/// let game = Game::new(&setup, 0)?;
/// assert_eq!(snake_bot::flood_fill(&game, game.first_snake().id()), 5);
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias("reachable", "bfs"))]
pub fn flood_fill(game: &AnyGame, snake: SnakeId) -> u32 {
    match Board::new(game) {
        Ok(board) => board.position().flood_fill(snake.index()),
        Err(_) => territories(game, &[game.snake(snake).and_then(Snake::head)])[0],
    }
}

/// Each snake's territory, by index, in any game: the cells that its head has a shorter path to
/// than any other head.
///
/// It counts as [`Position::voronoi`](crate::Position::voronoi) does, along the paths of
/// [`flood_fill`].
///
/// ```
/// use snake_core::{Direction::*, Game, Setup, Start};
///
/// let setup = Setup::new(7, 2).snake(Start::at((1, 0), Right)).snake(Start::at((3, 0), Left));
/// assert_eq!(snake_bot::voronoi(&Game::new(&setup, 0)?), [3, 7]);
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias("territory", "area_control"))]
pub fn voronoi(game: &AnyGame) -> Vec<u32> {
    match Board::new(game) {
        Ok(board) => board.position().voronoi().to_vec(),
        Err(_) => territories(game, &Vec::from_iter(game.snakes().map(Snake::head))),
    }
}

#[derive(Clone, Copy)]
enum Mark {
    Closed,
    Open,
    /// The owner is the index of the nearest head, or `None` for a tie.
    Reached {
        steps: u32,
        owner: Option<u8>,
    },
}

/// For each head, the open cells that it has a shorter path to than any other.
fn territories(game: &AnyGame, heads: &[Option<Pos>]) -> Vec<u32> {
    let mut marks = open_cells(game);
    let mut queue = VecDeque::new();
    for (&head, owner) in heads.iter().zip(0..=u8::MAX) {
        if let Some(head) = head {
            marks[index(game, head)] = Mark::Reached { steps: 0, owner: Some(owner) };
            queue.push_back(head);
        }
    }

    let mut counts = vec![0; heads.len()];
    while let Some(from) = queue.pop_front() {
        let Mark::Reached { steps, owner } = marks[index(game, from)] else { continue };
        if let Some(owner) = owner
            && steps > 0
        {
            counts[usize::from(owner)] += 1;
        }
        let steps = steps + 1;
        for to in Direction::ALL.into_iter().filter_map(|way| game.neighbour(from, way)) {
            let mark = &mut marks[index(game, to)];
            match *mark {
                Mark::Open => {
                    *mark = Mark::Reached { steps, owner };
                    queue.push_back(to);
                }
                Mark::Reached { steps: least, owner: rival }
                    if least == steps && rival != owner =>
                {
                    *mark = Mark::Reached { steps, owner: None };
                }
                _ => {}
            }
        }
    }
    counts
}

/// An open cell is empty, a food or a tail that is about to leave, and has no deadly hazard.
fn open_cells(game: &AnyGame) -> Vec<Mark> {
    let is_deadly = |at: Pos| {
        let damage = game.hazard(at);
        // The step onto the cell costs 1 more.
        damage > 0 && game.rules().health.is_some_and(|full| damage >= full - 1)
    };
    let floor = game.cells().filter(|(_, cell)| matches!(cell, Cell::Empty | Cell::Food(_)));
    let leaving = game.snakes().filter(|snake| snake.owed() == 0 && snake.tail() != snake.head());
    let free = floor.map(|(at, _)| at).chain(leaving.filter_map(|snake| snake.tail()));

    let mut marks = vec![Mark::Closed; (game.width() * game.height()) as usize];
    for at in free.filter(|&at| !is_deadly(at)) {
        marks[index(game, at)] = Mark::Open;
    }
    marks
}

fn index(game: &AnyGame, at: Pos) -> usize {
    (at.y * game.width() + at.x) as usize
}
