"""Checks of arguments, whose errors name the argument."""

import math
from collections.abc import Collection
from numbers import Integral, Real

LARGEST_SEED = 2**64 - 1


def whole_number(name: str, value: object, low: int, high: int = 2**64 - 1) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not low <= int(value) <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return int(value)


def finite_number(name: str, value: object) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not math.isfinite(value):
        raise ValueError(f"{name} must be finite, not {value}")
    return float(value)


def one_of(name: str, value: object, choices: Collection[object]) -> None:
    if not (value is None or isinstance(value, str)) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def seed(value: object) -> int | None:
    return None if value is None else whole_number("seed", value, 0, LARGEST_SEED)
