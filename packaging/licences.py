#!/usr/bin/env python3
"""Prints the licences of the game, of its fonts and of every crate that is compiled into it."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTICE = re.compile(r"licen[cs]e|copying|notice|unlicense|ofl|ufl|hack-regular", re.IGNORECASE)
RULE = "=" * 100


def run(*command: str) -> str:
    return subprocess.run(
        command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def crates(target: str) -> list[dict]:
    tree = run(
        "cargo",
        "tree",
        "--locked",
        "--target",
        target,
        "--edges",
        "normal,no-proc-macro",
        "--prefix",
        "none",
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        run("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target)
    )
    return [
        crate
        for crate in metadata["packages"]
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked
    ]


def notices(folder: Path) -> list[Path]:
    """A crate keeps them at its top, or beside the fonts that it embeds."""
    files = [*folder.glob("*"), *folder.glob("fonts/*.txt"), *folder.glob("LICENSES/*")]
    return sorted(
        file for file in files if file.is_file() and NOTICE.search(str(file.relative_to(folder)))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="the platform, if not this one")
    target = parser.parse_args().target or run("rustc", "--print", "host-tuple").strip()

    covers: dict[str, list[str]] = defaultdict(list)

    def add(file: Path, owner: str) -> None:
        covers[file.read_text(encoding="utf-8", errors="replace").strip()].append(owner)

    add(ROOT / "LICENSE", "Pips & Pebbles")
    for file in sorted([*ROOT.glob("assets/*/*/fonts/*-OFL.txt"), *ROOT.glob("web/fonts/*-OFL.txt")]):
        add(file, f"the font {file.name.removesuffix('-OFL.txt')}")
    listing = []
    for crate in crates(target):
        name = f"{crate['name']} {crate['version']}"
        listing.append(
            f"{name}: {crate['license']}; source at https://crates.io/crates/{crate['name']}"
        )
        for file in notices(Path(crate["manifest_path"]).parent):
            add(file, name)

    sections = [f"For {', '.join(owners)}:\n\n{text}" for text, owners in covers.items()]
    sections.insert(1, "The program contains these crates:\n\n" + "\n".join(listing))
    sys.stdout.buffer.write(f"\n\n{RULE}\n".join(sections).encode() + b"\n")


if __name__ == "__main__":
    main()
