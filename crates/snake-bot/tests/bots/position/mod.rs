//! Holds `Position` to `Game`.

mod compare;
mod games;
mod hard_places;
mod limits;
mod paths;

use compare::Lockstep;
use games::{Dice, Size};
use hard_places::Tally;
use paths::Paths;
use proptest::{prelude::*, test_runner::TestCaseResult};
use snake_bot::Board;
use snake_core::testing::{Boards, Check, Feature, Played, positions, setups};
use snake_core::{Edges, Game, HeadOn, Piece, Setup};

/// Plays seeded games on both, with a position that has room for `CELLS`.
fn agree<const CELLS: usize>(size: Size, games: u64) {
    let mut tally = Tally::default();
    for seed in 0..games {
        let mut dice = Dice::new(seed);
        let game = games::random_game(&size, &mut dice);
        let board = Board::new(&game).unwrap();
        let mut both = Lockstep::<CELLS>::new(&game, &board, format!("seed {seed}"));
        both.compare_floods();
        for _ in 0..60 {
            let before = both.game.clone();
            let moves = games::random_moves(&both.game, &mut dice);
            both.step(&moves);
            tally.tick(&before, &moves, &both.game);
            if before.is_over() {
                break;
            }
            // These take time in proportion to the board, so a larger one gets them less often.
            let checks_whole_board = dice.below(game.width() * game.height()) < 40;
            if checks_whole_board {
                let paths = both.compare_floods();
                tally.flood(&both.game, &paths);
                both.compare_with_a_new_board();
            }
        }
    }
    tally.assert_each_reached(3);
}

#[test]
fn agrees_on_small_boards_with_solid_edges() {
    agree::<128>(Size { sides: 2..=32, areas: 4..=128, edges: Some(Edges::Solid) }, 1500);
}

#[test]
fn agrees_on_small_wrapped_boards() {
    agree::<128>(Size { sides: 2..=32, areas: 4..=128, edges: Some(Edges::Wrap) }, 1500);
}

#[test]
fn agrees_on_middling_boards() {
    agree::<384>(Size { sides: 5..=32, areas: 129..=384, edges: None }, 1000);
}

#[test]
fn agrees_on_large_boards() {
    agree::<1024>(Size { sides: 13..=32, areas: 385..=1024, edges: None }, 1000);
}

#[test]
fn agrees_on_the_common_sizes_that_have_their_own_bitboards() {
    agree::<128>(Size { sides: 11..=11, areas: 121..=121, edges: None }, 1000);
    agree::<384>(Size { sides: 19..=19, areas: 361..=361, edges: Some(Edges::Solid) }, 1000);
    agree::<640>(Size { sides: 20..=30, areas: 600..=600, edges: Some(Edges::Solid) }, 1000);
}

#[test]
fn agrees_on_the_largest_board() {
    agree::<1024>(Size { sides: 32..=32, areas: 1024..=1024, edges: None }, 1000);
}

/// Plays the game's ticks on a position, and compares after each.
fn follow(start: &Game, ticks: &[Played<'_>]) -> TestCaseResult {
    let board = Board::new(start).map_err(|why| TestCaseError::reject(why.to_string()))?;
    let mut both = Lockstep::<256>::new(start, &board, String::new());
    for tick in ticks {
        both.follow(tick);
        both.compare_floods();
    }
    Ok(())
}

#[test]
fn agrees_on_crowded_boards_with_pieces() {
    let boards = Boards::new()
        .snakes(1..=4)
        .piece(Piece::solid('B'))
        .piece(Piece::flat('k'))
        .with(Feature::Wrap)
        .with(Feature::Hazards)
        .settings(|setup| setup.health(8).head_on(HeadOn::LongerWins));
    Check::differential(boards, follow).must_see("Died: head-on").must_see("B hit").run();
}

/// The core's own setups have every rule that there is, including any that are added to it.
#[test]
fn any_game_is_refused_or_played_exactly() {
    let is_accepted = |setup: &Setup| Board::new(&Game::new(setup, 0).unwrap()).is_ok();
    let accepted = setups().prop_filter("a position refuses it", is_accepted);
    Check::differential(Boards::around(accepted, 0), follow).turns(40).run();
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    /// A position refuses most of these games, for their portals or twists.
    #[test]
    fn the_floods_of_any_game_follow_the_same_paths(game in positions(setups())) {
        let paths = Paths::new(&game);
        prop_assert_eq!(snake_bot::voronoi(&game), paths.voronoi());
        for snake in game.snakes().map(|snake| snake.id()) {
            prop_assert_eq!(snake_bot::flood_fill(&game, snake), paths.flood_fill(snake.index()));
        }
    }
}
