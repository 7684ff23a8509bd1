#!/usr/bin/env bash
# Builds the command and the race for Windows, and runs them under Wine.
#
# Needs x86-64 Linux with wine64, wine64-preloader, g++-mingw-w64-x86-64-posix, Go and micromamba.
# Without the preloader, Linux now and then puts a heap where Wine needs room, and a process fails to start.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/oldest-rust.sh

windows=x86_64-pc-windows-gnu
export CARGO_TARGET_DIR=target/windows
extras=$PWD/$CARGO_TARGET_DIR/extras
mkdir -p "$extras"

# conda-forge has no standard library for this target, so it is built from its source.
export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std RUSTFLAGS="-D warnings -L $extras"
for object in rsbegin rsend; do
  rustc --target $windows --emit obj --cfg bootstrap -o "$extras/$object.o" \
    "$(rustc --print sysroot)/lib/rustlib/src/rust/library/rtstartup/$object.rs"
done

# Wine 8 lacks the library that Rust and Go take random numbers from.
x86_64-w64-mingw32-gcc -shared -o "$extras/bcryptprimitives.dll" -x c - -ladvapi32 <<'END'
unsigned char SystemFunction036(void *buffer, unsigned long length);
int ProcessPrng(void *buffer, unsigned long long length) { return SystemFunction036(buffer, length); }
END
[ -f "$cache/windows-python/python.exe" ] ||
  micromamba create --quiet --yes --prefix "$cache/windows-python" --platform win-64 --channel conda-forge python=3.12

wine=$(command -v wine64 || echo /usr/lib/wine/wine64)
export WINEDEBUG=-all WINEPREFIX=$cache/wine WINEPATH="$cache/windows-python"
"$wine" wineboot --init 2>/dev/null
cp "$extras/bcryptprimitives.dll" "$WINEPREFIX/drive_c/windows/system32"
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=$wine
# Nothing is timed here, so one quick profile serves both.
build=(--locked --target "$windows" --profile test)

echo "== The command's tests"
cargo test "${build[@]}" -p valid-sudoku

echo "== A short race, and a comparison with it"
race() {
  cargo bench "${build[@]}" -p sudoku-bench --bench race -- --measurement-time 1 'puzzles/(naive|simd)$' "$@" |
    tee "$extras/race.txt"
}
race --save-baseline old
grep -qE 'simd +\| +1 ' "$extras/race.txt"
race --baseline old
grep -qE 'simd .* (same|unsure|faster|slower)' "$extras/race.txt"

echo "== The judge, with the Python of Windows"
sudoku() { "$wine" "$CARGO_TARGET_DIR/$windows/debug/sudoku.exe" "$@"; }
sed 's/^        return True/        print("✓")\n&/' docs/solutions/python/bitmasks.py >"$extras/prints.py"
grep -q ✓ "$extras/prints.py"
sudoku judge "$extras/prints.py"
grep 'box index is wrong' <<<"$(sudoku judge docs/practice/mistake.py)"
grep 'Step through it: file:///[A-Z]:/' <<<"$(sudoku judge docs/practice/mistake.py)"
check() { "$wine" "$cache/windows-python/python.exe" docs/practice/check.py "$1" </dev/null 2>&1 | cat; }
grep '^Passed' <<<"$(check "$extras/prints.py")"
grep 'Step through it: file:///' <<<"$(check docs/practice/mistake.py)"
# As in cmd and PowerShell, the star is left for the program.
[ "$(sudoku race --format jsonl 'docs/solutions/python/b*.py' | grep -c '"ns_per_board":[1-9]')" = 2 ]

echo "== Go's clock"
cp crates/sudoku-judge/drivers/{driver,clock_windows}.go "$extras"
cat - docs/practice/solution.go >"$extras/solution.go" <<<'package main'
(cd "$extras" && GOOS=windows go build -o go.exe driver.go clock_windows.go solution.go)
printf '%s\n0 16\n' "$(printf '.%.0s' {1..81})" | "$wine" "$extras/go.exe" race | grep -E '~[1-9][0-9]* 16'
