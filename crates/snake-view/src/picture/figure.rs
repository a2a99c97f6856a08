//! One snake's shape, and how it is filled.

use super::{
    SMALLEST_SHAPE,
    skin::Skin,
    spine::{Pose, Spine},
};
use crate::{
    Canvas, Colour, Line, Shape,
    paint::Stamp,
    points::{ORIGIN, Xy, moved, vector},
};
use snake_core::{AnyGame, Direction};

const HALF_WIDTH: f32 = 0.38;
/// How far the tail's tip lies behind the centre of the last cell.
const TIP: f32 = 0.28;
/// The least distance from the tail's tip to the head, so that a snake of one cell has a body.
const SHORTEST_BODY: f32 = 0.72;
/// A shorter snake shows only a part of the gradient, so that its cells do not look like bands.
const SHORTEST_GRADIENT: f32 = 40.0;

/// A snake's shape at one moment.
pub struct Figure {
    spine: Spine,
    /// The distance along the spine of the tail's tip.
    tail: f32,
    /// The distance along the spine of the head's centre.
    head: f32,
    /// How far the whole snake lies from its cells.
    offset: Xy,
    /// A turn that is queued, and that the head already looks toward.
    glance: Option<Direction>,
    /// How far the tongue is out, from 0 to 1.
    pub tongue: f32,
}

/// A cut across the body.
#[derive(Clone, Copy)]
struct Section {
    pose: Pose,
    half_width: f32,
}

impl Section {
    /// A narrower section further on, which makes the body taper into a portal.
    fn funnel(self, distance: f32) -> Self {
        Self { pose: self.pose.ahead(distance), half_width: self.half_width * 0.6 }
    }
}

