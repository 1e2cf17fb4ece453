"""A resource's text, as searching and counting read it."""

import re
import unicodedata
from collections.abc import Sequence

HAN = r"\u3400-\u4dbf\u4e00-\u9fff"
LETTER = rf"[^\W_{HAN}]"

_UNREAD = re.compile(r"\$\$.{1,2000}?\$\$|^[ \t|:-]{3,}$|https?://[^\s)]+", re.DOTALL | re.MULTILINE)
_LINK = re.compile(r"!?\[([^\[\]\n]{0,500})\]\([^()\n]{0,500}\)")
_LINE_START = re.compile(r"^[ \t]*(?:#{1,6}|>|[-+*]|\d{1,3}[.)])[ \t]+", re.MULTILINE)
_EMPHASIS = re.compile(r"[*`]+|~~|\\(?=\W)")

# Accented and full-width letters, and typographic hyphens, each as one plain character.
_PLAIN = {
    code: base
    for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00), *range(0xFF01, 0xFF5F))
    if (base := unicodedata.normalize("NFKD", chr(code))[0]).isascii()
} | {0x2010: "-", 0x2011: "-", 0x2019: "'"}


def plain_prose(markdown: str) -> str:
    """Its words without its markup, formulas and addresses. Lines are kept."""
    text = _UNREAD.sub(" ", _LINK.sub(r"\1", unicodedata.normalize("NFC", markdown)))
    return _EMPHASIS.sub("", _LINE_START.sub("", text)).strip()


def fold(text: str) -> str:
    """Without case, accents and width. Every character keeps its place."""
    return (text if text.isascii() else text.translate(_PLAIN)).lower()


def fair_share(lengths: Sequence[int], budget: int) -> int:
    """The length to cut texts to so that together they fit. What short ones leave goes to the long."""
    for done, length in enumerate(sorted(lengths)):
        if length * (len(lengths) - done) > budget:
            return budget // (len(lengths) - done)
        budget -= length
    return max(lengths, default=0)
