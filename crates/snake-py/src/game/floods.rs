//! Flood fills for any game. `snake-bot` counts those that its compact position takes, and a
//! breadth-first search by the same paths counts the rest.

use snake_bot::Board;
use snake_core::{Cell, Direction, Game, Pos, SnakeId};
use std::collections::VecDeque;

pub fn voronoi(game: &Game) -> Vec<u32> {
    match Board::new(game) {
        Ok(board) => board.position().voronoi().to_vec(),
        Err(_) => territories(game, &Vec::from_iter(game.snakes().map(|snake| snake.head()))),
    }
}

pub fn flood_fill(game: &Game, snake: SnakeId) -> u32 {
    match Board::new(game) {
        Ok(board) => board.position().flood_fill(snake.index()),
        Err(_) => territories(game, &[game.snake(snake).and_then(|snake| snake.head())])[0],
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
fn territories(game: &Game, heads: &[Option<Pos>]) -> Vec<u32> {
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
fn open_cells(game: &Game) -> Vec<Mark> {
    let is_deadly = |at: Pos| {
        let damage = game.hazard(at);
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

fn index(game: &Game, at: Pos) -> usize {
    (at.y * game.width() + at.x) as usize
}
