//! The planes that [`planes`](fn@super::planes) writes, by index. A cell is 0 in each plane that does not
//! speak of it.

/// 1 on a wall or a solid piece. [`Game::observe_pieces`](snake_core::Game::observe_pieces) gives a plane
/// for each kind of piece.
pub const WALL: usize = 0;
/// On a portal, a tenth of its digit plus a tenth.
pub const PORTAL: usize = 1;
/// A hazard's damage as a share of full health, and 1 at most.
pub const DAMAGE: usize = 2;
/// 1 on the viewer's head.
pub const OWN_HEAD: usize = 3;
/// 1 on each of the viewer's cells.
pub const OWN_BODY: usize = 4;
/// 1 on another snake's head.
pub const OTHER_HEAD: usize = 5;
/// 1 on each cell of another snake.
pub const OTHER_BODY: usize = 6;
/// The first of four: up, right, down and left. A head is 1 in the plane of its facing, and any
/// other cell of a snake in that of the way on toward its head.
pub const FACING: usize = 7;
/// On a head, its health as a share of full health. With that rule off, it is 1 while alive.
pub const HEALTH: usize = 11;
/// On a snake's cell, the ticks until its tail has left it, divided by the board's cells. Owed
/// growth counts up to that number of cells, so this alone can exceed 1, and reach 2.
pub const TICKS_UNTIL_FREE: usize = 12;
/// On a food that expires, 1 divided by the ticks in which it can still be eaten.
pub const EXPIRY: usize = 13;
/// The first of one for each kind of food, with 1 on each such food.
pub const FOOD: usize = 14;

/// The planes before [`FOOD`], in order.
const NAMES: [&str; FOOD] = [
    "wall",
    "portal",
    "damage",
    "own_head",
    "own_body",
    "other_head",
    "other_body",
    "up",
    "right",
    "down",
    "left",
    "health",
    "ticks_until_free",
    "expiry",
];

/// The name of each plane of a game with these rules, in order.
///
/// It is the constant's name in lower case. Those of [`FACING`] are `up`, `right`, `down` and `left`,
/// and those after `food` are `food_1`, `food_2` and so on.
pub fn names(rules: &snake_core::Rules) -> Vec<String> {
    let food = |kind| if kind == 0 { "food".to_owned() } else { format!("food_{kind}") };
    let foods = (0..rules.food_kinds.len()).map(food);
    NAMES.into_iter().map(str::to_owned).chain(foods).collect()
}
