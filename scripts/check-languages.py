#!/usr/bin/env python3
"""Tries `sudoku judge FILE` and `sudoku race` in all seven languages: check-languages.py SUDOKU."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
SUDOKU = str(Path(sys.argv[1]).resolve())
# By the name of a language's code fence.
EXTENSIONS = {"python": "py", "javascript": "js"} | {n: n for n in ("java", "cpp", "c", "go", "rs")}

# Each is right, and as awkward as the editor allows. HERE is where a slip can be put.
RIGHT = {
    "mine.py": """\
class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        seen = defaultdict(collections.Counter)
        for r, c in itertools.product(range(9), repeat=2):
            d, board[r][c] = board[r][c], "."
            if d != ".":
                print("looking at", d, end=" ")
                HERE
                for unit in (r, 9 + c, 18 + r // 3 * 3 + c // 3):
                    seen[unit][d] += 1
        return all(n == 1 for unit in seen.values() for n in unit.values())

if __name__ == "__main__":
    print(input())
""",
    "mine.js": """\
const isValidSudoku = (board) => {
  const keys = [];
  console.log("looking at", board.length);
  board.forEach((row, r) => row.splice(0).forEach((d, c) => {
    if (d === ".") return;
    HERE
    keys.push(`r${r}${d}`, `c${c}${d}`, `b${(r / 3) | 0}${(c / 3) | 0}${d}`);
  }));
  return new Set(keys).size === keys.length;
};
""",
    "any name.java": """\
package mine;
public class Solution {
    Set<Pair<Integer, Character>> seen = new HashSet<>();
    public boolean isValidSudoku(char[][] board) {
        System.out.print("looking at");
        return IntStream.range(0, 81).allMatch(i -> {
            char d = board[i / 9][i % 9];
            if (d == '.') return true;
            HERE
            return Stream.of(i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3)
                .allMatch(unit -> seen.add(new Pair<>(unit, d)));
        });
    }
    public static void main(String[] arguments) { System.exit(3); }
}
""",
    "mine.cpp": """\
static int untie = [] { ios::sync_with_stdio(false); return 0; }();
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        set<pair<int, char>> seen;
        for (int i = 0; i < 81; i++) {
            char d = exchange(board[i / 9][i % 9], '.');
            if (d == '.') continue;
            cout << "looking at " << d;
            HERE
            for (int unit : {i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3})
                if (!seen.emplace(unit, d).second) return false;
        }
        return true;
    }
};
int main() { cout << "true"; }
""",
    "mine.c": """\
bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    bool (*seen)[9] = calloc(27, sizeof *seen);
    for (int i = 0; i < boardSize * boardColSize[0]; i++) {
        char d = board[i / 9][i % 9];
        if (!isdigit(d)) continue;
        printf("looking at %c", d);
        HERE
        int units[] = {i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3};
        for (int n = 0; n < 3; n++) {
            if (seen[units[n]][d - '1']) return false;
            seen[units[n]][d - '1'] = true;
        }
    }
    return true;
}
int main(void) { puts("true"); }
""",
    "mine.go": """\
package leetcode

import "strconv"

func isValidSudoku(board [][]byte) bool {
	var seen []string
	for i := range 81 {
		d := board[i/9][i%9]
		if d == '.' {
			continue
		}
		fmt.Print("looking at ", d)
		HERE
		for _, unit := range []int{i / 9, 9 + i%9, 18 + i/27*3 + i%9/3} {
			key := strconv.Itoa(unit) + ":" + string(d)
			if slices.Contains(seen, key) {
				return false
			}
			seen = append(seen, key)
		}
	}
	return true
}

func main() {}
""",
    "mine.rs": """\
