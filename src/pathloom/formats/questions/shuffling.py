"""Options that refer to each other by their places, which shuffling would make wrong."""

import re

from pathloom.formats.tables.cells import shorten
from pathloom.translation import gettext as _

_LETTER = re.compile(r"(?<![A-Za-z])[A-Ha-h](?![A-Za-z])")
_OF_LETTERS = re.compile(
    r"(?:(?:both|neither|either|only|options?|answers?|选项) ?)*\(?[a-h]\)?"
    r"(?:(?:[ ,&、，和与或]|and|n?or)+\(?[a-h]\)?)+"
    r" ?(?:only|above|are (?:both )?(?:correct|true)|[都均]不?(?:对|是|正确))?[.。]?",
    re.IGNORECASE,
)
_OF_PLACES = re.compile(r"\b(?:all|none|both|neither) of the (?:above|below)\b|以上|上述", re.IGNORECASE)


def spelled_out(options: list[str], prompt: str, notes: list[str]) -> list[str]:
    """Has "Both A and B" quote the two options."""
    spelled = list(options)
    for at, text in enumerate(options):
        quoted = {"answer": shorten(text)}
        if _OF_PLACES.match(text):
            notes.append(_("Options are shuffled, so “%(answer)s” may not come last.") % quoted)
        if len(text) > 60 or not _OF_LETTERS.fullmatch(text):
            continue
        places = {letter: ord(letter.lower()) - ord("a") for letter in _LETTER.findall(text)}
        if not places or max(places.values()) >= at:
            continue
        named = {letter: options[place] for letter, place in places.items()}
        # The letters may be the question's own, as with blood groups or the points of a figure.
        if set(places) <= set(_LETTER.findall(" ".join([prompt, *named.values()]))) or "![" in prompt:
            notes.append(_("Options are shuffled. Check that “%(answer)s” does not mean other options.") % quoted)
            continue
        parts = re.split(f"({_LETTER.pattern})", text)
        spelled[at] = "".join(f"“{named[part]}”" if part in named else part for part in parts)
        notes.append(_("Options are shuffled, so “%(answer)s” now quotes those that it means.") % quoted)
    return spelled
