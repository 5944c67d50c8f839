"""The sieve for added moves, and the formulas of the variants on long heaps."""

from harness import (
    WYTHOFF,
    Command,
    compile_baseline,
    output_of,
    peak_megabytes,
    race,
    report,
    report_speedup,
    require,
)


def pairs_in(listing: bytes) -> list[tuple[int, int]]:
    fields = listing.split()
    return list(zip(map(int, fields[1::3]), map(int, fields[2::3]), strict=True))


def euler_listing(most: int) -> Command:
    return [WYTHOFF, "pairs", "--ray", "1,2", "--to-heap", str(most // 2)]


def euler_sum(pairs: list[tuple[int, int]], most: int) -> int:
    return sum(a + b for a, b in pairs if a + b <= most)


def require_sieved(pairs: list[tuple[int, int]], game: str) -> None:
    """What holds with any added moves: no heap and no diagonal is used twice."""
    heaps = {heap for pair in pairs for heap in pair}
    require(len(heaps) == 2 * len(pairs) - 1, f"no heap of {game} is in two pairs")
    require(heaps.issuperset(range(pairs[-1][0])), f"every heap of {game} is in a pair")
    require(len({b - a for a, b in pairs}) == len(pairs), f"no diagonal of {game} has two pairs")


def euler_665() -> None:
    plain: Command = [compile_baseline("euler_665"), str(10**6)]
    expected = int(output_of(plain))
    for most in (10**6, 10**7):
        pairs = pairs_in(output_of(euler_listing(most)))
        require(euler_sum(pairs, 10**6) == expected, "the plain sieve gives the same sum")
    require_sieved(pairs, "Project Euler 665")

    ours, theirs, larger = race(euler_listing(10**6), plain, euler_listing(10**7), runs=3)
    report_speedup("Project Euler 665, M = 10^6", ours, "a plain bit-set sieve", theirs, at_least=2)
    memory = peak_megabytes(euler_listing(10**7))
    report("Project Euler 665, M = 10^7", f"{larger / ours:.1f}× that ({larger}, {memory:.0f} MB)")


def maharaja_nim() -> None:
    listing: Command = [WYTHOFF, "pairs", "--step", "1,2", "--count"]
    million: Command = [*listing, str(10**6)]
    pairs = pairs_in(output_of(million))
    require_sieved(pairs, "Maharaja Nim")
    losing = {*pairs, *((b, a) for a, b in pairs)}
    require(all((a + 1, b + 2) not in losing for a, b in losing), "no step joins two pairs")

    more, fewer = race(million, [*listing, str(10**5)], runs=5)
    result = f"{more / fewer:.1f}× the time of 10^5 pairs ({more} to {fewer})"
    report("Maharaja Nim, 10^6 pairs", result, "≤ 13×", more / fewer <= 13)


def long_heaps() -> None:
    for flags, digits in (("--misere -k 2", 1000), ("-s 2", 1000), ("-s 2", 100_000)):
        heap = f"10^{digits - 1}+7"
        partner: Command = [WYTHOFF, "partner", heap, *flags.split()]
        solve: Command = [WYTHOFF, "solve", heap, output_of(partner).decode().strip()]
        require(output_of([*solve, *flags.split()]) == b"0\n", "a heap and its partner lose")
        moves: Command = [WYTHOFF, "moves", heap, f"10^{digits - 1}", *flags.split()]
        one, many = race(partner, moves, runs=3)
        report(f"`{flags}`, {digits:,} digits", f"`partner` {one}, `moves` {many}")


def run() -> None:
    euler_665()
    maharaja_nim()
    long_heaps()
