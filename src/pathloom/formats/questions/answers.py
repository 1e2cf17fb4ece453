"""The kinds of answer key that the formats share, and how each becomes a task's.

`task` adds to `notes` whatever will be marked differently, and raises InputError where the key would be wrong.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from pathloom.engine.course import Mistake, Option, Task, TaskKind, Text
from pathloom.engine.tasks.formulas import evaluate
from pathloom.engine.tasks.marking import within_tolerance
from pathloom.engine.tasks.plain_text import comparable
from pathloom.errors import InputError
from pathloom.formats.questions.shuffling import spelled_out
from pathloom.formats.tables.cells import read_number, shorten
from pathloom.translation import gettext as _

FULL = 0.999  # of the credit; exports round their shares

_WILDCARD = re.compile(r"(?<!\\)\*")


@dataclass(frozen=True)
class Answer:
    text: str  # Markdown if it is chosen, plain text if it is typed, a formula if it is a number
    credit: float = 0  # 1 is full
    feedback: str = ""
    tolerance: float = 0


@dataclass(frozen=True)
class Choice:
    answers: Sequence[Answer]
    several: bool = False

    def task(self, prompt: str, notes: list[str]) -> Task:
        texts = spelled_out([each.text for each in self.answers], prompt, notes)
        offered = zip(self.answers, texts, strict=True)
        answers = [replace(each, text=text) for each, text in offered if text or each.credit > 0]
        if self.several:
            right = _at_least_one([each for each in answers if each.credit > 0])
            if len({round(each.credit, 3) for each in right}) > 1:
                notes.append(_("Its right options now count equally."))
            notes.append(_("The score is the share of right options picked, less the share of wrong ones picked."))
        else:
            first, *others = _with_full_credit(answers, notes)
            right = [first]
            for other in others:
                notes.append(_("“%(answer)s” is right too, so it is no longer offered.") % _quoting(other))
            answers = [each for each in answers if each is first or each.credit < FULL]
        options = [
            Option(_option_key(at), Text(each.text), any(each is one for one in right), Text(each.feedback))
            for at, each in enumerate(answers)
        ]
        return _task(TaskKind.MULTIPLE if self.several else TaskKind.SINGLE, prompt, options)


@dataclass(frozen=True)
class Typed:
    answers: Sequence[Answer]
    case_matters: bool = False
    wildcards: bool = False  # as in Moodle, where * stands for any letters

    def task(self, prompt: str, notes: list[str]) -> Task:
        answers = [each for each in self.answers if each.text.strip()]
        otherwise = ""
        if self.wildcards:
            otherwise = next((each.feedback for each in answers if each.text == "*"), "")
            answers = _without_wildcards(answers, notes)
        right = _at_least_one([each for each in answers if each.credit >= FULL])
        accepted = {comparable(each.text) for each in right}
        twins = [each for each in answers if each.credit < FULL and comparable(each.text) in accepted]
        if any(each.credit <= 0 for each in twins):
            raise InputError(_("Its right and wrong answers differ only in letter case or spacing, which are ignored."))
        if self.case_matters and any(each.text.lower() != each.text.upper() for each in right):
            notes.append(_("Letter case no longer counts."))
        notes += [_("“%(answer)s” earned part of the credit, and is now right.") % _quoting(each) for each in twins]
        answers = [each for each in answers if each not in twins]
        _with_full_credit(answers, notes)
        _note_praise(right, notes)
        return replace(
            _task(TaskKind.TEXT, prompt),
            accepted=tuple(Text(text) for text in dict.fromkeys(" ".join(each.text.split()) for each in right)),
            mistakes=tuple(_mistake(each) for each in answers if each.credit < FULL and each.feedback),
            feedback=Text(otherwise),
        )


@dataclass(frozen=True)
class Numeric:
    answers: Sequence[Answer]  # "*" is any other number
    unit: str = ""
    relative: bool = False
    calculated: bool = False  # the answers are formulas of parameters

    def task(self, prompt: str, notes: list[str]) -> Task:
        if any(each.text == "*" and each.credit >= FULL for each in self.answers):
            raise InputError(_("It takes any answer as right."))
        answers = [each for each in self.answers if each.text != "*"]
        right = _at_least_one([each for each in answers if each.credit >= FULL])
        if any(0 < each.credit < FULL for each in self.answers):
            notes.append(_("Numbers that earned part of the credit are now wrong."))
        key = max(right, key=lambda each: each.tolerance) if len({each.text for each in right}) == 1 else None
        key = key or (None if self.calculated else _joined(right))
        if key is None:
            if self.calculated or any(each.tolerance for each in right):
                raise InputError(_("It has several right numbers, and a task can have one."))
            notes.append(_("It has several right numbers, so the answer is compared as text."))
            return Typed(right).task(prompt, notes)
        _note_praise(right, notes)
        task = replace(
            _task(TaskKind.NUMERIC, prompt),
            level=2,
            answer=key.text,
            tolerance=key.tolerance,
            relative=self.relative and key.tolerance > 0,
            unit=Text(self.unit),
            feedback=Text(next((each.feedback for each in self.answers if each.text == "*"), "")),
        )
        mistakes = []
        for at, each in enumerate(answers):
            if each.credit >= FULL:
                continue
            inside = each.text == key.text or (
                not self.calculated and within_tolerance(task, evaluate(each.text, {}), evaluate(key.text, {}))
            )
            if inside and at < answers.index(right[0]):  # the first answer that fits decides
                raise InputError(_("It takes “%(answer)s” as wrong, inside the range that is right.") % _quoting(each))
            if each.feedback and inside:
                notes.append(_("The feedback for a near miss is not kept."))
            elif each.feedback:
                mistakes.append(_mistake(each))
        return replace(task, mistakes=tuple(mistakes))


@dataclass(frozen=True)
class Pairs:
    pairs: Sequence[tuple[str, str]]  # an empty left side makes a spare match

    def task(self, prompt: str, notes: list[str]) -> Task:
        pairs = [(left, right) for left, right in dict.fromkeys(self.pairs) if left]
        used = {right for _left, right in pairs}
        spare = list(dict.fromkeys(right for _left, right in self.pairs if right and right not in used))
        if len(pairs) == 1 and spare:
            answers = [Answer(pairs[0][1], 1), *map(Answer, spare)]
            return Choice(answers).task(f"{prompt}\n\n{pairs[0][0]}".strip(), notes)
        if len({left for left, _right in pairs}) < len(pairs):
            raise InputError(_("One of its items has several matches."))
        if len(used) < 2:
            raise InputError(_("It needs at least two different matches."))
        if spare:
            listed = shorten("; ".join(spare), 200)
            notes.append(_("Matches that belong to no item are no longer offered: %(matches)s") % {"matches": listed})
        options = [Option(_option_key(at), Text(left), match=Text(right)) for at, (left, right) in enumerate(pairs)]
        return _task(TaskKind.MATCHING, prompt or _("Match each item."), options)


@dataclass(frozen=True)
class Steps:
    steps: Sequence[str]  # in the right order

    def task(self, prompt: str, notes: list[str]) -> Task:
        notes.append(_("An order that is nearly right earns part of the credit, by its pairs."))
        options = [Option(_option_key(at), Text(step)) for at, step in enumerate(self.steps)]
        return _task(TaskKind.ORDERING, prompt, options)


@dataclass(frozen=True)
class Unfit:
    """A blank that no task can mark, beside others that can be."""

    reason: str

    def task(self, prompt: str, notes: list[str]) -> Task:
        raise InputError(self.reason)


Key = Choice | Typed | Numeric | Pairs | Steps | Unfit


def true_or_false(truth: bool, if_true: str = "", if_false: str = "") -> Choice:
    return Choice([Answer(_("True"), truth, if_true), Answer(_("False"), not truth, if_false)])


def number(text: str) -> Decimal:
    try:
        return Decimal(repr(read_number(text.strip())))
    except ValueError:
        raise InputError(_("“%(text)s” is not a number.") % {"text": shorten(text)}) from None


def written(value: Decimal) -> str:
    return f"{value.normalize() + 0:f}" if -12 < value.adjusted() < 16 else f"{value.normalize():e}"


def near(value: str, tolerance: str = "", credit: float = 1, feedback: str = "") -> Answer:
    if value.strip() == "*":
        return Answer("*", credit, feedback)
    return Answer(written(number(value)), credit, feedback, float(abs(number(tolerance.strip() or "0"))))


def between(low: Decimal, high: Decimal, credit: float = 1, feedback: str = "") -> Answer:
    return Answer(written((low + high) / 2), credit, feedback, float(abs(high - low) / 2))


def _task(kind: TaskKind, prompt: str, options: Sequence[Option] = ()) -> Task:
    return Task("", kind, (), 1, Text(prompt), tuple(options))


def _option_key(position: int) -> str:
    return chr(ord("a") + position) if position < 26 else f"o{position + 1}"


def _quoting(answer: Answer) -> dict[str, str]:
    return {"answer": shorten(answer.text)}


def _mistake(answer: Answer) -> Mistake:
    return Mistake(answer.text, Text(answer.feedback))


def _at_least_one(right: list[Answer]) -> list[Answer]:
    if not right:
        raise InputError(_("No answer is marked as fully right."))
    return right


def _with_full_credit(answers: Sequence[Answer], notes: list[str]) -> list[Answer]:
    for each in answers:
        if 0 < each.credit < FULL:
            notes.append(_("“%(answer)s” earned part of the credit, and is now wrong.") % _quoting(each))
    return _at_least_one([each for each in answers if each.credit >= FULL])


def _note_praise(right: Sequence[Answer], notes: list[str]) -> None:
    if any(each.feedback for each in right):
        notes.append(_("The feedback for a right answer is not kept."))


def _without_wildcards(answers: list[Answer], notes: list[str]) -> list[Answer]:
    if any(not each.text.strip("* ") and each.credit >= FULL for each in answers):
        raise InputError(_("It takes any answer as right."))
    exact = [each for each in answers if not _WILDCARD.search(each.text) or _is_sum(each.text)]
    patterns = [each for each in answers if each not in exact and each.credit >= FULL]
    kept = [replace(each, text=each.text.replace("\\*", "*")) for each in exact]
    for each in patterns:
        # "*Paris*" asks for a word; "photo*" holds only the start of one.
        if whole := re.fullmatch(r"\*([^*]+)\*|\* ([^*]+)|([^*]+) \*", each.text):
            kept.append(replace(each, text=whole[whole.lastindex or 0].strip()))
            notes.append(
                _("“%(answer)s” has a wildcard. Only its words, with nothing added, are right.") % _quoting(each)
            )
        else:
            notes.append(_("“%(answer)s” has a wildcard, and is no longer accepted.") % _quoting(each))
    if patterns and not any(each.credit >= FULL for each in kept):
        raise InputError(
            _("Its answer “%(answer)s” has a wildcard, and no answer is written out.") % _quoting(patterns[0])
        )
    return kept


def _is_sum(text: str) -> bool:
    """Whether every * stands between numbers or symbols, as in 2*x*y."""
    return bool(re.fullmatch(r"[^*]+(\*[^*]+)+", text)) and not re.search(r"[^\W\d]{2}", text)


def _joined(right: list[Answer]) -> Answer | None:
    """One range, if theirs leave no gap."""
    spans = sorted(
        (Decimal(each.text) - Decimal(repr(each.tolerance)), Decimal(each.text) + Decimal(repr(each.tolerance)))
        for each in right
    )
    reach = spans[0][1]
    for low, high in spans:
        if low > reach:
            return None
        reach = max(reach, high)
    return between(spans[0][0], reach)
