"""What is Windows' own about wythoff.exe. scripts/test-windows runs these, and sets $WINE."""

import contextlib
import fcntl
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import termios
import time
from math import isqrt
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif("WINE" not in os.environ, reason="see scripts/test-windows")

MINGW = "x86_64-w64-mingw32"
NAME = "石子 é𝜑"  # in no one code page, and with a character of two UTF-16 units


@pytest.fixture(scope="session")
def contestant(shell, tmp_path_factory):
    program = tmp_path_factory.mktemp("contestant") / "contestant.exe"
    source = Path(__file__).parent / "windows" / "contestant.cpp"
    shell(f"{MINGW}-g++-posix", "-Wall", "-Werror", "-municode", "-static", source, "-o", program)
    return program


@pytest.fixture(scope="session")
def hack(run):
    return lambda *words, **options: run("hack", "--judge", "poj1067", *words, **options)


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_it_imports_only_the_system_s_libraries(shell, binary):
    headers = shell(f"{MINGW}-objdump", "-p", binary + ".exe")
    assert set(re.findall(r"DLL Name: (\S+)", headers)) == {"KERNEL32.dll", "msvcrt.dll"}


def test_the_vector_code_needs_no_aligned_stack(shell, binary):
    code = shell(f"{MINGW}-objdump", "-d", "--no-show-raw-insn", binary + ".exe")
    moves = set(re.findall(r"\t(vmov(?:dq[au]|[au]p[sd])) .*%ymm", code))
    assert "vmovdqu" in moves
    assert moves <= {"vmovdqu", "vmovups", "vmovupd"}


@pytest.mark.parametrize("portable", ["0", "1"])
def test_a_long_file_with_heaps_of_every_width(answer, tmp_path, portable):
    """Among them those of 33 to 64 bits, which no `long` holds here."""
    lines, verdicts = [], []
    for bits in range(1, 140):
        for n in range(2**bits, 2**bits + 600):
            a = (n + isqrt(5 * n * n)) // 2
            lines.append(f"{a + n % 2} {a + n + n % 2}\r\n")
            verdicts.append(f"{n % 2}\n")
    (tmp_path / "in").write_bytes("".join(lines).encode())
    environment = {**os.environ, "WYTHOFF_PORTABLE": portable}
    assert answer("solve", tmp_path / "in", "--threads", 4, env=environment) == "".join(verdicts)


def test_ctrl_z_does_not_end_a_file(run, tmp_path):
    text = b"3 5\r\n\x1a\r\n8 4\r\n1 \x1a2\r\n"
    (tmp_path / "in").write_bytes(text)
    for result in run("solve", stdin=text), run("solve", tmp_path / "in"):
        assert (result.returncode, result.stdout) == (2, "0\n1\n")
        assert ":4:3: " in result.stderr
        assert "\r" not in result.stderr
    assert "Take " in run("play", 8, 4, stdin=b"\x1a\r\nhint\r\n").stdout


def test_names_and_text_are_unicode(answer, refusal, tmp_path):
    (tmp_path / NAME).write_text("3 5\n8 4\n")
    assert (
        answer("solve", NAME, "--losing", NAME, "--winning", "胜", cwd=tmp_path) == f"{NAME}\n胜\n"
    )
    assert answer("beatty", "√2", "--count", 5) == answer("beatty", "sqrt(2)", "--count", 5)
    assert f"cannot open 无{NAME}: No such file" in refusal("solve", "无" + NAME, cwd=tmp_path)


def test_judges_files_have_unicode_names(answer, tmp_path):
    (tmp_path / "入").write_text("3 5\n")
    (tmp_path / "出").write_text("0\n")
    answer("check", "--judge", "poj1067", "入", "出", "出", NAME, cwd=tmp_path)
    assert (tmp_path / NAME).read_bytes() == b"1 case\n"
    answer("validate", "--judge", "poj1067", "--testOverviewLogFileName", "志", "入", cwd=tmp_path)
    assert (tmp_path / "志").exists()


