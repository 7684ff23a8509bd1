#!/usr/bin/env python3
"""Tries `sudoku judge FILE` and `sudoku race`: check-languages.py SUDOKU [EXTENSION...].

With extensions, it only judges the files in those languages.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from solutions_to_try import CRASH, HANG, KINDS, RIGHT

DOCS = Path(__file__).resolve().parents[4] / "docs"
SUDOKU = str(Path(sys.argv[1]).resolve())
# By the name of a language's code fence.
EXTENSIONS = {"python": "py", "javascript": "js"} | {n: n for n in ("java", "cpp", "c", "go", "rs")}

failures: list[str] = []


def expect(status: int, said: str, *arguments: str, path: str | None = None) -> str:
    """Runs the command, whose output must match the pattern `said`."""
    start = time.monotonic()
    temporary = Path(tempfile.mkdtemp(dir=".")).resolve()
    environment = os.environ | {"TMPDIR": str(temporary), "PATH": path or os.environ["PATH"]}
    run = subprocess.run(
        [SUDOKU, *arguments], check=False, capture_output=True, text=True, env=environment
    )
    output = run.stdout + run.stderr
    print(f"{time.monotonic() - start:4.1f} s  status {run.returncode}  {' '.join(arguments)}")
    left = [entry.name for entry in temporary.iterdir()]
    names_the_driver = re.search(r"[Dd]river\.\w+[:(]", output)
    if (
        run.returncode != status
        or not re.search(said, output, re.DOTALL)
        or left
        or names_the_driver
    ):
        failures.append(
            f"{arguments}: expected {status} and {said!r}. Left {left}, said:\n{output}"
        )
    return run.stdout


def check_judge(name: str) -> None:
    file, text = Path(name), RIGHT[name]
    line = next(n for n, code in enumerate(text.splitlines(), 1) if "HERE" in code)
    place = rf'{re.escape(name)}(:|", line ){line}\b'

    file.write_bytes(("\ufeff" + text.replace("HERE", "").replace("\n", "\r\n")).encode())
    expect(0, "^Passed", "judge", name)
    file.write_text(text.replace("HERE", CRASH[file.suffix[1:]]))
    printed = "" if file.suffix in (".c", ".cpp") else r".*printed:\s*looking at"
    expect(1, rf"\n\.*7\.*\n.*a crash.*{place}{printed}.*/0*70*\.html\n$", "judge", name)
    file.write_text(text.replace("HERE", HANG[file.suffix[1:]]))
    where = "" if file.suffix == ".rs" else place
    expect(1, f"a loop does not end.*{where}", "judge", "--timeout", "2", name)
    file.write_text(text.replace("HERE", "int 3 = ;"))
    expect(2, f"^error: .*{place}", "judge", name)
    write(name, re.sub("isValidSudoku|is_valid_sudoku", "other", text))
    expect(2, "functions are: .*other.*--function NAME.*as LeetCode does", "judge", name)
    expect(0, "^Passed", "judge", name, "--function", "other")
    expect(2, "was not found: install it", "judge", write(name, text), path="/nonexistent")


def check_kind(name: str) -> None:
    status, said, text, *flags = KINDS[name]
    expect(int(status), said, "judge", write(name, text), *flags)


def is_wanted(name: str) -> bool:
    return Path(name).suffix[1:] in sys.argv[2:] or not sys.argv[2:]


def write(name: str, text: str) -> str:
    Path(name).write_text(text.replace("HERE", ""))
    return name


def listings_to_check() -> Iterator[Callable[[], object]]:
    """Judges each solution as a reader would copy it, from the page and not from its file."""
    fence = re.compile(rf"^```({'|'.join(EXTENSIONS)})\n(.*?)^```$", re.DOTALL | re.MULTILINE)
    pages = [*DOCS.glob("guide/*.md"), DOCS / "practice/README.md"]
    listings = {found for page in pages for found in fence.findall(page.read_text())}
    # The follow-ups answer other questions, and have tests of their own.
    files = [DOCS / "practice/mistake.py", *DOCS.glob("examples/follow-ups/*.py")]
    others = [file.read_text() for file in files]
    judged: Counter[int] = Counter()
    for number, (language, code) in enumerate(sorted(listings)):
        # The rest are imports, or are cut from crates, which have their own tests.
        if code in others or not re.search("isValidSudoku|is_valid_sudoku", code):
            continue
        status = 1 if "Your code goes here" in code else 0
        file = write(f"copied{number}.{EXTENSIONS[language]}", code)
        if is_wanted(file):
            yield partial(
                expect, status, ("^Passed", "^Failed.*Expected: false")[status], "judge", file
            )
        judged[status] += 1
    # Seven approaches in five languages, and six more solutions. A starter for each language.
    if judged != {0: 41, 1: len(EXTENSIONS)}:
        failures.append(f"the pages have {judged[0]} solutions and {judged[1]} starters")


def check_example_finding() -> None:
    finding = expect(1, "", "judge", str(DOCS / "practice/mistake.py"))
    # The page leaves out the folder, which is each reader's own.
    finding = re.sub("file://.*/(?=valid-sudoku/)", "file:///…/", finding)
    if f"mistake.py\n{finding}```" not in (DOCS / "practice/README.md").read_text():
        failures.append(f"docs/practice/README.md does not show this:\n{finding}")


def check_cache_is_private() -> None:
    if (Path(os.environ["XDG_CACHE_HOME"]) / "valid-sudoku").stat().st_mode & 0o77:
        failures.append("others can read the folder of links")


def check_race() -> None:
    files = [write(name, text) for name, text in RIGHT.items()]
    files.append(write("wrong.py", "def isValidSudoku(board): return True"))
    lines = expect(1, "", "race", "--format", "jsonl", *files).splitlines()
    timed = {entry["file"]: bool(entry["ns_per_board"]) for entry in map(json.loads, lines)}
    if timed != {file: file != "wrong.py" for file in files}:
        failures.append("\n".join(lines))
    solution = "class Solution { isValidSudoku(board) { return check(board); } }\n"
    write("class.js", solution + RIGHT["mine.js"].replace("isValidSudoku", "check"))
    # Only its optimised build is wrong, and only where no puzzle would show it.
    slip = RIGHT["mine.c"].replace("HERE", "\n#ifdef __OPTIMIZE__\nreturn true;\n#endif")
    expect(1, "optimised build answers", "race", write("optimised.c", slip))
    expect(0, r"1 +class\.js +Node\.js \d.*core-simd", "race", "class.js")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        # Go would compile its library anew in an empty cache.
        os.environ.setdefault("GOCACHE", str(Path.home() / ".cache/go-build"))
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))
        checks: list[Callable[[], object]] = [
            partial(check_judge, name) for name in RIGHT if is_wanted(name)
        ]
        checks += [partial(check_kind, name) for name in KINDS if is_wanted(name)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda check: check(), [*checks, *listings_to_check()]))
        if not sys.argv[2:]:
            check_example_finding()
            check_cache_is_private()
            check_race()
    print(*failures, sep="\n\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