impl Figure {
    /// A snake along a line, whose head is `lead` further on.
    pub fn new(game: &AnyGame, line: &Line, glance: Option<Direction>, lead: f32) -> Self {
        let head = line.head.link as f32 + (lead - line.head.behind);
        let tail = line.tail.link as f32 - TIP - line.tail.behind;
        Self {
            spine: Spine::new(game, line, glance.unwrap_or(line.facing)),
            tail: tail.min(head - SHORTEST_BODY),
            head,
            offset: line.offset,
            glance,
            tongue: 0.0,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &AnyGame, skin: Skin) {
        // Stamps lie on whole pixels, so a snake that is between its cells moves by whole pixels too.
        let cell_pixels = canvas.pixels_per_unit();
        let snapped = |cells: f32| (cells * cell_pixels).round() / cell_pixels;
        let (right, down) = self.offset;
        self.draw_on_cells(&mut canvas.at((snapped(right), snapped(down)), 1.0), game, skin);
    }

    fn draw_on_cells(&self, canvas: &mut Canvas, game: &AnyGame, skin: Skin) {
        let cell_pixels = canvas.pixels_per_unit();
        self.draw_body(canvas, skin);
        if cell_pixels < SMALLEST_SHAPE {
            let head = self.spine.pose(self.head);
            canvas.disc(head.at, 0.6 * widening(cell_pixels), skin.colour);
        } else {
            self.draw_markings(canvas, skin);
            self.draw_head(canvas, game, skin);
        }
    }

    /// Draws a marking for each cell, but none on the end of the tail.
    fn draw_markings(&self, canvas: &mut Canvas, skin: Skin) {
        let cell_pixels = canvas.pixels_per_unit();
        let marking = Stamp::new((cell_pixels * 0.46).ceil(), cell_pixels, |canvas, colour| {
            canvas.fill(skin.marking(), colour);
        });
        let distances = (1..).map(|mark| self.head - 0.1 - mark as f32);
        for distance in distances.take_while(|&distance| distance > self.tail + 1.0) {
            let colour = Skin::marking_on(self.shade(skin, distance));
            marking.press(canvas, self.spine.pose(distance).at, colour);
        }
    }

    /// A head that is crossing a wrapped edge or a portal shows on both sides.
    fn draw_head(&self, canvas: &mut Canvas, game: &AnyGame, skin: Skin) {
        let mut draw_at = |pose: Pose, size: f32| {
            skin.head(&mut canvas.at(pose.at, size).facing(self.gaze(pose)), self.tongue);
        };
        for echo in self.spine.echoes_across_jumps(self.head) {
            let (x, y) = echo.pose.at;
            let is_in_portal = game.cell((x.floor() as i32, y.floor() as i32)).is_some();
            // The board's side cuts the head off, but in a portal it has to shrink away.
            let size = if is_in_portal { 1.0 - 1.6 * echo.depth } else { 1.0 };
            if size > 0.1 {
                draw_at(echo.pose, size);
            }
        }
        draw_at(self.spine.pose(self.head), 1.0);
    }

    /// Fills paths where the body tapers, ends or jumps, and presses stamps on the plain cells between.
    fn draw_body(&self, canvas: &mut Canvas, skin: Skin) {
        let spine = &self.spine;
        let first = spine.cell_at(self.tail);
        let last = spine.cell_at(self.head);
        let full_width = spine.cell_at(self.tail + self.taper_length()) + 1..last;
        let can_stamp = has_cells_on_whole_pixels(canvas);
        let is_stamped = |cell| {
            can_stamp
                && full_width.contains(&cell)
                && !spine.jumps_before(cell)
                && !spine.jumps_after(cell)
        };
        let mut stamps = [const { None }; Spine::SHAPES];
        // The first cell that is not yet drawn.
        let mut start = first;
        for cell in first..=last {
            if is_stamped(cell) {
                let stamp =
                    stamps[spine.shape(cell)].get_or_insert_with(|| self.stamp(cell, canvas));
                stamp.press(canvas, spine.centre(cell), self.shade(skin, cell as f32));
                start = cell + 1;
            } else if cell == last || spine.jumps_after(cell) || is_stamped(cell + 1) {
                self.draw_stretch(canvas, start, cell, skin);
                start = cell + 1;
            }
        }
    }

    /// A stamp of the body in one cell, for this canvas.
    fn stamp(&self, cell: usize, board: &Canvas) -> Stamp {
        let cell_pixels = board.pixels_per_unit();
        let (x, y) = self.spine.centre(cell);
        Stamp::new(cell_pixels, cell_pixels, |canvas, colour| {
            let mut canvas = canvas.at(ORIGIN, 1.0);
            if board.is_turned() {
                canvas = canvas.turned();
            }
            let mut canvas = canvas.at((-x, -y), 1.0);
            let sections = self.sections(cell, cell, canvas.pixels_per_unit());
            fill_ribbon(&mut canvas, &sections, colour);
        })
    }

    /// Draws the body through cells with no jump between them, and rounds off each end that nothing joins.
    fn draw_stretch(&self, canvas: &mut Canvas, first: usize, last: usize, skin: Skin) {
        let colour = self.shade(skin, (first + last) as f32 / 2.0);
        let sections = self.sections(first, last, canvas.pixels_per_unit());
        fill_ribbon(canvas, &sections, colour);
        let mut round_off = |end: Section| canvas.disc(end.pose.at, end.half_width, colour);
        if first == self.spine.cell_at(self.tail) || self.spine.jumps_before(first) {
            round_off(sections[0]);
        }
        if self.spine.jumps_after(last) {
            round_off(sections[sections.len() - 1]);
        }
    }

    /// Cuts across the body through cells with no jump between them. A straight run needs only its ends.
    fn sections(&self, first: usize, last: usize, cell_pixels: f32) -> Vec<Section> {
        const FUNNEL_LENGTH: f32 = 0.45;
        let from = if first == 0 { self.tail } else { (first as f32 - 0.5).max(self.tail) };
        let to = (last as f32 + 0.5).min(self.head);
        let steps = cell_pixels.sqrt().ceil().clamp(1.0, 16.0);
        let start = self.section(first, from);
        let end = self.section(last, to);

        let mut sections = Vec::new();
        if from > self.tail && self.spine.jumps_before(first) {
            sections.push(start.funnel(-FUNNEL_LENGTH));
        }
        sections.push(start);
        for cell in first..=last {
            let entry = cell as f32 - 0.5;
            let tapers = entry < self.tail + self.taper_length();
            if tapers || self.spine.is_curved(cell) {
                for step in 0..=steps as u8 {
                    let distance = entry + f32::from(step) / steps;
                    if from < distance && distance < to {
                        sections.push(self.section(cell, distance));
                    }
                }
            }
        }
        sections.push(end);
        if to < self.head && self.spine.jumps_after(last) {
            sections.push(end.funnel(FUNNEL_LENGTH));
        }
        sections
    }

    fn section(&self, cell: usize, distance: f32) -> Section {
        // This is 1 at the tail's tip, and 0 where the body has its full width.
        let thinning = 1.0 - ((distance - self.tail) / self.taper_length()).min(1.0);
        Section {
            pose: self.spine.pose_in(cell, distance),
            half_width: HALF_WIDTH * (1.0 - 0.66 * thinning * thinning),
        }
    }

    /// How many cells of the tail are narrower than the body.
    fn taper_length(&self) -> f32 {
        (0.8 * (self.head - self.tail)).min(3.0)
    }

    fn shade(&self, skin: Skin, distance: f32) -> Colour {
        let gradient_length = (self.head - self.tail).max(SHORTEST_GRADIENT);
        skin.shade((self.head - distance) / gradient_length)
    }

    /// The way that the head looks: ahead, and a little toward its next turn.
    fn gaze(&self, pose: Pose) -> Xy {
        moved(pose.heading, self.glance.map_or(ORIGIN, vector), 0.6)
    }
}

/// Fills the band that joins the sections.
fn fill_ribbon(canvas: &mut Canvas, sections: &[Section], colour: Colour) {
    let widening = widening(canvas.pixels_per_unit());
    let right = sections.iter().map(|cut| cut.pose.beside(cut.half_width * widening));
    let left = sections.iter().rev().map(|cut| cut.pose.beside(-cut.half_width * widening));
    canvas.fill(Shape::polyline(right.chain(left)), colour);
}

/// Stamps lie on whole pixels, so they join up only if the cells do too.
fn has_cells_on_whole_pixels(canvas: &Canvas) -> bool {
    let cell_pixels = canvas.pixels_per_unit();
    let (x, y) = canvas.to_pixels(ORIGIN);
    let is_whole = |pixels: f32| (pixels - pixels.round()).abs() < 0.001;
    cell_pixels >= SMALLEST_SHAPE && [cell_pixels, x, y].into_iter().all(is_whole)
}

/// How many times wider a snake is drawn on a huge board, so that it can be seen.
fn widening(cell_pixels: f32) -> f32 {
    (2.0 / cell_pixels).max(1.0)
}
