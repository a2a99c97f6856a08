//! Where food lands, with good generators and with bad ones.

use snake_core::{Cell, Direction, FoodKind, Game, Input, Pos, RandomSource, Setup, Start};
use std::collections::BTreeMap;

/// Places `200 × free` foods on a 12×10 board that has `free` empty cells, spread over it, and
/// returns Pearson's statistic against an even spread.
fn chi_square(free: usize) -> f64 {
    // 37 shares no factor with 120, so this visits every cell once, in a scattered order.
    let places = (0..120).map(|index| index * 37 % 120).map(|n| Pos::new(n % 12, n / 12));
    let setup = Setup::new(12, 10)
        .food_kinds([FoodKind::new().lifetime(1)])
        .snake(Start::at((0, 0), Direction::Up))
        .walls(places.clone().skip(1 + free));
    let mut counts: BTreeMap<Pos, f64> = places.skip(1).take(free).map(|at| (at, 0.0)).collect();
    let mut game = Game::new(&setup, 0).unwrap();
    for _ in 0..200 * free {
        game.step(Input::Hold);
        *counts.get_mut(&game.foods().next().unwrap().at).unwrap() += 1.0;
    }
    counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum()
}

// The bounds are the 0.1% and 99.9% points of the distribution: too even is a fault as well.

#[test]
fn food_is_uniform_on_a_sparse_board() {
    let statistic = chi_square(101);
    assert!((61.9..149.4).contains(&statistic), "{statistic} with 100 degrees of freedom");
}

/// Nine misses in a row, and so the draw among the empty cells, come four times in ten here.
#[test]
fn food_is_uniform_on_a_crowded_board() {
    let statistic = chi_square(11);
    assert!((1.48..29.59).contains(&statistic), "{statistic} with 10 degrees of freedom");
}

struct Constant(u64);

impl RandomSource for Constant {
    fn next_word(&mut self) -> u64 {
        self.0
    }
}

fn board_with(word: u64, kind: FoodKind, ticks: u32) -> String {
    let setup = Setup::new(4, 2).food_kinds([kind]).snake(Start::random(0, Direction::Right));
    let mut game = Game::with_rng(&setup, Constant(word)).unwrap();
    for _ in 0..ticks {
        game.step(Input::Hold);
    }
    game.to_string()
}

#[test]
fn a_constant_generator_places_food_by_the_stated_draws() {
    let two = FoodKind::new().keep(2);
    assert_eq!(board_with(0, two, 0), ">**.\n....");
    assert_eq!(board_with(1 << 63, two, 0), "...*\n*.>.");
    assert_eq!(board_with(u64::MAX, two, 0), "....\n.**>");
}

#[test]
fn a_roll_succeeds_only_below_the_chance() {
    let chance = |millionths| FoodKind::new().keep(0).chance_per_million(millionths);
    assert_eq!(board_with(0, chance(1), 1), ">*..\n....");
    assert_eq!(board_with(1 << 63, chance(500_000), 1), "....\n..>.");
    assert_eq!(board_with(1 << 63, chance(500_001), 1), "....\n*.>.");
    assert_eq!(board_with(u64::MAX, chance(1_000_000), 1), "....\n..*>");
}

#[test]
fn a_constant_generator_fills_a_large_board() {
    let setup = Setup::new(70, 50)
        .food_kinds([FoodKind::new().keep(10_000)])
        .snake(Start::at((0, 0), Direction::Right));
    for word in [0, 1 << 63, u64::MAX] {
        let game = Game::with_rng(&setup, Constant(word)).unwrap();
        assert_eq!(game.foods().len(), 70 * 50 - 1);
        assert!(game.cells().all(|(_, cell)| cell != Cell::Empty));
    }
}
