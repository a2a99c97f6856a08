//! A greedy player. The golden values depend on its every choice, so it never changes, and it
//! leans on no advice from the engine that a release might improve.

use snake_core::{Cell, Direction, Game, Input, Pos, Snake};

pub fn inputs(game: &Game) -> Vec<Input> {
    let foods: Vec<Pos> = game.foods().map(|food| food.at).collect();
    game.snakes().map(|snake| toward_food(game, snake, &foods).into()).collect()
}

fn toward_food(game: &Game, snake: Snake<'_>, foods: &[Pos]) -> Option<Direction> {
    let head = snake.head()?;
    let distance =
        |at: Pos| foods.iter().map(|food| (food.x - at.x).abs() + (food.y - at.y).abs()).min();
    let options = Direction::ALL.into_iter().filter_map(|way| {
        let at = game.neighbour(head, way)?;
        let open = matches!(game.cell(at)?, Cell::Empty | Cell::Food(_));
        // Now and then it strays, or it would circle behind a wall for ever.
        let straying = game.tick() % 64 >= 52;
        let stray_way = Direction::ALL[(game.tick() / 64 % 4) as usize];
        let cost = if straying { Some(if way == stray_way { 0 } else { 1 }) } else { distance(at) };
        (open && way != snake.facing().opposite()).then_some((cost, way))
    });
    options.min().map(|(_, way)| way)
}
