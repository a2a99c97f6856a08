"""One game, as a Gymnasium environment."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _checks
from ._games import METADATA, Games, Observation
from ._pickling import CheckedPickle
from ._settings import Settings


class SnakeEnv(CheckedPickle, gymnasium.Env[Observation, Any]):
    """The agent steers the first snake. `info` holds its `score`, `length` and `action_mask`."""

    metadata = METADATA

    def __init__(self, **settings: Unpack[Settings]) -> None:
        self._games = Games(settings)
        self.observation_space = self._games.observation_space()
        self.action_space = self._games.action_space()
        self.render_mode = self._games.render_mode
        self.metadata = self._games.metadata

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed gives the game that it gives in Rust. With none, the game follows from the last one's."""
        _checks.options(options)
        super().reset(seed=_checks.seed(seed))
        self._games.reset({0: seed})
        arrays = self._games.observe()
        return arrays.observations[0], arrays.info(0)

    def step(
        self, action: int | np.integer[Any] | NDArray[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """After the end, a step changes nothing and pays nothing."""
        arrays = self._games.step(action)
        reward = arrays.rewards.item()
        terminated = arrays.terminated.item()
        truncated = arrays.truncated.item()
        return arrays.observations[0], reward, terminated, truncated, arrays.info(0)

    def render(self) -> Any:
        """The board as text, or as rows of red, green and blue."""
        return self._games.render(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """The present `action_mask`, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._games.observe().action_masks.ravel().astype(np.bool_)

    def checksum(self) -> int:
        """Rust's `Game::checksum`, which is equal for equal games."""
        return self._games.batch.checksum(0)

    def replay(self) -> bytes:
        """The game since the last reset, as a file for `snake replay`."""
        return self._games.batch.replay(0)
