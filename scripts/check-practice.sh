#!/usr/bin/env bash
# Lints the practice files, and judges them with the commands that their page gives.
# Usage: check-practice.sh DIRECTORY-WITH-SUDOKU
set -euo pipefail
PATH=$(cd "$1" && pwd):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(dirname "$0")"/../docs/practice/* "$scratch"
cd "$scratch"

cc -Wall -Wextra -Werror -fsyntax-only solution.c
c++ -Wall -Wextra -Werror -fsyntax-only solution.cpp
javac -Xlint:all,-auxiliaryclass -Werror Main.java

mapfile -t commands < <(grep '^[a-z].*sudoku judge -- \|^sudoku judge -- ' README.md)
[ "${#commands[@]}" -eq 5 ]
for command in "${commands[@]}"; do
  echo "$command"
  bash -c "$command"
done

# The page shows exactly what the judge says of the mistake.
status=0
sudoku judge -- python3 mistake.py >finding || status=$?
[ "$status" -eq 1 ]
sed -n '/^\$ sudoku judge/,/^```/p' README.md | sed '1d;$d' | diff - finding
echo "mistake.py: found"
