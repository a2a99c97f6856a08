//! What an agent sees, from Python's settings.

use crate::errors::{batch_error, value_error};
use pyo3::prelude::*;
use snake_core::{Game, Rules, SnakeId};
use snake_env::{
    Output, Planes, Task, View,
    observe::{self, FEATURES, plane},
};

/// Which field of a batch's output holds the observations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bytes,
    Planes,
    PlaneBytes,
    Pixels,
    Features,
}

impl Kind {
    pub fn named(name: &str) -> PyResult<Self> {
        Ok(match name {
            "bytes" => Self::Bytes,
            "planes" => Self::Planes,
            "plane_bytes" => Self::PlaneBytes,
            "pixels" => Self::Pixels,
            "features" => Self::Features,
            _ => return Err(value_error(format!("{name} is no kind of observation"))),
        })
    }

    /// The field that holds its bytes. For planes of floats, that is an empty one.
    pub fn bytes_of<'a, 'b>(self, output: &'a mut Output<'b>) -> &'a mut &'b mut [u8] {
        match self {
            Self::Bytes => &mut output.bytes,
            Self::Planes | Self::PlaneBytes => &mut output.plane_bytes,
            Self::Pixels => &mut output.pixels,
            Self::Features => &mut output.features,
        }
    }

    /// The shape of one agent's observation.
    pub fn shape(self, task: &Task) -> Vec<usize> {
        match self {
            Self::Bytes => task.bytes_shape().into(),
            Self::Planes | Self::PlaneBytes => task.planes_shape().into(),
            Self::Pixels => task.pixels_shape().into(),
            Self::Features => vec![FEATURES],
        }
    }
}

/// Read from a dict, in which Python has checked each value but the names of the planes.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct ObservationSettings {
    kind: String,
    radius: Option<u8>,
    pub is_relative: bool,
    planes: Option<Vec<String>>,
}

impl ObservationSettings {
    pub fn kind(&self) -> PyResult<Kind> {
        Kind::named(&self.kind)
    }

    pub fn view(&self) -> View {
        match self.radius {
            None => View::Board,
            Some(radius) if self.is_relative => View::TurnedWindow { radius },
            Some(radius) => View::Window { radius },
        }
    }

    pub fn planes(&self, rules: &Rules) -> PyResult<Planes> {
        let planes = Planes::new(self.view());
        let Some(chosen) = &self.planes else { return Ok(planes) };
        let names = plane::names(rules);
        let mut numbers = Vec::new();
        for name in chosen {
            let Some(number) = names.iter().position(|known| known == name) else {
                let known = names.join(", ");
                return Err(value_error(format!("planes: this game has {known}, and no {name:?}")));
            };
            numbers.push(number);
        }
        Ok(planes.only(numbers))
    }

    pub fn shape(&self, game: &Game) -> PyResult<Vec<usize>> {
        Ok(match self.kind()? {
            Kind::Bytes => self.view().bytes_shape(game).into(),
            Kind::Planes | Kind::PlaneBytes => self.planes(game.rules())?.shape(game).into(),
            Kind::Pixels => self.view().pixels_shape(game).into(),
            Kind::Features => vec![FEATURES],
        })
    }

    pub fn write_floats(&self, game: &Game, viewer: SnakeId, out: &mut [f32]) -> PyResult<()> {
        self.planes(game.rules())?.write(game, viewer, out).map_err(batch_error)
    }

    /// `out` must be of its [shape](Self::shape).
    pub fn write_bytes(&self, game: &Game, viewer: SnakeId, out: &mut [u8]) -> PyResult<()> {
        let written = match self.kind()? {
            Kind::Bytes => observe::bytes(game, viewer, self.view(), out),
            Kind::Planes | Kind::PlaneBytes => {
                self.planes(game.rules())?.write_bytes(game, viewer, out)
            }
            Kind::Pixels => observe::pixels(game, viewer, self.view(), out),
            Kind::Features => {
                out.copy_from_slice(&observe::features(game, viewer));
                Ok(())
            }
        };
        written.map_err(batch_error)
    }
}

/// PettingZoo's state: the planes as an onlooker sees them, and then one for each snake's cells.
pub struct State<'a>(pub &'a Game);

impl State<'_> {
    pub fn shape(&self) -> [usize; 3] {
        let [shared, rows, columns] = self.shared_planes().shape(self.0);
        [shared + self.0.snakes().len(), rows, columns]
    }

    /// `out` must be of its [shape](Self::shape), and hold zeros.
    pub fn write(&self, out: &mut [f32]) -> PyResult<()> {
        let game = self.0;
        let [count, rows, columns] = self.shared_planes().shape(game);
        let (shared, by_snake) = out.split_at_mut(count * rows * columns);
        let onlooker = SnakeId::from_index(game.snakes().len());
        self.shared_planes().write(game, onlooker, shared).map_err(batch_error)?;
        let body = Planes::default().only([plane::OWN_BODY]);
        for (snake, cells) in game.snakes().zip(by_snake.chunks_exact_mut(rows * columns)) {
            if snake.is_alive() {
                body.write(game, snake.id(), cells).map_err(batch_error)?;
            }
        }
        Ok(())
    }

    /// An onlooker has no cells of its own.
    fn shared_planes(&self) -> Planes {
        let [count, ..] = Planes::default().shape(self.0);
        let is_shared = |number: &usize| ![plane::OWN_HEAD, plane::OWN_BODY].contains(number);
        Planes::default().only((0..count).filter(is_shared))
    }
}
