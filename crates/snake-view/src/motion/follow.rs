//! From a turn's events to moves.

use super::{
    Motion,
    beats::Beats,
    pieces::Pieces,
    relaid::Relaid,
    slides::{Slide, Slides},
    track::{Move, MoveKind, Place, Track},
};
use crate::points::{is_plain_step, step_between};
use snake_core::{AnyGame, Direction, Event, Pos, SnakeId};

impl Motion {
    /// Follows one turn, given the game after it and all its events in order.
    ///
    /// A turn may hold any number of ticks and edits. After a turn that was not followed, a snake
    /// that is not where its events say jumps to its place in the game.
    pub fn follow(&mut self, game: &AnyGame, events: &[Event]) {
        self.tracks.resize(game.snakes().len(), Track::EMPTY);
        self.tracks.iter_mut().for_each(Track::begin_turn);
        self.foods = Slides::default();
        self.pieces.begin_turn();
        self.beats = Beats::default();
        self.is_unhurried = true;

        let vacated = vec![0; self.tracks.len()];
        let mut reader = Reader { motion: self, game, events, index: 0, vacated };
        while let Some(&event) = events.get(reader.index) {
            reader.read(event);
            reader.index += 1;
        }
        if !self.pieces.agree_with(game) {
            self.pieces = Pieces::of(game);
        }
        for (track, snake) in self.tracks.iter_mut().zip(game.snakes()) {
            if !track.agrees_with(snake) {
                *track = Track::of(game, snake);
            }
        }
    }
}

struct Reader<'a> {
    motion: &'a mut Motion,
    game: &'a AnyGame,
    events: &'a [Event],
    /// The event that is being read.
    index: usize,
    /// For each snake, how many cells it has just left. Only a later event says why.
    vacated: Vec<usize>,
}

