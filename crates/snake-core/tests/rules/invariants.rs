//! Properties that need no model to say what is right.

use crate::{
    boards::{self, plain_or_twisted},
    for_all,
    model::{Position, id},
    script,
};
use proptest::{
    prelude::*,
    sample::{Index, select},
};
use snake_core::{
    Direction, Edit, EditError, Event, Game, Input, Mode, Outcome, Pos, SeededRng, Setup, Template,
    testing::{Checker, inputs, positions, setups},
};

const CASES: u32 = 500;

#[test]
fn bodies_food_accounts_and_events_stay_consistent() {
    for_all(2 * CASES, (inputs(), positions(plain_or_twisted())), |(ticks, mut game)| {
        let mut checker = Checker::new(&game);
        for inputs in &ticks {
            let returned = game.step_all(inputs).to_vec();
            prop_assert_eq!(returned, game.events());
            checker.check(&game)?;
        }
        Ok(())
    });
}

fn assert_same_future(
    one: &mut Game,
    other: &mut Game,
    ticks: &[Vec<Input>],
) -> Result<(), TestCaseError> {
    for inputs in ticks {
        prop_assert_eq!(one.step_all(inputs), other.step_all(inputs));
        prop_assert!(one.remains().eq(other.remains()));
    }
    prop_assert_eq!(Position::of(one), Position::of(other));
    Ok(())
}

#[test]
fn the_same_seed_and_inputs_give_the_same_events_even_in_used_buffers() {
    let cases = (inputs(), plain_or_twisted(), positions(plain_or_twisted()), any::<u64>());
    for_all(CASES, cases, |(ticks, setup, mut used, seed)| {
        let mut fresh = Game::new(&setup, seed)?;
        used.restart(&setup, seed)?;
        assert_same_future(&mut fresh, &mut used, &ticks)?;
        prop_assert_eq!(fresh.checksum(), used.checksum());
        prop_assert_eq!(&fresh, &used);
        Ok(())
    });
}

#[test]
fn a_template_starts_the_game_that_its_setup_does_and_reports_the_food_that_it_stocks() {
    let setups_and_modes = prop_oneof![
        plain_or_twisted(),
        select(Vec::from_iter(Mode::presets())).prop_map(|mode| mode.setup)
    ];
    let cases = (inputs(), setups_and_modes, positions(plain_or_twisted()), any::<u64>());
    for_all(CASES, cases, |(ticks, setup, mut used, seed)| {
        let mut fresh = Game::new(&setup, seed)?;
        let events = used.restart_from(&Template::new(setup)?, seed)?.to_vec();
        prop_assert_eq!(fresh.checksum(), used.checksum());
        prop_assert_eq!(&fresh, &used);
        prop_assert_eq!(used.remains().count(), 0);
        for event in events {
            let Event::FoodPlaced { at, .. } = event else { panic!("{event:?} at a start") };
            prop_assert!(fresh.foods().any(|food| food.at == at));
        }
        assert_same_future(&mut fresh, &mut used, &ticks)
    });
}

#[test]
fn a_copy_over_another_game_plays_as_the_original() {
    let cases = (inputs(), positions(plain_or_twisted()), positions(plain_or_twisted()));
    for_all(CASES, cases, |(ticks, mut original, mut copy)| {
        copy.clone_from(&original);
        prop_assert_eq!(copy.checksum(), original.checksum());
        prop_assert_eq!(copy.events(), original.events());
        prop_assert!(copy.remains().eq(original.remains()));
        assert_same_future(&mut original, &mut copy, &ticks)
    });
}

/// A game in `position`. Its stock is full, or its board is, so starting it draws nothing.
fn restate(position: &Position) -> Game {
    Game::new(&position.to_setup([]), 0).unwrap()
}

#[test]
fn the_future_does_not_depend_on_how_a_position_came_about() {
    for_all(2 * CASES, (inputs(), positions(plain_or_twisted())), |(ticks, played)| {
        let mut stated = restate(&Position::of(&played));
        assert_same_future(&mut played.copy_with_rng(SeededRng::new(0)), &mut stated, &ticks)
    });
}

/// Shuffles a list in the way that [`renumbered`] does the snakes.
fn reorder<T>(one_for_each_snake: &mut [T], shift: usize) {
    one_for_each_snake.rotate_right(shift);
    one_for_each_snake.reverse();
}

fn renumbered(mut position: Position, shift: usize) -> Position {
    let count = position.snakes.len();
    let renumber = |old: snake_core::SnakeId| id(count - 1 - (old.index() + shift) % count);
    reorder(&mut position.snakes, shift);
    position.outcome = position.outcome.map(|outcome| match outcome {
        Outcome::LastAlive(winner) => Outcome::LastAlive(renumber(winner)),
        Outcome::BoardFull(winner) => Outcome::BoardFull(winner.map(renumber)),
        Outcome::GoalReached(winner) => Outcome::GoalReached(winner.map(renumber)),
        Outcome::Left(winner) => Outcome::Left(winner.map(renumber)),
        other => other,
    });
    position
}

/// Why each snake died in the latest tick, if it did.
fn causes(game: &Game) -> Vec<Option<snake_core::Cause>> {
    let cause = |id| game.remains().find(|dead| dead.snake == id).map(|dead| dead.cause);
    game.snakes().map(|snake| cause(snake.id())).collect()
}

