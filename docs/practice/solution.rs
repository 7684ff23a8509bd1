impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);

        for (r, row) in board.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                if *cell == '.' {
                    continue;
                }
                let bit = 1 << (*cell as u8 - b'1');
                let b = (r / 3) * 3 + c / 3;
                if (rows[r] | columns[c] | boxes[b]) & bit != 0 {
                    return false;
                }
                rows[r] |= bit;
                columns[c] |= bit;
                boxes[b] |= bit;
            }
        }
        true
    }
}
