"""Starting up, and printing pairs."""

from math import isqrt

from harness import (
    WYTHOFF,
    Command,
    compile_baseline,
    output_of,
    race,
    report,
    report_slowdown,
    require,
)


def start_up() -> None:
    solve: Command = [WYTHOFF, "solve", "8", "4"]
    require(output_of(solve) == b"1\n", "8 4 is winning")
    ours, empty = race(solve, [compile_baseline("empty")], runs=501)
    report_slowdown("`solve 8 4`, whole process", ours, "an empty C++ program", empty, at_most=3)


def pairs() -> None:
    first, count = 10**18, 10**7
    listing: Command = [WYTHOFF, "pairs", "--from", str(first), "--count", str(count)]
    counting: Command = ["seq", str(first), str(first + count - 1)]
    text = output_of(listing)
    width = text.index(b"\n") + 1
    require(len(text) == width * count, "every pair has a line")
    for line in [*range(0, count, 997), count - 1]:
        n = first + line
        a = (n + isqrt(5 * n * n)) // 2
        require(text.startswith(f"{n} {a} {a + n}\n".encode(), line * width), f"pair {n} is right")

    ours, theirs = race(listing, counting, runs=7)
    our_rate, their_rate = len(text) / ours.seconds, len(output_of(counting)) / theirs.seconds
    ratio = our_rate / their_rate
    rates = f"{our_rate / 1e6:.0f} MB/s to {their_rate / 1e6:.0f} MB/s"
    result = f"{ratio:.2f}× the bytes a second of `seq` ({rates})"
    report("`pairs --from 10^18 --count 10^7`", result, "≥ 0.5×", ratio >= 0.5)


def run() -> None:
    start_up()
    pairs()
