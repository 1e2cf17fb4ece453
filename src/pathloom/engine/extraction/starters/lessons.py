"""A concept's lesson: its definition, then the slides or paragraphs that teach it, each with its source."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pathloom.engine.course import RelationKind
from pathloom.engine.extraction.language import has_chinese, split_sentences, term_key
from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.engine.extraction.quoting import as_image, as_line, as_markdown, as_table
from pathloom.engine.extraction.starters.excerpts import Excerpt
from pathloom.engine.extraction.starters.phrases import tidy
from pathloom.engine.extraction.starters.statements import Statement
from pathloom.engine.extraction.starters.study import Study, Syllabus

MAX_ROWS = 30  # of a table
MAX_LINKS = 8
MAX_BLOCK = 2500  # characters, past which a paragraph keeps only its sentences on the concept
MAX_EXCERPT = 20_000  # characters


def write_lesson(syllabus: Syllabus, study: Study, compared: Sequence[Study], quoted: Sequence[Statement]) -> str:
    """Markdown, or nothing if the material has nothing to say.

    `compared` are the neighbours that its tasks ask about, and `quoted` the passages.
    """
    concept, say = study.concept, study.say
    definition = tidy(concept.definition)
    body = [part for excerpt in study.sources.excerpts for part in _excerpt(syllabus, study, excerpt)]
    body = _cited_once(study, body)
    for passage in study.sources.loose[:3]:
        if term_key(passage.text) not in (
            term_key(study.name),
            term_key(definition),
            term_key(study.name + definition),
        ):
            body.append(as_markdown(tidy(passage.text)))
        if definition or body:
            body.append(say.source(passage))
    body += _further(study, quoted, " ".join(body))
    if not definition and not body:
        return ""
    head = [say("pair", name=concept.title, text=definition)] if definition else []
    if aliases := [name for name in concept.aliases if term_key(name) != term_key(study.name)]:
        head.append(say("aliases", names=say("comma").join(aliases)))
    if concept.attributes:
        head.append(_bullets([say("pair", name=name, text=text) for name, text in sorted(concept.attributes.items())]))
    shown = " ".join(excerpt.text for excerpt in study.sources.excerpts)
    related = [*link_sentences(syllabus, study).values()]
    related += [
        say("pair", name=other.name, text=other.description) for other in compared if other.description not in shown
    ]
    tail = [f"## {say('related')}", _bullets(related)] if related else []
    return "\n\n".join(filter(None, [*head, *body, *tail]))


def link_sentences(syllabus: Syllabus, study: Study) -> dict[tuple[str, RelationKind, str], str]:
    """The kinds and parts that the lesson states."""
    links = [each for each in syllabus.links[study.key] if each.kind in (RelationKind.KIND_OF, RelationKind.PART_OF)]
    return {
        link.triple: study.say(link.kind, head=syllabus.studies[link.head].name, tail=syllabus.studies[link.tail].name)
        for link in sorted(links, key=lambda link: (link.head != study.key, -link.confidence))[:MAX_LINKS]
        if link.confidence >= syllabus.trusted and not link.qualifiers.get("condition")
    }


def _further(study: Study, quoted: Sequence[Statement], shown: str) -> list[str]:
    # A statement's first letter may have become a capital.
    missing = {each.sentence.number: each for each in quoted if as_line(each.text)[1:] not in shown}
    parts = [f"## {study.say('more')}"] if missing and shown else []
    for source, run in groupby(sorted(missing), lambda number: study.say.source(missing[number].place)):
        parts += [*(as_line(missing[number].text) for number in run), source]
    return parts


def _cited_once(study: Study, parts: list[str]) -> list[str]:
    """Paragraphs that follow one another from one place share a line for their source."""
    sources = {study.say.source(excerpt.place) for excerpt in study.sources.excerpts}
    cited = [at for at, part in enumerate(parts) if part in sources]
    repeated = {at for at, following in pairwise(cited) if parts[at] == parts[following]}
    return [part for at, part in enumerate(parts) if at not in repeated]


def _excerpt(syllabus: Syllabus, study: Study, excerpt: Excerpt) -> Iterator[str]:
    say, place = study.say, excerpt.place
    parts = []
    for kind, run in groupby(excerpt.blocks, lambda block: block.kind):
        blocks = list(run)
        if kind is BlockKind.ITEM:
            parts.append(_list(blocks))
        elif kind is BlockKind.NOTE:
            parts.append(say("notes", text=" ".join(_prose(syllabus, study, block.text) for block in blocks)))
        else:
            parts += [_block(syllabus, study, excerpt, block) for block in blocks]
    room = MAX_EXCERPT
    parts = [part for part in parts if part and (room := room - len(part)) > 0]
    if picture := excerpt.document.page_images.get(place.page):
        parts.append(as_image(picture, say.around("slide-picture", page=place.page, title=excerpt.heading)))
    if parts:
        yield from [f"## {as_line(excerpt.heading)}"] if excerpt.document.slides and excerpt.heading else []
        yield from parts
        yield say.source(place)


def _block(syllabus: Syllabus, study: Study, excerpt: Excerpt, block: Block) -> str:
    match block.kind:
        case BlockKind.HEADING:
            return "" if block.text == excerpt.heading else f"**{as_line(block.text)}**"
        case BlockKind.TABLE if any(block.rows):
            rows = [
                row
                for number, row in enumerate(block.rows)
                if number < MAX_ROWS or study.key in syllabus.naming.called(row[0] if row else "")
            ]
            return f"{as_line(tidy(block.text))}\n\n{as_table(rows)}".strip()
        case BlockKind.FIGURE if block.image and excerpt.place.page not in excerpt.document.page_images:
            description = block.text or study.say.around("figure", place=study.say.place(excerpt.place))
            return f"{as_image(block.image, description[:300])}\n\n{as_line(tidy(block.text))}".strip()
        case BlockKind.CODE:
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", block.text))])
            return f"{fence}\n{block.text}\n{fence}"
    return as_markdown(_prose(syllabus, study, block.text))


def _prose(syllabus: Syllabus, study: Study, text: str) -> str:
    text = tidy(text)
    if "[ref]" not in text and len(text) <= MAX_BLOCK:
        return text
    sentences = [each for each in split_sentences(text) if "[ref]" not in each]
    if len(text) > MAX_BLOCK:
        named = {at for at, each in enumerate(sentences) if study.key in syllabus.naming.named_in(each)} or {0}
        sentences = [each for at, each in enumerate(sentences) if named & {at, at - 1}]
    return ("" if has_chinese(text) else " ").join(sentences)


def _list(items: Sequence[Block]) -> str:
    lines: list[str] = []
    levels: list[int] = []  # of the lists that are open
    for item in items:
        levels = [*(level for level in levels if level < item.level), item.level]
        number = re.fullmatch(r"\(?(\d{1,3})[.)、]?", item.label)
        marker = (
            f"{number[1]}. {as_line(tidy(item.text))}" if number else f"- {as_line(f'{item.label} {tidy(item.text)}')}"
        )
        lines.append("    " * (len(levels) - 1) + marker)
    return "\n".join(lines)


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
