import copy
import pickle
import sys
import threading
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from snake_engine import SnakeEnv, SnakeVectorEnv

ID = "snake_engine:Snake-v0"
CROWDED = Path(__file__).parent / "fixtures/crowded.toml"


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
        # The last step is often a death or a meal.
        {"width": 2, "height": 2, "max_episode_steps": 1},
        {"width": 3, "height": 2, "observation": "window", "max_episode_steps": 3},
        {"rules": CROWDED},
        {"width": 4, "height": 4, "observation": "features", "actions": "relative"},
        {"width": 4, "height": 5, "observation": "pixels", "starts": "random"},
        {"levels": [1, 4, 9], "observation": "planes", "radius": 2, "dtype": "uint8", "hunger_limit": 9},
    ],
)
def test_it_gives_what_single_environments_give(autoreset, threads, copies, settings):
    native = make(threads=threads, copy=copies, autoreset_mode=autoreset, **settings)
    singles = make(vectorization_mode="sync", vector_kwargs={"autoreset_mode": autoreset}, **settings)
    assert isinstance(native, SnakeVectorEnv)
    assert native.metadata["autoreset_mode"] is autoreset
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space
    for seed in 11, [3, None, 1, 4, 1], None:
        assert data_equivalence(native.reset(seed=seed), singles.reset(seed=seed), exact=True)
    native.action_space.seed(0)
    endings = 0
    for _ in range(60):
        actions = native.action_space.sample()
        result = native.step(actions)
        assert data_equivalence(result, singles.step(actions), exact=True)
        _, _, terminated, truncated, _ = result
        ended = terminated | truncated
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
    assert envs.step([0] * 5)[0] is first
    assert np.array_equal(first, expected[1][0])


def test_a_seed_whose_random_starts_do_not_fit_gives_way_to_another():
    env = SnakeEnv(rules=CROWDED)
    for seed in range(20):
        first, _ = env.reset(seed=seed)
        again, _ = env.reset(seed=seed)
        assert np.array_equal(first, again)
    checksums = set()
    for _ in range(200):
        env.reset()
        checksums.add(env.checksum())
    assert len(checksums) > 20


def test_the_last_step_of_max_episode_steps_is_played_as_any_other():
    envs = make(32, width=2, height=2, max_episode_steps=1)
    envs.reset(seed=0)
    _, _, terminated, truncated, _ = envs.step([1] * 32)
    assert terminated.all()
    assert truncated.all()

    envs.reset(seed=0)
    boards, rewards, _, _, _ = envs.step([0] * 32)
    assert rewards.any()
    assert (boards == 3).sum() == 32, "each board has a food, also after a meal"


def test_a_reused_array_can_be_the_reset_mask_or_the_actions():
    envs = make(2, width=2, height=2, copy=False, autoreset_mode="Disabled")
    envs.reset(seed=0)
    _, rewards, terminated, _, _ = envs.step([1, 1])
    _, info = envs.reset(options={"reset_mask": terminated})
    assert info["length"].tolist() == [1, 1]
    assert info["_length"].all()
    assert terminated.all()
    assert rewards.tolist() == [-1, -1]

    envs = make(2, copy=False)
    envs.reset(seed=0)
    *_, info = envs.step([0, 0])
    _, _, terminated, _, _ = envs.step(info["score"])
    assert not terminated.any()


def test_a_reused_array_that_cannot_be_written_is_named_and_nothing_moves():
    envs = make(2, copy=False, render_mode="ansi")
    boards, _ = envs.reset(seed=0)
    before = envs.render()
    boards.flags.writeable = False
    with pytest.raises(ValueError, match="copy=False .* observations, .* read-only"):
        envs.step([0, 0])
    assert envs.render() == before


def test_actions_are_a_row_or_a_column_and_may_be_read_only():
    envs = make(4)
    row = np.array([0, 1, 2, 0])
    row.flags.writeable = False
    envs.reset(seed=0)
    expected = envs.step(row)
    envs.reset(seed=0)
    assert data_equivalence(envs.step(row.reshape(4, 1)), expected, exact=True)
    with pytest.raises(ValueError, match=r"not of shape \(2, 2\)"):
        envs.step(row.reshape(2, 2))


def test_it_releases_the_gil():
    envs = make(200, mode="arena", strength="hard")
    envs.reset(seed=0)
    actions = np.zeros(200, np.int64)
    go = threading.Event()
    stepping = False
    seen = []

    def look():
        go.wait()
        seen.append(stepping)

    other = threading.Thread(target=look)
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
    has_ending = False
    while not has_ending:
        _, _, terminated, _, _ = envs.step([0, 1, 2, 3, 0])
        has_ending = terminated.any()
    copied = duplicate(envs)
    for _ in range(20):
        actions = envs.action_space.sample()
        assert data_equivalence(copied.step(actions), envs.step(actions), exact=True)


def test_gymnasiums_wrappers_and_rendering_work():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make(2, max_episode_steps=3, render_mode="ansi"))
    envs.reset(seed=0)
    for _ in range(3):
        *_, truncated, info = envs.step(np.array([0, 2], np.int32))
    assert truncated.all()
    assert info["episode"]["l"].tolist() == [3, 3]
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
        ("integer type, not of dtype float64", lambda: envs.step(np.zeros(5))),
        ("seed must hold 5", lambda: envs.reset(seed=[1])),
        ("no option 'width'", lambda: envs.reset(options={"width": 5})),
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
