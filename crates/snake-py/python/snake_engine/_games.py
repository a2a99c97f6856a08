"""What the three environments share: a native batch, its spaces, and arrays for it to write."""

import reprlib
import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from . import _checks
from ._native import Batch
from ._settings import Settings, mode_of, rewards_of

Observation = NDArray[Any]
Frame = str | NDArray[np.uint8]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}


class Arrays(NamedTuple):
    """Each has a row for every agent of every game, but one of the first two is empty."""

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
        score, length = self.scores.item(row), self.lengths.item(row)
        return {"score": score, "length": length, "action_mask": self.action_masks[row]}


class Games:
    def __init__(
        self,
        settings: Settings,
        *,
        games: int = 1,
        agents: int | None = 1,
        autoreset: bool = False,
        record: bool = True,
        threads: int = 1,
        most_steps: int | None = None,
        reuses_arrays: bool = False,
    ) -> None:
        """With `agents` None, every snake has one."""
        for name in settings.keys() - Settings.__annotations__.keys():
            raise TypeError(
                f"there is no argument {name!r}; the settings are {', '.join(Settings.__annotations__)}"
            )
        observation, actions = settings.get("observation", "board"), settings.get("actions", "absolute")
        strength, hunger_limit = settings.get("strength", "medium"), settings.get("hunger_limit", "auto")
        self.render_mode, radius = settings.get("render_mode"), settings.get("radius")
        _checks.one_of("observation", observation, ["board", "window", "planes"])
        _checks.one_of("actions", actions, ["absolute", "relative"])
        _checks.one_of("strength", strength, ["easy", "medium", "hard"])
        _checks.one_of("render_mode", self.render_mode, [*METADATA["render_modes"], None])
        if hunger_limit not in ("auto", None):
            hunger_limit = _checks.whole_number("hunger_limit", hunger_limit, 1)
        if observation == "window":
            radius = _checks.whole_number("radius", 5 if radius is None else radius, 1, 255)
        elif radius is not None:
            raise ValueError('radius needs observation="window"')

        mode = mode_of(settings)
        if most_steps is not None:
            mode = mode.with_most_steps(_checks.whole_number("max_episode_steps", most_steps, 1))
        self.agents = mode.snakes if agents is None else _checks.whole_number("agents", agents, 1, 255)
        native_settings = {
            "agents": self.agents,
            "radius": radius,
            "is_relative": actions == "relative",
            "rewards": rewards_of(settings),
            "hunger_limit": hunger_limit,
            "strength": strength,
            "autoreset": autoreset,
            "record": record,
        }
        self.batch = Batch(mode, games, native_settings)
        # A pickle holds these by name.
        self.games, self.threads, self.reuses_arrays = games, threads, reuses_arrays
        self.has_planes, self.has_begun = observation == "planes", False
        self.metadata = METADATA | {"render_fps": max(1, round(mode.ticks_per_second))}
        self._prepare()

    def _prepare(self) -> None:
        self.batch.set_threads(self.threads)
        self._shape = tuple(self.batch.planes_shape if self.has_planes else self.batch.bytes_shape)
        self._reused = self.new_arrays() if self.reuses_arrays else None

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: value for name, value in self.__dict__.items() if not name.startswith("_")}
        return kept | {"batch": self.batch.to_bytes()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, batch=Batch.from_bytes(state["batch"]))
        self._prepare()

    def observation_space(self) -> spaces.Box:
        if self.has_planes:
            return spaces.Box(0, 2, self._shape, np.float32)
        return spaces.Box(0, 15, self._shape, np.uint8)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self.batch.action_count)

    def new_arrays(self) -> Arrays:
        rows = self.games * self.agents
        shape = (rows, *self._shape)
        return Arrays(
            np.empty(0 if self.has_planes else shape, np.uint8),
            np.empty(shape if self.has_planes else 0, np.float32),
            np.empty((rows, self.batch.action_count), np.int8),
            np.empty(rows, np.float64),
            np.empty(rows, np.bool_),
            np.empty(rows, np.bool_),
            np.empty(rows, np.int64),
            np.empty(rows, np.int64),
        )

    def reset(self, seeds: Iterable[tuple[int, object]]) -> None:
        """Takes the index and the seed of each game to begin again."""
        checked = {index: _checks.seed(seed) for index, seed in seeds}
        if not self.has_begun:
            # Not drawn sooner, or copies of an environment that was never seeded would play alike.
            unseeded = (index for index in range(self.games) if checked.get(index) is None)
            checked |= {index: secrets.randbits(64) for index in unseeded}
        self.batch.reset(list(checked.items()))
        self.has_begun = True

    def observe(self) -> Arrays:
        arrays = self._reused or self.new_arrays()
        self.batch.observe(arrays)
        return arrays

    def step(self, actions: ArrayLike) -> Arrays:
        if not self.has_begun:
            raise ResetNeeded("call reset before step")
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"an action must be a whole number, not {reprlib.repr(actions)}")
        arrays = self._reused or self.new_arrays()
        self.batch.step(numbers.astype(np.int64, copy=False).ravel(), arrays)
        return arrays

    def render(self, index: int) -> Frame | None:
        if self.render_mode == "rgb_array":
            return self.batch.picture(index)[:, :, :3].copy()
        return self.batch.text(index) + "\n" if self.render_mode == "ansi" else None
