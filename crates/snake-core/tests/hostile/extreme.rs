//! Makes setups and edits from any bytes. Mutating a file seldom puts two things on one cell, or a
//! number at its limit. So here places come from a few cells, and numbers are small or extreme.
//!
//! The fuzzer's `setup` target is built from this file too.

use snake_core::{
    Counter, Direction, Edges, Edit, FoodKind, Game, Growth, HeadOn, Piece, Pos, Setup, SnakeId,
    Start, Storm,
};

/// Makes a choice from each byte. Once the bytes run out, every choice is the first.
pub struct Choices<'a>(pub std::slice::Iter<'a, u8>);

impl Choices<'_> {
    fn below(&mut self, count: usize) -> usize {
        usize::from(self.0.next().copied().unwrap_or(0)) % count
    }

    fn one_of<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len())]
    }

    /// Gives `usual` seven times in eight, and otherwise an extreme number.
    fn number(&mut self, usual: u32) -> u32 {
        let extremes = [0, 16, 17, 4096, 1 << 20, 1 << 24, i32::MAX as u32, 1 << 31, u32::MAX];
        if self.below(8) == 7 { self.one_of(&extremes) } else { usual }
    }

    fn side(&mut self) -> i32 {
        match self.below(64) {
            63 => self.one_of(&[4096, 4097, 1, 0, -1, i32::MAX, i32::MIN]),
            usual => 8 + usual as i32 % 3,
        }
    }

    fn place(&mut self) -> Pos {
        match self.below(64) {
            63 => Pos::new(self.number(8) as i32, self.one_of(&[0, -1, i32::MAX, i32::MIN])),
            usual => Pos::new(usual as i32 % 8, self.one_of(&[0, 0, 0, 2, 5])),
        }
    }

    fn start(&mut self) -> Start {
        let facing = self.one_of(&Direction::ALL);
        let start = match self.below(9) {
            0..5 => Start::at(self.place(), facing),
            5 => Start::body([self.place(), self.place()], facing),
            6 => Start::random_safe(self.number(0), facing),
            7 if self.below(2) == 0 => return Start::left().score(self.number(0) as i32),
            _ => Start::random(self.number(0), facing),
        };
        let cells = self.one_of(&[1, 1, 1, 2, 3, u32::MAX]);
        start.cells(self.number(cells)).owed(self.number(0)).score(self.number(0) as i32)
    }

    fn food_kind(&mut self) -> FoodKind {
        let kind = FoodKind::new().points(self.number(1) as i32).growth(self.number(1));
        let kind = kind.keep(self.number(1)).chance_per_million(self.number(0));
        match self.below(4) {
            1 => kind.lifetime(self.number(3)).most(self.number(2)),
            2 => kind
                .shrink(self.number(1))
                .reverses(true)
                .builds_wall(true)
                .flees_every(self.number(1)),
            _ => kind,
        }
    }

    fn piece(&mut self) -> Piece {
        let letter = self.one_of(&['B', 'B', 'B', 'k', 'k', '~', '\0', char::MAX]);
        if self.below(2) == 0 { Piece::solid(letter) } else { Piece::flat(letter) }
    }

    fn counter(&mut self) -> Counter {
        let name = self.one_of(&["a", "A", "0", "sixteen_letters_", "seventeen_letters", "", "é"]);
        Counter::new(name).nth(self.number(0) as usize)
    }

    pub fn setup(&mut self) -> Setup {
        let mut setup = Setup::new(self.side(), self.side())
            .edges(self.one_of(&[Edges::Solid, Edges::Wrap]))
            .growth(self.one_of(&[Growth::AtOnce, Growth::NextTick]))
            .health(self.number(9))
            .head_on(self.one_of(&[HeadOn::BothDie, HeadOn::LongerWins]))
            .fair_head_ons(self.one_of(&[false, true]))
            .endless(true)
            .tick(self.one_of(&[0, 0, 0, 0, 0, 0, (1 << 53) - 2, u64::MAX]))
            .food_kinds([self.food_kind(), self.food_kind()])
            .snake(self.start());
        for _ in 0..self.below(5) {
            setup = match self.below(13) {
                0..4 => setup.portals(self.place(), self.place()),
                4 => setup.snake(self.start()),
                5 => setup.walls([self.place()]),
                6 => setup.hazard(self.place(), self.number(1)),
                7 => setup.storm(Storm::new(self.number(1), self.number(1))),
                8 => setup.bite_cost(self.number(1)).corpse_food(self.number(1) as usize),
                9 | 10 => setup.piece(self.place(), self.piece()),
                11 => setup.counter(self.counter(), self.number(1) as i32),
                _ => setup.expiring_food(self.place(), self.number(1) as usize, self.number(2)),
            };
        }
        setup
    }

    pub fn edit(&mut self, game: &Game) -> Edit {
        let snake = game.first_snake().id();
        match self.below(26) {
            0 => Edit::PlaceFood { at: self.place(), kind: self.number(1) as usize },
            1 => Edit::PlaceHazard { at: self.place(), damage: self.number(1) },
            2 => Edit::Grow { snake, cells: self.number(1) },
            3 => Edit::Shrink { snake, cells: self.number(1) },
            4 => Edit::Score { snake, points: self.number(1) as i32 },
            5 => Edit::Kill { snake },
            6 => Edit::Revive { snake, start: self.start() },
            7 => Edit::Reverse { snake },
            8 => Edit::SetHealth { snake, health: self.number(1) },
            9 => Edit::MoveSnake { snake, start: self.start() },
            10 => Edit::MoveFood { from: self.place(), to: self.place() },
            11 => Edit::PlacePortals { ends: [self.place(), self.place()] },
            12 => Edit::RemovePortals { at: self.place() },
            13 => Edit::SetEdges { edges: self.one_of(&[Edges::Solid, Edges::Wrap]) },
            14 => Edit::SetFoodKind { kind: self.number(1) as usize, to: self.food_kind() },
            15 => Edit::PlacePiece { at: self.place(), piece: self.piece() },
            16 => Edit::PlacePieceAtRandom { piece: self.piece() },
            17 => Edit::RemovePiece { at: self.place() },
            18 => Edit::MovePiece { from: self.place(), to: self.place() },
            19 => Edit::SetCounter { counter: self.counter(), value: self.number(1) as i32 },
            20 => Edit::Roll { sides: self.number(6) },
            21 => Edit::Leave { snake },
            22 => Edit::Crash { snake, hit: self.place() },
            23 => Edit::Join { start: self.start() },
            24 => {
                let other = SnakeId::from_index(self.number(1) as usize);
                Edit::MoveSnakes { moves: vec![(snake, self.start()), (other, self.start())] }
            }
            _ => Edit::Spawn { start: self.start() },
        }
    }
}

/// Plays whatever the bytes make, and stores it again. Says whether the setup was accepted.
pub fn play(bytes: &[u8]) -> bool {
    let mut choices = Choices(bytes.iter());
    let Ok(mut game) = Game::new(&choices.setup(), 0) else { return false };
    for _ in 0..4 {
        let _ = game.apply(choices.edit(&game));
        game.step(choices.one_of(&Direction::ALL));
    }
    // Storing a large board finds nothing more, and is slow.
    if game.width() * game.height() <= 4096 {
        assert_eq!(game.to_bytes().and_then(|bytes| Game::from_bytes(&bytes)), Ok(game));
    }
    true
}
