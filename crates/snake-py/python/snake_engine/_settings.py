"""The settings that every environment takes, and their checks."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, TypedDict

import numpy as np
from numpy.typing import DTypeLike

from . import _checks

Path = str | os.PathLike[str]
Strength = Literal["easy", "medium", "hard"]

STRENGTHS = ["easy", "medium", "hard"]
MAX_SNAKES = 255
MAX_RADIUS = 255
DEFAULT_RADIUS = 5
# Arguments that people try on an environment, and what to do instead.
_GIVEN_ELSEWHERE = {
    "seed": "give it to reset, as in env.reset(seed=1), or to envs.seed with Stable-Baselines3",
    "num_envs": "for many games at once, use gymnasium.make_vec",
    "max_steps": "give max_episode_steps to gymnasium.make or make_vec, or use the setting tick_limit",
}


class Rewards(TypedDict, total=False):
    """The dict that the setting `rewards` takes. A step's reward is the sum of all that happened in it.

    Keys:
        point: Paid for each point of score, so a food that costs points costs reward. 1 by default.
        death: Paid for dying. -1 by default.
        win: Paid for filling the board, reaching the goal or outliving every rival. 1 by default.
        tick: Paid for every step that the snake begins alive. 0 by default.
    """

    point: float
    death: float
    win: float
    tick: float


class GameSettings(TypedDict, total=False):
    """The `Settings` that `Game` takes as keyword arguments."""

    width: int | None
    height: int | None
    rules: Path | Mapping[str, Any] | None
    level: Path | int | None
    snakes: int | None
    starts: Literal["stated", "random", "battlesnake"]
    tick_limit: int | None


class ObservationSettings(TypedDict, total=False):
    """The `Settings` that say what a snake sees, which `Game.observe` takes too.

    Keep them in one dict, and a policy sees the same in training and in play. `help(Settings)` describes
    the keys, which are `observation`, `radius`, `planes`, `dtype` and `actions`.
    """

    observation: Literal["board", "window", "planes", "pixels", "features"]
    radius: int | None
    planes: Sequence[str] | None
    dtype: DTypeLike | None
    actions: Literal["absolute", "relative"]


class Settings(GameSettings, ObservationSettings, total=False):
    """The keyword arguments of every environment. All are optional, and none can be changed later.

    What is played (`Game` takes all of these but `levels`):
        mode: One of `MODES`. The default is "classic", or "maze" with a level, or "arena" with
            Battlesnake's starts.
        width, height: A board of this size, in place of `mode`. It has the rules of "classic", or
            Battlesnake's rules with Battlesnake's starts.
        rules: A rule file, in place of `mode`. Give its path, its text, or its keys as a dict. A key
            that you leave out has a rule file's default, and not that of an id or of "classic". So the
            board is 30×20, and growth is "at-once".
        level: A level file's path or text, to play the mode or the rules on. With neither, it is played as
            "maze", which is won at 15 points. Add mode="classic" to play with no goal. The numbers 1 to 10
            are the levels of "maze".
        levels: A list of levels of one size. A game plays `levels[seed % len(levels)]`.
        snakes: Keeps only this many of the mode's snakes. Battlesnake's starts have room for up to 8.
        starts: Where the snakes begin: "stated" by the mode (the default), "random" or "battlesnake".
        tick_limit: Ends the game at this tick, in place of the mode's own limit.

    What a snake sees and does (`Game.observe` takes these too):
        observation: "board" (the default), "window", "planes", "pixels" or "features". See `SnakeEnv`.
        radius: Shows only this many cells on each side of the head. A window has 5 by default. Planes and
            pixels show the whole board by default.
        planes: The names of the planes to keep, in the order wanted. The default is all of them.
        dtype: The type of the planes: "float32" (the default), or "uint8", in which 255 stands for 1.
        actions: "absolute" (the default) or "relative". With relative actions, an observation that has a
            radius turns with the snake, so that the snake always faces up.

    For environments only:
        rewards: A dict that changes some of the rewards. See `Rewards`.
        hunger_limit: Truncates an episode after this many steps in which no agent ate. The default, "auto",
            is four times the board's cells. None turns it off.
        strength: How well the computer steers the other snakes: "easy", "medium" (the default) or "hard".
        render_mode: "human" for a window, "rgb_array" for an image, or "ansi" for text.
    """

    mode: str | None
    levels: Sequence[Path | int] | None
    rewards: Rewards | None
    hunger_limit: int | Literal["auto"] | None
    strength: Strength
    render_mode: Literal["ansi", "human", "rgb_array"] | None


def check_names(given: Collection[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            advice = f"the settings are {', '.join(known)}"
            if "rules" in known:
                advice += '. A rule of the game goes inside rules, as in rules={"edges": "wrap"}'
            raise TypeError(f"there is no argument {name!r}; {advice}")


def check_names_for_environment(given: Collection[str]) -> None:
    for name, advice in _GIVEN_ELSEWHERE.items():
        if name in given:
            raise TypeError(f"there is no argument {name!r}; {advice}")
    check_names(given, Settings.__annotations__)


def task_of(settings: Settings) -> dict[str, Any]:
    """What the agents see, do and are paid, as the native batch takes it."""
    strength = settings.get("strength", "medium")
    _checks.one_of("strength", strength, STRENGTHS)
    hunger_limit = settings.get("hunger_limit", "auto")
    if hunger_limit not in ("auto", None):
        hunger_limit = _checks.whole_number("hunger_limit", hunger_limit, 1)
    return {
        "observation": observation_of(settings),
        "rewards": _rewards_of(settings),
        "hunger_limit": hunger_limit,
        "strength": strength,
    }


def observation_of(settings: ObservationSettings) -> dict[str, Any]:
    """What a snake sees, as the native code takes it."""
    actions = settings.get("actions", "absolute")
    _checks.one_of("actions", actions, ["absolute", "relative"])
    return {
        "kind": _kind_of(settings),
        "radius": _radius_of(settings),
        "is_relative": actions == "relative",
        "planes": _planes_of(settings),
    }


def _kind_of(settings: ObservationSettings) -> str:
    """The field of a native batch's output that holds the observation."""
    observation = settings.get("observation", "board")
    _checks.one_of("observation", observation, ["board", "window", "planes", "pixels", "features"])
    if observation == "planes":
        return "plane_bytes" if _wants_bytes(settings.get("dtype")) else "planes"
    for name in ("planes", "dtype"):
        if settings.get(name) is not None:
            raise ValueError(f'{name} needs observation="planes"')
    return "bytes" if observation in ("board", "window") else observation


