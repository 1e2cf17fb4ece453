"""Moodle's GIFT format. The reference is Moodle's importer, question/format/gift/format.php."""

import re
from collections.abc import Iterator
from functools import partial

from pathloom.errors import InputError
from pathloom.formats.questions.answers import (
    Answer,
    Choice,
    Key,
    Numeric,
    Pairs,
    Typed,
    between,
    near,
    number,
    true_or_false,
)
from pathloom.formats.questions.collecting import Collector, Question, asks_nothing, marked_by_hand
from pathloom.formats.questions.markup import Markup, blank_mark, loose_html, plain_text
from pathloom.formats.questions.moodle import category_name, convert
from pathloom.translation import gettext as _

# An escaped sign is a private-use character until the question has been taken apart.
_SIGNS = {sign: chr(0x10FF00 + at) for at, sign in enumerate("\\:#={}~n")}
_UNESCAPE = {ord(held): "\n" if sign == "n" else sign for sign, held in _SIGNS.items()}
# Typed LaTeX keeps its \neq and \nu.
_ESCAPED = re.compile(r"\\(?!n(?:eq?|u|abla|ot|otin|eg)\b(?![.)]))([\\:#={}~n])")
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_TITLE = re.compile(r"::(.*?)::", re.DOTALL)
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d*)?)%")
_TRUTH = re.compile(r"\s*(T|F|TRUE|FALSE|[Tt]rue|[Ff]alse)\s*(?:#|$)")
_ANSWERS = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE|[Tt]rue|[Ff]alse)\s*[#}])")
_IN_LATEX = re.compile(r"(?:[\^_}]|\\[a-zA-Z]+)\Z")


def looks_like_gift(text: str) -> bool:
    blocks = [block for block in _blocks(text) if not block.startswith("$CATEGORY:")]
    questions = sum(bool(_ANSWERS.search(block) or _TITLE.match(block)) for block in blocks)
    return 2 * questions >= len(blocks) and any(_ANSWERS.search(block) or "{}" in block for block in blocks)


def read_gift(text: str, collector: Collector) -> None:
    category = ""
    blocks = list(_blocks(text))
    collector.expect(len(blocks))
    for block in blocks:
        if block.startswith("$CATEGORY:"):
            category = category_name(block.removeprefix("$CATEGORY:").translate(_UNESCAPE))
            continue
        title = _TITLE.match(block)
        body = block[title.end() :].strip() if title else block
        spans = _answer_spans(body)
        stem = _FORMAT.sub("", _with_blanks(body, spans, "_____"), count=1)
        collector.add(
            partial(_question, body, spans),
            name=plain_text(loose_html(title[1].translate(_UNESCAPE))) if title else "",
            words=plain_text(loose_html(stem.translate(_UNESCAPE))),
            kind=_kind(body[spans[0][0] + 1 : spans[0][1] - 1]) if spans else "description",
            category=category,
        )


def _blocks(text: str) -> Iterator[str]:
    """Blank lines part questions. Typed files also have them between answers, and lack them between questions."""
    lines: list[str] = []
    depth, paused, answered = 0, False, False
    for line in _ESCAPED.sub(lambda found: _SIGNS[found[1]], text).split("\n"):
        bare = line.strip()
        if bare.startswith("//"):
            continue
        if not bare:
            paused = True
            continue
        goes_on = depth > 0 and bare[0] in "=~#}"
        starts = bare.startswith(("::", "$CATEGORY:")) or (answered and "{" in bare and not bare.startswith("{"))
        if lines and ((paused and not goes_on) or starts or lines[0].startswith("$CATEGORY:")):
            yield "\n".join(lines).strip()
            lines, depth = [], 0
        lines.append(line.rstrip() if lines else bare)
        was_open, depth = depth > 0, depth + bare.count("{") - bare.count("}")
        paused, answered = False, depth == 0 and bare.endswith("}") and bool(was_open or _ANSWERS.search(bare))
    if lines:
        yield "\n".join(lines).strip()


def _answer_spans(body: str) -> list[tuple[int, int]]:
    """Where the answers stand, with their braces. Other braces are taken for LaTeX that was not escaped."""
    spans, depth, start = [], 0, 0
    for brace in re.finditer("[{}]", body):
        if brace[0] == "{":
            start, depth = start if depth else brace.start(), depth + 1
        elif depth:
            depth -= 1
            if not depth:
                spans.append((start, brace.end()))
    marked = [span for span in spans if _ANSWERS.match(body, span[0])]
    apart = [span for span in spans if not _IN_LATEX.search(body[max(span[0] - 20, 0) : span[0]])]
    return [span for span in marked if span in apart] or marked[-1:] or apart[-1:] if len(spans) < 500 else []


def _with_blanks(body: str, spans: list[tuple[int, int]], blank: str = "") -> str:
    for at, (start, end) in reversed(list(enumerate(spans))):
        # Answers after the whole sentence leave no gap in it.
        closes = len(spans) == 1 and (not body[end:] or (body[end:] == "." and body[:start].rstrip()[-1:] in "?.？"))
        body = body[:start] if closes else body[:start] + (blank or blank_mark(at)) + body[end:]
    return body


def _kind(answers: str) -> str:
    answers = _split_solution(answers)[0]
    if not answers:
        return "essay"
    if answers.startswith("#"):
        return "numerical"
    if "~" in answers:
        return "multichoice"
    if "=" in answers and "->" in answers:
        return "match"
    return "truefalse" if _TRUTH.match(answers) else "shortanswer"


def _split_solution(answers: str) -> tuple[str, str]:
    before, found, after = answers.rpartition("####")
    return (before.strip(), after) if found else (answers.strip(), "")


def _question(body: str, spans: list[tuple[int, int]], markup: Markup) -> Question:
    if not spans:
        if body.count("{") != body.count("}"):
            raise InputError(_("Its answers need both a { and a }."))
        raise asks_nothing()
    named = _FORMAT.match(body)
    reader = _Answers(markup, named[1] if named else "moodle")
    inside = [body[start + 1 : end - 1] for start, end in spans]
    return Question(
        reader.text(_with_blanks(body, spans)),
        [reader.key(_kind(answers), _split_solution(answers)[0]) for answers in inside],
        solution=reader.text(" ".join(_split_solution(answers)[1] for answers in inside)),
    )


class _Answers:
    def __init__(self, markup: Markup, text_format: str) -> None:
        self.markup = markup
        self.text_format = text_format

    def text(self, source: str, *, inline: bool = False) -> str:
        named = _FORMAT.match(source)
        source = source[named.end() :] if named else source
        text_format = named[1] if named else self.text_format
        return convert(self.markup, source.translate(_UNESCAPE), text_format, inline=inline)

    def key(self, kind: str, answers: str) -> Key:
        if kind == "essay":
            raise marked_by_hand()
        if kind == "truefalse":
            word, wrong, right = [*answers.split("#", 2), "", ""][:3]
            truth = word.strip()[0] in "Tt"
            if_true, if_false = (right, wrong) if truth else (wrong, right)
            return true_or_false(truth, self.text(if_true), self.text(if_false))
        if kind == "numerical":
            # Moodle writes the feedback for any other number as ~#feedback.
            listed, _tilde, otherwise = answers[1:].partition("~")
            numbers = [self.number(*self.weighed(each)) for each in self.split(listed)]
            if otherwise:
                wrong_answers = [self.weighed(each) for each in self.split("~" + otherwise)]
                numbers += [self.number(text or "*", credit, said) for text, credit, said in wrong_answers]
            return Numeric(numbers)
        parts = self.split(answers)
        if kind == "match":
            if not all("->" in part for part in parts):
                raise InputError(_("One of its pairs has no ->."))
            pairs = [part[1:].split("->", 1) for part in parts]
            return Pairs([(self.text(left, inline=True), self.text(right, inline=True)) for left, right in pairs])
        weighed = [self.weighed(part) for part in parts]
        if kind == "shortanswer":
            typed = [Answer(self.typed(text), credit, feedback) for text, credit, feedback in weighed]
            return Typed(typed, wildcards=True)
        choices = [Answer(self.text(text, inline=True), credit, feedback) for text, credit, feedback in weighed]
        return Choice(choices, several=not any(part.startswith("=") for part in parts))

    def split(self, answers: str) -> list[str]:
        """Each answer, after its = or ~. A bare = in "2 + 2 = 4" would start a new right answer."""
        answers = answers.strip()
        if not answers.startswith(("=", "~")):
            answers = ("~" if "~" in answers else "=") + answers
        opening = re.findall(r"(?m)^\s*([=~]%?)", answers)
        if len(opening) > 1 and set(opening) != {"~"} and not re.search(r"\S[ \t]+(?:~|=\S)", answers):
            parts = re.split(r"\n\s*(?=[=~])", answers)
            if any("=" in part[1:] for part in parts):
                self.markup.notes.append(_("An = inside a line is read as text. In Moodle it would start an answer."))
            if not any("~" in part[1:] for part in parts):
                return parts
        parts = re.findall(r"[=~][^=~]*", answers)
        if sum(part[0] == "=" for part in parts) > 1 and re.search(r"\S=|\S +=\s", answers.replace("\n", "\n\n")):
            if "~" in answers:
                raise InputError(_("It is not clear which = marks the right answer. Write any other as \\=."))
            if "->" not in answers and re.search(r"[\w)] ?= ?[\d(-]", answers):
                self.markup.notes.append(_("Each = starts another right answer. If one is a sign, write it as \\=."))
        return parts

    def weighed(self, part: str) -> tuple[str, float, str]:
        weight = _WEIGHT.match(part, 1)
        text, _hash, feedback = part[weight.end() if weight else 1 :].partition("#")
        return text.strip(), float(number(weight[1])) / 100 if weight else part[0] == "=", self.text(feedback)

    def typed(self, text: str) -> str:
        return _FORMAT.sub("", text, count=1).translate(_UNESCAPE).strip()

    def number(self, text: str, credit: float, feedback: str) -> Answer:
        low, dots, high = text.partition("..")
        if dots:
            return between(number(low), number(high), credit, feedback)
        value, _colon, tolerance = text.partition(":")
        return near(value, tolerance, credit, feedback)
