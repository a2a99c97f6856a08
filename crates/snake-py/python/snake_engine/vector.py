"""Many games that step in one native call, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _checks
from ._games import METADATA, Arrays, Games, Observation
from ._pickling import CheckedPickle
from ._settings import Settings

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | None

MAX_GAMES = 2**20
MAX_THREADS = 256


class SnakeVectorEnv(CheckedPickle, VectorEnv[Observation, Any, NDArray[Any]]):
    """It gives what `SyncVectorEnv` gives over as many `SnakeEnv`, on any number of `threads`.

    With `copy=False`, each step writes over the arrays of the one before. A reset writes over the
    observations, and leaves the rewards and endings.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        max_episode_steps: int | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        if not isinstance(autoreset_mode, AutoresetMode):
            _checks.one_of("autoreset_mode", autoreset_mode, [mode.value for mode in AutoresetMode])
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.num_envs = _checks.whole_number("num_envs", num_envs, 1, MAX_GAMES)
        self._games = Games(
            settings,
            games=self.num_envs,
            autoreset=self.autoreset_mode is AutoresetMode.NEXT_STEP,
            record=False,
            threads=_checks.whole_number("threads", threads, 1, MAX_THREADS),
            step_limit=_step_limit(max_episode_steps),
            reuses_arrays=not copy,
        )
        self._all_games = np.ones(self.num_envs, np.bool_)
        # The games that have ended and wait for a reset. It is None unless autoreset is disabled.
        self._unreset: Flags | None = None
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._unreset = np.zeros(self.num_envs, np.bool_)
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = self._games.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = self._games.render_mode
        self.metadata = self._games.metadata | {"autoreset_mode": self.autoreset_mode}

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game i takes `seed + i`, or its own from a list. `options["reset_mask"]` picks the games."""
        _checks.options(options, ["reset_mask"])
        chosen = self._chosen_games(options or {})
        seeds: Sequence[int | None]
        if isinstance(seed, Sequence | np.ndarray):
            seeds = seed
            if len(seeds) != self.num_envs:
                raise ValueError(f"seed must hold {self.num_envs} seeds, not {len(seeds)}")
        else:
            first = _checks.seed(seed)
            super().reset(seed=first)
            seeds = [None] * self.num_envs if first is None else range(first, first + self.num_envs)
        self._games.reset({index: seeds[index] for index in _indices(chosen)})
        if self._unreset is not None:
            self._unreset &= ~chosen
        arrays = self._games.observe()
        return arrays.observations, _info_of_some(arrays, chosen)

    def _chosen_games(self, options: dict[str, Any]) -> Flags:
        # It is copied, since with `copy=False` it may be a view of an array that the reset writes.
        chosen = np.array(options.get("reset_mask", self._all_games))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        return chosen

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Releases the GIL while it plays."""
        if self._unreset is not None and self._unreset.any():
            game = self._unreset.argmax()
            raise ResetNeeded(f'game {game} has ended: call reset(options={{"reset_mask": ...}}) before step')
        stepped = self._games.step(actions)
        shown = stepped
        final_info = {}
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._unreset = stepped.terminated | stepped.truncated
        elif self.autoreset_mode is AutoresetMode.SAME_STEP:
            ended = stepped.terminated | stepped.truncated
            if ended.any():
                final_info = _final_info(stepped, ended)
                self._games.reset(dict.fromkeys(_indices(ended)))
                shown = self._games.observe()
        info = _info(shown, self._all_games) | final_info
        return shown.observations, stepped.rewards, stepped.terminated, stepped.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each game."""
        if self.render_mode is None:
            return None
        return tuple(self._games.render(index) for index in range(self.num_envs))


def _step_limit(max_episode_steps: int | None) -> int | None:
    # As in `gymnasium.make`, -1 means no limit.
    if max_episode_steps is None or max_episode_steps == -1:
        return None
    return _checks.whole_number("max_episode_steps", max_episode_steps, 1)


def _indices(chosen: Flags) -> list[int]:
    indices: list[int] = np.flatnonzero(chosen).tolist()
    return indices


def _info(arrays: Arrays, chosen: Flags) -> dict[str, Any]:
    """As Gymnasium batches it: a key with an underscore says which games have a value."""
    return {
        "score": arrays.scores,
        "_score": chosen.copy(),
        "length": arrays.lengths,
        "_length": chosen.copy(),
        "action_mask": arrays.action_masks,
        "_action_mask": chosen.copy(),
    }


def _info_of_some(arrays: Arrays, chosen: Flags) -> dict[str, Any]:
    """The other games' values are 0."""
    # Transposing puts the games on the last axis, along which NumPy broadcasts `chosen`.
    return {name: (values.T * chosen).T for name, values in _info(arrays, chosen).items()}


def _final_info(arrays: Arrays, ended: Flags) -> dict[str, Any]:
    """The last observation and info of each game that has ended, as Gymnasium batches them."""
    observations = np.full(len(ended), None, object)
    for index in np.flatnonzero(ended):
        observations[index] = arrays.observations[index].copy()
    info = _info_of_some(arrays, ended)
    return {"final_obs": observations, "_final_obs": ended, "final_info": info, "_final_info": ended.copy()}
