#!/usr/bin/env bash
# Judges the C and C++ solutions with clang and libc++, which stand in for a Mac's: check-clang.sh SUDOKU
set -euo pipefail
shims=$(mktemp -d)
trap 'rm -rf "$shims"' EXIT
printf '#!/bin/sh\nexec clang "$@"\n' >"$shims/cc"
printf '#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"\n' >"$shims/c++"
chmod +x "$shims"/*
PATH=$shims:$PATH "$(dirname "$0")/check-languages.py" "$1" c cpp hpp
