//! The solver fills every board that it takes, and says why it refuses others.

use crate::{board, play, preset, seeded, sizes};
use proptest::{prelude::*, sample::select};
use snake_bot::{Autopilot, Opponent, OutOfReach, Player, Solver, Strength};
use snake_core::{
    Cell, Direction, Direction::*, Edges, Edit, FoodKind, Game, Growth, Input, Outcome, Setup,
    Start,
};

fn solver_for(game: &Game) -> Result<Solver, OutOfReach> {
    Solver::new(game, game.first_snake().id())
}

/// A game, and the solver that plays it.
struct Run {
    game: Game,
    solver: Solver,
}

impl Run {
    #[track_caller]
    fn new(setup: &Setup, seed: u64) -> Self {
        let game = Game::new(setup, seed).unwrap();
        let solver = solver_for(&game).unwrap();
        Self { game, solver }
    }

    fn play(&mut self, ticks: u64) {
        play(&mut self.game, &mut self.solver, ticks);
    }

    fn choose(&mut self) -> Input {
        self.solver.choose(&self.game, self.game.first_snake().id())
    }

    /// Checks that the solver fills the board, and gives the steps that the game took.
    #[track_caller]
    fn finish(mut self) -> u64 {
        let area = self.game.floor_cells() as u64;
        self.play(3 * area * area);
        let full = Outcome::BoardFull(Some(self.game.first_snake().id()));
        assert_eq!(self.game.outcome(), Some(full), "\n{}", self.game);
        self.game.tick()
    }

    /// Checks that the game ends, and that the snake has by then covered all cells but one.
    #[track_caller]
    fn nearly_finish(mut self) {
        let area = self.game.floor_cells();
        let mut most_cells = 0;
        while !self.game.is_over() {
            assert!(self.game.tick() < (area * area) as u64, "\n{}", self.game);
            self.play(1);
            most_cells = most_cells.max(self.game.first_snake().body().len());
        }
        assert!(most_cells + 1 >= area, "{most_cells} of {area}");
    }
}

/// The steps that it takes to fill the board.
#[track_caller]
fn fill(setup: &Setup, seed: u64) -> u64 {
    Run::new(setup, seed).finish()
}

fn next_tick(setup: Setup) -> Setup {
    setup.growth(Growth::NextTick)
}

#[test]
fn fills_every_small_board_with_an_even_side() {
    for (width, height) in sizes(2..=10).filter(|(width, height)| width * height % 2 == 0) {
        for seed in 0..3 {
            fill(&board(width, height), seed);
            fill(&next_tick(board(width, height)), seed);
        }
    }
}

#[test]
fn fills_every_small_wrapped_board() {
    for (width, height) in sizes(2..=9) {
        for growth in [Growth::AtOnce, Growth::NextTick] {
            fill(&board(width, height).edges(Edges::Wrap).growth(growth), 0);
        }
    }
}

#[test]
fn fills_two_odd_sides_or_with_next_tick_growth_all_cells_but_one() {
    for (width, height) in sizes(3..=9).filter(|(width, height)| width * height % 2 == 1) {
        for seed in 0..6 {
            fill(&board(width, height), seed);
            fill(&board(width, height).food_kinds([FoodKind::new().keep(5)]), seed);
            Run::new(&next_tick(board(width, height)), seed).nearly_finish();
        }
    }
    Run::new(&preset("pocket"), 0).nearly_finish();
}

#[test]
fn fills_a_board_whose_twists_never_come_into_play() {
    fill(&board(6, 6).bite_cost(1).corpse_food(0).fair_head_ons(true), 0);
}

#[test]
fn takes_a_start_that_lies_over_a_wrapped_edge() {
    for (width, height) in [(8, 8), (9, 7)] {
        for (head, facing) in [((1, 3), Right), ((0, 0), Down), ((6, 6), Up)] {
            let start = Start::at(head, facing).cells(3);
            fill(&Setup::new(width, height).edges(Edges::Wrap).snake(start), 0);
        }
    }
}

#[test]
fn fills_classic_and_mouse() {
    fill(&preset("classic"), 0);
    fill(&preset("mouse"), 0);
}

#[test]
fn beats_the_best_published_mean_on_30x30() {
    let steps = fill(&board(30, 30), 0);
    assert!(steps < 42_000, "{steps}");
}

#[test]
fn eats_briskly_on_large_boards() {
    for (setup, ticks, length) in [
        (preset("arcade"), 1_000, 20),
        (preset("feast"), 300, 20),
        (board(66, 66), 3_000, 55),
        (board(301, 299).growth(Growth::NextTick), 6_000, 22),
        (board(4096, 4096), 20_000, 6),
        (Setup::new(200, 200).snake(Start::at((9, 9), Right).owed(30)), 3_000, 45),
    ] {
        let mut run = Run::new(&setup, 0);
        run.play(ticks);
        let snake = run.game.first_snake();
        assert!(snake.length() >= length, "{snake:?}");
    }
}

/// Moves the food to a cell that the head can enter next, if that cell is empty.
fn move_food_in_front(game: &mut Game) {
    let snake = game.first_snake();
    let ahead = snake.safe_moves().filter_map(|turn| game.neighbour(snake.head()?, turn)).last();
    if let Some(to) = ahead
        && game.cell(to) == Some(Cell::Empty)
        && !game.is_over()
    {
        let from = game.foods().next().unwrap().at;
        game.apply(Edit::MoveFood { from, to }).unwrap();
    }
}

