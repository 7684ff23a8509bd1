class Game:
    def __init__(self) -> None:
        self.board = [["."] * 9 for _ in range(9)]
        self.rows: list[set[str]] = [set() for _ in range(9)]
        self.columns: list[set[str]] = [set() for _ in range(9)]
        self.boxes: list[set[str]] = [set() for _ in range(9)]

    def units(self, r: int, c: int) -> list[set[str]]:
        return [self.rows[r], self.columns[c], self.boxes[(r // 3) * 3 + c // 3]]

    def place(self, r: int, c: int, digit: str) -> bool:
        """Writes the digit if the cell is blank and nothing repeats, and says whether it did."""
        if self.board[r][c] != "." or any(digit in unit for unit in self.units(r, c)):
            return False
        self.board[r][c] = digit
        for unit in self.units(r, c):
            unit.add(digit)
        return True

    def erase(self, r: int, c: int) -> None:
        for unit in self.units(r, c):
            unit.discard(self.board[r][c])
        self.board[r][c] = "."
