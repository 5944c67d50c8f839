"""Every example in the README and the docs runs, and prints what is shown."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\S*)\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(*languages):
    chosen = [page for page in PAGES if set(languages) & set(dict(blocks(page)))]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


def shell_examples(page):
    """Each `$ command`, with its here-document if it has one, and the output under it."""
    for language, text in blocks(page):
        for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:] * (language == "console"):
            here = re.match(r"[^\n]*<<'?(\w+)'?[^\n]*\n.*?^\1\n", example, re.MULTILINE | re.DOTALL)
            end = here.end() if here else example.index("\n") + 1
            yield example[:end], example[end:]


@pages_with("console")
def test_shell_examples(page, binary, tmp_path):
    environment = {**os.environ, "PATH": f"{Path(binary).parent}:{os.environ['PATH']}"}
    for command, shown in shell_examples(page):
        result = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert result.stdout == shown, command


@pages_with("cpp", "c")
def test_compiled_examples(page, shell, build, tmp_path):
    found = blocks(page)
    for (language, code), after in zip(found, [*found[1:], ("", "")], strict=True):
        if language not in ("cpp", "c"):
            continue
        if "main(" not in code:
            code = f"#include <wythoff/wythoff.hpp>\n#include <iostream>\nint main() {{\n{code}}}\n"
        library = [f"-L{build}/src", f"-Wl,-rpath,{build}/src", "-lwythoff", "-lgmp", "-pthread"]
        standard = ["-std=c99", "-xc"] if language == "c" else ["-std=c++20", "-xc++"]
        compiler = ["c++", f"-I{ROOT}/include", *standard, "-", *library]
        shell(*compiler, "-o", tmp_path / "example", input=code)
        printed = shell(tmp_path / "example", stdin=subprocess.DEVNULL)
        assert printed == (after[1] if after[0] == "text" else ""), code


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)$", linked.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings]


def test_the_first_command_of_the_readme_prints_only_the_answer(shell, tmp_path):
    assert "\nscripts/run solve 8 4 " in (ROOT / "README.md").read_text()
    assert shell(ROOT / "scripts" / "run", "solve", 8, 4, cwd=tmp_path) == "1\n"
