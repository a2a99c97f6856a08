"""Snake for reinforcement learning: `gymnasium.make("snake_engine:Snake-v0")`, `make_vec` with the same
name, and `snake_engine.parallel.SnakeParallelEnv` for PettingZoo."""

import gymnasium

from ._native import Mode as _Mode
from ._settings import Rewards, Settings
from .env import SnakeEnv
from .vector import SnakeVectorEnv

__all__ = ["MODES", "Rewards", "Settings", "SnakeEnv", "SnakeVectorEnv"]

MODES: tuple[str, ...] = tuple(_Mode.names())
"""The names that `mode` takes."""

gymnasium.register(
    "Snake-v0", entry_point="snake_engine:SnakeEnv", vector_entry_point="snake_engine:SnakeVectorEnv"
)
