//! A level being drawn: its tools and its history.

mod home;
mod review;
mod sketch;
mod view;

pub use home::{Home, LevelFile};
pub use review::Review;
pub use sketch::{Piece, Sketch};
pub use view::View;

use snake_core::{Direction, Pos};
use std::collections::VecDeque;

/// How many changes can be undone.
const MOST_UNDONE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Portal,
    Food,
    Start,
    Erase,
    /// It draws nothing, and drags a board that is zoomed.
    Move,
}

impl Tool {
    pub const ALL: [Self; 6] =
        [Self::Wall, Self::Portal, Self::Food, Self::Start, Self::Erase, Self::Move];

    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "Wall",
            Self::Portal => "Portal",
            Self::Food => "Food",
            Self::Start => "Start",
            Self::Erase => "Erase",
            Self::Move => "Move",
        }
    }
}

pub struct Editor {
    pub tool: Tool,
    pub view: View,
    sketch: Sketch,
    review: Review,
    /// As it was opened, or last saved.
    saved: Sketch,
    /// What undo leads back to, the nearest last.
    earlier: VecDeque<Sketch>,
    /// What redo leads on to, the nearest last.
    later: Vec<Sketch>,
    /// As it was before a run of resizes, so that growing again brings back what was cut.
    uncut: Option<Sketch>,
    cursor: Pos,
    stroke: Option<Stroke>,
}

/// Painting that follows the cursor, and is undone as one.
struct Stroke {
    piece: Piece,
    is_in_history: bool,
}

impl Editor {
    pub fn new(sketch: Sketch) -> Self {
        let (width, height) = sketch.size();
        Self {
            tool: Tool::Wall,
            view: View::default(),
            review: Review::of(&sketch),
            saved: sketch.clone(),
            sketch,
            earlier: VecDeque::new(),
            later: Vec::new(),
            uncut: None,
            cursor: Pos::new(width / 2, height / 2),
            stroke: None,
        }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn cursor(&self) -> Pos {
        self.sketch.clamp(self.cursor)
    }

    pub fn has_changes(&self) -> bool {
        self.sketch != self.saved
    }

    pub fn mark_saved(&mut self) {
        self.saved.clone_from(&self.sketch);
    }

    /// Changes the sketch, as one step of the history.
    pub fn change(&mut self, change: impl FnOnce(&mut Sketch)) {
        self.stroke = None;
        self.apply(change);
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        let uncut = self.uncut.take().unwrap_or_else(|| self.sketch.clone());
        self.change(|sketch| {
            sketch.clone_from(&uncut);
            sketch.resize(width, height);
        });
        self.uncut = Some(uncut);
    }

    pub fn undo(&mut self) {
        if let Some(sketch) = self.earlier.pop_back() {
            let undone = self.swap_in(sketch);
            self.later.push(undone);
        }
        self.stroke = None;
    }

    /// As [`undo`](Self::undo), for a change that was never meant, and so cannot be redone.
    pub fn take_back(&mut self) {
        self.undo();
        self.later.clear();
    }

    pub fn redo(&mut self) {
        if let Some(sketch) = self.later.pop() {
            let before = self.swap_in(sketch);
            self.earlier.push_back(before);
        }
        self.stroke = None;
    }

    pub fn is_pen_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Uses the tool on the cursor's cell. Used on its own piece it erases, or turns a start. Says
    /// `false` if no digit is left for a portal.
    pub fn pen_down(&mut self) -> bool {
        let at = self.cursor();
        let piece = match (self.tool, self.sketch.piece(at)) {
            (Tool::Move, _) => return true,
            (Tool::Erase, _)
            | (Tool::Wall, Piece::Wall)
            | (Tool::Food, Piece::Food)
            | (Tool::Portal, Piece::Portal(_)) => Piece::Floor,
            (Tool::Wall, _) => Piece::Wall,
            (Tool::Food, _) => Piece::Food,
            (Tool::Start, Piece::Start(facing)) => Piece::Start(facing.turned_right()),
            (Tool::Start, _) => Piece::Start(Direction::Right),
            (Tool::Portal, _) => match self.next_portal() {
                Some(digit) => Piece::Portal(digit),
                None => return false,
            },
        };
        self.stroke = Some(Stroke { piece, is_in_history: false });
        self.apply(|sketch| sketch.put(at, piece));
        // These are placed one at a time, and not painted in strokes.
        if matches!(self.tool, Tool::Portal | Tool::Start) {
            self.pen_up();
        }
        true
    }

    pub fn pen_up(&mut self) {
        self.stroke = None;
    }

    /// With the pen down it paints every cell on the way, since a quick pointer skips some.
    pub fn move_to(&mut self, to: Pos) {
        let from = self.cursor();
        let to = self.sketch.clamp(to);
        self.cursor = to;
        let Some(Stroke { piece, .. }) = self.stroke else { return };
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
        let between = |from: i32, to: i32, step: i32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        self.apply(|sketch| {
            for step in 1..=steps {
                let x = between(from.x, to.x, step);
                let y = between(from.y, to.y, step);
                sketch.put(Pos::new(x, y), piece);
            }
        });
    }

    /// The digit of a portal that lacks its other end, or else that of a new pair.
    fn next_portal(&self) -> Option<u8> {
        let uses = |digit| {
            self.sketch.pieces().filter(|&(_, piece)| piece == Piece::Portal(digit)).count()
        };
        let digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
        let used_once = digits.into_iter().find(|&digit| uses(digit) == 1);
        used_once.or_else(|| digits.into_iter().find(|&digit| uses(digit) == 0))
    }

    fn apply(&mut self, change: impl FnOnce(&mut Sketch)) {
        let mut sketch = self.sketch.clone();
        change(&mut sketch);
        if sketch == self.sketch {
            return;
        }
        let before = self.swap_in(sketch);
        let continues_a_stroke = self.stroke.as_ref().is_some_and(|stroke| stroke.is_in_history);
        if !continues_a_stroke {
            if self.earlier.len() == MOST_UNDONE {
                self.earlier.pop_front();
            }
            self.earlier.push_back(before);
        }
        if let Some(stroke) = &mut self.stroke {
            stroke.is_in_history = true;
        }
        self.later.clear();
    }

    /// Gives the sketch that it replaces.
    fn swap_in(&mut self, sketch: Sketch) -> Sketch {
        self.review = Review::of(&sketch);
        self.uncut = None;
        std::mem::replace(&mut self.sketch, sketch)
    }
}
