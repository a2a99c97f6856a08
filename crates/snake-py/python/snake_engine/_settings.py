"""The settings that every environment takes, and the game that they name."""

import os
import warnings
from collections.abc import Callable, Mapping
from typing import Literal, TypedDict

from . import _checks
from ._native import MAX_FILE_BYTES, Mode

Path = str | os.PathLike[str]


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


def mode_of(settings: Settings) -> Mode:
    given = [name for name in ("mode", "rules", "level", "width", "height") if settings.get(name) is not None]
    is_sized = "width" in given or "height" in given
    if given[:2] == ["mode", "rules"] or (is_sized and given[0] not in ("width", "height")):
        hint = "; for another mode on a board of your size, write a rule file" if is_sized else ""
        raise ValueError(f"{' and '.join(given)} cannot be given together{hint}")
    if is_sized and len(given) == 1:
        raise ValueError("width and height must be given together")

    if "rules" in given:
        mode = _read("rules", settings["rules"], Mode.from_rules)
    elif is_sized:
        sides = (_checks.whole_number(side, settings.get(side), 2, 4096) for side in ("width", "height"))
        mode = Mode.sized(*sides)
    else:
        mode = _named(settings["mode"] if "mode" in given else "maze" if "level" in given else "classic")
    if "level" in given:
        mode = _read("level", settings["level"], mode.with_level)
    if (ticks := settings.get("tick_limit")) is not None:
        mode = mode.with_tick_limit(_checks.whole_number("tick_limit", ticks, 1))
    return mode


def rewards_of(settings: Settings) -> list[float | None]:
    """In the order of `Rewards`, with None for each that is not given."""
    rewards: object = settings.get("rewards")
    if not isinstance(rewards, Mapping | None):
        raise TypeError(f"rewards must be a dict, not {rewards!r}")
    given = dict(rewards or {})
    for name in given:
        _checks.one_of("a key of rewards", name, Rewards.__annotations__)
    return [
        _checks.finite_number(f"rewards[{name!r}]", given[name]) if name in given else None
        for name in Rewards.__annotations__
    ]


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
        warnings.warn(f"{name}: {os.fspath(path)}: {notice}", stacklevel=5)
    return mode
