#!/usr/bin/env python3
"""Gives the judge right solutions and odd toolchains: check-toolchains.py SUDOKU JDK_8 JDK_21 PYTHON_3_9 PYTHON_3_12 GO_1_19

The last five are the folders of those toolchains. A right solution must pass if there is any way to run
it. If there is none, the status is 2 and the toolchain gets the blame, in a race too.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from solutions_to_try import JS, KEYS, PAIRS

SUDOKU, JDK_8, JDK_21, PYTHON_3_9, PYTHON_3_12, GO_1_19 = (
    Path(argument).resolve() for argument in sys.argv[1:]
)
PYTHON = f"def isValidSudoku(g): return {KEYS}\n"
JAVA = f"class Solution {{ boolean isValidSudoku(char[][] g) {PAIRS} }}"
C = f"bool isValidSudoku(char** g) {PAIRS}"
PRACTICE = Path(__file__).resolve().parents[4] / "docs/practice"
BLAME = "fault of the toolchain, and not of your solution"


class Machine:
    """A folder with one solution, whose `bin` comes first in PATH."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.bin = folder, folder / "bin"
        self.bin.mkdir()
        self.environment = {key: value for key, value in os.environ.items() if key != "JAVA_HOME"}
        self.environment["PATH"] = f"{self.bin}:{os.environ['PATH']}"

    def has(self, tool: str, script: str) -> None:
        (self.bin / tool).write_text(f"#!/bin/sh\n{script}\n")
        (self.bin / tool).chmod(0o755)

    def has_nothing_else(self) -> None:
        self.environment["PATH"] = str(self.bin)

    def expect(
        self, status: int, said: str, name: str, text: str | bytes, *flags: str, races: bool = False
    ) -> None:
        file = self.folder / name
        file.write_bytes(text.encode() if isinstance(text, str) else text)
        for command in [["judge"], ["race", "--seconds", "1"]][: 2 if races else 1]:
            self.expect_of([str(SUDOKU), *command, *flags, str(file)], status, said)

    def expect_of(self, call: list[str], status: int, said: str) -> None:
        run = subprocess.run(
            call, env=self.environment, capture_output=True, text=True, check=False
        )
        output = run.stdout + run.stderr
        assert run.returncode == status and re.search(said, output), (
            f"{call}: {run.returncode}\n{output}"
        )


def javac_is_a_stub(machine: Machine) -> None:
    for tool in "javac", "java":
        machine.has(tool, "echo 'Unable to locate a Java Runtime.' >&2; exit 1")
    machine.has_nothing_else()
    machine.expect(2, f"(?s){BLAME}.*Unable to locate", "A.java", JAVA, races=True)
    machine.environment["JAVA_HOME"] = str(JDK_21)
    machine.expect(0, "", "A.java", JAVA)


def javac_is_newer_than_java(machine: Machine) -> None:
    machine.has("javac", f'exec {JDK_21}/bin/javac "$@"')
    machine.has("java", f'exec {JDK_8}/bin/java "$@"')
    machine.has_nothing_else()
    machine.expect(0, r"^Passed|Java 1\.8", "A.java", JAVA, races=True)


def jdk_8(machine: Machine) -> None:
    machine.environment["PATH"] = str(JDK_8 / "bin")
    machine.expect(0, "", "A.java", "// 行\n".encode("gbk") + JAVA.encode())
    machine.expect(2, r"tried with Java 1\.8", "A.java", JAVA.replace("int a", "var a"))
    machine.environment["JAVA_HOME"] = str(JDK_21)
    machine.expect(0, "", "A.java", JAVA.replace("int a", "var a"))
    machine.expect(2, "(?s)^(?!.*toolchain).*does not compile", "A.java", JAVA + "}")


def jdk_21_has_its_previews(machine: Machine) -> None:
    machine.environment["PATH"] = str(JDK_21 / "bin")
    machine.expect(0, "", "A.java", JAVA.replace("return true;", "int _ = 1; return true;"))


def python_3_9(machine: Machine) -> None:
    """That of macOS. check.py runs on it too."""
    machine.has("python3", f'exec {PYTHON_3_9}/bin/python3 "$@"')
    machine.has_nothing_else()
    old = r"tried with Python 3\.9\.\d"
    counts = PYTHON.replace("return", "return (1).bit_count() and")
    cases = [
        (0, "", PYTHON),
        (1, old, counts),
        (2, old, f"match 1:\n case _: pass\n{PYTHON}"),
        (1, "(?s)^(?!.*toolchain).*crashed on line 1", "def isValidSudoku(g): return g[9]"),
    ]
    for status, said, text in cases:
        machine.expect(status, said, "a.py", text)
        check = [
            str(machine.bin / "python3"),
            str(PRACTICE / "check.py"),
            str(machine.folder / "a.py"),
        ]
        machine.expect_of(check, status, said)
    machine.has("python", f'exec {sys.executable} "$@"')
    machine.expect(0, "", "a.py", counts, races=True)


def python_3_12(machine: Machine) -> None:
    """With numpy. It runs a comprehension in its function's own frame."""
    machine.has("python3", f'exec {PYTHON_3_12}/bin/python3 "$@"')
    machine.has_nothing_else()
    endless = "def isValidSudoku(g):\n r = 'mine'; c = 3\n [0 for r in itertools.count() if r < 0]"
    machine.expect(1, "r = <left out>, c = 3", "a.py", endless, "--timeout", "2")
    array = (
        "import numpy\ndef isValidSudoku(g):\n seen = numpy.zeros((27, 9), int); seen[26, 8] = 7"
    )
    machine.expect(
        1, r"seen = ndarray\(\[26: \[8: 7, all 8 others 0\], all 26 others", "a.py", array
    )


