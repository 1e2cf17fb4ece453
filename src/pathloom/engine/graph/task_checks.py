"""Finds what would keep a student from answering a task, in any of its variants."""

import itertools
import math
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256

from pathloom.engine.course import LEVELS, Task, TaskKind
from pathloom.engine.graph.texts import texts_of
from pathloom.engine.tasks.formulas import NAME, Values, evaluate
from pathloom.engine.tasks.marking import MAX_TYPED_LENGTH, mark, right_response, within_tolerance
from pathloom.engine.tasks.plain_text import comparable
from pathloom.engine.tasks.variants import PLACEHOLDER, count_choices, fill, read_placeholder, values_at
from pathloom.errors import InputError
from pathloom.translation import gettext as _

MAX_LIST_LENGTH = 50  # of a task's options, parameters, hints, mistakes or accepted answers
VARIANTS_TRIED = 200
REMEMBERED = 20_000

Finding = tuple[bool, str]  # whether it blocks publishing, and a sentence

_VERBATIM = re.compile(r"(\$\$.*?\$\$|`[^`]*`)", re.DOTALL)  # formulas and code
# One or two letters may be a symbol or a unit, as in P(A) or 5 Mg, unless they open a sentence.
_WORD = re.compile(r"[^\W\d_]{3,}|^[^\W\d_]+(?= [^\W\d_]{3})|^no$", re.IGNORECASE)
# Tasks whose variants all passed. Trying them is most of a course's check, which every preview and publishing repeats.
_sound: set[bytes] = set()


def task_findings(task: Task) -> Iterator[Finding]:
    faults = [*_common_faults(task), *_key_faults(task), *_parameter_faults(task)]
    yield from ((True, fault) for fault in faults)
    if not faults and (digest := sha256(ascii(task).encode()).digest()) not in _sound:
        findings = list(_variant_findings(task))
        if not findings:
            if len(_sound) >= REMEMBERED:
                _sound.clear()
            _sound.add(digest)
        yield from findings


def repeated(items: Iterable[str]) -> list[str]:
    return [item for item, count in Counter(items).items() if count > 1]


def option_wording(text: str) -> str:
    """The same for options that differ only in spacing, a final stop, or the letter case of words."""
    parts = _VERBATIM.split(" ".join(text.split()).removesuffix(".").removesuffix("。").rstrip())
    parts[::2] = [_WORD.sub(lambda word: word[0].casefold(), part) for part in parts[::2]]
    return "".join(parts)


def _common_faults(task: Task) -> Iterator[str]:
    if not task.prompt.main.strip():
        yield _("It has no question.")
    if not task.concepts:
        yield _("It belongs to no concept.")
    if repeated(task.concepts):
        yield _("It lists a concept twice.")
    if task.level not in LEVELS:
        yield _("Its level must be 1, 2 or 3.")
    if max(map(len, (task.options, task.parameters, task.hints, task.mistakes, task.accepted))) > MAX_LIST_LENGTH:
        message = _("It can have at most %(limit)d each of options, parameters, hints, mistakes and accepted answers.")
        yield message % {"limit": MAX_LIST_LENGTH}


def _key_faults(task: Task) -> Iterator[str]:
    if task.kind in (TaskKind.NUMERIC, TaskKind.TEXT) and task.options:
        yield _("Its answer is typed, so it cannot have options.")
    if task.kind == TaskKind.NUMERIC:
        if not task.answer.strip():
            yield _("It has no answer.")
        if not 0 <= task.tolerance < (1 if task.relative else math.inf):
            yield _("Its tolerance must be 0 or more, and less than the whole answer if it is a share.")
    elif task.kind == TaskKind.TEXT:
        if not task.accepted or not all(comparable(text.main) for text in task.accepted):
            yield _("It needs an accepted answer, and none may be empty.")
        if any(len(text) > MAX_TYPED_LENGTH for text in texts_of(task.accepted)):
            yield _("An accepted answer can have at most %(limit)d characters.") % {"limit": MAX_TYPED_LENGTH}
    else:
        yield from _option_faults(task)


