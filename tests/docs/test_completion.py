"""What Tab does in the real shells. scripts/test installs neither zsh nor fish; .ci/run does."""

import contextlib
import os
import pty
import shutil
import subprocess

import pytest

# What is typed after `wythoff`, and the last word once Tab is pressed.
CASES = {
    "sol": "solve",
    "--v": "--version",
    "help sni": "snippet",
    "solve --ju": "--judge",
    "solve --judge po": "poj1067",
    "solve --judge=po": "--judge=poj1067",
    "solve --json --judge=poj1067 --thr": "--threads",
    "solve -k 1 her": "here.txt",
    "plot si": "sieve",
    "plot --misere si": "sieve",
    "plot --size 9 -o out.svg gr": "grundy",
    "plot --size=9 lo": "losing",
    "plot sieve gr": "gr",
    "plot --size gr": "gr",
    "plot sieve -o her": "here.txt",
    "gen --sample here.txt her": "here.txt",
    "hack -- my-solu": "my-solution",
    "hack --judge poj1067 -- my-solu": "my-solution",
    "hack -- ./bin/my": "./bin/my-solution",
    "hack -- my-solution her": "here.txt",
    "hack -- my-solution --ju": "--ju",
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A folder with a file to complete, a program to hack, and a `wythoff` that notes a word."""
    (tmp_path / "here.txt").touch()
    (tmp_path / "bin").mkdir()
    for name in ["my-solution", "wythoff"]:
        (tmp_path / "bin" / name).write_text('#!/bin/sh\nfor w; do :; done; echo "$w" >>words\n')
        (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TERM", "dumb")
    return tmp_path


def needs(name):
    return pytest.mark.skipif(not shutil.which(name), reason=f"needs {name}")


def words_after_tab(home, command, setup):
    """Types each case into a shell on a terminal, and then Tab and Enter."""
    keyboard, terminal = pty.openpty()
    lines = [setup, *(f"wythoff {typed}\t" for typed in CASES), "exit"]
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with subprocess.Popen(["timeout", "60", *command], start_new_session=True, **streams):
        os.close(terminal)
        os.write(keyboard, "".join(f"{line}\n" for line in lines).encode())
        with contextlib.suppress(OSError):  # Linux's way to say that the shell has gone
            while os.read(keyboard, 4096):
                pass
    os.close(keyboard)
    return dict(zip(CASES, (home / "words").read_text().splitlines(), strict=True))


@pytest.mark.parametrize("breaks", ["", "; COMP_WORDBREAKS=${COMP_WORDBREAKS/=}"])
def test_bash(home, root, breaks):
    setup = f"source '{root}/packaging/wythoff.bash'{breaks}"
    assert words_after_tab(home, ["bash", "--norc", "-i"], setup) == CASES


@needs("zsh")
def test_zsh(home, root):
    shutil.copy(root / "packaging" / "wythoff.zsh", home / "bin" / "_wythoff")
    setup = "fpath=(~/bin $fpath); autoload compinit; compinit -u -D"
    assert words_after_tab(home, ["zsh", "-f", "-i"], setup) == CASES


@needs("fish")
def test_fish(home, root, shell):
    """fish also offers loose matches, but Tab takes those only when no offer starts right."""
    script = "source $argv[1]; for typed in $argv[2..]; complete -C $typed; echo ===; end"
    lines = [f"wythoff {typed}" for typed in CASES]
    printed = shell("fish", "--no-config", "-c", script, root / "packaging/wythoff.fish", *lines)
    for (typed, word), offers in zip(CASES.items(), printed.split("===\n")[:-1], strict=True):
        last = typed.split()[-1]
        found = {offer.split("\t")[0] for offer in offers.splitlines() if offer.startswith(last)}
        assert (found or {last}) == {word}, typed
