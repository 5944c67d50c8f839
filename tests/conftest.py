"""Fixtures for the tests that use the command as its users do."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def binary():
    """The command under test: $WYTHOFF, or build/wythoff."""
    return str(Path(os.environ.get("WYTHOFF", ROOT / "build" / "wythoff")).resolve())


@pytest.fixture(scope="session")
def run(binary):
    """run("solve", 8, 4, stdin="...") gives a CompletedProcess with text output."""

    def run_command(*arguments, stdin=b"", timeout=60, **options):
        given = stdin.encode() if isinstance(stdin, str) else stdin
        command = [binary, *map(str, arguments)]
        result = subprocess.run(
            command, input=given, capture_output=True, timeout=timeout, check=False, **options
        )
        result.stdout = result.stdout.decode()
        result.stderr = result.stderr.decode()
        return result

    return run_command


@pytest.fixture(scope="session")
def answer(run):
    """The output of a run that must succeed."""

    def output_of(*arguments, **options):
        result = run(*arguments, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    return output_of


@pytest.fixture(scope="session")
def refusal(run):
    """The message of a run that must print nothing and exit with 2."""

    def message_of(*arguments, **options):
        result = run(*arguments, **options)
        assert (result.returncode, result.stdout) == (2, ""), result.stderr
        return result.stderr

    return message_of
