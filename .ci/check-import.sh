#!/usr/bin/env bash
# Imports each variant into a new project outside the checkout, through a git
# URL and through the packaged crates, and runs the first example in its README.
# Then runs the README's program for a data set, and installs the command.
# The git URL sees only what is committed.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A fresh target directory, or cargo may verify against a stale copy of a sibling.
cargo package --quiet --workspace --allow-dirty --target-dir "$scratch/packaging"
mkdir "$scratch/unpacked"
patches='[patch.crates-io]'
for crate in "$scratch"/packaging/package/{core-*,sudoku-board*}.crate; do
  tar -xzf "$crate" -C "$scratch/unpacked"
  directory=$(basename "$crate" .crate)
  patches+=$'\n'"${directory%-*} = { path = \"$scratch/unpacked/$directory\" }"
done

run_example() {
  local variant=$1 manifest_tail=$2 project=$scratch/user
  rm -rf "$project"
  cargo new --quiet --vcs none "$project"
  printf '%s\n' "$manifest_tail" >>"$project/Cargo.toml"
  awk '/^```/ { if (rust) exit; rust = /rust/; next } rust' "crates/$variant/README.md" >"$project/src/main.rs"
  (
    cd "$project"
    cargo run --quiet --target-dir "$scratch/target" 2>"$scratch/log" || { cat "$scratch/log"; exit 1; }
    if cargo tree --quiet --prefix none | grep -vE '^(user|core-[a-z0-9-]+|sudoku-board|fearless_simd) '; then
      echo "$variant pulls in the crates above" >&2
      exit 1
    fi
  )
}

for path in crates/core-*; do
  variant=$(basename "$path")
  run_example "$variant" "$variant = { git = \"file://$checkout\" }"
  run_example "$variant" "$variant = \"*\""$'\n'"$patches"
  echo "$variant: imports from git and from its package"
done

# The README's code block in language $1, under the heading of the data set.
recipe() { sed -n '/^### A downloaded data set/,/^## /p' README.md | awk -v fence='```'"$1" '/^```/ { on = $0 == fence; next } on'; }
ln -s "$checkout" "$scratch/valid-sudoku"
cargo new --quiet --vcs none "$scratch/pipeline"
recipe toml | grep -v '^\[' >>"$scratch/pipeline/Cargo.toml"
recipe rust,no_run >"$scratch/pipeline/src/main.rs"
line() { printf '%s,%s%079d,easy\n' "$1" "$2" 0; }
{ echo id,puzzle,difficulty; for id in 1 2 3 4 5; do line $id 53; done; line 6 55; line 7 5; } >"$scratch/pipeline/puzzles.csv"
said=$(cd "$scratch/pipeline" && cargo run --quiet --target-dir "$scratch/target")
[[ $said == "$(recipe text)"$'\nline 8: found 80 cells'* ]] || { echo "the README's program said: $said" >&2; exit 1; }

for source in "--path crates/valid-sudoku" "--git file://$checkout valid-sudoku"; do
  # shellcheck disable=SC2086 # $source is several arguments.
  cargo install --quiet --locked --force --debug --root "$scratch" --target-dir "$scratch/target" $source
  "$scratch/bin/sudoku" gen | "$scratch/bin/sudoku" check
done

# The README's lines for the command. Status 1 is a verdict, and 2 an error.
ln -s "$checkout/docs" "$scratch/docs"
grep '^sudoku ' README.md | sed 's/^sudoku race/& --seconds 0 --timeout 120/; s/^sudoku judge/& --timeout 120/' | while read -r command; do
  (cd "$scratch" && PATH=$scratch/bin:$PATH bash -c "$command" </dev/null >/dev/null) || [ $? = 1 ]
done
