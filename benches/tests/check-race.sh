#!/usr/bin/env bash
# Uses the benchmarks as docs/benchmarks.md describes them. No check depends on how fast anything is.
set -euo pipefail
cd "$(dirname "$0")/../.."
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
says '^\| simd-batch .* (same|unsure|faster [0-9]+%|slower [0-9]+%) \|'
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

# No name loses a run.
for name in new NEW ./new/ 'Change.' change; do refuses 'criterion writes .* would be lost' --save-baseline "$name"; done
for name in '' ../up /root; do refuses "is a folder's name" --save-baseline "$name"; done
for name in report profile changed news/x news; do
  race --measurement-time 0.01 --save-baseline $name early/naive
  race --measurement-time 0.01 --baseline $name early/naive
  says '^\| naive .* (same|unsure|faster [0-9]+%|slower [0-9]+%) \|'
done

# One run compares with a step, and keeps the next.
cp -R "$CRITERION_HOME/early/bool/old" "$scratch/old"
race --quick --baseline old -s step2 early/bool
says 'The code of .old. was timed'
diff -r "$CRITERION_HOME/early/bool/old" "$scratch/old"
diff -r "$CRITERION_HOME/early/bool/"{new,step2}
race --quick --baseline step2 --save-baseline step2 early/bool
says 'The code of .step2. was timed'

CRITERION_HOME=$log/no-folder refuses 'this run was not saved' --quick early/bool
says '^\| bool +\| +1 \|'

# With a build directory of its own, runs are still in the target directory, and old ones can be copied there.
(
  export CARGO_BUILD_BUILD_DIR=$PWD/target CARGO_TARGET_DIR=$scratch/target
  mkdir "$scratch/build" "$CARGO_TARGET_DIR"
  cp -R "$CRITERION_HOME" "$scratch/build/criterion"
  unset CRITERION_HOME
  BUILD_DIR=$scratch/build TARGET_DIR=$CARGO_TARGET_DIR bash -euc "$(grep 'cp -R ".BUILD_DIR/criterion' CHANGELOG.md)"
  race --quick --baseline old --save-baseline apart early/bool
  says 'The code of .old. was timed'
  test -e "$CARGO_TARGET_DIR/criterion/early/bool/apart/figure.json"
  test -e "$CARGO_TARGET_DIR/race.html"
)

# Saved by the release 5a7ae77, with a mean of 235.7 ns and no executable.
for id in puzzles/bitmask puzzles/gone; do
  mkdir -p "$CRITERION_HOME/$id"
  cp -R benches/tests/fixtures/released-baseline "$CRITERION_HOME/$id/released"
done
race --quick --baseline released 'puzzles/(bitmask|bool|gone)'
says '^\| bitmask .* [0-9.]+ was 236 \|'
says '^\| bool .* new \|'
says 'has no executable.*--save-baseline released'
says 'Only in .released.*: puzzles/gone\.'
never_says 'same|faster|slower'

cargo run --quiet --release -p valid-sudoku -- gen --count 2000 >"$scratch/boards"
head -n 1999 "$scratch/boards" >"$scratch/others"
SUDOKU_BOARDS=$scratch/boards race --quick --save-baseline own file/bool
SUDOKU_BOARDS=$scratch/others race --quick --baseline own file/bool
says '^\| bool .* other boards \|'
says 'other SUDOKU_BOARDS, so .file. is not'

# A comparison that is stopped leaves no process behind, even if it gets no chance to tidy up.
executable=$(echo "$CRITERION_HOME"/executables/*)
workers() { pgrep --full "^$executable\$"; }
for signal in INT KILL; do
  env --default-signal=INT "$executable" --bench --baseline old puzzles/bool &
  until [ "$(workers | wc -l)" = 2 ]; do sleep 0.1; kill -0 $!; done
  kill -s $signal $!
  wait $! || true
  for _ in {1..100}; do workers >/dev/null || break; sleep 0.1; done
  if workers; then exit 1; fi
done

chmod -x "$executable"
refuses 'cannot time the baseline .old.*cannot start' --baseline old
echo >>"$executable"
refuses 'cannot time the baseline .old.*is damaged' --baseline old
race --quick --save-baseline old early/naive
race --quick --baseline old early/naive
says '^\| naive .* (same|unsure|faster [0-9]+%|slower [0-9]+%) \|'

# A branch's name serves as a baseline's. Its executable stays, while one that no run needs goes.
race --quick --save-baseline feature/x early/naive
sed -i 's/"executable":"[^"]*"/"executable":"needed"/' "$CRITERION_HOME/early/naive/feature/x/figure.json"
touch "$CRITERION_HOME"/executables/{needed,needless}
race --quick early/naive
test -e "$CRITERION_HOME/executables/needed"
test ! -e "$CRITERION_HOME/executables/needless"

count() { SUDOKU_BOARDS=$scratch/boards cargo bench --quiet --bench work | grep -E '^\|.*[0-9]' | tr -d ,; }
paste -d '' <(count) <(count) | tee "$log" | awk -F '|' '
  { for (c = 3; c <= 6; c++) if ($c !~ /[0-9]/ || $c > 1.01 * $(c + 6) || $(c + 6) > 1.01 * $c) exit 1 }'
says '^\| hashset +(\| +[1-9][0-9.]* ){4}\|'
SUDOKU_BOARDS=$scratch/boards cargo bench --quiet --bench work -- '^bool$' >"$log"
says '^\| bool '
never_says '^\| bitmask '
cargo bench --quiet --bench work -- 'early/bool$' >"$log"
says 'boards of .early.'
says '^\| bool '
never_says 'puzzles'

# An experiment fails with the program that it times, and is skipped only when that is missing.
experiments=$(cargo test --all-features --bench experiments --no-run 2>&1 | sed -n 's/.*Executable.*(\(.*\))/\1/p')
mkdir "$scratch/bin"
PATH=$scratch/bin "$experiments" files >"$log" 2>&1
says 'files: skipped, because this machine has no .wc.'
ln -s "$(type -P false)" "$scratch/bin/wc"
if PATH=$scratch/bin:$PATH "$experiments" files >"$log" 2>&1; then exit 1; fi
says 'files: failed: "wc" .* ended with exit status: 1'
