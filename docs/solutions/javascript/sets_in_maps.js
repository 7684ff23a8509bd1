/**
 * @param {string[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  const [rows, columns, boxes] = [new Map(), new Map(), new Map()];
  /** @type {(sets: Map<number, Set<string>>, key: number) => Set<string>} */
  const setOf = (sets, key) => {
    let set = sets.get(key);
    if (!set) {
      set = new Set();
      sets.set(key, set);
    }
    return set;
  };

  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const digit = board[r][c];
      if (digit === ".") continue;
      const b = Math.floor(r / 3) * 3 + Math.floor(c / 3);
      const row = setOf(rows, r);
      const column = setOf(columns, c);
      const box = setOf(boxes, b);
      if (row.has(digit) || column.has(digit) || box.has(digit)) return false;
      row.add(digit);
      column.add(digit);
      box.add(digit);
    }
  }
  return true;
};