def _option_faults(task: Task) -> Iterator[str]:
    if len(task.options) < 2:
        yield _("It needs at least two options.")
    if not all(option.text.main.strip() and option.key for option in task.options):
        yield _("Each option needs a key and a text.")
    for key in repeated(option.key for option in task.options):
        yield _("Two options have the key “%(key)s”.") % {"key": key}
    correct = sum(option.correct for option in task.options)
    if task.kind == TaskKind.SINGLE and correct != 1:
        yield _("Exactly one option must be marked as correct, not %(count)d.") % {"count": correct}
    if task.kind == TaskKind.MULTIPLE and not correct:
        yield _("At least one option must be marked as correct.")
    if task.kind == TaskKind.MATCHING and not all(option.match.main.strip() for option in task.options):
        yield _("Each option needs a match.")


def _parameter_faults(task: Task) -> Iterator[str]:
    for name in repeated(parameter.name for parameter in task.parameters):
        yield _("Two parameters are named “%(name)s”.") % {"name": name}
    for parameter in task.parameters:
        if not NAME.fullmatch(parameter.name):
            message = _("“%(name)s” cannot name a parameter. Start with a letter, and use letters, digits and _.")
            yield message % {"name": parameter.name}
        try:
            count_choices(parameter)
        except InputError as error:
            yield str(error)


def _variant_findings(task: Task) -> Iterator[Finding]:
    """The first variant that fails, if any does; else advice, once for each kind."""
    texts = texts_of(task) if task.parameters else ()
    placeholders = dict.fromkeys(inside for text in texts for inside in PLACEHOLDER.findall(text))
    languages = ["", *sorted({language for option in task.options for language in option.text.translations})]
    advice: dict[str, str] = {}
    for positions in _positions(task):
        values: Values = {}
        try:
            values = values_at(task, positions)
            for inside in placeholders:
                read_placeholder(inside, values)
            for sentence in _try_variant(task, values, languages):
                if sentence not in advice:
                    advice[sentence] = sentence + _example(values)
        except InputError as error:
            yield True, str(error) + _example(values)
            return
    yield from ((False, sentence) for sentence in advice.values())


def _positions(task: Task) -> Iterable[tuple[int, ...]]:
    """Every variant if there are few. Else a sample, half of it at the ends of the ranges, where faults gather."""
    counts = [count_choices(parameter) for parameter in task.parameters]
    if math.prod(counts) <= VARIANTS_TRIED:
        return itertools.product(*map(range, counts))
    rng = random.Random(0)
    ends = [tuple(rng.choice((0, count - 1)) for count in counts) for _draw in range(VARIANTS_TRIED // 2)]
    sample = dict.fromkeys(ends)
    while len(sample) < VARIANTS_TRIED:
        sample[tuple(rng.randrange(count) for count in counts)] = None
    return sample


def _try_variant(task: Task, values: Values, languages: list[str]) -> Iterator[str]:
    """Yields advice, and raises InputError if the variant cannot be answered."""
    if task.kind == TaskKind.NUMERIC:
        answer = evaluate(task.answer, values)
        shown = right_response(task, values)
        if mark(task, values, shown).score < 1:
            message = _("The answer is about %(answer)s, with more digits than anyone types. Widen the tolerance.")
            raise InputError(message % {"answer": shown})
        for mistake in task.mistakes:
            if within_tolerance(task, evaluate(mistake.answer, values), answer):
                yield _("The foreseen mistake “%(mistake)s” is marked as right.") % {"mistake": mistake.answer}
    elif task.kind == TaskKind.TEXT:
        for mistake in task.mistakes:
            if mark(task, values, fill(mistake.answer, values)).score:
                yield _("The foreseen mistake “%(mistake)s” is marked as right.") % {"mistake": mistake.answer}
    else:
        for language in languages:
            shown_options = [fill(option.text.in_language(language), values).strip() for option in task.options]
            for text in repeated(shown_options):
                twins = [option for option, shown in zip(task.options, shown_options, strict=True) if shown == text]
                if task.kind not in (TaskKind.SINGLE, TaskKind.MULTIPLE) or any(twin.correct for twin in twins):
                    raise InputError(_("Two options read “%(text)s”.") % {"text": text})
                yield _("Two wrong options read the same.")
            if repeated(map(option_wording, set(shown_options))):
                yield _("Two options differ only in letter case, spacing or a final stop. Is that meant?")


def _example(values: Values) -> str:
    drawn = ", ".join(f"{name} = {value:.10g}" for name, value in values.items())
    return " " + _("This happens with %(values)s.") % {"values": drawn} if values else ""
