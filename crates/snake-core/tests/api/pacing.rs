use crate::{bare, start};
use snake_core::{Clock, Direction::*, Input, Mode, Pace, Start, TurnQueue};
use std::time::Duration;

const fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn ticks_after(clock: &mut Clock, elapsed: Duration) -> usize {
    clock.advance(elapsed);
    let mut ticks = 0;
    while clock.take_tick() {
        ticks += 1;
        assert!(ticks < 10_000, "the clock does not stop");
    }
    ticks
}

#[test]
fn speed_does_not_follow_the_frame_rate() {
    for frame in [1, 4, 16, 50, 200] {
        let mut clock = Clock::new(millis(40));
        let mut ticks = 0;
        for _ in 0..10_000 / frame {
            ticks += ticks_after(&mut clock, millis(frame));
        }
        assert_eq!(ticks, 250);
    }
}

#[test]
fn a_stall_comes_back_as_one_tick() {
    assert_eq!(ticks_after(&mut Clock::new(millis(100)), millis(350)), 3);
    for stall in [millis(351), millis(5000), Duration::MAX] {
        let mut clock = Clock::new(millis(100));
        assert_eq!(ticks_after(&mut clock, millis(90)), 0);
        assert_eq!(ticks_after(&mut clock, stall), 1);
        assert_eq!(clock.since_tick(), Duration::ZERO);
    }
}

#[test]
fn any_period_gives_a_bounded_number_of_ticks() {
    let mut clock = Clock::new(Duration::ZERO);
    assert_eq!(ticks_after(&mut clock, millis(1)), 1000);
    clock.set_period(Duration::MAX);
    assert_eq!(ticks_after(&mut clock, millis(7)), 0);
    assert_eq!(clock.period(), Duration::MAX);
    assert_eq!(clock.since_tick(), millis(7));
}

#[test]
fn ramp_gains_a_tick_a_second_for_every_three_foods_up_to_25() {
    let pace = Mode::named("ramp").unwrap().pace;
    for (foods, per_second) in [(0, 10), (2, 10), (3, 11), (44, 24), (45, 25), (u64::MAX, 25)] {
        assert_eq!(pace.period(foods), Duration::from_secs(1) / per_second);
    }
    assert_eq!(Pace::millis(500).ramp(1, 4).period(1), Duration::from_secs(1) / 3);
    assert_eq!(Pace::per_second(10).ramp(0, 5).period(99), millis(100), "a ramp never slows");
    assert_eq!(Pace::per_second(0).period(0), millis(1000));
    assert_eq!(Pace::millis(0).period(0), millis(1));
}

#[test]
fn two_quick_turns_are_both_obeyed_and_never_reverse_the_snake() {
    let mut game = start(bare(4, 2).snake(Start::at((2, 1), Right).cells(3)));
    let mut turns = TurnQueue::new();
    assert!(turns.push(Up, Right));
    assert!(turns.push(Left, Right));
    game.step(turns.pop());
    game.step(turns.pop());
    assert_eq!(game.to_string(), ".<o.\n..o.");
}

#[test]
fn the_queue_drops_repeats_reversals_and_a_fourth_turn() {
    let mut turns = TurnQueue::new();
    for (key, is_kept) in [
        (Right, false),
        (Left, false),
        (Up, true),
        (Up, false),
        (Down, false),
        (Left, true),
        (Down, true),
        (Right, false),
    ] {
        assert_eq!(turns.push(key, Right), is_kept, "{key}");
    }
    assert_eq!(turns.pop(), Input::Go(Up));
    turns.clear();
    assert_eq!(turns.pop(), Input::KeepGoing);
}

#[test]
fn an_input_is_one_byte_for_good() {
    let inputs = [
        Input::KeepGoing,
        Up.into(),
        Right.into(),
        Down.into(),
        Left.into(),
        Input::Hold,
        Input::Action,
    ];
    assert_eq!(inputs.map(Input::to_byte), [0, 1, 2, 3, 4, 5, 6]);
    assert!((0..=u8::MAX).filter_map(Input::from_byte).eq(inputs));
}
