"""Relations that a concept's own name and definition give: its head word, its genus, its parts and its use."""

import re
from collections.abc import Iterator

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.language import STOP_WORDS, has_chinese
from pathloom.engine.extraction.relations.phrases import end_of, ends_phrase, start_of
from pathloom.engine.extraction.relations.usage import Phrase, Span, Usage
from pathloom.engine.extraction.relations.wording import qualifiers_of
from pathloom.translation import gettext as _

_ARTICLE = r"(?:(?:an?|the|any|one|each) )?"
_KIND_OF = re.compile(
    rf"{_ARTICLE}(?:(?:\w+ )?(?:kind|type|form|class|variety|case) of {_ARTICLE})?((?:[\w-]+ ){{0,3}})"
)
_PART_OF = re.compile(
    rf"{_ARTICLE}(?:[\w-]+,? ){{0,2}}(?:part|component|portion|region|layer|stage|step|phase|subunit|section)s?"
    rf" (?:of|in|within) {_ARTICLE}|{_ARTICLE}(?:[\w-]+ ){{1,3}}(?:found|located) (?:in|inside|within) {_ARTICLE}"
)
_MADE_OF = re.compile(rf"{_ARTICLE}(?:[\w-]+ ){{1,4}}(?:composed|consisting|consists|made up) of {_ARTICLE}")
_USED_FOR = re.compile(
    rf"{_ARTICLE}(?:[\w-]+ ){{1,4}}(?:used (?:to \w+|in|for)|for \w+ing|applied to) {_ARTICLE}"
    r"|(?:一种)?用[于来]\w{0,2}"
)
_CHINESE_KIND = re.compile(r"(?:是|指)?(?:一[种类个])?(?:[^，。；]*的)?(?:一[种类个])?")
_CHINESE_PART = re.compile(r"中?的(?:一个?|重要|基本)*(?:组成)?(?:部分|阶段|步骤|分支)")
# "Non-profit company" is a company, but "non-metal" is no metal, and "half-life" no life.
_NOT_A_KIND = re.compile(
    r"(?i:non|anti|pseudo|quasi|semi|half|false|fake|pre|post|co|un|one|two|three|\d+)[- ]?"
    r"|[非反伪半无负逆欠过按]|.*[-的]"
)


def defined_relations(usage: Usage) -> Iterator[Relation]:
    for key in usage.concepts:
        title, definition, evidence = usage.titles[key], usage.definitions[key], usage.introduction(key)
        roles = [(span, role) for span in definition.spans if (role := _role(definition, span))]
        # A whisk fern is no fern: where the definition names a genus, that stands.
        genera = {span.key for span, role in roles if role[0] is RelationKind.KIND_OF}
        if (genus := _head_word(title)) and genera <= {genus}:
            reason = _("Its name ends in “%(title)s”.") % {"title": usage.title(genus)}
            yield Relation(key, RelationKind.KIND_OF, genus, 0.7, reason, evidence)
        for span, (kind, backward, confidence) in roles:
            head, tail = (span.key, key) if backward else (key, span.key)
            reason = _("The definition of “%(title)s” says so.") % {"title": title.text}
            # A definition's own "when" is what it defines, so only an opening condition limits it.
            opening = evidence[0].text.partition(",")[0] + "," if evidence else ""
            qualifiers = (
                qualifiers_of(opening, names=(usage.title(head), usage.title(tail)))
                if opening.startswith(("In ", "在"))
                else {}
            )
            yield Relation(head, kind, tail, confidence, reason, evidence, qualifiers)


def _head_word(title: Phrase) -> str | None:
    if not title.spans or title.spans[-1].end < len(title.words):
        return None
    span = title.spans[-1]
    modifier = title.text[: start_of(title.words, span)]
    if _NOT_A_KIND.fullmatch(modifier) or any(word.text.lower() in STOP_WORDS for word in title.words[: span.first]):
        return None  # "law of segregation" is no segregation
    return span.key


def _role(definition: Phrase, span: Span) -> tuple[RelationKind, bool, float] | None:
    """The kind of relation, whether the concept that is mentioned is its head, and the confidence."""
    before = definition.text[: start_of(definition.words, span)].lower()
    after = definition.text[end_of(definition.words, span) :]
    if has_chinese(definition.text):
        if not before and _CHINESE_PART.match(after):
            return RelationKind.PART_OF, False, 0.85
        if before.endswith("由") and after.startswith(("组成", "构成")):
            return RelationKind.PART_OF, True, 0.75
        if _USED_FOR.fullmatch(before) and after.startswith("的"):
            return RelationKind.APPLIES_TO, False, 0.7
        is_genus = _CHINESE_KIND.fullmatch(before) and after[:1] in "，。；（"
        return (RelationKind.KIND_OF, False, 0.8) if is_genus else None
    if not ends_phrase(definition.words, span) or after.startswith(
        (" is ", " are ", " /", " ×", " *", " +", " ÷", " −")
    ):
        return None
    if (found := _KIND_OF.fullmatch(before)) and not any(map(_breaks_phrase, found[1].split())):
        # "The mean of the squares" is how a thing is worked out, not what it is.
        return (
            None
            if after.startswith(" of ") and not before.startswith(("a ", "an "))
            else (RelationKind.KIND_OF, False, 0.85)
        )
    if _PART_OF.fullmatch(before):
        return RelationKind.PART_OF, False, 0.8
    if _MADE_OF.fullmatch(before):
        return RelationKind.PART_OF, True, 0.75
    return (RelationKind.APPLIES_TO, False, 0.7) if _USED_FOR.fullmatch(before) else None


def _breaks_phrase(word: str) -> bool:
    """A function word or a verb: what follows it is not the genus."""
    return word in STOP_WORDS or word.endswith("ing") or (word.endswith("s") and not word.endswith(("ss", "us")))