def test_plot_replaces_a_file(answer, refusal, tmp_path):
    picture = tmp_path / NAME / f"{NAME}.png"
    picture.parent.mkdir()
    picture.write_text("old")
    answer("plot", "losing", "-o", f"{NAME}\\{NAME}.png", cwd=tmp_path)
    assert picture.read_bytes().startswith(b"\x89PNG\r\n\x1a\n")
    assert list(picture.parent.iterdir()) == [picture]
    (tmp_path / "folder.png").mkdir()
    assert "Is a directory" in refusal("plot", "losing", "-o", "folder.png", cwd=tmp_path)


def test_a_package_under_a_unicode_name(answer, refusal, tmp_path):
    folder = tmp_path / NAME / NAME
    folder.parent.mkdir()
    words = ["package", "--format", "kattis", "--max-heap", 50, "-o", f"{NAME}\\{NAME}\\"]
    answer(*words, cwd=tmp_path)
    assert list(folder.parent.iterdir()) == [folder]
    assert not any(b"\r" in file.read_bytes() for file in folder.rglob("*.*"))
    test = next(folder.rglob("*.in"))
    assert answer("solve", test) == test.with_suffix(".ans").read_text()
    assert "not empty" in refusal(*words, cwd=tmp_path)


def test_a_solution_from_snippet_passes_hack(answer, hack, shell, tmp_path):
    (tmp_path / "main.c").write_text(answer("snippet", "--judge", "poj1067", "--language", "c"))
    shell(f"{MINGW}-gcc-posix", "-O2", "main.c", "-o", "main.exe", cwd=tmp_path)
    (tmp_path / "run.bat").write_text("@main\n")
    shutil.copy(tmp_path / "main.exe", tmp_path / "main.v2.exe")
    for program in "./main.v2", "./run.bat":
        assert "no fault found" in hack("--timeout", 30, "--", program, cwd=tmp_path).stderr


def test_windows_pipes_get_each_answer_at_once_and_may_close(shell, binary, contestant):
    command = f'"{binary}.exe" solve'
    assert shell(os.environ["WINE"], contestant, "converse", command, timeout=30) == "0\n1\n"


def test_a_right_solution_passes_with_its_crlf(hack, contestant):
    result = hack("--timeout", 30, "--", contestant, "right")
    assert (result.returncode, result.stdout) == (0, ""), result.stderr


@pytest.mark.parametrize(
    ("how", "report"),
    [
        ("null", "crash: it died of exception 0xc0000005 (access violation)"),
        ("divide", "likely cause: a division by zero"),
        ("abort", "crash: it exited with status 3"),
        ("minus-one", "crash: it exited with status -1"),
        ("flood", "endless output"),
        ("sleep", "hang: "),
        ("complain", "hang: "),
    ],
)
def test_each_way_to_fail_is_reported_as_what_it_is(hack, contestant, how, report):
    result = hack("--timeout", 1 if "hang" in report else 30, "--", contestant, how)
    assert (result.returncode, result.stdout) == (1, "3 5\n")
    assert report in result.stderr


def test_a_program_that_never_reads(hack, contestant):
    assert "never read its" in hack("--", contestant, "deaf").stderr


def test_a_program_that_cannot_start(hack, tmp_path):
    (tmp_path / "a.py").write_text("print(1)\n")
    assert "cannot start 'nothing': No such file" in hack("--", "nothing", cwd=tmp_path).stderr
    assert "name its interpreter" in hack("--", ".\\a.py", cwd=tmp_path).stderr


def test_arguments_reach_the_program_as_they_are(hack, contestant, tmp_path):
    shutil.copy(contestant, tmp_path / f"{NAME}.exe")
    words = ["", NAME, 'a"b', "a b\\", '\\\\"', "c:\\d", "%PATH% & ^ *"]
    hack("--", f"./{NAME}.exe", "list", "words", *words, cwd=tmp_path)
    assert (tmp_path / "words").read_bytes().decode("utf-16-le").split("\0")[:-1] == words


