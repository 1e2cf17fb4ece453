"""SubRip and WebVTT subtitles, as paragraphs that know their time."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from pathloom.engine.extraction.language import has_chinese
from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.documents.content import Content, tidy

PAUSE = 2.0  # seconds of silence that end a paragraph
PARAGRAPH_BYTES = 400  # after which a paragraph ends with its sentence; at twice this it ends anyway

_TIME = r"(?:(\d{1,3}):)?(\d{1,2}):(\d{1,2})(?:[.,](\d{1,3}))?"
TIMING = re.compile(rf"^[ \t]*{_TIME} *--> *{_TIME}.*$", re.MULTILINE)
_MARKUP = re.compile(r"</?(?:[biuc]|v|font|lang|ruby|rt)\b[^<>]*>|<[\d:.]+>|\{\\[^{}]*\}")
_SOUND = re.compile(
    r"^(?:>>|- )|[♪♫]|\[[A-Za-z\u4e00-\u9fff _]{2,30}\]|[(（](?:laugh\w*|applause|music|音乐|笑|掌声)[)）]"
)
_CLOSED = re.compile(r"[.!?。！？][\"”’)）]?$")


class _Cue(NamedTuple):
    start: float
    end: float
    lines: list[str]


def read_subtitles(text: str) -> Content:
    cues = list(_without_repeats(cues_of(text)))
    # Subtitles in two languages give each a line of every cue.
    if sum(len(set(map(has_chinese, cue.lines))) == 2 for cue in cues) > len(cues) / 2:
        tracks = [
            [cue._replace(lines=[line for line in cue.lines if has_chinese(line) == chinese]) for cue in cues]
            for chinese in (True, False)
        ]
    else:
        tracks = [cues]
    blocks = [block for track in tracks for block in _paragraphs([cue for cue in track if cue.lines])]
    return Content(sorted(blocks, key=lambda block: block.seconds or 0))


def cues_of(text: str, *, sounds: bool = False) -> Iterator[_Cue]:
    """Without markup. `sounds` keeps the likes of [applause], which captions need."""
    timings = list(TIMING.finditer(text))
    for timing, after in zip(timings, [*timings[1:], None], strict=False):
        body = text[timing.end() : after.start() if after else None]
        # What follows a blank line is the next cue's number, or a comment.
        said = re.sub(r"\n\d+\s*$", "", body) if after else body
        said = re.split(r"\n\s*\n", said.strip() if body.count("\n\n") > 1 or not body.startswith("\n\n") else "")[0]
        bare = (html.unescape(_MARKUP.sub("", line)).strip() for line in said.split("\n"))
        lines = (tidy(line if sounds else _SOUND.sub("", line)) for line in bare)
        yield _Cue(_seconds(*timing.groups()[:4]), _seconds(*timing.groups()[4:]), [line for line in lines if line])


def _seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    return 3600 * int(hours or 0) + 60 * int(minutes) + float(f"{seconds}.{fraction or 0}")


def _without_repeats(cues: Iterator[_Cue]) -> Iterator[_Cue]:
    """Live captions roll: each cue repeats the end of the last one, or adds words to it."""
    last = _Cue(0, 0, [])
    for cue in cues:
        shown = last.lines if cue.start - last.end < PAUSE else []
        kept = next(
            n for n in range(min(len(shown), len(cue.lines), 5), -1, -1) if shown[len(shown) - n :] == cue.lines[:n]
        )
        lines = cue.lines[kept:]
        if lines and shown and not kept and re.match(rf"{re.escape(shown[-1])}(?![A-Za-z])", lines[0]):
            lines = [lines[0].removeprefix(shown[-1]).strip(), *lines[1:]]
        if lines:
            yield cue._replace(lines=lines)
        last = cue if cue.lines else last


def _paragraphs(cues: list[_Cue]) -> Iterator[Block]:
    # Chinese subtitles have no punctuation as a rule: the end of a cue stands for it.
    bare = sum(bool(re.search("[，。！？,.]", "".join(cue.lines))) for cue in cues) < len(cues) / 5
    text, start = "", 0.0
    for cue, after in zip(cues, [*cues[1:], None], strict=False):
        start = start if text else cue.start
        text += "\n".join(cue.lines)
        size, closed = len(text.encode()), bool(_CLOSED.search(text))
        pause = after.start - cue.end if after else 99
        ends = pause >= PAUSE * (1 if closed or bare else 3) or size > PARAGRAPH_BYTES * (1 if closed or bare else 2)
        if bare and has_chinese(text[-1]):
            text += "。" if ends or pause > PAUSE / 4 else "，"
        text += "\n"
        if ends:
            yield Block(BlockKind.PARAGRAPH, tidy(text), seconds=int(start))
            text = ""
