# shellcheck shell=bash
# Shared by scripts/bake and scripts/lint-art, which source it from the repository's root.

# shellcheck source=scripts/lib.sh
source scripts/lib.sh
venv="$cache/venv"

# Usage: prepare [DEBIAN_PACKAGE...]
# Installs the packages that are missing, then the pinned Python packages into $venv.
prepare() {
    need_packages python3-venv "$@"

    # The copy of requirements.txt marks a finished install of exactly those versions.
    if ! cmp --silent art/requirements.txt "$venv/requirements.txt"; then
        python3 -m venv "$venv"
        "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement art/requirements.txt
        cp art/requirements.txt "$venv/requirements.txt"
    fi
}
