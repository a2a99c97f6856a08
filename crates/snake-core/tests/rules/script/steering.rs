//! How the snakes of a script choose their inputs.

use super::parts::direction;
use crate::model::Position;
use proptest::{collection::vec, prelude::*, sample::select};
use snake_core::{Direction, Input, Pos};

#[derive(Clone, Copy, Debug)]
pub enum Steering {
    Blind(Input),
    /// Picks among the moves onto free floor, so that games last and boards fill.
    Careful(usize),
    /// Heads for the middle of the board, so that heads meet.
    Inward,
    /// Enters its own body if it can, and otherwise curls clockwise toward it.
    Biting,
    /// Runs into one of the heads beside its own, and otherwise is held.
    Charging(usize),
}

impl Steering {
    fn input(self, now: &Position, index: usize) -> Input {
        let Some(&head) = now.snakes[index].body.first() else { return Input::KeepGoing };
        let back = now.snakes[index].facing.opposite();
        let is_tail = |at| now.snakes.iter().any(|snake| snake.body.last() == Some(&at));
        let open = Direction::ALL.into_iter().filter(|&way| {
            let at = now.aim(head, way);
            way != back && now.is_floor(at) && (!now.is_covered(at) || is_tail(at))
        });
        let from_middle = |at: Pos| (at.x - now.width / 2).abs() + (at.y - now.height / 2).abs();
        match self {
            Self::Blind(input) => input,
            Self::Careful(choice) => open.cycle().nth(choice).map_or(Input::Hold, Input::Go),
            Self::Inward => open.min_by_key(|&way| from_middle(now.aim(head, way))).into(),
            Self::Charging(choice) => {
                let is_head = |at| now.snakes.iter().any(|snake| snake.body.first() == Some(&at));
                let charges = Direction::ALL
                    .into_iter()
                    .filter(|&way| way != back && is_head(now.aim(head, way)));
                charges.cycle().nth(choice).map_or(Input::Hold, Input::Go)
            }
            Self::Biting => {
                let is_own = |way| now.snakes[index].body.contains(&now.aim(head, way));
                let bite = Direction::ALL.into_iter().find(|&way| way != back && is_own(way));
                // A right turn is three quarter turns clockwise from the way back, so it wins.
                let quarter_turns_from_back =
                    |&way: &Direction| (way as usize + 4 - back as usize) % 4;
                bite.or(open.max_by_key(quarter_turns_from_back)).into()
            }
        }
    }
}

pub fn inputs(now: &Position, steering: &[Steering]) -> Vec<Input> {
    let each = (0..now.snakes.len()).zip(steering.iter().cycle());
    each.map(|(index, steering)| steering.input(now, index)).collect()
}

pub fn steering() -> impl Strategy<Value = Vec<Steering>> {
    let one = prop_oneof![
        1 => select(&[Input::KeepGoing, Input::Hold][..]).prop_map(Steering::Blind),
        2 => direction().prop_map(|way| Steering::Blind(way.into())),
        10 => (0..6usize).prop_map(Steering::Careful),
        3 => Just(Steering::Inward),
        2 => Just(Steering::Biting),
        2 => (0..6usize).prop_map(Steering::Charging),
    ];
    vec(one, 1..5)
}