def go_1_19(machine: Machine) -> None:
    """That of Debian 12."""
    machine.environment["PATH"] = str(GO_1_19 / "bin")
    ours = (PRACTICE / "solution.go").read_text()
    machine.expect(0, "", "a.go", ours, races=True)
    old = r"tried with Go 1\.19"
    machine.expect(2, old, "a.go", ours.replace("r := 0; r < 9; r++", "r := range 9"))
    machine.expect(
        2, old, "a.go", ours.replace("return true", "return !slices.Contains([]int{}, 1)")
    )


def the_sanitizer_stops_starting(machine: Machine) -> None:
    """Where addresses are too random for it, it starts only some of the time."""
    (machine.folder / "tires.h").write_text(
        "#include <stdio.h>\n#include <stdlib.h>\n"
        "__attribute__((constructor)) static void tire(void) {\n"
        f'  FILE* starts = fopen("{machine.folder}/starts", "a");\n'
        "  fputc(1, starts); fflush(starts); if (ftell(starts) > 3) _Exit(1);\n}\n"
    )
    flag = f"-include {machine.folder}/tires.h"
    machine.has(
        "cc", f'case "$*" in *sanitize*) set -- {flag} "$@";; esac; exec {shutil.which("cc")} "$@"'
    )
    machine.expect(0, "^Passed", "a.c", C)
    # By now it never starts.
    machine.expect(0, "^Passed", "a.c", C)


def the_compiler_lacks_headers(machine: Machine) -> None:
    """As a clang that targets MSVC lacks those of POSIX."""
    real = f"PATH={os.environ['PATH']} exec {shutil.which('cc')}"
    machine.has("cc", f'{real} -nostdinc "$@"')
    machine.has_nothing_else()
    machine.expect(2, BLAME, "a.c", C, races=True)
    machine.has("gcc", f'{real} "$@"')
    machine.expect(0, "^Passed", "a.c", C)


def the_system_refuses_to_start_the_build(machine: Machine) -> None:
    """As where programs in the temporary folder may not be run."""
    real = f'PATH={os.environ["PATH"]}; export PATH; {shutil.which("cc")} "$@"'
    machine.has("cc", f'{real} && if [ "$1" != --version ]; then chmod -x "$TMPDIR"/*; fi')
    machine.has_nothing_else()
    machine.expect(2, f"{BLAME}: cannot run .*: Permission denied", "a.c", C, races=True)
    machine.has("gcc", real)
    machine.expect(0, "^Passed", "a.c", C)


def the_runtime_starts_slowly(machine: Machine) -> None:
    machine.has("python3", f'sleep 1.3; exec {sys.executable} "$@"')
    machine.expect(0, "", "a.py", PYTHON, "--timeout", "1", races=True)


def the_runtime_starts_slowly_once(machine: Machine) -> None:
    """As with a cold cache, or a virus scanner."""
    first = f'[ "$1" != -I ] && mkdir {machine.folder}/started 2>/dev/null'
    machine.has("python3", f'if {first}; then sleep 9; fi; exec {sys.executable} "$@"')
    machine.expect(0, "^Passed", "a.py", PYTHON, "--timeout", "3")
    assert (machine.folder / "started").exists()


def the_first_python_is_broken(machine: Machine) -> None:
    machine.has("python3", '[ "$1" = -I ] && echo Python 3.0.1')
    machine.has("python", f'exec {sys.executable} "$@"')
    machine.has_nothing_else()
    machine.expect(0, f"^Passed|Python {platform.python_version()}", "a.py", PYTHON, races=True)


def the_solution_is_at_fault_after_all(machine: Machine) -> None:
    tires = f"starts = open('{machine.folder}/starts', 'a'); starts.write('1'); starts.flush()"
    text = f"{tires}\nassert starts.tell() < 3\n{PYTHON}"
    machine.expect(2, "(?s)^(?!.*toolchain).*fails before it is given a board", "a.py", text)
    silence = '__attribute__((constructor)) void f() { freopen("/dev/null", "w", stderr); }'
    machine.expect(1, "", "a.c", f"{silence}\nbool isValidSudoku(char** g) {{ abort(); }}")


def python_has_other_encodings(machine: Machine) -> None:
    machine.environment["PYTHONIOENCODING"] = "cp1252"
    text = f"# coding: gbk\nassert ord('行') == 0x884c\nprint('\\u2713')\n{PYTHON}"
    machine.expect(0, "^Passed", "a.py", text.encode("gbk"))


def lodash_is_installed_as_the_message_says(machine: Machine) -> None:
    text = f"var isValidSudoku = (g) => _.identity({JS});"
    machine.expect(2, "Run `npm install lodash` in the folder of your file", "a.js", text)
    subprocess.run(["npm", "install", "--silent", "lodash"], cwd=machine.folder, check=True)
    machine.expect(0, "^Passed", "a.js", text)


def passes(check: Callable[[Machine], None]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        try:
            check(Machine(Path(folder)))
        except AssertionError as failure:
            print(f"FAILED: {check.__name__}: {failure}")
            return False
    print(check.__name__)
    return True


CHECKS = [
    the_runtime_starts_slowly,
    the_runtime_starts_slowly_once,
    the_first_python_is_broken,
    the_solution_is_at_fault_after_all,
    javac_is_a_stub,
    javac_is_newer_than_java,
    jdk_8,
    jdk_21_has_its_previews,
    python_3_9,
    python_3_12,
    go_1_19,
    the_sanitizer_stops_starting,
    the_compiler_lacks_headers,
    the_system_refuses_to_start_the_build,
    python_has_other_encodings,
    lodash_is_installed_as_the_message_says,
]

if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        sys.exit(0 if all(list(pool.map(passes, CHECKS))) else 1)
