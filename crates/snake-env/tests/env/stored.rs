use crate::{first, rewards, step};
use snake_bot::Strength;
use snake_core::Mode;
use snake_env::{Actions::Relative, Batch, Task, View};

const VERSION_1: &str = include_str!("../fixtures/version-1/batch.json");

fn in_mid_game() -> Batch {
    let task = Task::new(Mode::named("duel").unwrap())
        .view(View::TurnedWindow { radius: 2 })
        .actions(Relative)
        .rewards(rewards())
        .hunger_limit(6)
        .strength(Strength::Easy)
        .record(true);
    let mut batch = Batch::new(task, 2, u64::MAX).unwrap();
    for actions in [[2, 0], [1, 1], [0, 2]] {
        step(&mut batch, &actions);
    }
    batch
}

#[test]
fn a_batch_goes_on_as_it_would_have_after_it_is_stored() {
    let mut batch = in_mid_game();
    let text = serde_json::to_string(&batch).unwrap();
    let mut copy: Batch = serde_json::from_str(&text).unwrap();
    assert_eq!(&copy.replay(0).unwrap().verify().unwrap(), first(&batch));
    for _ in 0..20 {
        assert_eq!(step(&mut copy, &[1, 2]), step(&mut batch, &[1, 2]));
    }
}

#[test]
fn version_1_opens() {
    let binary = include_bytes!("../fixtures/version-1/batch.postcard");
    for mut batch in
        [serde_json::from_str(VERSION_1).unwrap(), postcard::from_bytes::<Batch>(binary).unwrap()]
    {
        assert_eq!(batch.task(), in_mid_game().task());
        assert!(batch.games().map(|game| (game.seed(), game.tick())).eq([(u64::MAX, 3), (0, 3)]));
        assert_eq!(&batch.replay(0).unwrap().verify().unwrap(), first(&batch));
        let truncated = [(); 3].map(|()| step(&mut batch, &[1, 1]).truncated[0]);
        assert_eq!(truncated, [false, false, true]);
    }
}

#[test]
fn a_batch_that_does_not_add_up_is_refused() {
    for (right, wrong, words) in [
        ("version-1", "version-9", "version-9"),
        ("\"width\":30", "\"width\":31", "not of its mode"),
        ("\"agents\":1", "\"agents\":3", "agents must be"),
        ("easy", "kind", "strength"),
    ] {
        let error =
            serde_json::from_str::<Batch>(&VERSION_1.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
