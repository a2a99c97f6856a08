//! A snake, gliding between its cells.

use super::{
    canvas::{Canvas, Xy, polyline},
    skin::Skin,
    spine::{Pose, Spine, vector},
    stamp::Stamp,
    theme::Colour,
};
use crate::{
    scene::{Burst, Corpse, Scene},
    ui::SMALLEST_SHAPE,
};
use snake_core::{AnyGame, Direction, Input, Pos, Snake};

/// How far the head glides past its cell's centre before the next tick. So the nose enters a cell
/// on the very tick that the game does, and a turn shows in the next frame.
const LEAD: f32 = 0.25;
const HALF_WIDTH: f32 = 0.38;
/// How far the tip lies behind the centre of the last cell.
const TIP: f32 = 0.28;

/// A shorter snake shows only a part of the gradient, so that its cells do not look like bands.
const SHORTEST_GRADIENT: f32 = 40.0;

/// A snake's shape at one moment.
pub struct Figure {
    spine: Spine,
    /// Distances along the spine.
    tail: f32,
    head: f32,
    /// A turn that is queued, and that the head already looks toward.
    glance: Option<Direction>,
    pub tongue: f32,
}

impl Figure {
    /// Cells go from tail to head.
    pub fn at_rest(game: &AnyGame, cells: &[Pos], facing: Direction) -> Self {
        let (spine, head) = (Spine::new(game, cells, facing, facing), cells.len() as f32 - 1.0);
        Self { spine, tail: (head - 0.72).min(-TIP), head, glance: None, tongue: 0.0 }
    }

