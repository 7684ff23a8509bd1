/**
 * @param {string[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  /** @type {boolean[][][]} */
  const [rows, columns, boxes] = [[], [], []];
  for (let i = 0; i < 9; i++) {
    rows.push(new Array(9).fill(false));
    columns.push(new Array(9).fill(false));
    boxes.push(new Array(9).fill(false));
  }

  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      if (board[r][c] === ".") continue;
      const d = Number(board[r][c]) - 1;
      const b = Math.floor(r / 3) * 3 + Math.floor(c / 3);
      if (rows[r][d] || columns[c][d] || boxes[b][d]) return false;
      rows[r][d] = columns[c][d] = boxes[b][d] = true;
    }
  }
  return true;
};
