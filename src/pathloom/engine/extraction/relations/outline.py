"""Relations that the layout gives: what stands under a heading, a bullet, a line with a colon, or a table's head."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.corpus import Chapter, Sentence
from pathloom.engine.extraction.language import STOP_WORDS
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.relations.patterns import implied_relations
from pathloom.engine.extraction.relations.phrases import end_of, start_of
from pathloom.engine.extraction.relations.usage import Usage
from pathloom.engine.extraction.relations.wording import asserts, qualifiers_of
from pathloom.translation import gettext as _

# Each cue, its kind of relation, and whether what stands under it is the head.
_CUES = [
    (
        r"prerequisites?|prior knowledge|before you (?:start|begin)|builds? on|requires?|[预前先][备置修]",
        "prerequisite",
        True,
    ),
    (
        r"types|kinds|forms|classes|categories|varieties|examples|种类|类型|的分类|^分类$|分为|常见的?|常用的?",
        "kind-of",
        True,
    ),
    (
        r"parts|components|elements|structure|anatomy|stages|steps|phases|layers|consists? of|made (?:up )?of"
        r"|composed of|contains?|组成|构成|结构|步骤|阶段|要素|成分|包含",
        "part-of",
        True,
    ),
    (r"applications?|uses|used (?:in|for)|应用|用途|用于", "applies-to", False),
]
_CUE_PATTERNS = [(re.compile(rf"(?<![a-z])(?:{cue})(?![a-z])"), RelationKind(kind), up) for cue, kind, up in _CUES]
_LABEL = re.compile(r"[\d.、)）(（\s]*|[一二三四五六七八九十]+、|第.{1,3}[章节课]\s*")
_BEFORE_NAME = re.compile(rf"(?:{_LABEL.pattern})(?:the |an? )?", re.IGNORECASE)
_AFTER_NAME = re.compile(r"\s*(?:$|[:：(（=|.。;；—–]|- )")
_JOINED = re.compile(r",? (?:and|or|&) |, |[、和与]")
_MAX_LEAD_IN = 25  # words
_LEAD_IN, _ITEM = 100, 200  # depths, below those of any heading


_EXAMPLES = re.compile(r"examples?|e\.g\.|代表|举例|实例|例子|示例", re.IGNORECASE)


class _Cue(NamedTuple):
    kind: RelationKind
    upward: bool  # what stands under it is the head
    confidence: float


def outlined_relations(usage: Usage) -> Iterator[Relation]:
    for chapter in usage.corpus.chapters:
        for above, line in _nesting(usage, chapter):
            yield from _examples(usage, above[-1], line)
            yield from _fragment(usage, above[-1], line)
            keys = _named(usage, line)
            if not keys or not (found := _parent(usage, above)):
                continue
            parent, line_above, cue = found
            if cue and cue.confidence < 0.7 and line.kind is not BlockKind.ITEM:
                cue = None  # a plural alone says nothing of the headings under it
            if not cue and line_above is chapter.sentences[0] and line.kind is BlockKind.HEADING:
                continue  # a chapter's title is as often its goal as its starting point
            evidence = (usage.passage(line_above.number), usage.passage(line.number))
            qualifiers = qualifiers_of(line_above.text, headings=f"{line.heading}\n{chapter.title}")
            reason = _("“%(line)s” stands under “%(heading)s”.")
            for key in keys:
                said = reason % {"line": usage.title(key), "heading": above[-1].text.rstrip(":：")[:80]}
                if cue:
                    head, tail = (key, parent) if cue.upward else (parent, key)
                    yield Relation(
                        head,
                        cue.kind,
                        tail,
                        0.6 if line.kind is BlockKind.HEADING else cue.confidence,
                        said,
                        evidence,
                        qualifiers,
                    )
                if not cue or cue.kind is not RelationKind.PREREQUISITE:
                    yield Relation(parent, RelationKind.PREREQUISITE, key, 0.6, said, evidence, qualifiers)


def _fragment(usage: Usage, above: Sentence, line: Sentence) -> Iterator[Relation]:
    """A bullet such as "Part of the cell" has the line above it for its subject."""
    if line.kind is BlockKind.ITEM and line.number in usage.spans and len(named := _named(usage, above)) == 1:
        for each in implied_relations(usage, named[0], line):
            yield replace(each, evidence=(usage.passage(above.number), *each.evidence))


def _examples(usage: Usage, header: Sentence, row: Sentence) -> Iterator[Relation]:
    """What a table's column of examples holds is a kind of the row's first concept."""
    columns, cells = header.text.split(" | "), row.text.split(" | ")
    if row.kind is not BlockKind.TABLE or len(columns) != len(cells) or len(named := _named(usage, row)) != 1:
        return
    for span in usage.spans[row.number][1:]:
        if _EXAMPLES.fullmatch(columns[row.text.count(" | ", 0, start_of(row.words, span))]):
            reason = _("A table gives it as an example.")
            yield Relation(span.key, RelationKind.KIND_OF, named[0], 0.8, reason, (usage.passage(row.number),))


def _nesting(usage: Usage, chapter: Chapter) -> Iterator[tuple[list[Sentence], Sentence]]:
    """Each heading, bullet and row, with the lines that it stands under, the nearest last."""
    stack: list[tuple[int, Sentence]] = []
    previous = -1
    for sentence in chapter.sentences:
        opens, previous = sentence.block != previous, sentence.block
        level = usage.corpus.block_of(sentence).level
        if sentence.kind is BlockKind.HEADING:
            depth = level
        elif sentence.kind is BlockKind.ITEM and opens:
            depth = _ITEM + level
        elif sentence.kind is BlockKind.TABLE:
            depth = _ITEM if opens else _ITEM + 1
        elif sentence.kind is BlockKind.PARAGRAPH:
            depth = _LEAD_IN
        else:
            continue
        while stack and stack[-1][0] >= depth:
            stack.pop()
        if stack and (depth != _LEAD_IN or chapter.document.slides):
            yield [line for _depth, line in stack], sentence
        if depth != _LEAD_IN or sentence.text.endswith((":", "：")):
            stack.append((depth, sentence))


def _named(usage: Usage, line: Sentence) -> list[str]:
    """The concepts that a line is about: it opens with their names, and ends there or goes on to explain them."""
    keys: list[str] = []
    spans, at = usage.spans.get(line.number, []), 0
    for span in spans:
        if not (_JOINED if keys else _BEFORE_NAME).fullmatch(line.text, at, start_of(line.words, span)):
            break
        keys.append(span.key)
        at = end_of(line.words, span)
    return keys if keys and _AFTER_NAME.match(line.text, at) else []


def _parent(usage: Usage, above: list[Sentence]) -> tuple[str, Sentence, _Cue | None] | None:
    """The concept that a line stands under, the line that names it, and what that says of the list."""
    line = above[-1]
    if len(line.words) > _MAX_LEAD_IN or not asserts(line.text.rstrip("?？")):
        return None
    if len(named := _named(usage, line)) == 1 and line.kind is not BlockKind.TABLE:
        # Bullets under "Organelles" are organelles, more often than not.
        last = line.words[usage.spans[line.number][0].end - 1]
        is_plural = last.key != last.text.lower() and not last.key.endswith("ic")
        return named[0], line, _Cue(RelationKind.KIND_OF, True, 0.6) if is_plural else None
    spans = usage.spans.get(line.number, [])
    text = line.text.partition("|")[0]
    spans = [span for span in spans if end_of(line.words, span) <= len(text)]
    for span in reversed(spans):
        text = text[: start_of(line.words, span)] + "§" + text[end_of(line.words, span) :]
    text = text.lower()
    for pattern, kind, upward in _CUE_PATTERNS:
        if not (cue := pattern.search(text)):
            continue
        if len(spans) == 1 and _cue_is_about(text, cue):
            return spans[0].key, line, _Cue(kind, upward, 0.8)
        # A bare "Types" speaks of the heading above it.
        if not spans and len(line.words) <= 4 and len(above) > 1 and len(named := _named(usage, above[-2])) == 1:
            return named[0], above[-2], _Cue(kind, upward, 0.8)
    return None


def _cue_is_about(text: str, cue: re.Match[str]) -> bool:
    """ "Types of §" and "§ has three parts", but not "Types of § disorders"."""
    at = text.index("§")
    if at < cue.start():
        between = text[at + 1 : cue.start()].split()
        return len(between) <= 4 and len("".join(between)) <= 25 and not text[cue.end() :].startswith(" of ")
    following = re.match(r"\s*(\w*)", text[at + 1 :])
    ends = following is not None and following[1] in {"", "include", "有", "包括", *STOP_WORDS}
    return ends and text[cue.end() : at].strip() in ("", ":", "of", "for", "of the", "of a", "of an")
