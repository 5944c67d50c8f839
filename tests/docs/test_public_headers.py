"""The public headers keep to standard C++, so that MSVC can include them."""

import re

import pytest

# What MSVC's preprocessor defines, in place of all that GCC's does.
AS_MSVC = ["-undef", "-nostdinc", "-D_MSC_VER=1930", "-D_WIN32"]
STANDARD_ATTRIBUTES = "nodiscard|noreturn|deprecated|maybe_unused|likely|unlikely|fallthrough"
EXTENSION = re.compile(
    rf"""\b__\w+                                  # __int128, __builtin_..., __attribute__
    | \[\[(?!(?:{STANDARD_ATTRIBUTES})\b)[\w:]+
    | \#\s*pragma.*
    | \b(?:typeof|asm|ssize_t|_Pragma)\b | \?:
    | \b(?:min|max)\(                             # <windows.h> makes macros of these
    """,
    re.VERBOSE,
)


@pytest.fixture
def extensions_in(shell):
    """Those in the branches that MSVC takes, and in the macros that it defines."""

    def find(text):
        own_text = re.sub(r"^#(include .*|pragma once)$", "", text, flags=re.MULTILINE)
        seen = shell("c++", "-xc++", "-E", "-dD", *AS_MSVC, "-", input=f"START\n{own_text}")
        return EXTENSION.findall(seen.partition("START")[2])

    return find


def test_they_use_no_extension(root, extensions_in):
    for header in (root / "include" / "wythoff").iterdir():
        assert extensions_in(header.read_text()) == [], header


def test_an_extension_is_found_unless_it_is_guarded(extensions_in):
    text = "[[gnu::pure]] __int128 f();\n#define CLZ __builtin_clz\n"
    assert extensions_in(text) == ["[[gnu::pure", "__int128", "__builtin_clz"]
    assert extensions_in(f"#ifdef __GNUC__\n{text}#endif\n") == []
