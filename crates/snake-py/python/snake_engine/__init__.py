"""Snake for reinforcement learning and for search.

    import gymnasium
    import snake_engine

    env = gymnasium.make("SnakeFeatures-v0")
    observation, info = env.reset(seed=42)
    observation, reward, terminated, truncated, info = env.step(env.action_space.sample())

Call `help` on any of these to learn more:

- `SnakeEnv` is one game as a Gymnasium environment, which `gymnasium.make` gives. Start here: it describes
  the actions, observations, rewards and endings that all the environments share.
- `Settings` lists the keyword arguments of every environment.
- `SnakeVectorEnv` is a vectorized environment of many games, which `gymnasium.make_vec` gives.
- `snake_engine.sb3.SnakeVecEnv` is the same for Stable-Baselines3.
- `snake_engine.parallel.SnakeParallelEnv` is a multi-agent environment for PettingZoo.
- `Game` is the engine with no rewards or spaces. You can read it, step it, edit it and clone it.
- `watch` and `save_gif` show a replay.

`MODES` lists the built-in modes, `DIRECTIONS` names the four absolute actions, and `CAUSES[info["cause"]]`
names the cause of a death.
"""

from . import _native
from ._registry import register as _register
from ._settings import ObservationSettings, Rewards, Settings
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
    "ObservationSettings",
    "Snake",
    "SnakeEnv",
    "SnakeVectorEnv",
    "save_gif",
    "watch",
]

__version__: str = _native.VERSION

MODES: tuple[str, ...] = tuple(_native.Mode.names())
"""The names that `mode` takes."""

CAUSES: tuple[str | None, ...] = tuple(_native.causes())
"""`CAUSES[info["cause"]]` names why a snake died, and is None while it lives."""

_register()
