"""Counts the instructions that `solve` runs for each line on 64-bit Arm, under qemu.

Emulation says nothing of time, but the count does not depend on the machine that emulates.
"""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from harness import ROOT, WORK, Command, require
from inputs import is_nearly, word_positions

QEMU = "qemu-aarch64"
WYTHOFF = ROOT / "build" / "arm" / "wythoff"
FEW_LINES, MORE_LINES = 20_000, 60_000


def cross_compile_baseline(name: str) -> Path:
    source, program = ROOT / "bench" / "baselines" / f"{name}.cpp", WORK / f"{name}-arm"
    compiler = ["aarch64-linux-gnu-g++", "-std=c++20", "-O3", "-static"]
    subprocess.run([*compiler, source, "-o", program], check=True)
    return program


def run_counted(command: Command, settings: Mapping[str, str]) -> tuple[int, bytes]:
    """The count and the output. qemu logs each block that it runs, and here each is one step."""
    # The first is the name in qemu 7, and the second from 8.1 on.
    stepping = {"QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1", "QEMU_LOG": "exec,nochain"}
    environment = {"PATH": os.environ["PATH"], **stepping, **settings}
    printed = WORK / "arm.out"
    with (
        printed.open("wb") as output,
        subprocess.Popen(
            [QEMU, *command], stdout=output, stderr=subprocess.PIPE, env=environment
        ) as qemu,
    ):
        count = subprocess.check_output(["grep", "-c", "^Trace"], stdin=qemu.stderr)
    require(qemu.returncode == 0, f"{command[0]} succeeds")
    return int(count), printed.read_bytes()


def report_file(work: str, max_heap: int, max_k: int = 0, baseline: str = "") -> None:
    def per_line(*command: str | Path, **settings: str) -> str:
        """The difference between two files leaves out the cost of starting."""
        counts = []
        for lines in (FEW_LINES, MORE_LINES):
            name = f"arm-{lines}-{max_heap}-{max_k}"
            path, answers = word_positions(name, lines, max_heap, max_k)
            count, given = run_counted([*command, path], settings)
            is_right = given == answers if command[0] == WYTHOFF else is_nearly(given, answers)
            require(is_right, f"{command[0]} answers rightly")
            counts.append(count)
        return f"{(counts[1] - counts[0]) / (MORE_LINES - FEW_LINES):.0f}"

    judge = ["--judge", "hdu6869"] if max_k > 0 else []
    solve: Command = [WYTHOFF, "solve", "--threads", "1", *judge]
    neon, portable = per_line(*solve), per_line(*solve, WYTHOFF_PORTABLE="1")
    theirs = per_line(cross_compile_baseline(baseline)) if baseline else "not exact"
    print(f"| {work} | {neon} | {portable} | {theirs} |", flush=True)


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    print("| Lines | NEON | Portable | Contest baseline |\n|---|---|---|---|", flush=True)
    report_file("Heaps up to 10^9", 10**9, baseline="contest_poj1067")
    report_file("Heaps up to 10^18", 10**18)
    report_file("`hdu6869`: heaps and `k` up to 10^8", 10**8, 10**8, "contest_hdu6869")


if __name__ == "__main__":
    main()
