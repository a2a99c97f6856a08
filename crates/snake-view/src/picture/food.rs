//! Foods on the board: which shape each has, and what it shows of its effects and its life.

use super::{
    SMALLEST_SHAPE, Scene,
    food_shapes::{APPLE, Dish, FRUITS, brick, morsel, mouse, skull, star, swap_arrows},
};
use crate::{
    Canvas, Shape, Theme,
    paint::{polar, rgb},
    points::{ORIGIN, Xy, centre},
};
use snake_core::{AnyGame, Food, FoodLook, Pos};

/// More foods than this are plain squares, to keep a frame quick.
const MOST_SHAPES: usize = 300;

const POISON: Dish = Dish { shape: skull, colour: rgb(0xb9_9c_f0) };
const MOUSE: Dish = Dish { shape: mouse, colour: rgb(0xcf_c8_c2) };
const BONUS: Dish = Dish { shape: star::<5>, colour: rgb(0xff_c8_42) };
const REMAINS: Dish = Dish { shape: morsel, ..BONUS };

pub fn is_poison(game: &AnyGame, kind: usize) -> bool {
    game.rules().food_kinds.get(kind).is_some_and(|kind| kind.is_poison())
}

/// How a food of some kind looks on a cell.
pub fn look(scene: &Scene, kind: usize, at: Pos, theme: &Theme) -> Dish {
    let rules = scene.game.rules();
    let look = if is_poison(scene.game, kind) {
        POISON
    } else if kind == 0 {
        ordinary_look(scene, at)
    } else if rules.corpse_food == Some(kind) {
        REMAINS
    } else if kind == 1 {
        BONUS
    } else {
        let shapes = [star::<4>, star::<8>, star::<3>];
        let extra = kind - 2;
        return Dish { shape: shapes[extra % shapes.len()], colour: theme.portal(extra) };
    };
    look.in_theme(theme)
}

/// The look of the first kind of food, which the mode chooses.
fn ordinary_look(scene: &Scene, at: Pos) -> Dish {
    let flees = scene.game.rules().food_kinds[0].flees_every.is_some();
    match scene.food_look {
        FoodLook::Mouse => MOUSE,
        // The cell decides the fruit, so one that flees would keep changing.
        FoodLook::Varied if !flees => {
            let cell_number = at.y * 4096 + at.x;
            let fruit = fastrand::Rng::with_seed(cell_number as u64).u8(..FRUITS.len() as u8);
            FRUITS[usize::from(fruit)]
        }
        _ => APPLE,
    }
}

pub fn foods(canvas: &mut Canvas, scene: &Scene) {
    let foods = scene.game.foods();
    let cell = canvas.pixels_per_unit();
    let is_plain = cell < SMALLEST_SHAPE || foods.len() > MOST_SHAPES;
    // However small the cells are, a square has three pixels to a side.
    let side = (3.0 / cell).max(0.6);
    for food in foods {
        let look = look(scene, food.kind, food.at, canvas.theme);
        if is_plain {
            let (x, y) = centre(food.at);
            canvas.block((x - side / 2.0, y - side / 2.0), (side, side), look.colour);
        } else {
            draw_food(&mut canvas.at(gliding(scene, food.at), 1.0).upright(), scene, food, look);
        }
    }
}

/// Draws a food about the origin, with the marks of what it does.
fn draw_food(canvas: &mut Canvas, scene: &Scene, food: Food, look: Dish) {
    let kind = scene.game.rules().food_kinds[food.kind];
    let life_left = match food.life {
        Some(life) => {
            let lifetime = kind.lifetime.unwrap_or(life).max(life);
            (life as f32 - scene.animation.progress.unwrap_or(0.0)) / lifetime as f32
        }
        None => 1.0,
    };
    // What throbs or counts down looks like a prize. So a poison lies still, and shrinks away.
    if kind.is_poison() {
        let size = (0.6 + 3.0 * life_left).min(1.05);
        look.draw(&mut canvas.at(ORIGIN, size));
    } else {
        let throb = scene.animation.time * 4.0 + (food.at.x + food.at.y) as f32;
        look.draw(&mut canvas.at(ORIGIN, 1.04 + 0.04 * throb.sin()));
        if let Some(life) = food.life {
            countdown(canvas, life, life_left, scene.row_of(food.at));
        }
    }
    if kind.reverses {
        swap_arrows(canvas);
    }
    if kind.builds_wall {
        brick(&mut canvas.at((0.26, 0.28), 0.5));
    }
}

/// Where the food on a cell is drawn. In a picture that leads, one that flees hops in half a tick.
fn gliding(scene: &Scene, at: Pos) -> Xy {
    let animation = scene.animation;
    let hops = animation.is_leading && animation.motion().beats() == 1;
    let speed = if hops { 2.0 } else { 1.0 };
    animation.motion().food(at, speed * animation.progress.unwrap_or(1.0))
}

/// Draws a ring that runs out as `life_left` goes from 1 to 0, and the moves that are left.
fn countdown(canvas: &mut Canvas, moves: u32, life_left: f32, row: i32) {
    const STEPS: u8 = 32;
    let colour = if life_left < 0.3 { canvas.theme.red } else { canvas.theme.ink };
    let ring = (0..=STEPS).map(|step| polar(life_left * f32::from(step) / f32::from(STEPS), 0.62));
    canvas.stroke(Shape::polyline(ring), 0.08, colour.faded(0.8));
    // In the top row there is no room above the food.
    let label_y = if row == 0 { 1.0 } else { -1.0 };
    canvas.label(&moves.to_string(), -1.0..1.0, label_y, 0.45, colour);
}
