//! The modes with no twist.

use crate::{
    Direction::{Down, Left, Right, Up},
    Edges, FoodKind, FoodLook, Growth, HeadOn, Level, Mode, Pace, Reversal, Setup, Start,
};

pub(super) const MAZE_LEVELS: [&str; 10] = [
    include_str!("../../../levels/01.txt"),
    include_str!("../../../levels/02.txt"),
    include_str!("../../../levels/03.txt"),
    include_str!("../../../levels/04.txt"),
    include_str!("../../../levels/05.txt"),
    include_str!("../../../levels/06.txt"),
    include_str!("../../../levels/07.txt"),
    include_str!("../../../levels/08.txt"),
    include_str!("../../../levels/09.txt"),
    include_str!("../../../levels/10.txt"),
];

impl Setup {
    /// The `classic` preset: 30×20 with solid edges, a snake of one cell, and one food.
    pub fn classic() -> Self {
        Self::new(30, 20).growth(Growth::NextTick).snake(Start::at((15, 10), Right))
    }
}

pub(super) fn preset(name: &str, description: &str, pace: Pace, setup: Setup) -> Mode {
    Mode { description: description.into(), pace, ..Mode::new(name, setup) }
}

pub(super) fn classic() -> Mode {
    preset(
        "classic",
        "Eat, grow, and keep off the edges and yourself",
        Pace::per_second(10),
        Setup::classic(),
    )
}

pub(super) fn arcade() -> Mode {
    let setup = Setup::new(50, 47)
        .food_kinds([FoodKind::new().points(10)])
        .snake(Start::at((10, 2), Right).cells(4));
    preset("arcade", "A big field, and ten points a bite", Pace::per_second(10), setup)
}

pub(super) fn pocket() -> Mode {
    let setup = Setup::new(15, 15).growth(Growth::NextTick).snake(Start::at((4, 10), Up).cells(3));
    preset("pocket", "A small board at an easy pace", Pace::millis(300), setup)
}

pub(super) fn mouse() -> Mode {
    let setup = Setup::new(20, 20).snake(Start::at((10, 10), Up).cells(3));
    let plain = preset("mouse", "A slow hunt for mice on a grid", Pace::millis(400), setup);
    Mode { grid_lines: true, food_look: FoodLook::Mouse, ..plain }
}

fn with_many_foods(name: &str, description: &str, edges: Edges, start: Start) -> Mode {
    let setup = Setup::new(48, 30).edges(edges).food_kinds([FoodKind::new().keep(25)]).snake(start);
    Mode { food_look: FoodLook::Varied, ..preset(name, description, Pace::per_second(8), setup) }
}

pub(super) fn feast() -> Mode {
    with_many_foods(
        "feast",
        "Twenty-five foods at once",
        Edges::Solid,
        Start::random(5, Right).cells(3),
    )
}

pub(super) fn through() -> Mode {
    with_many_foods(
        "through",
        "A feast where the edges wrap round",
        Edges::Wrap,
        Start::at((8, 8), Right).cells(4),
    )
}

pub(super) fn ramp() -> Mode {
    preset(
        "ramp",
        "Faster with every third food",
        Pace::per_second(10).ramp(3, 25),
        Setup::classic(),
    )
}

pub(super) fn teleport() -> Mode {
    let setup = Setup::classic().food_kinds([FoodKind::new().lifetime(50)]);
    preset("teleport", "The food moves on if you are slow", Pace::per_second(10), setup)
}

pub(super) fn bonus() -> Mode {
    let treat = FoodKind::new().points(5).keep(0).chance_per_million(20_000).most(1).lifetime(20);
    let setup = Setup::new(20, 15)
        .edges(Edges::Wrap)
        .food_kinds([FoodKind::new(), treat])
        .snake(Start::at((10, 7), Right).cells(3));
    preset(
        "bonus",
        "Wrapped edges, and a five-point treat that will not wait",
        Pace::per_second(8),
        setup,
    )
}

pub(super) fn duel() -> Mode {
    let setup = Setup::new(30, 20)
        .snake(Start::at((5, 5), Right).cells(3))
        .snake(Start::at((24, 14), Left).cells(3));
    preset(
        "duel",
        "Two snakes share one food, and the last alive wins",
        Pace::per_second(10),
        setup,
    )
}

pub(super) fn maze() -> Mode {
    maze_on(MAZE_LEVELS[0])
}

pub(super) fn maze_on(level: &str) -> Mode {
    // The level replaces this board, and where the snake starts.
    let setup = Setup::new(30, 20).goal(15).snake(Start::at((15, 10), Right).cells(3));
    let rules = preset(
        "maze",
        "Walls and portals: fifteen foods open the next level",
        Pace::per_second(9),
        setup,
    );
    level
        .parse()
        .and_then(|level: Level| rules.with_level(&level))
        .expect("a test loads every built-in level")
}

/// Battlesnake's rules, with four snakes `inset` cells from the corners of a square.
pub(super) fn arena_of(side: i32, inset: i32) -> Setup {
    let near = inset;
    let far = side - 1 - inset;
    Setup::new(side, side)
        .reversal(Reversal::Fatal)
        .growth(Growth::NextTick)
        .head_on(HeadOn::LongerWins)
        .health(100)
        .food_kinds([FoodKind::new().chance_per_million(150_000)])
        .snake(Start::at((near, near), Down).owed(2))
        .snake(Start::at((far, near), Down).owed(2))
        .snake(Start::at((near, far), Up).owed(2))
        .snake(Start::at((far, far), Up).owed(2))
}

pub(super) fn arena() -> Mode {
    let description = "Four hungry snakes, and the longer wins a head-on";
    preset("arena", description, Pace::per_second(5), arena_of(11, 1))
}
