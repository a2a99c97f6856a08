//! The bar above the board.

use super::{
    canvas::{Canvas, rounded},
    skin::Skin,
    text::Style,
    theme::{ACCENT, CONTROL, GOLD, INK, QUIET, RED},
};
use crate::{
    scene::{Bar, Scene},
    ui::Area,
};
use snake_core::Snake;

const LINE: f32 = 22.0;
const MOST_LINES: usize = 4;
/// In two columns.
const MOST_LISTED: usize = 2 * MOST_LINES;

pub fn height(scene: &Scene) -> f32 {
    (LINE * scene.game.snakes().len().min(MOST_LINES) as f32 + 16.0).max(64.0)
}

/// Across the page's width, from the origin down.
pub fn draw(canvas: &mut Canvas, scene: &Scene, bar: &Bar) {
    let top = height(scene) / 2.0 - 22.0;
    canvas.text(&bar.title, Area::new(60.0, top, 230.0, 26.0), Style::new(22.0, INK).bold().left());
    let detail = Area::new(60.0, top + 27.0, 230.0, 16.0);
    canvas.text(&bar.detail, detail, Style::new(13.0, QUIET).left());

    let figure = |canvas: &mut Canvas, right: f32, label: &str, value: &str, colour| {
        let area = Area::new(right - 110.0, top, 110.0, 14.0);
        canvas.text(label, area, Style::new(11.0, QUIET).bold().right());
        let area = Area { y: top + 16.0, h: 28.0, ..area };
        canvas.text(value, area, Style::new(26.0, colour).bold().right());
    };
    match (bar.best, bar.moves) {
        (Some(_), Some((_, Some(fewest)))) => {
            figure(canvas, 900.0, "FEWEST MOVES", &fewest.to_string(), GOLD)
        }
        (Some(best), _) => figure(canvas, 900.0, "BEST", &best.to_string(), GOLD),
        (None, _) => {}
    }
    let (snakes, right) = (scene.game.snakes(), if bar.best.is_some() { 780.0 } else { 900.0 });
    if snakes.len() == 1 {
        let snake = scene.game.first_snake();
        figure(canvas, right - 120.0, "SCORE", &score(scene, snake), ACCENT);
        let length = ("LENGTH", scene.animation.snakes[0].length);
        let (label, value) = bar.moves.map_or(length, |(moves, _)| ("MOVES", moves));
        figure(canvas, right, label, &value.to_string(), INK);
        if let Some(health) = snake.health() {
            figure(canvas, right - 250.0, "HEALTH", &health.to_string(), INK);
            health_bar(canvas, Area::new(right - 412.0, top + 25.0, 100.0, 10.0), scene, snake);
        }
        return;
    }
    let (count, lines) = (snakes.len(), snakes.len().min(MOST_LINES));
    let first = Area::new(300.0, (height(scene) - LINE * lines as f32) / 2.0, 520.0, LINE);
    let columns = if count > lines { 2 } else { 1 };
    for (index, snake) in snakes.take(MOST_LISTED).enumerate() {
        let area = first.column(index / lines, columns, 16.0).row(index % lines, 0.0);
        if index + 1 == MOST_LISTED && count > MOST_LISTED {
            let rest = format!("and {} more", count - index);
            canvas.text(&rest, area.inset(48.0, 0.0), Style::new(14.0, QUIET).left());
        } else {
            player_line(canvas, area, scene, snake, &bar.names[index]);
        }
    }
}

fn score(scene: &Scene, snake: Snake) -> String {
    match scene.game.rules().goal {
        Some(goal) => format!("{} / {goal}", snake.score()),
        None => snake.score().to_string(),
    }
}

fn player_line(canvas: &mut Canvas, area: Area, scene: &Scene, snake: Snake, name: &str) {
    let (index, middle) = (snake.id().index(), area.centre().1);
    let skin = if snake.is_alive() { Skin::of(index) } else { Skin::of(index).dead(1.0) };
    canvas.fill(rounded(Area::new(area.x, middle - 6.5, 30.0, 13.0), 6.5), skin.colour);
    canvas.at((area.x + 10.0, middle), 19.0).fill(skin.marking(), skin.marking_colour());
    skin.head(&mut canvas.at((area.x + 27.0, middle), 17.0), 0.0);

    let part = |x, w| Area { x: area.x + x, w, ..area };
    let style = Style::new(15.0, if snake.is_alive() { INK } else { QUIET }).left();
    if scene.game.snakes().len() > MOST_LINES {
        canvas.text(name, part(48.0, 96.0), style);
        canvas.text(&score(scene, snake), part(150.0, 46.0), style.bold());
        return health_bar(canvas, part(200.0, 48.0).inset(0.0, 7.0), scene, snake);
    }
    canvas.text(name, part(48.0, 132.0), style);
    let length = scene.animation.snakes[index].length.to_string();
    for (x, label, value) in [(190.0, "score", score(scene, snake)), (282.0, "length", length)] {
        let quiet = Style::new(13.0, QUIET).left();
        canvas.text(label, part(x, 44.0), quiet);
        canvas.text(&value, part(x + quiet.width(label) + 7.0, 46.0), style.bold());
    }
    if let Some(health) = snake.health() {
        health_bar(canvas, part(378.0, 86.0).inset(0.0, 7.0), scene, snake);
        canvas.text(&health.to_string(), part(472.0, 40.0), Style::new(13.0, QUIET).left());
    }
}

fn health_bar(canvas: &mut Canvas, area: Area, scene: &Scene, snake: Snake) {
    let Some((health, full)) = snake.health().zip(scene.game.rules().health) else { return };
    let part = health as f32 / full as f32;
    canvas.fill(rounded(area, area.h), CONTROL);
    let colour = if part < 0.25 { RED } else { Skin::of(snake.id().index()).colour };
    if health > 0 {
        canvas.fill(rounded(Area { w: area.w * part, ..area }, area.h), colour);
    }
}
