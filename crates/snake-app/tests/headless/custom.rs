use crate::driver::Driver;
use snake_app::{
    Key,
    profile::Storage,
    recipe::{Recipe, Twist},
};
use snake_core::{Direction::*, Edges, Game};

/// Each mix of twists, at each extreme.
fn recipes() -> Vec<Recipe> {
    let extremes = [
        Recipe { width: 10, height: 10, foods: 25, players: 2, computers: 7, ..Recipe::default() },
        Recipe { width: 60, height: 10, foods: 1, ..Recipe::default() },
        Recipe { width: 10, height: 60, foods: 3, computers: 1, ..Recipe::default() },
    ];
    let mut recipes = Vec::new();
    // Each bit of `mix` stands for one twist.
    for mix in 0_u32..1 << Twist::ALL.len() {
        let is_on = |twist: &Twist| mix & (1 << *twist as u32) != 0;
        for mut recipe in extremes.clone() {
            recipe.twists = Twist::ALL.into_iter().filter(is_on).collect();
            recipe.edges = if mix.count_ones() % 2 == 0 { Edges::Solid } else { Edges::Wrap };
            recipes.push(recipe);
        }
    }
    recipes
}

#[test]
fn every_recipe_is_a_valid_game_and_for_good_the_same_one() {
    let mut digest = 0u64;
    for recipe in recipes() {
        let game = Game::new(&recipe.mode().setup, 1).unwrap();
        assert_eq!(game.snakes().len() as i32, recipe.players + recipe.computers);
        digest = digest.rotate_left(7) ^ game.checksum();
    }
    assert_eq!(digest, 11_016_482_097_958_779_775);
}

#[test]
fn the_preview_follows_each_choice_and_the_game_is_remembered() {
    let mut driver = Driver::new();
    driver
        .click("Custom game")
        .click("Width")
        .click("Edges")
        .click("Computer snakes")
        .click("Storm");
    let shape = |driver: &Driver| {
        let game = driver.game();
        let rules = driver.game().rules();
        (game.width(), rules.edges, game.snakes().len(), rules.storm.is_some())
    };
    assert_eq!(shape(&driver), (25, Edges::Wrap, 2, true));
    assert!(driver.wait(1000).game().tick() > 5 && driver.says("A storm closes in"));
    assert_eq!(driver.click("Storm").click("Play").bar().names, ["You", "Computer"]);
    assert_eq!(shape(driver.another().click("Start")), (25, Edges::Wrap, 2, false));
}

#[test]
fn each_custom_game_has_its_own_scores_which_its_rule_file_shares() {
    let mut driver = Driver::new();
    driver
        .click("Custom game")
        .click("Poison")
        .click("Save as a rule file")
        .expect(&["rules/custom.toml"]);
    driver
        .click("Play")
        .play_well(|game| game.first_snake().score() == 2)
        .play_out()
        .click("Main menu");
    driver.click("Custom game").expect(&["normal speed: 2"]).click("Save as a rule file");
    driver.click("Foods").expect(&["none yet"]).click("Save as a rule file");
    assert_eq!(driver.files.list("rules"), ["rules/custom-2.toml", "rules/custom.toml"]);

    driver
        .app
        .play(snake_core::Imported::rules(&driver.file("rules/custom.toml")).unwrap().mode, 1);
    assert_eq!(driver.bar().best, Some(2));
    driver.press(Key::Escape).click("Main menu").click("Modes").click("Yours");
    assert_eq!(driver.click("custom-2.toml").click("Play").game().rules().food_kinds[0].keep, 4);
}

#[test]
fn each_twist_is_told_as_it_is_turned_on() {
    let mut driver = Driver::new();
    driver.click("Custom game");
    let told = Twist::ALL.map(|twist| driver.click(twist.name()).words().pop().unwrap());
    assert_eq!((&*told[0], &*told[8]), ("Skulls are poison.", "The dead become food."));
    assert_eq!(std::collections::HashSet::from(told).len(), Twist::ALL.len());
}

#[test]
fn choices_stop_at_their_limits_and_a_full_disk_is_named() {
    let mut driver = Driver::new();
    driver.click("Custom game");
    driver.click("Players").click("Computer snakes").click("Computer snakes").focus("Height");
    for _ in 0..12 {
        driver.turn(Left);
    }
    assert_eq!(driver.value("Height"), "5");
    driver.click("Players").expect(&["a board that is 5 high has room for 4 snakes"]);
    assert_eq!(driver.value("Players"), "2");
    driver.allow_writes(0).click("Save as a rule file").expect(&["It is not saved"]);
}
