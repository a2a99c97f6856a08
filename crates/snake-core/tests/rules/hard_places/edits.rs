//! Each edit, accepted and refused.

use super::Tally;
use crate::model::{Model, Position, Request};
use snake_core::{Edges, Edit, Pos, SnakeId};

fn name(edit: &Edit) -> &'static str {
    match edit {
        Edit::PlaceFood { .. } => "place food",
        Edit::RemoveFood { .. } => "remove food",
        Edit::PlaceWall { .. } => "place wall",
        Edit::RemoveWall { .. } => "remove wall",
        Edit::PlaceHazard { .. } => "place hazard",
        Edit::RemoveHazard { .. } => "remove hazard",
        Edit::Grow { .. } => "grow",
        Edit::Shrink { .. } => "shrink",
        Edit::Score { .. } => "score",
        Edit::Kill { .. } => "kill",
        Edit::Spawn { .. } => "spawn",
        Edit::Revive { .. } => "revive",
        Edit::Reverse { .. } => "reverse",
        Edit::SetHealth { .. } => "set health",
        Edit::MoveSnake { .. } => "move snake",
        Edit::MoveFood { .. } => "move food",
        Edit::PlaceFoodAtRandom { .. } => "place food at random",
        Edit::PlaceWallAtRandom => "place wall at random",
        Edit::PlacePortals { .. } => "place portals",
        Edit::RemovePortals { .. } => "remove portals",
        Edit::SetEdges { .. } => "set edges",
        Edit::SetFoodKind { .. } => "set food kind",
        Edit::End { .. } => "end",
        Edit::Join { .. } => "join",
        Edit::PlacePiece { .. } => "place piece",
        Edit::PlacePieceAtRandom { .. } => "place piece at random",
        Edit::RemovePiece { .. } => "remove piece",
        Edit::MovePiece { .. } => "move piece",
        Edit::SetCounter { .. } => "set counter",
        Edit::Roll { .. } => "roll",
        Edit::MoveSnakes { .. } => "move snakes",
        Edit::Leave { .. } => "leave",
        Edit::Crash { .. } => "crash",
        _ => unreachable!("the script makes no {edit:?}"),
    }
}

fn is_alive(now: &Position, snake: SnakeId) -> bool {
    now.snakes.get(snake.index()).is_some_and(|snake| snake.is_alive())
}

impl Tally {
    /// `after` is `None` if the edit was refused.
    pub fn edit(&self, request: &Request, before: &Position, after: Option<&Model>) {
        let edit = &request.to_edit();
        self.count("an edit after the end", before.outcome.is_some());
        if before.outcome.is_some() {
            return;
        }
        self.count(&format!("edit: {}", name(edit)), after.is_some());
        // Nothing but the end refuses a roll.
        if !matches!(edit, Edit::Roll { .. }) {
            self.count(&format!("refused: {}", name(edit)), after.is_none());
        }
        self.refusal(edit, before, after.is_none());
        let position = after.map(|after| &after.now);
        self.piece_edit(edit, before, position);
        self.start(request, before, position);
        if let Some(after) = after {
            self.change(edit, before, &after.now);
            if let Edit::Crash { hit, .. } = *edit {
                self.crash(hit, before, after);
            }
        }
    }

    /// `verdict` has the index of the edit that was refused.
    pub fn group(&self, requests: &[Request], verdict: Result<(), usize>) {
        let undone = &requests[..verdict.err().unwrap_or(0)];
        let any_undone =
            |part| undone.iter().any(|request| name(&request.to_edit()).contains(part));
        self.count("group: several edits", verdict.is_ok() && requests.len() > 1);
        self.count("group: refused after a draw", any_undone("at random"));
        self.count("group: refused after a death", any_undone("kill"));
    }

    fn crash(&self, hit: Pos, before: &Position, after: &Model) {
        let head = after.dead.last().unwrap().body[0];
        let ways = before.ways(head, hit).len();
        self.count("crash: past the edge", !before.contains(hit));
        self.count("crash: no step leads there", ways == 0);
        self.count("crash: two steps lead there", ways > 1);
        self.count("crash: it leaves food", before.foods != after.now.foods);
    }

    fn refusal(&self, edit: &Edit, now: &Position, refused: bool) {
        let count = |why: &str, reached| self.count(&format!("refused: {why}"), refused && reached);
        let has_kind = |kind| kind < now.rules.food_kinds.len();
        match *edit {
            Edit::SetHealth { snake, health } => {
                let has_health = is_alive(now, snake) && now.rules.health.is_some();
                count("a health of 0", has_health && health == 0);
                count("a health above full", has_health && health > 0);
            }
            Edit::MoveSnake { snake, .. } => count("no room to move to", is_alive(now, snake)),
            Edit::MoveFood { from, .. } => count("food to no room", now.foods.contains_key(&from)),
            Edit::PlaceFoodAtRandom { kind } => count("no cell for a food", has_kind(kind)),
            Edit::PlacePortals { ends: [one, other] } => {
                let empty = now.is_empty(one) && now.is_empty(other);
                count("two portals on one cell", empty && one == other);
                count("a portal beside another", empty && one != other);
            }
            Edit::RemovePortals { at } => {
                count("a body would break at a portal", now.portals.contains_key(&at));
            }
            Edit::SetEdges { edges } => {
                count("a body would break at an edge", edges == Edges::Solid);
                count("portals would meet across an edge", edges == Edges::Wrap);
            }
            Edit::SetFoodKind { kind, .. } => count("an impossible kind", has_kind(kind)),
            _ => {}
        }
    }

    fn change(&self, edit: &Edit, before: &Position, after: &Position) {
        match *edit {
            Edit::Kill { .. } => self.count("a kill leaves food", before.foods != after.foods),
            Edit::Reverse { snake } => self.reversal("edit", after, snake.index()),
            Edit::MoveSnake { snake, .. } => {
                let was = &before.snakes[snake.index()];
                let is = &after.snakes[snake.index()];
                let was_own = |at: &Pos| was.body.contains(at);
                self.count("a snake moved onto its own cells", is.body.iter().any(was_own));
                let fewer_cells = is.body.len() < was.body.len();
                self.count("a moved snake is owed its cells", fewer_cells);
                self.count("a moved snake is longer", is.length() > was.length());
            }
            Edit::MoveFood { to, .. } => {
                self.count("a moved food keeps its life", after.foods[&to].until.is_some());
            }
            Edit::SetFoodKind { kind, to } => {
                let mut foods = after.foods.values().filter(|food| food.kind == kind);
                let unlike = foods.any(|food| food.until.is_some() != to.lifetime.is_some());
                self.count("a food keeps a life unlike its kind's", unlike);
            }
            Edit::End { winner } => {
                let lives = winner.map(|winner| is_alive(after, winner));
                self.count("end: declared, drawn", lives.is_none());
                self.count("end: declared, won", lives == Some(true));
                self.count("end: declared, won by the dead", lives == Some(false));
            }
            Edit::Join { .. } => {
                let added = after.snakes.len() > before.snakes.len();
                self.count("a join after the others", added);
                self.count("a join in a dead snake's place", !added);
            }
            _ => {}
        }
    }
}
