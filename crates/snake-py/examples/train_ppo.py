"""Trains PPO on a 6x6 board on the CPU, plots its scores, and saves its best game for `snake replay`.

pip install stable-baselines3 matplotlib
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import Env
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from matplotlib.figure import Figure
from numpy.typing import NDArray
from snake_engine import SnakeEnv
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

SIDE, RADIUS = 6, 5
ENVS, STEPS_A_ROUND = 64, 32_768
# The bytes of a wall, a food and the snake's own body.
SEEN = np.array([1, 3, 6], np.uint8).reshape(3, 1, 1)


def make_env() -> Env[Any, Any]:
    env = SnakeEnv(width=SIDE, height=SIDE, observation="window", radius=RADIUS, actions="relative")
    # A byte names what a cell holds and is no quantity, so the network gets a 0 or 1 for each name.
    space = Box(0, 1, (len(SEEN) * (2 * RADIUS + 1) ** 2,), np.float32)
    return TransformObservation(env, lambda window: (window == SEEN).ravel().astype(np.float32), space)


def evaluate(policy: Callable[[NDArray[Any]], Any], games: int) -> tuple[float, int, bytes]:
    """The mean score, and the score and replay of the best game. Training never uses these seeds."""
    playing = [make_env() for _ in range(games)]
    observations = [env.reset(seed=10**9 + index)[0] for index, env in enumerate(playing)]
    results: list[tuple[int, bytes]] = []
    while playing:
        turns, playing, observations = zip(playing, policy(np.stack(observations)), strict=True), [], []
        for env, action in turns:
            observation, _, terminated, truncated, info = env.step(action)
            if terminated or truncated:
                results.append((info["score"], env.get_wrapper_attr("replay")()))
            else:
                playing.append(env)
                observations.append(observation)
    return sum(score for score, _ in results) / games, *max(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help=f"of {STEPS_A_ROUND:,} steps each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("ppo"), help="a folder for the plot and the replay")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    # The network is too small to gain from more.
    torch.set_num_threads(1)

    dice = np.random.default_rng(arguments.seed)
    random_mean, _, _ = evaluate(lambda windows: dice.integers(3, size=len(windows)), 2000)
    print(f"A random player scores {random_mean:.2f}.")

    envs = make_vec_env(make_env, ENVS, seed=arguments.seed)
    model = PPO(
        "MlpPolicy", envs, n_steps=64, batch_size=512, n_epochs=4, learning_rate=1e-3, gamma=0.95,
        ent_coef=0.01, seed=arguments.seed, device="cpu",
    )  # fmt: skip
    start, steps, means, best_score = time.monotonic(), [], [], -1
    for number in range(1, arguments.rounds + 1):
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        mean, score, replay = evaluate(lambda windows: model.predict(windows, deterministic=True)[0], 200)
        if score > best_score:
            best_score = score
            (arguments.out / "best.replay").write_bytes(replay)
        steps.append(model.num_timesteps)
        means.append(mean)
        print(
            f"round {number}/{arguments.rounds}, {steps[-1]:,} steps, {time.monotonic() - start:.0f} s:",
            f"mean score {mean:.2f}, {mean / random_mean:.0f} times random; best game {best_score}",
            flush=True,
        )

    figure = Figure()
    axes = figure.add_subplot(title=f"PPO on {SIDE}×{SIDE}", xlabel="steps", ylabel="mean score of 200 games")
    axes.plot(steps, means, label="PPO")
    axes.axhline(random_mean, color="grey", linestyle="--", label="a random player")
    axes.legend()
    figure.savefig(arguments.out / "curve.png")
    print(f"See {arguments.out / 'curve.png'}, and run: snake replay {arguments.out / 'best.replay'}")


if __name__ == "__main__":
    main()
