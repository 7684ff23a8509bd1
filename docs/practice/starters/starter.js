/**
 * @param {string[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  return true; // Your code goes here.
};
