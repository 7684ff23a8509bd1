const isValidSudoku = (board) => {
  const keys = [];
  console.log("looking at", board.length);
  board.forEach((row, r) => row.splice(0).forEach((d, c) => {
    if (d === ".") return;
    // HERE
    keys.push(`r${r}${d}`, `c${c}${d}`, `b${(r / 3) | 0}${(c / 3) | 0}${d}`);
  }));
  return new Set(keys).size === keys.length;
};
