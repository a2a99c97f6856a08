use crate::driver::{Driver, bare, corridor, preset};
use snake_app::{Input, draw::Renderer};
use snake_core::{Direction::*, Edges, Mode, Setup, Start};

/// On a 10×5 board at 960×640, a cell's side and the board's corner in pixels.
pub const CELL: f32 = 93.0;
pub const CORNER: (f32, f32) = (15.0, 95.0);

pub fn strip(setup: impl FnOnce(Setup) -> Setup) -> Driver {
    Driver::playing(Mode::new("test", setup(bare(Setup::new(10, 5)))), 1)
}

pub fn picture(driver: &Driver) -> Vec<u32> {
    let mut renderer = Renderer::default();
    renderer.draw(&driver.app);
    renderer.pixels().into()
}

/// Where, in cells, the first snake's green lies.
fn green(driver: &Driver) -> Vec<(f32, f32)> {
    let pixels = picture(driver).into_iter().enumerate().skip(960 * CORNER.1 as usize);
    let green = pixels.filter(|(_, pixel)| {
        let [_, red, green, blue] = pixel.to_be_bytes();
        green > 0xc0 && red < 0xb0 && blue < 0xa0
    });
    let in_cells = |pixel: usize, corner: f32| (pixel as f32 + 0.5 - corner) / CELL;
    green.map(|(i, _)| (in_cells(i % 960, CORNER.0), in_cells(i / 960, CORNER.1))).collect()
}

/// The cells whose middles the snake covers.
pub fn covered(driver: &Driver) -> Vec<(i32, i32)> {
    let near_middle = |n: f32| (n.fract() - 0.5).abs() < 0.25;
    let middles = green(driver).into_iter().filter(|&(x, y)| near_middle(x) && near_middle(y));
    let mut cells = Vec::from_iter(middles.map(|(x, y)| (x as i32, y as i32)));
    cells.sort_unstable();
    cells.dedup();
    cells
}

#[test]
fn the_nose_glides_evenly_and_is_never_behind_the_heads_cell() {
    let mut driver = strip(|setup| setup.snake(Start::at((3, 1), Right).cells(3)));
    let mut noses = Vec::new();
    driver.turn(Right);
    for _ in 0..10 {
        let nose = green(driver.wait(20)).into_iter().map(|(x, _)| x).fold(0.0, f32::max);
        assert!(nose > driver.heads()[0].0 as f32 + 0.3, "{nose} at {:?}", driver.heads());
        noses.push(nose);
    }
    assert!(noses.windows(2).all(|pair| (pair[1] - pair[0] - 0.2).abs() < 0.03), "{noses:?}");
}

#[test]
fn a_key_shows_before_the_tick_that_obeys_it() {
    let mut driver = strip(|setup| setup.snake(Start::at((3, 1), Right).cells(3)));
    let before = picture(driver.turn(Right).wait(10));
    assert!(picture(driver.turn(Down)) != before);
}

#[test]
fn a_snake_lies_on_its_cells_across_an_edge_and_a_portal() {
    let start = Start::at((8, 1), Right).cells(4);
    let mut wrapped = strip(|setup| setup.edges(Edges::Wrap).snake(start.clone()));
    assert_eq!(covered(wrapped.turn(Right).wait(270)), [(0, 1), (1, 1), (8, 1), (9, 1)]);
    assert!(green(&wrapped).iter().all(|(x, _)| (0.0..10.0).contains(x)));

    // It reaches into the middle of each portal.
    let mut ported = strip(|setup| setup.portals((9, 1), (2, 3)).snake(start));
    let cells = [(2, 3), (3, 3), (4, 3), (7, 1), (8, 1), (9, 1)];
    assert_eq!(covered(ported.turn(Right).wait(170)), cells);
}

#[test]
fn a_long_body_has_no_seam_between_cells() {
    let mut driver = strip(|setup| setup.snake(Start::at((8, 1), Right).cells(9)));
    let pixels = picture(driver.turn(Right).wait(30));
    // A line along the body, beside its markings.
    let row = &pixels[960 * (CORNER.1 + 1.2 * CELL) as usize..];
    let body = &row[(CORNER.0 + 3.0 * CELL) as usize..(CORNER.0 + 7.5 * CELL) as usize];
    assert!(body.iter().all(|&pixel| pixel == 0x8b_dc_5e), "{body:x?}");
}

#[test]
fn a_dead_snake_is_drawn_whole() {
    let mut driver = strip(|setup| setup.snake(Start::at((9, 0), Right).cells(4)));
    assert_eq!(covered(driver.turn(Right).wait(590)), [(6, 0), (7, 0), (8, 0), (9, 0)]);
}

#[test]
fn the_bar_shows_the_score_and_the_best() {
    let bar = |driver: &Driver| picture(driver)[..960 * 88].to_vec();
    let mut driver = Driver::playing(corridor(), 1);
    let fresh = bar(&driver);
    assert!(bar(driver.turn(Right).wait(10)) != fresh);
    driver.play_out().app.play(corridor(), 1);
    assert!(bar(&driver) != fresh);
    assert_eq!(driver.app.scene().unwrap().bar.unwrap().best, Some(3));
}

#[test]
fn extreme_boards_names_and_windows_are_drawn() {
    let snakes = (0..255).map(|n| Start::at((n % 40, n / 40 * 3), Down));
    let crowd = snakes.fold(Setup::new(40, 40).health(9).hazard((3, 30), 2), Setup::snake);
    let open = |w, h| Setup::new(w, h).edges(Edges::Wrap).snake(Start::at((1, 1), Right).cells(2));
    let mut driver = Driver::new();
    for setup in
        [crowd, open(2, 2), open(4096, 2), open(2, 4096), open(1000, 1000), preset("maze").setup]
    {
        driver.app.play(Mode::new("名\u{1b}\n".repeat(5000), setup), 1);
        for (width, height) in [(0, 0), (3, 700), (700, 3), (480, 320)] {
            driver.app.handle(Input::Resize(width, height));
            assert_eq!(picture(&driver).len() as u32, width.max(1) * height.max(1));
        }
    }
}