def _wants_bytes(given: DTypeLike | None) -> bool:
    refusal = ValueError(f'dtype must be "float32" or "uint8", not {given!r}')
    try:
        dtype = np.dtype(np.float32 if given is None else given)
    except TypeError:
        raise refusal from None
    if dtype not in (np.float32, np.uint8):
        raise refusal
    return bool(dtype == np.uint8)


def _radius_of(settings: ObservationSettings) -> int | None:
    """None stands for the whole board."""
    radius = settings.get("radius")
    observation = settings.get("observation")
    if radius is None:
        return DEFAULT_RADIUS if observation == "window" else None
    if observation not in ("window", "planes", "pixels"):
        raise ValueError('radius needs observation="window", "planes" or "pixels"')
    return _checks.whole_number("radius", radius, 1, MAX_RADIUS)


def _planes_of(settings: ObservationSettings) -> list[str] | None:
    given = settings.get("planes")
    if given is None:
        return None
    names = _checks.listed("planes", given)
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f"planes must be a list of names, not {given!r}")
    return names


def _rewards_of(settings: Settings) -> dict[str, float | None]:
    """Every key of `Rewards`, with None for each that is not given."""
    given: object = settings.get("rewards")
    rewards: dict[str, float | None] = dict.fromkeys(Rewards.__annotations__)
    if given is None:
        return rewards
    if not isinstance(given, Mapping):
        raise TypeError(f"rewards must be a dict, not {given!r}")
    for name, value in given.items():
        _checks.one_of("a key of rewards", name, Rewards.__annotations__)
        rewards[name] = _checks.finite_number(f"rewards[{name!r}]", value)
    return rewards
