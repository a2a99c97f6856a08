use snake_battlesnake::{StartError, Turn, standard_start};
use snake_core::{Game, Mode, Pos};
use std::collections::{BTreeMap, BTreeSet};

fn started(side: i32, snakes: usize, seed: u64) -> Game {
    Game::new(&standard_start(side, snakes, seed).unwrap(), seed).unwrap()
}

fn heads(game: &Game) -> Vec<Pos> {
    game.snakes().map(|snake| snake.head().unwrap()).collect()
}

fn foods(game: &Game) -> BTreeSet<Pos> {
    game.foods().map(|food| food.at).collect()
}

#[test]
fn a_seed_gives_the_same_start_in_every_release() {
    let game = started(7, 3, 0);
    assert_eq!(game.to_string(), ".......\n.......\n.......\n.^.*.^.\n*.....*\n...^...\n....*..");
    assert_eq!(heads(&game), [(3, 5), (1, 3), (5, 3)].map(Pos::from));
}

#[test]
fn the_rules_are_those_of_arena() {
    let arena = Mode::named("arena").unwrap().setup;
    assert_eq!(standard_start(11, 4, 0).unwrap().rules(), arena.rules());
}

#[test]
fn every_start_has_its_snakes_in_their_places_and_food_near_each() {
    for side in (7..=25).step_by(2) {
        for snakes in 1..=8 {
            for seed in 0..20 {
                check_start(&started(side, snakes, seed), snakes);
            }
        }
    }
}

fn check_start(game: &Game, snakes: usize) {
    let middle = game.width() / 2;
    let from_centre = |at: Pos| [(at.x - middle).abs(), (at.y - middle).abs()];
    let is_corner = |head: Pos| from_centre(head) == [middle - 1; 2];
    let is_side = |head: Pos| [[0, middle - 1], [middle - 1, 0]].contains(&from_centre(head));
    let heads = heads(game);
    assert_eq!(heads.len(), snakes);
    for (index, &head) in heads.iter().enumerate() {
        assert!(is_corner(head) || is_side(head), "\n{game}");
        assert_eq!(is_corner(head) == is_corner(heads[0]), index < 4, "\n{game}");
    }
    assert!(game.snakes().all(|snake| snake.length() == 3 && snake.health() == Some(100)));

    let mut foods = foods(game);
    assert!(foods.remove(&Pos::new(middle, middle)), "\n{game}");
    let is_crowded = snakes > 4 && game.width() < 11;
    assert_eq!(foods.len(), if is_crowded { 0 } else { snakes }, "\n{game}");
    for head in heads.into_iter().filter(|_| !is_crowded) {
        let is_diagonal = |at: &&Pos| (at.x - head.x).abs() == 1 && (at.y - head.y).abs() == 1;
        let food = *foods.iter().find(is_diagonal).unwrap();
        let edges = from_centre(food).into_iter().filter(|&cells| cells == middle).count();
        assert_eq!(edges, 1, "\n{game}");
    }
}

#[test]
fn all_starts_of_a_duel_are_about_equally_likely() {
    // Corners or sides, four places and then three, and two foods for each snake.
    const STARTS: u64 = 2 * 4 * 3 * 2 * 2;
    let mut counts = BTreeMap::new();
    for seed in 0..200 * STARTS {
        let game = started(11, 2, seed);
        *counts.entry((heads(&game), foods(&game))).or_insert(0) += 1;
    }
    assert_eq!(counts.len() as u64, STARTS);
    assert!(counts.values().all(|count| (150..250).contains(count)), "{:?}", counts.values());
}

#[test]
fn a_start_that_battlesnake_lacks_is_refused() {
    for side in [i32::MIN, -7, 0, 5, 8, 27, i32::MAX] {
        assert_eq!(standard_start(side, 2, 0).unwrap_err(), StartError::Side(side));
    }
    for snakes in [0, 9, usize::MAX] {
        assert_eq!(standard_start(11, snakes, 0).unwrap_err(), StartError::Snakes(snakes));
    }
}

#[test]
#[ignore = "needs a folder of the official engine's logs in BATTLESNAKE_LOGS"]
fn some_seed_gives_each_start_of_the_official_engine() {
    let folder = std::env::var("BATTLESNAKE_LOGS").unwrap();
    let mut checked = 0;
    for file in std::fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "jsonl") {
            continue;
        }
        let log = std::fs::read_to_string(&path).unwrap();
        let request = log.lines().nth(1).unwrap();
        // Other maps have starts of their own, and constrictor takes the food away.
        if !request.contains(r#""map":"standard""#) || request.contains("constrictor") {
            continue;
        }
        let theirs = Turn::from_json(request).unwrap().game;
        let is_same = |seed| {
            let ours = started(theirs.width(), theirs.snakes().len(), seed);
            ours.to_string() == theirs.to_string()
        };
        assert!((0..20_000).any(is_same), "{path:?} starts with\n{theirs}");
        checked += 1;
    }
    assert!(checked > 0);
    println!("{checked} starts are ours too");
}
