#!/usr/bin/env bash
# Installs what is missing into $APPLYLAB_TOOLS, which the Makefile puts on the PATH.
# Usage: setup.sh toolchain | browser
set -euo pipefail

readonly WASM=wasm32-unknown-unknown RUST=1.96.0 TRUNK=0.21.14 WASM_PACK=0.14.0 BINARYEN=121

say() { echo "applylab: $*" >&2; }
has() { command -v "$1" >/dev/null; }
has_wasm_target() { [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

cargo_install() {
  say "building $1 $2, once; this takes some minutes"
  local install=(cargo install --force --root "$APPLYLAB_TOOLS" --version "$2" "$1")
  # A lock file fails once it names a release that has been withdrawn.
  "${install[@]}" --locked || "${install[@]}"
}

# conda-forge's builds take seconds to fetch, where `cargo install` takes minutes.
conda_install() {
  local prefix=$APPLYLAB_TOOLS/toolchain verb=create
  has micromamba || return
  [ ! -d "$prefix/conda-meta" ] || verb=install
  micromamba $verb --yes --quiet --prefix "$prefix" --channel conda-forge "$@" && hash -r
}

toolchain() {
  has_wasm_target || conda_install rust=$RUST rust-std-$WASM=$RUST || { has rustup && rustup target add $WASM; } || {
    say "Rust's $WASM target is missing. Install it, or install rustup or micromamba, and run make again."
    exit 1
  }
  { has trunk && has wasm-pack && has wasm-opt && has wasm-split; } ||
    conda_install trunk=$TRUNK wasm-pack=$WASM_PACK binaryen=$BINARYEN ||
    say "conda-forge is not at hand, so the tools come from crates.io and npm"
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  has trunk || cargo_install trunk $TRUNK
  has wasm-pack || cargo_install wasm-pack $WASM_PACK
  has wasm-opt || npm install --global --prefix "$APPLYLAB_TOOLS" binaryen@$BINARYEN
  # The command and the crate must be of the very same version.
  local bindgen
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] || cargo_install wasm-bindgen-cli "$bindgen"
  # Trunk runs cargo offline.
  cargo fetch --quiet
}

browser() {
  if has chromium || has chromium-browser || has google-chrome; then
    return
  elif [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    # In a container, Playwright's own build would lack its system libraries.
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes chromium
  else
    playwright install chromium
  fi
}

case "${1:-}" in
  toolchain | browser) "$1" ;;
  *) say "usage: setup.sh toolchain | browser" && exit 2 ;;
esac
