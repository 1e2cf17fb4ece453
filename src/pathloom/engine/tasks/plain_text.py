"""Text that is not Markdown: comparing it, and showing it inside Markdown."""

import re
import unicodedata

_LOOKALIKES = str.maketrans("‘’ʼ“”−–—‐。", "'''\"\"----.", "\u200b\u200e\u200f\u00ad\ufeff")
_SPACING = re.compile(r"(?<!\d) | (?!\d)")  # a space between digits keeps two numbers apart
_MARKUP = re.compile(r"[\\`*_\[\]~]|\$(?![\d ])|<(?! )|&(?=#?\w+;)|^[#>+-]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?: |$))")


def comparable(text: str) -> str:
    """Without what a short answer is not marked on: letter case, spacing, width, and a final full stop."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_LOOKALIKES)
    return _SPACING.sub("", " ".join(folded.split())).removesuffix(".")


def escape_markdown(text: str) -> str:
    """Markdown for one line that reads as `text` does."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
