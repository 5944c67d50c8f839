"""Long runs of terms, against the one-line script that they replace."""

from harness import WORK, WYTHOFF, Command, output_of, race, report, require


def against_pari(arguments: str, first: int, count: int, term: str) -> None:
    script = WORK / "sequence.gp"
    script.write_text(f'for(n = {first}, {first + count - 1}, print(n, " ", {term})); quit\n')
    ours: Command = [WYTHOFF, *arguments.split(), "--count", str(count)]
    pari: Command = ["gp", "-q", "-f", script]
    require(output_of(ours) == output_of(pari), f"PARI/GP agrees with {arguments}")
    our_time, their_time = race(ours, pari, runs=3)
    result = f"{their_time / our_time:.1f}× as fast as PARI/GP ({our_time} to {their_time})"
    report(f"`{arguments} --count {count}`", result)


def run() -> None:
    against_pari("seq A000201", 1, 10**6, "(n + sqrtint(5 * n^2)) \\ 2")
    against_pari("beatty sqrt(2) --from 10^18", 10**18, 10**6, "sqrtint(2 * n^2)")
