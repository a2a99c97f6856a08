"""Plays batches in Ray's workers, which is the way past one machine, and checks them against this process.

pip install ray
"""

import os

import numpy as np
from snake_engine import SnakeVectorEnv

GAMES = 1024
STEPS = 1000


def play(envs: SnakeVectorEnv, seed: int) -> int:
    """The foods that random players eat."""
    rng = np.random.default_rng(seed)
    envs.reset(seed=seed)
    foods = 0
    for _ in range(STEPS):
        actions = rng.integers(4, size=GAMES)
        _, rewards, _, _, _ = envs.step(actions)
        foods += int(np.count_nonzero(rewards > 0))
    return foods


def main() -> None:
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Only this keeps Ray on loopback, whatever the system, and it is read on import.
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    import ray

    ray.init(address="local", num_cpus=2, include_dashboard=False)
    envs = SnakeVectorEnv(GAMES, width=10, height=10, observation="window")
    # Game i of a batch takes `seed + i`, so these are far enough apart that no two games are alike.
    seeds = [task * GAMES for task in range(4)]
    remote_play = ray.remote(play)
    foods = ray.get([remote_play.remote(envs, seed) for seed in seeds])
    assert foods == [play(envs, seed) for seed in seeds]
    print(f"{len(seeds)} tasks of {GAMES * STEPS:,} steps ate {foods} foods, as they do here")


if __name__ == "__main__":
    main()
