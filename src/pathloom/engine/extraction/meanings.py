"""The several meanings that one file gives a name."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from pathloom.engine.extraction.homonyms import COMMONPLACE
from pathloom.engine.extraction.language import content_stems, has_chinese, term_key
from pathloom.engine.extraction.material import Entry

MAX_COMPARED = 20  # earlier meanings of a name, which keeps the time linear

_COMMONPLACE = frozenset(content_stems(" ".join(COMMONPLACE)))


def telling_stems(text: str, name: str = "") -> set[str]:
    return set(content_stems(text)) - _COMMONPLACE - set(content_stems(name))


def overlap(first: set[str], second: set[str]) -> float:
    """The share of the smaller that is in both."""
    return len(first & second) / max(1, min(len(first), len(second)))


def meanings_of(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """By term key, one entry for each meaning. An entry that only repeats another lends it its aliases."""
    meanings: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        own = meanings[term_key(entry.term)]
        at = next((at for at, other in enumerate(own[:MAX_COMPARED]) if not _differ(entry, other)), None)
        if at is None:
            own.append(entry)
        else:
            first = own[at] if own[at].summary else entry
            own[at] = replace(first, aliases=tuple(dict.fromkeys(own[at].aliases + entry.aliases)))
    return dict(meanings)


def _differ(first: Entry, second: Entry) -> bool:
    ones, others = (telling_stems(each.summary, each.term) for each in (first, second))
    if first.subject and second.subject and first.subject.casefold() != second.subject.casefold():
        return overlap(ones, others) < 0.5
    comparable = bool(ones and others) and has_chinese(first.summary) == has_chinese(second.summary)
    return comparable and ones.isdisjoint(others)
