//! One game, played by both cores.

use super::cases::{self, Action};
use super::stored::carry_over;
use crate::{old, release};
use std::fmt::Debug;

/// The two cores share no type, so values are compared as they print.
#[track_caller]
pub fn assert_alike(new: impl Debug, old: impl Debug) {
    assert_eq!(format!("{new:?}"), format!("{old:?}"));
}

pub struct Pair {
    pub old: old::Recorder,
    pub new: new::Recorder,
}

impl Pair {
    /// Starts a game, or gives `None` if both cores refuse the setup.
    pub fn start(setup: &old::Setup, seed: u64) -> Option<Self> {
        let old = old::Game::new(setup, seed);
        let new = new::Game::new(&carry_over(setup), seed);
        assert_eq!(new.is_ok(), old.is_ok(), "{new:?} {old:?}");
        let pair = Self { old: old::Recorder::new(old.ok()?), new: new::Recorder::new(new.ok()?) };
        pair.compare();
        Some(pair)
    }

    /// The game as both cores open it from the release's game file, and from its replay file.
    pub fn reopen(&self) -> [Self; 2] {
        let game_file = self.old.game().to_bytes().unwrap();
        let from_game_file = Self {
            old: old::Recorder::new(old::Game::from_bytes(&game_file).unwrap()),
            new: new::Recorder::new(new::Game::from_bytes(&game_file).unwrap()),
        };
        let replay_file = self.old.to_replay().to_bytes().unwrap();
        let from_replay_file = Self {
            old: old::Recorder::resume(old::Replay::from_bytes(&replay_file).unwrap()).unwrap(),
            new: new::Recorder::resume(new::Replay::from_bytes(&replay_file).unwrap()).unwrap(),
        };
        [from_game_file, from_replay_file]
    }

    /// Plays a tick or an edit on both, checks that they agree, and says whether the game changed.
    pub fn act(&mut self, action: &Action) -> bool {
        let changed = match action {
            Action::Tick(choices) => {
                let was_over = self.old.game().is_over();
                let inputs = cases::inputs(self.old.game(), choices);
                self.new.step_all(&carry_over::<Vec<_>>(&inputs));
                self.old.step_all(&inputs);
                !was_over
            }
            Action::Edit(edit) => {
                let new_error = self.new.apply(carry_over(edit)).err();
                let old_error = self.old.apply(edit.clone()).err();
                let was_accepted = old_error.is_none();
                assert_alike(new_error, old_error);
                was_accepted
            }
        };
        self.compare();
        changed
    }

    fn compare(&self) {
        let new = self.new.game();
        let old = self.old.game();
        assert_eq!(new.checksum(), old.checksum(), "\n{new:?}\n{old:?}");

        let new_events: Vec<_> = new.events().iter().map(release::print_event).collect();
        let old_events: Vec<_> = old.events().iter().map(|event| format!("{event:?}")).collect();
        assert_eq!(new_events, old_events);

        assert_alike(new.outcome(), old.outcome());
        // Remains have gained fields, so only the releases' are compared.
        let new_dead = new.remains().map(|it| (it.snake, it.cause, it.body, it.facing, it.hit));
        let old_dead = old.remains().map(|it| (it.snake, it.cause, it.body, it.facing, it.hit));
        assert_alike(Vec::from_iter(new_dead), Vec::from_iter(old_dead));
        for (new, old) in new.snakes().zip(old.snakes()) {
            assert_alike(Vec::from_iter(new.safe_moves()), Vec::from_iter(old.safe_moves()));
        }
    }
}
