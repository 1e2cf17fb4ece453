"""Relations that a sentence states, after Hearst (1992): the words between two concepts, or two lists of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, product

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.corpus import Sentence
from pathloom.engine.extraction.language import has_chinese, split_words
from pathloom.engine.extraction.relations.phrases import end_of, ends_phrase, opens_clause, start_of
from pathloom.engine.extraction.relations.usage import Span, Usage
from pathloom.engine.extraction.relations.wording import qualifiers_of
from pathloom.translation import gettext as _

_MAX_GAP = 90  # characters


@dataclass(frozen=True)
class _Pattern:
    kind: RelationKind
    confidence: float
    between: re.Pattern[str]
    after: re.Pattern[str] | None  # what must follow the second concept; without it, its phrase must end there
    backward: bool  # the second concept is the head
    subject: bool  # the first concept must open a clause


def _pattern(kind: RelationKind, confidence: float, shape: str, *, subject: bool = True) -> _Pattern:
    """In `shape`, H is the head and T the tail."""
    between, after = re.split("[HT]", shape)[1:]
    ending = re.compile(after.strip()) if after else None
    return _Pattern(kind, confidence, re.compile(between.strip()), ending, shape[0] == "T", subject)


_BEFORE, _PART, _KIND, _APPLIES, _RELATED = RelationKind
_IS = r"(?:, which |that )?(?:is|are)"
_WHICH = r"(?:, which )?"
_SOME = r"(?:(?:one|two|three|four|five|six|several|many|some|another|\d+|one or more|two or more|one of) ?)?"
_ADJECTIVE = r"(?:(?:main|major|key|basic|important|essential|common|special|specific|particular|different) )?"
_KINDS = r"(?:kind|type|form|class|sort|variety|subtype|subclass|category|case|example|instance)s?"
_PARTS = r"(?:part|component|element|constituent|stage|step|phase|layer|subunit|building block|branch)(?:e?s)?"
_LEARN = r"(?:understand|learn|study|master|know)(?:ing)?"
_AN = r"(?:一[种类个]|某种)"
_LIKE = r"(?:[\u4e00-\u9fff]{1,12}的)?"

_PATTERNS = [
    _pattern(_KIND, 0.9, rf"H {_IS} {_SOME}{_ADJECTIVE}{_KINDS} of T"),
    _pattern(_KIND, 0.8, rf"H [,:–—-] {_SOME}{_ADJECTIVE}{_KINDS} of T"),
    _pattern(_KIND, 0.75, rf"H {_IS}(?: one of)? T"),
    _pattern(_KIND, 0.75, r"T (?:[,(] ?)?(?:such as|e\.g\.,?) H", subject=False),
    _pattern(_KIND, 0.8, r"H (?:, )?(?:and|or) other T", subject=False),
    _pattern(_KIND, 0.8, r"T (?:can be|is|are) (?:classified|categori[sz]ed) (?:into|as either) H"),
    _pattern(_KIND, 0.75, r"T include H"),
    _pattern(_PART, 0.9, rf"H {_IS} {_SOME}{_ADJECTIVE}{_PARTS} of T"),
    _pattern(_PART, 0.8, rf"H [,:–—-] {_SOME}{_ADJECTIVE}{_PARTS} of T"),
    _pattern(_PART, 0.85, rf"T {_WHICH}(?:consists? of|comprises?) ?{_SOME} H"),
    _pattern(_PART, 0.85, rf"T {_IS} (?:composed|made up|made|built) (?:of|from) ?{_SOME} H"),
    _pattern(_PART, 0.85, rf"T (?:has|have|consists? of) {_SOME}{_ADJECTIVE}{_PARTS} ?[:,—] H"),
    _pattern(_PART, 0.7, rf"T {_WHICH}(?:contains?|includes) ?{_SOME} H"),
    _pattern(_PART, 0.75, rf"H {_WHICH}(?:makes? up|forms? part of) T"),
    _pattern(_PART, 0.65, rf"H {_IS} (?:found|located|contained) (?:in|inside|within) T"),
    _pattern(_BEFORE, 0.9, rf"H {_IS} (?:prerequisites?|foundations?|basis) (?:for|of|to)(?: {_LEARN})? T"),
    _pattern(_BEFORE, 0.85, rf"H {_IS} (?:needed|required|necessary|essential) (?:for|to|before)(?: {_LEARN})? T"),
    _pattern(_BEFORE, 0.65, rf"T {_WHICH}(?:requires?|needs?|builds? (?:up)?on|depends? (?:up)?on|rel(?:y|ies) on) H"),
    _pattern(_BEFORE, 0.9, r"T (?:requires?|assumes?) (?:understanding|knowledge) of H", subject=False),
    _pattern(_BEFORE, 0.75, rf"T {_IS} (?:based on|derived from|calculated from|defined in terms of) H"),
    _pattern(
        _BEFORE, 0.85, rf"T , (?:you|we|students|one) (?:must|should|needs? to)(?: first)? {_LEARN} H", subject=False
    ),
    _pattern(_BEFORE, 0.6, r"H (?:→|->|⇒) T", subject=False),
    _pattern(_APPLIES, 0.85, rf"H (?:appl(?:y|ies)|(?:{_IS}|can be) applied) (?:to|in) T"),
    _pattern(_APPLIES, 0.75, rf"H (?:{_IS}|can be|[:–—-]) used (?:in|for|on|to [a-z]+) T"),
    _pattern(_APPLIES, 0.7, rf"H {_WHICH}(?:measures?|estimates?|predicts?|explains?|governs?) T"),
    _pattern(_APPLIES, 0.65, r"T (?:uses?|makes? use of) H"),
    _pattern(_RELATED, 0.8, rf"H {_IS} (?:related|linked|similar|connected|proportional|analogous) to T"),
    _pattern(_RELATED, 0.8, rf"H (?:{_IS} (?:associated with|opposite of)|differs? from|contrasts? with) T"),
    _pattern(_RELATED, 0.8, r"H (?:vs\.?|versus|, as opposed to) T", subject=False),
    _pattern(_RELATED, 0.7, r"H (?:causes?|affects?|produces?|leads? to|results? in|increases?|reduces?) T"),
    _pattern(_KIND, 0.9, r"H [都也]?(?:是|属于) T 的(?:一种|一类|特例|一个特例|一个例子)(?:[，。；]|$|形式|类型)"),
    _pattern(_KIND, 0.85, rf"H [都也]?(?:是{_AN}{_LIKE}|属于{_AN}?|[：:]{_AN}) T"),
    _pattern(_KIND, 0.75, rf"H [都也]?是{_LIKE} T"),
    _pattern(_KIND, 0.8, r"T (?:可以?|又|主要|通常)*分[为成](?:[两二三四五几][种类]：)? H"),
    _pattern(_KIND, 0.85, r"T 的(?:种类|类型)(?:有|包括|：)+ H", subject=False),
    _pattern(_KIND, 0.7, r"T [，（](?:例如|比如|如) H", subject=False),
    _pattern(_KIND, 0.8, rf"H 等{_LIKE} T", subject=False),
    _pattern(
        _PART,
        0.9,
        r"H [都也]?是 T 的(?:一个?|重要|基本|主要|核心|关键)*(?:组成)?(?:部分|成分|组件|步骤|阶段|分支|单位)",
    ),
    _pattern(
        _PART, 0.85, r"T (?:主要|通常|一般|是|都)*由(?:[一两三多]个|许多|若干)? H 等?(?:[两三四几]个?部分)?所?[组构]成"
    ),
    _pattern(_PART, 0.7, r"T [中内]?(?:主要|通常|都|还)*(?:包含|含有|包括)了?(?:[一两三多]个)?：? H"),
    _pattern(_PART, 0.75, r"H (?:共同)?[组构]成了? T"),
    _pattern(_BEFORE, 0.9, r"H 是(?:学习|理解|掌握)? T 的(?:重要|必要)?(?:基础|前提|先决条件|前置知识|预备知识)"),
    _pattern(_BEFORE, 0.9, r"T (?:之?前)?，?(?:需要?|要|必须|应该?|首?先)+(?:学习|掌握|理解|了解) H", subject=False),
    _pattern(_BEFORE, 0.65, r"T 是?(?:依赖于?|基于|取决于|需要) H"),
    _pattern(_BEFORE, 0.85, r"T 是?(?:建立在|以) H (?:的基础|之上|为基础)"),
    _pattern(_APPLIES, 0.8, r"H (?:可以?|通常|常常?|主要|广泛|也|被|：)*(?:[应适]?用于|用来)(?:[\u4e00-\u9fff]{2})? T"),
    _pattern(_APPLIES, 0.65, r"T (?:可以|通常)?(?:使用|采用|利用)了? H"),
    _pattern(
        _RELATED, 0.8, r"H [与和跟] T (?:密切|紧密)?(?:相关|有关|类似|相似|相反|相对|成[正反]比|的[区关联][别系])"
    ),
    _pattern(_RELATED, 0.7, r"H (?:会|可能|可以)*(?:类似于|导致|影响|产生|引起)了? T"),
]
# "Types of RNA include …", where the cue stands before the first concept.
_LEAD_INS = [
    (re.compile(rf"\b{_KINDS} of (?:an? |the )?$", re.IGNORECASE), _KIND),
    (re.compile(rf"\b{_PARTS} of (?:an? |the )?$", re.IGNORECASE), _PART),
]
_LISTING = re.compile(r"(?:is|are|includes?|including)? ?[:—]?")
_VERB = re.compile(r"(?:is|are|was|were|has|have|can|may|will|do|does)\b")
_ASIDE = re.compile(r"\([^()]*\)|（[^（）]*）|[“”\"「」]")
_FILLER = re.compile(r"\b(?:an?|the|also|often|usually|typically|generally|mainly|both|all|closely|directly|widely)\b")
_JOINER = re.compile(r",|(?:, )?(?:and|or)|[、和与及或]|以及|或者")


def stated_relations(usage: Usage) -> Iterator[Relation]:
    reason = _("The text says so.")
    for number, spans in usage.spans.items():
        sentence = usage.corpus.sentences[number]
        for left, right in pairwise(_lists(sentence, spans)):
            for head, kind, tail, confidence in _match(sentence, left, right):
                headings = f"{sentence.heading}\n{usage.corpus.chapters[sentence.chapter].title}"
                rest = sentence.text[end_of(sentence.words, right[-1]) :]
                qualifiers = qualifiers_of(
                    sentence.text, rest=rest, headings=headings, names=(usage.title(head), usage.title(tail))
                )
                yield Relation(head, kind, tail, confidence, reason, (usage.passage(number),), qualifiers)


def implied_relations(usage: Usage, subject: str, line: Sentence) -> Iterator[Relation]:
    """What a fragment says once its subject, and if need be "is", stand before it."""
    name = usage.title(subject)
    for lead in (name, f"{name}是") if has_chinese(line.text) else (f"{name} ", f"{name} is "):
        before = split_words(lead)
        words = [*before, *(word._replace(start=word.start + len(lead)) for word in line.words)]
        spans = [Span(key, first + len(before), end + len(before)) for key, first, end in usage.spans[line.number]]
        whole, own = replace(line, text=lead + line.text, words=words), Span(subject, 0, len(split_words(name)))
        # A bare name is a topic, not a statement: "Osmosis" under "Diffusion" does not say that diffusion is osmosis.
        if own.end and line.text[: start_of(line.words, usage.spans[line.number][0])].strip().lower() not in (
            "",
            "the",
        ):
            for head, kind, tail, confidence in _match(whole, [own], _lists(whole, spans)[0]):
                qualifiers = qualifiers_of(
                    line.text, rest=whole.text[end_of(words, spans[-1]) :], headings=line.heading
                )
                evidence = (usage.passage(line.number),)
                yield Relation(head, kind, tail, confidence - 0.05, _("The text says so."), evidence, qualifiers)


def _gap(sentence: Sentence, left: Span, right: Span) -> str:
    text = sentence.text[end_of(sentence.words, left) : start_of(sentence.words, right)]
    return " ".join(_FILLER.sub("", _ASIDE.sub("", text.lower())).split())


def _lists(sentence: Sentence, spans: list[Span]) -> list[list[Span]]:
    """Concepts joined by commas or "and" stand together."""
    lists = [[spans[0]]]
    for left, right in pairwise(spans):
        gap = _gap(sentence, left, right)
        if left.key == right.key and gap in ("(", "（"):
            lists[-1][-1] = Span(left.key, lists[-1][-1].first, min(right.end + 1, len(sentence.words)))
        elif _JOINER.fullmatch(gap) and not (gap == "," and _in_opening(sentence, lists[-1][0])):
            lists[-1].append(right)
        else:
            lists.append([right])
    return lists


def _classifies(sentence: Sentence, span: Span, rest: str) -> bool:
    """ "Is an acid" and "are acids" do; "is the mean", "are acidic" and "is a sample of" do not."""
    last = sentence.words[span.end - 1]
    is_noun = sentence.words[span.first - 1].key in ("a", "an") or last.key != last.text.lower()
    return is_noun and not rest.startswith("of ")


def _in_opening(sentence: Sentence, span: Span) -> bool:
    """As "plants" is in "In plants, chloroplasts are …"."""
    opening = sentence.text[: start_of(sentence.words, span)]
    return "," not in opening and opening.startswith(("In ", "For ", "During ", "Unlike ", "Like ", "With ", "Among "))


@lru_cache(maxsize=10_000)
def _is_known(gap: str) -> bool:
    return bool(_LISTING.fullmatch(gap)) or any(pattern.between.fullmatch(gap) for pattern in _PATTERNS)


def _match(sentence: Sentence, left: list[Span], right: list[Span]) -> list[tuple[str, RelationKind, str, float]]:
    words, gap = sentence.words, _gap(sentence, left[-1], right[0])
    if not gap or len(gap) > _MAX_GAP or not _is_known(gap):
        return []
    rest = _ASIDE.sub("", sentence.text[end_of(words, right[-1]) :]).lstrip()
    opens_next_clause = len(right) > 1 and _VERB.match(rest) and _gap(sentence, *right[-2:]).startswith(",")
    whole = right if ends_phrase(words, right[-1]) and not opens_next_clause else right[:-1]
    opening = sentence.text[: start_of(words, left[0])][-_MAX_GAP:]
    for cue, kind in _LEAD_INS if _LISTING.fullmatch(gap) else ():
        if cue.search(opening):
            return [(each.key, kind, left[-1].key, 0.85) for each in whole]
    if re.fullmatch(_IS, gap) and not _classifies(sentence, right[0], rest):
        return []
    for pattern in _PATTERNS:
        if not pattern.between.fullmatch(gap) or (pattern.after and not pattern.after.match(rest)):
            continue
        if pattern.subject and not opens_clause(words, left[0]):
            continue
        firsts = left[-1:] if pattern.backward and not pattern.subject else left
        pairs = [(first.key, second.key) for first, second in product(firsts, right if pattern.after else whole)]
        ends = [pair[::-1] for pair in pairs] if pattern.backward else pairs
        if ends:
            return [(head, pattern.kind, tail, pattern.confidence) for head, tail in ends]
    return []
