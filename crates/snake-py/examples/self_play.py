"""Learns Battlesnake by self-play, with NumPy alone, and saves the policy for serve_policy.py.

All four snakes of each game share one policy. It is a single layer, trained by REINFORCE, so that the
example stays short: put your own network in its place.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from snake_engine import Game, ObservationSettings, SnakeVectorEnv

# The server asks for the same, and so sees exactly what training saw.
OBSERVATION: ObservationSettings = {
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


def policy(weights: Floats, planes: Floats, masks: NDArray[Any]) -> Floats:
    """The policy: the probability of each action, for one observation or for an array of them."""
    logits = np.where(masks, flattened(planes) @ weights, -np.inf)
    odds: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities


def sample(probabilities: Floats, rng: np.random.Generator) -> NDArray[np.int64]:
    """Draws an action from each row of probabilities.

    This is a form of the Gumbel-max trick: divide by exponential noise, and take the largest.
    """
    actions: NDArray[np.int64] = (probabilities / rng.exponential(size=probabilities.shape)).argmax(axis=-1)
    return actions


def train(weights: Floats, rounds: int, seed: int) -> None:
    envs = SnakeVectorEnv(GAMES, agents=SNAKES, starts="battlesnake", rewards={"point": 0.3}, **OBSERVATION)
    rng = np.random.default_rng(seed)
    planes, info = envs.reset(seed=seed)
    for _ in range(rounds):
        steps = []
        for _ in range(STEPS_A_ROUND):
            probabilities = policy(weights, planes, info["action_mask"])
            actions = sample(probabilities, rng)
            # The gradient of each action's log-probability by the logits. It is 0 for a dead snake.
            logit_gradients = (np.eye(3)[actions] - probabilities) * info["active"][..., np.newaxis]
            inputs = flattened(planes)
            planes, rewards, terminated, truncated, info = envs.step(actions)
            steps.append((inputs, logit_gradients, rewards, terminated | truncated))

        returns = np.zeros((GAMES, SNAKES))
        for inputs, logit_gradients, rewards, has_ended in reversed(steps):
            returns = rewards + DISCOUNT * returns * ~has_ended
            weighted = logit_gradients * (returns - returns.mean())[..., np.newaxis]
            gradient = np.tensordot(inputs, weighted.astype(np.float32), axes=([0, 1], [0, 1]))
            weights += LEARNING_RATE * gradient / (GAMES * SNAKES * STEPS_A_ROUND)


def win_rate(weights: Floats) -> float:
    """In duels against a snake that takes any move which is not certain death."""
    envs = SnakeVectorEnv(TEST_GAMES, agents=2, snakes=2, starts="battlesnake", **OBSERVATION)
    rng = np.random.default_rng(0)
    planes, info = envs.reset(seed=FIRST_TEST_SEED)
    is_playing = np.ones(TEST_GAMES, np.bool_)
    wins = 0
    while is_playing.any():
        masks = info["action_mask"]
        ours = sample(policy(weights, planes[:, 0], masks[:, 0]), rng)
        theirs = sample(masks[:, 1].astype(np.float64), rng)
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

    inputs = Game(starts="battlesnake").observe(**OBSERVATION).size
    weights = np.zeros((inputs, 3), np.float32)
    print(f"Untrained, it wins {win_rate(weights):.0%} of its duels against a random safe mover.")
    train(weights, arguments.rounds, arguments.seed)
    print(f"Trained, it wins {win_rate(weights):.0%}.")
    with arguments.out.open("wb") as file:
        np.save(file, weights)
    print(f"Serve it with: python serve_policy.py {arguments.out}")


if __name__ == "__main__":
    main()
