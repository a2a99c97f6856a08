//! Voronoi counts on a `Game` as a bot would ordinarily make them: one breadth-first search from
//! all the heads, in buffers that are reused.

use snake_core::{Cell, Direction, Game, Pos, Snake};

const TIED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Claim {
    distance: u16,
    /// A snake's index, or [`TIED`].
    owner: u8,
}

#[derive(Default)]
pub struct BreadthFirst {
    /// The claim on each cell, in reading order.
    claims: Vec<Option<Claim>>,
    queue: Vec<Pos>,
    counts: Vec<u32>,
}

impl BreadthFirst {
    /// For each snake, the open cells that it is strictly the nearest to. It ignores hazards.
    pub fn voronoi(&mut self, game: &Game) -> &[u32] {
        let Self { claims, queue, counts } = self;
        let index = |at: Pos| (at.y * game.width() + at.x) as usize;
        claims.clear();
        claims.resize((game.width() * game.height()) as usize, None);
        counts.clear();
        counts.resize(game.snakes().len(), 0);
        queue.clear();
        for (snake, owner) in game.snakes().zip(0..) {
            if let Some(head) = snake.head() {
                claims[index(head)] = Some(Claim { distance: 0, owner });
                queue.push(head);
            }
        }

        let mut visited = 0;
        while let Some(&from) = queue.get(visited) {
            visited += 1;
            let Claim { distance, owner } = claims[index(from)].expect("a queued cell is claimed");
            if distance > 0 && owner != TIED {
                counts[usize::from(owner)] += 1;
            }
            for direction in Direction::ALL {
                let Some(to) = game.neighbour(from, direction) else { continue };
                match &mut claims[index(to)] {
                    Some(claim) if claim.distance > distance && claim.owner != owner => {
                        claim.owner = TIED;
                    }
                    claim @ None if is_open(game, to) => {
                        *claim = Some(Claim { distance: distance + 1, owner });
                        queue.push(to);
                    }
                    _ => {}
                }
            }
        }
        counts
    }
}

fn is_open(game: &Game, at: Pos) -> bool {
    let leaves = |snake: Snake<'_>| snake.tail() == Some(at) && snake.owed() == 0;
    match game.cell(at) {
        Some(Cell::Empty | Cell::Food(_)) => true,
        Some(Cell::Body(owner)) => game.snake(owner).is_some_and(leaves),
        _ => false,
    }
}
