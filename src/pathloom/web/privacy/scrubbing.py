"""Taking a person's names out of what others wrote."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import JSONField, Q

from pathloom.web.personal_data import Mentions

GAP = "[…]"
SHORTEST_ID = 4
SHORTEST_NUMBER = 7  # in prose, a shorter one could be a year or a price
SHORTEST_NAME = 2
# Chinese has no spaces, so only these continue a word.
LETTER = "0-9A-Za-zÀ-ɏͰ-ԯ"


class Scrubber:
    """Her names are looked for everywhere. So are her ids, unless they could be an ordinary word or number."""

    def __init__(
        self, names: Iterable[str], ids: Iterable[str], *, lists_ids: bool, spared: Collection[str] = ()
    ) -> None:
        """`spared` are other people's names that hers is a part of."""
        self.ids = {each for each in ids if each}
        sure = {each for each in self.ids if len(each) >= SHORTEST_ID and (lists_ids or not _is_ordinary(each))}
        # A roster with no names gives her username as her name.
        self.words = sure | {each for each in set(names) - self.ids if len(each.strip()) >= SHORTEST_NAME}
        self.whole = {each.casefold() for each in self.ids} if lists_ids else set()
        longest_first = sorted(self.words, key=len, reverse=True)
        hers = "|".join(_pattern(each, any_case=each in sure) for each in longest_first) or "(?!)"
        theirs = "|".join(_pattern(each, any_case=False) for each in sorted(spared, key=len, reverse=True)) or "(?!)"
        self.pattern = re.compile(f"(?P<theirs>{theirs})|{hers}")

    def clean(self, value: Any) -> Any:
        if isinstance(value, str):
            return GAP if value.casefold() in self.whole else self.pattern.sub(_gap, value)
        if isinstance(value, list):
            return [self.clean(each) for each in value]
        if isinstance(value, dict):
            return {key: self.clean(each) for key, each in value.items()}
        return value


def _gap(found: re.Match[str]) -> str:
    return found["theirs"] or GAP


def _is_ordinary(word: str) -> bool:
    return word.isalpha() or (word.isdecimal() and len(word) < SHORTEST_NUMBER)


def _pattern(words: str, *, any_case: bool) -> str:
    """A name of one word keeps its capital, so that erasing Will leaves "will" alone."""
    parts = words.split()
    text = r"\s+".join(map(re.escape, parts))
    before = f"(?<![{LETTER}])" if re.match(f"[{LETTER}]", parts[0]) else ""
    after = f"(?![{LETTER}])" if re.match(f"[{LETTER}]", parts[-1][-1]) else ""
    return before + (f"(?i:{text})" if any_case or len(parts) > 1 else text) + after


def scrub(
    mentions: Mentions,
    names: Collection[str],
    ids: Collection[str],
    classes: Collection[int] | None,
    *,
    spared: Collection[str] = (),
    namesakes_rows: Collection[Any] = (),
) -> None:
    """With no `classes`, in every class. In a namesake's own rows the name is taken for hers, and only ids go."""
    rows = mentions.model._base_manager.all()
    wholly, of_ids = (Scrubber(each, ids, lists_ids=mentions.lists_ids, spared=spared) for each in (names, ()))
    if mentions.klass and classes is not None:
        rows = rows.filter(Q(**{f"{mentions.klass}__in": classes}) | Q(**{f"{mentions.klass}__isnull": True}))
    fields = {name: mentions.model._meta.get_field(name) for name in mentions.fields.split()}
    changes = []
    if not any(isinstance(each, JSONField) for each in fields.values()):
        rows = rows.exclude(**dict.fromkeys(fields, ""))
    # Matched here: SQLite folds the case of ASCII alone, and escapes the rest in JSON.
    for pk, *values in rows.order_by().values_list("pk", *fields).iterator():
        scrubber = of_ids if pk in namesakes_rows else wholly
        cleaned = {name: new for name, old in zip(fields, values, strict=True) if (new := scrubber.clean(old)) != old}
        if cleaned:
            changes.append((pk, cleaned))
    for pk, cleaned in changes:
        for name, value in cleaned.items():
            if not isinstance(fields[name], JSONField):
                cleaned[name] = value[: getattr(fields[name], "max_length", None)]
        mentions.model._base_manager.filter(pk=pk).update(**cleaned)
