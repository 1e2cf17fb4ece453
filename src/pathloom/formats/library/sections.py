"""A file of the studio as a resource for each section in which concepts were found."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pathloom.engine.course import Course, Passage, Resource, ResourceKind, Text
from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.library.items import Item, reading_minutes, whole_minutes
from pathloom.formats.library.texts import markdown_of, plain_text

MAX_TITLE = 150


def passages_in(course: Course, source: str) -> dict[str, Passage]:
    """By concept, its foremost passage in that file."""
    return {
        concept.key: passage
        for concept in course.concepts
        for passage in reversed(concept.passages)
        if passage.source == source
    }


def sections_of(whole: Resource, item: Item, passages: Mapping[str, Passage], course: Course) -> list[Resource]:
    """None for a text that has no headings."""
    if not whole.file:
        return _text_sections(whole, item, passages)
    is_video = whole.kind is ResourceKind.VIDEO
    groups: dict[int, list[str]] = {}  # by the page or second at which each starts
    heading = ""
    for key, passage in sorted(passages.items(), key=lambda each: (each[1].seconds or 0, each[1].page)):
        if not groups or not passage.heading or passage.heading != heading:
            start = (passage.seconds or 0) if is_video else passage.page
        groups.setdefault(start, []).append(key)
        heading = passage.heading
    sections = []
    for (start, keys), end in zip(groups.items(), [*list(groups)[1:], None], strict=True):
        title = passages[keys[0]].heading or ", ".join(course.concept_by_key[key].title.main for key in keys)
        section = replace(whole, title=_title(whole, title), concepts=tuple(keys))
        if is_video:
            minutes = whole_minutes(((end or 60 * whole.minutes) - start) / 60)
            sections.append(replace(section, seconds=start, minutes=minutes))
        else:
            blocks = [block for block in item.blocks if start <= block.page < (end or float("inf"))]
            sections.append(replace(section, page=start, minutes=reading_minutes(blocks)))
    return sections


def _text_sections(whole: Resource, item: Item, passages: Mapping[str, Passage]) -> list[Resource]:
    starts = [at for at, block in enumerate(item.blocks) if block.kind is BlockKind.HEADING]
    parts = [item.blocks[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
    parts = [part for part in parts if part[1:]]
    groups: dict[int, list[str]] = {}
    for key, passage in passages.items():
        namesakes = [at for at, part in enumerate(parts) if part[0].text == passage.heading]
        if not namesakes:
            return []
        groups.setdefault(max(namesakes, key=lambda at: _holds(parts[at], passage)), []).append(key)
    return [
        replace(
            whole,
            title=_title(whole, parts[at][0].text),
            concepts=tuple(keys),
            body=Text(markdown_of(parts[at][1:], item.images)),
            minutes=reading_minutes(parts[at]),
        )
        for at, keys in sorted(groups.items())
    ]


def _holds(blocks: Sequence[Block], passage: Passage) -> bool:
    return any(passage.text[:40] in plain_text(block) for block in blocks)


def _title(whole: Resource, section: str) -> Text:
    return whole.title if section == whole.title.main else Text(f"{whole.title}: {section}"[:MAX_TITLE])
