func isValidSudoku(board [][]byte) bool {
	var rows, columns, boxes [9]uint16

	for r := range 9 {
		for c := range 9 {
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
