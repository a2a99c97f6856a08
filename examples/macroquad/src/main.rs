//! Snake in macroquad, drawn smoothly from `snake_view::Motion` alone. The arrows steer, and Space
//! starts again: `cargo run --release --manifest-path examples/macroquad/Cargo.toml`.

use macroquad::prelude::*;
use snake_core::{Cell, Clock, Direction, Edges, Game, Setup, SetupError, Start, TurnQueue};
use snake_view::{Line, Motion, Xy};
use std::time::Duration;

const COLUMNS: i32 = 20;
const ROWS: i32 = 14;
/// In pixels.
const CELL: f32 = 36.0;
const TURN_TIME: Duration = Duration::from_millis(140);

const ARROWS: [(KeyCode, Direction); 4] = [
    (KeyCode::Up, Direction::Up),
    (KeyCode::Right, Direction::Right),
    (KeyCode::Down, Direction::Down),
    (KeyCode::Left, Direction::Left),
];

fn window() -> Conf {
    Conf {
        window_title: "Snake in macroquad".into(),
        window_width: COLUMNS * CELL as i32,
        window_height: ROWS * CELL as i32,
        window_resizable: false,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() -> Result<(), SetupError> {
    let setup = Setup::new(COLUMNS, ROWS)
        .edges(Edges::Wrap)
        .portals((14, 7), (4, 2))
        .snake(Start::at((8, 7), Direction::Right).cells(7));
    for seed in 0.. {
        play(Game::new(&setup, seed)?).await;
    }
    Ok(())
}

/// Plays until Space is pressed.
async fn play(mut game: Game) {
    let mut motion = Motion::new(&game);
    let mut clock = Clock::new(TURN_TIME);
    let mut queue = TurnQueue::default();
    loop {
        for (key, direction) in ARROWS {
            if is_key_pressed(key) {
                queue.push(direction, game.first_snake().facing());
            }
        }
        clock.advance(Duration::from_secs_f32(get_frame_time()));
        while !game.is_over() && clock.take_tick() {
            game.step(queue.pop());
            motion.follow(&game, game.events());
        }
        // After the last turn the clock runs on, and a progress past 1 shows the end of that turn.
        draw(&game, &motion, clock.since_tick().div_duration_f32(TURN_TIME));

        let starts_again = is_key_pressed(KeyCode::Space);
        next_frame().await;
        if starts_again {
            return;
        }
    }
}

fn draw(game: &Game, motion: &Motion, progress: f32) {
    clear_background(Color::from_hex(0x17_2e_30));
    for (at, cell) in game.cells() {
        match cell {
            Cell::Food(_) => disc(motion.food(at, progress), 0.3, RED),
            Cell::Portal { .. } => disc((at.x as f32 + 0.5, at.y as f32 + 0.5), 0.5, VIOLET),
            _ => {}
        }
    }
    for snake in game.snakes() {
        if let Some(line) = motion.line(snake.id(), progress) {
            draw_snake(&line, if snake.is_alive() { GREEN } else { GRAY });
        }
    }
}

/// A thick line with a disc at each point has round corners and ends.
fn draw_snake(line: &Line, colour: Color) {
    const RADIUS: f32 = 0.36;
    for part in line.parts() {
        for pair in part.windows(2) {
            let (from_x, from_y) = pair[0];
            let (to_x, to_y) = pair[1];
            draw_line(
                from_x * CELL,
                from_y * CELL,
                to_x * CELL,
                to_y * CELL,
                2.0 * RADIUS * CELL,
                colour,
            );
        }
        for point in part {
            disc(point, RADIUS, colour);
        }
    }
    let (x, y) = line.head();
    let (right, down) = line.heading().offset();
    disc((x, y), 0.45, colour);
    for side in [-0.2, 0.2] {
        disc((x + side * down as f32, y + side * right as f32), 0.09, BLACK);
    }
}

/// The centre and the radius are in cells.
fn disc((x, y): Xy, radius: f32, colour: Color) {
    draw_circle(x * CELL, y * CELL, radius * CELL, colour);
}
