//! A person at the keyboard.

use snake_app::{
    App, Host, Input, Key, Phase,
    catalog::Catalog,
    profile::{Job, MemoryStorage, Speed, Storage, Writer},
    scene::Bar,
    ui::{Area, Widget, WidgetKind},
};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{AnyGame, Direction, FoodKind, Mode, Pos, Setup, Start};
use std::{
    cell::{Cell, RefCell},
    io,
    rc::Rc,
    time::Duration,
};

pub struct Driver {
    pub app: App,
    pub files: MemoryStorage,
    pub world: World,
    writes_left: Rc<Cell<usize>>,
}

/// A host that a test can change.
#[derive(Clone, Default)]
pub struct World {
    pub seed: Rc<Cell<u64>>,
    pub is_seed_chosen: Rc<Cell<bool>>,
    pub unix_time: Rc<Cell<u64>>,
    pub is_browser: Rc<Cell<bool>>,
    /// A phone can vibrate, and has no keys.
    pub is_phone: Rc<Cell<bool>>,
    pub prefers_reduced_motion: Rc<Cell<bool>>,
    pub minutes_ahead_of_utc: Rc<Cell<Option<i32>>>,
    pub kept_seat: Rc<RefCell<Option<String>>>,
    uptime: Rc<Cell<Duration>>,
}

impl Host for World {
    fn seed(&self) -> u64 {
        self.seed.get()
    }

    fn is_seed_chosen(&self) -> bool {
        self.is_seed_chosen.get()
    }

    fn is_browser(&self) -> bool {
        self.is_browser.get()
    }

    fn has_keys(&self) -> bool {
        !self.is_phone.get()
    }

    fn can_vibrate(&self) -> bool {
        self.is_phone.get()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.prefers_reduced_motion.get()
    }

    fn minutes_ahead_of_utc(&self) -> Option<i32> {
        self.minutes_ahead_of_utc.get()
    }

    fn kept_seat(&self) -> Option<String> {
        self.kept_seat.borrow().clone()
    }

    fn unix_time(&self) -> u64 {
        self.unix_time.get()
    }

    fn uptime(&self) -> Duration {
        self.uptime.get()
    }
}

/// Takes only so many writes.
struct Disk {
    files: MemoryStorage,
    writes_left: Rc<Cell<usize>>,
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn contains(&self, name: &str) -> bool {
        self.files.contains(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.files.list(folder)
    }

    fn lock(&self) -> io::Result<Box<dyn Writer + '_>> {
        Ok(Box::new(self))
    }

    fn start(&self, job: Job) {
        job(self);
    }

    fn report(&self, _: &str, _: Option<&str>) {}
}

impl Writer for &Disk {
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let left = self.writes_left.get().checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        self.writes_left.set(left);
        self.files.replace(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }
}

pub fn preset(name: &str) -> Mode {
    Mode::named(name).unwrap()
}

/// With no food but what a test lays out.
pub fn bare(setup: Setup) -> Setup {
    setup.food_kinds([FoodKind::new().keep(0)])
}

/// Going right from (0, 0) eats three foods, and hits the edge on tick 8.
pub fn corridor() -> Mode {
    let setup = bare(Setup::new(8, 4)).snake(Start::at((0, 0), Direction::Right));
    Mode::new("corridor", (1..=3).fold(setup, |setup, x| setup.food((x, 0), 0)))
}

impl Driver {
    pub fn new() -> Self {
        Self::with(MemoryStorage::default(), Catalog::built_in())
    }

    pub fn in_browser() -> Self {
        let driver = Self::new();
        driver.world.is_browser.set(true);
        driver
    }

    pub fn on_phone(size: (u32, u32)) -> Self {
        Self::on_phone_with(size, Catalog::built_in())
    }

    pub fn on_phone_with(size: (u32, u32), catalog: Catalog) -> Self {
        let world = World::default();
        world.is_phone.set(true);
        world.is_browser.set(true);
        let mut driver = Self::in_world(world, MemoryStorage::default(), catalog);
        driver.resize(size);
        driver
    }

