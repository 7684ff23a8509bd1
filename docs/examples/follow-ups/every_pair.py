import random
from collections.abc import Callable
from itertools import combinations

CELLS = [(r, c) for r in range(9) for c in range(9)]


def no_pair_clashes(clues: dict[tuple[int, int], str]) -> bool:
    for (r, c), (y, x) in combinations(clues, 2):
        share_a_unit = r == y or c == x or (r // 3 == y // 3 and c // 3 == x // 3)
        if share_a_unit and clues[r, c] == clues[y, x]:
            return False
    return True


def check(is_valid: Callable[[list[list[str]]], bool]) -> None:
    pick = random.Random(36)  # With a seed, a failure happens again.
    pairs = [dict.fromkeys(pair, pick.choice("123456789")) for pair in combinations(CELLS, 2)]
    scattered = [
        {cell: pick.choice("123456789") for cell in pick.sample(CELLS, 8)} for _ in range(1000)
    ]
    for clues in pairs + scattered:
        board = [[clues.get((r, c), ".") for c in range(9)] for r in range(9)]
        assert is_valid(board) == no_pair_clashes(clues), clues
