"""The numbers that Word and PowerPoint print before the items of a list, which a file does not hold."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from pathloom.formats.documents.content import bare_label
from pathloom.formats.documents.office.package import NOTHING, child, number

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5}
_DIGITS = "〇一二三四五六七八九"


def spell(count: int, form: str) -> str:
    """`form` is Word's name for a kind of number, or PowerPoint's."""
    form = form.lower()
    if not 0 < count < 4000:
        return str(count)
    if "letter" in form or "alpha" in form:
        text = chr(ord("a") + (count - 1) % 26) * (1 + (count - 1) // 26)
    elif "roman" in form:
        text = ""
        for letters, value in (_ROMAN | {"iv": 4, "i": 1}).items():
            text, count = text + letters * (count // value), count % value
    elif count < 100 and re.search("chinese|japanese|taiwanese|ch[st]", form):
        tens, ones = divmod(count, 10)
        text = _DIGITS[tens] * (tens > 1) + "十" * (tens > 0) + _DIGITS[ones] * (ones > 0)
    elif count <= 20 and "circle" in form:
        text = chr(ord("①") + count - 1)
    else:
        text = f"{count:02}" if form == "decimalzero" else str(count)
    return text.upper() if re.match("upper|(?:alpha|roman)uc", form) else text


class Numbering:
    """Counts a Word file's items as they come."""

    def __init__(self, definitions: Element) -> None:
        self._abstract = {each.get("abstractNumId"): each for each in definitions.findall("abstractNum")}
        self._lists = {each.get("numId"): each for each in definitions.findall("num")}
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._restarted: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, depth: int) -> str:
        """Empty for a bullet. `depth` is from 0."""
        own = self._lists.get(list_id, NOTHING)
        abstract_id = child(own, "abstractNumId").get("val")

        def level(at: int) -> Element:
            override = own.find(f"lvlOverride[@ilvl='{at}']/lvl")
            return (
                child(self._abstract.get(abstract_id, NOTHING), f"lvl[@ilvl='{at}']") if override is None else override
            )

        def printed(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            form = "decimal" if level(depth).find("isLgl") is not None else child(level(at), "numFmt").get("val", "")
            return spell(counts.setdefault(at, number(child(level(at), "start"), "val", 1)), form)

        # Lists of one definition count on from each other, unless one says where it starts.
        counts = self._counts[abstract_id]
        restart = own.find(f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart is not None and (list_id, depth) not in self._restarted:
            self._restarted.add((list_id, depth))
            counts[depth] = number(restart, "val", 1)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else number(child(level(depth), "start"), "val", 1)
        for deeper in [at for at in counts if at > depth]:
            del counts[deeper]
        if child(level(depth), "numFmt").get("val") in ("bullet", "none"):
            return ""
        return bare_label(re.sub(r"%([1-9])", printed, child(level(depth), "lvlText").get("val", "")[:60]))
