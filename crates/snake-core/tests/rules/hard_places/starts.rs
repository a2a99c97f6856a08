//! Safe and absent starts, and several snakes moved at once.

use super::Tally;
use crate::model::{Arrival, Place, Position, Request, Role};

impl Tally {
    /// `after` is `None` if the edit was refused.
    pub(super) fn start(&self, request: &Request, before: &Position, after: Option<&Position>) {
        match (request, after) {
            (Request::Arrive(role, arrival), Some(after)) => {
                self.arrival(*role, arrival, before, after)
            }
            (Request::Arrive(role, arrival), None) => {
                let is_safe = matches!(arrival.place, Place::Random { safe: true, .. });
                self.count("refused: a safe start", is_safe && matches!(role, Role::Spawn));
                self.count("refused: an absent start", arrival.is_absent());
            }
            (Request::MoveSnakes(moves), Some(after)) => self.moved(moves, before, after),
            (Request::MoveSnakes(moves), None) => {
                let [(one, first), (other, second)] = &moves[..] else { return };
                let is_random = matches!(first.place, Place::Random { .. });
                self.count("refused: a snake listed twice", one == other);
                self.count("refused: a random start among several", is_random);
                self.count(
                    "refused: two snakes to one cell",
                    one != other && first.place == second.place,
                );
            }
            _ => {}
        }
    }

    fn arrival(&self, role: Role, arrival: &Arrival, before: &Position, after: &Position) {
        let count = |how: &str, reached| self.count(&format!("start: {how}"), reached);
        let changed = |&index: &usize| before.snakes.get(index) != Some(&after.snakes[index]);
        let Some(index) = (0..after.snakes.len()).find(changed) else { return };
        let snake = &after.snakes[index];
        let had_left = before.snakes.get(index).is_some_and(|was| was.has_left);
        count("one that has left", snake.has_left);
        count("a dead one for a snake that left", had_left && arrival.place == Place::Dead);
        count(
            "a snake that left is revived",
            had_left && matches!(role, Role::Revive(_)) && snake.is_alive(),
        );
        count("a join in the place of a snake that left", had_left && matches!(role, Role::Join));
        let among_pieces = !before.flat_pieces.is_empty();
        match arrival.place {
            Place::Random { safe: true, .. } => {
                let has_rivals = after.snakes.iter().filter(|snake| snake.is_alive()).count() > 1;
                let ahead = after.beside(snake.body[0], snake.facing);
                count("safe, among other snakes", has_rivals);
                count("safe, among flat pieces", among_pieces);
                count("safe, facing a portal", after.portals.contains_key(&ahead));
                count("safe, facing its own old cells", before.is_covered(ahead));
            }
            Place::Random { .. } => count("random, among flat pieces", among_pieces),
            _ => count(
                "stated, on a flat piece",
                snake.body.iter().any(|at| after.flat_pieces.contains_key(at)),
            ),
        }
    }

    fn moved(&self, moves: &[(usize, Arrival)], before: &Position, after: &Position) {
        let takes = |me: usize, other: usize| {
            let old_cells = &before.snakes[other].body;
            me != other && after.snakes[me].body.iter().any(|at| old_cells.contains(at))
        };
        for &(me, _) in moves {
            let others = || moves.iter().map(|&(other, _)| other);
            self.count("a snake takes another's cells", others().any(|other| takes(me, other)));
            self.count(
                "snakes take each other's cells",
                others().any(|other| takes(me, other) && takes(other, me)),
            );
        }
    }
}
