//! The editor's zoom, and where its pointer paints.

use crate::{driver::Driver, looks::picture};
use snake_app::{
    Input, Key, Touch,
    ui::{Area, WidgetKind},
};
use snake_core::Direction::Right;

impl Driver {
    fn sketch_room(&self) -> Area {
        let page = self.app.page();
        page.iter().find(|widget| matches!(widget.kind, WidgetKind::Sketch(_))).unwrap().area
    }

    /// Where the middle of a cell is shown.
    fn place_of(&self, (x, y): (i32, i32)) -> (f32, f32) {
        let (cell, board) = self.board();
        (board.x + (x as f32 + 0.5) * cell, board.y + (y as f32 + 0.5) * cell)
    }

    fn walls(&self) -> usize {
        self.sketch().matches('#').count()
    }
}

fn editor_on_phone() -> Driver {
    let mut driver = Driver::on_phone((390, 844));
    driver.tap("Level editor").linger(1000);
    driver
}

#[test]
fn two_fingers_zoom_and_pan_and_paint_nothing() {
    let mut driver = editor_on_phone();
    let (fitted_cell, _) = driver.board();
    let (x, y) = driver.place_of((10, 7));
    driver.slide(0, &[(x - 20.0, y)]).slide(1, &[(x + 20.0, y)]);
    for (finger, to) in [(0, x - 30.0), (1, x + 90.0)] {
        driver.app.handle(Input::Touch(finger, Touch::Move, (to, y)));
    }
    for (finger, at) in [(0, x - 30.0), (1, x + 90.0)] {
        driver.app.handle(Input::Touch(finger, Touch::Up, (at, y)));
    }
    assert_eq!(driver.board().0, 3.0 * fitted_cell);
    assert!((driver.place_of((10, 7)).0 - (x + 30.0)).abs() <= 1.0);
    assert_eq!(driver.tap("Redo").walls(), 0);

    let at = driver.place_of((11, 7));
    assert!(driver.swipe(&[at]).sketch().contains("....>......#........"));
}

#[test]
fn a_zoomed_board_is_drawn_and_painted_only_in_its_room() {
    let mut driver = editor_on_phone();
    let room = driver.sketch_room();
    let heading_rows = ..390 * (room.y as usize - 5);
    let before = picture(&driver);
    driver.tap("Zoom").tap("Zoom");
    assert!(driver.board().1.y < 0.0);
    assert!(picture(&driver)[heading_rows] == before[heading_rows]);

    let (cell, _) = driver.board();
    let (x, y) = room.centre();
    driver.swipe(&[(x, y), (x, 843.0)]);
    assert!(driver.walls() as f32 <= room.h / 2.0 / cell + 2.0);
    assert!(driver.tap("Zoom").board().1.w <= room.w);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_move_and_the_arrows_pan() {
    let mut driver = Driver::new();
    let at = driver.click("Level editor").linger(1000).place_of((6, 6));
    let (fitted_cell, _) = driver.board();
    driver.point_at(at).app.handle(Input::Wheel(-4.0));
    assert!(driver.board().0 > 2.0 * fitted_cell);
    assert!((driver.place_of((6, 6)).0 - at.0).abs() < 2.0);

    driver.type_in("6").swipe(&[at, (at.0 - 50.0, at.1)]);
    assert!((driver.place_of((6, 6)).0 - (at.0 - 50.0)).abs() < 3.0);
    assert_eq!(driver.press(Key::Space).walls(), 0);
    for _ in 0..20 {
        driver.turn(Right);
    }
    assert!(driver.sketch_room().contains(driver.place_of((19, 6))));
}

#[test]
fn a_click_well_outside_a_narrow_board_paints_nothing() {
    let mut driver = Driver::new();
    driver.click("Level editor").click("Board");
    for _ in 0..12 {
        driver.turn(snake_core::Direction::Left);
    }
    let (_, board) = driver.click("Tools").board();
    let (_, y) = board.centre();
    assert_eq!(driver.linger(1000).click_at((board.x - 40.0, y)).walls(), 0);
    assert_eq!(driver.click_at((board.x + 2.0, y)).walls(), 1);
}
