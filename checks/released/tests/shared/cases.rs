//! Random cases, in the release's own types.

use crate::old::{self, Direction, Edges, Edit, Game, Input, Pos, Setup, Snake, SnakeId, Start};
use crate::release;
use proptest::{collection::vec, option, prelude::*, sample::select};

#[derive(Clone, Debug)]
pub enum Action {
    /// The snakes take these choices in turn, going round if there are too few.
    Tick(Vec<Choice>),
    Edit(Edit),
}

impl Action {
    /// `Tick`, or the name of the edit's variant.
    pub fn name(&self) -> String {
        match self {
            Self::Tick(_) => "Tick".into(),
            Self::Edit(edit) => {
                let printed = format!("{edit:?}");
                printed.chars().take_while(char::is_ascii_alphabetic).collect()
            }
        }
    }
}

/// How one snake is steered for a tick.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    /// The safe move with this index, going round.
    Safe(usize),
    /// This input, safe or not.
    Blind(Input),
}

pub fn inputs(game: &Game, choices: &[Choice]) -> Vec<Input> {
    let choose = |(snake, &choice): (Snake<'_>, &Choice)| match choice {
        Choice::Safe(index) => snake.safe_moves().cycle().nth(index).into(),
        Choice::Blind(input) => input,
    };
    game.snakes().zip(choices.iter().cycle()).map(choose).collect()
}

pub fn action() -> impl Strategy<Value = Action> {
    let input = prop_oneof![
        4 => direction().prop_map(Input::Go),
        1 => Just(Input::Hold),
        1 => Just(Input::KeepGoing),
    ];
    // 12 is a multiple of every number of safe moves, so each is as likely as the others.
    let choice = prop_oneof![
        9 => (0..12_usize).prop_map(Choice::Safe),
        1 => input.prop_map(Choice::Blind),
    ];
    prop_oneof![
        2 => vec(choice, 1..5).prop_map(Action::Tick),
        1 => release::edit().prop_map(Action::Edit),
    ]
}

fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

pub fn edges() -> impl Strategy<Value = Edges> {
    select(&[Edges::Solid, Edges::Wrap][..])
}

/// Mostly a cell that small boards have, and sometimes one off the board.
pub fn cell() -> impl Strategy<Value = Pos> {
    prop_oneof![4 => (0..3, 0..3), 1 => (-1..9, -1..9)].prop_map(Pos::from)
}

pub fn snake() -> impl Strategy<Value = SnakeId> {
    (0..4_u8).prop_map(|index| serde_json::from_value(index.into()).unwrap())
}

fn random_start(most_margin: u32, most_cells: u32) -> impl Strategy<Value = Start> {
    (0..=most_margin, direction(), 1..=most_cells)
        .prop_map(|(margin, facing, cells)| Start::random(margin, facing).cells(cells))
}

pub fn start() -> impl Strategy<Value = Start> {
    let stated = (cell(), direction(), 1..4_u32)
        .prop_map(|(head, facing, cells)| Start::at(head, facing).cells(cells));
    let body = prop_oneof![8 => stated, 8 => random_start(2, 3), 1 => Just(Start::dead())];
    let health = option::weighted(0.1, 0..9_u32);
    (body, 0..3_u32, option::of(-3..9), health).prop_map(|(body, owed, score, health)| {
        let mut start = body.owed(owed);
        if let Some(score) = score {
            start = start.score(score);
        }
        if let Some(health) = health {
            start = start.health(health);
        }
        start
    })
}

/// The variants that [`first_edit`] makes.
pub const FIRST_EDITS: &[&str] = &[
    "PlaceFood",
    "RemoveFood",
    "PlaceWall",
    "RemoveWall",
    "PlaceHazard",
    "RemoveHazard",
    "Grow",
    "Shrink",
    "Score",
    "Kill",
    "Spawn",
    "Revive",
];

/// Any edit that the first release has.
pub fn first_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        (cell(), 0..3_usize).prop_map(|(at, kind)| Edit::PlaceFood { at, kind }),
        cell().prop_map(|at| Edit::RemoveFood { at }),
        cell().prop_map(|at| Edit::PlaceWall { at }),
        cell().prop_map(|at| Edit::RemoveWall { at }),
        (cell(), 0..6_u32).prop_map(|(at, damage)| Edit::PlaceHazard { at, damage }),
        cell().prop_map(|at| Edit::RemoveHazard { at }),
        (snake(), 0..9_u32).prop_map(|(snake, cells)| Edit::Grow { snake, cells }),
        (snake(), 0..9_u32).prop_map(|(snake, cells)| Edit::Shrink { snake, cells }),
        (snake(), -5..5).prop_map(|(snake, points)| Edit::Score { snake, points }),
        snake().prop_map(|snake| Edit::Kill { snake }),
        start().prop_map(|start| Edit::Spawn { start }),
        (snake(), start()).prop_map(|(snake, start)| Edit::Revive { snake, start }),
    ]
}

pub fn setups() -> impl Strategy<Value = Setup> {
    let with_random_starts = (old::testing::setups(), vec(random_start(1, 3), 1..3))
        .prop_map(|(setup, starts)| starts.into_iter().fold(setup, Setup::snake));
    // Most games end within a few ticks, and refuse every edit from then on.
    let endless = old::testing::setups().prop_map(|setup| setup.endless(true));
    prop_oneof![3 => old::testing::setups(), 3 => endless, 2 => with_random_starts, 1 => crowded()]
}

/// What fills one row of a crowded board.
#[derive(Clone, Copy, Debug)]
enum Row {
    Snake,
    /// A wall on every so many cells.
    Posts(i32),
    /// Walls, with a gap on every so many cells.
    Fence(i32),
}

/// Long snakes and walls in rows, among which random starts must search for room.
fn crowded() -> impl Strategy<Value = Setup> {
    let row =
        prop_oneof![Just(Row::Snake), (1..40).prop_map(Row::Posts), (1..40).prop_map(Row::Fence)];
    let starts = vec(random_start(3, 8), 1..12);
    (20..40, vec(row, 8..30), edges(), starts).prop_map(|(width, rows, edges, starts)| {
        let mut setup = Setup::new(width, rows.len() as i32).edges(edges);
        for (y, row) in (0..).zip(rows) {
            let cells = (0..width).map(|x| Pos::new(x, y));
            setup = match row {
                Row::Snake => {
                    setup.snake(Start::at((0, y), Direction::Left).cells(width as u32 - 1))
                }
                Row::Posts(spacing) => setup.walls(cells.filter(|at| at.x % spacing == 0)),
                Row::Fence(spacing) => setup.walls(cells.filter(|at| at.x % spacing != 0)),
            };
        }
        starts.into_iter().fold(setup, Setup::snake)
    })
}

/// A walled board with dots or spaces for floor, typed with or without care.
pub fn level() -> impl Strategy<Value = String> {
    // `_` stands for the floor until its character is chosen.
    let cell = select(&b"______##*>V"[..]).prop_map(char::from);
    let rows = vec(vec(cell, 5), 1..5);
    let floor = select(&[".", " "][..]);
    let title = select(&["", "; A title\n", "\u{feff};edges = wrap\n\n"][..]);
    let line_end = select(&["\n", "\r\n", " \n", "\n\n", "\n       \n", "\t\n  "][..]);
    (rows, floor, title, line_end).prop_map(|(rows, floor, title, line_end)| {
        let mut text = format!("{title}#######{line_end}");
        for cells in rows {
            let row = String::from_iter(cells).replace('_', floor);
            text += &format!("#{row}#{line_end}");
        }
        text + "#######" + line_end
    })
}
