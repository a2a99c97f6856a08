"""The settings that every environment takes, and the task that they name."""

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


class Rewards(TypedDict, total=False):
    """What an agent is paid. A step's reward is the sum of all that happened in it."""

    point: float
    """For each point of score. 1 by default."""
    death: float
    """-1 by default."""
    win: float
    """For filling the board, reaching the goal or outliving every rival. 1 by default."""
    tick: float
    """For every tick that it begins alive. 0 by default."""


class Board(TypedDict, total=False):
    """The settings that say what is played, besides the mode."""

    width: int | None
    """With `height`: "classic" on a board of this size, or Battlesnake's rules with its starts."""
    height: int | None
    rules: Path | Mapping[str, Any] | None
    """A rule file's path, its text or its keys as a dict, in place of `mode`."""
    level: Path | int | None
    """A level file's path or its text, to play the mode or the rules on. 1 to 10 are those of "maze"."""
    snakes: int | None
    """Keeps only this many of the mode's snakes. Battlesnake's starts have room for up to 8."""
    starts: Literal["stated", "random", "battlesnake"]
    """Where the snakes begin: as the mode states, by default; at random; or as in Battlesnake."""
    tick_limit: int | None
    """Ends a game at this tick, in place of the mode's own limit. An environment is then truncated."""


class Sight(TypedDict, total=False):
    """The settings that say what a snake sees."""

    observation: Literal["board", "window", "planes", "pixels", "features"]
    """It is "board" by default."""
    radius: int | None
    """The cells on each side of the head. A window has 5 by default. Planes and pixels have the board."""
    planes: Sequence[str] | None
    """The names of the planes to keep, in their order. By default it is all of them."""
    dtype: DTypeLike | None
    """Of the planes: "float32" by default, or "uint8", in which 255 stands for 1."""
    actions: Literal["absolute", "relative"]
    """Up, right, down and left, by default. Or left, straight and right, and then a `radius` turns too."""


class Settings(Board, Sight, total=False):
    """The keyword arguments of every environment."""

    mode: str | None
    """One of `MODES`. By default it is "classic", "maze" with a level, and "arena" for Battlesnake."""
    levels: Sequence[Path | int] | None
    """Several of what `level` takes. A game plays the one at its seed modulo their number."""
    rewards: Rewards | None
    hunger_limit: int | Literal["auto"] | None
    """Truncates a game after this many ticks without food. "auto" is four times the board's cells."""
    strength: Strength
    """Of the computer, which steers any other snakes. "medium" by default."""
    render_mode: Literal["ansi", "human", "rgb_array"] | None


def check_names(given: Collection[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise TypeError(f"there is no argument {name!r}; the settings are {', '.join(known)}")


def task_of(settings: Settings) -> dict[str, Any]:
    """What the agents see, do and are paid, as the native batch takes it."""
    strength = settings.get("strength", "medium")
    _checks.one_of("strength", strength, STRENGTHS)
    hunger_limit = settings.get("hunger_limit", "auto")
    if hunger_limit not in ("auto", None):
        hunger_limit = _checks.whole_number("hunger_limit", hunger_limit, 1)
    return {
        "sight": sight_of(settings),
        "rewards": _rewards_of(settings),
        "hunger_limit": hunger_limit,
        "strength": strength,
    }


def sight_of(settings: Sight) -> dict[str, Any]:
    """What a snake sees, as the native code takes it."""
    actions = settings.get("actions", "absolute")
    _checks.one_of("actions", actions, ["absolute", "relative"])
    return {
        "kind": _kind_of(settings),
        "radius": _radius_of(settings),
        "is_relative": actions == "relative",
        "planes": _planes_of(settings),
    }


def _kind_of(settings: Sight) -> str:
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


def _radius_of(settings: Sight) -> int | None:
    """None stands for the whole board."""
    radius = settings.get("radius")
    observation = settings.get("observation")
    if radius is None:
        return DEFAULT_RADIUS if observation == "window" else None
    if observation not in ("window", "planes", "pixels"):
        raise ValueError('radius needs observation="window", "planes" or "pixels"')
    return _checks.whole_number("radius", radius, 1, MAX_RADIUS)


def _planes_of(settings: Sight) -> list[str] | None:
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
