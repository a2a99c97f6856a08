//! A level being drawn: its tools, its history, and where it is saved.

mod review;
mod sketch;

pub use review::Review;
pub use sketch::{Piece, Sketch};

use snake_core::{Direction, Pos};
use std::{collections::VecDeque, io};

const MOST_UNDONE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Portal,
    Food,
    Start,
    Erase,
}

impl Tool {
    pub const ALL: [Self; 5] = [Self::Wall, Self::Portal, Self::Food, Self::Start, Self::Erase];

    pub fn name(self) -> &'static str {
        ["Wall", "Portal", "Food", "Start", "Erase"][self as usize]
    }
}

/// A file of the shell's.
pub trait LevelFile {
    fn name(&self) -> String;

    /// `None` if it is not there, or cannot be read.
    fn read(&self) -> Option<Vec<u8>>;

    fn write(&self, bytes: &[u8]) -> io::Result<()>;
}

/// Where a level is saved.
pub enum Home {
    /// Among the player's own levels, under this name once it has one.
    Storage(Option<String>),
    File(Box<dyn LevelFile>),
}

pub struct Editor {
    pub tool: Tool,
    pub home: Home,
    /// What its home held when it was opened or last saved, to notice another program's changes by.
    pub home_bytes: Option<Vec<u8>>,
    /// The file that holds its unsaved changes, if the game had to stop.
    pub rescue: Option<String>,
    /// Whether the board's size and rules take the place of the tools.
    pub shows_options: bool,
    /// The title, while it is being typed.
    pub typing: Option<String>,
    sketch: Sketch,
    review: Review,
    /// As it was opened, or last saved.
    saved: Sketch,
    earlier: VecDeque<Sketch>,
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
    pub fn new(sketch: Sketch, home: Home) -> Self {
        let (width, height) = sketch.size();
        Self {
            tool: Tool::Wall,
            home,
            home_bytes: None,
            rescue: None,
            shows_options: false,
            typing: None,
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

    /// One step of the history, if it changes anything.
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

    /// Takes what was typed as the title, if anything was.
    pub fn finish_typing(&mut self) {
        if let Some(title) =
            self.typing.take().filter(|title| !["", self.sketch.title()].contains(&title.trim()))
        {
            self.change(|sketch| sketch.set_title(title.trim()));
        }
    }

    pub fn undo(&mut self) {
        if let Some(sketch) = self.earlier.pop_back() {
            let undone = self.swap_in(sketch);
            self.later.push(undone);
        }
        self.stroke = None;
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
        self.stroke.take_if(|_| matches!(self.tool, Tool::Portal | Tool::Start));
        true
    }

    pub fn pen_up(&mut self) {
        self.stroke = None;
    }

    /// With the pen down it paints every cell on the way, since a quick pointer skips some.
    pub fn move_to(&mut self, to: Pos) {
        let (from, to) = (self.cursor(), self.sketch.clamp(to));
        self.cursor = to;
        let Some(Stroke { piece, .. }) = self.stroke else { return };
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
        let between = |from: i32, to: i32, step: i32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        self.apply(|sketch| {
            for step in 1..=steps {
                sketch
                    .put(Pos::new(between(from.x, to.x, step), between(from.y, to.y, step)), piece);
            }
        });
    }

    /// The twin of a lone portal, or else the first of a new pair.
    fn next_portal(&self) -> Option<u8> {
        let uses = |digit| {
            self.sketch.pieces().filter(|&(_, piece)| piece == Piece::Portal(digit)).count()
        };
        [1, 0]
            .into_iter()
            .find_map(|wanted| (1..10).chain([0]).find(|&digit| uses(digit) == wanted))
    }

    fn apply(&mut self, change: impl FnOnce(&mut Sketch)) {
        let mut sketch = self.sketch.clone();
        change(&mut sketch);
        if sketch == self.sketch {
            return;
        }
        let before = self.swap_in(sketch);
        let goes_on = |stroke: &mut Stroke| std::mem::replace(&mut stroke.is_in_history, true);
        if !self.stroke.as_mut().is_some_and(goes_on) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
            self.earlier.push_back(before);
        }
        self.later.clear();
    }

    /// Gives the sketch that it replaces.
    fn swap_in(&mut self, sketch: Sketch) -> Sketch {
        (self.review, self.uncut) = (Review::of(&sketch), None);
        std::mem::replace(&mut self.sketch, sketch)
    }
}
