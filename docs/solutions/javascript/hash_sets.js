/**
 * @param {string[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  const nineSets = () => Array.from({ length: 9 }, () => new Set());
  const [rows, columns, boxes] = [nineSets(), nineSets(), nineSets()];

  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const digit = board[r][c];
      if (digit === ".") continue;
      const box = boxes[Math.floor(r / 3) * 3 + Math.floor(c / 3)];
      if (rows[r].has(digit) || columns[c].has(digit) || box.has(digit)) return false;
      rows[r].add(digit);
      columns[c].add(digit);
      box.add(digit);
    }
  }
  return true;
};
