#!/usr/bin/env bash
# Runs the recipes for reading the assembly, as the docs show them, on x86-64,
# and checks what the compiler made of the kernels for one board.
set -euo pipefail
cd "$(dirname "$0")/../../.."

page=docs/benchmarks.md
# The shell commands under the heading "Of a $1".
recipe() { awk -v heading="### Of a $1" '$0 == heading { here = 1 } /^```/ { if (on) exit; on = here && /sh/; next } on' $page; }

kernel=$(bash -euc "$(recipe kernel)")
echo "$kernel"
# One function, which is the kernel for one board with AVX2: it shuffles, and has no branch.
[ "$(grep -c '^_.*:$' <<<"$kernel")" = 1 ]
grep -q 'vpshufb.*ymm' <<<"$kernel"
if grep -E '^\s+j|zmm' <<<"$kernel"; then exit 1; fi

# The page's table says what to search for to find each of the others.
# shellcheck disable=SC2016 # The backticks are Markdown's.
mapfile -t patterns < <(grep -oE '`vectorize_[^`]+` \|$' $page | tr -d '`| ')
[ "${#patterns[@]}" = 3 ]
assembly_of() { bash -euc "$(recipe kernel | sed "s/^kernel=.*/kernel='$1'/")"; }
for pattern in "${patterns[@]}"; do
  assembly_of "$pattern" | grep -E 'v?pshufb|vperm' >/dev/null
  echo "$pattern: found"
done

# bytes64/load.rs says why one board is loaded in five pieces of 16 bytes, and in none that is wider.
# Whatever is not read relative to `rip` is no table.
loads=$(assembly_of 'vectorize_avx512.*bytes64.*is_valid' | grep -E '[xyz]mmword ptr' | grep -v rip)
echo "$loads"
[ "$(grep -c xmmword <<<"$loads")" = 5 ]
if grep -E '[yz]mmword' <<<"$loads"; then exit 1; fi

bash -euc "$(recipe variant | sed 's/^less/cat/')" | sed -n '/is_valid.*:$/,/cfi_endproc/p' | grep -E '^\s+je' >/dev/null
