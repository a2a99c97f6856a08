"""Learns Battlesnake by self-play, with NumPy alone, and saves the policy for serve_policy.py.

All four snakes of each game share one policy. It is a single layer, trained by REINFORCE, so that the
example stays short: put your own network in its place.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from snake_engine import Game, Sight, SnakeVectorEnv

# The server asks for the same, and so sees exactly what training saw.
SIGHT: Sight = {
    "observation": "planes",
    "radius": 3,
    "planes": ["wall", "own_body", "other_body", "other_head", "food"],
    "actions": "relative",
}
GAMES = 128
SNAKES = 4
STEPS_A_ROUND = 32
DISCOUNT = 0.85
LEARNING_RATE = 30
TEST_GAMES = 400
# Training never uses the seeds from here on.
FIRST_TEST_SEED = 10**9

Floats = NDArray[np.floating[Any]]


def flattened(planes: Floats) -> Floats:
    """One row of inputs for each observation."""
    return planes.reshape(*planes.shape[:-3], -1)


def chances(weights: Floats, planes: Floats, masks: NDArray[Any]) -> Floats:
    """The chance of each action, for one observation or for an array of them."""
    preferences = np.where(masks, flattened(planes) @ weights, -np.inf)
    odds: Floats = np.exp(preferences - preferences.max(axis=-1, keepdims=True))
    shares: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def sample(shares: Floats, dice: np.random.Generator) -> NDArray[np.int64]:
    """Draws actions: the one whose chance is greatest for an exponential draw has just that chance."""
    actions: NDArray[np.int64] = (shares / dice.exponential(size=shares.shape)).argmax(axis=-1)
    return actions


def train(weights: Floats, rounds: int, seed: int) -> None:
    envs = SnakeVectorEnv(GAMES, agents=SNAKES, starts="battlesnake", rewards={"point": 0.3}, **SIGHT)
    dice = np.random.default_rng(seed)
    planes, info = envs.reset(seed=seed)
    for _ in range(rounds):
        steps = []
        for _ in range(STEPS_A_ROUND):
            shares = chances(weights, planes, info["action_mask"])
            actions = sample(shares, dice)
            # This is how the preferences must change to make those actions likelier.
            nudges = (np.eye(3)[actions] - shares) * info["active"][..., np.newaxis]
            inputs = flattened(planes)
            planes, rewards, terminated, truncated, info = envs.step(actions)
            steps.append((inputs, nudges, rewards, terminated | truncated))

        returns = np.zeros((GAMES, SNAKES))
        for inputs, nudges, rewards, has_ended in reversed(steps):
            returns = rewards + DISCOUNT * returns * ~has_ended
            paid_nudges = nudges * (returns - returns.mean())[..., np.newaxis]
            gradient = np.tensordot(inputs, paid_nudges.astype(np.float32), axes=([0, 1], [0, 1]))
            weights += LEARNING_RATE * gradient / (GAMES * SNAKES * STEPS_A_ROUND)


def win_rate(weights: Floats) -> float:
    """In duels against a snake that takes any move which is not certain death."""
    envs = SnakeVectorEnv(TEST_GAMES, agents=2, snakes=2, starts="battlesnake", **SIGHT)
    dice = np.random.default_rng(0)
    planes, info = envs.reset(seed=FIRST_TEST_SEED)
    is_playing = np.ones(TEST_GAMES, np.bool_)
    wins = 0
    while is_playing.any():
        masks = info["action_mask"]
        ours = sample(chances(weights, planes[:, 0], masks[:, 0]), dice)
        theirs = sample(masks[:, 1].astype(np.float64), dice)
        planes, _, terminated, truncated, info = envs.step(np.stack([ours, theirs], axis=1))
        is_alive = info["length"] > 0
        wins += int(np.count_nonzero(is_playing & is_alive[:, 0] & ~is_alive[:, 1]))
        is_playing &= ~(terminated | truncated).all(axis=1)
    return wins / TEST_GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help=f"of {GAMES * STEPS_A_ROUND:,} ticks each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("policy.npy"))
    arguments = parser.parse_args()

    inputs = Game(starts="battlesnake").observe(**SIGHT).size
    weights = np.zeros((inputs, 3), np.float32)
    print(f"Untrained, it wins {win_rate(weights):.0%} of its duels against a random safe mover.")
    train(weights, arguments.rounds, arguments.seed)
    print(f"Trained, it wins {win_rate(weights):.0%}.")
    with arguments.out.open("wb") as file:
        np.save(file, weights)
    print(f"Serve it with: python serve_policy.py {arguments.out}")


if __name__ == "__main__":
    main()
