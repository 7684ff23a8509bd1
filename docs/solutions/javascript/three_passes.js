/**
 * @param {string[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  /** @param {(i: number) => string} cell */
  const noRepeat = (cell) => {
    const seen = new Array(9).fill(false);
    for (let i = 0; i < 9; i++) {
      const digit = cell(i);
      if (digit === ".") continue;
      const d = Number(digit) - 1;
      if (seen[d]) return false;
      seen[d] = true;
    }
    return true;
  };

  for (let r = 0; r < 9; r++) if (!noRepeat((c) => board[r][c])) return false;
  for (let c = 0; c < 9; c++) if (!noRepeat((r) => board[r][c])) return false;
  for (let b = 0; b < 9; b++) {
    const top = Math.floor(b / 3) * 3;
    const left = (b % 3) * 3;
    if (!noRepeat((i) => board[top + Math.floor(i / 3)][left + (i % 3)])) return false;
  }
  return true;
};
