use super::lookup::head_of;
use snake_core::{AnyGame, Direction, Edges, Pos, SnakeId};

/// How many [`features`] there are.
pub const FEATURES: usize = 11;

/// The eleven values that many tutorials learn from. Each is 1 or 0.
///
/// | index | is 1 if |
/// |---|---|
/// | 0, 1, 2 | it is certain death to go ahead, to turn right, to turn left |
/// | 3, 4, 5, 6 | it faces left, right, up, down |
/// | 7, 8, 9, 10 | the food is further left, right, up, down than its head |
///
/// The food is the nearest that is no poison, and of equals the first in reading order. Where the
/// edges wrap, its direction is the shorter way round. For a dead snake every move is death.
///
/// ```
/// use snake_core::{Direction::Right, Game, Setup, Start};
///
/// let game = Game::new(&Setup::new(3, 2).food((0, 1), 0).snake(Start::at((1, 0), Right)), 0)?;
/// let features = snake_env::observe::features(&game, game.first_snake().id());
/// assert_eq!(features, [0, 0, 1, /**/ 0, 1, 0, 0, /**/ 1, 0, 0, 1]);
/// # Ok::<(), snake_core::SetupError>(())
/// ```
pub fn features(game: &AnyGame, viewer: SnakeId) -> [u8; FEATURES] {
    let Some(snake) = game.snake(viewer) else { return [0; FEATURES] };
    let facing = snake.facing();
    let safe = snake.safe_move_set();
    let to_food = head_of(game, viewer).and_then(|head| offset_to_food(game, head));
    let to_food = to_food.unwrap_or_default();
    [
        !safe.contains(facing),
        !safe.contains(facing.turned_right()),
        !safe.contains(facing.turned_left()),
        facing == Direction::Left,
        facing == Direction::Right,
        facing == Direction::Up,
        facing == Direction::Down,
        to_food.x < 0,
        to_food.x > 0,
        to_food.y < 0,
        to_food.y > 0,
    ]
    .map(u8::from)
}

fn offset_to_food(game: &AnyGame, head: Pos) -> Option<Pos> {
    let rules = game.rules();
    let shorter_way = |offset: i32, side: i32| {
        let is_shorter_round = rules.edges == Edges::Wrap && 2 * offset.abs() > side;
        if is_shorter_round { offset - side * offset.signum() } else { offset }
    };
    let wholesome = game.foods().filter(|food| !rules.food_kinds[food.kind].is_poison());
    let offsets = wholesome.map(|food| {
        let right = shorter_way(food.at.x - head.x, game.width());
        let down = shorter_way(food.at.y - head.y, game.height());
        Pos::new(right, down)
    });
    offsets.min_by_key(|offset| offset.x.abs() + offset.y.abs())
}
