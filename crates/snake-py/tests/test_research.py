"""Registered tasks, levels, starts, the expert, and rendering one game."""

import pickle
from importlib.metadata import version

import gymnasium
import numpy as np
import pytest
import snake_engine
from gymnasium.utils.env_checker import check_env, data_equivalence
from snake_engine import CAUSES, Game, SnakeEnv, SnakeVectorEnv

SHAPES = {
    "Snake-v0": (20, 30),
    "SnakeFeatures-v0": (11,),
    "SnakeWindow-v0": (11, 11),
    "SnakePixels-v0": (40, 40, 3),
    "SnakeMazes-v0": (15, 11, 11),
    "Battlesnake-v0": (15, 11, 11),
    "BattlesnakeDuel-v0": (15, 11, 11),
}


@pytest.mark.parametrize("name, shape", SHAPES.items())
def test_each_id_makes_one_game_or_a_batch_that_pickles(name, shape):
    check_env(gymnasium.make(name).unwrapped)
    envs = gymnasium.make_vec(name, 3)
    assert envs.reset(seed=0)[0].shape == (3, *shape)
    copied = pickle.loads(pickle.dumps(envs))
    for _ in range(30):
        assert data_equivalence(copied.step([1] * 3), envs.step([1] * 3), exact=True)


def test_the_version_is_the_packages():
    assert snake_engine.__version__ == version("snake-engine")


def test_features_are_those_of_the_tutorials():
    env = SnakeEnv(level="...\n*.^\n..o", observation="features")
    features, _ = env.reset(seed=0)
    # Danger ahead, right and left; facing left, right, up and down; food left, right, up and down.
    assert features.tolist() == [0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0]
    *_, info = env.step(1)
    assert CAUSES[info["cause"]] == "edge"


def test_planes_are_chosen_by_name_centred_and_turned():
    sight = {"planes": ["food", "wall"], "radius": 1, "dtype": "uint8", "actions": "relative"}
    planes, _ = SnakeEnv(level="o>*\n...", observation="planes", **sight).reset(seed=0)
    assert planes.dtype == np.uint8
    assert planes.tolist() == [[[0, 255, 0], [0, 0, 0], [0, 0, 0]], [[255, 0, 0]] * 3]


def test_each_game_of_a_batch_plays_the_level_of_its_seed(tmp_path):
    (tmp_path / "second.txt").write_text(">..#\n....")
    envs = SnakeVectorEnv(4, levels=[">...\n#...", tmp_path / "second.txt"])
    envs.reset(seed=1)
    assert [envs.game(index).walls for index in range(4)] == [[(3, 0)], [(0, 1)]] * 2
    with pytest.raises(ValueError, match="level 1 differs from level 0 in its size"):
        SnakeVectorEnv(levels=[">...\n#...", ">..\n..."])


def test_random_starts_vary_and_follow_from_the_seed():
    envs = SnakeVectorEnv(50, level=3, starts="random")
    envs.reset(seed=0)
    assert len({envs.game(index).snakes[0].head for index in range(50)}) > 40
    assert envs.game(7) == Game(level=3, starts="random", seed=7)


@pytest.mark.parametrize("actions", ["absolute", "relative"])
def test_the_expert_fills_every_board(actions):
    envs = SnakeVectorEnv(8, width=4, height=4, actions=actions)
    envs.reset(seed=0)
    has_won = np.zeros(8, np.bool_)
    for _ in range(150):
        _, _, terminated, _, info = envs.step(envs.expert_actions())
        assert not info["cause"].any()
        has_won |= terminated
    assert has_won.all()


def test_the_expert_of_a_strength_is_that_opponent():
    envs = SnakeVectorEnv(3, agents=4, starts="battlesnake")
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.expert_actions()
    envs.reset(seed=0)
    for _ in range(5):
        actions = envs.expert_actions("easy")
        moves = [
            [envs.game(game).opponent_move(snake, strength="easy") for snake in range(4)] for game in range(3)
        ]
        assert np.take(snake_engine.DIRECTIONS, actions).tolist() == moves
        envs.step(actions)


@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_one_game_of_a_batch_renders_alone(render_mode):
    envs = SnakeVectorEnv(3, width=4, height=4, render_mode=render_mode)
    envs.reset(seed=0)
    assert np.array_equal(envs.render_game(2), envs.render()[2])
    assert not np.array_equal(envs.render_game(2), envs.render_game(0))
    with pytest.raises(ValueError, match="index must be from 0 to 2"):
        envs.render_game(3)
