//! Random mechanics, through games, recorders, replays, undo and clients' copies.

mod recording;
mod undo;
mod updates;

use crate::{
    boards,
    model::Position,
    script::{self, Action, Wish},
};
use proptest::{bool::weighted, collection::vec, prelude::*};
use snake_core::{Edit, EditError, Game, Input, Mechanic, Turn};

/// A mechanic that does what it lists. It may have no tick, or nothing at all.
#[derive(Clone, Debug)]
struct Plan {
    actions: Vec<Action>,
    /// Whether a refused edit is the mechanic's error, or is passed over.
    gives_up: bool,
}

fn to_edit<R: ?Sized>(wish: &Wish, game: &Game<R>) -> Edit {
    wish.to_request(&Position::of(game)).to_edit()
}

fn to_edits<R: ?Sized>(wishes: &[Wish], game: &Game<R>) -> Vec<Edit> {
    wishes.iter().map(|wish| to_edit(wish, game)).collect()
}

impl Mechanic for Plan {
    fn turn(&self, turn: &mut Turn<'_>, _: &[Input]) -> Result<(), EditError> {
        for action in &self.actions {
            let result = match action {
                Action::Tick(steering) => {
                    turn.step_all(&script::inputs(&Position::of(&**turn), steering));
                    Ok(())
                }
                Action::Edit(wish) => match to_edit(wish, &**turn) {
                    Edit::Roll { sides } => turn.roll(sides).map(drop),
                    edit => turn.apply(edit),
                },
                Action::Group(wishes) => turn.apply_all(to_edits(wishes, &**turn)),
            };
            if self.gives_up {
                result?;
            }
        }
        Ok(())
    }
}

fn plan() -> impl Strategy<Value = Plan> {
    (vec(script::action(), 0..5), weighted(0.3))
        .prop_map(|(actions, gives_up)| Plan { actions, gives_up })
}

/// Most of them are endless, so that they last.
fn games() -> impl Strategy<Value = Game> {
    (boards::any_board(), weighted(0.7), any::<u64>())
        .prop_map(|(setup, endless, seed)| Game::new(&setup.endless(endless), seed).unwrap())
}
