//! What the pixels show.

use crate::{bare, first, shift};
use snake_core::{AnyGame, Direction::*, Edit, EditError, Game, Input, Piece, Setup, Start, Turn};
use snake_view::{Animation, Canvas, Colour, Image, Look, Looks, Painter, Scene, Theme};
use std::{collections::BTreeSet, time::Duration};

const CELL: usize = 20;
const THEMES: [Theme; 3] = [Theme::NIGHT, Theme::DAY, Theme::HIGH_CONTRAST];
const BOX: Piece = Piece::solid('B');
const PLATE: Piece = Piece::flat('p');

fn draw(scene: &Scene, theme: &Theme, cell: usize) -> Image {
    let (columns, rows) = scene.size();
    let mut image = Image::new(columns as u32 * cell as u32, rows as u32 * cell as u32);
    Painter::default().draw(&mut Canvas::new(&mut image, theme).at((0.0, 0.0), cell as f32), scene);
    image
}

fn still(setup: &Setup, looks: &Looks, theme: &Theme, cell: usize) -> Image {
    let game = Game::new(setup, 0).unwrap();
    let animation = Animation::new(&game);
    let mut scene = Scene::new(&game, &animation);
    scene.looks = looks;
    draw(&scene, theme, cell)
}

/// The pixel at a point that is given in cells.
fn pixel(image: &Image, (x, y): (f32, f32)) -> [u8; 4] {
    let in_pixels = |cells: f32| (cells * CELL as f32) as usize;
    image.pixels()[in_pixels(y) * image.width() as usize + in_pixels(x)]
}

fn board() -> Setup {
    bare(8, 8).snake(Start::at((3, 0), Right).cells(4))
}

#[test]
fn in_every_theme_no_two_pieces_or_a_wall_look_alike() {
    use Look as L;
    let stock = [L::BOX, L::KEY, L::DOOR, L::EXIT, L::SPIKE, L::MINE, L::PLATE, L::STAR, L::SHIELD];
    let letters = ('A'..='U').chain('a'..='n');
    let unknown = letters.flat_map(|letter| [Piece::solid(letter), Piece::flat(letter)]);
    let mut cases = vec![(board(), Looks::new()), (board().walls([(4, 4)]), Looks::new())];
    cases.extend(unknown.map(|piece| (board().piece((4, 4), piece), Looks::new())));
    cases.extend(stock.map(|look| (board().piece((4, 4), BOX), Looks::new().with(BOX, look))));
    for theme in &THEMES {
        let pictures =
            cases.iter().map(|(setup, looks)| still(setup, looks, theme, CELL).into_bytes());
        assert_eq!(BTreeSet::from_iter(pictures).len(), cases.len());
    }
}

#[test]
fn on_tiny_cells_a_piece_is_still_no_wall() {
    let tiny = |setup: Setup| still(&setup, &Looks::new(), &Theme::NIGHT, 2);
    let piece = tiny(board().piece((4, 4), BOX));
    assert!(piece != tiny(board().walls([(4, 4)])) && piece != tiny(board()));
}

#[test]
fn a_flat_piece_shows_round_a_snake_and_a_box_but_not_over_them() {
    let blue = Colour::rgb(0x0000ff);
    let flood = Look::drawn(blue, |canvas, colour| canvas.block((-2.0, -2.0), (4.0, 4.0), colour));
    let looks = Looks::new().with(PLATE, flood).with(BOX, Look::BOX);
    let setup = board().piece((2, 0), PLATE).piece((4, 4), BOX).piece((4, 4), PLATE);
    let image = still(&setup, &looks, &Theme::NIGHT, CELL);
    let is_blue = |point| pixel(&image, point) == blue.bytes();
    assert_eq!(
        [(2.5, 0.03), (2.5, 0.5), (4.5, 4.03), (4.5, 4.5), (4.5, 3.97)].map(is_blue),
        [true, false, true, false, false]
    );
}

#[test]
fn a_board_may_lie_partly_off_the_image() {
    let game = Game::new(&board(), 0).unwrap();
    let animation = Animation::new(&game);
    let scene = Scene::new(&game, &animation);
    let whole = draw(&scene, &Theme::NIGHT, CELL);
    let mut part = Image::new(40, 40);
    let mut canvas = Canvas::new(&mut part, &Theme::NIGHT);
    Painter::default().draw(&mut canvas.at((-40.0, 20.0), CELL as f32), &scene);
    assert_eq!(pixel(&part, (1.5, 1.5)), pixel(&whole, (3.5, 0.5)));
    assert_eq!(pixel(&part, (1.5, 0.5)), [0; 4]);
}

/// The game and its animation after the snake has fallen two cells and met this end.
fn fall_and(end: fn(&AnyGame) -> Edit) -> (Game, Animation) {
    let mut game = Game::new(&board().endless(true), 0).unwrap();
    let mut animation = Animation::new(&game);
    let fall = |turn: &mut Turn<'_>, _: &[Input]| -> Result<(), EditError> {
        for _ in 0..2 {
            turn.apply(shift(turn, first(turn), Down).unwrap())?;
        }
        turn.apply(end(turn))
    };
    game.play(&fall, &[]).unwrap();
    animation.follow(&game, game.events());
    (game, animation)
}

