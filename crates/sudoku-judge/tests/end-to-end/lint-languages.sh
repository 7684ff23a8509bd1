#!/usr/bin/env bash
# Lints each C, C++, Java, Go and Rust solution in the docs, together with the judge's driver.
set -euo pipefail
cd "$(dirname "$0")/../../../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R crates/sudoku-judge/drivers/* "$scratch"

# What chapter 1 says that a listing in this language needs, to compile by itself.
chapter=$PWD/docs/guide/01-problem.md
imports() { sed -n '/^LeetCode adds the imports/,/^## /p' "$chapter" | awk -v fence='```'"$1" '/^```/ { on = $0 == fence; next } on'; }

git ls-files docs/practice docs/solutions | while read -r file; do
  solution=$PWD/$file
  # A starter does not look at its board yet.
  [[ $file == */starters/* ]] && continue
  (
    cd "$scratch"
    case $file in
    *.c)
      cp "$solution" solution.c
      cc -Wall -Wextra -Werror -fsyntax-only driver.c
      ;;
    *.cpp)
      imports cpp | cat - "$solution" | c++ -x c++ -fsyntax-only -
      cp "$solution" solution.cpp
      c++ -std=gnu++20 -Wall -Wextra -Werror -fsyntax-only driver.cpp
      ;;
    *.java)
      { echo 'package learner;'; imports java; cat "$solution"; } >Solution.java
      javac -Xlint:all -Werror -d . Solution.java Driver.java
      ;;
    *.go)
      { printf 'package main\n\n'; cat "$solution"; } >solution.go
      go vet solution.go driver.go clock.go
      GOOS=windows go vet solution.go driver.go clock_windows.go
      diff <(gofmt -l .) /dev/null
      ;;
    *.rs)
      grep -o -m 1 'struct Solution;' "$chapter" | cat "$solution" - | rustc --edition 2024 --crate-type lib --emit metadata -A warnings -
      cat "$solution" - >solution.rs <<<'include!("call.driver.rs");'
      # The workspace allows that lint too: `for r in 0..9` is a coordinate.
      clippy-driver --edition 2024 --emit metadata -D warnings -A clippy::needless_range_loop driver.rs
      ;;
    *) exit 0 ;;
    esac
    echo "$file: clean"
  )
done
