"""A game's results as rows of a spreadsheet, one for each student."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.venture.classroom import Entrant
from pathloom.engine.venture.hindsight import strategy_name
from pathloom.engine.venture.marking import soundness_of
from pathloom.engine.venture.score import LINES, people_served
from pathloom.engine.venture.telling import Teller
from pathloom.web.classes.api import Enrolment
from pathloom.web.game.api import Game, Player
from pathloom.web.hosting.board import audience_of, company_label
from pathloom.web.hosting.entrants import plays_in_view, read_entrants
from pathloom.web.hosting.marks import game_results, verdicts_of
from pathloom.web.hosting.models import GradedGame

AT_A_TIME = 300  # runs


def export_results(
    game: Game, students: QuerySet[Enrolment], teller: Teller, now: datetime
) -> tuple[list[str], list[list[Any]]]:
    people = [_("Name"), _("Username"), _("Section")]
    run = [_("Status"), _("In the debrief"), _("Company"), _("Turns played"), _("Score")]
    card = [_("Survival"), _("Customers"), pgettext("of a company", "Value"), _("Control"), _("Team")]
    more = [_("Strategy"), _("Last segment"), _("People served"), _("Cash"), _("Founder's share (%)")]
    header = [*people, *run, *card, *more, _("Decisions that mattered"), _("Their average mark (%)")]
    audience, graded = list(audience_of(game, students)), list(GradedGame.objects.filter(game=game))
    cells = dict(_run_cells(game, students, teller))
    grades = {each.student.pk: each.final_share for each in game_results(graded, audience, now)}
    rows = []
    for student in audience:
        row: list[Any] = [student.user.name, student.user.username, student.section.name if student.section else ""]
        row += cells.get(student.pk, [_("Not started")])
        rows.append(row + [None] * (len(header) - len(row)) + [_percent(grades.get(student.pk))] * len(graded))
    return header + [_("Grade (%)")] * len(graded), rows


def _run_cells(game: Game, students: QuerySet[Enrolment], teller: Teller) -> Iterator[tuple[int, list[Any]]]:
    plays, members = plays_in_view(game, students), defaultdict(list)
    for play_id, student in game.players.values_list("play", "enrolment"):
        members[play_id].append(student)
    judged = verdicts_of(Player.objects.filter(play__game=game))
    soundness = {student: soundness_of(hers, game.scenario.turns) for student, hers in judged.items()}
    for start in range(0, len(plays), AT_A_TIME):
        some = plays[start : start + AT_A_TIME]
        for (_number, play), entrant in zip(some, read_entrants(some), strict=True):
            shared = _company_cells(entrant, play.name, teller)
            for student in members[play.pk]:
                hers = soundness.get(student)
                yield student, [*shared, *((hers.decisions, _percent(hers.share)) if hers else (0, None))]


def _company_cells(entrant: Entrant, name: str, teller: Teller) -> list[Any]:
    run, card, company = entrant.run, entrant.run.card, entrant.run.company
    return [
        _("Bankrupt") if run.bankrupt else _("Finished") if run.over else _("Unfinished"),
        company_label(entrant.number),
        name or teller.name("company"),
        len(run.turns),
        *(round(getattr(card, line), 1) for line in ("total", *LINES)),
        strategy_name(entrant.strategy),
        teller.lever("segment", company.segment),
        round(float(people_served(run.scenario, company))),
        round(company.cash),
        _percent(company.founder),
    ]


def _percent(share: float | None) -> float | None:
    return None if share is None else round(100 * share, 1)
