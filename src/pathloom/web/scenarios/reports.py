"""Balance reports: asking for one, the job that measures it, and finding it again."""

from dataclasses import dataclass
from enum import StrEnum
from importlib.metadata import version

from django.db import transaction
from django.utils import timezone
from django_tasks import task
from pydantic import TypeAdapter

from pathloom.engine.venture.balance import Balance, measure_balance
from pathloom.engine.venture.revising import without_words
from pathloom.engine.venture.scenario import Scenario
from pathloom.engine.venture.simulation import RULES
from pathloom.formats.scenarios import scenario_from_json, scenario_to_json
from pathloom.web.jobs.api import is_pending
from pathloom.web.scenarios.library import Offer
from pathloom.web.scenarios.models import Copy, Report
from pathloom.web.scenarios.versions import digest_of

SEEDS = 1000
RELEASE = f"{version('pathloom')} rules {RULES}"

_BALANCE = TypeAdapter(Balance)


class Stage(StrEnum):
    UNASKED = "unasked"
    WAITING = "waiting"
    PLAYING = "playing"
    FAILED = "failed"
    DONE = "done"


@dataclass(frozen=True)
class Standing:
    """Of the report on a scenario as it is now. Until that is done, `balance` is her report on earlier numbers."""

    stage: Stage
    balance: Balance | None

    @property
    def under_way(self) -> bool:
        return self.stage in (Stage.WAITING, Stage.PLAYING)

    @property
    def out_of_date(self) -> bool:
        return self.balance is not None and self.stage is not Stage.DONE


def report_id(scenario: Scenario) -> str:
    return digest_of(scenario_to_json(without_words(scenario)))


def standing_of(offer: Offer) -> Standing:
    current = report_id(offer.scenario)
    reports = Report.objects.filter(release=RELEASE).defer("numbers")
    found = reports.in_bulk([current, offer.measured])
    report, earlier = found.get(current), found.get(offer.measured)
    if report is None:
        stage = Stage.UNASKED
    elif report.result is None and is_pending(measure_scenario, current):
        stage = Stage.PLAYING if report.started else Stage.WAITING
    else:
        report = report if report.result else reports.get(pk=current)  # its job may have ended just now
        stage = Stage.DONE if report.result else Stage.FAILED
    shown = report if stage is Stage.DONE else earlier
    return Standing(stage, _BALANCE.validate_python(shown.result) if shown and shown.result else None)


@transaction.atomic
def request_report(scenario: Scenario) -> None:
    """Has no effect if the report is there, or on its way."""
    fresh = {"numbers": scenario_to_json(without_words(scenario)), "release": RELEASE, "started": None, "result": None}
    report, _new = Report.objects.select_for_update().get_or_create(pk=report_id(scenario), defaults=fresh)
    if not (report.result and report.release == RELEASE) and not is_pending(measure_scenario, report.pk):
        Report.objects.filter(pk=report.pk).update(**fresh)
        measure_scenario.enqueue(report.pk)


@task(queue_name="training")
def measure_scenario(digest: str) -> None:
    report = Report.objects.filter(pk=digest, result__isnull=True)
    if report.update(started=timezone.now()):
        balance = measure_balance(scenario_from_json(Report.objects.get(pk=digest).numbers), range(SEEDS))
        report.update(result=_BALANCE.dump_python(balance, mode="json"), release=RELEASE)


def remember_report(offer: Offer) -> None:
    """Before a copy changes, so that its report can still be shown, as out of date."""
    current = report_id(offer.scenario)
    if offer.measured != current and Report.objects.filter(pk=current).exists():
        Copy.objects.filter(pk=offer.ref).update(measured=current)
