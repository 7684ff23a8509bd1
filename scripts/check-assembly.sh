#!/usr/bin/env bash
# Runs the guide's recipes for reading the assembly, as its pages show them, on x86-64,
# and checks what the compiler made of the kernels for one board.
set -euo pipefail
cd "$(dirname "$0")/.."

# The shell commands under a page's heading "Read the assembly".
recipe() { awk '/^#+ Read the assembly/ { here = 1 } /^```/ { if (on) exit; on = here && /sh/; next } on' "$1"; }

kernel=$(bash -euc "$(recipe docs/guide/07-simd.md)")
echo "$kernel"
# One function, which is the kernel for one board with AVX2: it shuffles, and has no branch.
[ "$(grep -c '^_.*:$' <<<"$kernel")" = 1 ]
grep -q 'vpshufb.*ymm' <<<"$kernel"
if grep -E '^\s+j|zmm' <<<"$kernel"; then exit 1; fi

# The page's table says what to search for to find each of the others.
# shellcheck disable=SC2016 # The backticks are Markdown's.
mapfile -t patterns < <(grep -oE '`vectorize_[^`]+` \|$' docs/guide/07-simd.md | tr -d '`| ')
[ "${#patterns[@]}" = 3 ]
assembly_of() { bash -euc "$(recipe docs/guide/07-simd.md | sed "s/^kernel=.*/kernel='$1'/")"; }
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

bash -euc "$(recipe docs/guide/06-no-branches.md | sed 's/^less/cat/')" | sed -n '/is_valid.*:$/,/cfi_endproc/p' | grep -E '^\s+je' >/dev/null
