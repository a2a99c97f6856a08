//! The three strengths, and when a bot takes a risk.

use crate::{Contest, Record, bare, first_move, play, played_by, preset, total_score};
use snake_bot::{Autopilot, Opponent, Strength};
use snake_core::{
    Direction::*, Event, FoodKind, Game, Growth, HeadOn, Mode, Outcome, Reversal, Setup, Start,
};

#[test]
fn each_strength_beats_the_one_below() {
    for &[weaker, stronger] in Strength::ALL.array_windows() {
        let seeds = if stronger == Strength::Hard { 3 } else { 15 };
        let mut record = Record::default();
        for seed in 0..seeds {
            for seat in [0, 1] {
                let game = Game::new(&preset("duel"), seed).unwrap();
                let challenger = Opponent::new(stronger);
                record.play(
                    game,
                    Contest { challenger, seat, holder: Opponent::new(weaker) },
                    2_000,
                );
            }
        }
        let decided = record.wins + record.losses;
        assert!(decided >= 3 && record.wins * 10 >= decided * 7, "{stronger}: {record:?}");
    }
}

#[test]
fn hard_finishes_every_maze() {
    for level in Mode::maze_levels() {
        let game = played_by(Strength::Hard, &level.setup, 3_000);
        assert!(matches!(game.outcome(), Some(Outcome::GoalReached(_))), "\n{game}");
    }
}

#[test]
fn every_strength_scores_in_every_mode_with_points() {
    let is_prize = |kind: &FoodKind| kind.points > 0 && kind.keep > 0;
    let has_points = |mode: &Mode| mode.setup.rules().food_kinds.iter().any(is_prize);
    for mode in Mode::presets().filter(has_points) {
        for &strength in Strength::ALL {
            let game = played_by(strength, &mode.setup, 150);
            assert!(game.snakes().any(|snake| snake.score() > 1), "{strength} in {}", mode.name);
        }
    }
}

#[test]
fn only_the_easy_one_is_lured_down_a_long_dead_end() {
    let walls = (3..10).map(|x| (x, 1));
    let setup = bare(10, 6).walls(walls).food((4, 0), 0).snake(Start::at((2, 0), Right).cells(3));
    let moves = Strength::ALL.iter().map(|&strength| first_move(strength, &setup));
    assert_eq!(moves.collect::<Vec<_>>(), [Right, Down, Down]);
}

#[test]
fn contests_a_food_only_where_it_would_win_the_head_on() {
    let facing = |head_on, cells| {
        let setup = bare(13, 9).head_on(head_on).food((6, 4), 0);
        setup.snake(Start::at((5, 4), Right).cells(cells)).snake(Start::at((7, 4), Left).cells(3))
    };
    for &strength in Strength::ALL {
        assert_ne!(first_move(strength, &facing(HeadOn::BothDie, 4)), Right, "{strength}");
        assert_ne!(first_move(strength, &facing(HeadOn::LongerWins, 3)), Right, "{strength}");
        assert_eq!(first_move(strength, &facing(HeadOn::LongerWins, 4)), Right, "{strength}");
    }
}

#[test]
fn takes_a_portal_that_is_a_shortcut() {
    let setup =
        bare(20, 5).portals((2, 1), (17, 3)).food((17, 1), 0).snake(Start::at((2, 2), Right));
    for &strength in Strength::ALL {
        assert_eq!(played_by(strength, &setup, 2).first_snake().score(), 1, "{strength}");
    }
}

#[test]
fn goes_round_hazards() {
    let start = bare(9, 5).health(30).food((7, 2), 0).snake(Start::at((1, 2), Right).cells(2));
    let setup = (1..4).fold(start, |setup, y| setup.hazard((4, y), 14));
    for &strength in Strength::ALL {
        assert_eq!(played_by(strength, &setup, 9).first_snake().health(), Some(21), "{strength}");
        assert_eq!(played_by(strength, &setup, 10).first_snake().score(), 1, "{strength}");
    }
}

#[test]
fn hard_sees_a_forced_loss_four_ticks_deep() {
    #[rustfmt::skip]
    let ours = [
        (5, 2), (6, 2), (7, 2), (8, 2), (8, 3), (8, 4), (7, 4), (7, 5), (8, 5), (8, 6), (7, 6), (7, 7), (7, 8),
    ];
    #[rustfmt::skip]
    let theirs = [
        (3, 4), (2, 4), (1, 4), (0, 4), (0, 5), (1, 5), (2, 5), (3, 5), (3, 6), (4, 6), (4, 7), (5, 7), (6, 7),
        (6, 6), (5, 6), (5, 5), (6, 5), (6, 4), (5, 4), (5, 3),
    ];
    let setup = bare(9, 9)
        .health(100)
        .reversal(Reversal::Fatal)
        .growth(Growth::NextTick)
        .head_on(HeadOn::LongerWins)
        .food((0, 6), 0)
        .food((3, 8), 0)
        .snake(Start::body(ours, Left))
        .snake(Start::body(theirs, Right));
    assert_eq!(first_move(Strength::Hard, &setup), Left);
}

/// The only food lies at the end of a blind alley, so eating it is fatal.
fn blind_alley() -> Game {
    let setup = bare(8, 5).walls([(0, 1), (1, 1)]).food((0, 0), 0);
    Game::new(&setup.snake(Start::at((5, 3), Right).cells(4)), 0).unwrap()
}

#[test]
fn the_autopilot_takes_a_risk_once_it_has_long_gone_hungry() {
    let mut game = blind_alley();
    let mut autopilot = Autopilot::new(&game, game.first_snake().id());
    play(&mut game, &mut autopilot, 200);
    assert_eq!(game.first_snake().score(), 0);
    play(&mut game, &mut autopilot, 20);
    assert_eq!(game.first_snake().score(), 1);
}

#[test]
fn no_strength_circles_for_ever() {
    for &strength in Strength::ALL {
        let mut game = blind_alley();
        play(&mut game, &mut Opponent::new(strength), 820);
        assert_eq!(game.first_snake().score(), 1, "{strength}");
    }
}

#[test]
fn no_kind_of_food_brings_a_long_fast() {
    let lone = Mode::presets().filter(|mode| mode.setup.snake_count() == 1);
    for (mode, seed) in lone.zip(0..) {
        let rules = mode.setup.rules();
        let kinds = rules.food_kinds.iter().map(|kind| kind.keep(kind.keep.min(2)));
        let setup = Setup::new(7, 6).edges(rules.edges).growth(rules.growth).food_kinds(kinds);
        // The wall keeps the solver out.
        let setup = setup.walls([(5, 1)]).snake(Start::at((3, 3), Right).cells(3));
        let mut game = Game::new(&setup, seed).unwrap();
        let mut autopilot = Autopilot::new(&game, game.first_snake().id());
        let mut last_meal = 0;
        while !game.is_over() && game.tick() < 1_500 {
            play(&mut game, &mut autopilot, 1);
            if game.events().iter().any(|event| matches!(event, Event::Ate { .. })) {
                last_meal = game.tick();
            }
            assert!(game.tick() - last_meal < 300, "{}\n{game}", mode.name);
        }
    }
}

#[test]
fn hard_snakes_in_a_duel_keep_eating() {
    let game = played_by(Strength::Hard, &preset("duel"), 600);
    assert!(total_score(&game) >= 6, "\n{game}");
}

#[test]
fn a_strength_is_stored_as_its_name() {
    let stored = r#"["easy","medium","hard"]"#;
    assert_eq!(serde_json::to_string(Strength::ALL).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Vec<Strength>>(stored).unwrap(), Strength::ALL);
}
