use snake_core::{Direction, Edges, Game, Level, LevelError, MAX_FILE_BYTES, Mode};

const TWO_ROOMS: &str = include_str!("../fixtures/v1/level.txt");

fn play(text: &str, mode: &Mode) -> Result<Game, LevelError> {
    Ok(Game::new(&mode.with_level(&text.parse()?)?.setup, 0).unwrap())
}

#[test]
fn a_level_gives_starts_in_reading_order_and_owes_the_rest() {
    let duel = play(TWO_ROOMS, &Mode::named("duel").unwrap()).unwrap();
    assert_eq!(duel.to_string(), TWO_ROOMS.split_once('\n').unwrap().1.trim_end());
    assert_eq!(
        duel.snakes().map(|snake| (snake.owed(), snake.length())).collect::<Vec<_>>(),
        [(2, 3); 2]
    );
    assert_eq!(
        play(TWO_ROOMS, &Mode::default()).unwrap().to_string(),
        duel.to_string().replace('v', ".")
    );
    assert_eq!(play("^^\n^^\n*.", &Mode::named("arena").unwrap()).unwrap().first_snake().owed(), 2);
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let clean: Level = TWO_ROOMS.parse().unwrap();
    assert_eq!(clean.title(), Some("Two rooms"));
    assert_eq!(
        Mode::default().with_level(&clean).unwrap().level_title.as_deref(),
        Some("Two rooms")
    );
    for saved in [
        TWO_ROOMS.replace('\n', "\r\n"),
        TWO_ROOMS.replace('\n', "\r"),
        TWO_ROOMS.replace('\n', " \t\n\n  "),
        TWO_ROOMS.replace('.', " "),
        TWO_ROOMS.replace('v', "V"),
        format!("\u{feff}{}\n; the end", TWO_ROOMS.trim_end()),
    ] {
        assert_eq!(saved.parse(), Ok(clean.clone()), "{saved:?}");
    }
}

#[test]
fn an_error_names_the_line_the_column_and_the_cause() {
    let wide = ".".repeat(4097);
    let tall = ">.\n".repeat(4097);
    for (text, message) in [
        ("; only a title", "line 1, column 1: the level has no rows"),
        (
            ">..\r\n\r\n  ..",
            "line 3, column 5: rows of unequal width: this one has 2 cells, and the first has 3",
        ),
        (">.\n...", "line 2, column 3: rows of unequal width"),
        ("; é\n >.\n\t.é", "line 3, column 3: unknown character 'é'"),
        ("#> .\n####", "line 1, column 3: a space is floor only"),
        (">..\n.7.", "line 2, column 2: lone portal: 7"),
        ("0.0\n>0.", "line 2, column 2: portal 0 appears a third time"),
        ("\n>..\n.11", "line 3, column 2: the portal at (1, 1) is beside another"),
        (
            "; t\n..\n..",
            "line 2, column 1: too few starts: the level has 0 of ^ > v <, and needs 1",
        ),
        (">..", "line 1, column 1: a side of the board is 1 cells"),
        (&wide, "line 1, column 4097: a side of the board is 4097 cells"),
        (&tall, "line 4097, column 1: a side of the board is 4097 cells"),
        (&" ".repeat(MAX_FILE_BYTES + 1), "line 1, column 1: a level may be at most 32 MiB"),
    ] {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    assert!(">.\n".repeat(4096).parse::<Level>().is_ok());
}

#[test]
fn a_level_that_does_not_suit_the_mode_is_an_error() {
    let error = play(TWO_ROOMS, &Mode::named("arena").unwrap()).unwrap_err().to_string();
    assert!(error.ends_with("has 2 of ^ > v <, and needs 4"), "{error}");
    let wrapped = Mode::new("wrapped", snake_core::Setup::classic().edges(Edges::Wrap));
    assert_eq!(play(">..\n1.1", &wrapped).map_err(|error| (error.line, error.column)), Err((2, 1)));
}

#[test]
fn a_level_keeps_the_score_and_health_that_the_mode_states() {
    let mode = Mode::from_toml("health = 9\nsnakes = [{ score = 4, health = 5 }]").unwrap();
    let game = play(TWO_ROOMS, &mode).unwrap();
    assert_eq!(game.first_snake().score(), 4);
    assert_eq!(game.first_snake().health(), Some(5));
}

#[test]
fn a_level_of_exactly_the_largest_size_is_read() {
    let padded = format!(">.\n..\n;{}", "x".repeat(MAX_FILE_BYTES - 7));
    assert!(padded.len() == MAX_FILE_BYTES && padded.parse::<Level>().is_ok());
}

#[test]
fn spaces_that_were_meant_as_floor_are_not_trimmed_in_silence() {
    for (text, place) in [
        ("; Open\n     \n# > #\n#   #\n     \n", "line 2"),
        ("#####\n# > #\n#   #\n     ", "line 4"),
        ("#####\n# > #\n     \n#   #\n#####", "line 3"),
        ("#>#  \n  # #", "line 2"),
        ("#####\n# > #\n    #\n#####", "line 3"),
        ("#####\n# > #\n#\n#####", "line 3"),
    ] {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.starts_with(place) && error.contains("write ."), "{text:?}: {error}");
    }
    for (text, height) in [
        ("     \n#####\n# > #\n#####\n     \n", 3),
        ("     \n#.>.#\n#...#\n     \n", 2),
        ("\n# > #\n#   #\n  \n", 2),
        ("  # > #\n  #   #\n", 2),
        ("# > #\n     \n#   #\n     \n", 2),
    ] {
        assert_eq!(play(text, &Mode::default()).unwrap().height(), height, "{text:?}");
    }
}

