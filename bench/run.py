"""Runs the suites that are named, or all of them. Each module of suites/ has a `run()`."""

import importlib
import sys

from harness import ROOT, WORK


def main() -> None:
    known = sorted(path.stem for path in (ROOT / "bench" / "suites").glob("*.py"))
    chosen = sys.argv[1:] or known
    if unknown := [name for name in chosen if name not in known]:
        sys.exit(f"bench: no suite {unknown[0]}; there are {', '.join(known)}")
    WORK.mkdir(parents=True, exist_ok=True)
    for name in chosen:
        print(f"\n### {name}\n\n| Work | Measured | Goal |\n|---|---|---|", flush=True)
        importlib.import_module(f"suites.{name}").run()


if __name__ == "__main__":
    main()
