"""Against Stable-Baselines3 itself, which .ci/python installs apart."""

import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

pytest.importorskip("stable_baselines3")

from gymnasium.utils.env_checker import data_equivalence
from snake_engine import Game, SnakeEnv
from snake_engine.sb3 import SnakeVecEnv
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.preprocessing import is_image_space
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack, VecMonitor


@pytest.mark.parametrize(
    "settings", [{"width": 2, "height": 7}, {"mode": "arcade"}, {"mode": "arena", "radius": 4}]
)
def test_pixels_pass_its_check_for_images(settings):
    env = SnakeEnv(observation="pixels", **settings)
    assert is_image_space(env.observation_space, check_channels=True)
    check_env(env)


def test_it_gives_what_dummy_vec_env_gives():
    settings = {"width": 4, "height": 4, "observation": "window", "max_episode_steps": 4}
    native = SnakeVecEnv(5, **settings)
    singles = DummyVecEnv([lambda: gymnasium.make("Snake-v0", **settings)] * 5)
    given = {"game": Game(width=4, height=4, seed=77)}
    for envs in native, singles:
        envs.seed(3)
        envs.set_options([{}, given, {}, {}, {}])
    for _ in range(2):
        assert data_equivalence(native.reset(), singles.reset(), exact=True)
    dice = np.random.default_rng(0)
    endings = set()
    for _ in range(40):
        actions = dice.integers(4, size=5)
        result = native.step(actions)
        assert data_equivalence(result, singles.step(actions), exact=True)
        assert data_equivalence(native.reset_infos, singles.reset_infos, exact=True)
        assert np.array_equal(native.env_method("action_masks"), singles.env_method("action_masks"))
        endings |= {info["TimeLimit.truncated"] for info in result[3] if "terminal_observation" in info}
    assert endings == {False, True}


def test_its_network_for_pictures_trains_through_its_wrappers():
    envs = SnakeVecEnv(2, width=6, height=6, observation="pixels", hunger_limit=8, render_mode="rgb_array")
    wrapped = VecFrameStack(VecMonitor(envs), 2)
    model = PPO("CnnPolicy", wrapped, n_steps=16, batch_size=32, n_epochs=1, seed=0, device="cpu").learn(32)
    assert model.ep_info_buffer
    rewards, _ = evaluate_policy(model, wrapped, n_eval_episodes=2, return_episode_rewards=True)
    assert len(rewards) == 2
    assert wrapped.render().shape[2] == 3


def test_a_stored_pickle_goes_on_as_a_new_batch_does():
    stored = pickle.loads((Path(__file__).parent / "fixtures/sb3-version-2.pickle").read_bytes())
    fresh = SnakeVecEnv(2, width=6, height=6, observation="features", actions="relative", max_episode_steps=5)
    fresh.seed(3)
    fresh.reset()
    fresh.step(np.array([0, 2]))
    assert np.array_equal(stored.env_method("action_masks"), fresh.env_method("action_masks"))
    for _ in range(12):
        actions = np.array([1, 0])
        assert data_equivalence(stored.step(actions), fresh.step(actions), exact=True)
