use snake_core::Mode;
use snake_env::{Batch, Error, Output, Task};
use std::thread;

/// Steps a batch, and stops it at the question after `allowed` of them.
fn step_stopping_after(batch: &mut Batch, allowed: usize) -> Result<(), Error> {
    let actions = vec![1; batch.games().len()];
    let caller = thread::current().id();
    let mut asked = 0;
    batch.step_until(&actions, Output::default(), || {
        assert_eq!(thread::current().id(), caller);
        asked += 1;
        asked > allowed
    })
}

fn batch_of(mode: &str, games: usize) -> Batch {
    Batch::new(Task::new(Mode::named(mode).unwrap()), games, 0).unwrap()
}

#[test]
fn a_stopped_step_leaves_each_game_before_its_tick_or_after_it() {
    let before = batch_of("pocket", 100);
    let mut after = batch_of("pocket", 100);
    assert_eq!(step_stopping_after(&mut after, usize::MAX), Ok(()));

    let mut stopped = batch_of("pocket", 100);
    assert_eq!(step_stopping_after(&mut stopped, 2), Err(Error::Stopped));
    let unmoved = stopped.games().zip(before.games()).filter(|(game, old)| game == old).count();
    let moved = stopped.games().zip(after.games()).filter(|(game, new)| game == new).count();
    assert!(unmoved > 0 && moved > 0);
    assert_eq!(unmoved + moved, 100);
}

#[test]
fn one_game_can_be_stopped_between_the_computers_moves() {
    let mut batch = batch_of("swarm", 1);
    assert_eq!(step_stopping_after(&mut batch, 4), Err(Error::Stopped));
    assert!(batch.games().eq(batch_of("swarm", 1).games()));
}

#[test]
fn on_several_threads_only_the_caller_is_asked_and_all_of_them_stop() {
    let mut batch = batch_of("swarm", 2_000);
    batch.set_threads(3);
    assert_eq!(step_stopping_after(&mut batch, 5), Err(Error::Stopped));
    assert!(batch.games().any(|game| game.tick() == 0));
}
