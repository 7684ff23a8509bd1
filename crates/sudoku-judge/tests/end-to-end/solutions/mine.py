class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        seen = defaultdict(collections.Counter)
        for r, c in itertools.product(range(9), repeat=2):
            d, board[r][c] = board[r][c], "."
            if d != ".":
                print("looking at", d, end=" ")
                # HERE
                for unit in (r, 9 + c, 18 + r // 3 * 3 + c // 3):
                    seen[unit][d] += 1
        return all(n == 1 for unit in seen.values() for n in unit.values())

if __name__ == "__main__":
    print(input())
