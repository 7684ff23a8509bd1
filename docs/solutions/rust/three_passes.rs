impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let rows = || (0..9).all(|r| no_repeat((0..9).map(|c| board[r][c])));
        let columns = || (0..9).all(|c| no_repeat((0..9).map(|r| board[r][c])));
        let boxes = || {
            (0..9).all(|b| {
                let (top, left) = (b / 3 * 3, b % 3 * 3);
                no_repeat((0..9).map(|i| board[top + i / 3][left + i % 3]))
            })
        };
        rows() && columns() && boxes()
    }
}

fn no_repeat(unit: impl Iterator<Item = char>) -> bool {
    let mut seen = [false; 9];
    for digit in unit {
        if digit == '.' {
            continue;
        }
        let d = digit as usize - '1' as usize;
        if seen[d] {
            return false;
        }
        seen[d] = true;
    }
    true
}
