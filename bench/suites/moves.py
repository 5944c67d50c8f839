"""Winning moves, against a contest solution."""

import itertools
import math
from pathlib import Path

from harness import (
    WYTHOFF,
    Command,
    compile_baseline,
    output_of,
    race,
    report,
    report_memory,
    report_speedup,
    require,
)
from inputs import checked, made, word_positions

LINES = 8_000_000


def ordered(path: Path) -> Path:
    """The smaller heap first, as HDU 2177 has it."""

    def make(draft: Path) -> None:
        with path.open() as source, draft.open("w") as target:
            target.writelines(" ".join(sorted(line.split(), key=int)) + "\n" for line in source)

    return made(f"{path.stem}-ordered.in", make)


def moves_by_square_roots(a: int, b: int, t: int) -> str:
    def pair(n: int) -> tuple[int, int]:
        lower = ((2 - t) * n + math.isqrt((t * t + 4) * n * n)) // 2
        return lower, lower + t * n

    def partner(x: int) -> int:
        n = ((t - 2) * (x + 1) + math.isqrt((t * t + 4) * (x + 1) ** 2)) // (2 * t)
        return pair(n)[1] if pair(n)[0] == x else pair(x - n)[0]

    near = [pair(abs(a - b) // t + more)[::order] for more in (0, 1) for order in (1, -1)]
    reached = {(x, y) for x, y in near if x < a and y < b and abs(a - x - b + y) < t}
    reached |= {(x, y) for x, y in [(partner(b), b), (a, partner(a))] if x + y < a + b}
    return f"{a} {b}:" + ",".join(f" {x} {y}" for x, y in sorted(reached))


def moves_on_one_thread(path: Path, k: int) -> Command:
    command: Command = [WYTHOFF, "moves", "--threads", "1", "-k", str(k), path]
    for line in output_of(command).split(b"\n")[:-1:100]:
        a, b = map(int, line.split(b":")[0].split())
        require(line.decode() == moves_by_square_roots(a, b, k + 1), f"moves is right on {a} {b}")
    return command


def run_st_game(path: Path) -> None:
    """The answers are held to the move rule, and to the recurrence for the losing pairs."""
    lines = 100_000
    short = made(
        "moves-short.in",
        lambda draft: draft.write_text("".join(itertools.islice(path.open(), lines))),
    )
    partners: dict[int, int] = {}
    n = 0
    for heap in range(10**6 + 1):
        if heap not in partners:
            partners[heap], partners[2 * heap + n] = 2 * heap + n, heap
            n += 1
    command: Command = [WYTHOFF, "moves", "--threads", "1", "-s", "2", "--max-moves", "3", short]
    for line in output_of(command).decode().splitlines():
        position, listed = line.split(" ...")[0].split(":")
        a, b = map(int, position.split())
        require(bool(listed) == (partners[a] != b), f"moves -s 2 has the verdict on {a} {b}")
        for x, y in (map(int, move.split()) for move in listed.split(",") if move):
            few, many = sorted((a - x, b - y))
            is_move = few == 0 or 0 < many <= 2 * few
            require(partners[x] == y and is_move, f"moves -s 2 is right on {a} {b}")
    three, hundred = race(command, [*command[:-3], short], runs=3)
    report(
        "`moves -s 2` on its first lines, one thread",
        f"{hundred.seconds / lines * 1e6:.1f} µs a line, "
        f"or {three.seconds / lines * 1e6:.1f} µs with `--max-moves 3`",
    )


def run() -> None:
    path = ordered(word_positions("moves", LINES, 10**6)[0])
    baseline = compile_baseline("contest_moves")
    # At this size doubles are right, so the baseline also checks every answer.
    judged: Command = [baseline, "hdu2177", path]
    ours: Command = [WYTHOFF, "solve", "--judge", "hdu2177", "--threads", "1", path]
    mine, theirs = race(checked(output_of(judged), ours), judged)
    report_speedup(
        "`solve --judge hdu2177`, heaps to 10^6, one thread", mine, "the baseline", theirs, 1.5
    )

    listed: Command = [baseline, "moves", path]
    classic = checked(output_of(listed), moves_on_one_thread(path, 0))
    theirs, mine, wider = race(listed, classic, moves_on_one_thread(path, 3))
    report_speedup("`moves` on that file, one thread", mine, "the baseline", theirs, 1)
    report_speedup("The same with `-k 3`", wider, "the baseline", theirs, 1)
    report_memory("Its memory, default threads", [WYTHOFF, "moves", path], 32)

    large = ordered(word_positions("moves-large", LINES, 10**18)[0])
    theirs, mine = race([baseline, "moves", large], moves_on_one_thread(large, 0), runs=5)
    report_speedup("`moves` with heaps to 10^18", mine, "the baseline, which is wrong", theirs, 1)
    run_st_game(path)
