#!/usr/bin/env python3
"""Shows that no wrong solution of mutants.py passes: check-mutants.py SUDOKU [--all]

Every mutant is held against the boards that `sudoku judge` and check.py really ask about.
A sample is also run through both commands, or with --all every one, which takes an hour.
"""

import runpy
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants import MUTANTS, Mutant, fooled_by, search

CHECK = Path(__file__).resolve().parents[4] / "docs/practice/check.py"
SEARCHED_GRIDS = 40_000
SAMPLE = 12
# Far below this, it is the search that is broken, and the check would pass for nothing.
FEWEST_WRONG = len(MUTANTS) // 2


def boards_of_the_judge(sudoku: str, folder: Path) -> list[str]:
    """What a right program is asked."""
    log = folder / "asked"
    program = (
        f"import runpy, sys; is_valid = runpy.run_path({str(CHECK)!r})['is_valid']\n"
        f"with open({str(log)!r}, 'a') as log:\n"
        "    for line in sys.stdin: log.write(line); print(is_valid(line))"
    )
    subprocess.run([sudoku, "judge", "--", sys.executable, "-c", program], check=True)
    return log.read_text().split()


def passes(command: list[str], mutant: Mutant, file: Path) -> tuple[bool, float]:
    """Whether the command lets it through, and the seconds that it took."""
    file.write_text(mutant.source())
    start = time.monotonic()
    run = subprocess.run([*command, str(file)], capture_output=True, text=True, check=False)
    return run.returncode != 1 or "Expected: false" not in run.stdout.replace(
        "False", "false"
    ), time.monotonic() - start


def main() -> int:
    sudoku = sys.argv[1]
    wrong = fooled_by(search(SEARCHED_GRIDS, seed=36))
    print(f"The search shows {len(wrong)} of {len(MUTANTS)} mutants to be wrong.")
    failures = [] if len(wrong) >= FEWEST_WRONG else ["The search found too few."]

    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(2) as pool:
        folder = Path(name)
        checkers = [
            ("sudoku judge", [sudoku, "judge"], boards_of_the_judge(sudoku, folder)),
            (
                "check.py",
                [sys.executable, str(CHECK)],
                list(runpy.run_path(str(CHECK))["boards"]()),
            ),
        ]
        ordered = [mutant for mutant in MUTANTS if mutant in wrong]
        sample = ordered if "--all" in sys.argv else ordered[:: len(ordered) // SAMPLE + 1]
        files = [folder / f"mutant{number}.py" for number in range(len(sample))]
        for checker, command, boards in checkers:
            caught = fooled_by(iter(boards))
            missed = [mutant for mutant in ordered if mutant not in caught]
            runs = list(pool.map(passes, [command] * len(sample), sample, files))
            missed += [mutant for mutant, (passed, _) in zip(sample, runs, strict=True) if passed]
            failures += [
                f"{checker} passes {mutant}, which accepts {wrong[mutant]}" for mutant in missed
            ]
            slowest = max(seconds for _, seconds in runs)
            print(
                f"{checker} misses {len(missed)}. The slowest of {len(sample)} runs took {slowest:.1f} s."
            )
    print(*failures, sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
