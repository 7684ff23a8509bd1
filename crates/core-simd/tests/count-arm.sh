#!/usr/bin/env bash
# Counts the instructions that run for one puzzle on 64-bit Arm, and prints them as a Markdown table.
#
#   count-arm.sh             the table
#   count-arm.sh --cycles    instead, llvm-mca's estimate of the cycles of the kernel for one board
#   count-arm.sh --publish   writes both into docs/results.md
#
# Needs x86-64 Linux with qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross, and rustup or
# micromamba, which fetch Rust for Arm. The cycles need llvm-mca 19 or later, as in Debian's llvm-19.
# It counts on generated puzzles, or on the first boards of the file that SUDOKU_BOARDS names.
set -euo pipefail
boards_file=${SUDOKU_BOARDS:+$(realpath "$SUDOKU_BOARDS")}
cd "$(dirname "$0")/../../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
boards=256

sudoku() { cargo run --quiet --release -p valid-sudoku -- "$@"; }
if [ -n "$boards_file" ]; then
  sudoku check --format jsonl "$boards_file" 2>/dev/null || [ $? = 1 ]
else
  sudoku gen --seed 36 --count $boards
fi | grep -oE '[1-9.]{81}' | sed -n "1,${boards}p" | tr -d '\n' | tr '.1-9' '\0-\11' >"$scratch/cells"

source .ci/oldest-rust.sh >&2
export CARGO_TARGET_DIR=target/arm CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc

instructions() {
  local program one_at_a_time=-singlestep contender
  # The program that `cargo bench --bench work` has Valgrind count.
  program=$(cargo bench --locked --target $arm -p sudoku-bench --bench work --no-run 2>&1 | tee "$scratch/log" |
    sed -n 's/.*Executable.*(\(.*\))/\1/p') || { cat "$scratch/log" >&2; exit 1; }
  if qemu-aarch64 -h | grep -q one-insn-per-tb; then one_at_a_time=-one-insn-per-tb; fi
  # qemu logs a line for each block that it runs, and here a block is one instruction.
  count() {
    qemu-aarch64 -L /usr/aarch64-linux-gnu $one_at_a_time -d exec,nochain \
      "$program" --counted "$scratch/cells" "$1" "$(printf %09d "$2")" 2>&1 | grep -c '^Trace'
  }
  echo '| contender | instructions |'
  echo '|---|--:|'
  for contender in simd-batch simd-lines simd branchless sudoku-solver; do
    qemu-aarch64 -L /usr/aarch64-linux-gnu "$program" --examine $contender || exit
    # Start-up drops out of the difference.
    busy=$(count $contender $boards)
    idle=$(count $contender 0)
    echo "| $contender | $(((busy - idle + boards / 2) / boards)) |"
  done
}

cycles() {
  local mca core
  mca=$(command -v llvm-mca-19 || command -v llvm-mca)
  cargo rustc --quiet --locked --release --target $arm -p sudoku-lineup -- --emit "asm=$scratch/all.s"
  sed -n '/^_.*Simd.*8is_valid.*:$/,/^\tret/p' "$scratch/all.s" | grep -vE ':$|^\s*\.|ret' >"$scratch/kernel.s"
  grep -q tbl "$scratch/kernel.s"
  echo '| core | estimated cycles |'
  echo '|---|--:|'
  for core in neoverse-{n1,n2,v1,v2}; do
    "$mca" -mtriple=aarch64 -mcpu="$core" -iterations=100 "$scratch/kernel.s" |
      awk -v core="$core" '/^Total Cycles/ { printf "| %s | %.0f |\n", core, $3 / 100 }'
  done
}

case ${1:-} in
'') instructions ;;
--cycles) cycles ;;
--publish)
  { instructions; echo; cycles; } >"$scratch/tables"
  printf '\n<sub>%s · compiler: rustc %s</sub>\n' "\`crates/core-simd/tests/count-arm.sh --publish\`" "$version" >>"$scratch/tables"
  TABLES=$(cat "$scratch/tables") perl -0pi -e 's/(<!-- results:arm -->\n).*?(<!-- \/results)/$1$ENV{TABLES}\n$2/s' docs/results.md
  cat "$scratch/tables"
  ;;
*) echo "usage: $0 [--cycles | --publish]" >&2 && exit 2 ;;
esac
