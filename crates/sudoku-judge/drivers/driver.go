// Runs the solution in solution.go. README.md in this folder has the protocol.
package main

// These names must not clash with the solution's.
import (
	judgeBufio "bufio"
	judgeOs "os"
	judgeStrconv "strconv"
	judgeStrings "strings"
	judgeTime "time"
)

func judgeRows(line string) [][]byte {
	board := make([][]byte, 9)
	for r := range board {
		board[r] = []byte(line[9*r : 9*r+9])[:9:9]
	}
	return board
}

func judgeTurn(lines []string, first, count int) string {
	boards := make([][][]byte, count)
	for n := range boards {
		boards[n] = judgeRows(lines[(first+n)%len(lines)])
	}
	valid, start := 0, judgeTime.Now()
	for _, board := range boards {
		if isValidSudoku(board) {
			valid++
		}
	}
	elapsed := judgeTime.Since(start).Nanoseconds()
	return judgeStrconv.FormatInt(elapsed, 10) + " " + judgeStrconv.Itoa(valid)
}

func main() {
	var lines []string
	replies := judgeOs.Stdout
	for requests := judgeBufio.NewScanner(judgeOs.Stdin); requests.Scan(); {
		if words := judgeStrings.Fields(requests.Text()); len(words) == 2 {
			first, _ := judgeStrconv.Atoi(words[0])
			count, _ := judgeStrconv.Atoi(words[1])
			replies.WriteString("\x1e~" + judgeTurn(lines, first, count) + "\n")
		} else {
			lines = append(lines, words[0])
			replies.WriteString("\x1e~" + judgeStrconv.FormatBool(isValidSudoku(judgeRows(words[0]))) + "\n")
		}
	}
}
