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
    """One snake, alive or dead.

    Attributes:
        body: Its cells, from head to tail. A dead snake has none.
        facing: The direction in which it goes if it is not turned.
        health: None if the rules have no health. Otherwise it is 0 in death.
        score: Its points.
        length: Its cells, plus the growth that it is owed.
        owed: The cells that it has yet to grow. Its tail stays put for that many moves.
        has_left: Whether the edit "leave" took it off the board alive.
        cause: One of `CAUSES` if it died in the latest tick, and otherwise None.
    """

    body: list[Pos]
    facing: Direction
    health: int | None
    score: int
    length: int
    owed: int
    has_left: bool
    cause: str | None

    @property
    def is_alive(self) -> bool:
        """Whether it is on the board."""
        return bool(self.body)

    @property
    def head(self) -> Pos | None:
        """The first cell of its body, or None if it is dead."""
        return self.body[0] if self.body else None


class Food(NamedTuple):
    """One food on the board.

    Attributes:
        at: Its cell.
        kind: Its index in the rules' `food_kinds`.
        life: The ticks in which it can still be eaten, or None if it never expires.
    """

    at: Pos
    kind: int
    life: int | None


class Piece(NamedTuple):
    """An object of your own on the board, such as a box or a key.

    Attributes:
        at: Its cell.
        letter: What it prints as.
        solid: A snake dies if it moves into a solid piece, and passes over any other.
    """

    at: Pos
    letter: str
    solid: bool
