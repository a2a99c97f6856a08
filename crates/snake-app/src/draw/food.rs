//! Foods on the board: which shape each has, and what it shows of its effects and its life.

use super::{
    canvas::{Canvas, Xy, polar, polyline},
    food_shapes::{FRUITS, Shape, brick, morsel, mouse, skull, star, swap_arrows},
    spine::centre,
    text::Style,
    theme::{Colour, Theme, rgb},
};
use crate::{
    scene::Scene,
    ui::{Area, SMALLEST_SHAPE},
};
use snake_core::{FoodLook, Pos};

/// More foods than this are plain squares, to keep a frame quick.
const MOST_SHAPES: usize = 300;

pub fn look(scene: &Scene, kind: usize, at: Pos, theme: &Theme) -> (Shape, Colour) {
    const GOLD: Colour = rgb(0xff_c8_42);
    let rules = scene.game.rules();
    let (shape, colour): (Shape, _) = match (kind, scene.food_look) {
        _ if rules.food_kinds[kind].is_poison() => (skull, rgb(0xb9_9c_f0)),
        (0, FoodLook::Mouse) => (mouse, rgb(0xcf_c8_c2)),
        // The fruit follows from the cell, so one that flees would keep changing.
        (0, FoodLook::Varied) if rules.food_kinds[0].flees_every.is_none() => {
            FRUITS[fastrand::Rng::with_seed((at.y * 4096 + at.x) as u64).u8(..5) as usize]
        }
        (0, _) => FRUITS[0],
        _ if rules.corpse_food == Some(kind) => (morsel, GOLD),
        (1, _) => (star::<5>, GOLD),
        _ => {
            let stars: [Shape; 3] = [star::<4>, star::<8>, star::<3>];
            return (stars[(kind - 2) % stars.len()], theme.portal(kind - 2));
        }
    };
    (shape, theme.deepened(colour))
}

pub fn foods(canvas: &mut Canvas, scene: &Scene) {
    let (foods, cell) = (scene.game.foods(), canvas.pixels_per_unit());
    let plain = cell < SMALLEST_SHAPE || foods.len() > MOST_SHAPES;
    for food in foods {
        let (shape, colour) = look(scene, food.kind, food.at, canvas.theme);
        if plain {
            let (side, (x, y)) = ((3.0 / cell).max(0.6), centre(food.at));
            canvas.block(Area::new(x - side / 2.0, y - side / 2.0, side, side), colour);
            continue;
        }
        let (kind, canvas) = (
            scene.game.rules().food_kinds[food.kind],
            &mut canvas.at(gliding(scene, food.at), 1.0),
        );
        let left = food.life.map(|life| {
            (life as f32 - scene.glide.unwrap_or(0.0))
                / kind.lifetime.unwrap_or(life).max(life) as f32
        });
        // What throbs or counts down looks like a prize. A poison lies still, and shrinks away.
        if kind.is_poison() {
            shape(&mut canvas.at((0.0, 0.0), (0.6 + 3.0 * left.unwrap_or(1.0)).min(1.05)), colour);
        } else {
            let phase = scene.animation.time * 4.0 + (food.at.x + food.at.y) as f32;
            shape(&mut canvas.at((0.0, 0.0), 1.04 + 0.04 * phase.sin()), colour);
            if let Some((life, left)) = food.life.zip(left) {
                countdown(canvas, life, left, food.at.y == 0);
            }
        }
        if kind.reverses {
            swap_arrows(canvas);
        }
        if kind.builds_wall {
            brick(&mut canvas.at((0.26, 0.28), 0.5));
        }
    }
}

/// A food that has just taken a step hops there in half a tick.
fn gliding(scene: &Scene, at: Pos) -> Xy {
    let from = scene.animation.food_steps.get(&at).copied().unwrap_or(at);
    let (to, from, behind) =
        (centre(at), centre(from), (1.0 - 2.0 * scene.glide.unwrap_or(1.0)).max(0.0));
    (to.0 + (from.0 - to.0) * behind, to.1 + (from.1 - to.1) * behind)
}

/// A ring that runs out, and the moves left.
fn countdown(canvas: &mut Canvas, life: u32, left: f32, in_top_row: bool) {
    let colour = if left < 0.3 { canvas.theme.red } else { canvas.theme.ink };
    let ring = (0..=32u8).map(|step| polar(left * f32::from(step) / 32.0, 0.62));
    canvas.stroke(polyline(ring), 0.08, colour.faded(0.8));
    let label = Area::new(-1.0, if in_top_row { 0.75 } else { -1.25 }, 2.0, 0.5);
    canvas.text(&life.to_string(), label, Style::new(0.45, colour).bold());
}
