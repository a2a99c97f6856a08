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
    """One game of Snake, as a Gymnasium environment.

    The agent steers the first snake, which grows and scores by eating food. It dies if it hits the edge, a
    wall or a snake. The computer steers any other snakes. `help(snake_engine.Settings)` lists the keyword
    arguments.

    Actions:
        By default the space is `Discrete(4)`: 0 is up, 1 right, 2 down and 3 left. In most modes, an action
        that would reverse the snake is ignored.

        With `actions="relative"` it is `Discrete(3)`: 0 turns left, 1 goes straight and 2 turns right.

    Observations:
        The setting `observation` chooses one of these.

        - "board" (the default): a `uint8` for each cell, of shape (height, width). 0 is empty, 1 a wall,
          2 a portal, 3 a food, 4 a rival's body, 5 a rival's head, 6 your body and 7 your head. A hazard
          adds 8, and a piece adds 16.
        - "window": the same numbers, for the square of `radius` cells on each side of the head.
        - "planes": a `float32` grid for each kind of thing, of shape (planes, rows, columns). In order, they
          are wall, portal, damage, own_head, own_body, other_head, other_body, up, right, down, left,
          health, ticks_until_free, expiry, food, and then food_1 and so on for more kinds of food.
        - "pixels": an RGB image of shape (rows, columns, 3), at least 36 pixels on each side.
        - "features": eleven `uint8` values of 0 or 1. Three tell of danger ahead, to the right and to the
          left. Four tell whether the snake faces left, right, up or down. Four tell whether the food is to
          the left, to the right, above or below.

    Rewards:
        1 for each point of score, -1 for dying and 1 for winning. To change them, make the environment with
        the setting `rewards`. Its keys and their defaults are `{"point": 1, "death": -1, "win": 1,
        "tick": 0}`, where "tick" is paid for every step. Assigning to `env.rewards` changes nothing.

    Endings:
        An episode terminates when the snake dies, or when the rules end the game: the board is full, a snake
        has reached the goal, or every rival is dead.

        It is truncated at the `tick_limit`, or when the snake has not eaten for `hunger_limit` steps.

    Info:
        - "score" and "length" are the snake's. Its length is 0 once it is dead.
        - "action_mask" is 0 for each action that is certain death or is ignored, and otherwise 1. If no
          action is safe, it is all 1.
        - "cause" is 0 while the snake lives, and then tells why it died. `CAUSES[info["cause"]]` names it.

    Registered ids:
        "Snake-v0" has the default settings. "SnakeFeatures-v0", "SnakeWindow-v0" and "SnakePixels-v0" play a
        10×10 board with those observations. "SnakeMazes-v0" plays ten mazes from random starts.
        "Battlesnake-v0" and "BattlesnakeDuel-v0" play by Battlesnake's rules against three rivals or one.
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
        """Starts an episode, and returns its first observation and info.

        A seed always gives the same game. With no seed, the next one is derived from the last, so seeding
        the first reset fixes a whole run.

        `options={"game": game}` starts from a copy of a `Game` of the same size and rules. A seed then only
        decides where new food appears.
        """
        _checks.options(options, ["game"])
        super().reset(seed=_checks.seed(seed))
        arrays = self._games.reset({0: seed}, options)
        return arrays.observations[0], arrays.info(0)

    def step(
        self, action: int | np.integer[Any] | NDArray[Any] | Literal["keep-going"]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays one tick, and returns the observation, the reward, terminated, truncated and the info.

        After the episode has ended, a step changes nothing and pays nothing. The action "keep-going" goes
        straight on, and is meant as the `noop` of `gymnasium.utils.play`.
        """
        if isinstance(action, str) and action == "keep-going":
            action = _STRAIGHT if self._is_relative() else DIRECTIONS.index(self.game.snakes[0].facing)
        arrays, _ = self._games.step(action)
        reward = arrays.rewards.item()
        terminated = arrays.terminated.item()
        truncated = arrays.truncated.item()
        return arrays.observations[0], reward, terminated, truncated, arrays.info(0)

    def render(self) -> Any:
        """Returns text for "ansi" and an RGB image for "rgb_array". "human" draws by itself at each step."""
        return self._games.render(0)

    def close(self) -> None:
        """Closes the window, if there is one."""
        self._games.close()

    @property
    def game(self) -> Game:
        """An exact copy of the game as it stands. Changing it leaves the environment as it is."""
        return self._games.game(0)

    def expert_action(self, strength: Strength | None = None) -> int:
        """The action that the computer would take now, for imitation learning.

        By default it asks the solver where that can fill the board, and the hard opponent elsewhere. With a
        strength of "easy", "medium" or "hard", it asks that opponent.
        """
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
        """A number that is equal for equal games. It is Rust's `Game::checksum`."""
        return self._games.batch.checksum(0)

    def replay(self) -> bytes:
        """The episode so far as a replay file's bytes, for `watch`, `save_gif` and `snake replay`."""
        return self._games.batch.replay(0)
