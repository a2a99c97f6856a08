//! The bar beside the board: a title, and then one snake's figures or a line for each of several.

use super::{
    canvas::{Canvas, rounded},
    skin::Skin,
    text::Style,
    theme::Colour,
};
use crate::{
    scene::{Bar, Scene},
    text::counted,
    ui::Area,
};
use snake_core::Snake;

const MOST_LISTED: usize = 8;

pub fn draw(canvas: &mut Canvas, mut area: Area, scene: &Scene) {
    let (Some(bar), theme) = (&scene.bar, canvas.theme) else { return };
    let is_one_row = area.w > 620.0;
    let words = if is_one_row { area.cut_left(area.w * 0.28) } else { area.cut_top(38.0) };
    let upper = Area { h: 24.0, ..words.at_most(words.w, 40.0) };
    canvas.text(&bar.title, upper, Style::new(21.0, theme.ink).bold().left());
    canvas.text(&bar.detail, upper.row(1, -4.0), Style::new(13.0, theme.quiet).left());

    if scene.game.snakes().len() == 1 {
        let figures = figures(canvas, scene, bar);
        let columns = figures.len().div_ceil(if area.h > 80.0 { 2 } else { 1 });
        let spare = if is_one_row { (area.w - 116.0 * columns as f32).max(0.0) } else { 0.0 };
        let row = Area { x: area.x + spare, w: area.w - spare, h: 42.0, ..area };
        for (index, (label, value, colour)) in figures.into_iter().enumerate() {
            let place = row.row(index / columns, 0.0).column(index % columns, columns, 6.0);
            figure(canvas, place, label, &value, colour, is_one_row);
        }
        return;
    }
    if let Some(best) = bar.best.filter(|_| is_one_row) {
        figure(canvas, area.cut_right(70.0), "BEST", &best.to_string(), theme.gold, true);
    }
    let count = scene.game.snakes().len();
    let lines = (((area.h + 3.0) / 18.0) as usize).clamp(1, count.min(MOST_LISTED));
    let first = Area { h: area.h / lines as f32, ..area };
    for (index, snake) in scene.game.snakes().take(MOST_LISTED).enumerate() {
        let columns = count.min(MOST_LISTED).div_ceil(lines);
        let line = first.column(index / lines, columns, 12.0).row(index % lines, 0.0);
        if index + 1 == MOST_LISTED && count > MOST_LISTED {
            canvas.text(
                &format!("and {} more", count - index),
                line,
                Style::new(14.0, theme.quiet),
            );
        } else {
            snake_line(canvas, line, scene, bar, snake);
        }
    }
}

fn figures(canvas: &Canvas, scene: &Scene, bar: &Bar) -> Vec<(&'static str, String, Colour)> {
    let (game, theme, snake) = (scene.game, canvas.theme, scene.game.first_snake());
    let progress = match (game.rules().tick_limit, bar.moves) {
        (Some(limit), _) => ("LEFT", limit.saturating_sub(game.tick())),
        (None, Some((moves, _))) => ("MOVES", moves),
        (None, None) => ("LENGTH", scene.animation.snakes[0].length),
    };
    let mut figures = vec![
        ("SCORE", score(scene, snake), theme.accent),
        (progress.0, progress.1.to_string(), theme.ink),
    ];
    let colour = if health_part(scene, snake) < Some(0.25) { theme.red } else { theme.ink };
    figures.extend(snake.health().map(|health| ("HEALTH", health.to_string(), colour)));
    figures.extend(bar.ghost.map(|score| ("GHOST", score.to_string(), theme.quiet)));
    figures.extend(bar.best.map(|best| match bar.moves {
        Some((_, Some(fewest))) => ("FEWEST", fewest.to_string(), theme.gold),
        _ => ("BEST", best.to_string(), theme.gold),
    }));
    figures
}

fn figure(
    canvas: &mut Canvas,
    area: Area,
    label: &str,
    value: &str,
    colour: Colour,
    to_right: bool,
) {
    let align = if to_right { Style::right } else { Style::left };
    let upper = Area { h: 14.0, ..area };
    canvas.text(label, upper, align(Style::new(12.0, canvas.theme.quiet).bold()));
    canvas.text(
        value,
        Area { y: area.y + 14.0, h: 28.0, ..area },
        align(Style::new(24.0, colour).bold()),
    );
}

fn score(scene: &Scene, snake: Snake) -> String {
    match scene.game.rules().goal {
        Some(goal) => format!("{}/{goal}", snake.score()),
        None => snake.score().to_string(),
    }
}

fn health_part(scene: &Scene, snake: Snake) -> Option<f32> {
    Some(snake.health()? as f32 / scene.game.rules().health? as f32)
}

/// A narrow line leaves out the length and the words round its numbers.
fn snake_line(canvas: &mut Canvas, mut area: Area, scene: &Scene, bar: &Bar, snake: Snake) {
    let (index, middle, theme) = (snake.id().index(), area.centre().1, canvas.theme);
    let skin = if snake.is_alive() {
        Skin::of(index, theme)
    } else {
        Skin::of(index, theme).dead(1.0, theme)
    };
    let icon = area.cut_left(26.0);
    canvas.fill(rounded(Area::new(icon.x, middle - 5.0, 22.0, 10.0), 5.0), skin.colour);
    canvas.at((icon.x + 7.0, middle), 15.0).fill(skin.marking(), Skin::marking_on(skin.colour));
    skin.head(&mut canvas.at((icon.x + 20.0, middle), 13.0), 0.0);

    let is_wide = area.w > 380.0;
    let name = area.cut_left((area.w * 0.6).min(128.0));
    if let Some(part) = health_part(scene, snake) {
        let track = Area { y: middle + 7.0, h: 2.0, ..name };
        canvas.block(track, theme.outline.faded(0.6));
        canvas.block(
            Area { w: track.w * part, ..track },
            if part < 0.25 { theme.red } else { skin.colour },
        );
    }
    let style = Style::new(14.0, if snake.is_alive() { theme.ink } else { theme.quiet }).left();
    canvas.text(&bar.names[index], name, style);
    let (score, wins) = (score(scene, snake), bar.wins.get(index).copied());
    let mut cells = vec![(score.clone(), style.bold())];
    if is_wide {
        let length = scene.animation.snakes[index].length;
        cells = vec![(format!("score {score}"), style.bold()), (format!("length {length}"), style)];
        cells.extend(snake.health().map(|health| (format!("health {health}"), style)));
    }
    let wins =
        wins.map(|wins| if area.w > 100.0 { counted(wins, "win") } else { wins.to_string() });
    cells.extend(wins.map(|wins| (wins, Style::new(14.0, theme.gold).bold().left())));
    let row = Area { w: area.w.min(96.0 * cells.len() as f32), ..area };
    for (column, (text, style)) in cells.iter().enumerate() {
        canvas.text(text, row.column(column, cells.len(), 2.0), *style);
    }
}
