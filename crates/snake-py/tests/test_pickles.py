"""Pickles of every release open, and a damaged one is refused."""

import copy
import io
import json
import pickle
import struct
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from battlesnake import request_for
from continuation import continuation
from gymnasium.utils.env_checker import data_equivalence
from snake_engine import Game, SnakeEnv, SnakeVectorEnv
from snake_engine.parallel import SnakeParallelEnv

FIXTURES = Path(__file__).parent / "fixtures"
UP, RIGHT, DOWN, LEFT = range(4)
DEATH = -7.0
KINDS = {
    "single": lambda: SnakeEnv(width=3, height=2, rewards={"death": DEATH}),
    "vector": lambda: gymnasium.make_vec(
        "Snake-v0", 2, width=3, height=2, rewards={"death": DEATH}, autoreset_mode="Disabled"
    ),
    "parallel": lambda: SnakeParallelEnv(observation="window", radius=1, rewards={"death": DEATH}),
}


class NumPy2Unpickler(pickle.Unpickler):
    """Lets NumPy 1 read the arrays and generators that NumPy 2 put in a pickle. It touches nothing of ours.

    Version 1 was only ever written under NumPy 2.
    """

    def find_class(self, module, name):
        if name == "__bit_generator_ctor":
            return lambda _: NumPy2BitGenerator()
        if name == "__generator_ctor":
            return NumPy2BitGenerator.to_generator
        module = module.replace("numpy._core", "numpy.core")
        return super().find_class(module, name)


class NumPy2BitGenerator:
    def __setstate__(self, pickled):
        self.state, _ = pickled

    def to_generator(self):
        bits = np.random.PCG64()
        bits.state = self.state
        return np.random.Generator(bits)


def load_version_1(path):
    content = path.read_bytes()
    if np.__version__.startswith("1."):
        return NumPy2Unpickler(io.BytesIO(content)).load()
    return pickle.loads(content)


def stored_pickles(version):
    """Each folder's `continuations.json` holds what its release did next.

    The computer's moves may change between releases, so a game against it has no steps there.
    """
    continuations = json.loads((FIXTURES / version / "continuations.json").read_text())
    return [
        pytest.param(FIXTURES / version / f"{name}.pickle", expected, id=name)
        for name, expected in continuations.items()
    ]


@pytest.mark.parametrize("path, expected", stored_pickles("version-1"))
def test_a_pickle_of_version_1_goes_on_as_it_did_in_its_release(path, expected):
    env = load_version_1(path)
    stored_again = pickle.loads(pickle.dumps(env))
    assert continuation(env, expected["steps"]) == expected["digests"].split()
    assert continuation(stored_again, expected["steps"]) == expected["digests"].split()


@pytest.mark.parametrize("path, expected", stored_pickles("version-2") + stored_pickles("version-3"))
def test_a_later_pickle_goes_on_as_it_did_in_its_release(path, expected):
    """These were written under NumPy 1. Version 3 is that of the batch inside, whose wrapping is still 2."""
    env = pickle.loads(path.read_bytes())
    assert continuation(env, expected["steps"]) == expected["digests"].split()


def test_pickled_games_of_version_1_open_whole():
    recorded, clone, battlesnake = pickle.loads((FIXTURES / "games-version-1.pickle").read_bytes())
    game = Game("duel", seed=5)
    game.step(["down", "up"])
    game.apply("place-food", at=(1, 1), kind=0)
    assert recorded == game
    assert recorded.replay() == game.replay()
    assert clone == game.clone()
    assert clone.clone(9) == game.clone(9)
    request = request_for(Game(starts="battlesnake", snakes=2, seed=5), 0)
    assert battlesnake == Game.from_battlesnake(request)
    assert battlesnake.you == 1


def test_a_pickle_of_version_1_goes_on_as_a_new_game_does():
    single, vector = load_version_1(FIXTURES / "version-1.pickle")
    fresh = SnakeEnv(width=8, height=6, observation="window")
    fresh.reset(seed=7)
    fresh.step(UP)
    expected = fresh.step(LEFT)
    assert data_equivalence(single.step(LEFT), expected, exact=True)
    windows, *_ = vector.step([LEFT, LEFT])
    assert np.array_equal(windows[0], expected[0])


def test_a_pickled_game_against_the_computer_keeps_its_replay():
    env = load_version_1(FIXTURES / "version-1/single-computer.pickle")
    before = env.replay()
    env.step(UP)
    assert before.startswith(b"SNAKEREP")
    assert env.replay() != before


@pytest.mark.parametrize("kind", KINDS)
def test_a_flipped_sign_of_a_reward_is_refused(kind):
    content = pickle.dumps(KINDS[kind]())
    damaged = content.replace(struct.pack("<d", DEATH), struct.pack("<d", -DEATH))
    assert damaged != content
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(damaged)


@pytest.mark.parametrize("kind", KINDS)
def test_a_flipped_bit_anywhere_in_the_state_is_refused(kind):
    env = KINDS[kind]()
    env.reset(seed=0)
    # A new attribute would show here as a second value, outside the check.
    [(_, checked)] = env.__getstate__().values()
    content = pickle.dumps(env)
    start = content.index(checked)
    for place in range(start, start + len(checked)):
        damaged = bytearray(content)
        damaged[place] ^= 1 << place % 8
        with pytest.raises(ValueError, match="damaged"):
            pickle.loads(damaged)
    with pytest.raises(ValueError, match="later release"):
        pickle.loads(content.replace(b"version-2", b"version-3"))


class Remembering(SnakeVectorEnv):
    def __init__(self):
        super().__init__(2)
        self.owner = self


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_subclass_keeps_its_own_attributes(duplicate):
    copied = duplicate(Remembering())
    assert copied.owner is copied
