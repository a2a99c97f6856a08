"""Steps a second from Python, against a plain Rust loop on the first release's core.

All play 10x10 with a window of radius 5 and random actions, and take turns, so that the machine's drift
hits them alike. A step that only begins a game again takes time, and is not counted as a step.
"""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import gymnasium
import numpy as np

TURNS, STEPS_A_TURN, LARGE = 31, 2**21, 16_384
ROOT = Path(__file__).resolve().parents[3]
PLAIN = "the plain Rust loop, 1,024 games"


def from_python(games: int, threads: int) -> Callable[[], float]:
    envs = gymnasium.make_vec(
        "snake_engine:Snake-v0", games, width=10, height=10, observation="window", radius=5, threads=threads
    )
    envs.reset(seed=0)
    dice = np.random.default_rng(0)

    def turn() -> float:
        actions, endings = dice.integers(4, size=(STEPS_A_TURN // games, games)), 0
        start = time.perf_counter()
        for row in actions:
            _, _, terminated, _, _ = envs.step(row)
            endings += int(np.count_nonzero(terminated))
        seconds = time.perf_counter() - start
        assert 0.01 < endings / STEPS_A_TURN < 0.1
        return (STEPS_A_TURN - endings) / seconds

    return turn


def main() -> None:
    command = ["bash", ".ci/released", "run", "-q", "--release", "--example", "learning"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as rust:

        def plain() -> float:
            assert rust.stdout
            print(STEPS_A_TURN // 1024, file=rust.stdin, flush=True)
            return float(rust.stdout.readline())

        sizes = [(1024, 1), (LARGE, 1), (LARGE, 2)]
        players = {PLAIN: plain} | {f"Python, {n:,} games, threads={t}": from_python(n, t) for n, t in sizes}
        turns = [[turn() for turn in players.values()] for _ in range(TURNS)]

    for name, rates in zip(players, zip(*turns, strict=True), strict=True):
        ratios = (
            median(rate / turn[other] for rate, turn in zip(rates, turns, strict=True)) for other in range(3)
        )
        print(f"{name}: {median(rates) / 1e6:.1f} million steps a second;", end=" ")
        print("{:.2f}, {:.2f} and {:.2f} times the first three rows".format(*ratios))


if __name__ == "__main__":
    main()
