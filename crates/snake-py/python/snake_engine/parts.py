"""What a `Game` holds. Each value is a copy, which later steps leave as it was."""

from typing import Literal, NamedTuple

Direction = Literal["up", "right", "down", "left"]

DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")
"""In the order of the absolute actions."""


class Pos(NamedTuple):
    """A cell. The origin is top left, and `y` runs down."""

    x: int
    y: int


class Snake(NamedTuple):
    """One snake, alive or dead."""

    body: list[Pos]
    """Its cells from head to tail. A dead snake has none."""
    facing: Direction
    health: int | None
    """It is None with that rule off, and otherwise 0 in death."""
    score: int
    length: int
    """Its cells, and the growth that it is owed."""
    owed: int
    """The moves for which its tail will stay."""
    has_left: bool
    """Whether it is off the board by the edit "leave", and not by death."""
    cause: str | None
    """One of `CAUSES`, if it died in the latest tick."""

    @property
    def is_alive(self) -> bool:
        return bool(self.body)

    @property
    def head(self) -> Pos | None:
        """It is None in death."""
        return self.body[0] if self.body else None


class Food(NamedTuple):
    at: Pos
    kind: int
    """Its place among the rules' `food_kinds`."""
    life: int | None
    """The ticks in which it can still be eaten, if it expires."""


class Piece(NamedTuple):
    """A piece of your own. A snake dies on a solid one, and passes over a flat one."""

    at: Pos
    letter: str
    solid: bool