def test_a_program_with_files_of_its_own(hack, contestant, tmp_path):
    (tmp_path / "bin").mkdir()
    shutil.copy(contestant, tmp_path / "bin")
    mine = {"入.IN": "mine", "出.out": "mine too", "table": "needed"}
    for name, text in mine.items():
        (tmp_path / name).write_text(text)
    temporary = Path(os.environ["WINEPREFIX"], "drive_c", "users")

    def report(how, *names):
        program = ["bin\\contestant.exe", how, "入.in", "出.out", "table"]
        return hack("--timeout", 30, "--files", *names, "--", *program, cwd=tmp_path).stderr

    assert "no fault found" in report("right", "入.in", "出.out")
    assert "endless output" in report("flood", "入.in", "出.out")
    assert "no folder" in report("right", "..\\入.in", "出.out")
    assert {file.name: file.read_text() for file in tmp_path.iterdir() if file.is_file()} == mine
    assert list(temporary.rglob("table")) == []


def family_alive(notes):
    """To Linux each process of Wine's is one of its own."""
    alive = 0
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            words = (process / "cmdline").read_bytes().split(b"\0")
            alive += words[1:3] == [b"family", bytes(notes)]
    return alive


@pytest.mark.parametrize(("then", "report"), [("sleep", "hang"), ("exit", "status 3")])
def test_children_end_with_the_program(run, contestant, tmp_path, then, report):
    notes = tmp_path / "notes"
    assert report in run("hack", "--judge=p2252", "--", contestant, "family", notes, then).stderr
    assert len(notes.read_text()) >= 3
    wait_until(lambda: family_alive(notes) == 0)


def test_children_end_when_hack_is_killed(binary, contestant, tmp_path):
    notes = tmp_path / "notes"
    command = [binary, "hack", "--judge", "p2252", "--timeout", "60", "--"]
    with subprocess.Popen([*command, contestant, "family", notes, "sleep"]) as process:
        wait_until(lambda: family_alive(notes) == 3 and notes.read_text() == "xxx")
        process.kill()
    wait_until(lambda: family_alive(notes) == 0)


class Console:
    """The command in a Windows console, which Wine draws on a terminal."""

    def __init__(self, *command, **options):
        self.terminal, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen(["setsid", "--ctty", *command], **streams, **options)
        os.close(theirs)
        self.drawn = b""

    def type(self, keys):
        """Wine takes the terminal over only once a read starts."""
        wait_until(lambda: not termios.tcgetattr(self.terminal)[3] & termios.ICANON)
        os.write(self.terminal, keys.encode())

    def expect(self, text):
        """Wine moves the cursor in place of some spaces, so none are compared."""
        while text.replace(" ", "").encode() not in re.sub(rb"\x1b\[[?\d;]*\w| ", b"", self.drawn):
            assert select.select([self.terminal], [], [], 20)[0], self.drawn
            self.drawn += os.read(self.terminal, 4096)


@pytest.fixture
def console(binary):
    opened = []

    def open_console(*words, **options):
        opened.append(Console(binary, *words, **options))
        return opened[-1]

    yield open_console
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.terminal)


def test_the_console_reads_and_shows_unicode(console):
    game = console("play", "8", "4")
    game.expect("Your move from (8, 4):")
    game.type("石子é\r")
    game.expect("'石子é' is not two numbers")
    game.type("７ ４\r")
    game.expect("leaving (7, 4)")
    game.type("quit\r")
    game.expect("The game stops")
    assert game.process.wait(20) == 0
    console("solve").expect("Ctrl-Z, then Enter, ends the input")
    console("solve", "石子é").expect("cannot open 石子é")


def test_ctrl_c_keeps_the_old_picture(console, tmp_path):
    (tmp_path / "old.png").write_text("old")
    drawing = console("plot", "grundy", "--size", "20000", "-o", "old.png", cwd=tmp_path)
    wait_until(lambda: len(os.listdir(tmp_path)) == 2)
    os.write(drawing.terminal, b"\x03")
    drawing.process.wait(20)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"old.png": "old"}
