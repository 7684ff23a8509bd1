class Solution:
    def isValidSudoku(self, board):
        return all(self.is_sound(unit) for unit in [*board, *zip(*board)])

    def is_sound(self, unit):
        digits = [d for d in unit if d != "."]
        return len(digits) < LIMIT
