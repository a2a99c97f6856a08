//! `Game::position_hash` tells positions apart, and nothing else.

use crate::{boards::plain_or_twisted, for_all, model::Position};
use snake_core::{
    Edit, Game, Rules, SeededRng,
    testing::{inputs, positions},
};
use std::{cell::RefCell, collections::HashMap};

/// For each twist that acts on every n-th tick, that n.
fn periods(rules: &Rules) -> impl Iterator<Item = u64> {
    let fleeing = rules.food_kinds.iter().filter_map(|kind| kind.flees_every);
    fleeing.chain(rules.storm.map(|storm| storm.every)).map(u64::from)
}

/// All that the hash should follow.
fn timeless(game: &Game) -> String {
    let mut position = Position::of(game);
    let tick = position.tick;
    position.tick = 0;
    for food in position.foods.values_mut() {
        food.until = food.until.map(|until| until - tick);
    }
    let phases: Vec<u64> = periods(game.rules()).map(|period| tick % period).collect();
    format!("{position:?} {phases:?}")
}

#[test]
fn hashes_are_equal_exactly_where_positions_are() {
    let by_hash = RefCell::new(HashMap::new());
    let by_position = RefCell::new(HashMap::new());
    let record = |game: &Game| {
        let hash = game.position_hash();
        let position = timeless(game);
        assert_eq!(*by_hash.borrow_mut().entry(hash).or_insert(position.clone()), position);
        assert_eq!(*by_position.borrow_mut().entry(position).or_insert(hash), hash);
    };
    for_all(800, (positions(plain_or_twisted()), inputs()), |(mut game, ticks)| {
        record(&game);
        for winner in game.snakes().map(|snake| Some(snake.id())).chain([None]) {
            let mut ended = game.clone();
            ended.apply(Edit::End { winner })?;
            record(&ended);
        }
        for inputs in ticks.iter().take(10) {
            game.step_all(inputs);
            record(&game);
        }
        Ok(())
    });
    assert!(by_hash.borrow().len() > 1000);
}

#[test]
fn the_generator_is_left_out_and_so_is_the_tick_but_for_what_recurs() {
    for_all(600, positions(plain_or_twisted()), |game| {
        let at_tick = |tick| Game::new(&game.copy_without_restocking().to_setup().tick(tick), tick);
        let early = at_tick(0)?.position_hash();
        for tick in (1..=6).chain([1_000_000_000, 1_200_000_000]) {
            let in_phase = periods(game.rules()).all(|period| tick % period == 0);
            assert_eq!(at_tick(tick)?.position_hash() == early, in_phase, "at tick {tick}");
        }
        assert_eq!(game.copy_with_rng(SeededRng::new(9)).position_hash(), game.position_hash());
        Ok(())
    });
}
