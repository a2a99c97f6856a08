//! A batch that the release stored opens, is stored as it was, and plays on the same.

use crate::old;
use crate::shared::{Tally, for_all};
use proptest::{collection::vec, option, prelude::*, sample::select};
use second_bot::Strength;
use second_env::{Actions, Batch, Rewards, Task, View};

const GAMES: usize = 3;

/// All that a step writes but the planes, which follow from the same games.
#[derive(Clone, Debug, PartialEq)]
struct Written {
    bytes: Vec<u8>,
    action_masks: Vec<i8>,
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    scores: Vec<i64>,
    lengths: Vec<i64>,
}

impl Written {
    fn blank(task: &Task) -> Self {
        let agents = GAMES * task.agent_count();
        let [rows, columns] = task.bytes_shape();
        Self {
            bytes: vec![0; agents * rows * columns],
            action_masks: vec![0; agents * task.action_count()],
            rewards: vec![0.0; agents],
            terminated: vec![false; agents],
            truncated: vec![false; agents],
            scores: vec![0; agents],
            lengths: vec![0; agents],
        }
    }
}

/// Steps a batch of either crate, whose types differ only in where they come from.
macro_rules! step {
    ($env:ident, $batch:expr, $task:expr, $actions:expr) => {{
        let mut written = Written::blank($task);
        let mut output = $env::Output::default();
        output.bytes = &mut written.bytes;
        output.action_masks = &mut written.action_masks;
        output.rewards = &mut written.rewards;
        output.terminated = &mut written.terminated;
        output.truncated = &mut written.truncated;
        output.scores = &mut written.scores;
        output.lengths = &mut written.lengths;
        $batch.step($actions, output).unwrap();
        written
    }};
}

fn view() -> impl Strategy<Value = View> {
    prop_oneof![
        Just(View::Board),
        (1..4_u8).prop_map(|radius| View::Window { radius }),
        (1..4_u8).prop_map(|radius| View::TurnedWindow { radius }),
    ]
}

prop_compose! {
    fn rewards()(quarters in [-8..8, -8..8, -8..8, -8..8]) -> Rewards {
        let mut rewards = Rewards::default();
        rewards.point = f64::from(quarters[0]) / 4.0;
        rewards.death = f64::from(quarters[1]) / 4.0;
        rewards.win = f64::from(quarters[2]) / 4.0;
        rewards.tick = f64::from(quarters[3]) / 4.0;
        rewards
    }
}

prop_compose! {
    fn task()(
        mode in select(Vec::from_iter(old::Mode::presets())),
        has_bots: bool,
        view in view(),
        actions in select(&[Actions::Absolute, Actions::Relative][..]),
        rewards in rewards(),
        hunger_limit in option::of(5..30_u64),
        strength in select(Strength::ALL),
        autoreset: bool,
        records: bool,
    ) -> Task {
        let agents = if has_bots { 1 } else { mode.setup.snake_count() };
        Task::new(mode)
            .agents(agents)
            .view(view)
            .actions(actions)
            .rewards(rewards)
            .hunger_limit(hunger_limit)
            .strength(strength)
            .autoreset(autoreset)
            .record(records)
    }
}

/// An action for every agent of every game, from one random word.
fn actions(task: &Task, word: u64) -> Vec<u8> {
    let action = |agent: usize| (word >> agent) as u8 % task.action_count() as u8;
    (0..GAMES * task.agent_count()).map(action).collect()
}

#[track_caller]
fn assert_stored_alike(new: &new_env::Batch, old: &Batch) {
    assert_eq!(serde_json::to_string(new).unwrap(), serde_json::to_string(old).unwrap());
    assert_eq!(postcard::to_allocvec(new).unwrap(), postcard::to_allocvec(old).unwrap());
}

#[test]
fn a_stored_batch_opens_and_plays_on_the_same() {
    let tally = Tally::default();
    let words = || vec(any::<u64>(), 0..30);
    for_all(150, (task(), any::<u64>(), words(), words()), |(task, seed, mut before, after)| {
        let has_bots = task.agent_count() < task.mode().setup.snake_count();
        if has_bots {
            // The bots are slow in this unoptimised build.
            before.truncate(1);
        }
        let mut old = Batch::new(task.clone(), GAMES, seed).unwrap();
        for word in before {
            step!(second_env, old, &task, &actions(&task, word));
        }

        let json = serde_json::to_string(&old).unwrap();
        let from_json: new_env::Batch = serde_json::from_str(&json).unwrap();
        assert_stored_alike(&from_json, &old);
        let postcard = postcard::to_allocvec(&old).unwrap();
        let mut new: new_env::Batch = postcard::from_bytes(&postcard).unwrap();
        assert_stored_alike(&new, &old);

        // A later release's bots may play other moves.
        if has_bots {
            tally.add("Batch with bots");
            return;
        }
        // The remains of dead snakes are observed but not stored, so the release must open it too.
        let mut old: Batch = postcard::from_bytes(&postcard).unwrap();
        for word in after {
            let actions = actions(&task, word);
            let today = step!(new_env, new, &task, &actions);
            let released = step!(second_env, old, &task, &actions);
            assert_eq!(today, released);
            tally.add("Step");
        }
        assert_stored_alike(&new, &old);
    });
    tally.assert_at_least(10, "Batch with bots");
    tally.assert_at_least(1_000, "Step");
}
