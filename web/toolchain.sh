# shellcheck shell=bash
# Sets up Rust for WebAssembly. scripts/web and scripts/test-web source it from the repository's root.

# shellcheck source=scripts/lib.sh
source scripts/lib.sh

export wasm=wasm32-unknown-unknown
export CARGO_TARGET_DIR="${PIPS_WEB_TARGET_DIR:-$cache/web-target}"
# Every crate keeps its bitcode, so that the last link can choose LTO without anything being compiled again.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C embed-bitcode=yes"

# The program has to be of the same version as the crate.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    PATH="$cache/wasm-bindgen/bin:$PATH"
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
        env -u CARGO_TARGET_DIR cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
            --debug --force --root "$cache/wasm-bindgen"
}

# Debian 12's wasm-opt cannot order functions by name.
need_wasm_opt() {
    PATH="$cache/binaryen/bin:$PATH"
    [[ $(wasm-opt --help 2>/dev/null) == *reorder-functions-by-name* ]] && return
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$cache/binaryen" --channel conda-forge binaryen
    else
        need_packages g++
        env -u CARGO_TARGET_DIR cargo install wasm-opt --locked --root "$cache/binaryen"
    fi
}

# Debian's Firefox comes without its driver.
need_geckodriver() {
    PATH="$PATH:$cache/geckodriver/bin"
    command -v geckodriver >/dev/null && return
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$cache/geckodriver" --channel conda-forge geckodriver
    else
        env -u CARGO_TARGET_DIR cargo install geckodriver --locked --debug --root "$cache/geckodriver"
    fi
}
