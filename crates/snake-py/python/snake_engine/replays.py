"""Watching a replay in a window, and saving one as a GIF."""

import os
import pathlib
import reprlib
import shutil

from . import _checks, _native
from ._opening import read_file
from ._settings import Path
from ._window import Window

# The last position stays up for this many turns' time.
_CLOSING_TURNS = 10
_LARGEST_CELL = 4200


def watch(replay: bytes | Path) -> None:
    """Plays a replay in a window, until it ends or is closed. It takes a file's bytes or its path.

    With no display, it warns and returns at once.
    """
    playback = _native.Playback(_content(replay))
    window = Window()
    turns_after_the_end = 0
    try:
        while turns_after_the_end < _CLOSING_TURNS and window.is_watched:
            window.show(playback.picture(), playback.seconds)
            has_moved = playback.step()
            if not has_moved:
                turns_after_the_end += 1
    finally:
        window.close()


def save_gif(
    replay: bytes | Path, path: Path, *, turns: range | None = None, cell: int | None = None
) -> None:
    """Writes a replay as an animated GIF, at the pace of its mode. It takes a file's bytes or its path.

    `turns` picks a part, such as `range(100, 200)`. `cell` is a cell's side in pixels. By default it is 32,
    or less to keep the board to about 640 pixels. A GIF of over 20 minutes or 256 MiB is refused.
    """
    if turns is None:
        turns = range(_checks.LARGEST_NUMBER)
    if not isinstance(turns, range) or turns.step != 1 or turns.start < 0 or turns.stop < 0:
        raise ValueError(f"turns must be a range such as range(100, 200), not {turns!r}")
    if cell is not None:
        cell = _checks.whole_number("cell", cell, 1, _LARGEST_CELL)
    path = pathlib.Path(path)
    # A device or a pipe has no suffix.
    if path.suffix.lower() not in (".gif", ""):
        raise ValueError(f"{path}: only a GIF can be saved, so the name must end in .gif")
    content = _native.gif(_content(replay), turns.start, turns.stop, cell)
    try:
        _save(path, content)
    except OSError as error:
        # The error may name the draft, which the caller knows nothing of.
        raise OSError(error.errno, error.strerror, str(path)) from None


def _save(path: pathlib.Path, content: bytes) -> None:
    """Writes beside the file and renames, so that a full disk or Ctrl-C leaves the earlier one whole."""
    if path.exists() and not path.is_file():
        # A device or a pipe must not be replaced.
        path.write_bytes(content)
        return
    path = path.resolve()
    draft = path.with_name(f"{path.name}.draft")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _content(replay: bytes | Path) -> bytes:
    if isinstance(replay, bytes):
        return replay
    # `open` would take a number as a file that is already open, and close it.
    if not isinstance(replay, str | os.PathLike):
        raise TypeError(
            f"replay must be a file's bytes or its path, not {reprlib.repr(replay)}: "
            "game.replay() and env.unwrapped.replay() give the bytes"
        )
    return read_file("replay", replay)
