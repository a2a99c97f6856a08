"""What the three environments share: a native batch, its spaces, and arrays for it to write."""

import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from . import _checks
from ._native import Batch
from ._opening import opening_of
from ._registry import with_those_of_the_id
from ._settings import MAX_SNAKES, STRENGTHS, Settings, Strength, check_names_for_environment, task_of
from ._window import Window
from .game import Game

Observation = NDArray[Any]
Frame = str | NDArray[np.uint8]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": 10}
# The plane of the ticks until a cell is free can reach this, and the others reach 1.
MAX_PLANE_VALUE = 2


class Arrays(NamedTuple):
    """What a batch writes, for every agent of every game. The native code takes them in this order."""

    observations: Observation
    action_masks: NDArray[np.int8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    scores: NDArray[np.int64]
    lengths: NDArray[np.int64]
    causes: NDArray[np.uint8]

    def info(self, row: int) -> dict[str, Any]:
        return {
            "score": self.scores.item(row),
            "length": self.lengths.item(row),
            "action_mask": self.action_masks[row],
            "cause": self.causes[row],
        }


class Finals(NamedTuple):
    """The last observations and infos before a same-step autoreset, in flat arrays.

    The native code gives them in this order.
    """

    ended: NDArray[np.bool_]
    observations: Observation
    """Only for the games that ended. The arrays below cover every game, with zeros for the rest."""
    action_masks: NDArray[np.int8]
    scores: NDArray[np.int64]
    lengths: NDArray[np.int64]
    causes: NDArray[np.uint8]


class Games:
    """A native batch, with the arrays that it writes and the window that shows it.

    A pickle holds its public attributes by name, so those names never change.
    """

    # Whether a step stopped part way, and left only some of the games moved.
    was_interrupted = False
    # Whether the arrays have one axis for the games and one for the agents, and not one for both.
    has_agent_axis = False
    # The game that "human" shows.
    shown_game = 0

    def __init__(
        self,
        settings: Settings,
        *,
        games: int = 1,
        agents: int | None = 1,
        autoreset: bool = False,
        record: bool = True,
        threads: int = 1,
        max_episode_steps: int | None = None,
        reuses_arrays: bool = False,
        has_agent_axis: bool = False,
    ) -> None:
        """With `agents` None, every snake has one."""
        settings = with_those_of_the_id(settings)
        check_names_for_environment(settings)
        self.render_mode = settings.get("render_mode")
        _checks.one_of("render_mode", self.render_mode, [*METADATA["render_modes"], None])
        task = task_of(settings)
        opening = opening_of(settings)
        # A warning points at the line that made the environment.
        opening.warn(stacklevel=3)
        mode = opening.levels[0]
        if agents is None:
            self.agents = mode.snakes
        else:
            self.agents = _checks.whole_number("agents", agents, 1, MAX_SNAKES)
        if self.agents > mode.snakes:
            raise ValueError(
                f"agents={self.agents} needs a snake for each agent, but the game has {mode.snakes}: "
                'give rules with more, or a mode such as "duel", which has 2, or "arena", which has 4'
            )
        task.update(
            agents=self.agents, max_episode_steps=max_episode_steps, autoreset=autoreset, record=record
        )

        self.batch = Batch(opening, games, task)
        self.games = games
        self.threads = threads
        self.reuses_arrays = reuses_arrays
        self.has_agent_axis = has_agent_axis
        self.kind: str = task["observation"]["kind"]
        self.has_begun = False
        self.metadata = METADATA | {"render_fps": max(1, round(mode.ticks_per_second))}
        self._prepare()

    def _prepare(self) -> None:
        """Sets up all that a pickle leaves out."""
        self.batch.set_threads(self.threads)
        self._action_count = self.batch.action_count
        self._rows = (self.games, self.agents) if self.has_agent_axis else (self.games * self.agents,)
        self._dtype = np.float32 if self.kind == "planes" else np.uint8
        # The shape and the type of each of `Arrays`. Every step makes them, so they are worked out once.
        self._shapes = [
            (*self._rows, *self.batch.observation_shape),
            (*self._rows, self._action_count),
            *[self._rows] * 6,
        ]
        types = self._dtype, np.int8, np.float64, np.bool_, np.bool_, np.int64, np.int64, np.uint8
        self._dtypes = [np.dtype(kind) for kind in types]
        self._window: Window | None = None
        self._reused = self._new_arrays() if self.reuses_arrays else None

    def __getstate__(self) -> dict[str, Any]:
        state = {name: value for name, value in self.__dict__.items() if not name.startswith("_")}
        state["batch"] = self.batch.to_bytes()
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if "kind" not in state:
            # The second release had only these two.
            self.kind = "planes" if state["has_planes"] else "bytes"
        self.batch = Batch.from_bytes(state["batch"], self.kind)
        self._prepare()

    def observation_space(self) -> spaces.Box:
        """The space of one agent's observation."""
        highest = {"bytes": self.batch.largest_byte, "planes": MAX_PLANE_VALUE, "features": 1}
        return spaces.Box(0, highest.get(self.kind, 255), self.batch.observation_shape, self._dtype)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self._action_count)

    def _new_arrays(self) -> Arrays:
        return Arrays._make(map(np.empty, self._shapes, self._dtypes))

    def reset(self, seeds: Mapping[int, object], options: Mapping[str, Any] | None) -> Arrays:
        """Begins games again. `seeds` has the seed of each, or None, by its index."""
        game = (options or {}).get("game")
        if game is not None and not isinstance(game, Game):
            raise TypeError(f'options["game"] must be a Game, not a {type(game).__name__}')
        if game is not None and game.you >= self.agents:
            raise ValueError(
                f"the game's `you` is snake {game.you}, which the computer would steer, since agents take "
                "the first snakes: list yours first in the request's board.snakes"
            )
        checked = {index: _checks.seed(seed) for index, seed in seeds.items()}
        if not self.has_begun:
            # Random seeds are drawn only now, so that copies of an unseeded environment play different games.
            unseeded = (index for index in range(self.games) if checked.get(index) is None)
            self.batch.reset({index: secrets.randbits(64) for index in unseeded})
        if game is None:
            self.batch.reset(checked)
        else:
            for index, seed in checked.items():
                self.batch.reset_to(index, game._game, seed)
        if len(checked) == self.games:
            self.was_interrupted = False
        self.has_begun = True
        self._show()
        return self.observe()

    def observe(self) -> Arrays:
        """The games as they stand. It writes no rewards or endings."""
        arrays = self._reused or self._new_arrays()
        self.batch.observe(arrays)
        return arrays

    def step(self, actions: ArrayLike, resets_at_once: bool = False) -> tuple[Arrays, Finals | None]:
        self._check_ready("step")
        arrays = self._reused or self._new_arrays()
        interruption, finals = self.batch.step(_checks.actions(actions), arrays, resets_at_once)
        if interruption is not None:
            self.was_interrupted = True
            raise interruption
        self._show()
        return arrays, None if finals is None else Finals._make(finals)

    def _check_ready(self, call: str) -> None:
        if not self.has_begun:
            raise ResetNeeded(f"call reset before {call}")
        if self.was_interrupted:
            raise ResetNeeded("the last step was interrupted part way: call reset, for every game")

    def game(self, index: int) -> Game:
        if not self.has_begun:
            raise ResetNeeded("call reset before asking for the game")
        return Game._of(self.batch.game(index))

    def expert_actions(self, strength: Strength | None) -> NDArray[np.int64]:
        _checks.one_of("strength", strength, [*STRENGTHS, None])
        self._check_ready("asking the expert")
        return self.batch.expert_actions(strength).astype(np.int64).reshape(self._rows)

    def render(self, index: int) -> Frame | None:
        if self.render_mode == "rgb_array":
            with_alpha = self.batch.picture(index)
            return with_alpha[:, :, :3].copy()
        if self.render_mode == "ansi":
            return self.batch.text(index) + "\n"
        # Each step draws in the window, so a second picture of the same game would only halve the pace.
        if self.render_mode == "human" and index != self.shown_game:
            self.shown_game = index
            self._show()
        return None

    def _show(self) -> None:
        """Draws in the window, if there is to be one and somebody is watching it."""
        if self.render_mode != "human":
            return
        if self._window is None:
            self._window = Window()
        if self._window.is_watched:
            self._window.show(self.batch.picture(self.shown_game), 1 / self.metadata["render_fps"])

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
            self._window = None
