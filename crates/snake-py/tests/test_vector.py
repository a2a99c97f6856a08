import copy
import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from snake_engine import SnakeVectorEnv

ID = "snake_engine:Snake-v0"


def make(count=5, **settings):
    return gymnasium.make_vec(ID, count, **settings)


@pytest.mark.parametrize("autoreset", AutoresetMode)
@pytest.mark.parametrize("threads, copies", [(1, True), (2, False), (9, True)])
@pytest.mark.parametrize(
    "settings",
    [
        {"width": 5, "height": 4, "observation": "window", "hunger_limit": 6},
        {"mode": "arena", "observation": "planes", "actions": "relative", "rewards": {"tick": 0.1}},
        {"mode": "twin", "tick_limit": 9, "max_episode_steps": 12},
    ],
)
def test_it_gives_what_single_environments_give(autoreset, threads, copies, settings):
    native = make(threads=threads, copy=copies, autoreset_mode=autoreset, **settings)
    singles = make(vectorization_mode="sync", vector_kwargs={"autoreset_mode": autoreset}, **settings)
    assert isinstance(native, SnakeVectorEnv) and native.metadata["autoreset_mode"] is autoreset
    assert (native.observation_space, native.action_space) == (
        singles.observation_space,
        singles.action_space,
    )
    for seed in 11, [3, None, 1, 4, 1], None:
        assert data_equivalence(native.reset(seed=seed), singles.reset(seed=seed), exact=True)
    native.action_space.seed(0)
    endings = 0
    for _ in range(60):
        actions = native.action_space.sample()
        result = native.step(actions)
        assert data_equivalence(result, singles.step(actions), exact=True)
        ended = result[2] | result[3]
        endings += ended.sum()
        if autoreset is AutoresetMode.DISABLED and ended.any():
            results = (envs.reset(options={"reset_mask": ended}) for envs in (native, singles))
            assert data_equivalence(*results, exact=True)
    assert endings >= 10


def test_arrays_are_written_over_only_when_asked():
    envs = make(mode="feast")
    held = [envs.reset(seed=0), envs.step([0] * 5)]
    expected = copy.deepcopy(held)
    for _ in range(40):
        envs.step([0] * 5)
    envs.reset()
    assert data_equivalence(held, expected, exact=True)

    envs = make(mode="feast", copy=False)
    first, _ = envs.reset(seed=0)
    assert envs.step([0] * 5)[0] is first and np.array_equal(first, expected[1][0])


def test_it_releases_the_gil():
    envs, stepping, seen = make(200, mode="arena", strength="hard"), False, []
    envs.reset(seed=0)
    actions, go = np.zeros(200, np.int64), threading.Event()
    other = threading.Thread(target=lambda: (go.wait(), seen.append(stepping)))
    other.start()
    # The other thread can now run only when this one lets go of the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        stepping = True
        for _ in range(200):
            if not seen:
                envs.step(actions)
        stepping = False
        other.join()
    finally:
        sys.setswitchinterval(interval)
    assert seen == [True]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
@pytest.mark.parametrize("copies", [True, False])
def test_a_copy_in_mid_game_goes_on_alike(duplicate, copies):
    envs = make(width=4, height=4, observation="window", threads=2, copy=copies)
    envs.reset(seed=1)
    while not envs.step([0, 1, 2, 3, 0])[2].any():
        pass
    twin = duplicate(envs)
    for _ in range(20):
        actions = envs.action_space.sample()
        assert data_equivalence(twin.step(actions), envs.step(actions), exact=True)


def test_gymnasiums_wrappers_and_rendering_work():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make(2, max_episode_steps=3, render_mode="ansi"))
    envs.reset(seed=0)
    *_, truncated, info = [envs.step(np.array([0, 2], np.int32)) for _ in range(3)][-1]
    assert truncated.all() and info["episode"]["l"].tolist() == [3, 3]
    assert ["^" in frame for frame in envs.render()] == [True, False]


@pytest.mark.parametrize(
    "settings",
    [
        {"num_envs": 0},
        {"num_envs": 1000, "width": 4096, "height": 4096},
        {"threads": 0},
        {"autoreset_mode": "never"},
        {"max_episode_steps": 0},
    ],
)
def test_a_bad_argument_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        SnakeVectorEnv(**settings)


def test_bad_calls_are_named():
    envs = make()
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0] * 5)
    envs.reset()
    for words, call in [
        ("actions must hold 5", lambda: envs.step([0] * 4)),
        ("action must be a whole number", lambda: envs.step(np.zeros(5))),
        ("seed must hold 5", lambda: envs.reset(seed=[1])),
        ("reset_mask", lambda: envs.reset(options={"reset_mask": [1, 0]})),
    ]:
        with pytest.raises((TypeError, ValueError), match=words):
            call()


def test_with_autoreset_disabled_a_finished_game_must_be_reset():
    envs = gymnasium.make_vec(ID, 2, width=4, height=4, autoreset_mode="Disabled")
    envs.reset(seed=0)
    envs.step([0, 1])
    _, _, terminated, _, _ = envs.step([0, 1])
    assert terminated.tolist() == [False, True]
    with pytest.raises(gymnasium.error.ResetNeeded, match="game 1 has ended"):
        envs.step([1, 1])
    envs.reset(options={"reset_mask": terminated})
    assert not envs.step([1, 1])[2].any()
