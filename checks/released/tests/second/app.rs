//! What players of the game share with each other: daily games, custom games and links.

use crate::old;
use crate::shared::cases::{self, edges};
use crate::shared::for_all;
use crate::shared::pair::{Pair, assert_alike};
use crate::shared::stored::carry_over;
use new_app::link::Link;
use proptest::{collection::vec, prelude::*, sample::subsequence};
use second_app::link::Link as OldLink;
use second_app::profile::{FileKind, GameFile};
use second_app::recipe::{Recipe, Twist};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// The start of 2026 in UTC.
const FIRST_MIDNIGHT: u64 = 1_767_225_600;

#[test]
fn ten_years_of_daily_games_are_the_same() {
    for day in 0..3_653 {
        let midnight = FIRST_MIDNIGHT + day * SECONDS_A_DAY;
        let old_date = second_app::daily::today(midnight);
        let date = new_app::daily::today(midnight);
        assert_eq!(date.to_string(), old_date.to_string());
        assert_eq!(new_app::daily::today(midnight + SECONDS_A_DAY - 1), date);

        assert_eq!(new_app::daily::seed(date), second_app::daily::seed(old_date), "{date}");
        let released: new::Mode = carry_over(&second_app::daily::mode(old_date));
        assert_eq!(new_app::daily::mode(date), released, "{date}");
        assert_eq!(new_app::daily::date_of(&released), Some(date));
    }
}

prop_compose! {
    fn recipe()(
        width in Recipe::SIDES,
        height in Recipe::SIDES,
        foods in Recipe::FOODS,
        edges in edges(),
        players in Recipe::PLAYERS,
        computers in Recipe::COMPUTERS,
        twists in subsequence(&Twist::ALL[..], 0..=Twist::ALL.len()),
    ) -> Recipe {
        let twists = twists.into_iter().collect();
        Recipe { width, height, foods, edges, players, computers, twists }
    }
}

#[test]
fn a_stored_recipe_gives_the_same_custom_game() {
    for_all(2_000, recipe(), |released| {
        let stored = serde_json::to_string(&released).unwrap();
        let today: new_app::recipe::Recipe = serde_json::from_str(&stored).unwrap();
        today.check().unwrap();
        assert_eq!(today.mode(), carry_over(&released.mode()));
    });
}

fn open(released: &OldLink) -> Link {
    Link::from_fragment(&released.to_fragment().unwrap()).unwrap()
}

#[test]
fn a_link_to_a_replay_opens() {
    let games = (cases::setups(), vec(cases::action(), 0..40));
    for_all(100, games, |(setup, actions)| {
        let Some(mut pair) = Pair::start(&setup, 0) else { return };
        for action in &actions {
            pair.act(action);
        }
        let file = pair.old.to_replay().to_bytes().unwrap();
        let Link::Replay(opened) = open(&OldLink::Replay(file.clone())) else {
            panic!("it opened as something else");
        };
        assert_eq!(opened, file);
    });
}

fn check_link_to_file(kind: FileKind, text: &str) {
    let Link::Game(opened) = open(&OldLink::Game(GameFile::new(kind, text))) else {
        panic!("it opened as something else");
    };
    assert_alike(opened.kind, kind);
    assert_eq!(opened.bytes, text.as_bytes());
}

#[test]
fn a_link_to_a_level_opens() {
    for_all(100, cases::level(), |text| check_link_to_file(FileKind::Level, &text));
}

#[test]
fn a_link_to_a_rule_file_opens() {
    for mode in old::Mode::presets() {
        check_link_to_file(FileKind::Rules, &mode.to_toml().unwrap());
    }
}
