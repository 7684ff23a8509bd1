pub struct Solution;

// LeetCode takes this impl. Replace it with your own.
impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);

        for (r, row) in board.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                let Some(digit) = cell.to_digit(10) else { continue };
                let bit = 1 << digit;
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

// For the judge: a board a line in, an answer a line out.
fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        let cells: Vec<char> = line?.chars().collect();
        println!("{}", Solution::is_valid_sudoku(cells.chunks(9).map(<[char]>::to_vec).collect()));
    }
    Ok(())
}
