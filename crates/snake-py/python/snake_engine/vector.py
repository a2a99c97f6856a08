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
    """Many games of Snake that step in one native call, as a Gymnasium vectorized environment.

    It returns exactly what `SyncVectorEnv` returns over as many `SnakeEnv`, far more quickly.
    `help(SnakeEnv)` describes one game in full.

    Actions:
        An array with an action for each game: 0 is up, 1 right, 2 down and 3 left. With
        `actions="relative"`, 0 turns left, 1 goes straight and 2 turns right.

    Observations:
        Those of `SnakeEnv`, stacked along a first axis of length `num_envs`. So is each value of the info.

    Rewards:
        For each game, 1 for each point of score, -1 for dying and 1 for winning, unless `rewards` is given.

    Endings:
        A death or an ending by the rules terminates an episode. The tick limit, the hunger limit and
        `max_episode_steps` truncate it. The game then starts again as `autoreset_mode` says.

    Self-play:
        With `agents=n`, agents steer the first n snakes of each game, and every array gains an axis for
        them after that of the games. An episode lasts until it has ended for all its agents. Meanwhile a
        dead agent stays terminated, is paid 0 and has its actions ignored. `info["active"]` tells whose
        next action counts.

    Args:
        num_envs: The number of games.
        agents: The number of agents in each game, for self-play.
        threads: How many threads share each step. The results are the same for any number.
        autoreset_mode: With "NextStep", the step after an episode's last ignores its action and starts the
            next episode. With "SameStep", the last step starts it, and the last observation is in
            `info["final_obs"]`. With "Disabled", you reset the games that have ended.
        copy: If False, each step writes over the arrays that the step before returned. A reset writes over
            the observations, but not the rewards or the endings.
        max_episode_steps: Truncates an episode after this many steps.
        **settings: See `Settings`.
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
            max_episode_steps=_max_episode_steps(max_episode_steps),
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
        """Starts new episodes, and returns the observations and the info.

        Game i takes `seed + i`, or its own seed from a list. `options["reset_mask"]` holds a boolean for each
        game, and resets only those that are True. `options["game"]` starts each from a copy of a `Game`, and
        a seed then only decides where new food appears.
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
        """Plays one tick of every game, and releases the GIL meanwhile.

        It returns the observations, the rewards, terminated, truncated and the info.
        """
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
        """Returns a frame for each game. "human" instead draws one game by itself at each step."""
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
        """The actions that the computer would take now, in the shape that `step` takes.

        `SnakeEnv.expert_action` describes `strength`.
        """
        return self._games.expert_actions(strength)

    def close_extras(self, **kwargs: Any) -> None:
        """Closes the window, if there is one."""
        # Gymnasium also closes an environment whose making failed.
        if hasattr(self, "_games"):
            self._games.close()

    def _checked(self, index: int) -> int:
        return _checks.whole_number("index", index, 0, self.num_envs - 1)


def _max_episode_steps(given: int | None) -> int | None:
    # As in `gymnasium.make`, -1 means no limit.
    if given is None or given == -1:
        return None
    return _checks.whole_number("max_episode_steps", given, 1)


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
