//! A printed game parses back as a level.

use crate::{boards, for_all, hard_places::Tally, model::Position};
use proptest::prelude::*;
use snake_core::{Direction, Edges, Game, Level, LevelFault, Pos, testing::positions};

/// All that a printed game is meant to show.
fn shown(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut now = Position::of(game);
    let covered: Vec<Pos> = now.places().filter(|&at| !now.is_empty(at)).collect();
    now.flat_pieces.retain(|at, _| !covered.contains(at));
    let living = now.snakes.into_iter().filter(|snake| snake.is_alive());
    let mut snakes: Vec<(Vec<Pos>, Direction)> =
        living.map(|snake| (snake.body, snake.facing)).collect();
    snakes.sort_by_key(|(body, _)| body[0]);
    let foods = Vec::from_iter(now.foods.into_keys());
    let board = (now.width, now.height, now.walls, now.portals, foods);
    (board, snakes, now.solid_pieces, now.flat_pieces, now.counters)
}

fn has_a_body_across_an_edge(game: &Game) -> bool {
    let mut flat = Position::of(game);
    flat.rules.edges = Edges::Solid;
    flat.snakes.iter().any(|snake| !flat.is_whole(snake))
}

#[test]
fn a_printed_game_parses_back_or_is_refused() {
    let tally = Tally::default();
    for_all(1_500, positions(boards::any_board()), |game| {
        if !game.snakes().any(|snake| snake.is_alive()) {
            return Ok(());
        }
        let exact = Game::new(&format!("{game:#}").parse::<Level>()?.to_setup(), 0)?;
        prop_assert_eq!(shown(&exact), shown(&game));
        prop_assert_eq!(exact.rules().edges, game.rules().edges);

        // `{}` does not say that the edges wrap, so such a body is loose or is joined another way.
        let is_stated = !has_a_body_across_an_edge(&game);
        match game.to_string().parse::<Level>() {
            Ok(level) => {
                let parsed = Game::new(&level.to_setup(), 0)?;
                prop_assert_eq!(shown(&parsed) == shown(&game), is_stated);
                tally.count("parsed back, with pieces", is_stated && game.pieces().len() > 0);
                tally.count("joined another way", !is_stated);
            }
            Err(error) => {
                prop_assert!(!is_stated || error.fault == LevelFault::UnclearBody, "{}", error);
                tally.count("unclear", is_stated);
                tally.count("across an edge", !is_stated);
            }
        }
        Ok(())
    });
    tally.assert_each_reached(3);
}
