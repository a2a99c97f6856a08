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

const LENGTH: i32 = 590;

/// To and fro in lanes of this length; `cell_at` takes a lane and a step along it.
fn lanes(length: i32, facing: Direction, cell_at: fn(i32, i32) -> Pos) -> Setup {
    let cell = |index: i32| {
        let (lane, step) = (index / length, index % length);
        cell_at(lane, if lane % 2 == 0 { step } else { length - 1 - step })
    };
    Setup::classic().without_snakes().snake(Start::body((0..LENGTH).rev().map(cell), facing))
}

/// As the solver leaves it, which is full of turns.
fn coiled() -> Setup {
    let mut game = Game::new(&Setup::classic(), 1).expect("a preset");
    let me = game.first_snake().id();
    let mut pilot = Autopilot::new(&game, me);
    while game.first_snake().body().len() < LENGTH as usize {
        assert!(!game.is_over());
        game.step(pilot.choose(&game, me));
    }
    game.to_setup()
}

fn median(mut frame: impl FnMut()) -> Duration {
    let mut times = [(); 501].map(|()| {
        let began = ThreadTime::now();
        frame();
        began.elapsed()
    });
    times.sort_unstable();
    times[times.len() / 2]
}

fn main() {
    let mut app = App::new(FixedHost(1), MemoryStorage::default(), Catalog::built_in());
    let mut renderer = Renderer::default();
    let title = median(|| {
        app.advance(Duration::from_millis(16));
        assert!(renderer.draw_if_changed(&app).is_some());
        black_box(renderer.pixels());
    });
    println!("the title screen {title:.2?}");

    let shapes = [
        ("rows", lanes(30, Direction::Left, |lane, step| Pos::new(step, lane))),
        ("columns", lanes(20, Direction::Up, Pos::new)),
        ("coiled", coiled()),
    ];
    for (name, setup) in shapes {
        let start = Game::new(&setup, 1).expect("a valid body");
        let turn = start.first_snake().safe_moves().next().expect("a way on");
        let mut app = App::new(FixedHost(1), MemoryStorage::default(), Catalog::built_in());
        app.play(Mode::new("classic", setup), 1);
        app.handle(Input::Press(Key::Arrow(turn)));
        app.advance(Duration::from_millis(40));
        assert_eq!((app.phase(), app.viewport().size), (Some(Phase::Running), (960, 640)));

        let mut renderer = Renderer::default();
        renderer.draw(&app);
        let whole = median(|| {
            renderer.draw(&app);
            black_box(renderer.pixels());
        });
        let between_moves = median(|| {
            app.advance(Duration::from_micros(50));
            assert!(renderer.draw_if_changed(&app).is_some());
            black_box(renderer.pixels());
        });
        println!("{name:<8} whole {whole:.2?}, between moves {between_moves:.2?}");
        let green = renderer.pixels().iter().filter(|&&pixel| pixel >> 8 & 0xff > 0x80).count();
        assert!(green > LENGTH as usize * 400, "only {green} pixels of the snake are drawn");
    }
}
