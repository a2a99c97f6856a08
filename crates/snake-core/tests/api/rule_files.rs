use crate::{everything, start};
use snake_core::{Direction, FileError, FoodLook, Mode, Pace, Setup, SetupError, Start};

const RULES: &str = include_str!("../fixtures/v1/rules.toml");

pub fn full_mode() -> Mode {
    let mut mode = Mode::new("Kitchen Sink", everything());
    mode.description = "It's \"All\" here\n# É".into();
    mode.level_title = Some("Title".into());
    mode.pace = Pace::millis(300).ramp(2, 9);
    mode.grid_lines = true;
    mode.food_look = FoodLook::Mouse;
    mode
}

#[test]
fn every_mode_prints_as_a_file_that_reads_back() {
    for mode in Mode::presets().chain(Mode::maze_levels()).chain([full_mode()]) {
        assert_eq!(Mode::from_toml(&mode.to_toml().unwrap()), Ok(mode));
    }
}

#[test]
fn a_version_1_file_reads_the_same_however_it_was_saved() {
    assert_eq!(Mode::from_toml(RULES), Ok(full_mode()));
    let clean = "name = \"My Mode\"\nedges = \"wrap\"\nendless = true\n[[food_kinds]]\nkeep = 3\n";
    for saved in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \t\n\n  "),
        format!("\u{feff}{}", clean.trim_end()),
        clean.to_uppercase().replace("MY MODE", "My Mode"),
    ] {
        assert_eq!(Mode::from_toml(&saved).unwrap(), Mode::from_toml(clean).unwrap(), "{saved:?}");
    }
    assert_eq!(Mode::from_toml(clean).unwrap().name, "My Mode");
}

#[test]
fn missing_keys_take_defaults() {
    let centred = Setup::new(30, 20).snake(Start::at((15, 10), Direction::Right));
    assert_eq!(Mode::from_toml(""), Ok(Mode::new("custom", centred)));
    let small =
        Mode::from_toml("width = 5\nheight = 2\n[[snakes]]\ncells = 3\n[[food_kinds]]\nkeep = 0")
            .unwrap();
    assert_eq!(start(small.setup).to_string(), ".....\noo>..");
}

#[test]
fn a_mistake_is_named() {
    for (text, words) in [
        ("\nwidht = 5", &["line 2", "widht"][..]),
        ("[[food_kinds]]\npionts = 2", &["line 2", "pionts"]),
        ("[pace]\nfast = true", &["fast"]),
        ("edges = \"bounce\"", &["bounce", "solid", "wrap"]),
        ("width = \"wide\"", &["line 1", "wide"]),
        ("width = 5\nWidth = 6", &["line 2", "duplicate"]),
        ("version = 0", &["version 0"]),
        ("[pace]\nper_second = 0", &["line 2", "nonzero"]),
        ("[pace]\nper_second = 1\nmillis = 1", &["not both"]),
        ("[pace]\nfaster_every = 1", &["most_per_second"]),
        ("[[snakes]]\nbody = [[1, 1]]\nrandom_margin = 1", &["one of"]),
        ("[[snakes]]\nbody = [[1, 1], [0, 1]]\ncells = 1", &["`cells`"]),
        ("[[snakes]]\nbody = [[1, 1, 1]]", &["line 2", "exactly two"]),
        ("[[portals]]\nends = [[1, 1], [3, 3], [5, 5]]", &["line 2", "exactly two"]),
        ("walls = [1, 1]", &["a pair in brackets"]),
        ("[[portals]]\nends = [[1, 1], [3, 3]]\ndigit = 10", &["digit is 10"]),
        ("[[food_kinds]]\nchance_per_million = 2%", &["line 2, column 22", "2% is 20000"]),
        ("food_kinds = [{ Chance_Per_Million = 0.02 }]", &["2% is 20000"]),
        ("food_kinds = [{ chance_per_million = \"2%\" }]", &["2% is 20000"]),
        ("[[snakes]]\nbody = [[1, 1], [0, 1], [0, 1]]", &["(0, 1)", "`owed`"]),
        ("\nname = \"\\N\"", &["line 2", "escape"]),
    ] {
        let error = Mode::from_toml(text).unwrap_err().to_string();
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    }
    assert_eq!(
        Mode::from_toml("width = 65535\nheight = 65535"),
        Err(SetupError::Side(65535).into())
    );
    assert_eq!(Mode::from_toml("novelty = 1\nversion = 4"), Err(FileError::LaterVersion(4)));
}

#[test]
fn a_rule_file_is_at_most_a_mebibyte_both_ways() {
    assert!(Mode::from_toml(&" ".repeat(1 << 20)).is_ok());
    assert_eq!(Mode::from_toml(&" ".repeat((1 << 20) + 1)), Err(FileError::TooLarge(1 << 20)));
    let error = Mode::new("x".repeat(1 << 20), Setup::classic()).to_toml().unwrap_err();
    assert_eq!(error.to_string(), "the file is larger than the limit of 1 MiB");
}

#[test]
fn the_most_food_that_may_be_kept_is_accepted() {
    assert!(
        Mode::from_toml("width = 2000\nheight = 2000\nfood_kinds = [{ keep = 1_048_576 }]").is_ok()
    );
}

#[test]
fn a_long_escape_keeps_its_meaning() {
    let mode = Mode::from_toml(
        r#"NAME = "\U0001F40D \\Up"
        edges = "\U00000077RAP""#,
    )
    .unwrap();
    assert_eq!(mode.name, "🐍 \\Up");
    assert_eq!(start(mode.setup).rules().edges, snake_core::Edges::Wrap);
}

#[test]
fn a_message_is_one_short_line_whatever_the_file_holds() {
    let long = "x".repeat(400_000);
    for text in [
        "name = \"x\u{1b}]0;title\u{7}\u{1b}[2J\"".into(),
        r#""\u001b[2J\n\u202e" = 1"#.into(),
        format!("{long} = 1"),
        format!("edges = \"{long}\""),
        format!("name = \"{long}\" {long}"),
    ] {
        let error = Mode::from_toml(&text).unwrap_err().to_string();
        let is_plain = |symbol: char| !symbol.is_control() && symbol != '\u{202e}';
        assert!(error.len() < 600 && error.chars().all(is_plain), "{error}");
        assert!(error.starts_with("line 1, column "), "{error}");
    }
}
