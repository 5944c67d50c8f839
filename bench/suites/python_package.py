"""The Python package, against what people write without it."""

import statistics
import timeit
from collections.abc import Callable
from math import isqrt

import numpy as np
from numpy.typing import NDArray

import wythoff
from harness import WYTHOFF, Timing, output_of, report_slowdown, report_speedup, require
from inputs import word_positions

Heaps = NDArray[np.int64]


def race_calls(*calls: Callable[[], object]) -> list[Timing]:
    rounds = [[timeit.timeit(call, number=1) for call in calls] for _ in range(11)]
    return [Timing(statistics.median(seconds)) for seconds in zip(*rounds, strict=True)]


def inexact(a: Heaps, b: Heaps) -> NDArray[np.bool_]:
    losing: NDArray[np.bool_] = np.minimum(a, b) == (np.abs(a - b) * 1.618033988749895).astype(int)
    return losing


def one_liner(a: int, b: int) -> bool:
    return (a if a < b else b) == ((n := abs(a - b)) + isqrt(5 * n * n)) // 2


def run() -> None:
    random, game = np.random.default_rng(1), wythoff.Game()
    n = random.integers(0, 381_966_011, 10**7)
    a = (n * 1.618033988749895).astype(np.int64) + random.integers(0, 2, n.size)
    b = a + n
    sample = list(zip(a[:100_000].tolist(), b[:100_000].tolist(), strict=True))
    exact = [one_liner(x, y) for x, y in sample]
    require(game.is_losing(a, b)[: len(exact)].tolist() == exact, "the arrays' verdicts are right")
    require([game.is_losing(x, y) for x, y in sample] == exact, "the calls' verdicts are right")

    ours, theirs = race_calls(lambda: game.is_losing(a, b), lambda: inexact(a, b))
    report_speedup("`is_losing` on arrays of 10^7", ours, "NumPy's inexact formula", theirs, 3)
    small = [(x % 1000, y % 1000) for x, y in sample]
    ours, theirs = race_calls(
        lambda: [game.is_losing(x, y) for x, y in small],
        lambda: [one_liner(x, y) for x, y in small],
    )
    report_speedup("100,000 calls on small ints", ours, "the `math.isqrt` one-liner", theirs, 1)

    path, answers = word_positions("small", 20_000_000, 10**9)
    require(wythoff.solve_file(path) == answers, "solve_file answers rightly")
    ours, theirs = race_calls(
        lambda: wythoff.solve_file(path), lambda: output_of([WYTHOFF, "solve", path])
    )
    report_slowdown("`solve_file` on 20 million lines", ours, "the command in a pipe", theirs, 1.25)
