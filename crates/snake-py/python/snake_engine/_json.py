"""Rules, edits and events cross to and from Rust as JSON."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np


def write(value: object) -> str:
    return json.dumps(value, default=_plain, allow_nan=False)


def _plain(value: object) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{value!r} is no number, string, list or dict")


def without_nones(value: object) -> Any:
    """A rule file leaves out what is off."""
    if isinstance(value, Mapping):
        return {key: without_nones(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [without_nones(item) for item in value]
    return value


def variant(value: str | dict[str, Any]) -> tuple[str, Any]:
    """The name and the fields of a Rust enum's value. One with no fields is written as its name alone."""
    if isinstance(value, str):
        return value, {}
    [(name, fields)] = value.items()
    return name, fields
