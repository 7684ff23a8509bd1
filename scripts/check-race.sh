#!/usr/bin/env bash
# Uses the benchmarks as docs/benchmarks.md describes them. No check depends on how fast anything is.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CRITERION_HOME=$scratch/home
log=$scratch/log

race() { cargo bench --quiet -- "$@" >"$log" 2>&1; }
says() { grep -E -- "$1" "$log" || { cat "$log"; echo "expected: $1" >&2; exit 1; }; }
never_says() { if grep -E -- "$1" "$log"; then exit 1; fi; }
refuses() { if race "${@:2}"; then exit 1; fi; says "$1"; never_says panicked; }

race --measurement-time 0.01 --save-baseline old
test "$(wc -l <"$log")" -le 40
says 'too few turns'
never_says '±[0-9]|time: +\['

race --quick --baseline old --verbose 'solved/simd'
says '^\| simd-batch .* (same|faster [0-9]+%|slower [0-9]+%) \|'
says '^solved/simd +time: +\['
never_says 'Warming up|estimated'
race --load-baseline new --baseline old 'solved/simd'
says 'change:'
race --list --exact early/naive
says '^early/naive: benchmark'
race --test early/naive
says '^Success'
race --profile-time 1 early/naive
says 'Analysis Disabled'
race --quick --output-format bencher early/naive
says '^test early/naive \.\.\. bench: +[0-9,]+ ns/iter'
refuses 'has no baseline' --baseline missing
refuses 'plotters is not available' --plotting-backend plotters
refuses 'no regular expression' '('
refuses 'above 0' --measurement-time 0

# Saved by the release 5a7ae77. With so wide a threshold, any machine is the same.
mkdir -p "$CRITERION_HOME/puzzles/bitmask"
cp -R scripts/released-baseline "$CRITERION_HOME/puzzles/bitmask/released"
race --quick --baseline released --noise-threshold 1000 puzzles/bitmask
says '^\| bitmask .* same \|'

cargo run --quiet --release -p valid-sudoku -- gen --count 2000 >"$scratch/boards"
count() { SUDOKU_BOARDS=$scratch/boards cargo bench --quiet --bench work | grep -E '^\|.*[0-9]' | tr -d ,; }
paste -d '' <(count) <(count) | tee "$log" | awk -F '|' '
  { for (c = 3; c <= 6; c++) if ($c !~ /[0-9]/ || $c > 1.01 * $(c + 6) || $(c + 6) > 1.01 * $c) exit 1 }'
says '^\| hashset +(\| +[1-9][0-9.]* ){4}\|'

# An experiment fails with the program that it times, and is skipped only when that is missing.
experiments=$(cargo test --all-features --bench experiments --no-run 2>&1 | sed -n 's/.*Executable.*(\(.*\))/\1/p')
mkdir "$scratch/bin"
PATH=$scratch/bin "$experiments" files >"$log" 2>&1
says 'files: skipped, because this machine has no .wc.'
ln -s "$(type -P false)" "$scratch/bin/wc"
if PATH=$scratch/bin:$PATH "$experiments" files >"$log" 2>&1; then exit 1; fi
says 'files: failed: "wc" .* ended with exit status: 1'
