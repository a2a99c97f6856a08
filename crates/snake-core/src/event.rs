use crate::{Cause, Counter, Direction, Edges, Outcome, Piece, Pos, SnakeId};

/// Something that a tick or an edit did. Applied in order, events rebuild the board.
///
/// A tick reports, in this order:
///
/// 1. the cells that snakes left, and the deaths and bites, each after its snake's cells;
/// 2. the cells that heads entered;
/// 3. the foods that heads reached;
/// 4. what those foods did: snakes that shrank or reversed, and then walls;
/// 5. the end of the game, or else foods that the dead left, foods that expired, foods that fled,
///    hazards that a twist laid, and foods placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// A snake left a cell, which is now empty.
    #[non_exhaustive]
    Vacated {
        /// Who left.
        snake: SnakeId,
        /// The cell.
        at: Pos,
    },
    /// A snake's head entered a cell, replacing any food there. Its old head is now body.
    #[non_exhaustive]
    Entered {
        /// Who entered.
        snake: SnakeId,
        /// The cell.
        at: Pos,
        /// The snake's facing.
        facing: Direction,
    },
    /// A snake died and left the board. [`Game::remains`](crate::Game::remains) can still draw it.
    #[non_exhaustive]
    Died {
        /// Who died.
        snake: SnakeId,
        /// Why.
        cause: Cause,
    },
    /// A snake ate a food and survived.
    #[non_exhaustive]
    Ate {
        /// Who ate.
        snake: SnakeId,
        /// Where the food was.
        at: Pos,
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
        /// What the food was worth.
        points: i32,
    },
    /// A food appeared.
    #[non_exhaustive]
    FoodPlaced {
        /// The cell.
        at: Pos,
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
    },
    /// A food went uneaten: it expired, an edit took it, or every head that reached it died.
    #[non_exhaustive]
    FoodRemoved {
        /// The cell, which is now empty.
        at: Pos,
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
    },
    /// The game ended.
    #[non_exhaustive]
    Ended {
        /// How.
        outcome: Outcome,
    },
    /// An edit or a food built a wall.
    #[non_exhaustive]
    WallPlaced {
        /// The cell.
        at: Pos,
    },
    /// An edit took a wall away.
    #[non_exhaustive]
    WallRemoved {
        /// The cell, which is now empty.
        at: Pos,
    },
    /// An edit or a twist placed, replaced or removed a hazard.
    #[non_exhaustive]
    HazardChanged {
        /// The cell.
        at: Pos,
        /// The damage there now, or 0 for none.
        damage: u32,
    },
    /// An edit or a poison grew or shrank a snake. Any cells that it lost were reported just before.
    #[non_exhaustive]
    Resized {
        /// Who changed.
        snake: SnakeId,
        /// Its length now.
        length: u64,
    },
    /// An edit changed a score.
    #[non_exhaustive]
    Scored {
        /// Whose score.
        snake: SnakeId,
        /// The points given.
        points: i32,
    },
    /// An edit added or revived a snake. Its cells follow as [`Entered`](Self::Entered), tail first.
    #[non_exhaustive]
    Spawned {
        /// Who arrived.
        snake: SnakeId,
        /// The score that it begins with.
        score: i32,
    },
    /// A snake's head and tail swapped, by an edit or a food. Its old head is now body.
    #[non_exhaustive]
    Reversed {
        /// Who turned round.
        snake: SnakeId,
        /// Its head now.
        at: Pos,
        /// Its facing now.
        facing: Direction,
    },
    /// A snake bit its own body and lives. The cells that it lost were reported just before.
    #[non_exhaustive]
    Bit {
        /// Who bit.
        snake: SnakeId,
        /// How many cells it lost.
        cells: u32,
        /// What that added to its score, which is 0 or less.
        points: i32,
    },
    /// A food fled, or an edit moved it. It keeps its kind and its life.
    #[non_exhaustive]
    FoodMoved {
        /// The cell that it left, which is now empty.
        from: Pos,
        /// Its cell now.
        to: Pos,
    },
    /// An edit put a living snake elsewhere. All the snakes that the edit moves have left their
    /// cells before this, and its new ones follow as [`Entered`](Self::Entered), tail first.
    #[non_exhaustive]
    SnakeMoved {
        /// Who moved.
        snake: SnakeId,
        /// Its score now.
        score: i32,
    },
    /// An edit set a snake's health.
    #[non_exhaustive]
    HealthChanged {
        /// Whose health.
        snake: SnakeId,
        /// Its health now.
        health: u32,
    },
    /// An edit placed a pair of portals.
    #[non_exhaustive]
    PortalsPlaced {
        /// Their cells.
        ends: [Pos; 2],
        /// What they print as.
        digit: u8,
    },
    /// An edit took a pair of portals away.
    #[non_exhaustive]
    PortalsRemoved {
        /// Their cells, which are now empty.
        ends: [Pos; 2],
    },
    /// An edit set what the edges do.
    #[non_exhaustive]
    EdgesChanged {
        /// What they do now.
        edges: Edges,
    },
    /// An edit replaced a kind of food. [`Game::rules`](crate::Game::rules) has the new one.
    #[non_exhaustive]
    FoodKindChanged {
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
    },
    /// An edit put a piece on a cell.
    #[non_exhaustive]
    PiecePlaced {
        /// The cell.
        at: Pos,
        /// The piece.
        piece: Piece,
    },
    /// An edit took a piece away.
    #[non_exhaustive]
    PieceRemoved {
        /// The cell.
        at: Pos,
        /// The piece.
        piece: Piece,
    },
    /// An edit moved the top piece of a cell: its solid one, or else its flat one.
    #[non_exhaustive]
    PieceMoved {
        /// The cell that it left.
        from: Pos,
        /// Its cell now.
        to: Pos,
    },
    /// An edit set a counter.
    #[non_exhaustive]
    CounterChanged {
        /// The counter.
        counter: Counter,
        /// Its value now.
        value: i32,
    },
    /// An edit rolled a die.
    #[non_exhaustive]
    Rolled {
        /// What it showed, from 0.
        value: u32,
    },
    /// An edit took a snake off the board alive. The cells that it left were reported just before.
    #[non_exhaustive]
    Left {
        /// Who left.
        snake: SnakeId,
    },
}
