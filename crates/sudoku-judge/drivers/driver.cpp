// Runs the solution in solution.cpp. README.md in this folder has the protocol.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;

// The file's own main is never called. As a template it may end with no return, as main may.
#define main(...) judge_declared_main(); template <class Status> Status judge_unused_main(__VA_ARGS__)
#include "solution.cpp"
#undef main

// LeetCode does not mind leaks.
extern "C" const char* __asan_default_options() { return "detect_leaks=0:handle_abort=1"; }

static std::vector<std::vector<char>> judge_rows(const std::string& line) {
    std::vector<std::vector<char>> board(9);
    for (int r = 0; r < 9; r++) board[r].assign(&line[9 * r], &line[9 * r + 9]);
    return board;
}

// It uses stdio, since solutions like to untie the C++ streams.
int main() {
    std::vector<std::string> lines;
    for (char line[84]; std::fgets(line, sizeof line, stdin); std::fflush(stdout)) {
        std::size_t first, count, valid = 0;
        if (std::strchr(line, ' ') && std::sscanf(line, "%zu %zu", &first, &count) == 2) {
            std::vector<std::vector<std::vector<char>>> boards(count);
            for (auto& board : boards) board = judge_rows(lines[first++ % lines.size()]);
            auto start = std::chrono::steady_clock::now();
            for (auto& board : boards) valid += Solution().isValidSudoku(board) != 0;
            std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - start;
            std::printf("\036~%lld %zu\n", static_cast<long long>(elapsed.count()), valid);
        } else {
            auto board = judge_rows(lines.emplace_back(line));
            std::printf("\036~%s\n", Solution().isValidSudoku(board) ? "true" : "false");
        }
    }
}
