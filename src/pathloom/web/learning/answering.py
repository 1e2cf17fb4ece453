"""Answering a served task: hints, two tries, and what she is told."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from pathloom.engine.answers import Reason
from pathloom.engine.tasks.marking import Mark, Response
from pathloom.errors import InputError
from pathloom.web.classes.api import Class, require_running
from pathloom.web.courses.api import Question, Reader
from pathloom.web.learning.log import AlreadyLogged, answer_row, append
from pathloom.web.learning.mastery import Reading, Standing, model_of, standing_of
from pathloom.web.learning.models import Serving, Source
from pathloom.web.learning.rounds import live_task, served_task
from pathloom.web.rows import updating

TRIES = 2


@dataclass(frozen=True)
class Outcome:
    """A serving after its latest try."""

    serving: Serving
    question: Question
    mark: Mark
    standing: Standing

    @property
    def right(self) -> bool:
        return self.mark.score >= 1

    @property
    def played_out(self) -> bool:
        """She may see the solution. A task also closes when the teacher withdraws it, perhaps for a test."""
        return bool(self.serving.closed) and _ends(
            self.serving, self.mark, self.serving.response, self.serving.attempts
        )

    @property
    def feedback(self) -> list[SafeString]:
        return [self.question.html(text) for text in self.mark.feedback]

    @property
    def reading(self) -> Reading | None:
        known = self.serving.concept in self.standing.model.course.index
        return self.standing.concept(self.serving.concept) if known else None


def question_of(serving: Serving, reader: Reader) -> Question:
    task = live_task(serving, serving.enrolment.klass) or served_task(serving)
    return Question(task, serving.seed, reader, given=serving.response)


def submit_answer(
    serving: Serving, question: Question, response: Response | None, *, attempt: int, now: datetime, source: Source
) -> Outcome:
    """Log her try number `attempt`, counted from 1. The same try sent again changes nothing. None is "I don't know"."""
    student = serving.enrolment
    if attempt <= serving.attempts:
        return outcome_of(serving, question, now)
    _require_open(serving)
    if attempt != serving.attempts + 1:
        raise InputError(_("This is try %(number)d at the task.") % {"number": serving.attempts + 1})
    mark = question.mark(response)
    over = _ends(serving, mark, response, attempt)
    changes = {"attempts": attempt, "response": response, "closed": now if over else None}
    row = answer_row(
        question,
        response,
        version_id=student.klass.version_id,
        marked=mark.score,
        key=f"{serving.pk.hex}:{attempt}",
        context=serving.pk.hex,
        source=source,
        occurred=now,
        attempts=attempt,
        follow_up=attempt > 1,
        hints=serving.hints,
        reason=serving.reason,
    )
    try:
        learner = append(student, [row], now=now, along=updating(Serving, changes, id=serving.pk))
    except AlreadyLogged:
        serving.refresh_from_db(fields=list(changes))
        return outcome_of(serving, question, now)
    for name, value in changes.items():
        setattr(serving, name, value)
    return Outcome(serving, question, mark, Standing(model_of(student.klass), learner, now.timestamp(), student))


def outcome_of(serving: Serving, question: Question, now: datetime) -> Outcome:
    return Outcome(serving, question, question.mark(serving.response), standing_of(serving.enrolment, now))


def take_hint(serving: Serving, question: Question, number: int) -> None:
    """Open her hints up to this one, counted from 1."""
    _require_open(serving)
    number = min(number, serving.hints + 1, hints_allowed(serving, question))
    Serving.objects.filter(pk=serving.pk, hints__lt=number).update(hints=number)
    serving.hints = max(serving.hints, number)


def hints_allowed(serving: Serving, question: Question) -> int:
    return 0 if serving.reason == Reason.PLACEMENT else len(question.task.hints)


def explain(klass: Class, reader: Reader, reason: str, because: str = "") -> str:
    """Why the tutor chose a task, in words for the student."""
    match Reason(reason):
        case Reason.EASIER:
            return klass.message("easier")
        case Reason.HARDER:
            return klass.message("harder")
        case Reason.CONTINUE:
            return klass.message("steady")
        case Reason.PREREQUISITE if because in klass.content.index:
            text = _("“%(concept)s” builds on this, so a few tasks here should make it easier.")
            return text % {"concept": reader.plain(klass.content.concept_by_key[because].title)}
        case Reason.FADING:
            return _("You completed this, but time or a recent miss has made it less certain.")
        case Reason.CONFIRM:
            return _("You seem to know this already. Solve this one without hints to complete it.")
        case Reason.ASSIGNED:
            return _("Your teacher asked you to review this.")
        case Reason.CHOSEN:
            return _("You chose this concept.")
        case Reason.FIXED_ORDER:
            return _("This comes next in the course.")
        case Reason.PLACEMENT:
            return _("Your answer to this tells the most about what you already know.")
    return _("This concept is new, so it starts gently.")


def _ends(serving: Serving, mark: Mark, response: Response | None, attempt: int) -> bool:
    return mark.score >= 1 or response is None or attempt >= TRIES or serving.reason == Reason.PLACEMENT


def _require_open(serving: Serving) -> None:
    klass = serving.enrolment.klass
    require_running(klass)
    if not live_task(serving, klass):
        raise InputError(_("Your teacher has just changed this task, so it does not count. Go on to the next."))
    if serving.closed:
        raise InputError(_("This task is over. Go on to the next."))
