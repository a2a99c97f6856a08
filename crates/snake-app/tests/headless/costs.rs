//! Memory, by a counting allocator. Time belongs to the benchmarks.

use crate::driver::{Driver, bare};
use allocation_counter::measure;
use snake_app::{profile::Writer, ui::WidgetKind};
use snake_core::{Direction::Right, Edges, Mode, Setup, Start};

const SIDE: i32 = 300;
/// A game takes two bytes for each cell.
const GAME_BYTES: i64 = 2 * (SIDE * SIDE) as i64;

#[test]
fn only_the_page_that_is_shown_has_previews() {
    let mut driver = Driver::new();
    let rules = format!("width = {SIDE}\nheight = {SIDE}");
    for number in 0..30 {
        driver.files.replace(&format!("rules/{number}.toml"), rules.as_bytes()).unwrap();
    }
    driver.resize((360, 640)).click("Modes");
    let kept = measure(|| {
        driver.click("Yours");
        while driver.value("Page").starts_with(['1', '2', '3', '4']) {
            driver.click("Page");
        }
    });
    let page = driver.app.page();
    let cards = page.iter().filter(|widget| matches!(widget.kind, WidgetKind::Card { .. })).count();
    assert!((1..10).contains(&cards), "{cards} cards");
    assert!(kept.bytes_current < (cards as i64 + 1) * GAME_BYTES, "{kept:?}");
}

#[test]
fn eight_computer_snakes_take_less_than_twice_the_memory_of_two() {
    let most_bytes = |snakes: i32| {
        let mut setup = bare(Setup::new(SIDE, SIDE)).edges(Edges::Wrap);
        for index in 0..snakes {
            setup = setup.snake(Start::at((2, 30 * index), Right));
        }
        let mut driver = Driver::new();
        let memory = measure(|| {
            driver.app.play(Mode::new("bots", setup), 0);
            assert!(driver.wait(200).game().tick() > 0);
        });
        memory.bytes_max
    };
    let of_two = most_bytes(2);
    let of_eight = most_bytes(8);
    assert!(of_eight < 2 * of_two, "{of_eight} bytes against {of_two}");
}
