# shellcheck shell=bash
# Sets up Rust for WebAssembly. scripts/web and scripts/test-web source it from the repository's root.

# shellcheck source=scripts/lib.sh
source scripts/lib.sh

wasm=wasm32-unknown-unknown
export CARGO_TARGET_DIR="${PIPS_WEB_TARGET_DIR:-$cache/web-target}"
# Every crate keeps its bitcode, so that the last link can choose LTO without anything being compiled again.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C embed-bitcode=yes"

has_wasm_library() {
    compgen -G "$(rustc --print target-libdir --target "$wasm" 2>/dev/null)/libstd-*" >/dev/null
}

need_wasm_rust() {
    need_packages gcc libc6-dev
    local conda="$cache/wasm-rust"
    # Once it is there it stays in use, since another compiler would build every crate again.
    if [[ ! -d $conda/lib/rustlib/$wasm ]]; then
        has_wasm_library && return
        command -v rustup >/dev/null && timeout 300 rustup target add "$wasm" && has_wasm_library && return
        if ! command -v micromamba >/dev/null; then
            echo "Rust's library for $wasm is needed: install rustup (https://rustup.rs) or micromamba." >&2
            exit 1
        fi
        echo "rustup cannot add $wasm, so Rust comes from conda-forge" >&2
        micromamba create --quiet --yes --prefix "$conda" --channel conda-forge rust=1.96.0 "rust-std-$wasm=1.96.0"
    fi
    PATH="$conda/bin:$PATH"
}

# The program has to be of the same version as the crate.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    PATH="$cache/wasm-bindgen/bin:$PATH"
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
        env -u CARGO_TARGET_DIR cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
            --debug --force --root "$cache/wasm-bindgen"
}
