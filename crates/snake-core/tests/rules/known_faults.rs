//! The faults that Snake games are known for, each by name.

use snake_core::{
    Cause,
    Direction::{self, *},
    Edges, Event, FoodKind, Game, Growth, HeadOn, Input, Outcome, Pos, Reversal, Setup, Start,
};

const SEEDS: std::ops::Range<u64> = 0..100;

fn foodless(width: i32, height: i32) -> Setup {
    Setup::new(width, height).food_kinds([FoodKind::new().keep(0)])
}

fn after(setup: &Setup, seed: u64, directions: &[Direction]) -> Game {
    let mut game = Game::new(setup, seed).unwrap();
    game.step_all(&directions.iter().copied().map(Input::Go).collect::<Vec<_>>());
    game
}

fn causes(game: &Game) -> Vec<Cause> {
    game.remains().map(|dead| dead.cause).collect()
}

/// A snake on the left four cells of a 3×2 board, whose tail is above its head.
fn coil() -> Start {
    Start::body([(0, 1), (1, 1), (1, 0), (0, 0)], Left)
}

#[test]
fn food_never_lands_inside_a_body() {
    for seed in SEEDS {
        let game = Game::new(&Setup::new(3, 2).walls([(2, 0)]).snake(coil()), seed).unwrap();
        assert_eq!(game.to_string(), "oo#\n<o*");
    }
}

#[test]
fn food_never_lands_in_the_cell_that_a_head_has_just_entered() {
    let setup = Setup::new(2, 2).food((1, 0), 0).snake(Start::body([(0, 0), (0, 1)], Up));
    for seed in SEEDS {
        assert_eq!(after(&setup, seed, &[Right]).to_string(), "o>\no*");
    }
}

#[test]
fn eating_on_the_last_free_cell_wins_and_does_not_hang() {
    let setup = Setup::new(2, 2).snake(Start::body([(1, 0), (0, 0), (0, 1)], Right));
    let game = after(&setup, 0, &[Down]);
    assert_eq!(game.outcome(), Some(Outcome::BoardFull(Some(game.first_snake().id()))));

    let mut game = after(&setup.growth(Growth::NextTick), 0, &[Down]);
    assert_eq!(game.to_string().as_str(), "oo\n*v");
    assert_eq!(game.outcome(), None);
    game.step(Left);
    assert!(matches!(game.outcome(), Some(Outcome::BoardFull(_))));
}

#[test]
fn many_foods_and_too_few_cells_do_not_hang() {
    let kinds = [FoodKind::new().keep(25).growth(0).chance_per_million(1_000_000); 2];
    let setup = Setup::new(3, 2).food_kinds(kinds).snake(Start::at((0, 0), Right));
    let game = after(&setup, 0, &[Right]);
    assert_eq!(game.to_string().as_str(), "*>*\n***");
    assert_eq!(game.outcome(), None);
}

#[test]
fn following_ones_own_tail_is_safe_unless_it_stays() {
    assert_eq!(after(&foodless(3, 2).snake(coil()), 0, &[Up]).to_string(), "^o.\noo.");
    assert_eq!(causes(&after(&foodless(3, 2).snake(coil().owed(1)), 0, &[Up])), [Cause::OwnBody]);
}

#[test]
fn a_two_cell_snake_cannot_swap_its_head_and_tail() {
    let setup = foodless(3, 2).snake(Start::at((1, 0), Right).cells(2));
    assert_eq!(after(&setup, 0, &[Left]).to_string(), ".o>\n...");
    assert_eq!(causes(&after(&setup.reversal(Reversal::Fatal), 0, &[Left])), [Cause::OwnBody]);
}

#[test]
fn no_hole_is_drawn_where_the_head_follows_the_tail() {
    let game = after(&foodless(3, 2).snake(coil()), 0, &[Up]);
    let [Event::Vacated { at: erased, .. }, Event::Entered { at: drawn, .. }] = *game.events()
    else {
        panic!("the cell should be erased and then drawn: {:?}", game.events());
    };
    assert_eq!(erased, Pos::new(0, 0));
    assert_eq!(drawn, Pos::new(0, 0));
}

#[test]
fn the_snake_is_not_a_cell_short_on_the_game_over_screen() {
    let body = [(1, 1), (2, 1), (2, 0), (1, 0), (0, 0)].map(Pos::from);
    for (direction, hit) in [(Up, (1, 0)), (Down, (1, 2))] {
        let mut game = after(&foodless(3, 2).snake(Start::body(body, Left)), 0, &[direction]);
        game.step(direction);
        let remains: Vec<_> =
            game.remains().map(|dead| (dead.body, dead.facing, dead.hit)).collect();
        assert_eq!(remains, [(&body[..], Left, Some(hit.into()))]);
    }
}

#[test]
fn wrapping_spends_no_tick_off_the_board() {
    for (from, direction, to) in [
        ((0, 0), Up, (0, 2)),
        ((0, 0), Left, (3, 0)),
        ((3, 2), Down, (3, 0)),
        ((3, 2), Right, (0, 2)),
    ] {
        let setup = foodless(4, 3).edges(Edges::Wrap).snake(Start::at(from, direction));
        assert_eq!(after(&setup, 0, &[direction]).first_snake().head(), Some(to.into()));
    }
}

#[test]
fn heads_do_not_pass_through_each_other() {
    for (left, right) in [(1, 1), (1, 2), (2, 1), (3, 3)] {
        let setup = foodless(6, 2)
            .head_on(HeadOn::LongerWins)
            .snake(Start::at((2, 0), Right).cells(left))
            .snake(Start::at((3, 0), Left).cells(right));
        assert_eq!(causes(&after(&setup, 0, &[Right, Left])), [Cause::OtherBody; 2]);
    }
}

#[test]
fn a_third_head_that_hits_a_neck_does_not_fight_the_winner_of_a_swap() {
    let setup = foodless(4, 2)
        .head_on(HeadOn::LongerWins)
        .fair_head_ons(true)
        .snake(Start::at((1, 1), Right).owed(2))
        .snake(Start::at((2, 1), Left).cells(2))
        .snake(Start::at((2, 0), Down).owed(9));
    assert_eq!(causes(&after(&setup, 0, &[Right, Left, Down])), [Cause::HeadOn, Cause::OtherBody]);
}

#[test]
fn a_head_on_favours_neither_player() {
    let meet = |head_on, first_owed, second_owed| {
        let setup = foodless(3, 2)
            .head_on(head_on)
            .food((1, 0), 0)
            .snake(Start::at((0, 0), Right).owed(first_owed))
            .snake(Start::at((2, 0), Left).owed(second_owed));
        let game = after(&setup, 0, &[Right, Left]);
        let winner = game.outcome().unwrap().winner().map(|winner| winner.index());
        (winner, game.snakes().map(|snake| snake.score()).collect::<Vec<_>>())
    };
    assert_eq!(meet(HeadOn::BothDie, 1, 0), (None, vec![0, 0]));
    assert_eq!(meet(HeadOn::BothDie, 0, 1), (None, vec![0, 0]));
    assert_eq!(meet(HeadOn::LongerWins, 1, 1), (None, vec![0, 0]));
    assert_eq!(meet(HeadOn::LongerWins, 1, 0), (Some(0), vec![1, 0]));
    assert_eq!(meet(HeadOn::LongerWins, 0, 1), (Some(1), vec![0, 1]));
}
