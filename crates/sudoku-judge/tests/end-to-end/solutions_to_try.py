"""Small solutions for check-languages.py, right and wrong."""

import re
from pathlib import Path


def solution(name: str) -> str:
    """A file of solutions/. Its comment HERE becomes a bare word, for a slip to replace."""
    text = (Path(__file__).parent / "solutions" / name).read_text(encoding="utf-8")
    return re.sub("(#|//) HERE", "HERE", text)


# Each is right, and as awkward as the editor allows.
RIGHT = {
    name: solution(name)
    for name in ["mine.py", "mine.js", "any name.java", "mine.cpp", "mine.c", "mine.go", "mine.rs"]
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

# A loop that never ends, on any digit.
HANG = {
    "py": "while d: pass",
    "js": "while (d);",
    "java": "while (d > 0) {}",
    "cpp": "for (volatile int n = 1; n;) {}",
    "c": "for (volatile int n = 1; n;) {}",
    "go": "for d > 0 {}",
    "rs": "while std::hint::black_box(true) {}",
}

# The body of a right function of `g`, in C, C++ and Java alike.
PAIRS = """{
    for (int a = 0; a < 81; a++)
        for (int b = 0; b < a && g[a / 9][a % 9] != '.'; b++)
            if (g[a / 9][a % 9] == g[b / 9][b % 9]
                && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)))
                return false;
    return true;
}"""
# The same in Python and JavaScript, as one expression.
KEYS = (
    "(lambda keys: len(keys) == len(set(keys)))([(unit, g[r][c]) for r in range(9) for c in range(9)"
    " if g[r][c] != '.' for unit in (r, 9 + c, (r // 3, c // 3))])"
)
JS = (
    "((keys) => new Set(keys).size === keys.length)(g.flat().flatMap((d, i) => d === '.' ? [] :"
    " [i / 9 | 0, 9 + i % 9, 18 + (i / 27 | 0) * 3 + (i % 9 / 3 | 0)].map((unit) => unit + d)))"
)
TRUE_DIVISION = KEYS.replace("//", "/")
DATACLASS = solution("dataclass.py") + f"def isValidSudoku(g): return {KEYS}"
SAYS_IT = f"def isValidSudoku(g): return str({KEYS})"
PASSES = ("0", "^Passed[^\n]*\n$")

# For each file: the exit status, a pattern for the output, the text, and any flags.
KINDS: dict[str, tuple[str, ...]] = {
    "dataclass.py": (*PASSES, DATACLASS),
    "says_it.py": ("1", "'True'", SAYS_IT),
    "says_it.js": (
        "1",
        "the value.*true.*which is not true or false",
        f"var isValidSudoku = (g) => String({JS});",
    ),
    "library.py": (
        "2",
        "needs `no_such_library`",
        "def isValidSudoku(g):\n import no_such_library",
    ),
    "loads.py": (
        "1",
        "^(?!.*printed)",
        "import sys\nprint(1); print(2, file=sys.stderr)\ndef isValidSudoku(g): return True",
    ),
    "grows_at_once.py": (
        "2",
        "limit of 768 MiB",
        "all = [b'x' * 2**20 + bytes(n) for n in range(1500)]\nimport time; time.sleep(9)\ndef isValidSudoku(g): pass",
        "--timeout",
        "300",
    ),
    "uses_array.py": (
        *PASSES,
        f"def isValidSudoku(g): return len(array.array('H', [1])) and {KEYS}",
    ),
    "default.js": (*PASSES, f"import assert from 'assert';\nexport default (g) => {JS};"),
    "static.js": (
        *PASSES,
        f"class A {{ static is_valid_sudoku(g) {{ return {JS}; }} }}\nrequire('fs').readFileSync(0);",
    ),
    "script.mjs": (*PASSES, solution("script.mjs")),
    "awaits.mjs": (
        *PASSES,
        f"const isValidSudoku = (g) => {JS};\nfor await (const text of process.stdin) isValidSudoku(text);",
    ),
    "exits.js": (
        *PASSES,
        f"'use strict';\nfunction isValidSudoku(g) {{ return !this && {JS}; }}\nprocess.exit();",
    ),
    "exits_first.js": (
        "2",
        "exits before it has defined",
        "process.exit();\nfunction isValidSudoku(g) {}",
    ),
    "private.py": (
        *PASSES,
        (
            "import os\nassert os.stat(os.path.dirname(sys._getframe().f_code.co_filename)).st_mode & 0o77 == 0\n"
            f"def isValidSudoku(g): return {KEYS}"
        ),
    ),
    "lodash.js": (
        "2",
        "needs `lodash`.*`npm install lodash`",
        "var isValidSudoku = (g) => _.every(g);",
    ),
    "beside.js": ("2", "needs `./helper`", "require('./helper'); function isValidSudoku(g) {}"),
    "Inner.java": (
        *PASSES,
        f"import javafx.util.Pair;\npublic class Driver {{ static {{ new Scanner(System.in).hasNext(); }}\n class Solution {{ private boolean isValidSudoku(char[][] g) {PAIRS} }} }}",
    ),
    "Code.java": (
        "1",
        "Code.java:1.*53 is the code of the character '5'",
        "class A { boolean isValidSudoku(char[][] g) { return g[4][2] == '.' || (new boolean[9])[g[4][2]]; } }",
    ),
    "Null.java": (
        "1",
        "never made",
        "class A { boolean isValidSudoku(char[][] g) { return (new HashSet[9])[0].add(1); } }",
    ),
    "grid.hpp": (
        *PASSES,
        f"#include <bits/stdc++.h>\nnamespace mine {{ bool isValidSudoku(char g[][9]) {PAIRS} }}\nauto all = (cin.ignore(1e6), string(\"a\").contains('a'));",
    ),
    "outside.cpp": (
        *PASSES,
        f"struct A {{ bool valid_sudoku(const vector<string>&); }};\nbool A::valid_sudoku(const vector<string>& g) {PAIRS}",
    ),
    "warned.cpp": (
        "1",
        "warns:.*warned.cpp:1:.*parentheses",
        "bool isValidSudoku(vector<vector<char>>& g) { return g[0][0] & 2 != 0; }",
    ),
    "rubbish.c": (
        "1",
        "never initialised",
        "bool isValidSudoku(char** g) { bool seen[9]; memset(seen, 141, 9); return seen[0]; }",
    ),
    "grid.c": (*PASSES, f"bool isValidSudoku(char g[9][9], int size) {PAIRS}"),
    "uthash.c": (
        *PASSES,
        f"struct e {{ UT_hash_handle hh; }};\nbool isValidSudoku(char** g) {PAIRS}",
    ),
    "unset.c": (
        "1",
        "Likely mistake: an array or a variable is never initialised",
        solution("unset.c"),
    ),
    "unset_heap.c": (
        "1",
        "Likely mistake: an array or a variable is never initialised",
        solution("unset.c").replace("seen[27 * 9]", "*seen = malloc(27 * 9 * sizeof(int))"),
    ),
    "beside.c": (
        "2",
        "needs `helper.h`",
        '#include "helper.h"\nbool isValidSudoku(char** g) { return 1; }',
    ),
    "borrows.rs": (
        "1",
        "never checked",
        "use super::Solution;\nfn valid_sudoku(_: &[Vec<char>]) -> bool { std::io::stdin().lines().count() == 0 }",
    ),
    "crate.rs": (
        "2",
        "needs `itertools`",
        "use itertools::Itertools;\nfn is_valid_sudoku(_: Vec<Vec<char>>) -> bool { true }",
    ),
}
