"""Makes checked tasks of a file's questions, one at a time, so that a bad one costs only itself."""

import html
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from pathloom.engine.course import Parameter, Task, Text
from pathloom.engine.extraction.keys import slug
from pathloom.engine.extraction.language import CHINESE, language_of
from pathloom.engine.graph.checks import MAX_TEXT_LENGTH, check_task
from pathloom.engine.graph.task_checks import MAX_LIST_LENGTH
from pathloom.engine.graph.texts import texts_of
from pathloom.errors import InputError
from pathloom.formats.questions.answers import FULL, Choice, Key, Numeric, Pairs, Typed, Unfit
from pathloom.formats.questions.bank import Bank, Imported
from pathloom.formats.questions.images import FindFile
from pathloom.formats.questions.markup import BLANK, Markup, blank_mark
from pathloom.formats.tables.cells import clean_text, shorten
from pathloom.translation import gettext as _

MAX_QUESTIONS = 20_000

# The name that editors give a question until its author thinks of one.
_NO_NAME = re.compile(r"(question|unnamed question|untitled|问题|题目)?", re.IGNORECASE)


@dataclass(frozen=True)
class Draw:
    """One way to draw a calculated question's numbers."""

    parameters: tuple[Parameter, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Question:
    prompt: str  # Markdown, with a `blank_mark` where a key's blank stands
    keys: Sequence[Key]
    solution: str = ""
    feedback: str = ""  # for a wrong answer
    praise: str = ""  # for a right one
    hints: Sequence[str] = ()
    level: int = 0  # 0 leaves it to the kind of task
    draws: Sequence[Draw] = (Draw(),)  # the first under which every variant can be answered is taken


def marked_by_hand() -> InputError:
    return InputError(_("A person must mark its answer."))


def asks_nothing() -> InputError:
    return InputError(_("It is a text that asks nothing."))


def no_such_task() -> InputError:
    return InputError(_("Pathloom has no task of this kind."))


def by_pattern() -> Unfit:
    return Unfit(_("Its answer is matched by a pattern."))


def exact_words() -> str:
    return _("An answer must now be the accepted words, not contain or resemble them.")


class Collector:
    def __init__(self, file_name: str) -> None:
        self.file_name = file_name
        self.pages: dict[str, str] = {}
        self.notes: list[str] = []
        self._questions: list[Imported] = []
        self._images: dict[str, bytes] = {}
        self._names: dict[str, str] = {}  # by everything that a task holds
        self._keys: Counter[str] = Counter()

    def bank(self) -> Bank:
        return Bank(tuple(self._questions), self._images, self.pages, tuple(self.notes))

    def expect(self, count: int) -> None:
        """Refuses a file past the limit, before the work is done."""
        if len(self._questions) + count > MAX_QUESTIONS:
            message = _("%(file)s has more than the limit of %(limit)s questions.")
            raise InputError(message % {"file": self.file_name, "limit": f"{MAX_QUESTIONS:,}"})

    def leave_out(self, name: str, kind: str, category: str, reason: object) -> None:
        self._questions.append(Imported(shorten(name, 200), kind, category, left_out=str(reason)))

    def add(
        self,
        read: Callable[[Markup], Question],
        *,
        name: str,
        words: str,
        kind: str,
        category: str = "",
        find_file: FindFile = lambda source: None,
    ) -> None:
        """`words` open the question, and name it if it has no name."""
        self.expect(1)
        name, kind, category = clean_text(name), shorten(kind), shorten(category, 200)
        if _NO_NAME.fullmatch(name):
            name = shorten(words, 80) or _("Question %(number)d") % {"number": len(self._questions) + 1}
        markup = Markup(find_file)
        try:
            question = read(markup)
            parts = _parts(question)
        except InputError as error:
            return self.leave_out(name, kind, category, error)
        except RecursionError:
            return self.leave_out(name, kind, category, _("Its parts are nested too deeply."))
        for position, (prompt, key) in enumerate(parts, 1):
            title, notes = shorten(name, 200), list(markup.notes)
            if len(parts) > 1:
                title = _("%(name)s, part %(number)d") % {"name": title, "number": position}
                notes.append(_("Each of its %(count)d parts is a task of its own.") % {"count": len(parts)})
            try:
                task = self._keyed(_checked_task(question, prompt, key, notes), title)
            except InputError as error:
                self.leave_out(title, kind, category, error)
                continue
            texts = "\n".join(texts_of(task)) if markup.images else ""
            self._images |= {image: data for image, data in markup.images.items() if image in texts}
            self._questions.append(Imported(title, kind, category, task, notes=tuple(dict.fromkeys(notes))))
        return None

    def _keyed(self, task: Task, name: str) -> Task:
        """The key follows what is asked, so it survives a new name, a new place in the file and a corrected answer."""
        whole = sha256(repr(task).encode()).hexdigest()
        if whole in self._names:
            raise InputError(_("It is the same as the earlier “%(name)s”.") % {"name": self._names[whole]})
        self._names[whole] = name
        asked = repr([task.kind.value, task.prompt.main, [option.text.main for option in task.options]])
        key = f"{slug(html.unescape(task.prompt.main[:200]))}-{sha256(asked.encode()).hexdigest()[:8]}"
        self._keys[key] += 1
        return replace(task, key=key if self._keys[key] == 1 else f"{key}-{self._keys[key]}")


def _parts(question: Question) -> list[tuple[str, Key]]:
    """A prompt and a key for each task. The other blanks stay blank, so that no task gives away another."""
    prompt, keys = question.prompt, question.keys
    if not keys:
        raise asks_nothing()
    sizes = [len(key.answers) for key in keys if isinstance(key, Choice | Typed | Numeric)]
    if max([len(keys), *sizes]) > MAX_LIST_LENGTH:
        raise InputError(_("It has more than %(limit)d answers or blanks.") % {"limit": MAX_LIST_LENGTH})
    if len(keys) == 1:
        # A box on a line of its own at the end is only where the answer goes.
        prompt = re.sub(rf"(\\?\n)+{blank_mark(0)}\Z", "", prompt)
        return [(prompt.replace(blank_mark(0), BLANK), keys[0])]
    if any(blank_mark(at) not in prompt for at in range(len(keys))):
        raise InputError(_("Its text does not show where each blank is."))
    for at in range(len(keys)):
        prompt = prompt.replace(blank_mark(at), rf"\_\_({at + 1})\_\_")
    if pairs := _as_pairs(keys):
        return [(prompt, pairs)]
    # Course content follows the question's language, and not the site's.
    ask = "第（%(number)d）空应填什么？" if language_of(prompt) == CHINESE else "What belongs in blank (%(number)d)?"
    return [(f"{prompt}\n\n{ask % {'number': at}}", key) for at, key in enumerate(keys, 1)]


def _as_pairs(keys: Sequence[Key]) -> Pairs | None:
    """Blanks that share one list of words, with none to spare, are a matching task."""
    choices = [key for key in keys if isinstance(key, Choice) and not key.several]
    right = [[each.text for each in key.answers if each.credit > 0] for key in choices]
    words = {text for texts in right for text in texts}
    if len(choices) < len(keys) or any(len(texts) != 1 for texts in right):
        return None
    for key in choices:
        if {each.text for each in key.answers} != words:
            return None
        if any(each.feedback or 0 < each.credit < FULL for each in key.answers):
            return None
    return Pairs([(f"({at})", texts[0]) for at, texts in enumerate(right, 1)])


def _checked_task(question: Question, prompt: str, key: Key, notes: list[str]) -> Task:
    task = key.task(prompt, notes)
    options = task.options
    if question.praise and isinstance(key, Choice) and not key.several:
        options = tuple(
            replace(each, feedback=_both(each.feedback.main, question.praise)) if each.correct else each
            for each in options
        )
    elif question.praise:
        notes.append(_("The feedback for a right answer is not kept."))
    task = replace(
        task,
        options=options,
        level=question.level or task.level,
        solution=Text(question.solution),
        feedback=_both(task.feedback.main, question.feedback),
        hints=tuple(Text(hint) for hint in question.hints if hint),
    )
    if any(len(text) > MAX_TEXT_LENGTH for text in texts_of(task)):
        raise InputError(_("Its text is far too long."))
    fault = ""
    for draw in question.draws:
        drawn = replace(task, parameters=draw.parameters)
        problems = check_task(replace(drawn, key="imported", concepts=("any",)))
        fault = next((problem.finding for problem in problems if problem.blocking), "")
        if not fault:
            notes += filter(None, [draw.note, *(problem.finding for problem in problems)])
            return drawn
    raise InputError(fault)


def _both(first: str, second: str) -> Text:
    return Text("\n\n".join(dict.fromkeys(filter(None, [first, second]))))
