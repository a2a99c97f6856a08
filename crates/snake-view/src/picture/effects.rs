//! Small effects: an arrow at the start, crumbs and points on a meal, a ripple on whatever appears,
//! a bite and a crash.

use super::{
    Scene, food,
    food_shapes::star,
    passing::{Burst, BurstKind},
    pieces::draw_pieces,
};
use crate::{
    Canvas, Colour, Shape,
    paint::{AMBER, between, polar},
    points::{ORIGIN, centre, vector},
};
use snake_core::{Input, Pos};

pub fn effects(canvas: &mut Canvas, scene: &Scene) {
    start_arrows(canvas, scene);
    let animation = scene.animation;
    for burst in animation.bursts.iter().filter(|burst| burst.timer.has_begun(animation.progress)) {
        draw_burst(&mut canvas.at(centre(burst.at), 1.0).upright(), scene, burst);
    }
}

/// Shows which way each waiting snake will set off.
fn start_arrows(canvas: &mut Canvas, scene: &Scene) {
    for snake in scene.arrows.iter().filter_map(|&snake| scene.game.snake(snake)) {
        let Some(head) = snake.head() else { continue };
        let direction = match scene.next_inputs.get(snake.id().index()) {
            Some(&Input::Go(turn)) => turn,
            _ => snake.facing(),
        };
        let mut canvas = canvas.at(centre(head), 1.0).facing(vector(direction));
        for tip in [1.3, 1.65] {
            let chevron = [(tip - 0.26, -0.3), (tip, 0.0), (tip - 0.26, 0.3)];
            canvas.line(&chevron, 0.12, canvas.theme.ink);
        }
    }
}

/// Draws a burst about the origin.
fn draw_burst(canvas: &mut Canvas, scene: &Scene, burst: &Burst) {
    let theme = canvas.theme;
    let life_left = burst.timer.life_left();
    // It goes from 0 to 1, quickly at first.
    let spread = 1.0 - life_left.powi(3);
    match burst.kind {
        BurstKind::Arrival => {
            ripple(canvas, 0.4 + 0.6 * spread, theme.ink.faded(0.4 * life_left * life_left));
        }
        BurstKind::Meal { kind, points } => {
            let colour = food::look(scene, kind, burst.at, theme).colour;
            crumbs(canvas, 8, 0.5 + 0.8 * spread, life_left, colour);
            floating_points(canvas, points, scene.row_of(burst.at), spread, life_left);
        }
        BurstKind::Bite { snake, points } => {
            crumbs(canvas, 10, 1.4 * spread, life_left, theme.snake(snake));
            floating_points(canvas, points, scene.row_of(burst.at), spread, life_left);
        }
        BurstKind::Crash { snake } => {
            ripple(canvas, 2.6 * spread, theme.red.faded(life_left));
            crumbs(canvas, 14, 2.2 * spread, life_left, theme.snake(snake));
        }
    }
}

/// Marks the crashes that ended the game. Unlike all else on a board, a mark may lie over the frame.
pub fn impacts(canvas: &mut Canvas, scene: &Scene) {
    if !scene.animation.is_at_rest() {
        return;
    }
    for corpse in scene.animation.corpses.values().filter(|corpse| corpse.is_new) {
        if let Some(hit) = corpse.hit {
            impact(canvas, scene, corpse.line.head_cell(), hit);
        }
    }
}

/// Draws a star on the cell that was hit, nearer to the head if that is beside it.
fn impact(canvas: &mut Canvas, scene: &Scene, head: Pos, hit: Pos) {
    if hit == head
        && let Some(piece) = scene.game.piece(hit)
    {
        // The head covers the piece that killed it. So the piece is drawn again, on a patch of floor
        // in the middle of a larger star.
        impact_star(&mut canvas.at(centre(hit), 2.3));
        canvas.disc(centre(hit), 0.55, canvas.theme.floor);
        draw_pieces(canvas, scene.looks, [(centre(hit), piece)]);
        return;
    }
    let is_beside = head.x.abs_diff(hit.x).saturating_add(head.y.abs_diff(hit.y)) == 1;
    let toward_head = if is_beside { 0.35 } else { 0.0 };
    impact_star(&mut canvas.at(between(centre(hit), centre(head), toward_head), 1.0));
}

fn impact_star(canvas: &mut Canvas) {
    let red = canvas.theme.red;
    star::<8>(canvas, red);
    star::<8>(&mut canvas.at(ORIGIN, 0.55), AMBER);
}

/// The points float up, or down where the top of the board would cut them off.
fn floating_points(canvas: &mut Canvas, points: i32, row: i32, spread: f32, life_left: f32) {
    let distance = 0.7 + 0.7 * spread;
    let y = if row < 2 { distance } else { -distance };
    let colour = if points < 0 { canvas.theme.red } else { canvas.theme.ink };
    canvas.label(&format!("{points:+}"), -2.0..2.0, y, 0.62, colour.faded(2.0 * life_left));
}

fn ripple(canvas: &mut Canvas, radius: f32, colour: Colour) {
    canvas.stroke(Shape::circle(ORIGIN, radius), 0.08, colour);
}

/// Draws a ring of dots, of which every second one has flown less far.
fn crumbs(canvas: &mut Canvas, count: u8, radius: f32, life_left: f32, colour: Colour) {
    for crumb in 0..count {
        let distance = if crumb % 2 == 0 { radius } else { radius * 0.7 };
        let turns = 0.03 + f32::from(crumb) / f32::from(count);
        canvas.disc(polar(turns, distance), 0.16 * life_left, colour);
    }
}
