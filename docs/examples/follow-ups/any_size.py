def is_valid(board: list[list[str]], height: int, width: int) -> bool:
    n = height * width
    rows: list[set[str]] = [set() for _ in range(n)]
    columns: list[set[str]] = [set() for _ in range(n)]
    boxes: list[set[str]] = [set() for _ in range(n)]

    for r in range(n):
        for c in range(n):
            digit = board[r][c]
            if digit == ".":
                continue
            b = (r // height) * height + c // width
            if digit in rows[r] or digit in columns[c] or digit in boxes[b]:
                return False
            rows[r].add(digit)
            columns[c].add(digit)
            boxes[b].add(digit)
    return True
