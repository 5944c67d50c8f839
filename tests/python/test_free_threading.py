"""Objects that threads share. These tests mean most on a Python with no GIL."""

import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from math import isqrt

import pytest

from wythoff import Game


def on_threads(work):
    with ThreadPoolExecutor(4) as pool:
        return [job.result() for job in [pool.submit(work) for _ in range(4)]]


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python has a GIL")
def test_the_import_leaves_the_gil_off():
    code = "import sys, wythoff; print(sys._is_gil_enabled())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize("start", [0, 10**30])
def test_a_shared_iterator_gives_each_item_once(start):
    count = 40_000
    pairs = Game().pairs(start, count)

    def take_some():
        taken = []
        while True:
            try:
                taken.append(next(pairs))
            except StopIteration:
                return taken
            except ValueError as error:
                assert "already running" in str(error)

    lower = {n: (n + isqrt(5 * n * n)) // 2 for n in range(start, start + count)}
    taken = sorted(pair for part in on_threads(take_some) for pair in part)
    assert taken == [(a, a + n) for n, a in lower.items()]


def test_threads_share_a_game_its_rules_and_its_moves():
    game = Game()
    moves = game.winning_moves(5, 8)

    def ask():
        return all(
            game.rules.s == 1 and list(moves) == list(game.winning_moves(5, 8)) == [(4, 7), (5, 3)]
            for _ in range(5_000)
        )

    assert on_threads(ask) == [True] * 4
