use snake_core::{
    Cell, Direction, Edges, FoodKind, FoodLook, Game, Growth, HeadOn, Mode, Pos, Reversal, Rules,
    Twist,
};
use std::collections::BTreeSet;

fn game(name: &str) -> Game {
    Game::new(&Mode::named(name).unwrap().setup, 0).unwrap()
}

#[test]
fn each_plain_preset_has_its_board_start_and_pace() {
    let describe = |mode: Mode| {
        let game = Game::new(&mode.setup, 0).unwrap();
        let start = |snake: snake_core::Snake<'_>| {
            let head = if mode.name == "feast" {
                "random".into()
            } else {
                snake.head().unwrap().to_string()
            };
            format!(" {head} {:?} {}+{}", snake.facing(), snake.body().len(), snake.owed())
        };
        let starts: String = game.snakes().map(start).collect();
        format!(
            "{} {}x{} {}ms{starts}",
            mode.name,
            game.width(),
            game.height(),
            mode.pace.period(0).as_millis()
        )
    };
    assert_eq!(
        Mode::presets().take(12).map(describe).collect::<Vec<_>>(),
        [
            "classic 30x20 100ms (15, 10) Right 1+0",
            "arcade 50x47 100ms (10, 2) Right 4+0",
            "pocket 15x15 300ms (4, 10) Up 3+0",
            "mouse 20x20 400ms (10, 10) Up 3+0",
            "feast 48x30 125ms random Right 3+0",
            "through 48x30 125ms (8, 8) Right 4+0",
            "ramp 30x20 100ms (15, 10) Right 1+0",
            "teleport 30x20 100ms (15, 10) Right 1+0",
            "bonus 20x15 125ms (10, 7) Right 3+0",
            "duel 30x20 100ms (5, 5) Right 3+0 (24, 14) Left 3+0",
            "maze 30x20 111ms (4, 10) Right 1+2",
            "arena 11x11 200ms (1, 1) Down 1+2 (9, 1) Down 1+2 (1, 9) Up 1+2 (9, 9) Up 1+2",
        ]
    );
}

#[test]
fn each_twist_has_a_mode() {
    let describe = |mode: Mode| {
        let setup = &mode.setup;
        let mut twists = Vec::from_iter(setup.rules().twists().map(Twist::name));
        if mode.lantern.is_some() {
            twists.push("lantern");
        }
        if game(&mode.name).foods().len() == 0 {
            twists.push("no food");
        }
        let twists = twists.join(" ");
        format!(
            "{} {}x{} {} {twists}",
            mode.name,
            setup.width(),
            setup.height(),
            setup.snake_count()
        )
    };
    assert_eq!(
        Vec::from_iter(Mode::presets().skip(12).map(describe)),
        [
            "poison 24x16 1 shrink",
            "twin 20x15 1 reverses",
            "walls 20x15 1 builds_wall",
            "chase 20x20 1 flees_every",
            "zen 20x15 1 bite_cost",
            "swarm 44x28 8 corpse_food",
            "royale 19x19 4 storm",
            "lantern 24x16 1 lantern",
            "trails 44x28 4 no food",
        ]
    );
    let poison = game("poison").rules().food_kinds[1];
    assert!(poison.points < 0);
    assert_eq!(poison.keep, 4);
    assert_eq!(game("zen").rules().edges, Edges::Wrap);
}

#[test]
fn each_plain_preset_differs_from_the_default_rules_as_stated() {
    for mode in Mode::presets().take(12) {
        let name = mode.name.as_str();
        let mut rules = Rules::default();
        match name {
            "arcade" => rules.food_kinds[0].points = 10,
            "feast" | "through" => rules.food_kinds[0].keep = 25,
            "teleport" => rules.food_kinds[0].lifetime = Some(50),
            "bonus" => rules.food_kinds.push(
                FoodKind::new().points(5).keep(0).chance_per_million(20_000).most(1).lifetime(20),
            ),
            "maze" => rules.goal = Some(15),
            "arena" => {
                rules.reversal = Reversal::Fatal;
                rules.head_on = HeadOn::LongerWins;
                rules.health = Some(100);
                rules.food_kinds[0].chance_per_million = 150_000;
            }
            _ => {}
        }
        if ["classic", "pocket", "ramp", "teleport", "arena"].contains(&name) {
            rules.growth = Growth::NextTick;
        }
        if ["through", "bonus"].contains(&name) {
            rules.edges = Edges::Wrap;
        }
        assert_eq!(game(name).rules(), &rules, "{name}");
        let look = match name {
            "mouse" => FoodLook::Mouse,
            "feast" | "through" => FoodLook::Varied,
            _ => FoodLook::Apple,
        };
        assert_eq!(mode.food_look, look);
        assert_eq!(mode.grid_lines, name == "mouse");
        assert!(!mode.description.is_empty());
    }
}

#[test]
fn names_ignore_letter_case() {
    assert_eq!(Mode::named("Classic"), Some(Mode::default()));
    assert_eq!(Mode::named("tetris"), None);
}

#[test]
fn feast_starts_five_or_more_cells_from_each_edge() {
    let setup = Mode::named("feast").unwrap().setup;
    let heads = (0..600).map(|seed| Game::new(&setup, seed).unwrap().first_snake().head().unwrap());
    let (columns, rows): (BTreeSet<i32>, BTreeSet<i32>) = heads.map(<(i32, i32)>::from).unzip();
    assert_eq!(columns, (5..=42).collect());
    assert_eq!(rows, (5..=24).collect());
}

#[test]
fn every_maze_level_loads_and_food_can_land_nowhere_out_of_reach() {
    let titles: BTreeSet<String> =
        Mode::maze_levels().filter_map(|mode| mode.level_title).collect();
    assert_eq!(titles.len(), 10);
    for mode in Mode::maze_levels() {
        let game = Game::new(&mode.setup, 0).unwrap();
        let is_floor = |at: &Pos| !matches!(game.cell(*at), Some(Cell::Wall | Cell::Portal { .. }));
        let mut reached = BTreeSet::new();
        let mut frontier = vec![game.first_snake().head().unwrap()];
        while let Some(at) = frontier.pop() {
            let is_new = reached.insert(at);
            if is_new {
                let exits: Vec<Pos> = Direction::ALL
                    .iter()
                    .filter_map(|&way| game.neighbour(at, way))
                    .filter(is_floor)
                    .collect();
                assert!(exits.len() >= 2, "{at} is a dead end in {:?}", mode.level_title);
                frontier.extend(exits);
            }
        }
        assert_eq!(
            reached.len(),
            game.cells().filter(|(at, _)| is_floor(at)).count(),
            "{:?}",
            mode.level_title
        );
    }
}
