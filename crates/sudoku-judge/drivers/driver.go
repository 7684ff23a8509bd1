// Runs the solution in solution.go. README.md in this folder has the protocol.
package main

// These names must not clash with the solution's.
import (
	judgeBufio "bufio"
	judgeOs "os"
	judgeRuntime "runtime"
	judgeStrconv "strconv"
	judgeStrings "strings"
	judgeTime "time"
)

// This is set before the solution's variables, which find standard input empty.
var judgeRequests = func() *judgeBufio.Scanner {
	requests := judgeBufio.NewScanner(judgeOs.Stdin)
	judgeOs.Stdin, _ = judgeOs.Open(judgeOs.DevNull)
	return requests
}()

func judgeShowStacks() {
	stacks := make([]byte, 1<<16)
	judgeOs.Stderr.Write(stacks[:judgeRuntime.Stack(stacks, true)])
	judgeOs.Exit(1)
}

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
	valid, start := 0, judgeNanoseconds()
	for _, board := range boards {
		if isValidSudoku(board) {
			valid++
		}
	}
	elapsed := judgeNanoseconds() - start
	return judgeStrconv.FormatInt(elapsed, 10) + " " + judgeStrconv.Itoa(valid)
}

func main() {
	var lines []string
	replies := judgeOs.Stdout
	replies.WriteString("\x1e!")
	judgeOs.Stderr.WriteString("\x1e!")
	if judgeOs.Args[len(judgeOs.Args)-1] == "watch" {
		judgeTime.AfterFunc(judgeTime.Second, judgeShowStacks)
	}
	for judgeRequests.Scan() {
		if words := judgeStrings.Fields(judgeRequests.Text()); len(words) == 2 {
			first, _ := judgeStrconv.Atoi(words[0])
			count, _ := judgeStrconv.Atoi(words[1])
			replies.WriteString("\x1e~" + judgeTurn(lines, first, count) + "\n")
		} else {
			lines = append(lines, words[0])
			board := judgeRows(words[0])
			replies.WriteString("\x1e~" + judgeStrconv.FormatBool(isValidSudoku(board)) + "\n")
		}
	}
}
