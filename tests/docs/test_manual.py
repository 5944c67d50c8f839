"""--help, the man page, the completion and docs/commands.md agree."""

import re

import pytest


@pytest.mark.parametrize(
    ("kind", "path"),
    [
        ("man", "packaging/wythoff.1"),
        ("bash", "packaging/wythoff.bash"),
        ("markdown", "docs/commands.md"),
    ],
)
def test_generated_files_are_current(shell, root, build, kind, path):
    made = shell(build / "make_manual", kind)
    assert (root / path).read_text() == made, "run scripts/manual"


@pytest.fixture
def complete(shell, root):
    def words_after(*typed):
        script = 'source "$0"; COMP_WORDS=(wythoff "$@"); COMP_CWORD=$#; _wythoff; '
        completion = root / "packaging" / "wythoff.bash"
        return shell("bash", "-c", script + 'echo "${COMPREPLY[@]}"', completion, *typed).split()

    return words_after


def test_completion_offers_what_help_lists(answer, complete):
    commands = re.findall(r"^  ([a-z]+)  ", answer("--help"), re.MULTILINE)
    assert sorted(complete("")) == sorted(commands)
    for command in commands:
        flags = re.findall(r"^  (--?[a-z][\w-]*)", answer(command, "--help"), re.MULTILINE)
        assert complete(command, "-") == [*flags, "--help"]


def test_completion_offers_values(complete):
    assert complete("solve", "--judge", "51") == ["51nod1072", "51nod1185"]
    assert complete("plot", "s") == ["sieve"]
