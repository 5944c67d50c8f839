"""Folders depend one way, in the order that docs/architecture.md gives."""

import re


def test_each_folder_includes_only_those_above_it(root):
    page = (root / "docs" / "architecture.md").read_text()
    order = re.findall(r"^\| `src/(\w+)`", page, re.MULTILINE)
    assert sorted(order) == sorted(path.name for path in (root / "src").iterdir() if path.is_dir())
    for rank, folder in enumerate(order):
        for source in (root / "src" / folder).rglob("*.?pp"):
            used = set(re.findall(r'^#include "(\w+)/', source.read_text(), re.MULTILINE))
            assert used <= set(order[: rank + 1]), source
