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
from ._settings import Settings

Flags = NDArray[np.bool_]
SAME_STEP = AutoresetMode.SAME_STEP


class SnakeVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """It gives what `SyncVectorEnv` gives over as many `SnakeEnv`, on any number of `threads`.

    With `copy=False`, each step and reset writes over the arrays of the one before.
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
        self.num_envs = _checks.whole_number("num_envs", num_envs, 1, 2**20)
        self._games = Games(
            settings,
            games=self.num_envs,
            autoreset=self.autoreset_mode is AutoresetMode.NEXT_STEP,
            record=False,
            threads=_checks.whole_number("threads", threads, 1, 256),
            most_steps=None if max_episode_steps == -1 else max_episode_steps,
            reuses_arrays=not copy,
        )
        self._all_games = np.ones(self.num_envs, np.bool_)
        # The games that wait for a reset, if none comes by itself.
        self._unreset = ~self._all_games if self.autoreset_mode is AutoresetMode.DISABLED else None
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = self._games.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = self._games.render_mode
        self.metadata = self._games.metadata | {"autoreset_mode": self.autoreset_mode}

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game i takes `seed + i`, or its own from a list. `options["reset_mask"]` picks the games."""
        if isinstance(seed, Sequence | np.ndarray):
            seeds = list(seed)
            if len(seeds) != self.num_envs:
                raise ValueError(f"seed must hold {self.num_envs} seeds, not {len(seeds)}")
        else:
            first = _checks.seed(seed)
            super().reset(seed=first)
            seeds = [None if first is None else first + index for index in range(self.num_envs)]
        chosen = np.asarray((options or {}).get("reset_mask", self._all_games))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        self._games.reset((index, seeds[index]) for index in np.flatnonzero(chosen).tolist())
        if self._unreset is not None:
            self._unreset &= ~chosen
        arrays = self._games.observe()
        return arrays.observations, _info_of_some(arrays, chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Releases the GIL while it plays."""
        if self._unreset is not None and self._unreset.any():
            game = self._unreset.argmax()
            raise ResetNeeded(f'game {game} has ended: call reset(options={{"reset_mask": ...}}) before step')
        arrays, final = self._games.step(actions), {}
        rewards, terminated, truncated = arrays.rewards, arrays.terminated, arrays.truncated
        if self._unreset is not None:
            self._unreset = terminated | truncated
        if self.autoreset_mode is SAME_STEP and (ended := terminated | truncated).any():
            final = _final_info(arrays, ended)
            rewards, terminated, truncated = rewards.copy(), terminated.copy(), truncated.copy()
            self._games.reset((index, None) for index in np.flatnonzero(ended).tolist())
            arrays = self._games.observe()
        return arrays.observations, rewards, terminated, truncated, _info(arrays, self._all_games) | final

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each game."""
        return tuple(map(self._games.render, range(self.num_envs))) if self.render_mode else None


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
    return {name: (values.T * chosen).T for name, values in _info(arrays, chosen).items()}


def _final_info(arrays: Arrays, ended: Flags) -> dict[str, Any]:
    observations = np.full(len(ended), None, object)
    for index in np.flatnonzero(ended):
        observations[index] = arrays.observations[index].copy()
    info = _info_of_some(arrays, ended)
    return {"final_obs": observations, "_final_obs": ended, "final_info": info, "_final_info": ended.copy()}
