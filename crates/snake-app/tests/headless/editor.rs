use crate::{driver::Driver, looks::pixel_at};
use snake_app::{
    Input, Key, Phase,
    editor::{Home, LevelFile, Sketch},
    profile::{MemoryStorage, Storage, Writer},
    ui::WidgetKind,
};
use snake_core::{Direction::*, Level};

const OPEN: &str = "; Yard\n>....\n.....\n.....\n";

struct OnDisk(MemoryStorage);

impl LevelFile for OnDisk {
    fn name(&self) -> String {
        "level.txt".into()
    }

    fn read(&self) -> Option<Vec<u8>> {
        self.0.read(&self.name()).unwrap()
    }

    fn write(&self, bytes: &[u8]) -> std::io::Result<()> {
        self.0.replace(&self.name(), bytes)
    }
}

/// The level's file is `level.txt`, in the storage that is given back.
fn editing(text: &str) -> (Driver, MemoryStorage) {
    let mut driver = Driver::new();
    let disk = MemoryStorage::default();
    let home = Home::File(Box::new(OnDisk(disk.clone())));
    driver.app.edit_level(Sketch::read(text.as_bytes()).unwrap(), home);
    (driver, disk)
}

impl Driver {
    pub fn sketch(&self) -> String {
        let mut page = self.app.page().into_iter();
        page.find_map(|w| {
            if let WidgetKind::Sketch(editor) = w.kind {
                Some(editor.sketch().to_string())
            } else {
                None
            }
        })
        .expect("the editor")
    }

    /// Presses on the first cell, and lets go on the last.
    pub fn stroke(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        let (side, board) = self.linger(1000).board();
        for (index, &(x, y)) in cells.iter().enumerate() {
            let pixel = (board.x + (x as f32 + 0.5) * side, board.y + (y as f32 + 0.5) * side);
            self.app.handle(Input::Point(Some(pixel)));
            self.app.handle(if index == 0 { Input::Click } else { Input::Drag });
        }
        self.app.handle(Input::Release);
        self
    }
}

#[test]
fn the_pointer_paints_each_piece_and_a_stroke_is_undone_as_one() {
    for size in [(960, 640), (360, 640)] {
        let (mut driver, _) = editing(OPEN);
        driver
            .resize(size)
            .stroke(&[(1, 1), (4, 1), (9, 1)])
            .click("Food")
            .stroke(&[(0, 2), (1, 2)]);
        driver.click("Portal").stroke(&[(2, 0), (3, 0)]).stroke(&[(4, 2)]);
        driver.click("Start").stroke(&[(0, 0)]).stroke(&[(4, 0)]).click("Erase").stroke(&[(2, 1)]);
        let drawn = "; Yard\nv.1.>\n.#.##\n**..1\n";
        assert_eq!(driver.sketch(), drawn);
        assert_eq!(driver.type_in("zzzzzz").sketch(), "; Yard\n>....\n.####\n.....\n");
        assert_eq!(driver.type_in("zzz").sketch(), OPEN);
        assert_eq!(driver.click("Redo").type_in("yyyyyyyy").sketch(), drawn);
        assert_eq!(
            driver.click("Undo").stroke(&[(0, 2)]).type_in("y").sketch(),
            "; Yard\nv.1.>\n.####\n.*..1\n"
        );
    }
}

#[test]
fn keys_alone_paint_resize_wrap_and_name() {
    let (mut driver, _) = editing(OPEN);
    driver
        .press(Key::Enter)
        .turn(Right)
        .turn(Down)
        .press(Key::Enter)
        .turn(Right)
        .type_in("3")
        .press(Key::Space);
    driver
        .type_in("b")
        .turn(Right)
        .turn(Down)
        .turn(Right)
        .turn(Down)
        .turn(Right)
        .turn(Down)
        .turn(Left);
    driver.turn(Down).press(Key::Enter).press(Key::Space).type_in("sty").press(Key::Backspace);
    let text = "; Yard st\nedges = wrap\ngoal = 14\n>.....\n..##..\n...#*.\n......\n";
    assert_eq!(driver.press(Key::Enter).sketch(), text);
    assert!(!driver.app.profile().settings().muted && text.parse::<Level>().is_ok());
}

