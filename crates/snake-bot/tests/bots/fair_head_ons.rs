//! Under `fair_head_ons` a charge at a shorter rival's head counts as safe, though it is fatal unless
//! that rival is held or charges back.

use crate::{bare, played_by, preset};
use snake_bot::{Autopilot, Opponent, Player, Search, Strength};
use snake_core::{Direction::*, Game, HeadOn, Input, Setup, Start};

/// The first snake faces a shorter rival's head, with the only food straight behind that.
fn face_to_face() -> Setup {
    bare(11, 11)
        .head_on(HeadOn::LongerWins)
        .fair_head_ons(true)
        .food((6, 5), 0)
        .snake(Start::at((4, 5), Right).cells(4))
        .snake(Start::at((5, 5), Up).cells(2))
}

/// What each kind of player does with the first snake.
fn choices(setup: &Setup) -> Vec<Input> {
    let game = Game::new(setup, 0).unwrap();
    let me = game.first_snake().id();
    assert!(game.first_snake().safe_moves().any(|turn| turn == Right));

    let mut choices = vec![Autopilot::new(&game, me).choose(&game, me)];
    for &strength in Strength::ALL {
        choices.push(Opponent::new(strength).choose(&game, me));
    }
    for nodes in [0, 1, 2, 5, 2_000] {
        choices.push(Search::new(nodes).choose(&game, me));
    }
    choices
}

#[test]
fn no_player_charges_a_head_while_it_has_another_move() {
    // With portals, the search plays on copies of the game.
    for setup in [face_to_face(), face_to_face().portals((0, 10), (10, 10))] {
        for choice in choices(&setup) {
            assert!(matches!(choice, Input::Go(Up | Down)), "{choice:?}");
        }
    }
}

#[test]
fn every_player_charges_when_nothing_else_is_left() {
    for choice in choices(&face_to_face().walls([(4, 4), (4, 6)])) {
        assert_eq!(choice, Input::Go(Right));
    }
}

#[test]
fn the_twist_changes_no_move_where_nobody_is_held() {
    let bodies = |game: Game| Vec::from_iter(game.snakes().map(|s| Vec::from_iter(s.body())));
    for &strength in Strength::ALL {
        let plain = played_by(strength, &preset("arena"), 60);
        let fair = played_by(strength, &preset("arena").fair_head_ons(true), 60);
        assert_eq!(bodies(fair), bodies(plain), "{strength:?}");
    }
}
