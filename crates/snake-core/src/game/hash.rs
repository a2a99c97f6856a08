use super::{Game, checksum::declared_winner};
use crate::{
    board::FoodEntry,
    digest::{Digest, join_halves},
};

impl<R: ?Sized> Game<R> {
    /// A hash of the rules and the position, for a transposition table.
    ///
    /// Unlike [`checksum`](Self::checksum) it leaves out the tick and the generator, so two ways to
    /// one position meet. It counts the ticks until a food expires and until a twist next acts, but
    /// not those until a tick limit. It may change between releases, so do not store it.
    ///
    /// ```
    /// # use snake_core::{Game, Input, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// let hash = game.position_hash();
    /// let checksum = game.checksum();
    /// game.step(Input::Hold);
    /// assert!(game.position_hash() == hash && game.checksum() != checksum);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    #[doc(alias("zobrist", "transposition"))]
    pub fn position_hash(&self) -> u64 {
        let world = &self.state.world;
        let mut digest = Digest::new();
        digest.add(world.config.hash ^ u64::from(self.is_over()));
        digest.add(world.grid.terrain_digest());
        world.host.add_to(&mut digest);
        if let Some(winner) = declared_winner(self.outcome()) {
            digest.add(winner);
        }
        for &every in &world.config.periods {
            digest.add(world.tick % u64::from(every));
        }

        // A sum, since the order in which foods are kept depends on history.
        let food_hash = |entry: &FoodEntry| {
            let food = entry.to_food(world.tick);
            let life = food.life.map_or(0, |life| u64::from(life) + 1);
            // There are at most 256 kinds, so the kind fits in the low byte.
            Digest::of([food.at.to_word(), life << 8 | food.kind as u64])
        };
        digest.add(world.foods.unordered().iter().map(food_hash).fold(0, u64::wrapping_add));

        for (snake, record) in self.snakes().zip(&self.state.snakes) {
            digest.add(join_halves(record.score as u32, record.cells));
            if record.is_alive() {
                digest.add(join_halves(record.health as u32, record.owed));
                digest.add(record.facing as u64);
                for cell in snake.body().rev() {
                    digest.add(cell.to_word());
                }
            } else {
                digest.add(record.has_left.into());
            }
        }
        digest.finish()
    }
}
