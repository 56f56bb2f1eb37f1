#!/usr/bin/env python3
"""Cuts the bundled fonts out of Debian's packages. Run it when `nimlab check` reports a missing glyph.

    apt-get install fonts-inter fonts-jetbrains-mono fonts-dejavu-core fonts-noto-cjk
    pip install fonttools
    assets/fonts/cut.py [PART OF A FILE NAME]
"""

import sys
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SYSTEM = Path("/usr/share/fonts")
SIMPLIFIED_CHINESE = 2  # its index in Noto's collection

# Inter's, in ems. egui centres a fallback face in the row, so equal metrics mean a shared baseline.
ASCENT, DESCENT = 0.96875, 0.2412109375


@dataclass(frozen=True)
class Cut:
    source: str
    target: str
    characters: set[int]
    features: tuple[str, ...] = ()
    index: int = -1
    stand_ins: tuple[tuple[str, str], ...] = ()


def spans(*bounds: tuple[int, int]) -> set[int]:
    return {code for first, last in bounds for code in range(first, last + 1)}


def chinese() -> set[int]:
    """Level 1 of GB 2312, punctuation, full-width forms, and whatever else our own text uses."""
    pairs = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    text = "".join(pair.decode("gb2312", "ignore") for pair in pairs) + "佐弈浏渲辑斐辗阈遴厘奕圭迭诠寥瑕疵睐悖甄冗"
    for pattern in ("locales/**/*.ftl", "lessons/**/*.*"):
        text += "".join(path.read_text("utf-8") for path in ROOT.glob(pattern))
    used = {ord(character) for character in text if ord(character) >= 0x2E80}
    return used | spans((0x3000, 0x301F), (0xFF01, 0xFF65), (0xFFE0, 0xFFE6))


def cuts() -> list[Cut]:
    latin = spans((0x20, 0x17F), (0x391, 0x3C9), (0x2000, 0x209F), (0x2190, 0x2195), (0x2212, 0x2212))
    prose = latin | spans((0x300, 0x36F), (0x2248, 0x2248), (0x2260, 0x2265), (0x2713, 0x2713), (0x2717, 0x2717))
    code = latin | spans((0x2200, 0x22FF))
    symbols = spans(
        (0xA0, 0xFF), (0x2B0, 0x2FF), (0x370, 0x3FF), (0x1D2C, 0x1D6A), (0x2000, 0x23FF), (0x2460, 0x2473),
        (0x2500, 0x27FF), (0x2B00, 0x2B24), (0x2C7C, 0x2C7C), (0xFFFD, 0xFFFD),
    )  # fmt: skip
    han = chinese()
    marks = {ord(mark) for mark in "“”‘’—…简体中文"}
    dash = (("—", "─"),)  # Noto's own dash is Latin: two of them sit low and do not join.
    faces = ("Regular", "Medium", "SemiBold", "Bold", "Italic")
    weights = ("Regular", "Bold")
    return [
        *(Cut(f"opentype/inter/Inter-{face}.otf", f"Inter-{face}.otf", prose, ("kern", "mark")) for face in faces),
        *(Cut(f"truetype/jetbrains-mono/JetBrainsMono-{w}.ttf", f"JetBrainsMono-{w}.ttf", code) for w in weights),
        Cut("truetype/dejavu/DejaVuSans.ttf", "Symbols.ttf", symbols),
        *(
            Cut(f"opentype/noto/NotoSansCJK-{w}.ttc", f"NotoSansSC-{w}.otf", han, index=SIMPLIFIED_CHINESE)
            for w in weights
        ),
        *(
            Cut(f"opentype/noto/NotoSansCJK-{w}.ttc", f"Marks-{w}.otf", marks, (), SIMPLIFIED_CHINESE, dash)
            for w in weights
        ),
    ]


def share_baseline(font: TTFont) -> None:
    em = font["head"].unitsPerEm
    ascent, descent = round(ASCENT * em), round(DESCENT * em)
    horizontal, windows = font["hhea"], font["OS/2"]
    horizontal.ascent, horizontal.descent, horizontal.lineGap = ascent, -descent, 0
    windows.sTypoAscender, windows.sTypoDescender, windows.sTypoLineGap = ascent, -descent, 0
    windows.usWinAscent, windows.usWinDescent = ascent, descent


def write(cut: Cut) -> None:
    font = TTFont(SYSTEM / cut.source, fontNumber=cut.index, recalcTimestamp=False, recalcBBoxes=False)
    for table in font["cmap"].tables:
        for character, stand_in in cut.stand_ins:
            if ord(stand_in) in table.cmap:
                table.cmap[ord(character)] = table.cmap[ord(stand_in)]
    options = subset.Options(layout_features=list(cut.features), hinting=False, notdef_outline=True)
    options.drop_tables += ["FFTM", "MATH", "BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=cut.characters)
    subsetter.subset(font)
    share_baseline(font)
    font.save(HERE / cut.target)
    print(f"{cut.target}: {(HERE / cut.target).stat().st_size:,} bytes")


def main() -> None:
    wanted = sys.argv[1] if len(sys.argv) > 1 else ""
    for cut in cuts():
        if wanted in cut.target:
            write(cut)


if __name__ == "__main__":
    main()
