"""Trains PPO on a 6x6 board on the CPU, plots its scores, and saves a replay of its best game.

pip install stable-baselines3 matplotlib
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from snake_engine import Settings, SnakeEnv
from snake_engine.sb3 import SnakeVecEnv
from stable_baselines3 import PPO

SIDE = 6
# The snake sees these three things for 5 cells round its head, turned so that it faces up.
TASK: Settings = {
    "width": SIDE,
    "height": SIDE,
    "observation": "planes",
    "planes": ["wall", "food", "own_body"],
    "radius": 5,
    "actions": "relative",
}
ENVS = 64
STEPS_A_ROUND = 32_768
TEST_GAMES = 200
# Training never uses the seeds from here on.
FIRST_TEST_SEED = 10**9


class Evaluation(NamedTuple):
    mean_score: float
    best_score: int
    best_replay: bytes


def evaluate(policy: Callable[[NDArray[Any]], Any], games: int) -> Evaluation:
    """Plays the games side by side, so that the policy chooses for all of them in one call."""
    playing = {}
    for index in range(games):
        env = SnakeEnv(**TASK)
        observation, _ = env.reset(seed=FIRST_TEST_SEED + index)
        playing[env] = observation
    results: list[tuple[int, bytes]] = []
    while playing:
        actions = policy(np.stack(list(playing.values())))
        for env, action in zip(list(playing), actions, strict=True):
            observation, _, terminated, truncated, info = env.step(action)
            playing[env] = observation
            if terminated or truncated:
                results.append((info["score"], env.replay()))
                del playing[env]
    mean_score = sum(score for score, _ in results) / games
    best_score, best_replay = max(results)
    return Evaluation(mean_score, best_score, best_replay)


def make_model(seed: int) -> PPO:
    return PPO(
        "MlpPolicy",
        SnakeVecEnv(ENVS, **TASK),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.95,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )


def plot(steps: list[int], means: list[float], random_mean: float) -> Figure:
    """The learning curve."""
    figure = Figure()
    axes = figure.add_subplot(
        title=f"PPO on {SIDE}×{SIDE}", xlabel="steps", ylabel=f"mean score of {TEST_GAMES} games"
    )
    axes.plot(steps, means, label="PPO")
    axes.axhline(random_mean, color="grey", linestyle="--", label="a random player")
    axes.legend()
    return figure


def new_run_folder(parent: Path) -> Path:
    """Makes run-1, or else run-2 and so on, so that no run writes over the results of another."""
    number = 1
    while (parent / f"run-{number}").exists():
        number += 1
    folder = parent / f"run-{number}"
    folder.mkdir(parents=True)
    return folder


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help=f"of {STEPS_A_ROUND:,} steps each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--out", type=Path, default=Path("ppo"), help="each run gets a new folder in this one"
    )
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    folder = new_run_folder(arguments.out)
    replay_path = folder / "best.replay"
    curve_path = folder / "curve.png"
    # The network is too small to gain from more threads.
    torch.set_num_threads(1)

    rng = np.random.default_rng(arguments.seed)
    random_mean = evaluate(lambda windows: rng.integers(3, size=len(windows)), 10 * TEST_GAMES).mean_score
    print(f"A random player scores {random_mean:.2f}.")

    model = make_model(arguments.seed)

    def learned_policy(windows: NDArray[Any]) -> Any:
        actions, _ = model.predict(windows, deterministic=True)
        return actions

    start = time.monotonic()
    steps = []
    means = []
    best_score = -1
    for number in range(1, arguments.rounds + 1):
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        result = evaluate(learned_policy, TEST_GAMES)
        if result.best_score > best_score:
            best_score = result.best_score
            replay_path.write_bytes(result.best_replay)
        mean = result.mean_score
        steps.append(model.num_timesteps)
        means.append(mean)
        print(
            f"round {number}/{arguments.rounds}, {steps[-1]:,} steps, {time.monotonic() - start:.0f} s:",
            f"mean score {mean:.2f}, {mean / random_mean:.0f} times random; best game {best_score}",
            flush=True,
        )

    plot(steps, means, random_mean).savefig(curve_path)
    print(f"See {curve_path}, and run: python -m snake_engine replay {replay_path}")


if __name__ == "__main__":
    main()
