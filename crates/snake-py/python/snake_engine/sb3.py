"""A vectorized environment for Stable-Baselines3. It needs `pip install stable-baselines3`."""

from collections.abc import Iterable, Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray
from stable_baselines3.common.vec_env import VecEnv

from ._games import Observation
from ._settings import Settings
from .vector import SnakeVectorEnv

Indices = int | Iterable[int] | None
Infos = list[dict[str, Any]]


class SnakeVecEnv(VecEnv):
    """Many games of Snake that step in one native call, as a Stable-Baselines3 `VecEnv`.

    It returns exactly what `DummyVecEnv` returns over as many `SnakeEnv`, far more quickly. Wrap it in
    `VecMonitor` to log the episodes' rewards. `help(snake_engine.SnakeEnv)` describes one game in full.

    It takes settings and no id, as in `SnakeVecEnv(16, width=10, height=10, observation="features")`.

    Actions:
        An array with an action for each game: 0 is up, 1 right, 2 down and 3 left. With
        `actions="relative"`, 0 turns left, 1 goes straight and 2 turns right.

    Observations:
        Those of `SnakeEnv`, stacked. Use `observation="pixels"` with `CnnPolicy`, and "features" or
        "planes" with `MlpPolicy`.

    Rewards:
        For each game, 1 for each point of score, -1 for dying and 1 for winning, unless `rewards` is given.

    Endings:
        A game is done when its episode terminates or is truncated, and it starts again in the same step.
        Its info then holds "terminal_observation", and "TimeLimit.truncated" tells whether a limit ended it.

    Args:
        num_envs, threads, max_episode_steps, **settings: As for `snake_engine.SnakeVectorEnv`.

    Attributes:
        batch: The `SnakeVectorEnv` inside, which has `game`, `render_game` and `expert_actions`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        if "agents" in settings:
            raise TypeError("there is no argument 'agents': Stable-Baselines3 has one agent in each game")
        self.batch = SnakeVectorEnv(
            num_envs,
            threads=threads,
            max_episode_steps=max_episode_steps,
            autoreset_mode=AutoresetMode.SAME_STEP,
            **settings,
        )
        self._actions: ArrayLike = []
        self._masks = np.ones((num_envs, 0), np.int8)
        super().__init__(num_envs, self.batch.single_observation_space, self.batch.single_action_space)
        self.metadata = self.batch.metadata

    def reset(self) -> Observation:
        """Starts every game again, with any seeds from `seed` and any options from `set_options`."""
        observations, info = self.batch.reset(seed=self._seeds)
        for index, options in enumerate(self._options):
            if options:
                chosen = np.arange(self.num_envs) == index
                observations, own = self.batch.reset(
                    seed=self._seeds, options=options | {"reset_mask": chosen}
                )
                for name in info:
                    info[name][index] = own[name][index]
        self._reset_seeds()
        self._reset_options()
        self._masks = info["action_mask"]
        self.reset_infos = _by_game(info)
        return observations

    def step_async(self, actions: ArrayLike) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], Infos]:
        observations, rewards, terminated, truncated, info = self.batch.step(self._actions)
        self._masks = info["action_mask"]
        ended = terminated | truncated
        infos = _by_game(info)
        if ended.any():
            final_infos = _by_game(info["final_info"])
            for index in np.flatnonzero(ended):
                self.reset_infos[index] = infos[index]
                infos[index] = final_infos[index] | {"terminal_observation": info["final_obs"][index]}
        for own, is_cut_short in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            own["TimeLimit.truncated"] = is_cut_short
        return observations, rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        self.batch.close()

    def get_images(self) -> Sequence[Any]:
        return [self.batch.render_game(index) for index in range(self.num_envs)]

    def has_attr(self, attr_name: str) -> bool:
        return attr_name == "action_masks" or hasattr(self.batch, attr_name)

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        """The games share the batch's attributes. Its spaces are given as those of one game."""
        if attr_name in ("observation_space", "action_space"):
            attr_name = f"single_{attr_name}"
        return [getattr(self.batch, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise AttributeError(f"cannot set {attr_name}: the games of a batch have no attributes of their own")

    def env_method(self, method_name: str, *_args: Any, indices: Indices = None, **_kwargs: Any) -> list[Any]:
        """It has "render", and the "action_masks" that sb3-contrib's MaskablePPO asks for."""
        games = list(self._get_indices(indices))
        if method_name == "action_masks":
            return list(self._masks[games].astype(np.bool_))
        if method_name != "render":
            raise AttributeError(f"the games of a batch have no method {method_name!r}")
        if self.render_mode == "human":
            # There is one window, and each step has already drawn in it.
            return [None for _ in games]
        return [self.batch.render_game(index) for index in games]

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: Indices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def _by_game(info: dict[str, Any]) -> Infos:
    columns = info["score"].tolist(), info["length"].tolist(), info["action_mask"], info["cause"]
    return [
        {"score": score, "length": length, "action_mask": mask, "cause": cause}
        for score, length, mask, cause in zip(*columns, strict=True)
    ]
