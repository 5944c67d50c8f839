"""Under a cap on its address space, the command answers or exits with an error. It never aborts."""

import pytest

IN_ARITHMETIC = "wythoff: out of memory in arithmetic on large numbers\n"
# Its 4 MB are made inside GMP, where nothing foresees the need.
HUGE = "7^11000000"


@pytest.fixture(scope="module")
def capped(run, memory_cap):
    def run_within(megabytes, *arguments, **options):
        return run(*arguments, preexec_fn=memory_cap(megabytes), **options)

    return run_within


@pytest.fixture(scope="module")
def tight_cap(capped):
    """In megabytes: a few more than the command needs for a small question."""
    works = (cap for cap in range(2, 256) if capped(cap, "solve", stdin="3 5\n").stdout == "0\n")
    return next(works) + 3


def test_earlier_answers_come_out_before_the_error(capped, tight_cap):
    result = capped(tight_cap, "solve", stdin=f"3 5\n8 4\n{HUGE} 1\n1 2\n")
    assert (result.returncode, result.stdout, result.stderr) == (2, "0\n1\n", IN_ARITHMETIC)


def test_any_cap_gives_the_answers_or_an_error(capped, tight_cap):
    statuses = set()
    for cap in range(tight_cap, tight_cap + 64, 8):
        result = capped(cap, "solve", stdin=f"3 5\n{HUGE} 1\n")
        assert (result.returncode, result.stdout) in [(0, "0\n1\n"), (2, "0\n")], result.stderr
        assert result.returncode == 0 or "out of memory" in result.stderr
        statuses.add(result.returncode)
    assert statuses == {0, 2}


def test_a_checker_blames_the_jury(capped, tight_cap, tmp_path):
    """To testlib, 2 would mean that the contestant's output is badly formed."""
    (tmp_path / "in").write_text("3 5\n")
    (tmp_path / "out").write_text("0\n")
    arguments = ["check", "--judge", "poj1067", "--max-heap", HUGE, "in", "out"]
    result = capped(tight_cap, *arguments, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (3, IN_ARITHMETIC.replace("wythoff:", "FAIL"))
