"""Quick results and the order for a report, for a survey and for an import alike.

They are of the whole class and have no section filter: a section's results, taken from the class's, could be those of
a few.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.surveys.dataset import Dataset, Scoring
from pathloom.engine.surveys.questionnaire import Kind
from pathloom.engine.surveys.scoring import scale_scores
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, class_view
from pathloom.web.evidence.answers import SURVEY, opinions_of
from pathloom.web.evidence.choices import READY_MADE, Choices
from pathloom.web.evidence.documents import documents_for, order_document
from pathloom.web.evidence.forms import Offer, ReportForm
from pathloom.web.evidence.growth import class_growth
from pathloom.web.evidence.guarding import rows_of
from pathloom.web.evidence.models import Format
from pathloom.web.evidence.summary import Summary, mean_of, summarise
from pathloom.web.surveys.api import RESPONDENT, WAVE, Survey, dataset_of, released_waves, scoring_of
from pathloom.web.ui.api import bind, paginate

SHOWN_TEXTS = 8  # of each open question, until she asks for all
EXPORTS = [(each.value, each.label) for each in Format if each is not Format.REPORT]


@dataclass(frozen=True)
class Study:
    """A survey or an import, as its pages name it."""

    origin: str
    subject: int
    title: str
    url: str
    export_title: str

    @property
    def report_url(self) -> str:
        return f"{self.url}report/"

    def order(self, request: ClassRequest, title: str, kind: str, options: Any = None) -> HttpResponse:
        fields = {"title": title, "back": self.url, "kind": kind, "options": options}
        return redirect(order_document(request.klass, self.origin, self.subject, now=timezone.now(), **fields).url)


def order_export(request: ClassRequest, study: Study) -> HttpResponse:
    if not request.me.is_teacher:
        raise PermissionDenied
    if (kind := request.POST.get("export", "")) not in dict(EXPORTS):
        raise InputError(_("Choose a kind of file."))
    return study.order(request, study.export_title, kind)


def results_page(request: ClassRequest, study: Study, summary: Summary | None, **context: Any) -> HttpResponse:
    asked = request.GET.get("question")
    if question := next((each for each in (summary.written if summary else ()) if each.name == asked), None):
        query = request.GET.copy()
        for name in ("question", "page"):
            query.pop(name, None)
        texts = {"title": question.label, "page": paginate(request, question.texts), "back": f"?{query.urlencode()}"}
        return render(request, "evidence/written.html", texts)
    context |= {"title": study.title, "study": study, "summary": summary, "exports": EXPORTS, "shown": SHOWN_TEXTS}
    documents = documents_for(request.me).filter(origin=study.origin, subject=study.subject)
    return render(request, "evidence/results.html", context | {"documents": documents})


def report_page(request: ClassRequest, study: Study, offer: Offer, title: Callable[[Choices], str]) -> HttpResponse:
    form = bind(ReportForm, request, offer=offer)
    if form.is_valid():
        return study.order(request, title(form.choices), Format.REPORT, asdict(form.choices))
    context = {"title": _("Full report"), "form": form, "back": study.url, "back_name": study.title}
    return render(request, "evidence/report_form.html", context)


def _study(survey: Survey) -> Study:
    export = _("%(title)s: all answers, not for research") if survey.is_named else _("%(title)s: research data")
    url = reverse("evidence:results", args=[survey.klass_id, survey.pk])
    return Study(SURVEY.key, survey.pk, survey.title, url, export % {"title": survey.title})


@class_view(STAFF)
def results(request: ClassRequest, survey_id: int) -> HttpResponse:
    survey = get_object_or_404(request.klass.surveys, pk=survey_id)
    study, waves = _study(survey), released_waves(survey)
    if request.method == "POST":
        return order_export(request, study)
    context = {"survey": survey, "back": reverse("surveys:survey", args=[request.klass.pk, survey.pk])}
    if not waves:
        return results_page(request, study, None, **context)
    wave = next((each for each in waves if str(each.pk) == request.GET.get("wave")), waves[-1])
    whole, scoring = dataset_of(survey, research_only=False), scoring_of(survey)
    asked = Dataset(tuple(each for each in whole.variables if each.name not in (WAVE, RESPONDENT)))
    parts = [rows_of(asked, whole.by_name[WAVE].values == each.name) for each in waves]
    context |= {"waves": waves, "wave": wave}
    if len(waves) > 1:
        context["growth"] = class_growth(survey, waves, [_means(part, scoring) for part in parts])
    if request.me.is_teacher and not survey.is_named:
        usable = dataset_of(survey, research_only=True).by_name[WAVE].values.tolist()
        context["in_research"] = [(each, usable.count(each.name)) for each in waves]
    summary = summarise(parts[waves.index(wave)], scoring, opinions_of(survey))
    return results_page(request, study, summary, **context)


def _means(dataset: Dataset, scoring: Scoring) -> dict[str, float]:
    means = {key: mean_of(scores) for key, scores in scale_scores(dataset, scoring).items()}
    return {key: each.mean for key, each in means.items() if each}


@class_view(TEACHERS)
def report(request: ClassRequest, survey_id: int) -> HttpResponse:
    survey = get_object_or_404(request.klass.surveys, pk=survey_id)
    study, waves, scoring = _study(survey), {each.pk: each.name for each in released_waves(survey)}, scoring_of(survey)
    if not waves:
        return redirect(study.url)
    ready, questions = READY_MADE.get(survey.template), survey.questionnaire.questions
    intact = ready and {ready.predictor, *ready.mediators, ready.outcome} <= set(scoring.scales)
    offer = Offer(
        measures=[(key, scoring.titles[key]) for key in scoring.scales],
        groups=[(each.key, str(each.wording)) for each in questions if each.kind is Kind.CHOICE],
        waves=list(waves.items()),
        is_paired=not survey.is_anonymous,
        has_research=not survey.is_named,
        has_facets=any(each.parent for each in survey.questionnaire.scales),
        mediation=ready if intact else None,
    )

    def title(choices: Choices) -> str:
        names = [waves[pk] for pk in (choices.before, choices.wave) if pk]
        return f"{survey.title}: {' – '.join(names)}"

    return report_page(request, study, offer, title)


def results_card(request: ClassRequest, survey: Survey) -> str:
    documents = documents_for(request.me).filter(origin=SURVEY.key, subject=survey.pk)[:3]
    context = {"study": _study(survey), "waves": released_waves(survey), "documents": documents}
    return render_to_string("evidence/results_card.html", context, request)
