// Runs the solution in solution.cpp. README.md in this folder has the protocol.
#include <bits/stdc++.h>
#include <cassert>

#include "driver.h"
using namespace std;

// The file's own main is never called. As a template it may end with no return, as main may.
#define main(...) judge_declared_main(); template <class Status> Status judge_unused_main(__VA_ARGS__)
#include "solution.cpp"
#undef main

constexpr auto judge_call = [](auto& board) -> decltype(Solution().isValidSudoku(board)) {
    return Solution().isValidSudoku(board);
};

// The board is the first of these types that the function takes, and LeetCode's if it takes none.
template <class Board, class Otherwise>
using judge_if_taken = std::conditional_t<std::is_invocable_v<decltype(judge_call), Board&>, Board, Otherwise>;
using judge_vectors = std::vector<std::vector<char>>;
using judge_type = judge_if_taken<judge_vectors, judge_if_taken<char[9][9], judge_if_taken<std::vector<std::string>,
    judge_if_taken<std::array<std::array<char, 9>, 9>, judge_vectors>>>>;

struct judge_board {
    judge_type rows;

    explicit judge_board(const char* line) { fill(rows, line); }

    template <class Rows> static void fill(Rows& rows, const char* line) {
        if constexpr (requires { rows.resize(9); }) rows.assign(9, typename Rows::value_type(9, '.'));
        for (int r = 0; r < 9; r++) std::memcpy(&rows[r][0], line + 9 * r, 9);
    }
};

// It uses stdio, since solutions like to untie the C++ streams.
int main(int argc, char** argv) {
    std::cout.flush();
    judge_loaded(argc, argv);
    std::vector<std::string> lines;
    for (char line[84]; std::fgets(line, sizeof line, judge_requests); std::fflush(stdout)) {
        std::size_t first, count, valid = 0;
        if (std::strchr(line, ' ') && std::sscanf(line, "%zu %zu", &first, &count) == 2) {
            std::vector<judge_board> boards;
            while (boards.size() < count) boards.emplace_back(lines[first++ % lines.size()].data());
            auto start = std::chrono::steady_clock::now();
            for (auto& board : boards) valid += judge_call(board.rows) != 0;
            std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - start;
            std::printf("\036~%lld %zu\n", static_cast<long long>(elapsed.count()), valid);
        } else {
            judge_board board(lines.emplace_back(line).data());
            std::printf("\036~%s\n", judge_call(board.rows) ? "true" : "false");
        }
    }
}
