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

bash -euc "$(block sh 1)"
variant=crates/core-mine
if grep -ri bitmask $variant/{Cargo.toml,README.md,src}; then exit 1; fi

# Chapter 7's starter is wrong until it is finished, and then it races.
chapter() { bash -euc "$(block sh "$1" docs/guide/07-simd.md)"; }
cp $variant/src/lib.rs copied
chapter 1
if chapter 2 >log 2>&1; then exit 1; fi
grep 'appears twice in' log
{
  sed '/^#\[cfg(test)\]/,$d; s/^use sudoku_board::Board/use sudoku_board::{Board, Validator}/' docs/examples/row-per-vector/src/lib.rs
  sed -n '/^\/\/\/ This variant as/,$p' docs/examples/row-per-vector/starter.rs
} >$variant/src/lib.rs
chapter 2 | grep '1 passed'
chapter 3 | grep -E '^\| mine +\|'
cp copied $variant/src/lib.rs

LINTS=$(block toml 1) perl -0pi -e 's/\[lints\]\nworkspace = true/$ENV{LINTS}/' $variant/Cargo.toml
# The workspace's lints forbid even this attribute.
perl -pi -e 's/^#!\[no_std\]/$&\n#![allow(unsafe_code)]/' $variant/src/lib.rs
sed -i '$d' $variant/src/lib.rs
cat >>$variant/src/lib.rs <<'RUST'

    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        assert_eq!(boards.len(), verdicts.len(), "one verdict per board");
        for at in (0..boards.len()).rev() {
            verdicts[at] = is_valid(&boards[at]);
        }
    }
}
RUST

bash -euc "$(block sh 2)"
bash -euc "$(block sh 3)" | tee log
grep 'properties::a_batch_equals_a_loop ... ok' log
grep -E '^\| mine +\|' log
grep -E '^\| mine-batch +\|' log
# Shorter than on the page, which is all that differs.
bash -euc "$(block sh 4 | sed 's/cargo bench -- /&--quick /')" | tee log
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

cargo run --quiet -p valid-sudoku -- check --variant mine "$(printf '%081d' 0)"

sed -i 's/for at in (0\.\./for at in (1../' $variant/src/lib.rs
if bash -euc "$(block sh 3)" >log 2>&1; then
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
