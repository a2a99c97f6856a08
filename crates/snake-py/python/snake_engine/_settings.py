"""The settings that every environment takes, and the game that they name."""

import os
import warnings
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypedDict

from . import _checks
from ._native import MAX_FILE_BYTES, Mode

Path = str | os.PathLike[str]

MIN_SIDE = 2
MAX_SIDE = 4096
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


class Settings(TypedDict, total=False):
    """The keyword arguments of every environment."""

    mode: str | None
    """One of `MODES`. It is "classic" by default, and "maze" with a level."""
    width: int | None
    """With `height`: "classic" on a board of this size, in place of `mode`."""
    height: int | None
    rules: Path | None
    """A rule file, in place of `mode`."""
    level: Path | None
    """A level file, to play the mode or the rules on."""
    observation: Literal["board", "window", "planes"]
    """It is "board" by default."""
    radius: int | None
    """The cells of a window on each side of the head. 5 by default."""
    actions: Literal["absolute", "relative"]
    """Up, right, down and left, by default. Or left, straight and right, with a window that turns too."""
    rewards: Rewards | None
    tick_limit: int | None
    """Truncates a game at this tick, in place of the mode's own limit."""
    hunger_limit: int | Literal["auto"] | None
    """Truncates a game after this many ticks without food. "auto" is four times the board's cells."""
    strength: Literal["easy", "medium", "hard"]
    """Of the computer, which steers any other snakes. "medium" by default."""
    render_mode: Literal["ansi", "rgb_array"] | None


def check_names(settings: Settings) -> None:
    known = Settings.__annotations__
    for name in settings:
        if name not in known:
            raise TypeError(f"there is no argument {name!r}; the settings are {', '.join(known)}")


def task_of(settings: Settings) -> dict[str, Any]:
    """What the agents see, do and are paid, as the native batch takes it."""
    observation = settings.get("observation", "board")
    _checks.one_of("observation", observation, ["board", "window", "planes"])
    actions = settings.get("actions", "absolute")
    _checks.one_of("actions", actions, ["absolute", "relative"])
    strength = settings.get("strength", "medium")
    _checks.one_of("strength", strength, ["easy", "medium", "hard"])
    hunger_limit = settings.get("hunger_limit", "auto")
    if hunger_limit not in ("auto", None):
        hunger_limit = _checks.whole_number("hunger_limit", hunger_limit, 1)
    return {
        "radius": _radius_of(settings),
        "has_planes": observation == "planes",
        "is_relative": actions == "relative",
        "rewards": _rewards_of(settings),
        "hunger_limit": hunger_limit,
        "strength": strength,
    }


def _radius_of(settings: Settings) -> int | None:
    """None unless the observation is a window."""
    radius = settings.get("radius")
    if settings.get("observation") != "window":
        if radius is not None:
            raise ValueError('radius needs observation="window"')
        return None
    if radius is None:
        return DEFAULT_RADIUS
    return _checks.whole_number("radius", radius, 1, MAX_RADIUS)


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


def mode_of(settings: Settings) -> Mode:
    given = [name for name in ("mode", "rules", "level", "width", "height") if settings.get(name) is not None]
    _check_combination(given)
    if "rules" in given:
        mode = _read("rules", settings["rules"], Mode.from_rules)
    elif "width" in given:
        width = _checks.whole_number("width", settings["width"], MIN_SIDE, MAX_SIDE)
        height = _checks.whole_number("height", settings["height"], MIN_SIDE, MAX_SIDE)
        mode = Mode.sized(width, height)
    elif "mode" in given:
        mode = _named(settings["mode"])
    elif "level" in given:
        mode = _named("maze")
    else:
        mode = _named("classic")

    if "level" in given:
        mode = _read("level", settings["level"], mode.with_level)
    ticks = settings.get("tick_limit")
    if ticks is not None:
        mode = mode.with_tick_limit(_checks.whole_number("tick_limit", ticks, 1))
    return mode


def _check_combination(given: list[str]) -> None:
    """`given` names the settings that say what is played."""
    clash = f"{' and '.join(given)} cannot be given together"
    sides = [name for name in given if name in ("width", "height")]
    if sides and sides != given:
        raise ValueError(f"{clash}; for another mode on a board of your size, write a rule file")
    if "mode" in given and "rules" in given:
        raise ValueError(clash)
    if len(sides) == 1:
        raise ValueError("width and height must be given together")


def _named(name: object) -> Mode:
    mode = Mode.named(name) if isinstance(name, str) else None
    if mode is None:
        raise ValueError(f"mode must be one of {', '.join(Mode.names())}, not {name!r}")
    return mode


def _read(name: str, path: object, parse: Callable[[bytes], tuple[Mode, str | None]]) -> Mode:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"{name} must be the path of a file, not {path!r}")
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise ValueError(f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
        mode, notice = parse(content)
    except OSError as error:
        raise OSError(error.errno, f"{name}: {error.strerror}", error.filename) from None
    except ValueError as error:
        raise ValueError(f"{name}: {os.fspath(path)}: {error}") from None
    if notice:
        # The warning points at the line that made the environment.
        warnings.warn(f"{name}: {os.fspath(path)}: {notice}", stacklevel=5)
    return mode
