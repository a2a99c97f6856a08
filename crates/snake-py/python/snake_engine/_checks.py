"""Checks of arguments, whose errors name the argument."""

import math
import operator
import reprlib
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

LARGEST_NUMBER = 2**64 - 1
_LARGEST_COORDINATE = 2**31 - 1
_INT64 = np.dtype(np.int64)


def whole_number(name: str, value: object, low: int, high: int = LARGEST_NUMBER) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if int(value) < low and high == LARGEST_NUMBER:
        raise ValueError(f"{name} must be {low} or more, not {value}")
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
    # Other types are not compared, since a list cannot be hashed and an array has no truth value.
    is_comparable = value is None or isinstance(value, str)
    if not is_comparable or value not in choices:
        listed = ", ".join(map(repr, choices))
        raise ValueError(f"{name} must be one of {listed}, not {value!r}")


def listed(name: str, value: object) -> list[Any]:
    if isinstance(value, str | bytes) or not isinstance(value, Sequence | np.ndarray):
        raise TypeError(f"{name} must be a list, not {reprlib.repr(value)}")
    if len(value) == 0:
        raise ValueError(f"{name} must hold one or more")
    return list(value)


def cell(name: str, value: Any) -> tuple[int, int]:
    try:
        x, y = map(operator.index, value)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a cell's whole x and y, not {reprlib.repr(value)}") from None
    if max(abs(x), abs(y)) > _LARGEST_COORDINATE:
        raise ValueError(f"{name} is too far off any board: {value}")
    return x, y


def seed(value: object) -> int | None:
    # Nearly every seed passes this test, which is many times quicker than the full one.
    if value is None or (type(value) is int and 0 <= value <= LARGEST_NUMBER):
        return value
    return whole_number("seed", value, 0)


def options(given: object, known: Collection[str] = ()) -> None:
    """Refuses any option of `reset` that would be ignored."""
    if given is None:
        return
    if not isinstance(given, Mapping):
        raise TypeError(f"options must be a dict, not {reprlib.repr(given)}")
    for name in given:
        if name not in known:
            raise ValueError(f"reset has no option {name!r}; settings are given when an environment is made")


def actions(given: ArrayLike) -> NDArray[np.int64]:
    """The actions as a flat array. A single column is accepted too, but not a table."""
    numbers = np.asarray(given)
    if numbers.ndim == 1 and numbers.dtype == _INT64:
        return numbers.ravel()
    if numbers.dtype.kind not in "iu":
        # A float such as 1.0 looks whole, so its type is named.
        found = f"of dtype {numbers.dtype}" if numbers.dtype.kind == "f" else reprlib.repr(given)
        raise TypeError(f"an action must be a whole number of an integer type, not {found}")
    if numbers.ndim > 1 and numbers.squeeze().ndim > 1:
        raise ValueError(f"actions must be one row of numbers, and not of shape {numbers.shape}")
    return numbers.astype(np.int64, copy=False).ravel()