fn steerings() -> impl Strategy<Value = Vec<Vec<script::Steering>>> {
    prop::collection::vec(script::steering(), 1..10)
}

#[test]
fn renumbering_the_snakes_changes_no_outcome() {
    let setups = boards::any_board();
    for_all(6 * CASES, (steerings(), setups, any::<Index>()), |(ticks, setup, shift)| {
        let start = Position::of(&Game::new(&setup, 0)?);
        let shift = shift.index(start.snakes.len());
        let mut game = restate(&start);
        let mut reordered = restate(&renumbered(start, shift));
        for steering in &ticks {
            let mut inputs = script::inputs(&Position::of(&game), steering);
            game.step_all(&inputs);
            reorder(&mut inputs, shift);
            reordered.step_all(&inputs);
            prop_assert_eq!(renumbered(Position::of(&game), shift), Position::of(&reordered));
            let mut expected = causes(&game);
            reorder(&mut expected, shift);
            prop_assert_eq!(expected, causes(&reordered));
        }
        Ok(())
    });
}

/// Together these generate every symmetry of a board.
#[derive(Clone, Copy, Debug)]
enum Mirror {
    LeftRight,
    Diagonal,
}

impl Mirror {
    fn direction(self, direction: Direction) -> Direction {
        use Direction::*;
        let images = match self {
            Self::LeftRight => [Up, Left, Down, Right],
            Self::Diagonal => [Left, Down, Right, Up],
        };
        images[direction as usize]
    }

    fn input(self, input: Input) -> Input {
        if let Input::Go(direction) = input { self.direction(direction).into() } else { input }
    }

    fn position(self, old: &Position) -> Position {
        let flip = |&Pos { x, y }: &Pos| match self {
            Self::LeftRight => Pos::new(old.width - 1 - x, y),
            Self::Diagonal => Pos::new(y, x),
        };
        let mut new = old.clone();
        if let Self::Diagonal = self {
            new.width = old.height;
            new.height = old.width;
        }
        for snake in new.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            snake.body = snake.body.iter().map(flip).collect();
            snake.facing = self.direction(snake.facing);
        }
        new.foods = old.foods.iter().map(|(at, &food)| (flip(at), food)).collect();
        new.walls = old.walls.iter().map(flip).collect();
        new.portals = old.portals.iter().map(|(at, other)| (flip(at), flip(other))).collect();
        new.hazards = old.hazards.iter().map(|(at, &damage)| (flip(at), damage)).collect();
        new.solid_pieces = old.solid_pieces.iter().map(|(at, &piece)| (flip(at), piece)).collect();
        new.flat_pieces = old.flat_pieces.iter().map(|(at, &piece)| (flip(at), piece)).collect();
        new
    }
}

/// Whether a reversal in this tick chose between two facings, which it does clockwise.
fn reversed_on_a_tie(game: &Game) -> bool {
    let now = Position::of(game);
    game.events().iter().any(|event| {
        let Event::Reversed { snake, .. } = event else { return false };
        let [head, neck, ..] = now.snakes[snake.index()].body[..] else { return false };
        now.ways(neck, head).len() > 1
    })
}

#[test]
fn mirroring_the_board_mirrors_a_tick() {
    let mirrors = prop_oneof![Just(Mirror::LeftRight), Just(Mirror::Diagonal)];
    // Foods flee in reading order, and break ties clockwise.
    let setups = boards::any_board().prop_map(|setup| {
        let mut kinds = setup.rules().food_kinds.clone();
        for kind in &mut kinds {
            kind.flees_every = None;
        }
        setup.food_kinds(kinds)
    });
    for_all(4 * CASES, (steerings(), setups, mirrors), |(ticks, setup, mirror)| {
        // Draws are numbered in reading order, so new food and walls are not mirrored.
        let mut game = Game::new(&setup, 0)?.copy_without_restocking();
        let mut image = restate(&mirror.position(&Position::of(&game)));
        for steering in &ticks {
            let inputs = script::inputs(&Position::of(&game), steering);
            game.step_all(&inputs);
            image.step_all(&inputs.iter().map(|&input| mirror.input(input)).collect::<Vec<_>>());
            prop_assert_eq!(causes(&game), causes(&image));
            if reversed_on_a_tie(&game) {
                break;
            }
            prop_assert_eq!(mirror.position(&Position::of(&game)), Position::of(&image));
        }
        Ok(())
    });
}

#[test]
fn nothing_happens_after_the_end() {
    let short = setups().prop_map(|setup: Setup| setup.tick_limit(8));
    for_all(CASES, (inputs(), short), |(ticks, setup)| {
        let mut game = Game::new(&setup, 0)?;
        for _ in 0..8 {
            game.step(None);
        }
        let ended = game.clone();
        for inputs in &ticks {
            prop_assert_eq!(game.step_all(inputs), &[]);
        }
        let edit = Edit::Score { snake: id(0), points: 1 };
        prop_assert_eq!(game.apply(edit), Err(EditError::GameOver));
        prop_assert_eq!(game.checksum(), ended.checksum());
        prop_assert_eq!(&game, &ended);
        prop_assert!(game.remains().eq(ended.remains()));
        Ok(())
    });
}
