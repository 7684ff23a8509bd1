#!/usr/bin/env bash
# Sourced by other scripts, to use the declared rust-version with the targets that they check.
# It comes from rustup, or else from conda-forge through micromamba.

arm=aarch64-unknown-linux-gnu
mac=aarch64-apple-darwin
wasm=wasm32-unknown-unknown
cache=${XDG_CACHE_HOME:-$HOME/.cache}/valid-sudoku
version=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)

if [ -d "$cache/rust-$version/lib/rustlib/$mac" ]; then
  PATH=$cache/rust-$version/bin:$PATH
elif rustup toolchain install "$version" --no-self-update --profile minimal --component rust-src \
  --target "$arm,$mac,$wasm" 2>/dev/null; then
  export RUSTUP_TOOLCHAIN=$version
else
  echo "rustup can't supply Rust $version, so it comes from conda-forge"
  micromamba create --quiet --yes --prefix "$cache/rust-$version" --channel conda-forge \
    {rust,rust-src,rust-std-{"$arm","$mac","$wasm"}}"=$version"
  PATH=$cache/rust-$version/bin:$PATH
fi
rustc --version | grep -F "rustc $version"
