//! One snake's way through a turn: the routes that it lay on, and its moves along them.

use super::line::{End, Line, Link};
use crate::points::{ORIGIN, moved, step_between, vector};
use snake_core::{AnyGame, Direction, Pos, Remains, Snake};
use std::collections::VecDeque;

/// How many cells are kept behind the tail, so that its tip can be drawn round a corner.
const TRAIL: usize = 2;
/// Each jump keeps a copy of the body. After this many in a turn, the moves before them are dropped.
const MOST_JUMPS: usize = 8;

#[derive(Clone, Debug)]
pub struct Track {
    /// Steps lengthen the last route. A snake that is laid out afresh begins another.
    routes: Vec<VecDeque<Link>>,
    /// Where it lies now. It is `None` if the snake has not been on the board in this turn.
    pub place: Option<Place>,
    pub moves: Vec<Move>,
    /// How many times it has jumped in this turn.
    jumps: usize,
    pub is_alive: bool,
    /// Whether the last thing that it did in this turn was a jump.
    pub has_jumped: bool,
    /// Whether it has taken a step since its last jump, in any turn.
    pub is_under_way: bool,
}

/// A stretch of one of a track's routes. The ends are indices of its links.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub route: usize,
    pub tail: usize,
    pub head: usize,
    pub facing: Direction,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub beat: usize,
    pub kind: MoveKind,
    pub from: Place,
    pub to: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// The ends go along one route.
    Slither,
    /// Every cell takes the same step.
    Shift(Direction),
    /// The head goes out and comes back.
    Lunge(Direction),
}

impl Track {
    pub const EMPTY: Self = Self {
        routes: Vec::new(),
        place: None,
        moves: Vec::new(),
        jumps: 0,
        is_alive: false,
        has_jumped: false,
        is_under_way: false,
    };

    pub fn of(game: &AnyGame, snake: Snake) -> Self {
        let mut track = Self::EMPTY;
        track.jump_to(game, &Vec::from_iter(snake.body().rev()), snake.facing());
        track
    }

    pub fn of_remains(game: &AnyGame, remains: Remains) -> Self {
        let mut track = Self::EMPTY;
        track.jump_to(game, &Vec::from_iter(remains.body.iter().rev().copied()), remains.facing);
        track.is_alive = false;
        track
    }

    /// Forgets the turn before.
    pub fn begin_turn(&mut self) {
        let Some(place) = self.place.filter(|_| self.is_alive) else {
            *self = Self::EMPTY;
            return;
        };
        self.moves.clear();
        self.jumps = 0;
        self.has_jumped = false;
        self.routes.swap(0, place.route);
        self.routes.truncate(1);
        let forgotten = place.tail.saturating_sub(TRAIL);
        self.routes[0].drain(..forgotten);
        let tail = place.tail - forgotten;
        let head = place.head - forgotten;
        self.place = Some(Place { route: 0, tail, head, ..place });
    }

    /// Whether it ends where the snake does, as it will unless a turn was not followed.
    pub fn agrees_with(&self, snake: Snake) -> bool {
        let Some(place) = self.place.filter(|_| self.is_alive) else { return !snake.is_alive() };
        snake.head() == Some(self.link(place, place.head).at)
            && snake.tail() == Some(self.link(place, place.tail).at)
            && snake.body().len() == place.head - place.tail + 1
            && snake.facing() == place.facing
    }

    /// Its cells, from tail to head.
    pub fn cells(&self) -> Vec<Pos> {
        let Some(place) = self.place else { return Vec::new() };
        self.routes[place.route].range(place.tail..=place.head).map(|link| link.at).collect()
    }

    /// Adds a route through these cells, which go from tail to head, and gives the whole of it.
    pub fn add_route(&mut self, game: &AnyGame, cells: &[Pos], facing: Direction) -> Place {
        let segments = game.segments(cells.iter().rev().copied(), facing);
        let mut route = VecDeque::with_capacity(cells.len());
        for segment in segments {
            route.push_front(Link { at: segment.at, way_in: Some(segment.way_in) });
        }
        route[0].way_in = None;
        self.routes.push(route);
        Place { route: self.routes.len() - 1, tail: 0, head: cells.len() - 1, facing }
    }

    /// Lays it on these cells, with no move to get there. With no cells, it stays off the board.
    pub fn jump_to(&mut self, game: &AnyGame, cells: &[Pos], facing: Direction) {
        if cells.is_empty() {
            return;
        }
        self.jumps += 1;
        if self.moves.is_empty() || self.jumps > MOST_JUMPS {
            self.moves.clear();
            self.routes.clear();
        }
        self.place = Some(self.add_route(game, cells, facing));
        self.is_alive = true;
        self.has_jumped = true;
        self.is_under_way = false;
    }

    /// Gives a tail that was shifted the curve that it had before.
    pub fn keep_curve_of_tail(&mut self, from: Place, to: Place) {
        self.routes[to.route][to.tail].way_in = self.link(from, from.tail).way_in;
    }

    /// Lengthens the route by a cell, and gives the place with the head on it.
    pub fn reach(&mut self, game: &AnyGame, from: Place, at: Pos, facing: Direction) -> Place {
        let neck = self.link(from, from.head).at;
        let way_in = match game.neighbour(neck, facing) {
            Some(ahead) if ahead == at => facing,
            _ => step_between(game, neck, at).unwrap_or(facing),
        };
        self.routes[from.route].push_back(Link { at, way_in: Some(way_in) });
        self.is_under_way = true;
        Place { head: from.head + 1, facing: way_in, ..from }
    }

    pub fn add_move(&mut self, new: Move) {
        self.moves.push(new);
        self.place = Some(new.to);
        self.has_jumped = false;
    }

    pub fn last_beat(&self) -> Option<usize> {
        self.moves.last().map(|last| last.beat)
    }

    pub fn line_at_rest(&self) -> Option<Line> {
        self.place.map(|place| self.line_between(place, place, 1.0))
    }

    /// The line when a part of a move is done, from 0 to 1.
    pub fn line_during(&self, Move { kind, from, to, .. }: Move, part: f32) -> Line {
        match kind {
            MoveKind::Slither => self.line_between(from, to, part),
            // The nearer of the two places is the one that is split rightly at edges and portals.
            MoveKind::Shift(way) => {
                let (place, distance) = if part < 0.5 { (from, part) } else { (to, part - 1.0) };
                let offset = moved(ORIGIN, vector(way), distance);
                Line { offset, ..self.line_between(place, place, 1.0) }
            }
            MoveKind::Lunge(way) => {
                let mut line = self.line_between(from, from, 1.0);
                line.facing = way;
                line.head.behind = -part.min(1.0 - part);
                line
            }
        }
    }

    /// Both places are on one route.
    fn line_between(&self, from: Place, to: Place, part: f32) -> Line {
        let first = from.tail.min(to.tail.saturating_sub(TRAIL));
        let last = from.head.max(to.head);
        let end = |from: usize, to: usize| End {
            link: to - first,
            behind: (to as f32 - from as f32) * (1.0 - part),
        };
        Line {
            links: self.routes[to.route].range(first..=last).copied().collect(),
            facing: to.facing,
            tail: end(from.tail, to.tail),
            head: end(from.head, to.head),
            offset: ORIGIN,
        }
    }

    fn link(&self, place: Place, index: usize) -> Link {
        self.routes[place.route][index]
    }
}
