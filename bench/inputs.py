"""Seeded files of positions, and commands whose answers to them are checked."""

import shlex
from collections.abc import Callable
from pathlib import Path

from harness import WORK, WYTHOFF, Command, compile_baseline, output_of, require


def made(name: str, make: Callable[[Path], object]) -> Path:
    """An input that is kept between runs, and never left half written."""
    path = WORK / name
    if not path.exists():
        draft = path.with_suffix(".draft")
        make(draft)
        draft.rename(path)
    return path


def word_positions(name: str, lines: int, max_heap: int, max_k: int = 0) -> tuple[Path, bytes]:
    answers = WORK / f"{name}.out"
    generator: Command = [compile_baseline("make_positions"), *map(str, (lines, max_heap, max_k))]
    path = made(f"{name}.in", lambda draft: output_of([*generator, draft, answers]))
    return path, answers.read_bytes()


def is_nearly(given: bytes, answers: bytes) -> bool:
    """Floating point may get a few wrong, but a baseline must do the work."""
    wrong = (int.from_bytes(given, "big") ^ int.from_bytes(answers, "big")).bit_count()
    return len(given) == len(answers) and wrong < len(answers) / 100


def checked(answers: bytes, command: Command) -> Command:
    require(output_of(command) == answers, f"{shlex.join(map(str, command))} answers rightly")
    return command


def solve(answers: bytes, *arguments: str | Path) -> Command:
    return checked(answers, [WYTHOFF, "solve", *arguments])