#[test]
fn faults_and_sealed_cells_show_as_they_are_drawn() {
    let (mut driver, _) = editing(OPEN);
    let before = pixel_at(&driver, (4.0, 0.0));
    driver.stroke(&[(3, 0), (3, 2)]).expect(&["reach the 3 crossed cells"]);
    assert_ne!(pixel_at(&driver, (4.0, 0.0)), before);
    driver.type_in("2").stroke(&[(4, 1)]).expect(&["Portal 1 needs its twin"]);
    assert_eq!(driver.type_in("t").expect(&["cannot be played yet"]).app.phase(), None);
    driver.stroke(&[(4, 2)]).expect(&["side by side"]).type_in("z");
    assert!(!driver.stroke(&[(1, 1)]).says("reach"));
    driver.type_in("5").stroke(&[(0, 0)]).expect(&["needs a start"]);
}

#[test]
fn a_level_is_tried_at_once_and_nothing_of_that_is_kept() {
    let (mut driver, disk) = editing(OPEN);
    let drawn = driver.type_in("3").stroke(&[(1, 0)]).sketch();
    assert_eq!(driver.type_in("t").app.phase(), Some(Phase::Waiting));
    assert_eq!(driver.turn(Right).wait(10).press(Key::Escape).sketch(), drawn);
    driver
        .click("Try it")
        .turn(Right)
        .play_out()
        .press(Key::Space)
        .turn(Right)
        .play_out()
        .click("To the editor");
    assert_eq!(driver.type_in("z").sketch(), OPEN);
    let next = driver.another();
    assert_eq!(
        next.app.profile().saved_games().len() + next.app.profile().scores().tables().count(),
        0
    );
    assert!(!disk.contains("level.txt"));
}

#[test]
fn a_file_keeps_its_comments_and_settings_and_is_written_only_when_asked() {
    let typed = "\u{feff};Mine\r\n; by me\r\nGOAL = 3 ; short\r\n\r\n ####\r\n #V #  \r\n; the foot\r\n ####\r\n";
    let (mut driver, disk) = editing(typed);
    driver
        .click("Board")
        .click("Goal")
        .click("Tools")
        .press(Key::Escape)
        .expect(&["Save this level?"])
        .press(Key::Escape);
    assert!(!disk.contains("level.txt"));
    driver
        .press(Key::Shortcut('s'))
        .expect(&["Saved as level.txt"])
        .press(Key::Escape)
        .expect(&["Start"]);
    let saved = ";Mine\n; by me\ngoal = 4 ; short\n####\n#v.#\n####\n; the foot\n";
    assert_eq!(disk.read("level.txt").unwrap().unwrap(), saved.as_bytes());
    assert_eq!(driver.files.list("levels"), [""; 0]);
}