/// Food straight ahead, again and again, is what drives a head into a tail that waits.
#[test]
fn survives_food_that_always_lands_in_its_way() {
    let wrapped = board(7, 5).edges(Edges::Wrap);
    for setup in [board(6, 7), next_tick(board(6, 7)), board(7, 7), next_tick(wrapped)] {
        for left_alone_until_length in 0..40 {
            let mut run = Run::new(&setup, left_alone_until_length);
            while !run.game.is_over() {
                let before = run.game.first_snake().length();
                run.play(1);
                let length = run.game.first_snake().length();
                if length > before && length > left_alone_until_length {
                    move_food_in_front(&mut run.game);
                }
                assert!(run.game.tick() < 5_000);
            }
            run.finish();
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn takes_any_short_straight_start(
        width in 4..9,
        height in 4..9,
        edges in select(vec![Edges::Solid, Edges::Wrap]),
        x in 0..8,
        y in 0..8,
        facing in select(&Direction::ALL[..]),
        cells in 1..3u32,
        owed in 0..4u32,
        (growth, foods) in select(vec![(Growth::NextTick, 1), (Growth::AtOnce, 1), (Growth::AtOnce, 4)]),
        seed: u64,
    ) {
        let setup = Setup::new(width, height)
            .edges(edges)
            .growth(growth)
            .food_kinds([FoodKind::new().keep(foods)])
            .snake(Start::at((x % width, y % height), facing).cells(cells).owed(owed));
        prop_assume!(Game::new(&setup, seed).is_ok());
        let run = Run::new(&setup, seed);
        if width * height % 2 == 1 && edges == Edges::Solid && growth == Growth::NextTick {
            run.nearly_finish();
        } else {
            run.finish();
        }
    }
}

#[test]
fn says_why_a_game_is_out_of_reach() {
    let zigzag = Start::body([(3, 2), (2, 2), (2, 1), (1, 1), (0, 1), (0, 0)], Right);
    for (setup, reason) in [
        (preset("duel"), OutOfReach::Rivals),
        (preset("maze"), OutOfReach::Obstacles),
        (board(6, 6).portals((2, 2), (4, 4)), OutOfReach::Obstacles),
        (board(6, 6).health(50), OutOfReach::Health),
        (preset("teleport"), OutOfReach::Food),
        (preset("chase"), OutOfReach::Twist),
        (preset("twin"), OutOfReach::Twist),
        (preset("walls"), OutOfReach::Twist),
        (board(6, 6).food_kinds([FoodKind::new().shrink(1)]), OutOfReach::Twist),
        (board(6, 6).food_kinds([FoodKind::new().growth(2)]), OutOfReach::Food),
        (board(6, 6).food_kinds([FoodKind::new().keep(0)]), OutOfReach::Food),
        (preset("classic").food_kinds([FoodKind::new().keep(2)]), OutOfReach::SeveralFoods),
        (Setup::new(6, 6).snake(zigzag), OutOfReach::Tangled),
        (Setup::new(6, 6).snake(Start::dead()).snake(Start::at((1, 1), Up)), OutOfReach::NoSnake),
    ] {
        let game = Game::new(&setup, 0).unwrap();
        assert_eq!(solver_for(&game).err(), Some(reason));
        assert_eq!(Autopilot::new(&game, game.first_snake().id()).out_of_reach(), Some(reason));
    }
}

#[test]
fn fills_the_board_through_rewinds_holds_and_edits() {
    let mut run = Run::new(&board(8, 8), 1);
    let snake = run.game.first_snake().id();
    for round in 0..20 {
        let saved = run.game.clone();
        run.play(7);
        run.game = saved;
        run.play(11);
        assert_eq!(run.choose(), run.choose());
        run.game.step(Input::Hold);
        let at = run.game.foods().next().unwrap().at;
        let edit =
            if round % 2 == 0 { Edit::RemoveFood { at } } else { Edit::Shrink { snake, cells: 2 } };
        run.game.apply(edit).unwrap();
    }
    run.finish();
}

#[test]
fn takes_every_position_that_it_plays() {
    let wrapped = board(7, 9).edges(Edges::Wrap);
    for setup in [board(6, 6), board(9, 8), board(7, 7), wrapped, board(14, 12)] {
        for growth in [Growth::AtOnce, Growth::NextTick] {
            for seed in 0..3 {
                let mut run = Run::new(&setup.clone().growth(growth), seed);
                while !run.game.is_over() {
                    assert_eq!(solver_for(&run.game).err(), None, "\n{}", run.game);
                    run.play(1);
                }
            }
        }
    }
}

#[test]
fn no_rewind_makes_it_lose_with_next_tick_growth() {
    for seed in 0..300 {
        let mut run = Run::new(&next_tick(board(6, 6)), seed);
        while !run.game.is_over() && run.game.tick() < 1_000 {
            let saved = run.game.clone();
            run.play(1 + seed % 7);
            run.game = saved;
            run.play(3);
        }
        run.finish();
    }
}

#[test]
fn plays_as_the_opponent_from_the_tick_that_a_wall_is_built_anywhere() {
    let mut changed_its_move = false;
    for seed in 0..20 {
        let mut run = Run::new(&preset("mouse"), seed);
        run.play(40);
        let planned = run.choose();
        run.game.apply(Edit::PlaceWallAtRandom).unwrap();
        let me = run.game.first_snake().id();
        let expected = Opponent::new(Strength::Hard).choose(&run.game, me);
        assert_eq!(run.choose(), expected);
        changed_its_move |= planned != expected;
    }
    assert!(changed_its_move);
}

#[test]
fn the_autopilot_keeps_the_solver_from_poison() {
    let kinds = [FoodKind::new(), FoodKind::new().points(-5).keep(3)];
    let game = Game::new(&board(8, 8).food_kinds(kinds), 0).unwrap();
    let reason = Autopilot::new(&game, game.first_snake().id()).out_of_reach();
    assert_eq!(reason, Some(OutOfReach::Poison));
    fill(&game.to_setup(), 0);
}
