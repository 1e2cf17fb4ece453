"""The colours of a slide, as its theme resolves them."""

import colorsys
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from pathloom.formats.documents.office.package import Part, child, number

NONE = "none"
_FILLS = ("noFill", "solidFill", "gradFill", "pattFill")
_PRESETS = {"white": "ffffff", "red": "ff0000", "green": "008000", "blue": "0000ff", "yellow": "ffff00"}


class Palette:
    def __init__(self, slide: Part) -> None:
        layout = slide.related("slideLayout")
        master = layout.related("slideMaster")
        self._scheme = {each.tag: each for each in child(master.related("theme").xml, "themeElements/clrScheme")}
        overrides = (child(part.xml, "clrMapOvr/overrideClrMapping").attrib for part in (slide, layout))
        self._roles = next(filter(None, overrides), child(master.xml, "clrMap").attrib)

    def fill(self, holders: Sequence[Element]) -> str | None:
        """That of the first which states one. A gradient gives the mean of its colours."""
        fill = next((each for holder in holders for each in holder if each.tag in _FILLS), None)
        if fill is None or fill.tag == "noFill":
            return None if fill is None else NONE
        stops = [self.colour(each) for each in fill.findall("gsLst/gs") + fill.findall("bgClr") or [fill]]
        mixed = zip(*(bytes.fromhex(stop[1:]) for stop in stops if stop), strict=True)
        return "#" + (bytes(sum(channel) // len(channel) for channel in mixed).hex() or "00000000")

    def named(self, role: str) -> str:
        return self.colour(self._scheme.get(self._roles.get(role, role), Element(""))) or "#808080ff"

    def colour(self, holder: Element) -> str | None:
        """As #rrggbbaa."""
        given = next((each for each in holder if each.tag.endswith("Clr")), None)
        if given is None:
            return None
        value = given.get("lastClr") or given.get("val", "")
        if given.tag == "schemeClr" and holder not in self._scheme.values():
            value = self.named(value)[1:7]
        value = _PRESETS.get(value, value) if re.fullmatch(r"[0-9a-fA-F]{6}", _PRESETS.get(value, value)) else "000000"
        hue, light, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(value)))
        alpha = 1.0
        for change in given:
            share = number(change, "val", 100_000) / 100_000
            changed = {
                "lumMod": light * share,
                "shade": light * share,
                "lumOff": light + share,
                "tint": 1 - (1 - light) * share,
            }
            light = changed.get(change.tag, light)
            alpha = share if change.tag == "alpha" else alpha
        channels = (*colorsys.hls_to_rgb(hue, min(max(light, 0), 1), saturation), min(max(alpha, 0), 1))
        return "#" + bytes(round(255 * channel) for channel in channels).hex()