#[test]
fn a_repeated_byte_order_mark_changes_nothing() {
    for text in ["; Mine\n>.\n..", ">.\n..", "\n>..\n...", "goal = 3\n>.\n.."] {
        let marked = format!("\u{feff}\u{feff}{text}");
        assert_eq!(
            Sketch::read(marked.as_bytes()).unwrap(),
            Sketch::read(text.as_bytes()).unwrap()
        );
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let wide = format!(">{}\n{}", ".".repeat(128), ".".repeat(129));
    for (text, cause) in
        [(">.\n.?", "line 2, column 2"), (">.\n...", "unequal"), (&wide, "2 to 128"), ("..", "2")]
    {
        let error = Sketch::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    editing("1.\n..").0.expect(&["Portal 1 needs its twin"]);
}

#[test]
fn a_saved_level_is_listed_played_edited_and_deleted_under_modes() {
    let mut driver = Driver::new();
    driver.click("Level editor").stroke(&[(0, 0)]).press(Key::Escape).click("Save it");
    driver.click("Level editor").expect(&["Level 2"]).type_in("4").stroke(&[(9, 9)]).type_in("ss");
    assert_eq!(driver.files.list("levels"), ["levels/level-1.txt", "levels/level-2.txt"]);

    let mut next = driver.another();
    assert_eq!(
        next.click("Modes").click("Yours").click("Level 2").click("Play").heads(),
        [(4, 7), (9, 9)]
    );
    next.press(Key::Escape)
        .click("Main menu")
        .click("Modes")
        .click("Yours")
        .click("Level 1")
        .click("Edit");
    next.stroke(&[(1, 0)])
        .click("Save")
        .press(Key::Escape)
        .click("Level 1")
        .click("Delete")
        .press(Key::Enter);
    assert!(next.file("levels/level-1.txt").starts_with(b"; Level 1\n##."));
    assert!(!next.click("Delete").click("Delete it").says("Level 1"));
}

#[test]
fn changes_outlast_a_failed_save_and_a_quit_that_cannot_ask() {
    let mut driver = Driver::new();
    driver
        .click("Level editor")
        .stroke(&[(0, 0)])
        .type_in("t")
        .allow_writes(0)
        .app
        .handle(Input::Quit);
    assert!(driver.click("Save it").expect(&["It is not saved"]).sketch().contains('#'));
    driver.allow_writes(usize::MAX).type_in("t").app.quit();
    assert!(driver.another().click("Modes").click("Yours").says("Unsaved: Level 1"));

    let (mut driver, disk) = editing(OPEN);
    driver.stroke(&[(1, 1)]).app.handle(Input::Quit);
    assert!(driver.click("Discard them").app.has_quit());
    assert!(driver.files.list("levels").is_empty() && !disk.contains("level.txt"));
}

#[test]
fn nothing_is_lost_to_a_resize_a_name_half_typed_or_another_programs_change() {
    let (mut driver, disk) = editing("; Yard\n>..#\n...*\n");
    let whole = driver.type_in("sb").sketch();
    assert_eq!(driver.turn(Left).turn(Left).sketch(), "; Yard\n>.\n..\n");
    assert_eq!(driver.turn(Right).turn(Right).sketch(), whole);
    driver.click("Rename").type_in("s").app.handle(Input::Quit);
    driver.expect(&["Save this level?"]);

    disk.replace("level.txt", b"theirs").unwrap();
    driver.click("Save it").expect(&["Replace the file?"]).press(Key::Enter);
    assert_eq!(disk.read("level.txt").unwrap().unwrap(), b"theirs");
    driver.type_in("s").click("Replace it");
    assert!(disk.read("level.txt").unwrap().unwrap().starts_with(b"; Yards\n"));
    assert!(editing("; Empty\n").0.sketch().starts_with("; Empty\n...."));
}

#[test]
fn a_rescue_that_fails_says_so_and_gives_the_level_to_the_shell() {
    let mut driver = Driver::new();
    driver.click("Level editor").stroke(&[(0, 0)]).allow_writes(0).app.handle(Input::Hide);
    driver.expect(&["unsaved changes could not be kept"]);
    driver.allow_writes(usize::MAX).app.handle(Input::Hide);
    assert!(!driver.says("could not be kept"));

    let drawn = driver.stroke(&[(1, 0)]).sketch();
    driver.allow_writes(0).app.quit();
    assert_eq!(driver.app.lost_level(), Some(&*drawn));
}

#[test]
fn a_file_or_a_link_asks_before_it_closes_the_editor() {
    let link = Driver::in_browser().click("Level editor").shared();
    let open_file = |driver: &mut Driver| driver.app.open_file("yard.txt", OPEN.as_bytes());
    let open_link = |driver: &mut Driver| driver.app.open_link(&link);
    let ways_in: [&dyn Fn(&mut Driver); 2] = [&open_file, &open_link];
    for open in ways_in {
        let asked = || {
            let mut driver = Driver::in_browser();
            driver.click("Level editor").stroke(&[(0, 0)]).type_in("t");
            open(&mut driver);
            driver.expect(&["Save this level?"]);
            driver
        };
        assert!(asked().click("Go back").sketch().contains('#'));
        assert_eq!(asked().click("Discard them").expect(&["Keep"]).files.list("levels"), [""; 0]);
        assert_eq!(asked().click("Save it").expect(&["Keep"]).files.list("levels").len(), 1);
        let mut full = asked();
        assert!(
            full.allow_writes(0)
                .click("Save it")
                .expect(&["It is not saved"])
                .sketch()
                .contains('#')
        );
    }
}

#[test]
fn an_editor_with_no_changes_makes_way_without_a_question() {
    let mut driver = Driver::in_browser();
    driver.click("Level editor").app.open_file("yard.txt", OPEN.as_bytes());
    driver.expect(&["Yard", "Keep"]);
}
