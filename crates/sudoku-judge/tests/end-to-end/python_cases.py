"""Python files for check-python.py. `sudoku judge` and check.py must say the same of each."""

from solutions_to_try import KEYS, TRUE_DIVISION, solution

RIGHT = f"def isValidSudoku(g): return {KEYS}\n"
WRONG_METHOD = " def isValidSudoku(s, g): return True\n"
PASSES = ("0", "^Passed[^\n]*\n$")


def loops(before: str, body: str, after: str = "return True") -> str:
    """A function that runs `body` for each digit `d` in row `r`, column `c` and box `b`."""
    return f"""def isValidSudoku(board):
    {before}
    for r in range(9):
        for c in range(9):
            d, b = board[r][c], r // 3 * 3 + c // 3
            if d == ".": continue
            {body}
    {after}
"""


SETS = """if d in rows[r] | columns[c] | boxes[b]: return False
            rows[r].add(d); columns[c].add(d); boxes[b].add(d)"""
MASKS = """bit = 1 << int(d)
            if (rows[r] | columns[c]) & bit: return False
            rows[r] |= bit; columns[c] |= bit"""
HELPERS, ODD_VALUES = solution("helpers.py"), solution("odd_values.py")
MANY_VALUES = (
    "def isValidSudoku(board):\n"
    "    ring = []; ring.append(ring); huge = 7 ** 9999; text = '\\x1b[2J\\n' * 9999\n"
    "    wide = [[{n} for n in range(400)] for _ in range(9)]\n"
    + "".join(f"    list_{n} = [{n + 1}] * 500\n" for n in range(40))
    + "    return True\n"
)

