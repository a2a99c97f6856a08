"""Many games that step in one native call, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Space
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _checks
from ._games import METADATA, Arrays, Finals, Games, Observation
from ._pickling import CheckedPickle
from ._settings import Settings, Strength
from .game import Game

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | None

MAX_GAMES = 2**20
MAX_THREADS = 256


class SnakeVectorEnv(CheckedPickle, VectorEnv[Observation, Any, NDArray[Any]]):
    """It gives what `SyncVectorEnv` gives over as many `SnakeEnv`, whose docstring describes the actions,
    observations, rewards and endings. The results are the same on any number of `threads`.

    With `agents=n`, agents steer the first n snakes of each game, and every array has an axis for them
    after that of the games. An agent whose snake has died stays terminated, is paid 0 and has its actions
    ignored until all in its game have ended. `info["active"]` says whose next action counts.

    With `copy=False`, each step writes over the arrays of the one before. A reset writes over the
    observations, and leaves the rewards and endings.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        agents: int | None = None,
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
            agents=1 if agents is None else agents,
            has_agent_axis=agents is not None,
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
        self.single_observation_space: Space[Any] = self._games.observation_space()
        self.single_action_space: Space[Any] = self._games.action_space()
        if agents is not None:
            self.single_observation_space = batch_space(self.single_observation_space, agents)
            self.single_action_space = batch_space(self.single_action_space, agents)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = self._games.render_mode
        self.metadata = self._games.metadata | {"autoreset_mode": self.autoreset_mode}

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game i takes `seed + i`, or its own from a list. `options["reset_mask"]` picks the games.

        `options["game"]` makes each of them go on from a `Game`, whose future food its seed then places.
        """
        _checks.options(options, ["reset_mask", "game"])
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
        arrays = self._games.reset({index: seeds[index] for index in _indices(chosen)}, options)
        if self._unreset is not None:
            self._unreset &= ~chosen
        info = _info(arrays, chosen)
        if self._games.has_agent_axis:
            info |= {"active": arrays.lengths > 0, "_active": chosen.copy()}
        # Transposing puts the games on the last axis, along which NumPy broadcasts `chosen`.
        return arrays.observations, {name: (values.T * chosen).T for name, values in info.items()}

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
        has_agents = self._games.has_agent_axis
        if has_agents:
            actions = self._in_one_row(actions)
        resets_at_once = self.autoreset_mode is AutoresetMode.SAME_STEP
        arrays, finals = self._games.step(actions, resets_at_once)
        info = _info(arrays, self._all_games)
        if has_agents:
            active = arrays.lengths > 0 if resets_at_once else ~(arrays.terminated | arrays.truncated)
            info |= {"active": active, "_active": self._all_games.copy()}
        if finals is not None:
            _add_finals(info, finals, arrays)
        if self._unreset is not None:
            ended = arrays.terminated | arrays.truncated
            self._unreset = np.asarray(ended.all(axis=1)) if has_agents else ended
        return arrays.observations, arrays.rewards, arrays.terminated, arrays.truncated, info

    def _in_one_row(self, actions: ArrayLike) -> NDArray[Any]:
        by_game = np.asarray(actions)
        if by_game.shape != self.action_space.shape:
            raise ValueError(f"actions must be of shape {self.action_space.shape}, not {by_game.shape}")
        return by_game.ravel()

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each game. "human" draws one game at each step by itself."""
        if self.render_mode in (None, "human"):
            return None
        return tuple(self._games.render(index) for index in range(self.num_envs))

    def render_game(self, index: int) -> Any:
        """The frame of one game, without drawing the rest. With "human", the window shows it from now on."""
        return self._games.render(self._checked(index))

    def game(self, index: int) -> Game:
        """An exact copy of one game as it stands."""
        return self._games.game(self._checked(index))

    def expert_actions(self, strength: Strength | None = None) -> NDArray[np.int64]:
        """What the computer would do in each agent's place, as `step` takes it.

        It is the opponent of this strength. By default it is the solver wherever that can fill the board,
        and the hard opponent elsewhere.
        """
        return self._games.expert_actions(strength)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment whose making failed.
        if hasattr(self, "_games"):
            self._games.close()

    def _checked(self, index: int) -> int:
        return _checks.whole_number("index", index, 0, self.num_envs - 1)


def _step_limit(max_episode_steps: int | None) -> int | None:
    # As in `gymnasium.make`, -1 means no limit.
    if max_episode_steps is None or max_episode_steps == -1:
        return None
    return _checks.whole_number("max_episode_steps", max_episode_steps, 1)


def _indices(chosen: Flags) -> list[int]:
    indices: list[int] = np.flatnonzero(chosen).tolist()
    return indices


def _info(arrays: Arrays | Finals, chosen: Flags) -> dict[str, Any]:
    """As Gymnasium batches it: a key with an underscore says which games have a value."""
    return {
        "score": arrays.scores,
        "_score": chosen.copy(),
        "length": arrays.lengths,
        "_length": chosen.copy(),
        "action_mask": arrays.action_masks,
        "_action_mask": chosen.copy(),
        "cause": arrays.causes,
        "_cause": chosen.copy(),
    }


def _add_finals(info: dict[str, Any], finals: Finals, arrays: Arrays) -> None:
    """Adds the last observation and info of each game that has ended, as Gymnasium batches them."""
    ended = finals.ended
    packed = finals.observations.reshape(-1, *arrays.observations.shape[1:])
    # An empty array of objects holds None.
    observations = np.empty(len(ended), object)
    observations[ended] = np.fromiter(packed, object, len(packed))
    final_info = _info(finals, ended)
    final_info["action_mask"] = finals.action_masks.reshape(arrays.action_masks.shape)
    if arrays.scores.ndim > 1:
        for name in ("score", "length", "cause"):
            final_info[name] = final_info[name].reshape(arrays.scores.shape)
    info["final_obs"] = observations
    info["_final_obs"] = ended
    info["final_info"] = final_info
    info["_final_info"] = ended.copy()
