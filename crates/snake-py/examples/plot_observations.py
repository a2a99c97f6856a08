"""Plots one position as each kind of observation shows it.

pip install matplotlib
"""

import argparse
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from numpy.typing import NDArray
from snake_engine import Game

LEVEL = """
.......
.....*.
.##....
.#.oo>.
...o...
..oo...
.......
"""
PLANES = ["wall", "own_body", "food", "ticks_until_free"]


def show_numbers(axes: Any, title: str, cells: NDArray[Any]) -> None:
    """Shades each cell by its value, and writes the value in it."""
    axes.set_title(title)
    axes.imshow(cells, cmap="Blues", vmin=0, vmax=12)
    for y, row in enumerate(cells):
        for x, value in enumerate(row):
            axes.text(x, y, value, ha="center", va="center", color="black" if value else "grey")


def plot(game: Game) -> Figure:
    figure = Figure(figsize=(9, 5), layout="constrained")
    top, bottom = figure.subplots(2, 4, subplot_kw={"xticks": [], "yticks": []})

    top[0].set_title("the game")
    top[0].imshow(game.picture())
    show_numbers(top[1], '"board"', game.observe(observation="board"))
    window = game.observe(observation="window", radius=2, actions="relative")
    show_numbers(top[2], '"window", relative', window)
    top[3].set_title('"pixels"')
    top[3].imshow(game.observe(observation="pixels"), interpolation="nearest")

    planes = game.observe(observation="planes", planes=PLANES)
    for axes, name, plane in zip(bottom, PLANES, planes, strict=True):
        axes.set_title(f'"planes": {name}')
        axes.imshow(plane, cmap="Greys")
    figure.supxlabel(f'"features": {game.observe(observation="features").tolist()}')
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("observations.png"))
    out = parser.parse_args().out
    plot(Game("classic", level=LEVEL, seed=0)).savefig(out)
    print(f"See {out}.")


if __name__ == "__main__":
    main()
