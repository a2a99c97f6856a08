use crate::{first, rewards, step};
use snake_bot::Strength;
use snake_core::Mode;
use snake_env::{Actions::Relative, Batch, Error, Planes, Starts, Task, View};

const VERSION_1: &str = include_str!("../fixtures/version-1/batch.json");
const VERSION_1_BINARY: &[u8] = include_bytes!("../fixtures/version-1/batch.postcard");
const VERSION_2: &str = include_str!("../fixtures/version-2/batch.json");
const VERSION_2_BINARY: &[u8] = include_bytes!("../fixtures/version-2/batch.postcard");
const VERSION_3: &str = include_str!("../fixtures/version-3/batch.json");
const VERSION_3_BINARY: &[u8] = include_bytes!("../fixtures/version-3/batch.postcard");

/// The task of the fixtures. That of version 2 also has a step limit of 5.
fn duel() -> Task {
    Task::new(Mode::named("duel").unwrap())
        .view(View::TurnedWindow { radius: 2 })
        .actions(Relative)
        .rewards(rewards())
        .hunger_limit(6)
        .strength(Strength::Easy)
        .record(true)
}

fn in_mid_game() -> Batch {
    let mut batch = Batch::new(duel().max_episode_steps(9), 2, u64::MAX).unwrap();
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

/// A fixture as each of the ways to read it gives it.
fn open(text: &str, binary: &[u8]) -> [Batch; 3] {
    [
        serde_json::from_str(text).unwrap(),
        postcard::from_bytes(binary).unwrap(),
        Batch::from_postcard(binary).unwrap(),
    ]
}

/// Checks a fixture's games, and gives the steps after which the first is truncated.
fn steps_left(mut batch: Batch) -> usize {
    assert!(batch.games().map(|game| game.seed()).eq([u64::MAX, 0]));
    assert!(batch.games().all(|game| game.tick() == 3));
    assert_eq!(&batch.replay(0).unwrap().verify().unwrap(), first(&batch));
    for steps in 1..10 {
        let seen = step(&mut batch, &[1, 1]);
        if seen.truncated[0] {
            return steps;
        }
    }
    panic!("it was never truncated");
}

#[test]
fn version_1_opens() {
    for batch in open(VERSION_1, VERSION_1_BINARY) {
        assert_eq!(batch.task(), &duel());
        assert_eq!(steps_left(batch), 3);
    }
}

#[test]
fn version_2_opens() {
    for batch in open(VERSION_2, VERSION_2_BINARY) {
        assert_eq!(batch.task(), &duel().max_episode_steps(5));
        assert_eq!(steps_left(batch), 2);
    }
}

/// The batch of that fixture, which has all that version 3 added.
fn of_version_3() -> Batch {
    let task = Task::from_levels(Mode::maze_levels().take(2))
        .unwrap()
        .starts(Starts::Random)
        .planes(Planes::new(View::TurnedWindow { radius: 2 }).only([4, 0]))
        .actions(Relative)
        .max_episode_steps(4)
        .record(true);
    let mut batch = Batch::new(task, 2, 0).unwrap();
    step(&mut batch, &[1, 1]);
    batch.reset_to(1, first(&batch).clone()).unwrap();
    step(&mut batch, &[1, 0]);
    batch
}

#[test]
fn version_3_opens() {
    for mut batch in open(VERSION_3, VERSION_3_BINARY) {
        let mut expected = of_version_3();
        assert_eq!(batch.task(), expected.task());
        assert_eq!(batch.replay(1).unwrap().start().tick(), 1);
        for _ in 0..12 {
            assert!(batch.games().eq(expected.games()));
            assert_eq!(step(&mut batch, &[1, 2]), step(&mut expected, &[1, 2]));
        }
    }
}

#[test]
fn only_a_step_limit_needs_version_2() {
    let text_of = |task| serde_json::to_string(&Batch::new(task, 1, 0).unwrap()).unwrap();
    assert!(text_of(duel()).starts_with(r#"{"version-1":"#));
    assert!(text_of(duel().max_episode_steps(5)).starts_with(r#"{"version-2":"#));
}

#[test]
fn a_batch_cut_short_anywhere_is_unreadable() {
    for end in 0..VERSION_2_BINARY.len() {
        let error = Batch::from_postcard(&VERSION_2_BINARY[..end]).unwrap_err();
        assert!(matches!(error, Error::Unreadable { .. }), "{error}");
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
        let changed = VERSION_1.replacen(right, wrong, 1);
        let error = serde_json::from_str::<Batch>(&changed).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn levels_starts_planes_and_given_games_are_stored_as_version_3() {
    let mazes = || Task::new(Mode::named("maze").unwrap()).record(true).max_episode_steps(4);
    let mut from_a_game = Batch::new(mazes(), 2, 0).unwrap();
    step(&mut from_a_game, &[1, 1]);
    from_a_game.reset_to(1, first(&from_a_game).clone()).unwrap();
    let tasks = [
        Task::from_levels(Mode::maze_levels()).unwrap().record(true).max_episode_steps(4),
        mazes().starts(Starts::Random),
        mazes().planes(Planes::new(View::Window { radius: 1 })),
        mazes().planes(Planes::default().only([3, 0])),
    ];
    let batches = tasks.map(|task| Batch::new(task, 2, 0).unwrap());
    for mut batch in batches.into_iter().chain([from_a_game]) {
        step(&mut batch, &[1, 1]);
        let text = serde_json::to_string(&batch).unwrap();
        assert!(text.starts_with(r#"{"version-3":"#));
        let mut copies = open(&text, &postcard::to_allocvec(&batch).unwrap());
        for _ in 0..8 {
            let seen = step(&mut batch, &[1, 2]);
            for copy in &mut copies {
                assert_eq!(step(copy, &[1, 2]), seen);
                assert_eq!(copy.replay(1), batch.replay(1));
            }
        }
    }
}
