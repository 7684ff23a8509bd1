def add(key):
    try:
        raise KeyError(key)
    finally:
        key += 1


def isValidSudoku(board):
    try:
        add(5)
    except KeyError:
        return False
