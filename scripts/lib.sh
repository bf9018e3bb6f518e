# shellcheck shell=bash
# Shared by the scripts, which source it from the repository's root.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/pips-and-pebbles"
export cache

# Usage: need_packages DEBIAN_PACKAGE...
# Installs those that are missing. On other systems it names them, and carries on.
need_packages() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    if ! command -v apt-get >/dev/null; then
        [[ $(uname) != Linux ]] || echo "This needs what Debian's packages of these names provide: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update -qq
    "${apt[@]}" install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}

need_game_packages() {
    if ! command -v cargo >/dev/null; then
        echo "Rust 1.95 or later is needed: see https://rustup.rs" >&2
        exit 1
    fi
    need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1
}

# Usage: has_rust_for TARGET
has_rust_for() {
    compgen -G "$(rustc --print target-libdir --target "$1" 2>/dev/null)/libstd-*" >/dev/null
}

# Usage: need_rust_for TARGET
need_rust_for() {
    need_packages gcc libc6-dev
    local conda="$cache/cross-rust" verb=create
    # Once it is there it stays in use, since another compiler would build every crate again.
    if [[ -d $conda ]]; then
        PATH="$conda/bin:$PATH" verb=install
    elif ! has_rust_for "$1" && command -v rustup >/dev/null; then
        timeout 300 rustup target add "$1" || true
    fi
    has_rust_for "$1" && return
    if ! command -v micromamba >/dev/null; then
        echo "Rust's library for $1 is needed: install rustup (https://rustup.rs) or micromamba." >&2
        exit 1
    fi
    echo "rustup cannot add $1, so Rust comes from conda-forge" >&2
    micromamba "$verb" --quiet --yes --prefix "$conda" --channel conda-forge rust=1.96.0 "rust-std-$1=1.96.0"
    PATH="$conda/bin:$PATH"
}

need_actionlint() {
    PATH="$PATH:$cache/actionlint/bin"
    command -v actionlint >/dev/null && return
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$cache/actionlint" --channel conda-forge actionlint
    else
        command -v go >/dev/null || need_packages golang-go
        GOBIN="$cache/actionlint/bin" go install github.com/rhysd/actionlint/cmd/actionlint@latest
    fi
}

# A display, a keyboard, a camera and a sound card, none of them real.
need_window_test_packages() {
    need_packages xvfb xauth xdotool imagemagick pulseaudio pulseaudio-utils libasound2-plugins \
        libgl1-mesa-dri libegl1 libgles2
}