    pub fn playing(mode: Mode, players: usize) -> Self {
        let mut driver = Self::new();
        driver.app.play(mode, players);
        driver
    }

    /// Another run, or another running copy, on the same files.
    pub fn another(&self) -> Self {
        let other = Self::with(self.files.clone(), Catalog::built_in());
        other.world.unix_time.set(self.world.unix_time.get());
        other
    }

    pub fn with(files: MemoryStorage, catalog: Catalog) -> Self {
        Self::in_world(World::default(), files, catalog)
    }

    pub fn in_world(world: World, files: MemoryStorage, catalog: Catalog) -> Self {
        let writes_left = Rc::new(Cell::new(usize::MAX));
        let disk = Disk { files: files.clone(), writes_left: writes_left.clone() };
        world.seed.set(19);
        Self { app: App::new(world.clone(), disk, catalog), files, world, writes_left }
    }

    /// After this many, the disk is full.
    pub fn allow_writes(&mut self, writes: usize) -> &mut Self {
        self.writes_left.set(writes);
        self
    }

    pub fn file(&self, name: &str) -> Vec<u8> {
        self.files.read(name).unwrap().expect(name)
    }

    /// The tick of each saved game, as another run finds them.
    pub fn saved_ticks(&self) -> Vec<u64> {
        self.another().app.profile().saved_games().map(|game| game.recorder.game().tick()).collect()
    }

    /// Every score at normal speed, as another run finds them.
    pub fn stored_scores(&self) -> Vec<i32> {
        let next = self.another();
        let scores = next.app.profile().scores();
        let lists = scores.tables().map(|table| scores.top(&table.key, Speed::Normal).to_vec());
        lists.flatten().map(|entry| entry.score).collect()
    }

    /// Leaves a game of the corridor after this many moves.
    pub fn leave_after(&mut self, moves: u64) -> &mut Self {
        self.app.play(corridor(), 1);
        self.turn(Direction::Right).wait(100 * moves - 90).press(Key::Escape).click("Main menu")
    }

    /// Leaves a game of the corridor after one move, another after two, and so on.
    pub fn leave_games(&mut self, count: u64) -> &mut Self {
        for moves in 1..=count {
            self.leave_after(moves);
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.app.handle(Input::Press(key));
        self
    }

    pub fn turn(&mut self, direction: Direction) -> &mut Self {
        self.press(Key::Arrow(direction))
    }

    /// Presses the arrow that points this way on the board, however that is turned.
    pub fn steer(&mut self, direction: Direction) -> &mut Self {
        let is_turned = self.app.scene().unwrap().board.is_turned;
        self.turn(if is_turned { direction.turned_right() } else { direction })
    }

    /// As a keyboard does it: the key, if the game knows it, and then its character.
    pub fn type_in(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            if character == ' ' {
                self.press(Key::Space);
            } else if character.is_ascii_alphanumeric() || "',.;/[]".contains(character) {
                self.press(Key::Letter(character.to_ascii_lowercase()));
            }
            self.app.handle(Input::Text(character));
        }
        self
    }

