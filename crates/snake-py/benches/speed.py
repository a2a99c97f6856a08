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

TURNS = 31
STEPS_A_TURN = 2**21
SMALL = 1_024
LARGE = 16_384
ROOT = Path(__file__).resolve().parents[3]


def from_python(games: int, threads: int) -> Callable[[], float]:
    """A function that plays one turn, and gives its steps a second."""
    envs = gymnasium.make_vec(
        "snake_engine:Snake-v0", games, width=10, height=10, observation="window", radius=5, threads=threads
    )
    envs.reset(seed=0)
    dice = np.random.default_rng(0)

    def turn() -> float:
        actions = dice.integers(4, size=(STEPS_A_TURN // games, games))
        endings = 0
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
            print(STEPS_A_TURN // SMALL, file=rust.stdin, flush=True)
            return float(rust.stdout.readline())

        players: dict[str, Callable[[], float]] = {f"the plain Rust loop, {SMALL:,} games": plain}
        for games, threads in [(SMALL, 1), (LARGE, 1), (LARGE, 2)]:
            players[f"Python, {games:,} games, threads={threads}"] = from_python(games, threads)
        rates: dict[str, list[float]] = {name: [] for name in players}
        for _ in range(TURNS):
            for name, turn in players.items():
                rates[name].append(turn())

    first_three = list(rates.values())[:3]
    for name, own in rates.items():
        ratios = [median_ratio(own, other) for other in first_three]
        print(f"{name}: {median(own) / 1e6:.1f} million steps a second;", end=" ")
        print("{:.2f}, {:.2f} and {:.2f} times the first three rows".format(*ratios))


def median_ratio(rates: list[float], others: list[float]) -> float:
    return median(rate / other for rate, other in zip(rates, others, strict=True))


if __name__ == "__main__":
    main()
