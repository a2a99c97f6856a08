use super::{Asked, MOST_SNAKES, Margins};
use std::time::Duration;

const TIMEOUT: u64 = 500;
const LEAST: u64 = 100;

fn margins() -> Margins {
    Margins::new(Duration::from_millis(LEAST))
}

/// A snake in a game, whose player uses all the time that it is given. Times are in milliseconds.
struct Seat {
    game_id: String,
    snake_id: &'static str,
    latency: Option<u64>,
}

impl Seat {
    fn new(game_id: impl ToString, snake_id: &'static str) -> Self {
        Self { game_id: game_id.to_string(), snake_id, latency: None }
    }

    fn asked(&self) -> Asked<'_> {
        Asked {
            game_id: &self.game_id,
            snake_id: self.snake_id,
            timeout: Duration::from_millis(TIMEOUT),
            latency: self.latency.map(Duration::from_millis),
        }
    }

    /// Plays a turn over a link with this delay, and gives the time that the server took.
    fn turn(&mut self, margins: &mut Margins, delay: u64) -> u64 {
        let margin = margins.choose(self.asked());
        let took = TIMEOUT.saturating_sub(margin.as_millis() as u64);
        // The engine hangs up at the timeout, and news of that takes half the delay to come.
        if took + delay / 2 < TIMEOUT {
            margins.answered(self.asked(), Duration::from_millis(took));
        }
        self.latency = Some((took + delay).min(TIMEOUT));
        took
    }
}

/// The time that the server takes on each turn, for each turn's delay.
fn times(delays: &[u64]) -> Vec<u64> {
    let mut margins = margins();
    let mut seat = Seat::new("g", "s");
    delays.iter().map(|&delay| seat.turn(&mut margins, delay)).collect()
}

#[test]
fn over_a_steady_link_it_is_in_time_from_the_third_turn_and_wastes_little() {
    for delay in 0..=TIMEOUT - 10 {
        for took in &times(&[delay; 30])[2..] {
            assert!(took + delay < TIMEOUT, "{took} ms over a link of {delay}");
            assert!(took + delay >= TIMEOUT - LEAST, "{took} ms over a link of {delay}");
        }
    }
}

#[test]
fn a_late_answer_is_followed_by_a_quick_one_that_measures_the_link() {
    assert_eq!(times(&[200; 4]), [400, 50, 270, 270]);
}

#[test]
fn a_quick_link_keeps_the_least_margin() {
    assert_eq!(times(&[70; 4]), [400; 4]);
}

#[test]
fn one_lost_answer_costs_one_hurried_turn() {
    assert_eq!(times(&[10, 10, 9_000, 10, 10, 10]), [400, 400, 400, 50, 393, 400]);
}

#[test]
fn a_link_that_jitters_is_judged_by_its_slow_turns() {
    let delays = [150, 220].repeat(20);
    for (took, delay) in times(&delays).into_iter().zip(delays).skip(2) {
        assert!(took + delay < TIMEOUT);
    }
}

#[test]
fn the_time_comes_back_when_the_link_recovers() {
    let delays = [[300; 12], [10; 12]].concat();
    let times = times(&delays);
    assert_eq!(times[11], 170);
    assert!(times[11..].is_sorted());
    assert_eq!(times.last(), Some(&400));
}

#[test]
fn a_turn_with_no_latency_keeps_what_is_known() {
    let mut margins = margins();
    let mut seat = Seat::new("g", "s");
    seat.turn(&mut margins, 90);
    assert_eq!(seat.turn(&mut margins, 90), 380);
    seat.latency = None;
    assert_eq!(seat.turn(&mut margins, 90), 380);
}

#[test]
fn each_game_and_snake_has_its_own_link() {
    let mut margins = margins();
    let mut seats = [Seat::new("g", "a"), Seat::new("g", "b"), Seat::new("h", "a")];
    let mut times = Vec::new();
    for _ in 0..3 {
        times.clear();
        for (seat, delay) in seats.iter_mut().zip([10, 200, 300]) {
            times.push(seat.turn(&mut margins, delay));
        }
    }
    assert_eq!(times, [400, 270, 170]);
}

#[test]
fn games_that_never_end_are_forgotten_and_one_that_goes_on_is_not() {
    let mut margins = margins();
    let mut lasting = Seat::new("lasting", "s");
    lasting.turn(&mut margins, 200);
    lasting.turn(&mut margins, 200);
    for game in 0..2 * MOST_SNAKES {
        Seat::new(game, "s").turn(&mut margins, 10);
        if game % 1_000 == 0 {
            assert_eq!(lasting.turn(&mut margins, 200), 270);
        }
    }
    assert_eq!(margins.links.len(), MOST_SNAKES);
}
