"""Scale scores over time, beside the share of the course's concepts that are strong."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.engine.diagnosis.mastery import State, diagnose_many, state_of
from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Scoring
from pathloom.engine.surveys.scoring import bounds_of
from pathloom.web.classes.api import Class, ClassRequest, students_of
from pathloom.web.evidence.models import WaveMastery
from pathloom.web.evidence.traits import TEMPLATE
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.learning.api import LogRow, fold_log, model_of, reading_time
from pathloom.web.surveys.api import Survey, Wave, scoring_of, shared_scores

WIDTH, LEFT, TOP, BOTTOM = 240, 26, 22, 96  # of a panel, in its own units
AT_ONCE = 200  # students


@dataclass(frozen=True)
class Panel:
    title: str
    values: Sequence[float | None]  # one for each wave
    bounds: tuple[float, float]
    is_mastery: bool = False

    @property
    def texts(self) -> list[str]:
        return ["–" if each is None else format(each, ".0%" if self.is_mastery else ".2f") for each in self.values]

    @property
    def span(self) -> str:
        return "0–100%" if self.is_mastery else "{:g}–{:g}".format(*self.bounds)

    @property
    def points(self) -> list[dict[str, Any]]:
        """Of many waves, only the first and the last are labelled."""
        (low, high), last, points = self.bounds, len(self.values) - 1, []
        for place, (value, text) in enumerate(zip(self.values, self.texts, strict=True)):
            if value is not None:
                x = round(LEFT + (WIDTH - 2 * LEFT) * (place / last if last else 0.5))
                y = round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low))
                points.append({"x": x, "y": y, "text": text if last < 5 or place in (0, last) else ""})
        return points


@dataclass(frozen=True)
class Growth:
    steps: list[str]
    panels: list[Panel]
    is_pending: bool = False


def strong_share(klass: Class, students: Collection[int], moment: datetime) -> float:
    """Their mean, from their answers up to that moment."""
    model, listed, strong = model_of(klass), list(students), 0
    for start in range(0, len(listed), AT_ONCE):
        rows = LogRow.objects.filter(enrolment__in=listed[start : start + AT_ONCE], occurred__lte=moment)
        if beliefs := [folded.learner.beliefs for _pk, folded in fold_log(rows, klass.settings)]:
            found = diagnose_many(model, beliefs, moment.timestamp())
            cells = zip(found.mastery.ravel().tolist(), found.answers.ravel().tolist(), strict=True)
            strong += sum(state_of(mastery, answers, klass.settings) is State.STRONG for mastery, answers in cells)
    return strong / max(len(listed) * len(klass.content.concepts), 1)


@task
def measure_wave(wave_id: int) -> None:
    for wave in Wave.objects.filter(pk=wave_id).exclude(closed=None):
        students = students_of(wave.survey.klass).values_list("pk", flat=True)
        share = strong_share(wave.survey.klass, students, wave.closed or timezone.now())
        WaveMastery.objects.update_or_create(wave=wave, defaults={"share": share})


def ask_for_mastery(wave: Wave, **_signal: Any) -> None:
    if wave.responded >= SMALLEST_GROUP:
        enqueue_once(measure_wave, wave.pk)


def _panels(mastery: Sequence[float | None], scores: Sequence[Mapping[str, float]], scoring: Scoring) -> list[Panel]:
    panels = [Panel(_("Concepts mastered"), mastery, (0, 1), is_mastery=True)]
    for key, items in scoring.scales.items():
        if bounds := bounds_of(scoring, items[0]):
            panels.append(Panel(scoring.titles[key], [each.get(key) for each in scores], bounds))
    return panels


def class_growth(survey: Survey, waves: Sequence[Wave], means: Sequence[Mapping[str, float]]) -> Growth:
    """Mastery is the whole class's: that of the respondents alone would tell who they are."""
    known = dict(WaveMastery.objects.filter(wave__in=waves).values_list("wave", "share"))
    for wave in waves:
        if wave.pk not in known:
            ask_for_mastery(wave)
    panels = _panels([known.get(wave.pk) for wave in waves], means, scoring_of(survey))
    return Growth([wave.name for wave in waves], panels, len(known) < len(waves))


def her_growth(request: ClassRequest) -> str:
    hers = list(shared_scores([request.me.pk], TEMPLATE))
    if not hers:
        return ""
    now, waves = reading_time(request.klass, timezone.now()), [wave for _pk, wave, _scores in hers]
    mastery = [strong_share(request.klass, [request.me.pk], wave.closed or now) for wave in waves]
    panels = _panels(mastery, [scores for *_rest, scores in hers], scoring_of(waves[-1].survey))
    context = {"growth": Growth([wave.name for wave in waves], panels)}
    return render_to_string("evidence/her_growth.html", context, request)
