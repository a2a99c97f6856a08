//! Recorded games on 11×11: `arena` rules, snakes of 8 cells, 5 foods, and no restocking.

use super::consume;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use snake_core::{Direction, FoodKind, Game, Input, Mode, Setup, Start};

pub struct Recorded {
    pub start: Game,
    /// For each turn, an input for each snake.
    pub inputs: Vec<Input>,
    pub end: Game,
}

pub struct Arena {
    pub snakes: usize,
    pub games: Vec<Recorded>,
}

impl Arena {
    /// Enough turns that a branch predictor cannot learn the games by heart.
    const GAMES: u64 = 1000;

    pub fn record(snakes: usize) -> Self {
        let setup = setup(snakes);
        Self { snakes, games: (0..Self::GAMES).map(|seed| record_game(&setup, seed)).collect() }
    }

    pub fn turns(&self) -> u64 {
        self.games.iter().map(|game| game.end.tick()).sum()
    }

    /// Restores each start into `game` and plays it out, with `after_turn` in each turn.
    #[inline(never)]
    pub fn play_all(&self, game: &mut Game, mut after_turn: impl FnMut(&Game)) -> u64 {
        let mut tally = 0;
        for recorded in &self.games {
            game.clone_from(&recorded.start);
            for inputs in recorded.inputs.chunks_exact(self.snakes) {
                tally += consume(game.step_all(inputs));
                after_turn(game);
            }
            assert_eq!(game.first_snake().head(), recorded.end.first_snake().head());
        }
        tally
    }
}

/// The setup of those games, for 1 to 4 snakes.
pub fn setup(snakes: usize) -> Setup {
    let rules = Mode::named("arena")
        .expect("a preset")
        .setup
        .without_snakes()
        .food_kinds([FoodKind::new().keep(5)]);
    let starts = [
        Start::at((8, 1), Direction::Right),
        Start::at((2, 9), Direction::Left),
        Start::at((2, 4), Direction::Left),
        Start::at((8, 6), Direction::Right),
    ];
    starts.into_iter().take(snakes).map(|start| start.cells(8)).fold(rules, Setup::snake)
}

/// Records a game of safe random moves, up to and with the first death.
pub fn record_game(setup: &Setup, seed: u64) -> Recorded {
    let start = Game::new(setup, seed).expect("a valid setup").copy_without_restocking();
    let mut game = start.clone();
    let mut inputs = Vec::new();
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    while game.snakes().all(|snake| snake.is_alive()) {
        let mut turn = Vec::new();
        for snake in game.snakes() {
            let direction = snake.safe_moves().choose(&mut rng).unwrap_or(snake.facing());
            turn.push(Input::Go(direction));
        }
        game.step_all(&turn);
        inputs.extend(turn);
    }
    Recorded { start, inputs, end: game }
}
