//! Replays store checksums, so nothing here may change what it gives for an existing game.

use super::{Game, Snake};
use crate::{
    Outcome,
    board::FoodEntry,
    digest::{Digest, Tag},
    state::{add_portals, add_rules},
};

impl<R: ?Sized> Game<R> {
    /// A hash of the rules, the position and the number of random words drawn.
    ///
    /// Equal games have equal checksums, on every platform and in every release. It costs time in
    /// proportion to the snakes' cells, the foods and the pieces, and does not allocate. It finds a
    /// desync or an accident, and is no defence against forgery. It cannot see into the generator, so two
    /// seeds agree until a draw makes their boards differ.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// let mut peer = game.clone();
    /// assert_eq!(peer.checksum(), game.checksum());
    /// game.step(Up);
    /// peer.step(Down);
    /// assert_ne!(peer.checksum(), game.checksum());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("desync", "lockstep", "rollback"))]
    pub fn checksum(&self) -> u64 {
        self.checksum_with(self.state.words_drawn)
    }

    /// As [`checksum`](Self::checksum), but of only what a player can see. It is as stable between
    /// releases, and is the same for a game and its [`client_copy`](Self::client_copy).
    pub fn visible_checksum(&self) -> u64 {
        self.checksum_with(0)
    }

    fn checksum_with(&self, words_drawn: u64) -> u64 {
        let world = &self.state.world;
        let mut digest = Digest::new();
        digest.add(self.width() as u64);
        digest.add(self.height() as u64);
        digest.add(self.tick());
        digest.add(words_drawn);
        digest.add(self.is_over().into());
        digest.add_tagged(Tag::Declared, declared_winner(self.outcome()));
        add_rules(&mut digest, self.rules());

        // Sums, since the order in which these are kept depends on history.
        digest.add(world.grid.terrain_digest());
        digest.add(world.foods.unordered().iter().map(food_digest).fold(0, u64::wrapping_add));

        add_portals(&mut digest, self.topology());
        world.host.add_to(&mut digest);
        for snake in self.snakes() {
            add_snake(&mut digest, snake);
        }
        digest.finish()
    }
}

/// The winner as a word, if an edit ended the game. Any other outcome follows from the position.
pub(super) fn declared_winner(outcome: Option<Outcome>) -> Option<u64> {
    const NOBODY: u64 = u64::MAX;
    match outcome? {
        Outcome::Declared(winner) => Some(winner.map_or(NOBODY, |winner| winner.0.into())),
        _ => None,
    }
}

fn food_digest(food: &FoodEntry) -> u64 {
    Digest::of([food.cell.pos().to_word(), food.kind as u64, food.last_tick])
}

fn add_snake(digest: &mut Digest, snake: Snake<'_>) {
    digest.add_tagged(Tag::Left, snake.has_left().then_some(1));
    digest.add(snake.facing() as u64);
    digest.add(snake.owed().into());
    digest.add(u64::from(snake.score() as u32));
    digest.add(snake.health().unwrap_or(0).into());
    digest.add(snake.body().len() as u64);
    for cell in snake.body().rev() {
        digest.add(cell.to_word());
    }
}
