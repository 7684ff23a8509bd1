#!/usr/bin/env bash
# Imports each variant into a new project outside the checkout, through a git
# URL and through the packaged crates, and runs the first example in its README.
# Compiles the tests that each package ships, and runs the kernels' suite on the newest fearless_simd.
# Then runs the programs for a data set and for any file, and installs the command.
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
for crate in "$scratch"/packaging/package/*.crate; do
  tar -xzf "$crate" -C "$scratch/unpacked"
  directory=$(basename "$crate" .crate)
  patches+=$'\n'"${directory%-*} = { path = \"$scratch/unpacked/$directory\" }"
done

printf '%s\n' "$patches" >"$scratch/patches.toml"
in_package() { (cd "$1" && cargo "$2" --config "$scratch/patches.toml" --quiet --target-dir "$scratch/target" "${@:3}"); }
for package in "$scratch"/unpacked/*; do
  # Without its lock file, it gets the newest versions, as an importer does.
  rm "$package/Cargo.lock"
  in_package "$package" check --all-targets
  in_package "$package" check --all-targets --all-features
  echo "$(basename "$package"): its tests compile"
done
kernels=$(echo "$scratch"/unpacked/core-simd-*)
in_package "$kernels" test --release --lib
echo "The kernels pass with fearless_simd $(grep -A 1 'name = "fearless_simd"' "$kernels/Cargo.lock" | grep -o '[0-9][0-9.]*')"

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

# Builds the first `no_run` program of the page $1 outside the checkout, with the dependencies $2 and on.
ln -s "$checkout" "$scratch/valid-sudoku"
pipeline=$scratch/pipeline
build_pipeline() {
  rm -rf "$pipeline"
  cargo new --quiet --vcs none "$pipeline"
  printf '%s\n' "$(grep -o 'core-simd = {[^`]*' README.md)" "${@:2}" >>"$pipeline/Cargo.toml"
  awk '/^```/ { if (on) exit; on = /no_run/; next } on' "$1" >"$pipeline/src/main.rs"
  cargo build --quiet --manifest-path "$pipeline/Cargo.toml" --target-dir "$scratch/target"
}
fails_with() {
  if (cd "$pipeline" && "$scratch/target/debug/pipeline" >"$scratch/log"); then exit 1; fi
  grep -F "$1" "$scratch/log"
}
line() { printf '%s,%s%079d,%s\n' "$1" "$2" 0 "$3"; }

build_pipeline README.md "$(grep -o 'csv = "[0-9.]*"' README.md)"
{ printf 'id,puzzle,solution\n\n\n\n\n\n'; line 1 53 "$(printf %040d 5)"; } >"$pipeline/puzzles.csv"
fails_with "$(grep -o 'line 7: [^`]*' README.md)"

build_pipeline crates/sudoku-formats/README.md 'sudoku-formats = { path = "../valid-sudoku/crates/sudoku-formats" }'
line 1 53 easy >"$pipeline/puzzles.txt"
(cd "$pipeline" && "$scratch/target/debug/pipeline")
line 2 55 easy >>"$pipeline/puzzles.txt"
fails_with 'line 2: 5 appears twice in row 1'
line 1 53 easy | gzip >"$pipeline/puzzles.txt"
fails_with gzip
rm "$pipeline/puzzles.txt"
mkdir "$pipeline/puzzles.txt"
fails_with 'Is a directory'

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
