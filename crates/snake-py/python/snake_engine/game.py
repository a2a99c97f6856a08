"""The engine itself: one game to read, step, edit and clone."""

import json
import math
import re
import secrets
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Self, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _checks, _json, _native
from ._opening import opening_of
from ._settings import (
    MAX_SNAKES,
    STRENGTHS,
    GameSettings,
    ObservationSettings,
    Strength,
    check_names,
    observation_of,
)
from .parts import DIRECTIONS, Direction, Food, Piece, Pos, Snake

Move = Direction | Literal["keep-going", "hold"] | int | np.integer[Any] | None
Cell = Literal["empty", "wall", "portal", "food", "head", "body", "piece"]

# The fields of an event that hold a cell.
_CELL_FIELDS = ("at", "from", "to")
# The version of Rust's stored `Edit` that has every edit.
_LATEST_EDITS = "version-3"


class Game:
    """A game of Snake for 1 to 255 snakes, which you step, read, edit and clone yourself.

        game = Game("duel", seed=1)
        while not game.is_over:
            game.step([game.opponent_move(0), game.opponent_move(1)])
        print(game.outcome, game.winner)

    The same settings, seed and moves always give the same game. A cell is `(x, y)`, counted from the top
    left. A method's argument `snake` is an index into `snakes`, and is `you` by default.

    Actions:
        `step` takes a move for each snake: "up", "right", "down" or "left".

    Observations:
        Read `snakes`, `foods` and the other properties, or call `observe` for an environment's arrays.

    Rewards:
        There are none. Each snake has a `score`, and `events` tells what the last step did.

    Endings:
        `is_over` tells whether the rules have ended the game, `outcome` how, and `winner` who won. Unlike an
        environment, a game has no hunger limit.

    Args:
        mode: One of `MODES`. It is "classic" by default.
        seed: Decides where food appears. By default it is random.
        **settings: The `Settings` that say what is played, such as `width` and `height`, or `rules`.
    """

    __slots__ = ("_game",)
    _game: _native.Game

    def __init__(
        self, mode: str | None = None, *, seed: int | None = None, **settings: Unpack[GameSettings]
    ) -> None:
        check_names(settings, GameSettings.__annotations__)
        checked_seed = _checks.seed(seed)
        opening = opening_of({"mode": mode, **settings})
        self._game = _native.Game(opening, secrets.randbits(64) if checked_seed is None else checked_seed)
        opening.warn(stacklevel=2)

    @classmethod
    def from_battlesnake(cls, request: str | bytes | Mapping[str, Any]) -> Self:
        """Makes a game from the body of a Battlesnake `/move` request, as JSON text or as a dict.

        The snakes keep the request's order, and `you` is the one that is to move. Battlesnake's `y` runs up
        and ours runs down, but the four moves mean the same in both.
        """
        if isinstance(request, Mapping):
            request = _json.write(request)
        if isinstance(request, str):
            request = request.encode()
        if not isinstance(request, bytes):
            raise TypeError(f"request must be JSON or a dict, not a {type(request).__name__}")
        return cls._of(_native.Game.from_battlesnake(request))

    @classmethod
    def _of(cls, native: _native.Game) -> Self:
        game = object.__new__(cls)
        game._game = native
        return game

    # Playing

    def step(self, moves: Move | Sequence[Move] | NDArray[Any] = None) -> None:
        """Plays one tick. Give a list with a move for each snake, or one move for `you`.

        A move is a direction, its index in `DIRECTIONS`, "hold" to stay still, or "keep-going". None also
        keeps going, as do the other snakes if you give one move. After the end, a step changes nothing.
        """
        self._game.step(moves)

    def clone(self, seed: int | None = None, *, record: bool = False) -> Self:
        """Makes a quick copy to look ahead on, which cannot foresee where food will appear.

        With no seed, no new food appears in the copy. With a seed, food appears where that seed puts it,
        which samples one possible future. For an exact copy, use `copy.deepcopy` or `pickle`.

        With `record=True` the copy has a `replay`, which begins at this position.
        """
        if seed is not None:
            seed = _checks.seed(seed)
        return self._of(self._game.clone(seed, record))

    def apply(self, edit: str, /, **fields: object) -> None:
        """Changes the game between ticks, as in `apply("place-food", at=(3, 4), kind=0)`.

        The edits and their fields are those of Rust's `Edit`, and "PlaceFood" is accepted too. Write the
        field `from` as `from_`. A start, a piece or a kind of food is a dict with the keys of a rule file.
        An edit that the rules refuse raises `ValueError`, and changes nothing.
        """
        self._game.apply_all([(edit, _edit_as_json(edit, fields))])

    def apply_all(self, edits: Iterable[tuple[str, Mapping[str, object]]]) -> None:
        """Makes several edits, each a name and its fields. If one is refused, none is made."""
        labelled = [
            (f"edits[{index}], {name}", _edit_as_json(name, fields))
            for index, (name, fields) in enumerate(edits)
        ]
        self._game.apply_all(labelled)

    # Reading

    @property
    def snakes(self) -> list[Snake]:
        """Every snake, in an order that never changes. The dead keep their places."""
        return [Snake(list(map(Pos._make, body)), *rest) for body, *rest in self._game.snakes()]

    @property
    def foods(self) -> list[Food]:
        """Every food, row by row from the top left."""
        return [Food(Pos(*at), kind, life) for at, kind, life in self._game.foods()]

    @property
    def walls(self) -> list[Pos]:
        """Every cell that holds a wall."""
        return [Pos(*at) for at in self._game.walls()]

    @property
    def hazards(self) -> dict[Pos, int]:
        """The damage of each cell that has a hazard."""
        return {Pos(*at): damage for at, damage in self._game.hazards()}

    @property
    def portals(self) -> dict[Pos, Pos]:
        """Each portal, with the cell of its other end."""
        return {Pos(*at): Pos(*other_end) for at, other_end in self._game.portals()}

    @property
    def pieces(self) -> list[Piece]:
        """Every piece that a level, a rule file or an edit has placed."""
        return [Piece(Pos(*at), letter, solid) for at, letter, solid in self._game.pieces()]

    @property
    def counters(self) -> dict[str, int]:
        """Every counter that is not 0, by a name such as "keys" or "shield[1]"."""
        return dict(self._game.counters())

    @property
    def width(self) -> int:
        """The board's columns."""
        return self._game.width

    @property
    def height(self) -> int:
        """The board's rows."""
        return self._game.height

    @property
    def tick(self) -> int:
        """The number of ticks that have been played."""
        return self._game.tick

    @property
    def seed(self) -> int:
        """The seed that the game began with."""
        return self._game.seed

    @property
    def you(self) -> int:
        """The index of your snake. It is 0, except in a game from `from_battlesnake`."""
        return self._game.you

    @property
    def is_over(self) -> bool:
        """Whether the rules have ended the game."""
        return self._game.is_over

    @property
    def outcome(self) -> str | None:
        """How the game ended, or None if it has not.

        It is "all-dead", "last-alive", "board-full", "goal-reached", "tick-limit", "declared" or "left".
        """
        outcome = json.loads(self._game.outcome())
        return None if outcome is None else _json.variant(outcome)[0]

    @property
    def winner(self) -> int | None:
        """The index of the snake that won. It is None before the end, and after a draw."""
        return self._game.winner

    @property
    def events(self) -> list[dict[str, Any]]:
        """What the latest step or edit did, such as `{"event": "died", "snake": 0, "cause": "edge"}`."""
        return [_event(*_json.variant(event)) for event in json.loads(self._game.events())]

    def cell(self, at: tuple[int, int]) -> Cell | None:
        """What a cell holds: "empty", "wall", "portal", "food", "head", "body" or "piece".

        It is None for a cell off the board.
        """
        return self._game.cell(*_checks.cell("at", at))

    def neighbour(self, at: tuple[int, int], direction: Direction) -> Pos | None:
        """Where a step leads, through wrapped edges and portals, or None if that is off the board."""
        _checks.one_of("direction", direction, DIRECTIONS)
        cell = self._game.neighbour(*_checks.cell("at", at), direction)
        return None if cell is None else Pos(*cell)

    def to_rules(self) -> dict[str, Any]:
        """The rules and the present position, with the keys of a rule file. `Game(rules=...)` takes it."""
        return tomllib.loads(self._game.to_toml())

    def checksum(self) -> int:
        """A number that is equal for equal games. It is Rust's `Game::checksum`."""
        return self._game.checksum()

    def position_hash(self) -> int:
        """A key for a search's transposition table.

        It ignores the tick and how new food appears, so a game and its clones share it. It may change between
        releases.
        """
        return self._game.position_hash()

    # Judging a position

    def safe_moves(self, snake: int | None = None) -> list[Direction]:
        """The moves that are not certain death in the next tick.

        A move that risks a head-on collision counts as safe, since the rival may go elsewhere.
        """
        return self._game.safe_moves(self._index(snake))

    def voronoi(self) -> list[int]:
        """For each snake, the open cells that its head has a shorter path to than any other head.

        An open cell is empty, a food or a tail that is about to leave, with no hazard that kills at once.
        """
        return self._game.voronoi()

    def flood_fill(self, snake: int | None = None) -> int:
        """The open cells that a snake's head has a path to. See `voronoi` for which are open."""
        return self._game.flood_fill(self._index(snake))

    def observe(self, snake: int | None = None, **settings: Unpack[ObservationSettings]) -> NDArray[Any]:
        """The observation that an environment with these `ObservationSettings` would give that snake."""
        check_names(settings, ObservationSettings.__annotations__)
        return self._game.observe(self._index(snake), observation_of(settings))

    # Asking the computer

    def opponent_move(self, snake: int | None = None, *, strength: Strength = "medium") -> Direction:
        """The move that the computer opponent would make for a snake. It can play by any rules.

        `strength` is "easy", "medium" or "hard".
        """
        _checks.one_of("strength", strength, STRENGTHS)
        return self._game.opponent_move(self._index(snake), strength)

    def search_move(
        self, snake: int | None = None, *, seconds: float | None = None, nodes: int | None = None
    ) -> Direction:
        """The move of the tree search, which is the strongest bot against rivals.

        It stops after `seconds`, or after it has looked at `nodes` positions. Give one limit or both. With
        `nodes` alone, the move is the same on every machine.
        """
        if seconds is None and nodes is None:
            raise ValueError("search_move needs a limit, given by name: seconds=0.4, nodes=1000 or both")
        time_limit = math.inf if seconds is None else _checks.finite_number("seconds", seconds)
        if time_limit < 0:
            raise ValueError(f"seconds must be 0 or more, not {seconds}")
        node_limit = _checks.LARGEST_NUMBER if nodes is None else _checks.whole_number("nodes", nodes, 1)
        return self._game.search_move(self._index(snake), time_limit, node_limit)

    def solver_move(self, snake: int | None = None) -> Direction:
        """The move of the solver, which fills an open board by following a Hamiltonian cycle.

        If it cannot solve this game, it raises a `ValueError` that says why.
        """
        return self._game.solver_move(self._index(snake))

    # Showing and storing

    def picture(self) -> NDArray[np.uint8]:
        """The board as the desktop game draws it: an RGB image of shape (rows, columns, 3)."""
        return self._game.picture()[:, :, :3].copy()

    def replay(self) -> bytes:
        """The game so far as a replay file's bytes, for `watch`, `save_gif` and `snake replay`."""
        return self._game.replay()

    def __str__(self) -> str:
        """The board, as a level file draws it."""
        return self._game.text()

    def __repr__(self) -> str:
        return f"<Game of {self.width}×{self.height} at tick {self.tick}>"

    def __eq__(self, other: object) -> bool:
        """Equal games have the same rules, position and generator."""
        return self._game.equals(other._game) if isinstance(other, Game) else NotImplemented

    def __getstate__(self) -> tuple[bytes, dict[str, Any]]:
        """The second part holds what a subclass adds."""
        return self._game.to_bytes(), getattr(self, "__dict__", {})

    def __setstate__(self, state: tuple[bytes, dict[str, Any]]) -> None:
        content, attributes = state
        self._game = _native.Game.from_bytes(content)
        for name, value in attributes.items():
            setattr(self, name, value)

    def _index(self, snake: int | None) -> int | None:
        """Refuses what can be no index. The native code compares the rest with the number of snakes."""
        if snake is None:
            return None
        if isinstance(snake, int | np.integer) and not 0 <= snake <= MAX_SNAKES:
            raise IndexError(f"snake must be from 0 to {len(self.snakes) - 1}, not {snake}")
        return _checks.whole_number("snake", snake, 0)


def _edit_as_json(name: str, fields: Mapping[str, object]) -> str:
    """The edit as Rust reads it. The names "PlaceFood" and "place_food" both become "place-food"."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", "-", name).lower()
    named_fields = {field.removesuffix("_"): value for field, value in fields.items()}
    # serde reads an edit that has no fields from its name alone, and this is the only such edit.
    edit = words if words == "place-wall-at-random" and not fields else {words: named_fields}
    return _json.write({_LATEST_EDITS: edit})


def _event(name: str, fields: dict[str, Any]) -> dict[str, Any]:
    cells = {field: Pos(*fields[field]) for field in _CELL_FIELDS if field in fields}
    return {"event": name} | fields | cells
