"""One game, as a Gymnasium environment."""

from typing import Any, Literal, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _checks
from ._games import METADATA, Games, Observation
from ._pickling import CheckedPickle
from ._settings import Settings, Strength
from .game import Game
from .parts import DIRECTIONS

# Up, right, down and left, as letters and as pygame's codes for the arrow keys.
_LETTER_KEYS = [ord(letter) for letter in "wdsa"]
_ARROW_KEYS = [0x4000_0052, 0x4000_004F, 0x4000_0051, 0x4000_0050]
# The relative actions.
_LEFT, _STRAIGHT, _RIGHT = range(3)


class SnakeEnv(CheckedPickle, gymnasium.Env[Observation, Any]):
    """The agent steers the first snake, and the computer steers any others. See `Settings` for the rest.

    Actions: 0 up, 1 right, 2 down and 3 left. With `actions="relative"`: 0 left, 1 straight and 2 right.

    Observations, by `observation`:

    - "board" and "window": a byte for each cell. 0 is empty, 1 a wall, 2 a portal, 3 a food, 4 and 5
      another's body and head, and 6 and 7 one's own. A hazard adds 8, and a piece 16.
    - "planes": planes × rows × columns, which also show facings, health and each kind of food.
    - "pixels": rows × columns × red, green and blue, at least 36 by 36.
    - "features": eleven uint8 of 0 or 1. They are danger ahead, right and left; facing left, right, up and
      down; and food to the left, to the right, above and below.

    Rewards: 1 for each point of score, -1 for dying, and 1 for a win. `rewards` changes them.

    Endings: a death terminates, as does a full board, the goal, or outliving every rival. The tick limit
    and the hunger limit truncate.

    `info` holds the `score`, the `length`, the `action_mask`, and the `cause` of a death among `CAUSES`.
    """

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
        """A seed gives the game that it gives in Rust. With none, the game follows from the last one's.

        `options={"game": game}` goes on from a copy of a `Game`. A seed then only places its future food.
        """
        _checks.options(options, ["game"])
        super().reset(seed=_checks.seed(seed))
        arrays = self._games.reset({0: seed}, options)
        return arrays.observations[0], arrays.info(0)

    def step(
        self, action: int | np.integer[Any] | NDArray[Any] | Literal["keep-going"]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """After the end, a step changes nothing and pays nothing.

        "keep-going" stands for the action that goes straight on, as the `noop` of `gymnasium.utils.play`.
        """
        if isinstance(action, str) and action == "keep-going":
            action = _STRAIGHT if self._is_relative() else DIRECTIONS.index(self.game.snakes[0].facing)
        arrays, _ = self._games.step(action)
        reward = arrays.rewards.item()
        terminated = arrays.terminated.item()
        truncated = arrays.truncated.item()
        return arrays.observations[0], reward, terminated, truncated, arrays.info(0)

    def render(self) -> Any:
        """The board as text, or as rows of red, green and blue. "human" draws at each step by itself."""
        return self._games.render(0)

    def close(self) -> None:
        self._games.close()

    @property
    def game(self) -> Game:
        """An exact copy of the game as it stands. Changing it leaves the environment as it is."""
        return self._games.game(0)

    def expert_action(self, strength: Strength | None = None) -> int:
        """What the computer would do: the opponent of this strength, or by default the best player."""
        return int(self._games.expert_actions(strength)[0])

    def get_keys_to_action(self) -> dict[tuple[int, ...], int]:
        """The arrow keys and W, A, S and D, for `gymnasium.utils.play`."""
        by_direction = [_STRAIGHT, _RIGHT, _STRAIGHT, _LEFT] if self._is_relative() else [0, 1, 2, 3]
        keys = zip(_LETTER_KEYS + _ARROW_KEYS, by_direction * 2, strict=True)
        return {(key,): action for key, action in keys}

    def _is_relative(self) -> bool:
        return self._games.batch.action_count < len(DIRECTIONS)

    def action_masks(self) -> NDArray[np.bool_]:
        """The present `action_mask`, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._games.observe().action_masks.ravel().astype(np.bool_)

    def checksum(self) -> int:
        """Rust's `Game::checksum`, which is equal for equal games."""
        return self._games.batch.checksum(0)

    def replay(self) -> bytes:
        """The game since the last reset, for `watch`, `save_gif` and `snake replay`."""
        return self._games.batch.replay(0)
