class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        return True  # Your code goes here.
