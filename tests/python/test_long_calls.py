"""Threads, progress and Ctrl-C."""

import itertools
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import wythoff
from wythoff import Game

LONG_CALLS = {
    "sieve": ({"rays": [(1000, 1618)]}, lambda game: game.partner(10**7)),
    "table": ({}, lambda game: game.grundy(30_000, 30_000)),
    "threaded table": ({"threads": 3, "k": 1}, lambda game: game.grundy(9_000, 9_000)),
    "numeration": ({"s": 2}, lambda game: game.winning_moves(10**99_000, 10**99_000)),
    "sum": ({}, lambda game: game.sum([(1, 10**1000)] * 100_001)),
}
long_calls = pytest.mark.parametrize(("rules", "call"), LONG_CALLS.values(), ids=LONG_CALLS)


@pytest.fixture
def ctrl_c_raises():
    """Python ignores SIGINT where a shell has started it in the background."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@long_calls
def test_ctrl_c_from_another_thread_stops_it(rules, call, ctrl_c_raises):
    """That thread can only run if the call has released the GIL."""
    game = Game(**rules)
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        call(game)
    timer.join()
    assert game.is_losing(0, 0)
    assert game.grundy(1, 1) == 2


@pytest.fixture
def third_alarm_raises():
    """Signals that wait for the end of a call merge into one. So with an alarm every 10 ms, the
    handler runs a third time only if the call looks for signals as it goes."""
    calls = itertools.count(1)

    def on_alarm(*_):
        if next(calls) == 3:
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, on_alarm)
    yield lambda: signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def test_a_signal_does_not_wait_for_the_last_part_of_a_sum(third_alarm_raises):
    with pytest.raises(KeyboardInterrupt):
        third_alarm_raises()
        Game().sum(itertools.repeat(0, 10**7))


@pytest.mark.parametrize("read", [wythoff.parse_beatty, wythoff.Beatty])
@pytest.mark.parametrize(("term", "count"), [("9^999999", 20), ("1", 10**6)])
def test_a_number_too_slow_to_read_is_refused(read, term, count):
    """Reading does not look for signals. This limit is what keeps Ctrl-C prompt."""
    with pytest.raises(wythoff.LimitExceeded, match="too many terms"):
        read("+".join([term] * count))


@long_calls
def test_progress_can_cancel(rules, call):
    seen = []
    with pytest.raises(wythoff.Cancelled):
        call(Game(**rules, progress=lambda progress: seen.append(progress) or False))
    assert len(seen) == 1
    assert 0 <= seen[0].done <= seen[0].total


def test_an_error_in_progress_comes_through():
    with pytest.raises(ZeroDivisionError):
        Game(progress=lambda _: 1 // 0).grundy(5000, 5000)


def test_threads_share_a_game():
    game = Game(steps=[(1, 2)], progress=lambda _: None)
    heaps = range(0, 200_000, 1999)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda x: game.partner(game.partner(x)), heaps)) == list(heaps)
        assert list(pool.map(game.pair, range(5))) == [(0, 0), (1, 3), (2, 6), (4, 5), (7, 10)]


FORK_DURING_A_SEARCH = """
import os, signal, threading, wythoff
searching, forked = threading.Event(), threading.Event()
def pause(progress):
    searching.set()
    forked.wait()
game = wythoff.Game(steps=[(1, 2)], threads=3, progress=pause)
search = threading.Thread(target=lambda: game.{question})
search.start()
assert searching.wait(60)
child = os.fork()
forked.set()
if child == 0:
    signal.alarm(60)  # ends a child that hangs
    try:
        game.{question}
    except RuntimeError as error:
        print(error)
    print(wythoff.Game(steps=[(1, 2)]).pair(3), flush=True)
    os._exit(0)
assert os.waitpid(child, 0)[1] == 0
search.join()
print(game.pair(3))
"""


@pytest.mark.parametrize("question", ["partner(10**6)", "grundy(2000, 2000)"])
def test_a_child_forked_during_a_search_is_told_so(shell, question):
    program = FORK_DURING_A_SEARCH.format(question=question)
    error, in_child, in_parent = shell(sys.executable, "-c", program).splitlines()
    assert "forked during a search" in error
    assert in_child == in_parent == "(4, 5)"


@pytest.mark.parametrize("heap", [5, 20_000])
def test_a_daemon_thread_may_be_in_a_call_at_exit(shell, heap):
    program = f"""
import sys, threading, time, wythoff
def ask():
    while True:
        wythoff.Game().grundy({heap}, {heap})
class SlowToEnd:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
sys.slow = SlowToEnd()
threading.Thread(target=ask, daemon=True).start()
time.sleep(0.1)
print("done")
"""
    assert shell(sys.executable, "-c", program) == "done\n"
