//! The bar beside the board: a title, and then one snake's statistics or a line for each of several.

use super::{canvas::Canvas, text::Style};
use crate::{
    scene::Bar,
    text::{clock_time, counted},
    ui::Area,
};
use snake_core::Snake;
use snake_view::{Colour, Scene, parts};

/// A wider bar has its title and its numbers side by side.
const ONE_ROW_WIDTH: f32 = 620.0;
/// A wider line for a snake also gives its length and health, and names each number.
const WIDE_LINE: f32 = 380.0;
/// Below this part of full health, it shows in red.
const LOW_HEALTH: f32 = 0.25;

pub fn draw(canvas: &mut Canvas, mut area: Area, scene: &Scene, bar: &Bar) {
    let theme = canvas.theme;
    let is_one_row = area.w > ONE_ROW_WIDTH;
    let words = if is_one_row { area.cut_left(area.w * 0.28) } else { area.cut_top(38.0) };
    let title = Area { h: 24.0, ..words.at_most(words.w, 40.0) };
    canvas.text(&bar.title, title, Style::new(21.0, theme.ink).bold().left());
    canvas.text(&bar.detail, title.row(1, -4.0), Style::new(13.0, theme.quiet).left());

    if bar.names.len() == 1 {
        let stats = solo_stats(canvas, scene, bar);
        // A time has more digits than any other figure.
        let first_extra = if bar.time.is_some() && !is_one_row { 22.0 } else { 0.0 };
        stat_grid(canvas, area, &stats, is_one_row, first_extra);
        return;
    }
    if is_one_row && let Some(best) = bar.best {
        let place = area.cut_right(70.0);
        Stat::new("BEST", best, theme.gold).draw(canvas, place, Style::right);
    }
    snake_list(canvas, area, scene, bar);
}

/// A number under its label.
struct Stat {
    label: &'static str,
    value: String,
    colour: Colour,
}

impl Stat {
    fn new(label: &'static str, value: impl ToString, colour: Colour) -> Self {
        Self { label, value: value.to_string(), colour }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, align: fn(Style) -> Style) {
        let label = Area { h: 14.0, ..area };
        let value = Area { y: area.y + label.h, h: 28.0, ..area };
        canvas.text(self.label, label, align(Style::new(12.0, canvas.theme.quiet).bold()));
        canvas.text(&self.value, value, align(Style::new(24.0, self.colour).bold()));
    }
}

/// What the bar says of a game with one snake.
fn solo_stats(canvas: &Canvas, scene: &Scene, bar: &Bar) -> Vec<Stat> {
    let theme = canvas.theme;
    let game = scene.game;
    let snake = game.first_snake();
    let progress = match (game.rules().tick_limit, bar.race) {
        (Some(limit), _) => Stat::new("LEFT", limit.saturating_sub(game.tick()), theme.ink),
        (None, Some(race)) => Stat::new("MOVES", race.moves, theme.ink),
        (None, None) => Stat::new("LENGTH", bar.lengths[0], theme.ink),
    };
    let mut stats = Vec::new();
    if let Some(time) = bar.time {
        stats.push(Stat::new("TIME", clock_time(time), theme.ink));
    }
    stats.push(Stat::new("SCORE", score(scene, snake), theme.accent));
    stats.push(progress);
    if let Some(health) = snake.health() {
        let is_low = health_part(scene, snake).is_some_and(|part| part < LOW_HEALTH);
        stats.push(Stat::new("HEALTH", health, if is_low { theme.red } else { theme.ink }));
    }
    if let Some(score) = bar.ghost {
        stats.push(Stat::new("GHOST", score, theme.quiet));
    }
    if let Some(best) = bar.best {
        stats.push(match bar.race.and_then(|race| race.fewest_moves) {
            Some(fewest) => Stat::new("FEWEST", fewest, theme.gold),
            None => Stat::new("BEST", best, theme.gold),
        });
    }
    stats
}

