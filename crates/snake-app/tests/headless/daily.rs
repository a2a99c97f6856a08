use crate::driver::Driver;
use snake_app::{
    Key,
    daily::{self, Date},
    profile::Progress,
};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Direction::Right, Game, Input};
use std::collections::HashSet;

const DAY: u64 = 86_400;
/// Noon of 2026-12-25.
const CHRISTMAS: u64 = 1_798_200_000;

fn a_year() -> impl Iterator<Item = (Date, Game)> {
    let days = daily::today(CHRISTMAS).iter_days().take(366);
    days.map(|date| (date, Game::new(&daily::mode(date).setup, daily::seed(date)).unwrap()))
}

#[test]
fn a_date_gives_the_same_game_for_good_and_no_two_are_alike() {
    let boards = HashSet::<String>::from_iter(a_year().map(|(_, game)| game.to_string()));
    let looks = |date| {
        daily::mode(date).lantern.map_or(0, u64::from)
            + daily::mode(date).pace.period(0).as_nanos() as u64
    };
    let digest = a_year()
        .fold(0u64, |digest, (date, game)| digest.rotate_left(7) ^ game.checksum() ^ looks(date));
    assert_eq!((boards.len(), digest), (366, 6_291_312_297_546_191_641));
}

#[test]
fn over_a_year_each_game_is_playable() {
    for (date, mut game) in a_year() {
        assert_eq!(daily::mode(date).setup.wall_in_sealed_cells(), Ok(vec![]), "{date}");
        let mut straight_on = game.copy_without_restocking();
        for _ in 0..3 {
            straight_on.step(Input::default());
        }
        assert!(!straight_on.is_over(), "{date} gives no time to look");

        let mut bot = Opponent::new(Strength::Medium);
        let me = game.first_snake().id();
        while game.first_snake().score() < 10 {
            assert!(!game.is_over(), "{date}: {game:?}");
            game.step(bot.choose(&game, me));
        }
    }
}

impl Driver {
    /// Scores in the daily game that is so many days old, and ends it.
    fn play_daily(&mut self, unix_time: u64, days_back: usize) -> &mut Self {
        self.world.unix_time.set(unix_time);
        self.click("Daily game").focus("Day");
        for _ in 0..days_back {
            self.turn(snake_core::Direction::Left);
        }
        self.click("Play").play_well(|game| game.first_snake().score() > 0);
        self.press(Key::Escape)
            .click("Restart")
            .click("End it")
            .press(Key::Escape)
            .click("Main menu")
    }

    fn streak(&self) -> (u32, u32) {
        let next = self.another();
        let progress = next.app.profile().progress();
        (progress.streak(next.app.today()), progress.longest_streak())
    }
}

#[test]
fn the_streak_counts_days_in_a_row_each_on_its_own_day() {
    let mut driver = Driver::new();
    assert_eq!(driver.play_daily(CHRISTMAS, 0).play_daily(CHRISTMAS, 0).streak(), (1, 1));
    assert_eq!(driver.play_daily(CHRISTMAS + DAY, 0).streak(), (2, 2));
    // Ten minutes after midnight, yesterday's game still counts. At noon it does not.
    assert_eq!(driver.play_daily(CHRISTMAS + 5 * DAY / 2 + 600, 1).streak(), (3, 3));
    assert_eq!(driver.play_daily(CHRISTMAS + 4 * DAY, 1).streak(), (0, 3));
    assert_eq!(driver.play_daily(CHRISTMAS + 4 * DAY, 0).streak(), (1, 3));
    driver.click("Daily game").expect(&["Streak: 1 day, longest 3"]);
    assert_eq!(driver.focus("Day").turn(Right).value("Day"), "2026-12-29");
}

#[test]
fn a_wrong_clock_spoils_no_streak() {
    let mut driver = Driver::new();
    for day in 0..4 {
        driver.play_daily(CHRISTMAS + day * DAY, 0);
    }
    assert_eq!(driver.play_daily(CHRISTMAS + DAY, 0).streak(), (4, 4));
    driver.play_daily(CHRISTMAS - 300 * DAY, 0).play_daily(CHRISTMAS + 300 * DAY, 0);
    assert_eq!(driver.play_daily(CHRISTMAS + 4 * DAY, 0).streak(), (5, 5));
}

#[test]
fn in_the_hour_of_grace_yesterdays_game_can_follow_todays() {
    let mut driver = Driver::new();
    for day in 0..5 {
        driver.play_daily(CHRISTMAS + day * DAY, 0);
    }
    let just_after_midnight = CHRISTMAS + 5 * DAY + DAY / 2 + 600;
    assert_eq!(driver.play_daily(just_after_midnight, 0).streak(), (1, 5));
    assert_eq!(driver.play_daily(just_after_midnight, 1).streak(), (7, 7));
}

#[test]
fn days_give_the_same_streaks_in_any_order() {
    let mut rng = fastrand::Rng::with_seed(1);
    let date = |day: u64| daily::today(CHRISTMAS + day * DAY);
    for _ in 0..200 {
        let days: Vec<u64> = (0..20).map(|_| rng.u64(1..25)).collect();
        let mut progress = Progress::default();
        for &day in &days {
            progress.count_day(date(day));
        }
        for &day in &days {
            let up_to_it = (0..=day).rev().take_while(|day| days.contains(day)).count();
            let after_it = (day + 1..).take_while(|day| days.contains(day)).count();
            assert_eq!(progress.streak(date(day)) as usize, up_to_it + after_it, "{days:?}");
        }
    }
}

#[test]
fn it_has_its_own_seed_and_table_and_continues_as_itself() {
    let mut driver = Driver::new();
    driver.play_daily(CHRISTMAS, 0).click("Daily game").click("Play");
    assert_eq!(driver.game().checksum(), a_year().next().unwrap().1.checksum());
    driver.turn(Right).wait(10).app.quit();
    let mut next = driver.another();
    assert!(next.click("Continue").bar().best > Some(0) && next.bar().ghost.is_some());
    assert_eq!(next.app.profile().scores().tables().next().unwrap().key, "daily-2026-12-25");
}
