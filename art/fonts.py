"""Cuts the Noto fonts down to what the game ships. art/README.md says where they come from."""

import argparse
import io
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = {"zh-CN": "NotoSansSC", "ja": "NotoSansJP", "ko": "NotoSansKR"}
WEIGHTS = {"Medium": "500Medium", "Bold": "700Bold"}
ASCII = range(0x20, 0x7F)
# The shaper needs these in the font of the letters around them: the joiners, and the dotted circle.
JOINERS = [0x200C, 0x200D, 0x25CC]

Ranges = list[tuple[int, int]]

# The code points for which a web page fetches each font.
SCRIPTS: dict[str, Ranges] = {
    "NotoSans": [(0x0250, 0x052F), (0x1E00, 0x1FFF)],
    "NotoSansArmenian": [(0x0530, 0x058F)],
    "NotoSansHebrew": [(0x0590, 0x05FF), (0xFB1D, 0xFB4F)],
    "NotoSansArabic": [(0x0600, 0x06FF), (0x0750, 0x077F), (0x08A0, 0x08FF), (0xFB50, 0xFDFF)],
    "NotoSansThaana": [(0x0780, 0x07BF)],
    "NotoSansDevanagari": [(0x0900, 0x097F)],
    "NotoSansBengali": [(0x0980, 0x09FF)],
    "NotoSansGurmukhi": [(0x0A00, 0x0A7F)],
    "NotoSansGujarati": [(0x0A80, 0x0AFF)],
    "NotoSansOriya": [(0x0B00, 0x0B7F)],
    "NotoSansTamil": [(0x0B80, 0x0BFF)],
    "NotoSansTelugu": [(0x0C00, 0x0C7F)],
    "NotoSansKannada": [(0x0C80, 0x0CFF)],
    "NotoSansMalayalam": [(0x0D00, 0x0D7F)],
    "NotoSansSinhala": [(0x0D80, 0x0DFF)],
    "NotoSansThai": [(0x0E00, 0x0E7F)],
    "NotoSansLao": [(0x0E80, 0x0EFF)],
    "NotoSerifTibetan": [(0x0F00, 0x0FFF)],
    "NotoSansMyanmar": [(0x1000, 0x109F)],
    "NotoSansGeorgian": [(0x10A0, 0x10FF), (0x1C90, 0x1CBF)],
    "NotoSansEthiopic": [(0x1200, 0x139F)],
    "NotoSansKhmer": [(0x1780, 0x17FF)],
    "NotoSansJP": [(0x3000, 0x30FF), (0xF900, 0xFAFF), (0xFF00, 0xFFEF)],
    "NotoSansKR": [(0x1100, 0x11FF), (0x3130, 0x318F)],
}
# These are too large to fetch whole, so they are cut into slices: the first and last code point,
# and the number in a slice.
SLICED = {"NotoSansSC": (0x4E00, 0x9FFF, 512), "NotoSansKR": (0xAC00, 0xD7FF, 2816)}


def cut(source: Path, characters: Iterable[int], target: Path) -> None:
    options = subset.Options(hinting=False)
    font = TTFont(io.BytesIO(source.read_bytes()), recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    target.parent.mkdir(parents=True, exist_ok=True)
    font.save(target)


def source_of(originals: Path, family: str, weight: str = "Bold") -> Path:
    name = f"{family}_{WEIGHTS[weight]}.ttf"
    found = next(originals.rglob(name), None)
    if found is None:
        raise SystemExit(f"{name} is not in {originals}")
    return found


def cut_languages(originals: Path) -> None:
    """Each language gets the characters of its messages, and a font of only its own name."""
    for code, family in LANGUAGES.items():
        folder = ROOT / "assets" / "languages" / code
        text = "".join(file.read_text(encoding="utf-8") for file in folder.glob("*.ftl"))
        for weight in WEIGHTS:
            target = folder / "fonts" / f"{family}-{weight}.ttf"
            cut(source_of(originals, family, weight), {*map(ord, text), *ASCII}, target)
        name = {*map(ord, (folder / "language.ron").read_text(encoding="utf-8"))} - {*ASCII}
        cut(source_of(originals, family), name, folder / "fonts" / "name.ttf")


def cut_scripts(originals: Path) -> None:
    """web/fonts.js reads each font's ranges from its file name."""
    slices = [
        (family, [(start, start + step - 1)])
        for family, (first, last, step) in SLICED.items()
        for start in range(first, last, step)
    ]
    for family, ranges in [*SCRIPTS.items(), *slices]:
        name = "_".join([family, *(f"{first:04x}-{last:04x}" for first, last in ranges)])
        characters = [point for first, last in ranges for point in range(first, last + 1)]
        target = ROOT / "web" / "fonts" / f"{name}.ttf"
        cut(source_of(originals, family), characters + JOINERS, target)
    # The loading screen needs only its title.
    title_font = ROOT / "assets" / "packs" / "parlour" / "fonts" / "Fraunces-Black.ttf"
    cut(title_font, map(ord, "Pips & Pebbles"), ROOT / "web" / "title.ttf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["languages", "scripts"])
    parser.add_argument("originals", type=Path, help="a folder that holds the whole fonts")
    arguments = parser.parse_args()
    (cut_languages if arguments.part == "languages" else cut_scripts)(arguments.originals)


if __name__ == "__main__":
    main()
