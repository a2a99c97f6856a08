use crate::driver::{Driver, bare, corridor, preset};
use snake_app::{Input, Key, draw::Renderer};
use snake_core::{Direction::*, Edges, Mode, Setup, Start};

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
    let (cell, board) = driver.board();
    let pixels = picture(driver).into_iter().enumerate().skip(960 * board.y as usize);
    let green = pixels.filter(|(_, pixel)| {
        let [_, red, green, blue] = pixel.to_be_bytes();
        green > 0xb8 && red < 0xb0 && blue < 0xa0
    });
    let in_cells = |pixel: usize, corner: f32| (pixel as f32 + 0.5 - corner) / cell;
    green.map(|(i, _)| (in_cells(i % 960, board.x), in_cells(i / 960, board.y))).collect()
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
    let (cell, board) = driver.board();
    let row = &pixels[960 * (board.y + 1.2 * cell) as usize..];
    let body = &row[(board.x + 3.0 * cell) as usize..(board.x + 7.5 * cell) as usize];
    let greens = Vec::from_iter(body.iter().map(|pixel| pixel.to_be_bytes()[2]));
    assert!(greens.is_sorted() && greens[0] > 0xc0, "{greens:?}");
}

/// The pixel in the middle of a cell, or as many cells off it as the fractions say.
pub fn pixel_at(driver: &Driver, (x, y): (f32, f32)) -> u32 {
    let (cell, board) = driver.board();
    let x = (board.x + (x + 0.5) * cell) as usize;
    let y = (board.y + (y + 0.5) * cell) as usize;
    picture(driver)[y * 960 + x]
}

/// As the Web Content Accessibility Guidelines define it.
fn contrast(one: u32, other: u32) -> f32 {
    let luminance = |pixel: u32| {
        let linear = |byte: u8| ((f32::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [_, red, green, blue] = pixel.to_be_bytes().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(one).max(luminance(other)) / luminance(one).min(luminance(other))
}

#[test]
fn in_each_theme_and_colour_a_long_snake_shades_from_head_to_tail_and_stands_out() {
    let there = (0..28).map(|x| (x, 0));
    let body = there.chain([(27, 1)]).chain((0..28).rev().map(|x| (x, 2)));
    let mode = Mode::new(
        "long",
        bare(Setup::new(30, 4)).snake(Start::body(body.rev(), Left)).walls([(29, 3)]),
    );
    let mut driver = Driver::playing(mode, 1);
    let mut necks = std::collections::BTreeSet::new();
    for (is_light, least) in [(false, 2.9), (true, 2.8), (false, 7.0)] {
        for _ in 0..8 {
            let neck = pixel_at(&driver, (3.0, 1.72));
            let tail = pixel_at(&driver, (4.0, 0.28));
            let floor = pixel_at(&driver, (3.0, 3.0));
            assert_eq!(contrast(floor, 0) > 10.0, is_light);
            assert!(
                contrast(neck, floor).min(contrast(tail, floor)) > least,
                "{neck:x} {tail:x} {floor:x}"
            );
            assert!(contrast(neck, tail) > 1.15, "{neck:x} {tail:x}");
            assert!(necks.insert(neck));
            driver.type_in("p").click("Settings").click("Snake").press(Key::Escape).type_in("p");
        }
        driver.type_in("p").click("Settings").click("Theme").press(Key::Escape).type_in("p");
    }
}

#[test]
fn drawing_only_what_changed_gives_the_whole_picture() {
    let mut driver = Driver::new();
    let mut renderer = Renderer::default();
    let mut partial = 0;
    let mut watch = |driver: &mut Driver, frames| {
        for _ in 0..frames {
            let drawn = renderer.draw_if_changed(&driver.wait(40).app);
            if drawn.is_some_and(|area| area.w < 480.0) {
                partial += 1;
            }
            assert!(renderer.pixels() == picture(driver), "{:?}", driver.words());
        }
    };
    watch(driver.resize((480, 400)), 12);
    watch(driver.click("Custom game"), 8);
    driver.app.play(corridor(), 1);
    watch(&mut driver, 2);
    watch(driver.turn(Right), 8);
    watch(driver.type_in("pp"), 70);
    watch(driver.click("Watch replay"), 40);
    assert!(partial > 20, "{partial}");
}

#[test]
fn a_dead_snake_is_drawn_whole() {
    let mut driver = strip(|setup| setup.snake(Start::at((9, 0), Right).cells(4)));
    assert_eq!(covered(driver.turn(Right).wait(590)), [(6, 0), (7, 0), (8, 0), (9, 0)]);
}

#[test]
fn the_bar_shows_the_score_and_the_best() {
    let bar = |driver: &Driver| picture(driver)[..960 * 60].to_vec();
    let mut driver = Driver::playing(corridor(), 1);
    let fresh = bar(&driver);
    assert!(bar(driver.turn(Right).wait(10)) != fresh);
    driver.play_out().app.play(corridor(), 1);
    assert!(bar(&driver) != fresh);
    assert_eq!(driver.bar().best, Some(3));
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
