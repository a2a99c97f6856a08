//! The snakes of a scene: the ghost, the dead and the living.

use super::{Animation, Scene, figure::Figure, passing::Corpse, skin::Skin};
use crate::Canvas;
use snake_core::{Direction, Input, SnakeId};

/// In a picture that leads, how far the head glides past its cell's centre before the next tick.
const LEAD: f32 = 0.25;

pub fn snakes(canvas: &mut Canvas, scene: &Scene) {
    let game = scene.game;
    if let Some(ghost) = scene.ghost
        && let Some(figure) = living(scene, ghost, game.first_snake().id(), None)
    {
        figure.draw(canvas, game, Skin::ghost(canvas.theme));
    }
    for (snake, corpse) in &scene.animation.corpses {
        if corpse.timer.has_begun(scene.animation.progress) {
            draw_corpse(canvas, scene, corpse, Skin::of(snake.index(), canvas.theme));
        }
    }
    for snake in game.snakes() {
        let index = snake.id().index();
        let glance = match scene.next_inputs.get(index) {
            Some(&Input::Go(turn)) => Some(turn),
            _ => None,
        };
        if let Some(figure) = living(scene, scene.animation, snake.id(), glance) {
            figure.draw(canvas, game, Skin::of(index, canvas.theme));
        }
    }
}

/// A snake of the scene's animation or of its ghost, unless it is shown dead or is not there.
fn living(
    scene: &Scene,
    animation: &Animation,
    snake: SnakeId,
    glance: Option<Direction>,
) -> Option<Figure> {
    let progress = scene.animation.progress;
    if !animation.shows_alive(snake, progress) {
        return None;
    }
    let line = animation.line(snake, progress)?;
    let leads =
        animation.is_leading && progress.is_some() && animation.motion().is_under_way(snake);
    let mut figure = Figure::new(scene.game, &line, glance, if leads { LEAD } else { 0.0 });
    figure.tongue = tongue_at(animation.time, snake.index());
    Some(figure)
}

/// A snake that dies in the game's last turn stays. Any other has left the board, and fades from it.
fn draw_corpse(canvas: &mut Canvas, scene: &Scene, corpse: &Corpse, skin: Skin) {
    if corpse.has_left {
        return slip_away(canvas, scene, corpse, skin);
    }
    let stays = scene.animation.is_at_rest() && corpse.is_new;
    let opacity = if stays { 1.0 } else { 0.6 * corpse.timer.life_left() };
    if opacity > 0.0 {
        let figure = Figure::new(scene.game, &corpse.line, None, 0.0);
        figure.draw(canvas, scene.game, skin.dead(opacity, canvas.theme));
    }
}

/// A snake that has left draws its body in after its head, and then dwindles there.
fn slip_away(canvas: &mut Canvas, scene: &Scene, corpse: &Corpse, skin: Skin) {
    /// The last part of the time, in which it dwindles.
    const DWINDLING: f32 = 0.35;
    let life_left = corpse.timer.life_left();
    let size = (life_left / DWINDLING).min(1.0);
    if size < 0.1 {
        return;
    }
    let drawn_in = ((1.0 - life_left) / (1.0 - DWINDLING)).min(1.0);
    let mut line = corpse.line.clone();
    line.tail.behind = -drawn_in * line.head.distance();
    let (x, y) = line.head();
    let mut about_head = canvas.at((x, y), size);
    let figure = Figure::new(scene.game, &line, None, 0.0);
    figure.draw(&mut about_head.at((-x, -y), 1.0), scene.game, skin);
}

/// How far a snake's tongue is out at a time. The snakes flick theirs in turn.
fn tongue_at(seconds: f32, snake: usize) -> f32 {
    const PERIOD: f32 = 2.4;
    const FLICK_SECONDS: f32 = 0.4;
    let flick = (seconds + 0.9 * snake as f32) % PERIOD / FLICK_SECONDS;
    // This parabola rises from 0 to 1 and falls back during the flick, and is negative after it.
    (4.0 * flick * (1.0 - flick)).max(0.0)
}