# For each file: the exit status, a pattern for the output, the text, and any flags.
CASES: dict[str, tuple[str, ...]] = {
    # What the function held.
    "one_set.py": (
        "1",
        r"returned False on line 7: if d in.*r = \d, c = \d.*rows = \[9 times the same set: {'\d'}\]",
        loops("rows, columns, boxes = [set()] * 9, defaultdict(set), defaultdict(set)", SETS),
    ),
    "two_names.py": (
        "1",
        r"rows = \[\d: {'\d'}.*others set\(\)\].*columns = the same list as rows",
        loops("rows = columns = [set() for _ in range(9)]; boxes = defaultdict(set)", SETS),
    ),
    "masks.py": (
        "1",
        r"returned True on line 10.*rows = \[.*0b10+.*0b10+",
        loops("rows, columns = [0] * 9, [0] * 9", MASKS),
    ),
    "helper_says_no.py": (
        "1",
        r"a generator yielded False on line 3.*is_sound returned False on line 7.*digits = \['\d', '\d'\]",
        HELPERS.replace("LIMIT", "2"),
    ),
    "first_no.py": (
        "1",
        r"^(?!.*columns returned).*rows returned False on line 1",
        (
            "def rows(g): return False\ndef columns(g): return True\n"
            "def isValidSudoku(g): a = rows(g); b = columns(g); return a and b"
        ),
    ),
    "one_of_many.py": (
        "1",
        r"Of 9 calls of ok, this is call 4:.*ok returned False.*n = 3",
        (
            "def ok(n): return n not in (3, 5)\n"
            "def isValidSudoku(g): return all([ok(n) for n in range(9)])"
        ),
    ),
    "no_helper_says_no.py": (
        "1",
        r"^(?!.*ok returned).*isValidSudoku returned False",
        "def ok(): return True\ndef isValidSudoku(g): return not ok()",
    ),
    "true_means_no.py": (
        "1",
        r"Of 5 calls of has_repeat, this is call 5:.*has_repeat returned True",
        (
            "def has_repeat(n): return n == 4\n"
            "def isValidSudoku(g): return not any(has_repeat(n) for n in range(9))"
        ),
    ),
    "another_run.py": (
        "1",
        r"^(?!.*code held).*Got: +[Ff]alse",
        "def isValidSudoku(g): return bool(sys.gettrace())",
    ),
    "order_of_a_set.py": (
        "1",
        r"Got: +[Ff]alse.*returned False",
        (
            "def isValidSudoku(g):\n rows = [[d for d in row if d != '.'] for row in g]\n"
            f" return all(list(set(row)) == row for row in rows) and {KEYS}"
        ),
    ),
    "helper_says_yes.py": (
        "1",
        r"Of 18 calls of is_sound, this is call \d+, which held.*returned True on line 7.*digits = \['(\d)', '\1'\]",
        HELPERS.replace("LIMIT", "10"),
    ),
    "dots.py": (
        "1",
        r"rows = \[0: \['\.'\], all 8 others \[\]\]",
        "def isValidSudoku(g):\n rows = [['.']] + [[] for _ in g[1:]]\n return False",
    ),
    "nones.py": (
        "1",
        r"keys = {1: None, 2: None}",
        "def isValidSudoku(g):\n keys = {1: None, 2: None}\n return False",
    ),
    "power.py": (
        "1",
        r"b = 2\n",
        "def isValidSudoku(g):\n side = int(9**0.5); b = 8 // side\n return False",
    ),
    "raises.py": ("1", r"add raised KeyError on line 3: raise", solution("raises.py")),
    "many_calls.py": (
        "1",
        r"Of 5000 calls of fits, this is call 5000:.*n = 4999, seen = <left out>",
        "def fits(n, seen): return n < 4999\ndef isValidSudoku(g): return all(fits(n, [n]) for n in range(9999))",
    ),
    "crashes.py": (
        "1",
        r"crashed on line 7: seen\[r\].*d = '9'",
        loops(
            "seen = [[0] * 9 for _ in range(9)]",
            "seen[r][int(d)] += 1",
            f"g = board; return {KEYS}",
        ),
    ),
    "hangs.py": (
        "1",
        r"a hang.*hangs.py:7: while d.*still running on line 7.*d = '\d'",
        loops("pass", "while d: pass"),
    ),
    "hangs_in_a_library.py": ("1", r"a hang.*\.py:7: sum", loops("pass", "sum(itertools.count())")),
    "repr_fails.py": ("1", r"odd = Odd\(\).*can't be shown", ODD_VALUES),
    "repr_hangs.py": ("1", "Got: +[Tt]rue", ODD_VALUES.replace("1 / 0", "sum(itertools.count())")),
    "many_values.py": ("1", r"held:\n(\n[ -~…]{1,100}){5,20}\n(\n|$)", MANY_VALUES),
    # The function.
    "beside_a_class.py": (*PASSES, f"{RIGHT}class Old:\n{WRONG_METHOD}"),
    "solution_wins.py": ("1", "Expected: [Ff]alse", f"{RIGHT}class Solution:\n{WRONG_METHOD}"),
    "two.py": (
        "2",
        "several.*A.isValidSudoku, B.isValidSudoku.*--function",
        f"class A:\n{WRONG_METHOD}class B:\n{WRONG_METHOD}",
    ),
    "picked.py": (
        *PASSES,
        f"class A:\n def check(s, g): return {KEYS}\nclass Solution:\n{WRONG_METHOD}",
        "--function",
        "check",
    ),
    "none.py": ("2", "has no isValidSudoku. Its functions are: other", "def other(g): pass"),
    "snake.py": (*PASSES, f"class Mine:\n @staticmethod\n def is_valid_sudoku(g): return {KEYS}"),
    "inherited.py": (
        *PASSES,
        f"class A:\n def isValidSudoku(s, g): return s.f(g)\nclass Solution(A):\n f = lambda s, g: {KEYS}",
    ),
    "no_class.py": ("2", "under `class Solution:`", f" def isValidSudoku(self, g): return {KEYS}"),
    "no_indent.py": ("2", "under `class Solution:`", f"def isValidSudoku(self, g): return {KEYS}"),
    # A script's own main code.
    "with_tests.py": (*PASSES, f"{RIGHT}import no_such_tool\n@no_such_tool.test\ndef test(): pass"),
    "needs_it.py": (
        "2",
        "no_such_tool",
        (
            "def isValidSudoku(g): return helper(g)\n"
            "import no_such_tool\n@no_such_tool.cache\ndef helper(g): pass"
        ),
    ),
    "script.py": (
        *PASSES,
        (
            "import os\nassert os.path.isfile(__file__) and __file__.endswith('script.py')\n"
            "def validSudoku(g): return later(g)\n"
            "print(validSudoku(json.load(sys.stdin)))\nopen(0).read()\nsys.exit(3)\n"
            f"while True: sys.stdin.readline()\nlater = lambda g: {KEYS}\n"
        ),
    ),
    "second_attempt.py": ("2", "NameError.*cashe.*tried with Python 3", f"{RIGHT}@cashe\n{RIGHT}"),
    "second_class.py": (
        "2",
        "ZeroDivisionError",
        f"{RIGHT}class Solution:\n TABLE = 1 // 0\n{WRONG_METHOD}",
    ),
    "table_between.py": ("2", "ZeroDivisionError", f"{RIGHT}TABLE = 1 // 0\n{RIGHT}"),
    "rebound.py": ("2", "NameError", f"{RIGHT}isValidSudoku = cashe(isValidSudoku)\n"),
    "helper_after_main.py": (*PASSES, f"{RIGHT}text = input()\ndef main(): pass\n"),
    "asks_first.py": ("2", "asks for input, or exits, before", f"n = input()\n{RIGHT}"),
    "fails_later.py": (
        "1",
        "ZeroDivisionError.*NameError",
        "def isValidSudoku(g): return TABLE\nTABLE = 1 // 0\n",
    ),
    "reserves.py": (
        *PASSES,
        f"import mmap\nroom = mmap.mmap(-1, 4 << 30, mmap.MAP_PRIVATE)\n{RIGHT}",
    ),
    "grows.py": (
        "1",
        "limit of 768 MiB",
        "def isValidSudoku(g):\n return len([b'x' * 2**20 + g[0][0].encode() for _ in range(1500)]) + time.sleep(9)\nimport time",
    ),
    # Which Python it is.
    "divides.py": ("1", "`//` in place of `/`", f"def isValidSudoku(g): return {TRUE_DIVISION}"),
    "only_old.py": (
        "0",
        "same file fails as Python 3",
        f"class Solution(object):\n def isValidSudoku(s, g): return {TRUE_DIVISION}",
    ),
    "old_or_new.py": (
        "0",
        "^(?!.*fails).*rules of Python 2",
        f"class Solution(object):\n def isValidSudoku(s, g): return {KEYS}",
    ),
    "not_so_old.py": (
        "0",
        "passes only as Python 3",
        f"class Solution(object):\n def isValidSudoku(s, g): return 1 / 2 > 0 and {KEYS}",
    ),
    "annotated.py": (
        "1",
        "`//` in place",
        f"class Solution(object):\n def isValidSudoku(s, g) -> bool: return {TRUE_DIVISION}",
    ),
    "in_a_comment.py": (
        "1",
        "`//` in place",
        f"# class Solution(object)\ndef isValidSudoku(g): return {TRUE_DIVISION}",
    ),
}


def old(body: str, before: str = "") -> str:
    return f"{before}\nclass Solution(object):\n def isValidSudoku(s, g):\n  {body}\n"


# Each gets the verdict that the real Python 2.7 gives.
PYTHON_2 = {
    "facts.py": old(f"return {TRUE_DIVISION}", solution("python2_facts.py")),
    "floats.py": old(f"return {TRUE_DIVISION.replace('/ 3', '/ 3.0')}"),
    "floats_in_place.py": old(f"n = 1.0; n /= 2\n  return n == 0 and {TRUE_DIVISION}"),
    "future.py": old(f"xrange(1)\n  return {TRUE_DIVISION}", "from __future__ import division"),
    "float_index.py": old(f"return xrange(1) and [{TRUE_DIVISION}][math.floor(0)]"),
    "leaks.py": old(f"d = 0; [d for d in xrange(9)]\n  return d == 0 and {TRUE_DIVISION}"),
}
# These are right in 2.7, and the imitation says that it can't run them.
NOT_IMITATED = {
    "backticks.py": old(f"return `1` and {TRUE_DIVISION}"),
    "compares.py": old(f"return '5' > 0 and {TRUE_DIVISION}"),
    "imports.py": old(f"return {TRUE_DIVISION}", "import sets"),
}
