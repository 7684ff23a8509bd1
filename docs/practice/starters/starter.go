func isValidSudoku(board [][]byte) bool {
	return true // Your code goes here.
}
