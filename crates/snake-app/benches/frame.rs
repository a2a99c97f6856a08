//! The cost of a whole frame, from the app's state to the window's pixels: 960×640, with a snake of
//! 590 cells in mid-glide on the `classic` board. Between two moves only the board is drawn again.
//! It prints the median of 501 frames of each kind.

use cpu_time::ThreadTime;
use snake_app::{
    App, FixedHost, Input, Key, Phase, catalog::Catalog, draw::Renderer, profile::MemoryStorage,
};
use snake_bot::{Autopilot, Player};
use snake_core::{Direction, Game, Mode, Pos, Setup, Start};
use std::{hint::black_box, time::Duration};

const SNAKE_LENGTH: i32 = 590;
const FRAMES: usize = 501;
const SEED: u64 = 1;

fn main() {
    time_title();
    time_game("rows", to_and_fro(30, Direction::Left, |lane, step| Pos::new(step, lane)));
    time_game("columns", to_and_fro(20, Direction::Up, Pos::new));
    time_game("coiled", coiled());
}

/// A snake that goes to and fro in lanes. `cell_at` takes a lane and a step along it.
fn to_and_fro(lane_length: i32, facing: Direction, cell_at: fn(i32, i32) -> Pos) -> Setup {
    let cell = |index: i32| {
        let lane = index / lane_length;
        let step = index % lane_length;
        cell_at(lane, if lane % 2 == 0 { step } else { lane_length - 1 - step })
    };
    let body = (0..SNAKE_LENGTH).rev().map(cell);
    Setup::classic().without_snakes().snake(Start::body(body, facing))
}

/// A snake as the solver leaves it, which is full of turns.
fn coiled() -> Setup {
    let mut game = Game::new(&Setup::classic(), SEED).expect("a preset");
    let me = game.first_snake().id();
    let mut pilot = Autopilot::new(&game, me);
    while game.first_snake().body().len() < SNAKE_LENGTH as usize {
        assert!(!game.is_over());
        let input = pilot.choose(&game, me);
        game.step(input);
    }
    game.to_setup()
}

fn new_app() -> App {
    App::new(FixedHost(SEED), MemoryStorage::default(), Catalog::built_in())
}

fn time_title() {
    let mut app = new_app();
    let mut renderer = Renderer::default();
    let time = median(|| next_frame(&mut app, &mut renderer, Duration::from_millis(16)));
    println!("the title screen {time:.2?}");
}

fn time_game(name: &str, setup: Setup) {
    let mut app = running_game(setup);
    let mut renderer = Renderer::default();
    renderer.draw(&app);
    let whole = median(|| {
        renderer.draw(&app);
        black_box(renderer.pixels());
    });
    // All these frames together are shorter than a move.
    let between_moves = median(|| next_frame(&mut app, &mut renderer, Duration::from_micros(50)));
    println!("{name:<8} whole {whole:.2?}, between moves {between_moves:.2?}");

    let green = renderer.pixels().iter().filter(|&&pixel| is_green(pixel)).count();
    assert!(green > SNAKE_LENGTH as usize * 400, "only {green} pixels of the snake are drawn");
}

/// An app whose snake has just set off.
fn running_game(setup: Setup) -> App {
    let start = Game::new(&setup, SEED).expect("a valid body");
    let turn = start.first_snake().safe_moves().next().expect("a way on");
    let mut app = new_app();
    app.play(Mode::new("classic", setup), 1);
    app.handle(Input::Press(Key::Arrow(turn)));
    app.advance(Duration::from_millis(40));
    assert_eq!(app.phase(), Some(Phase::Running));
    assert_eq!(app.viewport().size, (960, 640));
    app
}

fn next_frame(app: &mut App, renderer: &mut Renderer, elapsed: Duration) {
    app.advance(elapsed);
    let drawn = renderer.draw_if_changed(app);
    assert!(drawn.is_some());
    black_box(renderer.pixels());
}

fn is_green(pixel: u32) -> bool {
    let [_, _, green, _] = pixel.to_be_bytes();
    green > 0x80
}

fn median(mut frame: impl FnMut()) -> Duration {
    let mut times = Vec::new();
    for _ in 0..FRAMES {
        let began = ThreadTime::now();
        frame();
        times.push(began.elapsed());
    }
    times.sort_unstable();
    times[FRAMES / 2]
}
