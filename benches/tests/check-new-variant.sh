#!/usr/bin/env bash
# Follows "Add a variant" in docs/architecture.md, in a copy of the checkout, by running
# that page's own commands. The variant is chapter 7's kernel, then gets a batch of its own, and then faults.
set -euo pipefail
cd "$(dirname "$0")/../.."
export CARGO_TARGET_DIR=$PWD/target/new-variant
# Start from the outside crates that are built already.
mkdir -p "$CARGO_TARGET_DIR"
if [ -d target/release ]; then cp -an target/release "$CARGO_TARGET_DIR"; fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git ls-files -z --cached --others --exclude-standard | xargs -0 cp -P --parents -t "$scratch"
cd "$scratch"

# Code block number $2, among those in language $1, on that page or on page $3.
block() {
  awk -v fence='```'"$1" -v wanted="$2" '/^```/ { on = $0 == fence && ++n == wanted; next } on' "${3:-docs/architecture.md}"
}
variant=crates/core-mine
lists=(Cargo.toml Cargo.lock crates/sudoku-lineup/{Cargo.toml,src/lib.rs})
cat "${lists[@]}" >lists-before
# As "Remove it again" says.
remove() {
  sed -i "/core.$1/d" Cargo.toml crates/sudoku-lineup/{Cargo.toml,src/lib.rs}
  rm -r "crates/core-$1"
}

# Chapter 7's starter is wrong until it is finished, and then it races.
chapter() { bash -euc "$(block sh "$1" docs/guide/07-simd.md)"; }
chapter 1
if chapter 2 >log 2>&1; then exit 1; fi
grep 'appears twice in' log
print=$(grep -o 'println!([^`]*' docs/guide/07-simd.md)
sed -i "s/^ *columns |= bits;/&$print/" $variant/src/lib.rs
[ "$(chapter 3 | grep -cE '\[[0-9]+(, [0-9]+){31}\]$')" = 9 ]
{
  sed '/^#\[cfg(test)\]/,$d; s/^use sudoku_board::Board/pub use sudoku_board::{Board, Validator}/' docs/examples/row-per-vector/src/lib.rs
  sed -n '/^\/\/\/ This variant as/,$p' $variant/src/lib.rs
} >finished
cp finished $variant/src/lib.rs
chapter 2 | grep 'judges_suite ... ok'
chapter 4 | grep -E '^\| mine +\|'

# A variant that does not compile stops no other from being made, even one that is named like a type.
echo 'not Rust' >>$variant/src/lib.rs
cargo new-variant level --kernel --batch
remove mine
cargo fmt --check
cargo clippy --quiet -p core-level --all-targets -- -D warnings
remove level
cargo metadata --format-version 1 >/dev/null
cat "${lists[@]}" | diff - lists-before

# The command prints the page's next two.
bash -euc "$(block sh 1) --batch" | tail -n 2 | diff - <(block sh 2)
if grep -ri bitmask $variant; then exit 1; fi

LINTS=$(block toml 1) perl -0pi -e 's/\[lints\]\nworkspace = true/$ENV{LINTS}/' $variant/Cargo.toml
# The workspace's lints forbid even this attribute.
sed -i '1a #![allow(unsafe_code)]' $variant/src/lib.rs

bash -euc "$(block sh 2)" | tee log
grep 'judges_suite ... ok' log
grep -E '^\| mine +\|' log
grep -E '^\| mine-batch +\|' log
SUDOKU_VARIANT=mine cargo test -p sudoku-lineup --test agreement | grep 'properties::a_batch_equals_a_loop ... ok'
# Shorter than on the page, which is all that differs.
bash -euc "$({ block sh 3; block sh 4; } | sed 's/cargo bench -- /&--quick /')" | tee log
grep -E '^\| mine +\|.* (same|unsure|(faster|slower) [0-9]+%) \|' log
grep -E '^\| mine +(\| +[0-9,.]+ ){4}\|' log
if grep -E '^\| bitmask' log; then exit 1; fi

# A real comparison can fail on its verdict. This edit does ten times the work, which no noise can hide.
cp $variant/src/lib.rs unedited
sed -i 's/^        is_valid(board)$/        (0..10).fold(true, |_, _| core::hint::black_box(is_valid(core::hint::black_box(board))))/' \
  $variant/src/lib.rs
cargo bench -- --quick --baseline before 'puzzles/(mine|bool)$' | tee log
grep -E '^\| mine +\|.* slower [0-9]{2,}% \|' log
grep -E '^\| bool +\|.* new \|' log
cp unedited $variant/src/lib.rs
# An edit leaves the harness as it was compiled.
cargo bench --no-run --message-format json | grep '"name":"sudoku_bench"' | grep -o '"fresh":true'

cargo run --quiet -p valid-sudoku -- check --variant mine "$(printf '%081d' 0)"

sed -i 's/\.zip(verdicts)/&.skip(1)/' $variant/src/lib.rs
if bash -euc "$(block sh 2)" >log 2>&1; then
  echo "a batch that skips its first board has passed" >&2
  exit 1
fi
grep 'at index 0 in a batch' log

# No filter lets a variant with a slip be timed or counted, and the judge's finding is the message.
cp benches/tests/fixtures/variant_with_slips.rs $variant/src/lib.rs
stops_with() {
  if cargo bench "${@:2}" >log 2>&1; then exit 1; fi
  grep -E 'mine(-batch)? gives wrong answers' log
  grep -E "$1" log
  if grep '^|' log | grep -E 'mine|naive'; then exit 1; fi
}
while IFS=: read -r SLIP finding; do
  export SLIP
  stops_with "$finding"
  stops_with "$finding" -- --baseline before puzzles/mine
  stops_with "$finding" --bench work -- ^mine
  # The plain benchmark times no batch.
  if [ "$SLIP" != rest ]; then stops_with "$finding" --bench criterion -- --test; fi
  # These time nothing, so they examine nothing.
  cargo bench -- --list | grep '^puzzles/mine:'
  cargo bench -- --load-baseline before --baseline before puzzles/mine$ >/dev/null
done <<'SLIPS'
boxes:Likely mistake: boxes are never checked
one-pair:because 7 appears twice in column 5
xor:Likely mistake: a sum of 45, a product or an XOR
complete:^[1-9]{81}$
rest:Likely mistake: the boards after the batch's last whole step
SLIPS