/// The rows of cells in which a picture is not an empty floor.
fn rows_drawn(game: &Game, animation: &Animation) -> BTreeSet<usize> {
    let empty = still(&bare(8, 8).snake(Start::dead()), &Looks::new(), &Theme::NIGHT, CELL);
    let image = draw(&Scene::new(game, animation), &Theme::NIGHT, CELL);
    let row_of = |index: usize| index / image.width() as usize;
    let differs = |&index: &usize| image.pixels()[index] != empty.pixels()[index];
    // A head is a little wider than its cell, so only the middle of each row counts.
    let rows = (0..image.pixels().len()).filter(differs).map(row_of);
    rows.filter(|row| row % CELL == CELL / 2).map(|row| row / CELL).collect()
}

#[test]
fn a_crash_waits_for_the_fall_before_it() {
    let (game, mut animation) = fall_and(|game| Edit::Kill { snake: first(game) });
    for _ in 0..10 {
        animation.advance(Duration::from_millis(100));
    }
    animation.set_progress(0.5);
    assert_eq!(rows_drawn(&game, &animation), [1].into());
    animation.set_progress(1.0);
    animation.advance(Duration::from_millis(100));
    assert!(rows_drawn(&game, &animation).is_superset(&[1, 2, 3].into()));
}

#[test]
fn a_crash_on_the_heads_own_cell_shows_the_piece_there() {
    let blue = Colour::rgb(0x0000ff);
    let dot = Look::drawn(blue, |canvas, colour| canvas.disc((0.0, 0.0), 0.3, colour));
    let looks = Looks::new().with(PLATE, dot);
    let mut game = Game::new(&board().piece((3, 0), PLATE), 0).unwrap();
    game.apply(Edit::Crash { snake: first(&game), hit: (3, 0).into() }).unwrap();
    let animation = Animation::new(&game);
    let mut scene = Scene::new(&game, &animation);
    scene.looks = &looks;
    assert_eq!(pixel(&draw(&scene, &Theme::NIGHT, CELL), (3.5, 0.5)), blue.bytes());
    // On the turned board, the top row is the last column.
    scene.is_turned = true;
    assert_eq!(pixel(&draw(&scene, &Theme::NIGHT, CELL), (7.5, 3.5)), blue.bytes());
}

#[test]
fn a_snake_that_leaves_slips_away_with_no_explosion() {
    let (game, mut animation) = fall_and(|game| Edit::Leave { snake: first(game) });
    animation.rest();
    let tail_is_drawn = |animation: &Animation| {
        pixel(&draw(&Scene::new(&game, animation), &Theme::NIGHT, CELL), (0.7, 2.5))
            != Theme::NIGHT.floor.bytes()
    };
    assert!(tail_is_drawn(&animation));
    for _ in 0..4 {
        animation.advance(Duration::from_millis(100));
        assert_eq!(rows_drawn(&game, &animation), [2].into());
    }
    assert!(!tail_is_drawn(&animation) && animation.has_effects());
    for _ in 0..3 {
        animation.advance(Duration::from_millis(100));
    }
    assert!(rows_drawn(&game, &animation).is_empty() && !animation.has_effects());
}

#[test]
fn no_two_of_255_snakes_look_alike() {
    for theme in &THEMES {
        let badge = |player| {
            let mut image = Image::new(32, 20);
            snake_view::parts::badge(
                &mut Canvas::new(&mut image, theme),
                (0.0, 10.0),
                player,
                true,
            );
            image
        };
        assert_eq!(
            BTreeSet::from_iter((0..255).map(|player| badge(player).into_bytes())).len(),
            255
        );
        // As many as the custom game has differ in their colour too.
        let colour = |player| badge(player).pixels()[10 * 32 + 1];
        assert_eq!(BTreeSet::from_iter((0..11).map(colour)).len(), 11);
    }
}

#[test]
fn a_turned_board_looks_like_the_same_game_laid_out_turned() {
    let lay_out = |is_turned: bool| {
        let at = |(x, y): (i32, i32)| if is_turned { (5 - y, x) } else { (x, y) };
        let body = [(6, 2), (5, 2), (4, 2), (4, 1), (3, 1), (2, 1), (1, 1), (0, 1), (0, 2), (0, 3)];
        let setup = if is_turned { bare(6, 9) } else { bare(9, 6) };
        let setup = setup
            .walls([at((8, 0))])
            .portals(at((2, 4)), at((7, 4)))
            .piece(at((5, 4)), BOX)
            .snake(Start::body(body.map(at), if is_turned { Down } else { Right }));
        Game::new(&setup, 0).unwrap()
    };
    for (cell, lantern) in [(CELL, None), (CELL, Some(3)), (2, None)] {
        let picture = |game: &Game, is_turned| {
            let animation = Animation::new(game);
            let mut scene = Scene::new(game, &animation);
            scene.is_turned = is_turned;
            scene.lantern = lantern;
            draw(&scene, &Theme::HIGH_CONTRAST, cell)
        };
        let turned = picture(&lay_out(false), true);
        let expected = picture(&lay_out(true), false);
        assert_eq!((turned.width(), turned.height()), (expected.width(), expected.height()));
        // The chequers are the other way round, and edges round otherwise.
        let differs = |(one, other): &(&[u8; 4], &[u8; 4])| one[1].abs_diff(other[1]) > 70;
        let different = turned.pixels().iter().zip(expected.pixels()).filter(differs).count();
        assert!(different <= turned.pixels().len() / 1000, "{different} at {cell}, {lantern:?}");
    }
}
