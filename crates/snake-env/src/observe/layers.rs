//! Fills planes: it clears them, and then marks the few cells that hold something.

use super::{
    Planes, View,
    bytes::write_bytes,
    frame::Frame,
    lookup::{cell_count, content_of, remains_of},
    plane::*,
};
use snake_core::{AnyGame, Cell, Pos, Segment, SnakeId, cell_code};

/// What a plane holds for a cell.
pub(crate) trait Value: Copy + Default {
    fn of(value: f32) -> Self;
}

impl Value for f32 {
    #[inline]
    fn of(value: f32) -> Self {
        value
    }
}

impl Value for u8 {
    #[inline]
    fn of(value: f32) -> Self {
        // The cast stops at 255.
        let nearest = (value * 255.0 + 0.5) as u8;
        if value > 0.0 { nearest.max(1) } else { 0 }
    }
}

pub(super) fn fill<T: Value>(planes: &Planes, game: &AnyGame, viewer: SnakeId, out: &mut [T]) {
    out.fill(T::default());
    let [rows, columns] = planes.view.bytes_shape(game);
    let places = rows * columns;
    let Some(frame) = Frame::new(game, viewer, planes.view) else {
        if let Some(wall) = planes.place_of(WALL) {
            out[wall * places..][..places].fill(T::of(1.0));
        }
        return;
    };
    let mut layers = Layers { planes, game, viewer, frame, places, out };
    let is_open_board = planes.view == View::Board && game.floor_cells() == cell_count(game);
    // Only a game with health can have hazards.
    if !is_open_board || game.rules().health.is_some() {
        layers.add_ground();
    }
    layers.add_foods();
    layers.add_snakes();
}

struct Layers<'a, T> {
    planes: &'a Planes,
    game: &'a AnyGame,
    viewer: SnakeId,
    frame: Frame,
    /// The values in one plane.
    places: usize,
    out: &'a mut [T],
}

impl<T: Value> Layers<'_, T> {
    #[inline(always)]
    fn set_place(&mut self, plane: usize, place: usize, value: f32) {
        if let Some(layer) = self.planes.place_of(plane) {
            self.out[layer * self.places + place] = T::of(value);
        }
    }

    /// Gives a cell a value in each of some planes.
    #[inline(always)]
    fn set_cell<const N: usize>(&mut self, at: Pos, values: [(usize, f32); N]) {
        let frame = self.frame;
        frame.for_each_place(at, |place| {
            for (plane, value) in values {
                self.set_place(plane, place, value);
            }
        });
    }

    fn full_health(&self) -> f32 {
        self.game.rules().health.unwrap_or(1) as f32
    }

    /// Adds walls, portals and hazards. Scanning the view's bytes finds them far sooner than asking
    /// the game about each cell.
    fn add_ground(&mut self) {
        let mut bytes = vec![0; self.places];
        write_bytes(self.game, self.viewer, self.planes.view, &mut bytes);
        if let Some(layer) = self.planes.place_of(WALL) {
            let walls = &mut self.out[layer * self.places..];
            for (value, &byte) in walls.iter_mut().zip(&bytes) {
                let is_wall = content_of(byte) == cell_code::WALL;
                *value = if is_wall { T::of(1.0) } else { T::default() };
            }
        }
        let is_portal_or_hazard =
            |byte: u8| (content_of(byte) == cell_code::PORTAL) | (byte & cell_code::HAZARD != 0);
        // With no early exit, this test compiles to vector code.
        if bytes.iter().fold(false, |any, &byte| any | is_portal_or_hazard(byte)) {
            for place in (0..bytes.len()).filter(|&place| is_portal_or_hazard(bytes[place])) {
                self.add_portal_or_hazard(place);
            }
        }
    }

    fn add_portal_or_hazard(&mut self, place: usize) {
        let Some(at) = self.frame.cell_at(place) else { return };
        let damage = self.game.hazard(at) as f32 / self.full_health();
        self.set_place(DAMAGE, place, damage.min(1.0));
        if let Some(Cell::Portal { digit, .. }) = self.game.cell(at) {
            self.set_place(PORTAL, place, f32::from(digit + 1) / 10.0);
        }
    }

    fn add_foods(&mut self) {
        for food in self.game.foods() {
            self.set_cell(food.at, [(FOOD + food.kind, 1.0)]);
            if let Some(life) = food.life {
                self.set_cell(food.at, [(EXPIRY, 1.0 / life.max(1) as f32)]);
            }
        }
    }

    fn add_snakes(&mut self) {
        let Self { game, viewer, .. } = *self;
        for snake in game.snakes() {
            let health = snake.health().unwrap_or(1) as f32 / self.full_health();
            let ticks = snake.body().len() + (snake.owed() as usize).min(cell_count(game));
            for (index, segment) in snake.segments().enumerate() {
                self.add_segment(snake.id(), segment, ticks - index);
            }
            if let Some(head) = snake.head() {
                self.add_head(snake.id(), head, health);
            }
        }
        let Some(dead) = remains_of(game, viewer) else { return };
        for (index, segment) in game.segments(dead.body.iter().copied(), dead.facing).enumerate() {
            if let Some(Cell::Head(owner) | Cell::Body(owner)) = game.cell(segment.at)
                && owner != viewer
            {
                continue;
            }
            self.add_segment(viewer, segment, dead.body.len() - index);
            if index == 0 {
                self.add_head(viewer, segment.at, 0.0);
            }
        }
    }

    /// `ticks` is how long its cell stays taken.
    #[inline(always)]
    fn add_segment(&mut self, snake: SnakeId, segment: Segment, ticks: usize) {
        let body = if snake == self.viewer { OWN_BODY } else { OTHER_BODY };
        let facing = FACING + self.frame.quarter_turns(segment.way_out);
        let until_free = ticks as f32 / cell_count(self.game) as f32;
        self.set_cell(segment.at, [(body, 1.0), (facing, 1.0), (TICKS_UNTIL_FREE, until_free)]);
    }

    #[inline(always)]
    fn add_head(&mut self, snake: SnakeId, at: Pos, health: f32) {
        let head = if snake == self.viewer { OWN_HEAD } else { OTHER_HEAD };
        self.set_cell(at, [(head, 1.0), (HEALTH, health)]);
    }
}
