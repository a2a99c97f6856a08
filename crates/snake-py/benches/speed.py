"""Steps a second from Python, for every observation, against a plain Rust loop on the first release's core.

All play 10x10 with random actions, and take turns, so that the machine's drift hits them alike. A step that
only begins a game again takes time, and is not counted as a step.
"""

import argparse
import subprocess
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from snake_engine import DIRECTIONS, Game

TURNS = 21
SMALL = 1_024
LARGE = 16_384
ROOT = Path(__file__).resolve().parents[3]
BUILD_AND_RUN_PLAIN = ["bash", ".ci/released", "run", "-q", "--release", "--example", "learning"]

PLAIN = "the plain Rust loop"
WINDOW = "window"
LARGE_WINDOW = f"window, {LARGE:,} games"

Turn = Callable[[], float]
"""Plays for a fraction of a second, and gives its steps a second."""


class Row(NamedTuple):
    name: str
    turn: Turn
    against: str | None = WINDOW
    """The row that its ratio compares it with."""


def batch(steps: int, games: int = SMALL, **settings: Any) -> Turn:
    envs = gymnasium.make_vec("snake_engine:Snake-v0", games, width=10, height=10, **settings)
    envs.reset(seed=0)
    rng = np.random.default_rng(0)
    resets_take_a_step = settings.get("autoreset_mode") != "SameStep"

    def turn() -> float:
        actions = rng.integers(4, size=(steps // games, games))
        endings = 0
        start = perf_counter()
        for row in actions:
            _, _, terminated, _, _ = envs.step(row)
            endings += int(np.count_nonzero(terminated))
        seconds = perf_counter() - start
        assert 0.01 < endings / steps < 0.1
        return (steps - endings if resets_take_a_step else steps) / seconds

    return turn


def single(steps: int) -> Turn:
    env = gymnasium.make("snake_engine:Snake-v0", width=10, height=10, observation="window")
    env.reset(seed=0)
    rng = np.random.default_rng(0)

    def turn() -> float:
        actions = rng.integers(4, size=steps).tolist()
        start = perf_counter()
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps / (perf_counter() - start)

    return turn


def clone_and_step(steps: int, mode: str | None = None, **board: Any) -> Turn:
    """As a tree search expands a node: a clone of a real game, and a tick in which every snake moves."""
    game = Game(mode, seed=0, **board)
    snakes = range(len(game.snakes))
    for _ in range(20):
        game.step([game.opponent_move(snake) for snake in snakes])
    assert not game.is_over
    rng = np.random.default_rng(0)

    def turn() -> float:
        ticks = [[DIRECTIONS[move] for move in moves] for moves in rng.integers(4, size=(256, len(snakes)))]
        ticks *= steps // len(ticks)
        start = perf_counter()
        for moves in ticks:
            child = game.clone()
            child.step(moves)
        seconds = perf_counter() - start
        assert child.tick == game.tick + 1
        return len(ticks) / seconds

    return turn


def plain(rust: subprocess.Popen[str], steps: int) -> Turn:
    def turn() -> float:
        assert rust.stdout
        print(steps // SMALL, file=rust.stdin, flush=True)
        return float(rust.stdout.readline())

    return turn


def rows(rust: subprocess.Popen[str]) -> list[Row]:
    """Slower rows take fewer steps, so that all turns are about as long."""
    many, some, few = 2**21, 2**19, 2**17
    return [
        Row(PLAIN, plain(rust, many), None),
        Row(WINDOW, batch(many, observation="window"), PLAIN),
        Row("window, SameStep", batch(many, observation="window", autoreset_mode="SameStep")),
        Row(LARGE_WINDOW, batch(many, LARGE, observation="window")),
        Row(f"{LARGE_WINDOW}, threads=2", batch(many, LARGE, observation="window", threads=2), LARGE_WINDOW),
        Row("board", batch(some)),
        Row("features", batch(some, observation="features")),
        Row("planes", batch(some, observation="planes")),
        Row("planes, uint8", batch(some, observation="planes", dtype="uint8")),
        Row("planes, radius=5", batch(few, observation="planes", radius=5)),
        Row("pixels", batch(few, observation="pixels")),
        Row("window, one environment", single(2**13)),
        Row("clone and step", clone_and_step(2**16, width=10, height=10), None),
        Row("clone and step, arena", clone_and_step(2**16, "arena"), None),
    ]


def report(table: list[Row]) -> None:
    rates: dict[str, list[float]] = {row.name: [] for row in table}
    for _ in range(TURNS):
        for row in table:
            rates[row.name].append(row.turn())
    for name, _, against in table:
        line = f"{name:<32} {median(rates[name]) / 1e6:6.2f} million a second"
        if against:
            ratio = median(own / other for own, other in zip(rates[name], rates[against], strict=True))
            line += f" {ratio:5.2f} times {against}"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", type=Path, help="the plain loop's binary, if it is already built")
    binary = parser.parse_args().plain
    command = [str(binary.resolve())] if binary else BUILD_AND_RUN_PLAIN
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as rust:
        report(rows(rust))


if __name__ == "__main__":
    main()
