"""Learns Snake in seconds by tabular Q-learning, with NumPy alone, and saves its best game as a GIF.

The snake sees eleven values of 0 or 1: the dangers beside it, its facing, and the way to the food. So there
are 2,048 states, and a table can hold what each of the three actions is worth in each.
"""

import argparse
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import snake_engine
from numpy.typing import NDArray

LEARNING_RATE = 0.1
# Gamma: a reward that comes one step later is worth this share of it.
DISCOUNT = 0.9
TEST_GAMES = 100
# Training never uses the seeds from here on.
FIRST_TEST_SEED = 10**9
# The features are read as the digits of a binary number.
PLACE_VALUES = 2 ** np.arange(11)

Env = gymnasium.Env[Any, Any]
Table = NDArray[np.float64]


def state_of(features: NDArray[np.uint8]) -> int:
    return int(features @ PLACE_VALUES)


def train(env: Env, games: int, seed: int) -> Table:
    table = np.zeros((2 ** len(PLACE_VALUES), 3))
    rng = np.random.default_rng(seed)
    for game in range(games):
        # Epsilon-greedy: it tries random actions often at first, and never in the last fifth of its games.
        epsilon = max(0, 0.5 * (1 - game / (0.8 * games)))
        features, _ = env.reset(seed=seed + game)
        state = state_of(features)
        terminated = truncated = False
        while not (terminated or truncated):
            action = rng.integers(3) if rng.random() < epsilon else table[state].argmax()
            features, reward, terminated, truncated, _ = env.step(action)
            next_state = state_of(features)
            future = 0 if terminated else table[next_state].max()
            td_error = float(reward) + DISCOUNT * future - table[state, action]
            table[state, action] += LEARNING_RATE * td_error
            state = next_state
    return table


def play(env: Env, table: Table, seed: int) -> tuple[int, bytes]:
    """The score and the replay of a game in which it always takes its best action."""
    features, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        features, _, terminated, truncated, info = env.step(table[state_of(features)].argmax())
    return info["score"], env.get_wrapper_attr("replay")()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="to learn from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--gif", type=Path, default=Path("q_learning.gif"))
    parser.add_argument("--watch", action="store_true", help="also play the best game in a window")
    arguments = parser.parse_args()

    env = gymnasium.make("SnakeFeatures-v0")
    table = train(env, arguments.games, arguments.seed)
    results = [play(env, table, FIRST_TEST_SEED + game) for game in range(TEST_GAMES)]
    mean_score = sum(score for score, _ in results) / TEST_GAMES
    best_score, best_replay = max(results)
    print(f"Its mean score is {mean_score:.1f} in {TEST_GAMES} new games, and its best is {best_score}.")

    snake_engine.save_gif(best_replay, arguments.gif, cell=24)
    print(f"See {arguments.gif}.")
    if arguments.watch:
        snake_engine.watch(best_replay)


if __name__ == "__main__":
    main()