    /// In frames of 10 ms.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / 10 {
            self.linger(10).app.advance(Duration::from_millis(10));
        }
        self
    }

    /// Lets time pass with no frame, as it does in a browser while nothing moves.
    pub fn linger(&mut self, millis: u64) -> &mut Self {
        self.world.uptime.update(|uptime| uptime + Duration::from_millis(millis));
        self
    }

    pub fn play_out(&mut self) -> &mut Self {
        for _ in 0..20_000 {
            self.wait(10);
            if self.app.phase() == Some(Phase::Over) {
                return self;
            }
        }
        panic!("the game does not end");
    }

    pub fn score_three(&mut self) -> &mut Self {
        self.app.play(corridor(), 1);
        self.turn(Direction::Right).play_out()
    }

    /// Steers as the computer would, until the game is over or `is_enough`.
    pub fn play_well(&mut self, is_enough: impl Fn(&AnyGame) -> bool) -> &mut Self {
        let mut hands = Opponent::new(Strength::Medium);
        while !self.game().is_over() && !is_enough(self.game()) {
            let me = self.game().first_snake();
            let tick = self.game().tick();
            let turn = match hands.choose(self.game(), me.id()) {
                snake_core::Input::Go(turn) => turn,
                _ => me.facing(),
            };
            self.steer(turn);
            while self.game().tick() == tick {
                self.wait(10);
            }
        }
        self
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) -> &mut Self {
        self.app.handle(Input::Resize(width, height));
        self
    }

    /// The side of a cell and the place of the board, in pixels.
    pub fn board(&self) -> (f32, Area) {
        for widget in self.app.page() {
            let room = self.app.viewport().to_pixels(widget.area);
            match widget.kind {
                WidgetKind::Board => return room.fit_board(self.app.scene().unwrap().board.size()),
                WidgetKind::Sketch(editor) => {
                    return editor.view.place(room, editor.sketch().size());
                }
                _ => {}
            }
        }
        panic!("no board is shown");
    }

    pub fn bar(&self) -> Bar {
        self.app.scene().unwrap().bar.unwrap()
    }

    #[track_caller]
    pub fn widget(&self, label: &str) -> Widget<'_> {
        let found = self.app.page().into_iter().rfind(|widget| widget.label() == Some(label));
        found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.words()))
    }

    pub fn point_at(&mut self, (x, y): (f32, f32)) -> &mut Self {
        let scale = self.app.viewport().scale;
        self.app.handle(Input::Point(Some((x * scale, y * scale))));
        self
    }

    /// Takes a moment to look, and turns the page until it finds the label. On a choice, this steps
    /// forward.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        for _ in 0..9 {
            if self.words().contains(&"Page".into()) && !self.words().contains(&label.into()) {
                self.click("Page");
            }
        }
        let area = self.widget(label).area;
        self.linger(1000).click_at((area.x + area.w - 10.0, area.centre().1))
    }

    pub fn click_at(&mut self, point: (f32, f32)) -> &mut Self {
        self.point_at(point).app.handle(Input::Click);
        self.app.handle(Input::Release);
        self.app.handle(Input::Point(None));
        self
    }

    /// Moves the focus to a control with Tab.
    pub fn focus(&mut self, label: &str) -> &mut Self {
        for _ in 0..30 {
            self.press(Key::Tab);
            if self.widget(label).focused {
                return self;
            }
        }
        panic!("Tab does not reach {label:?}");
    }

    pub fn value(&self, label: &str) -> String {
        let WidgetKind::Choice { value, .. } = self.widget(label).kind else { panic!("no choice") };
        value
    }

    /// The small words of each item of a list, after its label.
    pub fn items(&self) -> Vec<String> {
        let item = |widget: Widget| match widget.kind {
            WidgetKind::Item { label, line } => Some(format!("{label}: {line}")),
            _ => None,
        };
        self.app.page().into_iter().filter_map(item).collect()
    }

    pub fn words(&self) -> Vec<String> {
        self.app.page().iter().filter_map(Widget::label).map(String::from).collect()
    }

    pub fn says(&self, part: &str) -> bool {
        self.words().iter().any(|words| words.contains(part))
    }

    #[track_caller]
    pub fn expect(&mut self, parts: &[&str]) -> &mut Self {
        for part in parts {
            assert!(self.says(part), "no {part:?} in {:?}", self.words());
        }
        self
    }

    pub fn game(&self) -> &AnyGame {
        self.app.scene().unwrap().board.game
    }

    pub fn heads(&self) -> Vec<(i32, i32)> {
        self.game().snakes().filter_map(|snake| snake.head()).map(Pos::into).collect()
    }
}
