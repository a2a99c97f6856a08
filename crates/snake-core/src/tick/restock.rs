//! Stage 8: foods expire and appear. Seeded results are kept for good, so no draw may change.

use crate::{
    Event, FoodKind, Pos, RandomSource,
    board::{Spot, Tile},
    game::{State, World},
    rng::Dice,
};

impl State {
    pub(super) fn restock(&mut self, rng: &mut dyn RandomSource) {
        let (world, dice) = (&mut self.world, &mut Dice { rng, drawn: &mut self.words_drawn });
        while let Some(food) = world.pantry.take_expired(&mut world.grid, world.tick) {
            world.events.push(Event::FoodRemoved { at: food.spot.pos(), kind: food.kind });
        }
        let mut settled = true;
        for index in 0..world.fixed.rules.food_kinds.len() {
            let kind = world.fixed.rules.food_kinds[index];
            world.top_up(index, dice);
            if kind.rolls_at(world.pantry.count(index))
                && dice.below(FoodKind::CERTAIN) < kind.chance_per_million
            {
                world.place_at_random(index, dice);
            }
            let count = world.pantry.count(index);
            settled &= count >= kind.keep && !kind.rolls_at(count);
        }
        world.next_review =
            if settled { world.pantry.next_deadline().min(world.fixed.last_tick) } else { 0 };
    }
}

impl World {
    /// Places foods of a kind until it has its stock, or the board has no room.
    pub fn top_up(&mut self, kind: usize, dice: &mut Dice<'_>) {
        let keep = self.fixed.rules.food_kinds[kind].keep;
        for _ in 0..keep.saturating_sub(self.pantry.count(kind)).min(self.empty_cells()) {
            self.place_at_random(kind, dice);
        }
    }

    fn place_at_random(&mut self, kind: usize, dice: &mut Dice<'_>) {
        if let Some(spot) = self.draw_empty_cell(dice) {
            self.place_food(spot, kind, None);
        }
    }

    fn empty_cells(&self) -> u32 {
        self.grid.floor() - self.covered - self.pantry.unordered().len() as u32
    }

    /// Guessing is quickest until the board is nearly full. Counting then ends it with any RNG.
    fn draw_empty_cell(&self, dice: &mut Dice<'_>) -> Option<Spot> {
        let empty_cells = self.empty_cells();
        if empty_cells == 0 {
            return None;
        }
        let (width, area) = (self.fixed.topology.width as u32, self.fixed.topology.area());
        for _ in 0..8 + area / 64 {
            let cell = dice.below(area);
            let spot = self.grid.spot(Pos::new((cell % width) as i32, (cell / width) as i32));
            if self.grid[spot] == Tile::EMPTY {
                return Some(spot);
            }
        }
        self.nth_empty_cell(dice.below(empty_cells) as usize)
    }

    fn nth_empty_cell(&self, mut nth: usize) -> Option<Spot> {
        for y in 0..self.fixed.topology.height {
            let row = self.grid.row(y);
            // Summed in the tiles' own width, so that it compiles to vector code.
            let in_row =
                usize::from(row.iter().map(|&tile| u16::from(tile == Tile::EMPTY)).sum::<u16>());
            if nth < in_row {
                let (x, _) = (0..).zip(row).filter(|&(_, &tile)| tile == Tile::EMPTY).nth(nth)?;
                return Some(self.grid.spot(Pos::new(x, y)));
            }
            nth -= in_row;
        }
        None
    }
}
