//! Whole seeded games, played by the engine and by the model, and compared after every change.

use crate::{
    boards, for_all,
    golden::player,
    hard_places::Tally,
    model::{Arrival, Death, Model, Place, Position, Request, Role},
    script::{self, Action, Steering, Wish, parts},
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestCaseResult};
use snake_core::{
    Direction, Event, Game, Input, Mode, SeededRng, Setup, Start,
    testing::{Checker, setups},
};

/// A game, and the model that keeps pace with it.
struct Pair {
    game: Game,
    model: Model,
    checker: Checker,
}

impl Pair {
    fn new(game: Game, model: Model) -> Result<Self, TestCaseError> {
        prop_assert_eq!(&Position::of(&game), &model.now);
        Ok(Self { checker: Checker::new(&game), game, model })
    }

    /// Both go on from the setup's opening position, with the same fresh generator.
    fn from_opening(setup: &Setup, seed: u64) -> Result<Self, TestCaseError> {
        let game = Game::new(setup, !seed)?.copy_with_rng(SeededRng::new(seed));
        let model = Model::new(Position::of(&game), seed);
        Self::new(game, model)
    }

    fn compare(&mut self) -> TestCaseResult {
        prop_assert_eq!(&Position::of(&self.game), &self.model.now);
        for at in self.model.now.places() {
            prop_assert_eq!(self.game.piece(at), self.model.now.top_piece(at));
        }
        for (name, &value) in &self.model.now.counters {
            prop_assert_eq!(self.game.counter(name.to_counter()), value);
        }

        let remains = self.game.remains().map(|dead| Death {
            snake: dead.snake.index(),
            cause: dead.cause,
            body: dead.body.to_vec(),
            facing: dead.facing,
            owed: dead.owed,
            hit: dead.hit,
            direction: dead.direction,
        });
        let mut remains: Vec<Death> = remains.collect();
        remains.sort_by_key(|dead| dead.snake);
        self.model.dead.sort_by_key(|dead| dead.snake);
        prop_assert_eq!(&remains, &self.model.dead);

        for (snake, expected) in self.game.snakes().zip(&self.model.now.snakes) {
            prop_assert_eq!(snake.head(), expected.body.first().copied());
            prop_assert_eq!(snake.tail(), expected.body.last().copied());
            prop_assert_eq!(snake.body().len(), expected.body.len());
            prop_assert!(snake.body().rev().eq(expected.body.iter().rev().copied()));
        }
        Ok(())
    }

    fn step(&mut self, inputs: &[Input], tally: &Tally) -> TestCaseResult {
        let before = self.model.now.clone();
        let last_resorts = self.model.dice.last_resorts;
        let mut quiet = self.game.clone();
        quiet.step_quietly(inputs);
        self.game.step_all(inputs);
        prop_assert_eq!(quiet.checksum(), self.game.checksum());
        prop_assert_eq!(quiet.outcome(), self.game.outcome());
        prop_assert!(quiet.events().is_empty() && quiet.remains().eq(self.game.remains()));
        let movers = self.model.step(inputs);
        tally.tick(&before, &movers, &self.model);
        tally.count(
            "a food drawn among the bare cells",
            self.model.dice.last_resorts > last_resorts,
        );
        self.checker.check(&self.game)?;
        self.compare()
    }

    fn act(&mut self, action: &Action, tally: &Tally) -> TestCaseResult {
        let now = &self.model.now;
        match action {
            Action::Tick(steering) => self.step(&script::inputs(now, steering), tally),
            Action::Edit(wish) => self.edit(&wish.to_request(now), tally),
            Action::Group(wishes) => {
                self.group(&Vec::from_iter(wishes.iter().map(|wish| wish.to_request(now))), tally)
            }
        }
    }

    fn edit(&mut self, request: &Request, tally: &Tally) -> TestCaseResult {
        let was = self.model.now.clone();
        let verdict = self.model.grant(request);
        tally.edit(request, &was, verdict.map(|()| &self.model));
        let before = self.game.clone();
        let result = self.game.apply(request.to_edit()).map(drop);
        prop_assert_eq!(result.is_ok(), verdict.is_some(), "{:?}", result);
        if result.is_err() {
            return self.assert_unchanged_from(&before);
        }
        self.checker.check(&self.game)?;
        self.compare_rolls()?;
        self.compare()
    }

    fn group(&mut self, requests: &[Request], tally: &Tally) -> TestCaseResult {
        let verdict = self.model.grant_all(requests);
        tally.group(requests, verdict);
        let before = self.game.clone();
        let result = self.game.apply_all(requests.iter().map(Request::to_edit)).map(drop);
        prop_assert_eq!(result.is_ok(), verdict.is_ok(), "{:?}", result);
        if result.is_err() {
            return self.assert_unchanged_from(&before);
        }
        self.checker.check_changes(&self.game)?;
        self.compare_rolls()?;
        self.compare()
    }

    fn compare_rolls(&mut self) -> TestCaseResult {
        let rolls = self.game.events().iter().filter_map(|event| match *event {
            Event::Rolled { value, .. } => Some(value),
            _ => None,
        });
        prop_assert_eq!(&Vec::from_iter(rolls), &self.model.dice.rolls);
        self.model.dice.rolls.clear();
        Ok(())
    }

