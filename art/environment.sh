# shellcheck shell=bash
# Shared by scripts/bake and scripts/lint-art, which source it from the repository's root.

venv="${XDG_CACHE_HOME:-$HOME/.cache}/pips-and-pebbles/venv"

# Usage: prepare [PROGRAM:DEBIAN_PACKAGE...]
# Installs the programs that are missing, then the pinned Python packages into $venv.
prepare() {
    local need missing=() apt=(apt-get)
    for need in "$@"; do
        command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
    done
    python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)

    if ((${#missing[@]})); then
        if ! command -v apt-get >/dev/null; then
            echo "Install what these Debian packages provide, then run again: ${missing[*]}" >&2
            exit 1
        fi
        ((EUID == 0)) || apt=(sudo apt-get)
        "${apt[@]}" update
        DEBIAN_FRONTEND=noninteractive "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
    fi

    # The copy of requirements.txt marks a finished install of exactly those versions.
    if ! cmp --silent art/requirements.txt "$venv/requirements.txt"; then
        python3 -m venv "$venv"
        "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement art/requirements.txt
        cp art/requirements.txt "$venv/requirements.txt"
    fi
}
