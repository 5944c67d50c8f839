"""`solve` among other programs: pipes that wait or close, a full disk, and input without end."""

import os
import random
import select
import subprocess
import sys
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="needs /proc, /dev/full or ulimit -v"
)


@pytest.fixture
def start(binary):
    """Starts `solve` on pipes."""
    started = []

    def start_solve(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen([binary, "solve", *arguments], bufsize=0, **pipes))
        return started[-1]

    yield start_solve
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture(scope="module")
def shell(binary):
    """Runs a line of bash, in which $0 is the command."""

    def run_line(line, stdin=b""):
        command = ["bash", "-c", line, binary]
        return subprocess.run(command, input=stdin, capture_output=True, timeout=60, check=False)

    return run_line


@pytest.fixture(scope="module")
def capped(shell):
    """The same, with 256 MB of address space for the command."""
    if shell('ulimit -v 262144; "$0" --version').returncode != 0:
        pytest.skip("a sanitizer needs more address space")
    return lambda line, stdin=b"": shell(f"ulimit -v 262144; {line}", stdin)


def ask(process, question, answer_size):
    process.stdin.write(question)
    answer = b""
    while len(answer) < answer_size:
        assert select.select([process.stdout], [], [], 30)[0], "no answer came"
        part = os.read(process.stdout.fileno(), answer_size - len(answer))
        assert part, process.stderr.read()
        answer += part
    return answer


def warm_up(process, rounds=40):
    """Sends enough for the threads to take over."""
    for _ in range(rounds):
        assert ask(process, b"165580140 267914295\n" * 3000, 6000) == b"0\n" * 3000


@pytest.mark.parametrize("flags", [[], ["--judge", "poj1067"]])
def test_a_line_is_answered_at_once(start, flags):
    process = start("--threads", "4", *flags)
    for _ in range(2):
        assert ask(process, b"3 5\n", 2) == b"0\n"
        assert ask(process, b"8 4\r", 2) == b"1\n"
        assert ask(process, b"\n4 7\n1", 2) == b"0\n"
        assert ask(process, b"1 18\n", 2) == b"0\n"
        warm_up(process)


@pytest.mark.parametrize(
    ("flags", "last", "status"), [([], b"3 x\n", 2), (["--judge", "hdu2177"], b"0 0\n", 0)]
)
def test_it_ends_without_waiting_for_more_input(start, flags, last, status):
    process = start("--threads", "4", *flags)
    warm_up(process)
    process.stdin.write(last)
    assert process.wait(timeout=30) == status


@pytest.mark.parametrize("command", ["solve", "moves"])
def test_a_closed_pipe_ends_it_quietly(shell, command):
    result = shell(f'yes 3 5 | "$0" {command} | head -n 999999 | wc -l; exit ${{PIPESTATUS[1]}}')
    assert (result.returncode, result.stdout.strip(), result.stderr) == (0, b"999999", b"")


@pytest.mark.native
@linux_only
def test_a_full_disk_is_an_error(shell, tmp_path):
    for line in ('"$0" solve 3 5 > /dev/full', 'yes 3 5 | "$0" solve > /dev/full'):
        result = shell(line)
        assert result.returncode == 2
        assert b"No space left" in result.stderr
    late = shell(f'ulimit -f 4000; yes 3 5 | "$0" solve --threads 4 > "{tmp_path}/answers"')
    assert late.returncode == 2
    assert b"cannot write to standard output" in late.stderr


@linux_only
@pytest.mark.parametrize("flags", ["", "--judge poj1067"])
@pytest.mark.parametrize(
    "source",
    [
        "cat /dev/zero",
        "tr '\\0' 7 < /dev/zero",
        "(yes 3 5 | head -n 999999; tr '\\0' 7 < /dev/zero)",
        "(head -c 60000000 /dev/zero | tr '\\0' 7; echo ' 1')",
        "yes words and more words",
        "echo 10^10^10 1",
        "echo 1 9^99999999999",
        'cat "$0"',
    ],
)
def test_endless_or_huge_input_is_refused_in_little_memory(capped, source, flags):
    result = capped(f'{source} | "$0" solve --threads 64 {flags} > /dev/null')
    assert result.returncode == 2
    assert result.stderr.startswith(b"wythoff: <stdin>:")


@linux_only
def test_random_bytes_are_refused(capped):
    result = capped('"$0" solve', stdin=random.Random(1).randbytes(1 << 20))
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.startswith(b"wythoff: <stdin>:")


@linux_only
@pytest.mark.usefixtures("capped")
@pytest.mark.parametrize(
    ("flags", "text"), [([], b"3 5\n"), (["--judge", "poj1067"], b"3 5 "), (["--json"], b"3 5\n")]
)
def test_memory_stays_small(binary, flags, text):
    command = [binary, "solve", "--threads", "1024", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        for _ in range(40 if not flags else 8):
            process.stdin.write(text * 250_000)
        status = Path(f"/proc/{process.pid}/status").read_text()
    assert process.returncode == 0
    assert int(status.split("VmHWM:")[1].split()[0]) * 1024 < 32e6
