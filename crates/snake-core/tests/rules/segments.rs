//! `Snake::segments` against the body and `Game::neighbour`.

use crate::{boards::plain_or_twisted, for_all, model::Position};
use proptest::prelude::*;
use snake_core::{Game, Segment, testing::positions};

fn all_segments(game: &Game) -> Vec<Vec<Segment>> {
    game.snakes().map(|snake| snake.segments().collect()).collect()
}

#[test]
fn segments_follow_the_body_however_it_came_about() {
    for_all(1_500, positions(plain_or_twisted()), |game| {
        for (snake, segments) in game.snakes().zip(all_segments(&game)) {
            prop_assert!(segments.iter().map(|segment| segment.at).eq(snake.body()));
            let Some(head) = segments.first() else { continue };
            let tail = segments[segments.len() - 1];
            prop_assert_eq!(head.way_in, snake.facing());
            prop_assert_eq!(head.way_out, snake.facing());
            prop_assert_eq!(tail.way_in, tail.way_out);
            for (ahead, behind) in segments.iter().zip(&segments[1..]) {
                prop_assert_eq!(game.neighbour(behind.at, behind.way_out), Some(ahead.at));
                prop_assert_eq!(behind.way_out, ahead.way_in);
            }
        }
        let restated = Game::new(&Position::of(&game).to_setup([]), 0)?;
        prop_assert_eq!(all_segments(&restated), all_segments(&game));
        Ok(())
    });
}
