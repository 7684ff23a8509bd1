def find_repeat(board: list[list[str]]) -> list[tuple[int, int]]:
    """The two cells of the first repeat, or none if the board is valid."""
    first_cell: dict[tuple[str, int, str], tuple[int, int]] = {}

    for r in range(9):
        for c in range(9):
            digit = board[r][c]
            if digit == ".":
                continue
            b = (r // 3) * 3 + c // 3
            for key in [("row", r, digit), ("column", c, digit), ("box", b, digit)]:
                if key in first_cell:
                    return [first_cell[key], (r, c)]
                first_cell[key] = (r, c)
    return []