#![allow(dead_code)]
use std::collections::HashMap;
impl Solution {
    fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen: HashMap<usize, HashSet<char>> = HashMap::new();
        board.concat().into_iter().enumerate().filter(|&(_, d)| d != '.').all(|(i, d)| {
            print!("looking at {d}");
            HERE
            [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3]
                .into_iter()
                .all(|unit| seen.entry(unit).or_default().insert(d))
        })
    }
}
fn main() {}
""",
}

# A crash on the digit 7.
CRASH = {
    "py": 'assert d != "7"',
    "js": 'if (d === "7") board[99][0];',
    "java": "if (d == '7') board[99][0] = d;",
    "cpp": "if (d == '7') *(board[0].data() + 9) = d;",
    "c": "if (d == '7') board[0][9] = d;",
    "go": "if d == '7' { board[99][0] = d }",
    "rs": "assert!(d != '7');",
}

failures: list[str] = []


def expect(status: int, said: str, *arguments: str, path: str | None = None) -> str:
    """Runs the command, whose output must match the pattern `said`."""
    start = time.monotonic()
    temporary = Path("temporary").resolve()
    environment = os.environ | {"TMPDIR": str(temporary), "PATH": path or os.environ["PATH"]}
    run = subprocess.run(
        [SUDOKU, *arguments], check=False, capture_output=True, text=True, env=environment
    )
    output = run.stdout + run.stderr
    print(f"{time.monotonic() - start:4.1f} s  status {run.returncode}  {' '.join(arguments)}")
    left = [entry.name for entry in temporary.iterdir()]
    if run.returncode != status or not re.search(said, output, re.DOTALL) or left:
        failures.append(
            f"{arguments}: expected {status} and {said!r}. Left {left}, said:\n{output}"
        )
    return run.stdout


def check_judge(name: str, text: str) -> None:
    file = Path(name)
    line = next(n for n, code in enumerate(text.splitlines(), 1) if "HERE" in code)
    place = rf'{re.escape(name)}(:|", line ){line}\b'

    file.write_bytes(("\ufeff" + text.replace("HERE", "").replace("\n", "\r\n")).encode())
    expect(0, "^Passed", "judge", name)
    file.write_text(text.replace("HERE", CRASH[file.suffix[1:]]))
    printed = "" if file.suffix in (".c", ".cpp") else ".*printed:.*looking at"
    expect(1, rf"\n\.*7\.*\n.*a crash.*{place}{printed}", "judge", name)
    file.write_text(text.replace("HERE", "int 3 = ;"))
    expect(2, f"^error: .*{place}", "judge", name)
    file.write_text(re.sub("isValidSudoku|is_valid_sudoku", "other", text))
    expect(2, "Declare it as LeetCode does", "judge", name)
    expect(2, "was not found: install it", "judge", write(name, text), path="/nonexistent")


def write(name: str, text: str) -> str:
    Path(name).write_text(text.replace("HERE", ""))
    return name


def check_listings() -> None:
    """Judges each solution as a reader would copy it, from the page and not from its file."""
    fence = re.compile(rf"^```({'|'.join(EXTENSIONS)})\n(.*?)^```$", re.DOTALL | re.MULTILINE)
    pages = [*DOCS.glob("guide/*.md"), DOCS / "practice/README.md"]
    listings = {found for page in pages for found in fence.findall(page.read_text())}
    others = [
        (DOCS / file).read_text() for file in ("practice/mistake.py", "follow-ups/backtracker.py")
    ]
    judged: Counter[int] = Counter()
    for language, code in sorted(listings):
        # The rest of the Rust is cut from crates, which have their own tests.
        if code in others or (language == "rs" and "impl Solution" not in code):
            continue
        status = 1 if "Your code goes here" in code else 0
        file = write(f"copied.{EXTENSIONS[language]}", code)
        expect(status, ("^Passed", "^Failed.*Expected: false")[status], "judge", file)
        judged[status] += 1
    # Five approaches in four languages, and five more solutions. A starter for each language.
    if judged != {0: 25, 1: len(EXTENSIONS)}:
        failures.append(f"the pages have {judged[0]} solutions and {judged[1]} starters")


def check_example_finding() -> None:
    finding = expect(1, "", "judge", str(DOCS / "practice/mistake.py"))
    if f"mistake.py\n{finding}```" not in (DOCS / "practice/README.md").read_text():
        failures.append(f"docs/practice/README.md does not show this:\n{finding}")


def check_race() -> None:
    files = [write(name, text) for name, text in RIGHT.items()]
    files.append(write("wrong.py", "def isValidSudoku(board): return True"))
    lines = expect(1, "", "race", "--format", "jsonl", *files).splitlines()
    timed = {entry["file"]: bool(entry["ns_per_board"]) for entry in map(json.loads, lines)}
    if timed != {file: file != "wrong.py" for file in files}:
        failures.append("\n".join(lines))
    solution = "class Solution { isValidSudoku(board) { return check(board); } }\n"
    write("class.js", solution + RIGHT["mine.js"].replace("isValidSudoku", "check"))
    expect(0, r"1 +class\.js +Node\.js \d.*core-simd", "race", "class.js")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("temporary").mkdir()
        for name, text in RIGHT.items():
            check_judge(name, text)
        check_listings()
        check_example_finding()
        check_race()
    print(*failures, sep="\n\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
