"""What is played: the modes that the settings name, and where the snakes start."""

import os
import re
import warnings
from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any, NamedTuple

from . import _checks, _json
from ._native import MAX_FILE_BYTES, Mode
from ._settings import MAX_SNAKES, Path

MIN_SIDE = 2
MAX_SIDE = 4096
# The parts of an error that speak of a file. They are cut out if the user gave a dict.
_ABOUT_THE_FILE = re.compile(r"the file is from a later release, or is misspelt: |line \d+, column \d+: ")

Parser = Callable[[bytes], tuple[Mode, str | None]]


class Opening(NamedTuple):
    """What is played. The native code reads `levels` and `starts`."""

    levels: list[Mode]
    starts: str
    notices: list[str]
    """What the user should know about the boards."""

    def warn(self, stacklevel: int) -> None:
        for notice in self.notices:
            warnings.warn(notice, stacklevel=stacklevel + 1)


def opening_of(settings: Mapping[str, Any]) -> Opening:
    starts = settings.get("starts", "stated")
    _checks.one_of("starts", starts, ["stated", "random", "battlesnake"])
    names = ("mode", "rules", "level", "levels", "width", "height")
    given = [name for name in names if settings.get(name) is not None]
    _check_combination(given)
    notices: list[str] = []
    mode = _with_snakes(_mode_of(settings, given, notices), settings.get("snakes"), starts)

    levels = [mode]
    if "level" in given:
        levels = [_on_level("level", settings["level"], mode, settings, notices)]
    elif "levels" in given:
        listed = enumerate(_checks.listed("levels", settings["levels"]))
        levels = [_on_level(f"levels[{index}]", level, mode, settings, notices) for index, level in listed]
    if settings.get("tick_limit") is not None:
        ticks = _checks.whole_number("tick_limit", settings["tick_limit"], 1)
        levels = [level.with_tick_limit(ticks) for level in levels]
    return Opening(levels, starts, notices)


def _check_combination(given: list[str]) -> None:
    """`given` names the settings that say what is played."""
    clash = f"{' and '.join(given)} cannot be given together"
    sides = [name for name in given if name in ("width", "height")]
    if sides and sides != given:
        raise ValueError(f"{clash}; {_how_to_resize(given)}")
    if {"mode", "rules"} <= set(given) or {"level", "levels"} <= set(given):
        raise ValueError(clash)
    if len(sides) == 1:
        raise ValueError("width and height must be given together")


def _how_to_resize(given: list[str]) -> str:
    if "level" in given or "levels" in given:
        return "a level has the size that it is drawn in"
    example = 'as in rules={"width": 8, "height": 8, "edges": "wrap"}'
    if "rules" in given:
        return f"put the width and height inside rules, {example}"
    return f"give rules instead, {example}. Game(mode).to_rules() has a mode's rules"


def _mode_of(settings: Mapping[str, Any], given: list[str], notices: list[str]) -> Mode:
    is_battlesnake = settings.get("starts") == "battlesnake"
    if "rules" in given:
        return _read_rules(settings["rules"], notices)
    if "width" in given:
        width = _checks.whole_number("width", settings["width"], MIN_SIDE, MAX_SIDE)
        height = _checks.whole_number("height", settings["height"], MIN_SIDE, MAX_SIDE)
        return Mode.sized_arena(width, height) if is_battlesnake else Mode.sized(width, height)
    if "mode" in given:
        return _named(settings["mode"])
    if is_battlesnake:
        return _named("arena")
    return _named("maze" if "level" in given or "levels" in given else "classic")


def _named(name: object) -> Mode:
    mode = Mode.named(name) if isinstance(name, str) else None
    if mode is None:
        raise ValueError(f"mode must be one of {', '.join(Mode.names())}, not {name!r}")
    return mode


def _with_snakes(mode: Mode, snakes: object, starts: str) -> Mode:
    if snakes is None:
        return mode
    count = _checks.whole_number("snakes", snakes, 1, MAX_SNAKES)
    # Battlesnake's starts replace the mode's, so they need only their number.
    if count > mode.snakes and starts != "battlesnake":
        raise ValueError(
            f"snakes={count} is more than the {mode.snakes} of the mode {mode.name!r}: "
            'give rules with more, or a mode such as "duel", which has 2, or "arena", which has 4'
        )
    return mode.with_snakes(count)


def _on_level(name: str, level: object, mode: Mode, settings: Mapping[str, Any], notices: list[str]) -> Mode:
    if not isinstance(level, Integral):
        return _read(name, level, mode.with_level, notices)
    mazes = Mode.maze_levels()
    number = _checks.whole_number(name, level, 1, len(mazes))
    if mode.name != "maze" or settings.get("rules") is not None:
        raise ValueError(f'{name}: a number names a level of "maze", and needs that mode')
    return mazes[number - 1]


def _read_rules(rules: object, notices: list[str]) -> Mode:
    if not isinstance(rules, Mapping):
        return _read("rules", rules, Mode.from_rules, notices)
    try:
        text = Mode.rule_file(_json.write(_json.without_nones(rules))) + "\n"
    except (TypeError, ValueError) as error:
        raise ValueError(f"rules: {error}") from None
    try:
        return _read("rules", text, Mode.from_rules, notices)
    except ValueError as error:
        raise ValueError(_ABOUT_THE_FILE.sub("", str(error))) from None


def _read(name: str, source: object, parse: Parser, notices: list[str]) -> Mode:
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"{name} must be the path of a file or its text, not {source!r}")
    if isinstance(source, str) and _is_text(source):
        label = name
        content = source.encode()
    else:
        label = f"{name}: {os.fspath(source)}"
        content = read_file(name, source)
    try:
        mode, notice = parse(content)
    except ValueError as error:
        raise ValueError(f"{label}: {error}") from None
    if notice:
        notices.append(f"{label}: {notice}")
    return mode


def _is_text(source: str) -> bool:
    """A level has several lines, and a line of a rule file has an equals sign."""
    return ("\n" in source or "=" in source) and not os.path.exists(source)


def read_file(name: str, path: Path) -> bytes:
    """`name` is the argument that gave the path."""
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise OSError(error.errno, f"{name}: {error.strerror}", error.filename) from None
    if len(content) > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES >> 20
        raise ValueError(f"{name}: {os.fspath(path)}: the file is larger than the limit of {limit} MiB")
    return content
