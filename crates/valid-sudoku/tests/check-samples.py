#!/usr/bin/env python3
"""Runs `sudoku` on a folder of real files: check-samples.py SUDOKU FOLDER.

FOLDER/formats/read/ holds files that must give the boards in FILE.expected,
refuse/ holds files that must give errors, and read-or-refuse/ may do either.
FOLDER/faults/files/ has read/ too, report/ for exactly those boards and an error, and
read-or-report/ for all of them, or an error and only some. So have pasted/, guesses/, sound/,
rules/ and columns/ beside it.
FOLDER/formats-more/SOURCES.tsv says what must happen to each file in files/ beside it.
FOLDER/faults/solutions/ has right/, which must pass the judge, and wrong/, which must not.
So have faults/verdicts/, faults/scripts/ and faults/reports/, whose broken/ must get status 2.
Those in faults/helpers/ are wrong, unless HELPERS says otherwise.
Those in Python must get the same status from docs/practice/check.py.
FOLDER/boards/ holds puzzles with one solution, or lines of puzzle:count[:solution].
"""

import csv
import hashlib
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

CHECK = Path(__file__).resolve().parents[3] / "docs/practice/check.py"

# These list 81 dashes as a board. Such a run never is one, so one error must stand in its place.
EMPTY_BOARD_OF_DASHES = {"line-dash.txt", "line-dash-comments.txt"}

HELPERS = {"right_with_a_missing_library.py": "right", "right_method_with_no_class.py": "broken"}

# The mistake that each wrong solution must be named for. One that is not listed must get no name.
MISTAKES = {
    "box_edges_off_by_one.py": "box-edges-off-by-one",
    "break_for_continue.py": "stops-at-a-blank",
    "cell_meets_itself.py": "cell-compared-with-itself",
    "full_row_by_its_sum.py": "sum-product-or-xor",
    "helper_raises.py": "wrong-box-index",
    "holds_none.py": "columns-and-boxes-never-checked",
    "index_from_a_power.py": "wrong-box-index",
    "nine_slots.c": "digit-9-lost",
    "no_return_at_end.py": "missing-return",
    "one_of_many_calls_says_no.py": "wrong-box-index",
    "one_set_nine_times.py": "one-set-shared",
    "prints_when_loaded.py": "columns-and-boxes-never-checked",
    "py2_box_of_floats.py": "boxes-never-checked",
    "seen_not_cleared.py": "one-set-shared",
    "solves_it.py": "solver-hangs",
    "tables_not_initialised.cpp": "never-initialised",
    "tally_never_zeroed.cpp": "never-initialised",
    "true_division.py": "boxes-never-checked",
    "wrong_function_beside_a_right_class.py": "wrong-box-index",
}


def run(sudoku: str, command: str, file: Path) -> tuple[int, list[dict[str, Any]]]:
    call = [sudoku, command, "--format", "jsonl", str(file)]
    result = subprocess.run(call, capture_output=True, check=False)
    objects = [json.loads(line) for line in result.stdout.splitlines()]
    if file.name in EMPTY_BOARD_OF_DASHES:
        [at] = [
            at for at, it in enumerate(objects) if "empty board with `0`" in it.get("error", "")
        ]
        objects[at] = {"board": "." * 81}
    return result.returncode, objects


def reads_rightly(sudoku: str, file: Path) -> bool:
    status, objects = run(sudoku, "check", file)
    errors = [entry["error"] for entry in objects if "error" in entry]
    boards = [entry["board"] for entry in objects if "board" in entry]
    listed = Path(f"{file}.expected")
    expected = listed.read_text().replace("0", ".").split() if listed.exists() else []
    kind = file.parent.name
    if not errors:
        return kind.startswith("read") and boards == expected
    print(f"{kind}/{file.name}: {errors[0]}")
    boards_are_right = {
        "read": False,
        "report": boards == expected,
        "read-or-report": set(boards) <= set(expected),
    }.get(kind, not boards)
    return status == 2 and "found no board" not in errors and boards_are_right


