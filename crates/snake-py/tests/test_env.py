import copy
import itertools
import os
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
import snake_engine
from gymnasium.utils.env_checker import check_env, data_equivalence

ID = "snake_engine:Snake-v0"
UP, RIGHT, DOWN, LEFT = range(4)
CORRIDOR = """
width = 4
height = 2
foods = [{ at = [1, 0], kind = 0 }]
food_kinds = [{ keep = 0 }]
snakes = [{ body = [[0, 0]] }]
"""


@pytest.fixture
def corridor(tmp_path):
    (tmp_path / "corridor.toml").write_text(CORRIDOR)
    return tmp_path / "corridor.toml"


@pytest.fixture
def snake():
    if "SNAKE" not in os.environ:
        pytest.skip("SNAKE does not name the desktop game's binary")
    return lambda *arguments: subprocess.check_output([os.environ["SNAKE"], *arguments], text=True)


def started(seed=0, **settings):
    env = gymnasium.make(ID, **settings)
    env.reset(seed=seed)
    return env


@pytest.mark.parametrize("mode", snake_engine.MODES)
@pytest.mark.parametrize("observation", ["board", "window", "planes", "pixels", "features"])
def test_check_env_has_no_warning(mode, observation):
    actions = "relative" if len(mode) % 2 else "absolute"
    check_env(gymnasium.make(ID, mode=mode, observation=observation, actions=actions).unwrapped)


def test_the_name_alone_imports_the_package():
    program = f"import gymnasium; print(gymnasium.make('{ID}').action_space)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "Discrete(4)"


@pytest.mark.parametrize("mode", ["classic", "feast", "poison"])
@pytest.mark.parametrize("seed", [0, 42, 2**64 - 1])
def test_a_seed_gives_the_game_of_rust(snake, mode, seed):
    board = started(seed, mode=mode, render_mode="ansi").render()
    assert board == snake("show", "--mode", mode, "--seed", str(seed))


def test_a_size_of_30_by_20_is_classic():
    assert started(width=30, height=20).unwrapped.checksum() == started().unwrapped.checksum()


def test_a_game_against_the_computer_replays_in_the_desktop_game(snake, tmp_path):
    env = started(3, mode="arena", strength="easy")
    ticks = 0
    terminated = False
    while not terminated:
        _, _, terminated, _, _ = env.step(env.unwrapped.action_masks().argmax())
        ticks += 1
    (tmp_path / "game.replay").write_bytes(env.unwrapped.replay())
    assert ticks > 5
    assert snake("verify", tmp_path / "game.replay").startswith(f"verified: {ticks} ticks of arena")


def test_rewards_endings_and_the_fatal_observation(corridor):
    env = started(rules=corridor, rewards={"point": 10, "tick": -0.5})
    board, reward, terminated, truncated, info = env.step(RIGHT)
    assert (board.tolist(), reward, terminated, truncated) == ([[6, 7, 0, 0], [0] * 4], 9.5, False, False)
    assert (info["score"], info["length"], info["action_mask"].tolist()) == (1, 2, [0, 1, 1, 0])
    last, *result, _ = env.step(UP)
    assert (last.tolist(), result) == (board.tolist(), [-1.5, True, False])


@pytest.mark.parametrize("limit", [{"tick_limit": 3}, {"hunger_limit": 2}, {"max_episode_steps": 3}])
def test_a_limit_truncates(corridor, limit):
    env = started(rules=corridor, **limit)
    assert [env.step(RIGHT)[2:4] for _ in range(3)] == [(False, False), (False, False), (False, True)]


def test_relative_actions_turn_the_window(corridor):
    env = gymnasium.make(ID, rules=corridor, observation="window", radius=1, actions="relative")
    window, info = env.reset()
    assert window.tolist() == [[1, 3, 0], [1, 7, 0], [1, 1, 1]]
    assert info["action_mask"].tolist() == [0, 1, 1]
    assert env.step(2)[0].tolist() == [[1, 1, 1], [0, 7, 1], [3, 0, 1]]


def test_planes_have_one_for_each_kind_of_food():
    planes, _ = gymnasium.make(ID, mode="poison", observation="planes").reset(seed=1)
    assert planes.shape == (16, 16, 24)
    assert planes[14:].sum(axis=(1, 2)).tolist() == [2, 4]


