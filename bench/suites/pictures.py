"""PNG files of side 10,000."""

import struct

from harness import WORK, WYTHOFF, Command, peak_megabytes, race, report, require

SIDE = 10_000


def run() -> None:
    file = WORK / "picture.png"
    for kind in ["losing", "sieve", "grundy"]:
        plot: Command = [WYTHOFF, "plot", kind, "--size", str(SIDE), "-o", file]
        [time] = race(plot, runs=1)
        data = file.read_bytes()
        require(struct.unpack_from(">II", data, 16) == (SIDE, SIDE), "each cell has a pixel")
        result = f"{time}, {peak_megabytes(plot):.0f} MB at the peak, {len(data) / 1e6:.1f} MB file"
        report(f"`plot {kind} --size {SIDE}` as PNG", result)
    file.unlink()
