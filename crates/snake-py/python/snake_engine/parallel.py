"""A game of several snakes, in PettingZoo's parallel API. It needs the extra `pettingzoo`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Unpack

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from . import _checks
from ._games import MAX_PLANE_VALUE, METADATA, Games, Observation
from ._pickling import CheckedPickle
from ._settings import Settings
from .game import Game

Infos = dict[str, dict[str, Any]]

# PettingZoo's own tests pass `options={"options": 1}`, which must be accepted.
_PLACEHOLDER_OPTION = "options"
# The batch takes an action for every agent, and ignores that of one who has left.
_IGNORED_ACTION = 0


class SnakeParallelEnv(CheckedPickle, ParallelEnv[str, Observation, Any]):
    """A game of several snakes, as a PettingZoo parallel environment.

    The agents are "snake_0", "snake_1" and so on, and all move at once. The mode is "duel" by default.
    `help(snake_engine.SnakeEnv)` describes one agent's side of the game in full.

    Actions:
        A dict with an action for each of `agents`: 0 is up, 1 right, 2 down and 3 left. With
        `actions="relative"`, 0 turns left, 1 goes straight and 2 turns right.

    Observations:
        Each agent gets the observation and the info of a `SnakeEnv`, in which its own snake is "you".

    Rewards:
        1 for each point of score, -1 for dying and 1 for winning, unless `rewards` is given.

    Endings:
        An agent terminates when its snake dies, or when the rules end the game. The tick limit and the
        hunger limit truncate all that are left. An agent that has ended leaves `agents`.

    Args:
        agents: Gives only the first so many snakes an agent, and the rest to the computer. By default
            every snake has one.
        **settings: See `snake_engine.Settings`.
    """

    metadata = METADATA | {"name": "snake_v0", "is_parallelizable": True}

    def __init__(self, *, agents: int | None = None, **settings: Unpack[Settings]) -> None:
        has_mode = any(settings.get(name) is not None for name in ("mode", "rules", "width", "height"))
        if not has_mode and settings.get("starts") != "battlesnake":
            settings["mode"] = "duel"
        self._games = Games(settings, agents=agents)
        self.possible_agents = [f"snake_{index}" for index in range(self._games.agents)]
        self.agents = []
        self.observation_spaces = {agent: self._games.observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: self._games.action_space() for agent in self.possible_agents}
        self.render_mode = self._games.render_mode
        self.metadata = self.metadata | self._games.metadata

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """Starts an episode, and returns each agent's observation and info.

        `seed` and `options` are as for `SnakeEnv.reset`. From a given game, only living snakes have agents.
        """
        _checks.options(options, [_PLACEHOLDER_OPTION, "game"])
        arrays = self._games.reset({0: seed}, options)
        rows = {agent: row for row, agent in enumerate(self.possible_agents) if arrays.lengths[row] > 0}
        self.agents = list(rows)
        observations = {agent: arrays.observations[row] for agent, row in rows.items()}
        infos = {agent: arrays.info(row) for agent, row in rows.items()}
        return observations, infos

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Plays one tick. Returns dicts of the observations, rewards, terminations, truncations and infos."""
        arrays, _ = self._games.step(self._actions_in_order(actions))
        rows = {agent: row for row, agent in enumerate(self.possible_agents) if agent in self.agents}
        observations = {agent: arrays.observations[row] for agent, row in rows.items()}
        rewards = {agent: arrays.rewards.item(row) for agent, row in rows.items()}
        terminated = {agent: arrays.terminated.item(row) for agent, row in rows.items()}
        truncated = {agent: arrays.truncated.item(row) for agent, row in rows.items()}
        infos = {agent: arrays.info(row) for agent, row in rows.items()}
        self.agents = [agent for agent in rows if not (terminated[agent] or truncated[agent])]
        return observations, rewards, terminated, truncated, infos

    def _actions_in_order(self, actions: object) -> list[Any]:
        """An action for each of `possible_agents`."""
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions must be a dict by agent, not a {type(actions).__name__}")
        missing = [agent for agent in self.agents if agent not in actions]
        if missing:
            raise ValueError(f"actions has none for {', '.join(missing)}")
        playing = {agent: np.squeeze(actions[agent]) for agent in self.agents}
        return [playing.get(agent, _IGNORED_ACTION) for agent in self.possible_agents]

    def render(self) -> Any:
        """Returns text for "ansi" and an RGB image for "rgb_array". "human" draws by itself at each step."""
        return self._games.render(0)

    def close(self) -> None:
        """Closes the window, if there is one."""
        self._games.close()

    def state(self) -> NDArray[np.float32]:
        """The whole game as planes, for a centralized critic.

        First come all the planes except "own_head" and "own_body", with every snake shown as a rival. Then
        comes a plane for each snake, with 1 on its cells.
        """
        return self._games.batch.state()

    @cached_property
    def state_space(self) -> Box:
        """The space of `state`."""
        return Box(0, MAX_PLANE_VALUE, self.state().shape, np.float32)

    @property
    def game(self) -> Game:
        """An exact copy of the game as it stands. Changing it leaves the environment as it is."""
        return self._games.game(0)

    def replay(self) -> bytes:
        """The episode so far as a replay file's bytes, for `watch`, `save_gif` and `snake replay`."""
        return self._games.batch.replay(0)