    fn assert_unchanged_from(&self, before: &Game) -> TestCaseResult {
        prop_assert_eq!(&self.game, before);
        prop_assert_eq!(self.game.events(), before.events());
        prop_assert!(self.game.remains().eq(before.remains()));
        Ok(())
    }

    /// Goes on for one action past the end, which must change nothing.
    fn play(&mut self, actions: &[Action], tally: &Tally) -> TestCaseResult {
        for action in actions {
            let was_over = self.game.is_over();
            self.act(action, tally)?;
            if was_over {
                break;
            }
        }
        Ok(())
    }
}

#[test]
fn random_games_agree_and_reach_the_hard_places() {
    let tally = Tally::default();
    for_all(
        10_000,
        (script::actions(), boards::any_board(), any::<u64>()),
        |(actions, setup, seed)| Pair::from_opening(&setup, seed)?.play(&actions, &tally),
    );

    // Those games seldom fill a board that has a piece, hold a head while others charge it, or
    // have room for a safe start.
    for_all(200, (script::steering(), boards::closets()), |(steering, setup)| {
        Pair::from_opening(&setup, 0)?.play(&[Action::Tick(steering)], &tally)
    });
    let hold_or_charge = select(&[Input::Hold, Input::KeepGoing][..]).prop_map(Steering::Blind);
    for_all(4_000, (vec(hold_or_charge, 4), boards::jousts()), |(steering, setup)| {
        Pair::from_opening(&setup, 0)?.play(&[Action::Tick(steering)], &tally)
    });
    let roles = select(&[Role::Move(0), Role::Revive(2)][..]);
    let arrival = (roles, parts::arrival(parts::unstated()))
        .prop_map(|(role, start)| Action::Edit(Wish::Exactly(Request::Arrive(role, start))));
    let actions = vec(prop_oneof![3 => script::action(), 1 => arrival], 20);
    for_all(1_500, (actions, any::<u64>()), |(actions, seed)| {
        Pair::from_opening(&boards::workshop(), seed)?.play(&actions, &tally)
    });
    tally.assert_each_reached(10);
}

#[test]
fn a_new_game_draws_its_random_starts_and_then_its_food() {
    let arrivals = vec(parts::arrival(parts::unstated()), 0..3);
    let setups = prop_oneof![setups(), boards::furnished(setups())];
    let cases = (script::steering(), arrivals, setups, 0..3usize, any::<u64>());
    for_all(2_500, cases, |(steering, arrivals, setup, stated_foods, seed)| {
        let mut stated = Position::of(&Game::new(&setup, 0)?);
        stated.foods = stated.foods.into_iter().take(stated_foods).collect();
        let game =
            Game::new(&stated.to_setup(arrivals.iter().map(|arrival| arrival.to_start())), seed);

        let mut model = Model::new(stated, seed);
        let mut fits = true;
        for arrival in &arrivals {
            let verdict = model.arrive(Role::Spawn, arrival);
            fits &= verdict.is_some();
        }
        prop_assert_eq!(game.is_ok(), fits, "{:?}", game);
        let Ok(game) = game else { return Ok(()) };
        model.now.snakes.rotate_right(arrivals.len());
        for kind in 0..model.now.rules.food_kinds.len() {
            model.top_up(kind);
        }
        Pair::new(game, model)?.play(&vec![Action::Tick(steering); 3], &Tally::default())
    });
}

#[test]
fn neighbours_agree() {
    for_all(300, setups(), |setup| {
        let game = Game::new(&setup, 0)?;
        let now = Position::of(&game);
        for at in now.places() {
            for way in Direction::ALL {
                let target = now.aim(at, way);
                prop_assert_eq!(game.neighbour(at, way), now.contains(target).then_some(target));
            }
        }
        Ok(())
    });
}

fn play_scripted(setup: &Setup, ticks: u32) -> Pair {
    let mut pair = Pair::from_opening(setup, 1).unwrap();
    for _ in 0..ticks {
        pair.step(&player::inputs(&pair.game), &Tally::default()).unwrap();
    }
    pair
}

#[test]
fn every_mode_and_level_agrees() {
    for mode in Mode::presets().chain(Mode::maze_levels()) {
        play_scripted(&mode.setup, 100);
    }
}

#[test]
fn a_game_of_255_snakes_agrees() {
    let empty = Setup::new(40, 30).endless(true).head_on(snake_core::HeadOn::LongerWins);
    let add = |setup: Setup, index: u32| {
        setup.snake(Start::random(0, Direction::ALL[index as usize % 4]).cells(1 + index % 3))
    };
    let crowd = (0..255).fold(empty, add);
    let late = Arrival::new(Place::Random { margin: 0, safe: false }, Direction::Up);
    // At first no snake can join, and later one takes a dead snake's place.
    for ticks in [0, 20] {
        let actions = [Role::Spawn, Role::Join]
            .map(|role| Action::Edit(Wish::Exactly(Request::Arrive(role, late.clone()))));
        play_scripted(&crowd, ticks).play(&actions, &Tally::default()).unwrap();
    }
}