#[test]
fn sealed_cells_stay_until_they_are_walled_in() {
    let walled_in = |text: &str, mode: &Mode| {
        let mut setup = mode.with_level(&text.parse().unwrap()).unwrap().setup;
        assert_eq!(Game::new(&setup, 0).unwrap().to_string(), text);
        let sealed = setup.wall_in_sealed_cells().unwrap();
        (sealed.len(), Game::new(&setup, 0).unwrap().to_string())
    };
    let solid = Mode::default();
    let duel = Mode::named("duel").unwrap();
    let wrapped = Mode::new("wrapped", solid.setup.clone().edges(Edges::Wrap));
    assert_eq!(walled_in(">*#*\n..#.", &solid), (2, ">*##\n..##".into()));
    assert_eq!(walled_in(">*#*\n..#.", &wrapped).0, 0);
    assert_eq!(walled_in(">*#<\n..#.", &duel).0, 0);
    assert_eq!(walled_in(">*#..\n.1#1.\n..#..", &solid).0, 0);
    for mut level in Mode::maze_levels() {
        assert_eq!(level.setup.wall_in_sealed_cells(), Ok(Vec::new()));
    }
}

#[test]
fn settings_before_the_board_replace_the_modes() {
    let text = include_str!("../fixtures/v2/level.txt");
    let mut game = play(text, &Mode::named("maze").unwrap()).unwrap();
    assert_eq!(game.rules().goal, Some(20));
    assert_eq!(game.rules().tick_limit, Some(500));
    for _ in 0..4 {
        game.step(Direction::Right);
    }
    assert_eq!(game.first_snake().head(), Some((0, 2).into()));

    let clean: Level = text.parse().unwrap();
    for typed in ["EDGES=Wrap", "  edges\t= \"wrap\" ; the doors", "\n; goal = 5\nEdges = 'WRAP'\n"]
    {
        assert_eq!(text.replace("edges = wrap", typed).parse(), Ok(clean.clone()), "{typed}");
    }
    let maze = |text| play(text, &Mode::named("maze").unwrap()).unwrap().rules().clone();
    assert_eq!(maze("goal = None\n>.\n..").goal, None);
    let commented = maze("; edges = wrap\n>.\n..");
    assert_eq!(commented.edges, Edges::Solid);
    assert_eq!(commented.goal, Some(15));
}

#[test]
fn a_wrong_setting_is_named_with_its_line() {
    for (text, message) in [
        ("; t\n  speed = 3\n>.\n..", "line 2, column 3: unknown setting"),
        ("edges = bounce\n>.\n..", "line 1, column 1: edges must be solid or wrap"),
        ("goal = many\n>.\n..", "line 1, column 1: goal must be a number"),
        ("goal = 0\n>.\n..", "line 1, column 1: goal must be a number"),
        ("tick_limit = 0\n>.\n..", "line 1, column 1: tick_limit must be a number"),
        ("goal = 1\nGOAL = 2\n>.\n..", "line 2, column 1: this setting is already made"),
        (">.\n..\nedges = wrap", "line 3, column 1: settings go before the board"),
        ("edges = wrap\n>..\n1.1", "line 3, column 1: the portal at (0, 1) is beside another"),
    ] {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
