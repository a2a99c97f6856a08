//! Small effects: an arrow at the start, crumbs and points on a meal, a ripple on whatever appears,
//! a bite and a crash.

use super::{
    canvas::{Canvas, circle, polar},
    food,
    food_shapes::star,
    spine::{centre, vector},
    text::Style,
    theme::{Colour, rgb},
};
use crate::{
    scene::{Burst, BurstKind, Scene},
    ui::Area,
};
use snake_core::{Cause, Input, Pos};

pub fn effects(canvas: &mut Canvas, scene: &Scene) {
    for (snake, next) in scene.game.snakes().zip(&scene.next_turns).take(scene.arrows) {
        let Some(head) = snake.head() else { continue };
        let way = if let &Input::Go(turn) = next { turn } else { snake.facing() };
        let canvas = &mut canvas.at(centre(head), 1.0).facing(vector(way));
        for tip in [1.3, 1.65] {
            canvas.line(
                &[(tip - 0.26, -0.3), (tip, 0.0), (tip - 0.26, 0.3)],
                0.12,
                canvas.theme.ink,
            );
        }
    }
    for burst in &scene.animation.bursts {
        let part = burst.age / Burst::LIFE;
        let (spread, left) = (1.0 - (1.0 - part).powi(3), 1.0 - part);
        let canvas = &mut canvas.at(centre(burst.at), 1.0);
        match burst.kind {
            BurstKind::Arrival => {
                ripple(canvas, 0.4 + 0.6 * spread, canvas.theme.ink.faded(0.4 * left * left))
            }
            BurstKind::Meal { kind, points } => {
                crumbs(
                    canvas,
                    8,
                    0.5 + 0.8 * spread,
                    left,
                    food::look(scene, kind, burst.at, canvas.theme).1,
                );
                float_points(canvas, points, burst.at, spread, left);
            }
            BurstKind::Bite { snake, points } => {
                crumbs(canvas, 10, 1.4 * spread, left, canvas.theme.snake(snake));
                float_points(canvas, points, burst.at, spread, left);
            }
            BurstKind::Crash { snake } => {
                ripple(canvas, 2.6 * spread, canvas.theme.red.faded(left));
                crumbs(canvas, 14, 2.2 * spread, left, canvas.theme.snake(snake));
            }
        }
    }
}

/// Marks what ended the game. Unlike all else on a board, it may lie over the frame.
pub fn impacts(canvas: &mut Canvas, scene: &Scene) {
    for corpse in scene.animation.snakes.iter().filter_map(|shown| shown.corpse.as_ref()) {
        let at_the_end = scene.glide.is_none() && corpse.tick == scene.game.tick();
        if let (Some(&head), Some(hit)) = (corpse.body.first(), corpse.hit)
            && at_the_end
            && corpse.cause != Cause::Starved
        {
            impact(canvas, head, hit);
        }
    }
}

/// On the cell that was hit, toward the head if that is beside it.
fn impact(canvas: &mut Canvas, head: Pos, hit: Pos) {
    let (from, to) = (centre(head), centre(hit));
    let back = if head.x.abs_diff(hit.x) + head.y.abs_diff(hit.y) == 1 { 0.35 } else { 0.0 };
    let at = (to.0 + (from.0 - to.0) * back, to.1 + (from.1 - to.1) * back);
    let red = canvas.theme.red;
    star::<8>(&mut canvas.at(at, 1.0), red);
    star::<8>(&mut canvas.at(at, 0.55), rgb(0xff_d1_5c));
}

fn float_points(canvas: &mut Canvas, points: i32, at: Pos, spread: f32, left: f32) {
    let rise = if at.y < 2 { 0.7 + 0.7 * spread } else { -0.7 - 0.7 * spread };
    let style = Style::new(
        0.62,
        if points < 0 { canvas.theme.red } else { canvas.theme.ink }.faded(2.0 * left),
    )
    .bold();
    canvas.text(&format!("{points:+}"), Area::new(-2.0, rise - 0.5, 4.0, 1.0), style);
}

fn ripple(canvas: &mut Canvas, radius: f32, colour: Colour) {
    canvas.stroke(circle((0.0, 0.0), radius), 0.08, colour);
}

fn crumbs(canvas: &mut Canvas, count: u8, reach: f32, left: f32, colour: Colour) {
    for crumb in 0..count {
        let distance = reach * [1.0, 0.7][usize::from(crumb % 2)];
        let at = polar(0.03 + f32::from(crumb) / f32::from(count), distance);
        canvas.disc(at, 0.16 * left, colour);
    }
}
