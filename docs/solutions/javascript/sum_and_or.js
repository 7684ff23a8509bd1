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
  let total = 0;

  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const bit = BITS[board[r][c].charCodeAt(0)];
      total += bit;
      rows[r] |= bit;
      columns[c] |= bit;
      boxes[Math.floor(r / 3) * 3 + Math.floor(c / 3)] |= bit;
    }
  }
  let ors = 0;
  for (let n = 0; n < 9; n++) ors += rows[n] + columns[n] + boxes[n];
  return ors === 3 * total;
};
