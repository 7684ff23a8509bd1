// Runs the solution in solution.c. README.md in this folder has the protocol.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// LeetCode supplies this one too.
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#include "driver.h"

// The file's own main is never called. It may end with no return, which is an error elsewhere.
#ifdef __clang__
#pragma clang diagnostic ignored "-Winvalid-noreturn"
#endif
#define main __attribute__((noreturn)) judge_unused_main
#include "solution.c"
#undef main

typedef struct {
    char** rows;
    int* sizes;
    char (*grid)[9];
} judge_board;

// Each row has an allocation of its own, so that a sanitizer sees a read past its end.
static judge_board judge_make(const char* line) {
    judge_board board = {malloc(9 * sizeof(char*)), malloc(9 * sizeof(int)), memcpy(malloc(81), line, 81)};
    for (int r = 0; r < 9; r++) board.rows[r] = memcpy(malloc(9), line + 9 * r, 9), board.sizes[r] = 9;
    return board;
}

static void judge_free(judge_board board) {
    for (int r = 0; r < 9; r++) free(board.rows[r]);
    free(board.rows);
    free(board.sizes);
    free(board.grid);
}

static bool judge_call(judge_board board) { return isValidSudoku(board.rows, 9, board.sizes); }

static long long judge_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(int argc, char** argv) {
    judge_loaded(argc, argv);
    static char lines[1 << 14][84];
    for (size_t known = 0; known < 1 << 14 && fgets(lines[known], sizeof *lines, judge_requests); fflush(stdout)) {
        size_t first, count, valid = 0;
        if (strchr(lines[known], ' ') && sscanf(lines[known], "%zu %zu", &first, &count) == 2) {
            judge_board* boards = malloc(count * sizeof *boards);
            for (size_t n = 0; n < count; n++) boards[n] = judge_make(lines[(first + n) % known]);
            long long start = judge_now();
            for (size_t n = 0; n < count; n++) valid += judge_call(boards[n]);
            printf("\036~%lld %zu\n", judge_now() - start, valid);
            for (size_t n = 0; n < count; n++) judge_free(boards[n]);
            free(boards);
        } else {
            judge_board board = judge_make(lines[known++]);
            printf("\036~%s\n", judge_call(board) ? "true" : "false");
            judge_free(board);
        }
    }
    return 0;
}
