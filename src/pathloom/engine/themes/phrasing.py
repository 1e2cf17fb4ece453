"""Putting names into sentences, in the language of the teacher's keyword."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from pathloom.engine.atlas.texts import bare_name
from pathloom.engine.atlas.words import words_of
from pathloom.engine.extraction.language import STOP_WORDS, has_chinese
from pathloom.engine.themes.keywords import Keywords
from pathloom.engine.themes.wordings import WORDINGS

SAMPLE = 80  # sentences that are read to see how a name is used


class Phrasing:
    def __init__(self, keywords: Keywords, query: str) -> None:
        self._keywords = keywords
        self.chinese = has_chinese(query)
        self.spoken = cache(self._spoken)

    def __call__(self, wording: str, **parts: object) -> str:
        return WORDINGS[wording][self.chinese].format(**parts)

    def sentences(self, parts: Sequence[str]) -> str:
        return ("" if self.chinese else " ").join(filter(None, parts))

    def listed(self, names: Sequence[str]) -> str:
        comma, last = ("、", "和") if self.chinese else (", ", " and ")
        return last.join(filter(None, [comma.join(names[:-1]), *names[-1:]]))

    def quoted(self, name: str) -> str:
        """As `spoken`, but in quotation marks if a sentence could not hold it otherwise."""
        return f"“{name}”" if is_compound(name) or self.chinese else self.spoken(name)

    def _spoken(self, name: str) -> str:
        """As it stands inside a sentence, judged from the material: "soil", "food webs", "the Calvin cycle"."""
        name = bare_name(name).strip(" .?!\"'“”")
        words = words_of(name)
        if has_chinese(name) or not words:
            return name
        if is_compound(name) or (name.endswith("s") and not name.lower().endswith(words[-1])):
            return self._lowered(name)
        start = re.escape(name.removesuffix("y"))
        pattern = re.compile(rf"(?:(\w+)\W+)?\b({start}\w{{0,3}})\b(?: (\w+))?", re.IGNORECASE)
        spellings, heads, plurals, articles = Counter[str](), 0, Counter[str](), Counter[str]()
        for sentence in self._keywords.with_phrase(words)[:SAMPLE]:
            for before, form, after in pattern.findall(sentence.text):
                if before and words_of(form) == words and sentence.text[-1] in ".?!":
                    plural = not form.lower().endswith(words[-1])
                    (plurals if plural else spellings)[form] += 1
                    # "A soil horizon" does not count soils, but a phrase seldom stands before another noun.
                    counts = " " in form and before.lower() in ("a", "an", "the")
                    if not plural and (counts or not after or after.lower() in STOP_WORDS):
                        heads += 1
                        articles[before.lower() if after != "of" else ""] += 1
        if articles["the"] > max(0.7 * heads, plurals.total(), 0 if " " in name else 0.8 * heads + 1):
            return f"the {_commonest(spellings)}"
        counted = plurals.total() + articles["a"] + articles["an"]
        if counted > (0.15 if " " in name else 0.48) * (heads + plurals.total()):
            return _commonest(plurals) if plurals else _plural(_commonest(spellings))
        return _commonest(spellings) if spellings else self._lowered(name)

    def _lowered(self, name: str) -> str:
        """Its first word keeps a capital that the material gives it inside a sentence."""
        first = re.split(r"\W", name)[0]
        if not first.istitle() or (len(first) == 1 and first != "A"):
            return name
        texts = [each.text for each in self._keywords.with_phrase(words_of(first))[:SAMPLE] if len(each.words) > 7]
        proper = sum(f" {first}" in text for text in texts) > sum(f" {first.lower()}" in text for text in texts)
        proper |= not name[1:].islower() and not any(f" {first.lower()}" in text for text in texts)
        return name if proper else name[0].lower() + name[1:]


def is_compound(name: str) -> bool:
    """Whether it would garble a list, as "Acids, bases and pH" does."""
    words = words_of(bare_name(name))
    return not has_chinese(name) and (
        len(words) > 4 or any(not each.isalnum() or each in ("and", "or") for each in words)
    )


def capitalised(text: str) -> str:
    """The capital of "pH" stays where it is."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def _commonest(spellings: Counter[str]) -> str:
    """In lower case if the material ever has it so, since headings have capitals."""
    return max(sorted(spellings), key=lambda form: (form.islower(), spellings[form]))


def _plural(name: str) -> str:
    if " of " in name or name.endswith("is"):
        return f"the {name}"
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", name)) + "s"
