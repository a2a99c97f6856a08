"""Snake for reinforcement learning and for search.

- `Game` is the engine: read it, step it, edit it, clone it, and ask the computer for a move.
- `gymnasium.make("snake_engine:Snake-v0")` and `make_vec` give one environment or a native batch.
- `snake_engine.parallel` has PettingZoo's API, and `snake_engine.sb3` has Stable-Baselines3's.
- `watch` and `save_gif` show a replay.
"""

from . import _native
from ._registry import register as _register
from ._settings import Rewards, Settings, Sight
from .env import SnakeEnv
from .game import Game
from .parts import DIRECTIONS, Food, Piece, Pos, Snake
from .replays import save_gif, watch
from .vector import SnakeVectorEnv

__all__ = [
    "CAUSES",
    "DIRECTIONS",
    "MODES",
    "Food",
    "Game",
    "Piece",
    "Pos",
    "Rewards",
    "Settings",
    "Sight",
    "Snake",
    "SnakeEnv",
    "SnakeVectorEnv",
    "save_gif",
    "watch",
]

__version__: str = _native.VERSION

MODES: tuple[str, ...] = tuple(_native.Mode.names())
"""The names that `mode` takes."""

CAUSES: tuple[str | None, ...] = (None, *_native.causes())
"""`CAUSES[info["cause"]]` names why a snake died in that step, and is None if it did not."""

_register()
