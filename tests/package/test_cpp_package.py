"""The installed files, the Debian package and FetchContent, all used outside the checkout.

They come from the folder `build`, as a user's do; only the shared library is the tests' own build.
"""

import os
import re
import shutil
from math import isqrt

import pytest

CONSUMER_OUTPUT = f"(4, 7)\n(5, 3)\n{(10**20 + isqrt(5 * 10**40)) // 2}\n"


@pytest.fixture(scope="module")
def prefix(shell, root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    shell("cmake", "--install", root / "build", "--prefix", folder)
    return folder


@pytest.fixture
def consumer(root, tmp_path):
    return shutil.copytree(root / "examples" / "consumer", tmp_path / "consumer")


def build_and_run(shell, consumer, *definitions):
    shell("cmake", "-S", consumer, "-B", consumer / "build", *definitions)
    shell("cmake", "--build", consumer / "build", "-j", os.cpu_count())
    return shell(consumer / "build" / "consumer")


def test_find_package(shell, prefix, consumer):
    assert build_and_run(shell, consumer, f"-DCMAKE_PREFIX_PATH={prefix}") == CONSUMER_OUTPUT


def test_shared_library(shell, build, consumer, tmp_path):
    if not (build / "src" / "libwythoff.so").exists():
        pytest.skip("needs a build with BUILD_SHARED_LIBS, as scripts/test makes")
    shell("cmake", "--install", build, "--prefix", tmp_path / "installed")
    moved = (tmp_path / "installed").rename(tmp_path / "moved")
    assert shell(moved / "bin" / "wythoff", "moves", 5, 8) == "5 8: 4 7, 5 3\n"
    assert build_and_run(shell, consumer, f"-DCMAKE_PREFIX_PATH={moved}") == CONSUMER_OUTPUT
    for program in (moved / "bin" / "wythoff", consumer / "build" / "consumer"):
        assert re.search(rf"libwythoff\.so\S* => {re.escape(str(moved))}/", shell("ldd", program))


def test_pkg_config(shell, prefix, consumer):
    environment = {**os.environ, "PKG_CONFIG_PATH": str(next(prefix.rglob("pkgconfig")))}
    flags = shell("pkg-config", "--cflags", "--libs", "wythoff", env=environment).split()
    shell("c++", "-std=c++20", "main.cpp", *flags, "-o", "program", cwd=consumer)
    assert shell(consumer / "program") == CONSUMER_OUTPUT


def test_fetch_content_builds_only_the_library(shell, repository, consumer):
    definitions = [f"-DWYTHOFF_URL={repository.as_uri()}", "-DCMAKE_UNITY_BUILD=ON"]
    assert build_and_run(shell, consumer, *definitions) == CONSUMER_OUTPUT
    assert [path.name for path in consumer.rglob("*.a")] == ["libwythoff.a"]


def test_public_headers_stand_alone_and_hide_gmp(shell, prefix):
    for header in (prefix / "include" / "wythoff").iterdir():
        compiler = ["c++", "-std=c++20", "-Wall", "-Wextra", "-Werror", f"-I{prefix}/include"]
        source = f"#include <wythoff/{header.name}>\n#ifdef __GNU_MP__\n#error GMP\n#endif\n"
        assert shell(*compiler, "-fsyntax-only", "-xc++", "-", input=source) == ""


def test_debian_package(shell, root, tmp_path):
    shell("cpack", "--config", root / "build" / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("wythoff_*.deb")
    assert "libgmp10" in shell("dpkg-deb", "--field", package, "Depends")
    shell("dpkg-deb", "--extract", package, tmp_path / "files")
    usr = tmp_path / "files" / "usr"
    assert shell(usr / "bin" / "wythoff", "solve", 3, 5) == "0\n"
    assert (usr / "share" / "man" / "man1" / "wythoff.1").is_file()
    assert (usr / "share" / "bash-completion" / "completions" / "wythoff").is_file()
    assert (usr / "include" / "wythoff" / "wythoff.hpp").is_file()
    assert "the wythoff authors" in (usr / "share" / "doc" / "wythoff" / "LICENSE").read_text()
