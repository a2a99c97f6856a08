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
from ._settings import MAX_SNAKES, Settings, check_names, mode_of, task_of

Observation = NDArray[Any]
Frame = str | NDArray[np.uint8]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}
# The plane of the ticks until a cell is free can reach this, and the others reach 1.
MAX_PLANE_VALUE = 2


class Arrays(NamedTuple):
    """What a batch writes. Each has a row for every agent of every game, but one of the first two is empty.

    The native code takes them in this order.
    """

    bytes: NDArray[np.uint8]
    planes: NDArray[np.float32]
    action_masks: NDArray[np.int8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    scores: NDArray[np.int64]
    lengths: NDArray[np.int64]

    @property
    def observations(self) -> Observation:
        return self.bytes if self.bytes.size else self.planes

    def info(self, row: int) -> dict[str, Any]:
        return {
            "score": self.scores.item(row),
            "length": self.lengths.item(row),
            "action_mask": self.action_masks[row],
        }


class Games:
    """A pickle holds its public attributes by name, so those names never change."""

    # Whether a step stopped part way, and left only some of the games moved.
    was_interrupted = False

    def __init__(
        self,
        settings: Settings,
        *,
        games: int = 1,
        agents: int | None = 1,
        autoreset: bool = False,
        record: bool = True,
        threads: int = 1,
        step_limit: int | None = None,
        reuses_arrays: bool = False,
    ) -> None:
        """With `agents` None, every snake has one."""
        check_names(settings)
        self.render_mode = settings.get("render_mode")
        _checks.one_of("render_mode", self.render_mode, [*METADATA["render_modes"], None])
        task = task_of(settings)
        mode = mode_of(settings)
        if agents is None:
            self.agents = mode.snakes
        else:
            self.agents = _checks.whole_number("agents", agents, 1, MAX_SNAKES)
        task.update(agents=self.agents, step_limit=step_limit, autoreset=autoreset, record=record)

        self.batch = Batch(mode, games, task)
        self.games = games
        self.threads = threads
        self.reuses_arrays = reuses_arrays
        self.has_planes: bool = task["has_planes"]
        self.has_begun = False
        self.metadata = METADATA | {"render_fps": max(1, round(mode.ticks_per_second))}
        self._prepare()

    def _prepare(self) -> None:
        """Sets up all that a pickle leaves out."""
        self.batch.set_threads(self.threads)
        self._action_count = self.batch.action_count
        self._shape = tuple(self.batch.planes_shape if self.has_planes else self.batch.bytes_shape)
        self._reused = self._new_arrays() if self.reuses_arrays else None

    def __getstate__(self) -> dict[str, Any]:
        state = {name: value for name, value in self.__dict__.items() if not name.startswith("_")}
        state["batch"] = self.batch.to_bytes()
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.batch = Batch.from_bytes(state["batch"])
        self._prepare()

    def observation_space(self) -> spaces.Box:
        if self.has_planes:
            return spaces.Box(0, MAX_PLANE_VALUE, self._shape, np.float32)
        return spaces.Box(0, self.batch.max_cell_code, self._shape, np.uint8)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self._action_count)

    def _new_arrays(self) -> Arrays:
        rows = self.games * self.agents
        shape = (rows, *self._shape)
        return Arrays(
            np.empty(0 if self.has_planes else shape, np.uint8),
            np.empty(shape if self.has_planes else 0, np.float32),
            np.empty((rows, self._action_count), np.int8),
            np.empty(rows, np.float64),
            np.empty(rows, np.bool_),
            np.empty(rows, np.bool_),
            np.empty(rows, np.int64),
            np.empty(rows, np.int64),
        )

    def reset(self, seeds: Mapping[int, object]) -> None:
        """Begins games again. `seeds` has the seed of each, or None, by its index."""
        checked = {index: _checks.seed(seed) for index, seed in seeds.items()}
        if not self.has_begun:
            # These are not drawn sooner, or copies of an environment that was never seeded would play alike.
            for index in range(self.games):
                if checked.get(index) is None:
                    checked[index] = secrets.randbits(64)
        self.batch.reset(checked)
        self.has_begun = True
        if len(checked) == self.games:
            self.was_interrupted = False

    def observe(self) -> Arrays:
        """The games as they stand. It writes no rewards or endings."""
        arrays = self._reused or self._new_arrays()
        self.batch.observe(arrays)
        return arrays

    def step(self, actions: ArrayLike) -> Arrays:
        if not self.has_begun:
            raise ResetNeeded("call reset before step")
        if self.was_interrupted:
            raise ResetNeeded("the last step was interrupted part way: call reset, for every game")
        arrays = self._reused or self._new_arrays()
        interruption = self.batch.step(_checks.actions(actions), arrays)
        if interruption is not None:
            self.was_interrupted = True
            raise interruption
        return arrays

    def render(self, index: int) -> Frame | None:
        if self.render_mode == "rgb_array":
            with_alpha = self.batch.picture(index)
            return with_alpha[:, :, :3].copy()
        if self.render_mode == "ansi":
            return self.batch.text(index) + "\n"
        return None
