"""The command play, through pipes and on a terminal."""

import contextlib
import itertools
import os
import pty
import random
import re
import subprocess

import pytest


def is_move(x, y, k=0, s=1, step=None):
    x, y = sorted((x, y))
    return x >= 0 and y > 0 and (x == 0 or y <= s * x + k or (x, y) == step)


def last_position(line):
    return tuple(map(int, re.findall(r"\((\d+), (\d+)\)", line)[-1]))


def converse(binary, arguments, choose):
    """Answers each prompt only once it has come, so a missing flush would hang."""
    lines = []
    command = ["timeout", "30", binary, "play", *arguments.split()]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        for line in game.stdout:
            if line.startswith("Your move"):
                print(choose(last_position(line), lines[-1]), file=game.stdin, flush=True)
            lines.append(line.rstrip("\n"))
    assert game.returncode == 0
    return lines


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("", {}),
        ("-k 2", {"k": 2}),
        ("-s 2", {"s": 2}),
        ("--misere", {}),
        ("--step 1,2", {"step": (1, 2)}),
    ],
)
def test_the_computer_moves_legally_and_never_lets_a_win_go(binary, flags, rules):
    chance = random.Random(flags)

    def small_move(position, _):
        a, b = position
        takes = [(x, y) for x in range(min(a, 3) + 1) for y in range(min(b, 3) + 1)]
        x, y = chance.choice([take for take in takes if is_move(*take, **rules)])
        return f"{a - x} {b - y}"

    lines = converse(binary, f"60 55 --second {flags}", small_move)
    path = [(60, 55)] + [last_position(line) for line in lines if "leaving" in line]
    assert all(is_move(a - c, b - d, **rules) for (a, b), (c, d) in itertools.pairwise(path))
    assert path[-1] == (0, 0)
    assert lines[-1] == f"{'You' if 'misere' in flags else 'I'} took the last stone, so I win."


@pytest.mark.parametrize("flags", ["", "--misere", "-k 1 --ray 1,3", "8 13 --second"])
def test_following_the_hints_wins(binary, flags):
    def hinted(_, said):
        return last_position(said) if said.startswith("Take") else "hint"

    assert converse(binary, flags, hinted)[-1].endswith("so you win.")


@pytest.mark.parametrize("typed", ["3,5", "(3, 5)", " 3\t5 \r", "３，５", "[3; 5]", "2^2-1 5"])
def test_a_move_is_read_like_a_line_of_a_file(answer, typed):
    assert "You take 4 from both, leaving (3, 5)." in answer("play", 7, 9, stdin=typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7 9", "at least one stone"),
        ("9 0", "A heap cannot grow: a has 7. Type a first"),
        ("7 10", "A heap cannot grow: b has 9.\n"),
        ("6 7", "That takes 1 from a and 2 from b."),
        ("-1 1", "'-1' is negative"),
        ("3 x", "'x' is not a number"),
        ("3", "'3' is not two numbers"),
        ("a b", "'a b' is not two numbers"),
        ("1,000", "ambiguous"),
        ("9^9^9 1", "digits"),
        ("\x1b[2j", "'\\x1b"),
        ("undo", "no move to take back"),
        ("HELP", "the last stone wins"),
    ],
)
def test_it_explains_and_asks_again(answer, typed, cause):
    _, reply, rest = answer("play", 7, 9, stdin=f"{typed}\r\n").split("Your move from (7, 9):\n")
    assert cause in reply
    assert rest == "The game stops at (7, 9).\n"


def test_undo_hint_and_quit(answer):
    output = answer("play", 3, 5, stdin="3 4\nundo\nhint\nquit\n3 0\n")
    assert "leaving (1, 2)" in output
    assert output.endswith(
        "(3, 5) is a losing position: no move wins against best play.\n"
        "Your move from (3, 5):\nThe game stops at (3, 5).\n"
    )


def test_the_board_marks_the_moves(answer):
    board = "  2  *  *  *  Q\n  1  .  *  *  *\n  0  .  *  *  *\n     0  1  2  3 a\n"
    assert board in answer("play", 3, 2, "--step", "1,2")


def test_large_heaps_are_numbers(answer):
    output = answer("play", "10^100", 5, stdin="10^100 4\n")
    assert f"  a = {10**100}\n  b = 5\n" in output
    assert f"I take {10**100 - 7} from a, leaving (7, 4)." in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("0 0", "no stones"), ("3", "two heaps"), ("10^8 10^8 --step 1,2", "--search-limit")],
)
def test_refusals(refusal, arguments, cause):
    assert cause in refusal("play", *arguments.split())


@pytest.mark.native
@pytest.mark.parametrize("no_color", ["", "1"])
def test_on_a_terminal(binary, no_color):
    ours, theirs = pty.openpty()
    os.write(ours, b"hint\n\x04")
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    command = [binary, "play", "2", "2"]
    subprocess.run(command, stdin=theirs, stdout=theirs, env=environment, check=True, timeout=30)
    os.close(theirs)
    screen = b""
    with contextlib.suppress(OSError):  # how Linux ends a terminal's output
        while chunk := os.read(ours, 4096):
            screen += chunk
    os.close(ours)
    assert screen.endswith(b"Your move from (2, 2): \r\nThe game stops at (2, 2).\r\n")
    assert (b"\x1b[" in screen) == (not no_color)
