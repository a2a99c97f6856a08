"""The ready ids, with settings of the user's own."""

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence
from snake_engine import Game, SnakeEnv

FEATURES = {"observation": "features", "actions": "relative"}
MAZES = {"starts": "random", "observation": "planes", "radius": 5, "actions": "relative"}
TEN_LEVELS = list(range(1, 11))
RULES = {"width": 9, "height": 9}


def rules_of(game):
    rules = game.to_rules()
    return {key: rules[key] for key in rules.keys() - {"width", "height", "snakes", "foods"}}


@pytest.mark.parametrize("side", [7, 11, 19])
@pytest.mark.parametrize(
    "name, settings, snakes",
    [("Battlesnake-v0", {}, 4), ("Battlesnake-v0", {"snakes": 8}, 8), ("BattlesnakeDuel-v0", {}, 2)],
)
def test_battlesnake_keeps_its_rules_on_any_of_its_boards(side, name, settings, snakes):
    env = gymnasium.make(name, width=side, height=side, **settings)
    env.reset(seed=3)
    game = env.unwrapped.game
    assert (game.width, game.height) == (side, side)
    assert [snake.health for snake in game.snakes] == [100] * snakes
    assert rules_of(game) == rules_of(Game("arena"))


def test_battlesnakes_usual_size_changes_nothing_and_a_wrong_one_is_named():
    assert Game(starts="battlesnake", width=11, height=11, seed=1) == Game(starts="battlesnake", seed=1)
    with pytest.raises(ValueError, match="odd side from 7 to 25, not a width of 10"):
        Game(starts="battlesnake", width=10, height=10)


@pytest.mark.parametrize(
    "name, given, kept",
    [
        ("SnakeFeatures-v0", {"mode": "maze"}, FEATURES),
        ("SnakeFeatures-v0", {"level": 1}, FEATURES),
        ("SnakeFeatures-v0", {"levels": [1, 2]}, FEATURES),
        ("SnakeFeatures-v0", {"rules": RULES}, FEATURES),
        ("SnakeFeatures-v0", {"starts": "battlesnake"}, FEATURES),
        ("SnakeFeatures-v0", {"width": 12}, FEATURES | {"height": 10}),
        ("SnakeMazes-v0", {"level": 1}, MAZES),
        ("SnakeMazes-v0", {"mode": "zen"}, MAZES),
        ("SnakeMazes-v0", {"rules": RULES}, MAZES),
        ("SnakeMazes-v0", {"width": 9, "height": 9}, MAZES),
        ("SnakeMazes-v0", {"mode": "maze"}, MAZES | {"levels": TEN_LEVELS}),
        ("SnakeMazes-v0", {"radius": None}, MAZES | {"levels": TEN_LEVELS}),
        ("SnakeMazes-v0", FEATURES, {"starts": "random", "levels": TEN_LEVELS}),
        ("Battlesnake-v0", {"starts": "random"}, {"mode": "arena", "observation": "planes"}),
        ("Battlesnake-v0", {"rules": RULES}, {"starts": "battlesnake", "observation": "planes"}),
    ],
)
def test_the_users_settings_win_over_an_ids(name, given, kept):
    expected = SnakeEnv(**kept | given)
    env = gymnasium.make(name, **given)
    assert data_equivalence(env.reset(seed=3), expected.reset(seed=3), exact=True)
    envs = gymnasium.make_vec(name, 1, **given)
    envs.reset(seed=3)
    assert env.unwrapped.game == envs.game(0) == expected.game


def test_the_users_own_settings_still_clash():
    with pytest.raises(ValueError, match="mode and width and height cannot"):
        gymnasium.make("SnakeFeatures-v0", mode="maze", width=8, height=8)
