// By character code. That of "1" is 49, and a "." keeps its 0.
const BITS = new Uint16Array(128);
for (let d = 0; d < 9; d++) BITS[49 + d] = 1 << d;

/**
 * @param {string[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  const rows = new Array(9).fill(0);
  const columns = new Array(9).fill(0);
  const boxes = new Array(9).fill(0);

  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const bit = BITS[board[r][c].charCodeAt(0)];
      const b = Math.floor(r / 3) * 3 + Math.floor(c / 3);
      if ((rows[r] | columns[c] | boxes[b]) & bit) return false;
      rows[r] |= bit;
      columns[c] |= bit;
      boxes[b] |= bit;
    }
  }
  return true;
};
