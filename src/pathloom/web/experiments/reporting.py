"""An experiment's report: the engine's analysis, between the record of the design and what each arm took up."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.formats.reports.document import Bullets, Heading, Paragraph, Report, Table
from pathloom.translation import comma_list
from pathloom.web.evidence.api import Document
from pathloom.web.experiments.allocating import repeats_from_seed
from pathloom.web.experiments.models import Experiment, Measure
from pathloom.web.experiments.sample import Sample
from pathloom.web.experiments.uptake import uptake_of
from pathloom.web.ui.api import format_date

ORIGIN = "experiment"


def report_of(document: Document) -> Report:
    from pathloom.engine.experiments.analysis import analyse_experiment
    from pathloom.formats.experiments.report import experiment_report

    experiment = Experiment.objects.get(pk=document.subject)
    sample = Sample(experiment, document.made)
    analysis = analyse_experiment(sample.as_trial())
    report = experiment_report(analysis, title=experiment.title, smallest_group=SMALLEST_GROUP)
    uptake = uptake_of(experiment, document.made, sample.agreed)
    note = _("Consenting students. Everybody is analysed in the arm that was drawn, whatever they took up.")
    blocks = (
        *(Paragraph(each, warning=True) for each in _warnings(sample)),
        *report.blocks,
        Heading(_("The design on record")),
        Bullets(tuple(_record(sample))),
        Table(_("What each arm took up"), (_("Measure"), *uptake.arms), tuple((a, *b) for a, b in uptake.rows), note),
    )
    return replace(report, blocks=blocks)


def other_draws(experiment: Experiment) -> list[Experiment]:
    return list(experiment.klass.experiments.exclude(started=None).exclude(pk=experiment.pk).order_by("started"))


def _warnings(sample: Sample) -> Iterator[str]:
    if sample.experiment.is_running:
        yield _(
            "The experiment is still running. Its p values hold for one analysis at the end: stopping when a result "
            "looks good makes a false finding likelier."
        )
    yield from _measured_late(sample)
    yield from dict.fromkeys(sample.notes)


def _measured_late(sample: Sample) -> Iterator[str]:
    """Counts are of all who were assigned: staff know who sat when, and would learn who consents."""
    experiment = sample.experiment
    if not (ended := experiment.ended):
        return
    outcomes = experiment.outcomes.select_related("test", "wave")
    for test in (each.test for each in outcomes if each.test):
        sittings = test.sittings.filter(enrolment__in=experiment.assignments.values("enrolment"))
        if late := sittings.filter(resumed__gt=ended).count():
            yield _(
                "%(late)d of %(all)d sittings of “%(title)s” came after the experiment had ended, when every arm had "
                "the same. They stay in the analysis, and may shrink a difference."
            ) % {"late": late, "all": sittings.count(), "title": test.title}
    for wave in dict.fromkeys(each.wave for each in outcomes if each.wave):
        if wave.closed and wave.closed > ended:
            text = _("The wave “%(name)s” took answers after the experiment had ended, when every arm had the same.")
            yield text % {"name": wave.name}


def _record(sample: Sample) -> Iterator[str]:
    experiment = sample.experiment

    def day(moment: datetime | None) -> str:
        return format_date(moment.astimezone(experiment.klass.zone), "j F Y") if moment else ""

    if experiment.hypothesis:
        yield _("Expected beforehand: %(hypothesis)s") % {"hypothesis": experiment.hypothesis}
    for arm in experiment.arms.all():
        described = comma_list(arm.described) or _("as the class has it")
        yield _("Arm: %(arm)s.") % {"arm": arm.name if described == arm.name else f"{arm.name} ({described})"}
    drawn = {"day": day(experiment.started), "seed": experiment.seed}
    yield _("Randomised and locked on %(day)s, with the seed %(seed)d.") % drawn
    if not repeats_from_seed(experiment):
        yield _("The seed no longer gives this assignment, as when a student's records have been erased.")
    if experiment.ended:
        yield _("Ended on %(day)s.") % {"day": day(experiment.ended)}
    for other in other_draws(experiment):
        text = _("This class was also randomised on %(day)s, for “%(title)s”.")
        yield text % {"day": day(other.started), "title": other.title}
    yield _("A student who does not consent to research counts as assigned, and as lost.")
    if experiment.pre_test and experiment.pre_test.sittings.filter(started__gt=experiment.started).exists():
        yield _("Some students sat the pre-test after the draw, so their arm may have affected it.")
    measures = {outcome.measure for outcome in experiment.outcomes.all()}
    if Measure.TIME in measures:
        yield _(
            "Minutes on task add up the gaps between a student's answers, readings and game turns. "
            "A gap of over ten minutes counts as one minute."
        )
    if Measure.SUCCESS in measures:
        yield _(
            "Success is the share of practice tasks right at the first try. The tutor picks levels by how a student "
            "is doing, so it is a weaker measure of learning than a test."
        )
