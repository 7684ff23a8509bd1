func isValidSudoku(board [][]byte) bool {
	var rows, columns, boxes [9]uint16

	for r := 0; r < 9; r++ {
		for c := 0; c < 9; c++ {
			if board[r][c] == '.' {
				continue
			}
			bit := uint16(1) << (board[r][c] - '1')
			b := (r/3)*3 + c/3
			if (rows[r]|columns[c]|boxes[b])&bit != 0 {
				return false
			}
			rows[r] |= bit
			columns[c] |= bit
			boxes[b] |= bit
		}
	}
	return true
}