def test_a_picture_has_the_snake_and_the_apple_in_their_cells(corridor):
    picture = started(rules=corridor, render_mode="rgb_array").render()
    assert (picture.shape, picture.dtype) == ((64, 128, 3), np.uint8)

    def colour_of(column):
        middle = picture[8:24, 32 * column + 8 : 32 * column + 24]
        return middle.mean(axis=(0, 1))

    snake = colour_of(0)
    apple = colour_of(1)
    floor = colour_of(2)
    assert (snake.argmax(), apple.argmax()) == (1, 0)
    assert min(snake.max(), apple.max()) > 2 * floor.max()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_level_is_read_as_people_save_it(tmp_path, encoding):
    (tmp_path / "level.txt").write_text("; Two rooms\n>*#.\n..#.\n", encoding, newline="\r\n")
    with pytest.warns(UserWarning, match="No snake can reach 2 cells"):
        env = started(level=str(tmp_path / "level.txt"), render_mode="ansi")
    assert env.render() == ">*##\n..##\n"


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_in_mid_game_goes_on_alike_and_needs_no_file(corridor, duplicate):
    envs = [started(mode="arena", observation="planes"), started(rules=corridor, hunger_limit=2)]
    corridor.unlink()
    for env in envs:
        env.step(RIGHT)
        copied = duplicate(env)
        for action in [DOWN, RIGHT, RIGHT, DOWN]:
            assert data_equivalence(copied.step(action), env.step(action), exact=True)
        assert copied.unwrapped.replay() == env.unwrapped.replay()
        assert data_equivalence(copied.reset(), env.reset(), exact=True)


def test_games_with_no_seed_differ_even_between_copies():
    env = gymnasium.make(ID, mode="feast")
    boards = [each.reset()[0].tobytes() for each in (copy.deepcopy(env), env, env)]
    assert len(set(boards)) == 3


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "clasic"},
        {"mode": 3},
        {"width": 1, "height": 5},
        {"width": 10**30, "height": 5},
        {"height": 2.5, "width": 5},
        {"height": None, "width": 5},
        {"width": 5, "height": 5, "mode": "duel"},
        {"rules": "x", "mode": "duel"},
        {"rules": "no such file"},
        {"rules": __file__},
        {"level": __file__},
        {"level": sys.executable},
        {"level": 0},
        {"observation": "sonar"},
        {"level": 11},
        {"level": 2, "mode": "duel"},
        {"levels": "maze.txt"},
        {"levels": []},
        {"levels": [1], "level": 2},
        {"starts": "anywhere"},
        {"snakes": 2},
        {"rules": {"widht": 5}},
        {"rules": {"width": object()}},
        {"planes": ["wall"]},
        {"planes": "wall", "observation": "planes"},
        {"planes": ["walls"], "observation": "planes"},
        {"planes": ["wall", "wall"], "observation": "planes"},
        {"dtype": "uint8"},
        {"dtype": "float64", "observation": "planes"},
        {"dtype": "bits", "observation": "planes"},
        {"radius": 3, "observation": "features"},
        {"radius": 3},
        {"radius": -1, "observation": "window"},
        {"actions": ["relative"]},
        {"rewards": {"apple": 1}},
        {"rewards": {"point": float("nan")}},
        {"rewards": 1},
        {"tick_limit": 0},
        {"hunger_limit": "never"},
        {"strength": "brutal"},
        {"render_mode": "gif"},
        {"colour": "red"},
    ],
    ids=lambda settings: next(iter(settings)),
)
def test_a_bad_argument_is_named(settings):
    with pytest.raises((TypeError, ValueError, OSError), match=next(iter(settings))):
        snake_engine.SnakeEnv(**settings)


@pytest.mark.parametrize(
    "settings, advice",
    [
        ({"seed": 1}, "give it to reset"),
        ({"num_envs": 4}, "use gymnasium.make_vec"),
        ({"max_steps": 9}, "give max_episode_steps"),
        ({"edges": "wrap"}, "goes inside rules"),
        ({"rules": {}, "width": 8, "height": 8}, "put the width and height inside rules"),
        ({"mode": "zen", "width": 8, "height": 8}, "give rules instead"),
        ({"level": 1, "width": 8, "height": 8}, "the size that it is drawn in"),
    ],
)
def test_a_misplaced_argument_is_told_where_to_go(settings, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        gymnasium.make(ID, **settings)


def test_an_unknown_option_is_named_and_changes_nothing():
    env = started().unwrapped
    before = env.checksum()
    with pytest.raises(ValueError, match="no option 'width'"):
        env.reset(options={"width": 5})
    with pytest.raises(TypeError, match="options must be a dict"):
        env.reset(options=["width"])
    assert env.checksum() == before


def test_the_length_of_a_win_counts_the_growth_that_is_owed():
    env = gymnasium.make(ID, width=2, height=2)
    env.reset(seed=0)
    for action in itertools.cycle([UP, LEFT, DOWN, RIGHT]):
        board, reward, terminated, _, info = env.step(action)
        if terminated:
            break
    assert reward > 0
    assert board.all()
    assert info["length"] == board.size + 1


def test_a_bad_action_or_seed_is_named_and_changes_nothing():
    env = started().unwrapped
    before = env.checksum()
    for action in [4, -1, 256, 2**70, 1.5, "up", None, True, [0, 1]]:
        with pytest.raises((TypeError, ValueError), match="action"):
            env.step(action)
    for seed in [-1, 2**64, 0.5]:
        with pytest.raises((TypeError, ValueError), match="seed"):
            env.reset(seed=seed)
    assert env.checksum() == before
