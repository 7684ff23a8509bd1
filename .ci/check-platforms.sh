#!/usr/bin/env bash
# Checks what the host can't: the declared rust-version, macOS as far as `cargo check` goes, NEON
# under emulation, older x86 CPUs, WebAssembly and no_std. Nothing here is timed.
#
# Needs x86-64 Linux with qemu-user, gcc-aarch64-linux-gnu and Node.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in qemu-aarch64 qemu-x86_64 aarch64-linux-gnu-gcc node; do
  command -v "$tool" >/dev/null || {
    echo "$tool is missing. On Debian: apt-get install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross nodejs" >&2
    exit 1
  }
done

source .ci/oldest-rust.sh

export CARGO_TARGET_DIR=target/platforms
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
export RUSTFLAGS="-D warnings"
no_std=(sudoku-board core-naive core-bool core-bitmask core-branchless sudoku-solve)

echo "== rust-version $version"
cargo check --locked --workspace

echo "== macOS"
cargo check --locked --workspace --all-targets --target $mac

echo "== aarch64"
EXPECTED_INSTRUCTION_SET=neon cargo test --locked --target $arm --tests -p core-simd -p sudoku-lineup -p sudoku-board -p sudoku-gen -p row-per-vector

echo "== older x86 CPUs"
for cpu in Nehalem:sse4.2 qemu64:scalar; do
  CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu ${cpu%:*}" EXPECTED_INSTRUCTION_SET=${cpu#*:} \
    cargo test --locked -p core-simd -p sudoku-lineup --tests -- leetcode best_is
done

echo "== WebAssembly, without and with vectors"
cargo build --locked --target $wasm "${no_std[@]/#/-p}" -p core-hashset -p core-simd
test_under_node() {
  RUSTFLAGS="$RUSTFLAGS -C target-feature=+simd128" \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER="node $PWD/.ci/run-wasm.mjs" \
    cargo test --locked --target $wasm -p core-simd -p row-per-vector "$@"
}
EXPECTED_INSTRUCTION_SET=simd128 test_under_node --tests
# These tests can't print, so show that they run, by making one fail.
output=$(EXPECTED_INSTRUCTION_SET=none test_under_node --lib 2>&1) && exit 1
grep -q 'RuntimeError: unreachable' <<<"$output"

echo "== no_std"
# This library brings its own panic handler, so it fails to build if std is linked.
probe=$(mktemp -d)
trap 'rm -rf "$probe"' EXIT
cargo init --quiet --vcs none --lib --name probe "$probe"
printf '#![no_std]\n#[panic_handler]\nfn panic(_: &core::panic::PanicInfo) -> ! { loop {} }\n' >"$probe/src/lib.rs"
for crate in "${no_std[@]}"; do
  echo "$crate = { path = \"$PWD/crates/$crate\" }" >>"$probe/Cargo.toml"
  echo "pub use ${crate//-/_};" >>"$probe/src/lib.rs"
done
# With no allocator either, a cdylib also fails if any of them allocates.
cargo rustc --manifest-path "$probe/Cargo.toml" --target $wasm --crate-type cdylib
cargo rustc --manifest-path "$probe/Cargo.toml" --target $wasm --crate-type cdylib \
  --features "$(printf 'core-%s/serde,' naive bool bitmask branchless)"
