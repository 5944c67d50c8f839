"""Grundy tables and periods, against one bit set for each row and diagonal."""

from harness import (
    WYTHOFF,
    Command,
    compile_baseline,
    output_of,
    peak_megabytes,
    race,
    report,
    report_memory,
    report_slowdown,
    report_speedup,
    require,
)

BASELINE = "the bit-set baseline"


def corner(side: int) -> Command:
    return [WYTHOFF, "grundy", str(side), str(side)]


def against_the_baseline() -> None:
    baseline: Command = [compile_baseline("grundy_bit_sets"), "10000"]
    periods: Command = [WYTHOFF, "period", "0", "148"]
    require(output_of(corner(10_000)) == output_of(baseline), "both give the same G(10000, 10000)")
    require(output_of(periods).splitlines()[12] == b"12 48 347", "row 12 has its known period")
    alone: Command = [*corner(10_000), "--threads", "1"]
    ours, one_thread, proved, theirs = race(corner(10_000), alone, periods, baseline, runs=3)
    report_speedup("`grundy 10000 10000`", ours, BASELINE, theirs, 2)
    report("the same on one thread", f"{theirs / one_thread:.2f}× as fast ({one_thread})")
    report_memory("`grundy 10000 10000`", corner(10_000), 128)
    report_speedup("`period 0 148`", proved, BASELINE, theirs, 1)
    report("`period 0 148`", f"{peak_megabytes(periods):.0f} MB at the peak")


def far_along_a_row() -> None:
    far: Command = [WYTHOFF, "grundy", "24", "10^100"]
    period = int(output_of([WYTHOFF, "period", "24"]).split()[1])
    column = 10**100 % period + 20 * period
    by_table = int(output_of([WYTHOFF, "grundy", "24", str(column)]))
    require(int(output_of(far)) - 10**100 == by_table - column, "a table agrees with the period")
    ours, theirs = race(far, [WYTHOFF, "solve", "8", "4"], runs=101)
    report_slowdown("`grundy 24 10^100`", ours, "`solve 8 4`", theirs, 20)


def at_ten_times_the_side() -> None:
    small, large = race(corner(3_000), corner(30_000), runs=1)
    small_peak, large_peak = peak_megabytes(corner(3_000)), peak_megabytes(corner(30_000))
    result = f"{large}, {large_peak:.0f} MB at the peak"
    report("`grundy 30000 30000`", result, "≤ 1000 MB", large_peak <= 1000)
    growth = f"{large / small:.0f}× the time, {large_peak / small_peak:.0f}× the memory"
    report("from a side of 3,000 to 30,000", growth)


def run() -> None:
    against_the_baseline()
    far_along_a_row()
    at_ten_times_the_side()