impl Reader<'_> {
    fn read(&mut self, event: Event) {
        match event {
            Event::Vacated { snake, .. } => {
                if let Some(count) = self.vacated.get_mut(snake.index()) {
                    *count += 1;
                }
            }
            Event::Entered { snake, at, facing, .. } => self.step(snake, at, facing),
            Event::Resized { snake, .. } => self.shrink(snake),
            Event::Bit { snake, .. } => self.bite(snake),
            Event::Reversed { snake, facing, .. } => self.reverse(snake, facing),
            Event::Spawned { snake, .. } => self.spawn(snake),
            Event::SnakeMoved { snake, .. } => self.lay_afresh(snake),
            Event::Died { snake, .. } => self.die(snake),
            Event::Left { snake, .. } => self.leave(snake),
            Event::FoodMoved { from, to, .. } => {
                let slide = self.slide(from, to).filter(|slide| is_plain_step(from, slide.way, to));
                self.motion.foods.follow(from, to, slide, &mut self.motion.beats, self.index);
            }
            Event::FoodPlaced { at, .. } => self.motion.foods.forget(at),
            Event::PiecePlaced { at, piece, .. } => self.motion.pieces.place(at, piece),
            Event::PieceRemoved { at, piece, .. } => {
                self.motion.pieces.remove(at, piece, &mut self.motion.beats, self.index);
            }
            Event::PieceMoved { from, to, .. } => {
                let slide = self.slide(from, to);
                self.motion.pieces.shift(from, to, slide, &mut self.motion.beats, self.index);
                self.motion.is_unhurried = false;
            }
            _ => {}
        }
    }

    fn step(&mut self, snake: SnakeId, at: Pos, facing: Direction) {
        let vacated = self.take_vacated(snake);
        let Some(from) = self.place(snake) else { return };
        let game = self.game;
        let mut to = self.track(snake).reach(game, from, at, facing);
        to.tail = (from.tail + vacated).min(to.head);
        self.slither(snake, from, to);
    }

    fn shrink(&mut self, snake: SnakeId) {
        let vacated = self.take_vacated(snake);
        if let Some(from) = self.place(snake)
            && vacated > 0
        {
            let tail = (from.tail + vacated).min(from.head);
            self.slither(snake, from, Place { tail, ..from });
        }
    }

    /// A tail that shrinks needs no beat of its own, so it joins a step just before or after it.
    fn slither(&mut self, snake: SnakeId, from: Place, to: Place) {
        let beat = self.motion.beats.current();
        let track = self.track(snake);
        if let Some(&last) = track.moves.last()
            && last.beat == beat
            && last.kind == MoveKind::Slither
            && last.from.route == to.route
            && to.head <= last.from.head + 1
        {
            track.moves.pop();
            track.add_move(Move { to, ..last });
        } else {
            self.add_move(snake, MoveKind::Slither, from, to);
        }
    }

    /// The cells that it lost are no trail, since its head is about to enter one of them.
    fn bite(&mut self, snake: SnakeId) {
        let vacated = self.take_vacated(snake);
        let Some(place) = self.place(snake) else { return };
        let game = self.game;
        let track = self.track(snake);
        let cells = track.cells();
        track.jump_to(game, cells.get(vacated..).unwrap_or_default(), place.facing);
    }

    fn reverse(&mut self, snake: SnakeId, facing: Direction) {
        if self.place(snake).is_some() {
            let game = self.game;
            let track = self.track(snake);
            let mut cells = track.cells();
            cells.reverse();
            track.jump_to(game, &cells, facing);
        }
    }

    fn spawn(&mut self, snake: SnakeId) {
        let (cells, Some(facing)) = self.cells_that_follow(snake) else { return };
        self.index += cells.len();
        if let Some(track) = self.motion.tracks.get_mut(snake.index()) {
            track.jump_to(self.game, &cells, facing);
        }
    }

    fn lay_afresh(&mut self, snake: SnakeId) {
        self.take_vacated(snake);
        let (cells, Some(facing)) = self.cells_that_follow(snake) else { return };
        let Some(from) = self.place(snake) else { return };
        let game = self.game;
        let old = self.track(snake).cells();
        // Any cells beyond its old length are left to be read as steps. The step of a growing snake
        // in the next tick looks just the same.
        let new = cells.get(..old.len());
        let glide = new.and_then(|new| Some((new, Relaid::between(game, &old, new)?)));
        let Some((new, relaid)) = glide else { return self.spawn(snake) };

        let facing = match new {
            [.., neck, head] if new.len() < cells.len() => {
                step_between(game, *neck, *head).unwrap_or(facing)
            }
            _ => facing,
        };
        let to = self.track(snake).add_route(game, new, facing);
        match relaid {
            Relaid::Unmoved => self.track(snake).keep_curve_of_tail(from, to),
            Relaid::Shifted(way) => {
                self.track(snake).keep_curve_of_tail(from, to);
                self.add_move(snake, MoveKind::Shift(way), from, to);
            }
            Relaid::Forward => {
                let both = self.track(snake).add_route(game, &[&old[..1], new].concat(), facing);
                let (back, front) = without_each_end(both);
                self.add_move(snake, MoveKind::Slither, back, front);
            }
            Relaid::Backward => {
                let both =
                    self.track(snake).add_route(game, &[&new[..1], &old].concat(), from.facing);
                let (back, front) = without_each_end(both);
                self.add_move(snake, MoveKind::Slither, front, back);
            }
        }
        self.track(snake).place = Some(to);
        self.motion.is_unhurried = false;
        self.index += new.len();
    }

    fn die(&mut self, snake: SnakeId) {
        let Some(place) = self.place(snake) else { return };
        let remains = self.game.remains().filter(|remains| remains.snake == snake).last();
        let fatal_move = remains.and_then(|remains| remains.direction);
        let has_neck = place.tail < place.head;
        if let Some(way) = fatal_move
            && !(has_neck && way == place.facing.opposite())
        {
            self.add_move(snake, MoveKind::Lunge(way), place, place);
        }
        self.leave(snake);
    }

    fn leave(&mut self, snake: SnakeId) {
        self.take_vacated(snake);
        if let Some(track) = self.motion.tracks.get_mut(snake.index()) {
            track.is_alive = false;
        }
    }

    fn add_move(&mut self, snake: SnakeId, kind: MoveKind, from: Place, to: Place) {
        let last_beat = self.track(snake).last_beat();
        let beat = self.motion.beats.take(self.index, last_beat);
        self.track(snake).add_move(Move { beat, kind, from, to });
    }

    fn slide(&self, from: Pos, to: Pos) -> Option<Slide> {
        step_between(self.game, from, to).map(|way| Slide { from, way, to })
    }

    /// The cells that a snake enters just after this event, from tail to head, and its last facing.
    fn cells_that_follow(&self, laid: SnakeId) -> (Vec<Pos>, Option<Direction>) {
        let mut cells = Vec::new();
        let mut last_facing = None;
        for event in &self.events[self.index + 1..] {
            match *event {
                Event::Entered { snake, at, facing, .. } if snake == laid => {
                    cells.push(at);
                    last_facing = Some(facing);
                }
                _ => break,
            }
        }
        (cells, last_facing)
    }

    fn take_vacated(&mut self, snake: SnakeId) -> usize {
        self.vacated.get_mut(snake.index()).map_or(0, std::mem::take)
    }

    /// Where a living snake lies. It is `None` for any other.
    fn place(&self, snake: SnakeId) -> Option<Place> {
        self.motion.tracks.get(snake.index()).filter(|track| track.is_alive)?.place
    }

    fn track(&mut self, snake: SnakeId) -> &mut Track {
        &mut self.motion.tracks[snake.index()]
    }
}

/// A place without its head, and the same place without its tail.
fn without_each_end(place: Place) -> (Place, Place) {
    (Place { head: place.head - 1, ..place }, Place { tail: place.tail + 1, ..place })
}
