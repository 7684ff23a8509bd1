// Included at the end of the solution's own module, since its function may be private.

#[allow(unused_imports)]
use crate::supplied::*;

#[allow(warnings)]
pub fn judge_calls(board: Vec<Vec<char>>) -> bool { Solution::is_valid_sudoku(board) }
