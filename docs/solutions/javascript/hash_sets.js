/**
 * @param {string[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  /** @type {Set<string>[][]} */
  const [rows, columns, boxes] = [[], [], []];
  for (let i = 0; i < 9; i++) {
    rows.push(new Set());
    columns.push(new Set());
    boxes.push(new Set());
  }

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