/// Beside the title, the statistics keep to the right. Under it, they spread out from the left. The
/// first column is wider than the others by `first_extra`.
fn stat_grid(
    canvas: &mut Canvas,
    area: Area,
    stats: &[Stat],
    is_beside_title: bool,
    first_extra: f32,
) {
    const COLUMN_WIDTH: f32 = 116.0;
    let rows = if area.h > 80.0 { 2 } else { 1 };
    let columns = stats.len().div_ceil(rows);
    let mut first_row = Area::new(area.x + first_extra, area.y, area.w - first_extra, 42.0);
    if is_beside_title {
        let spare = (area.w - COLUMN_WIDTH * columns as f32).max(0.0);
        first_row.x += spare;
        first_row.w -= spare;
    }
    let align = if is_beside_title { Style::right } else { Style::left };
    for (index, stat) in stats.iter().enumerate() {
        let row = first_row.row(index / columns, 0.0);
        let mut place = row.column(index % columns, columns, 6.0);
        if index % columns == 0 {
            place.x -= first_extra;
            place.w += first_extra;
        }
        stat.draw(canvas, place, align);
    }
}

/// Draws a line for each snake, in as many columns as that takes.
fn snake_list(canvas: &mut Canvas, area: Area, scene: &Scene, bar: &Bar) {
    const LINE_HEIGHT: f32 = 18.0;
    let count = bar.names.len();
    let listed = count.min(Bar::MOST_LISTED);
    let rows = (((area.h + 3.0) / LINE_HEIGHT) as usize).clamp(1, listed);
    let columns = listed.div_ceil(rows);
    let first_row = Area { h: area.h / rows as f32, ..area };
    for (index, snake) in scene.game.snakes().take(listed).enumerate() {
        let line = first_row.column(index / rows, columns, 12.0).row(index % rows, 0.0);
        if count > listed && index + 1 == listed {
            let rest = format!("and {} more", count - index);
            canvas.text(&rest, line, Style::new(14.0, canvas.theme.quiet));
        } else {
            snake_line(canvas, line, scene, bar, snake);
        }
    }
}

/// Draws a snake's picture, name, health and numbers.
fn snake_line(canvas: &mut Canvas, mut area: Area, scene: &Scene, bar: &Bar, snake: Snake) {
    let theme = canvas.theme;
    let index = snake.id().index();
    let ink = if snake.is_alive() { theme.ink } else { theme.quiet };
    let style = Style::new(14.0, ink).left();

    let icon = area.cut_left(26.0);
    let (_, middle) = icon.centre();
    parts::badge(&mut canvas.pen, (icon.x, middle), index, snake.is_alive() || snake.has_left());

    let is_wide = area.w > WIDE_LINE;
    let name = area.cut_left((area.w * 0.6).min(128.0));
    if let Some(part) = health_part(scene, snake) {
        let colours = theme.board.snakes;
        health_bar(canvas, name, part, colours[index % colours.len()]);
    }
    canvas.text(&bar.names[index], name, style);

    let score = score(scene, snake);
    let mut cells = Vec::new();
    if is_wide {
        let length = bar.lengths[index];
        cells.push(Cell { text: format!("score {score}"), style: style.bold() });
        cells.push(Cell { text: format!("length {length}"), style });
        if let Some(health) = snake.health() {
            cells.push(Cell { text: format!("health {health}"), style });
        }
    } else {
        cells.push(Cell { text: score, style: style.bold() });
    }
    if let Some(&wins) = bar.wins.get(index) {
        let text = if area.w > 100.0 { counted(wins, "win") } else { wins.to_string() };
        cells.push(Cell { text, style: Style::new(14.0, theme.gold).bold().left() });
    }
    let row = Area { w: area.w.min(96.0 * cells.len() as f32), ..area };
    for (column, cell) in cells.iter().enumerate() {
        canvas.text(&cell.text, row.column(column, cells.len(), 2.0), cell.style);
    }
}

/// One of the numbers in a snake's line.
struct Cell {
    text: String,
    style: Style,
}

/// Underlines a part of a snake's name.
fn health_bar(canvas: &mut Canvas, name: Area, part: f32, snake_colour: Colour) {
    let (_, middle) = name.centre();
    let track = Area { y: middle + 7.0, h: 2.0, ..name };
    let colour = if part < LOW_HEALTH { canvas.theme.red } else { snake_colour };
    canvas.block(track, canvas.theme.outline.faded(0.6));
    canvas.block(Area { w: track.w * part, ..track }, colour);
}

/// The score, with the goal if there is one: "3/10".
fn score(scene: &Scene, snake: Snake) -> String {
    match scene.game.rules().goal {
        Some(goal) => format!("{}/{goal}", snake.score()),
        None => snake.score().to_string(),
    }
}

/// The snake's health from 0 to 1, if the rules have health.
fn health_part(scene: &Scene, snake: Snake) -> Option<f32> {
    let full = scene.game.rules().health?;
    Some(snake.health()? as f32 / full as f32)
}
