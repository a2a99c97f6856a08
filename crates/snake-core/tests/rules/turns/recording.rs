//! A turn is the same on a game, on a recorder and in a replay.

use super::{Plan, games, plan, to_edit, to_edits};
use crate::{
    for_all,
    hard_places::Tally,
    model::Position,
    script::{self, Action},
};
use proptest::{collection::vec, prelude::*};
use snake_core::{EditError, Event, Game, Playback, Recorder, Replay};

/// What a turn should give, from the game's own steps and edits.
fn without_a_mechanic(plan: &Plan, game: &mut Game) -> Result<Vec<Event>, EditError> {
    let before = game.clone();
    let mut events = Vec::new();
    for action in &plan.actions {
        let result = match action {
            Action::Tick(steering) => {
                Ok(game.step_all(&script::inputs(&Position::of(game), steering)))
            }
            Action::Edit(wish) => game.apply(to_edit(wish, game)),
            Action::Group(wishes) => game.apply_all(to_edits(wishes, game)),
        };
        match result {
            Ok(more) => events.extend_from_slice(more),
            Err(EditError::GameOver) if plan.gives_up => break,
            Err(error) if plan.gives_up => {
                *game = before;
                return Err(error);
            }
            Err(_) => {}
        }
    }
    Ok(events)
}

#[test]
fn a_random_mechanic_plays_the_same_everywhere() {
    let tally = Tally::default();
    for_all(400, (vec(plan(), 0..10), games()), |(plans, mut game)| {
        let mut plain = game.clone();
        let mut recorder = Recorder::new(game.clone());
        let mut history = Vec::new();
        for plan in &plans {
            let tick = game.tick();
            let turns = recorder.turns();
            let expected = without_a_mechanic(plan, &mut plain);
            prop_assert_eq!(&game.play(plan, &[]).map(<[_]>::to_vec), &expected);
            prop_assert_eq!(&recorder.play(plan, &[]).map(<[_]>::to_vec), &expected);
            prop_assert_eq!(&game, &plain);
            prop_assert_eq!(&game, recorder.game());
            prop_assert!(game.remains().eq(recorder.game().remains()));

            let is_recorded = recorder.turns() > turns;
            tally.count("an error", expected.is_err());
            tally.count("a turn with no tick", is_recorded && game.tick() == tick);
            tally.count("a turn with several ticks", game.tick() > tick + 1);
            tally.count("a turn that ends the game", is_recorded && game.is_over());
            if is_recorded {
                history.push((game.clone(), expected?));
            } else {
                prop_assert!(expected.unwrap_or_default().is_empty());
            }
        }

        let replay = recorder.to_replay();
        prop_assert_eq!(&Replay::from_bytes(&replay.to_bytes()?)?, &replay);
        prop_assert_eq!(
            &serde_json::from_str::<Replay>(&serde_json::to_string(&replay)?)?,
            &replay
        );
        prop_assert_eq!(replay.verify()?, game);
        let mut playback = Playback::new(replay)?;
        for (game, events) in &history {
            prop_assert_eq!(playback.step(), Some(&events[..]));
            prop_assert_eq!(playback.game(), game);
        }
        prop_assert_eq!(playback.step(), None);
        Ok(())
    });
    tally.assert_each_reached(10);
}
