package leetcode

import "strconv"

func isValidSudoku(board [][]byte) bool {
	var seen []string
	for i := range 81 {
		d := board[i/9][i%9]
		if d == '.' {
			continue
		}
		fmt.Print("looking at ", d)
		// HERE
		for _, unit := range []int{i / 9, 9 + i%9, 18 + i/27*3 + i%9/3} {
			key := strconv.Itoa(unit) + ":" + string(d)
			if slices.Contains(seen, key) {
				return false
			}
			seen = append(seen, key)
		}
	}
	return true
}

func main() {}
