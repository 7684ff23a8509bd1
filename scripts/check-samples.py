#!/usr/bin/env python3
"""Runs `sudoku` on a folder of real files: check-samples.py SUDOKU FOLDER.

FOLDER/formats/read/ holds files that must give the boards in FILE.expected,
refuse/ holds files that must give errors, and read-or-refuse/ may do either.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def run(sudoku: str, command: str, file: Path) -> tuple[int, list[dict[str, Any]]]:
    call = [sudoku, command, "--format", "jsonl", str(file)]
    result = subprocess.run(call, capture_output=True, check=False)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


def reads_rightly(sudoku: str, file: Path) -> bool:
    status, objects = run(sudoku, "check", file)
    errors = [entry["error"] for entry in objects if "error" in entry]
    boards = [entry["board"] for entry in objects if "board" in entry]
    if errors:
        print(f"{file.parent.name}/{file.name}: {errors[0]}")
        named = "found no board" not in errors
        return file.parent.name != "read" and status == 2 and named and not boards
    expected = Path(f"{file}.expected")
    return expected.exists() and boards == expected.read_text().replace("0", ".").split()


def main() -> int:
    sudoku, folder = sys.argv[1], Path(sys.argv[2])
    samples = sorted(f for f in folder.glob("formats/*/*") if f.suffix != ".expected")
    results = {file: reads_rightly(sudoku, file) for file in samples}
    failed = [file for file, passed in results.items() if not passed]
    for file in failed:
        print(f"FAILED: {file}")
    print(f"{len(results) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed or not results else 0


if __name__ == "__main__":
    sys.exit(main())