    fn alive(scene: &Scene, snake: Snake) -> Self {
        let index = snake.id().index();
        let shown = &scene.animation.snakes[index];
        let glance = match scene.next_turns.get(index) {
            Some(&Input::Go(turn)) => Some(turn),
            _ => None,
        };
        let cells = Vec::from_iter(shown.trail.iter().copied().chain(snake.body().rev()));
        let to_go = |moved: bool| scene.glide.filter(|_| moved).map(|glide| 1.0 - glide);
        let head = cells.len() as f32 - 1.0 + to_go(shown.head_moved).map_or(0.0, |d| LEAD - d);
        let tail = shown.trail.len() as f32 - TIP - to_go(shown.tail_moved).unwrap_or(0.0);
        let flick = (scene.animation.time + 0.9 * index as f32) % 2.4 / 0.4;
        Self {
            spine: Spine::new(scene.game, &cells, snake.facing(), glance.unwrap_or(snake.facing())),
            tail: tail.min(head - 0.72),
            head,
            glance,
            tongue: (4.0 * flick * (1.0 - flick)).max(0.0),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &AnyGame, skin: Skin) {
        let cell = canvas.pixels_per_unit();
        self.body(canvas, skin);
        let head = self.spine.pose(self.head);
        if cell < SMALLEST_SHAPE {
            return canvas.disc(head.at, 0.6 * boost(cell), skin.colour);
        }
        let marking = Stamp::new((cell * 0.46).ceil(), cell, |canvas, colour| {
            canvas.fill(skin.marking(), colour);
        });
        let distances = (1..).map(|mark| self.head - 0.1 - mark as f32);
        for distance in distances.take_while(|&distance| distance > self.tail + 1.0) {
            let colour = Skin::marking_on(self.shade(skin, distance));
            marking.press(canvas, self.spine.pose(distance).at, colour);
        }
        // The board's side cuts off a head's echo, and a portal swallows it.
        let echoes = self.spine.echoes(self.head).map(|(pose, depth)| {
            let in_portal =
                game.cell((pose.at.0.floor() as i32, pose.at.1.floor() as i32)).is_some();
            (pose, if in_portal { 1.0 - 1.6 * depth } else { 1.0 })
        });
        for (pose, size) in echoes.chain([(head, 1.0)]).filter(|&(_, size)| size > 0.1) {
            skin.head(&mut canvas.at(pose.at, size).facing(self.gaze(pose)), self.tongue);
        }
    }

    /// Paths where the body tapers, ends or jumps, and stamps for the plain cells between.
    fn body(&self, canvas: &mut Canvas, skin: Skin) {
        let (spine, side, corner) =
            (&self.spine, canvas.pixels_per_unit(), canvas.to_pixels((0.0, 0.0)));
        let on_whole_pixels =
            side >= SMALLEST_SHAPE && [side, corner.0, corner.1].iter().all(|n| n.fract() == 0.0);
        let (first, last) = (spine.cell_at(self.tail), spine.cell_at(self.head));
        let plain = spine.cell_at(self.tail + self.taper()) + 1..last;
        let is_stamped = |cell| {
            on_whole_pixels
                && plain.contains(&cell)
                && !spine.jumps_before(cell)
                && !spine.jumps_after(cell)
        };
        let (mut stamps, mut start) = ([const { None }; 16], first);
        for cell in first..=last {
            if is_stamped(cell) {
                let ((x, y), shape) = spine.shape(cell);
                let draw = |canvas: &mut Canvas, colour| {
                    _ = self.ribbon(&mut canvas.at((-x, -y), 1.0), cell, cell, colour)
                };
                stamps[shape].get_or_insert_with(|| Stamp::new(side, side, draw)).press(
                    canvas,
                    (x, y),
                    self.shade(skin, cell as f32),
                );
            } else if cell == last || spine.jumps_after(cell) || is_stamped(cell + 1) {
                let colour = self.shade(skin, (start + cell) as f32 / 2.0);
                let ends = self.ribbon(canvas, start, cell, colour);
                let is_loose =
                    [start == first || spine.jumps_before(start), spine.jumps_after(cell)];
                for ((pose, width), _) in ends.into_iter().zip(is_loose).filter(|&(_, loose)| loose)
                {
                    canvas.disc(pose.at, width, colour);
                }
            } else {
                continue;
            }
            start = cell + 1;
        }
    }

    /// Fills the body through cells with no jump between them, and gives its two ends.
    fn ribbon(
        &self,
        canvas: &mut Canvas,
        first: usize,
        last: usize,
        colour: Colour,
    ) -> [(Pose, f32); 2] {
        let cell = canvas.pixels_per_unit();
        let edge = self.edge(first, last, cell);
        let left = edge.iter().map(|(pose, width)| pose.beside(width * boost(cell)));
        let right = edge.iter().rev().map(|(pose, width)| pose.beside(-width * boost(cell)));
        canvas.fill(polyline(left.chain(right)), colour);
        [edge[0], edge[edge.len() - 1]]
    }

    fn shade(&self, skin: Skin, distance: f32) -> Colour {
        skin.shade((self.head - distance) / (self.head - self.tail).max(SHORTEST_GRADIENT))
    }

    fn gaze(&self, Pose { heading, .. }: Pose) -> Xy {
        let turn = self.glance.map_or((0.0, 0.0), vector);
        (heading.0 + 0.6 * turn.0, heading.1 + 0.6 * turn.1)
    }

    fn taper(&self) -> f32 {
        (0.8 * (self.head - self.tail)).min(3.0)
    }

    fn half_width(&self, distance: f32) -> f32 {
        let left = 1.0 - ((distance - self.tail) / self.taper()).min(1.0);
        HALF_WIDTH * (1.0 - 0.66 * left * left)
    }

    /// Poses and half widths, of which straight runs need few. The body narrows into a portal.
    fn edge(&self, first: usize, last: usize, cell_pixels: f32) -> Vec<(Pose, f32)> {
        let (from, to) = ((first as f32 - 0.5).max(self.tail), (last as f32 + 0.5).min(self.head));
        let from = if first == 0 { self.tail } else { from };
        let point =
            |cell, distance| (self.spine.pose_in(cell, distance), self.half_width(distance));
        let funnel = |(pose, width): (Pose, f32), way: f32| (pose.ahead(way * 0.45), width * 0.6);
        let steps = cell_pixels.sqrt().ceil().clamp(1.0, 16.0);

        let comes_out = from > self.tail && self.spine.jumps_before(first);
        let goes_in = to < self.head && self.spine.jumps_after(last);

        let mut edge = Vec::from_iter(comes_out.then(|| funnel(point(first, from), -1.0)));
        edge.push(point(first, from));
        for cell in first..=last {
            let entry = cell as f32 - 0.5;
            if self.spine.is_curved(cell) || entry < self.tail + self.taper() {
                let distances = (0..=steps as u8).map(|step| entry + f32::from(step) / steps);
                edge.extend(distances.filter(|&d| from < d && d < to).map(|d| point(cell, d)));
            }
        }
        edge.push(point(last, to));
        edge.extend(goes_in.then(|| funnel(point(last, to), 1.0)));
        edge
    }
}

/// What widens a snake on a huge board, so that it can be seen.
fn boost(cell_pixels: f32) -> f32 {
    (2.0 / cell_pixels).max(1.0)
}

pub fn snakes(canvas: &mut Canvas, scene: &Scene) {
    let game = scene.game;
    if let Some(ghost) = scene.ghost.as_ref().filter(|ghost| ghost.game.first_snake().is_alive()) {
        let figure = Figure::alive(ghost, ghost.game.first_snake());
        figure.draw(canvas, ghost.game, Skin::ghost(canvas.theme));
    }
    for (index, shown) in scene.animation.snakes.iter().enumerate() {
        let Some(Corpse { body, facing, tick, age, .. }) = &shown.corpse else { continue };
        // Those who die at the very end stay; others have left the board, and fade from it.
        let stays = scene.glide.is_none() && *tick == game.tick();
        let opacity = if stays { 1.0 } else { 0.6 * (1.0 - age / Burst::LIFE) };
        if opacity > 0.0 && !body.is_empty() {
            let cells = Vec::from_iter(body.iter().rev().copied());
            Figure::at_rest(game, &cells, *facing).draw(
                canvas,
                game,
                Skin::of(index, canvas.theme).dead(opacity, canvas.theme),
            );
        }
    }
    for snake in game.snakes().filter(|snake| snake.is_alive()) {
        Figure::alive(scene, snake).draw(canvas, game, Skin::of(snake.id().index(), canvas.theme));
    }
}
