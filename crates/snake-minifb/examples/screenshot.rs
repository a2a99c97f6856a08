//! Draws the manual's picture with the game's own renderer, and needs no window:
//! `cargo run --release --example screenshot -- docs/screenshot.png`.

use anyhow::{Context, Result, ensure};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Event, FoodKind, FoodLook, Input::Go, Mode};
use snake_minifb::{
    app::{App, Input, Key},
    draw::Renderer,
    store::Store,
};

const TICKS: u32 = 420;

fn main() -> Result<()> {
    let file = std::env::args_os().nth(1).context("name the PNG file to write")?;
    let folder = tempfile::tempdir()?;
    let mut app = App::new(Store::open(Some(folder.path().into())), Some(5));
    let mut mode = Mode::named("duel").context("a preset")?;
    let period = mode.pace.period(0);
    (mode.food_look, mode.setup) =
        (FoodLook::Varied, mode.setup.food_kinds([FoodKind::new().keep(7)]));
    app.play(mode, 1);

    // A bot presses the first player's keys, so that the picture is of play and not of watching.
    let (mut hands, mut renderer) = (Opponent::new(Strength::Hard), Renderer::default());
    for tick in 0..TICKS {
        let game = app.scene().context("a game is on screen")?.game;
        if game.is_over() {
            break;
        }
        // The picture is of the last moment with both heads well inside the board.
        let heads = Vec::from_iter(game.snakes().filter_map(|snake| snake.head()));
        let has_eaten = game.events().iter().any(|event| matches!(event, Event::Ate { .. }));
        if !has_eaten
            && heads.iter().all(|head| (6..24).contains(&head.x) && (4..16).contains(&head.y))
        {
            renderer.draw(&app);
        }
        let me = game.first_snake();
        let turn = if let Go(turn) = hands.choose(game, me.id()) { turn } else { me.facing() };
        app.handle(Input::Press(Key::Arrow(turn)));
        app.advance(if tick == 0 { period * 3 / 4 } else { period });
    }
    ensure!(!renderer.pixels().is_empty(), "no moment of this game made a picture");
    Ok(renderer.image().save_png(file)?)
}
