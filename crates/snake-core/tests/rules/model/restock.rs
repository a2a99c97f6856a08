//! Stage 8, and every draw that picks a cell.

use super::{Model, Position, trace::Draw};
use snake_core::Pos;

impl Model {
    pub(super) fn restock(&mut self) {
        for dead in self.dead.clone() {
            self.leave_corpse_food(&dead.body);
        }
        let tick = self.now.tick;
        self.now.foods.retain(|_, food| food.until.is_none_or(|until| until > tick));
        self.flee();
        self.storm();
        for (index, kind) in self.now.rules.food_kinds.clone().into_iter().enumerate() {
            self.top_up(index);
            let chance = kind.chance_per_million as usize;
            let below_most = kind.most.is_none_or(|most| self.now.stock(index) < most);
            if chance > 0 && below_most {
                let roll = self.dice.below(1_000_000);
                if roll < chance {
                    self.place_food(index);
                }
            }
        }
    }

    pub fn top_up(&mut self, kind: usize) {
        while self.now.stock(kind) < self.now.rules.food_kinds[kind].keep {
            let had_room = self.place_food(kind);
            if !had_room {
                break;
            }
        }
    }

    /// Places a food at random, and says whether there was room.
    pub(super) fn place_food(&mut self, kind: usize) -> bool {
        let Some(draw) = self.draw_cell(|_, _| true) else { return false };
        if draw.last_resort {
            self.dice.last_resorts += 1;
        }
        self.now.add_food(draw.at, kind);
        true
    }

    /// Draws a bare cell that `suits`. With no bare cell at all, nothing is drawn.
    pub(super) fn draw_cell(&mut self, suits: impl Fn(&Position, Pos) -> bool) -> Option<Draw> {
        let cells: Vec<Pos> = self.now.places().collect();
        let bare: Vec<Pos> = self.now.places().filter(|&at| self.now.is_bare(at)).collect();
        if bare.is_empty() {
            return None;
        }
        let suitable: Vec<Pos> = bare.into_iter().filter(|&at| suits(&self.now, at)).collect();
        for _ in 0..8 + cells.len() / 64 {
            let at = cells[self.dice.below(cells.len())];
            if suitable.contains(&at) {
                return Some(Draw { at, last_resort: false });
            }
        }
        if suitable.is_empty() {
            return None;
        }
        Some(Draw { at: suitable[self.dice.below(suitable.len())], last_resort: true })
    }
}
