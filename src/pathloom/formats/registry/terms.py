"""A term's name as registries write it, and so its place in time."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from pathloom.formats.tables.cells import shorten
from pathloom.translation import gettext as _

SEASONS = ("autumn", "winter", "spring", "summer")  # in the order of an academic year
_MONTHS = {"autumn": 9, "winter": 1, "spring": 2, "summer": 7}
_WORDS = {
    "autumn": r"autumn|fall|michaelmas|(?<![a-z])fa(?![a-z])|秋",
    "winter": r"winter|(?<![a-z])(wi|ws|wise)(?![a-z])|冬|寒",
    "spring": r"spring|lent|hilary|(?<![a-z])sp(?![a-z])|春",
    "summer": r"summer|sommer|easter|trinity|(?<![a-z])(su|ss|sose)(?![a-z])|夏|暑",
}
_NUMBERED = {1: "autumn", 2: "spring", 3: "summer"}
_ORDINALS = {1: r"first|一|上|\bi\b", 2: r"second|二|下|\bii\b", 3: r"third|三|\biii\b"}
_YEARS = re.compile(r"((?:19|20)\d\d)(?:\s*[-–—/~至]\s*((?:19|20)?\d\d)(?!\d))?")
_MONTH = re.compile(r"((?:19|20)\d\d)\s*[-/.年]\s*(0[1-9]|1[0-2]|\d(?=月))(?:月|[-/.]\d\d(?: 00:00:00)?)?")


@dataclass(frozen=True)
class TermName:
    start: int  # months since the year 0, roughly: it orders terms, and is the same for two spellings of one
    name: str
    season: str


@lru_cache(maxsize=512)
def read_term(name: str) -> TermName:
    """Numbered terms count from the autumn. Raises ValueError with the cause."""
    text = unicodedata.normalize("NFKC", name).casefold()
    years = _YEARS.search(text)
    if not years:
        raise _unknown(name)
    year = int(years[1])
    spans = bool(years[2]) and int(years[2]) % 100 == (year + 1) % 100
    if (dated := _MONTH.fullmatch(text)) and not (spans and dated.end(2) == len(text) and year < 2000):
        month = int(dated[2])
        return TermName(year * 12 + month - 1, name, "spring" if month < 6 else "summer" if month < 8 else "autumn")
    rest = text[: years.start()] + " " + text[years.end() if spans else years.end(1) :]
    named = _named_season(rest)
    season = named or _numbered_season(rest)
    if not season:
        raise _unknown(name)
    # "2023 Winter" is in January, but "2023冬" follows that year's autumn.
    later = season != "autumn" and (spans or not named or "冬" in rest)
    return TermName((year + later) * 12 + _MONTHS[season] - 1, name, season)


def read_seasons(text: str) -> tuple[str, ...]:
    """When a course runs, as in "Fall, Spring" or "1/2". Empty for every term."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    if not plain or re.search(r"\b(all|any|both|every|each)\b|全年|每学期", plain):
        return ()
    found = set()
    for part in filter(str.strip, re.split(r"[,;/&+、和或]|\band\b|\bor\b", plain)):
        seasons = {each for each, words in _WORDS.items() if re.search(words, part)} or {_numbered_season(part)}
        if "" in seasons:
            raise ValueError(_("“%(text)s” is not a term, such as Autumn or 1") % {"text": shorten(part)})
        found |= seasons
    return tuple(each for each in SEASONS if each in found)


def _named_season(text: str) -> str:
    return next((season for season, words in _WORDS.items() if re.search(words, text)), "")


def _numbered_season(text: str) -> str:
    numbers = [int(each) for each in re.findall(r"\d+", text, re.ASCII)]
    numbers = numbers or [number for number, words in _ORDINALS.items() if re.search(words, text)]
    return _NUMBERED.get(numbers[0], "") if len(numbers) == 1 else ""


def _unknown(name: str) -> ValueError:
    return ValueError(
        _("“%(text)s” cannot be placed in time; write a term like “2024 Autumn”, “2024-2025-1” or “2024-09”")
        % {"text": shorten(name)}
    )