def matches_its_hash(sudoku: str, file: Path, want: str, digest: str) -> bool:
    """`digest` starts the SHA-256 of the file's boards, one on a line."""
    status, objects = run(sudoku, "check", file)
    boards = "".join(f"{entry['board']}\n" for entry in objects if "board" in entry)
    errors = [entry["error"] for entry in objects if "error" in entry]
    if not errors:
        return want.startswith("read") and hashlib.sha256(boards.encode()).hexdigest().startswith(
            digest
        )
    print(f"{want}/{file.name}: {errors[0]}")
    return (
        status == 2
        and "found no board" not in errors
        and want != "read"
        and not (want == "refuse" and boards)
    )


def solves_rightly(sudoku: str, file: Path) -> bool:
    lines = file.read_text().splitlines()
    # The first board of a line is its puzzle.
    answers = {entry["line"]: entry for entry in reversed(run(sudoku, "solve", file)[1])}
    for number, line in enumerate(lines, 1):
        _, count, *solution = line.split(":") if ":" in line else (line, "1")
        answer = answers[number]
        if answer["solutions"] != {"0": "none", "1": "one"}.get(count, "many"):
            return False
        if count == "1" and solution and answer["solution"] != solution[0]:
            return False
    pairs = "".join(f"{a['board']},{a['solution']}\n" for a in answers.values() if a["solution"])
    print(f"{file.name}: ", end="", flush=True)
    check = subprocess.run([sudoku, "check", "--pairs"], input=pairs, text=True, check=False)
    return check.returncode == 0


def is_judged_rightly(sudoku: str, file: Path) -> bool:
    kind = HELPERS.get(file.name, "wrong") if file.parent.name == "helpers" else file.parent.name
    status = {"right": 0, "wrong": 1, "broken": 2}[kind]
    call = [sudoku, "judge", "--format", "json", str(file)]
    judged = subprocess.run(call, capture_output=True, check=False)
    if judged.returncode != status:
        return False
    mistake = json.loads(judged.stdout)["mistake"] if judged.stdout else None
    if mistake != MISTAKES.get(file.name):
        print(f"{file.name} is named {mistake}")
        return False
    call = [sys.executable, str(CHECK), str(file)]
    return (
        file.suffix != ".py"
        or subprocess.run(call, capture_output=True, check=False).returncode == status
    )


def main() -> int:
    sudoku, folder = sys.argv[1], Path(sys.argv[2])
    places = [
        "formats",
        "faults/files",
        "faults/pasted",
        "faults/guesses",
        "faults/sound",
        "faults/rules",
        "faults/columns",
    ]
    files = [file for place in places for file in folder.glob(f"{place}/*/*")]
    samples = sorted(file for file in files if file.suffix != ".expected")
    results = {file: reads_rightly(sudoku, file) for file in samples}
    with (folder / "formats-more/SOURCES.tsv").open(encoding="utf-8") as sources:
        for row in csv.DictReader(sources, delimiter="\t"):
            file = folder / "formats-more/files" / row["file"]
            results[file] = matches_its_hash(sudoku, file, row["want"], row["sha256_of_boards"])
    results |= {file: solves_rightly(sudoku, file) for file in sorted(folder.glob("boards/*"))}
    solutions = sorted(
        file
        for kind in ("solutions", "verdicts", "scripts", "reports")
        for file in folder.glob(f"faults/{kind}/*/*")
    )
    solutions += sorted(folder.glob("faults/helpers/*.py"))
    with ThreadPoolExecutor(2) as pool:
        verdicts = pool.map(lambda file: is_judged_rightly(sudoku, file), solutions)
        results.update(zip(solutions, verdicts, strict=True))
    failed = [file for file, passed in results.items() if not passed]
    for file in failed:
        print(f"FAILED: {file}")
    print(f"{len(results) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed or not results else 0


if __name__ == "__main__":
    sys.exit(main())
