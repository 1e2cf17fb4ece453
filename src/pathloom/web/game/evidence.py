"""Decisions and forecasts as answers in the log. They move mastery, and never the completion that is graded."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter

from pathloom.engine.venture.dealing import USUAL_LEVEL
from pathloom.engine.venture.judging import Verdict
from pathloom.engine.venture.plans import LEVERS, Plan
from pathloom.engine.venture.runs import Served
from pathloom.engine.venture.scenario import Area, Kind
from pathloom.web.game.models import Desk, Play, Player
from pathloom.web.learning.api import LogRow, Source

_VERDICTS = TypeAdapter(list[Verdict])


def game_row(
    play: Play, number: int, task: str, concepts: Iterable[str], mapping: Mapping[str, str], **fields: Any
) -> LogRow | None:
    """None in a replay, or if none of its concepts is mapped. No course's task has a colon in its key, as these do."""
    mapped = list(dict.fromkeys(mapping[key] for key in concepts if key in mapping))
    if not mapped or play.replay:
        return None
    return LogRow(
        key=f"game:{play.pk}:{number}:{task}:{fields.get('attempts', 1)}",
        task=f"game:{task}",
        concepts=mapped,
        source=Source.GAME,
        context=f"game:{play.pk}",
        variant={"rules": play.rules, "turn": number, "scenario": play.version_id},
        **fields,
    )


def decision_rows(
    play: Play,
    desk: Desk,
    plan: Plan,
    served: Served | None,
    verdicts: Iterable[Verdict],
    mapping: Mapping[str, str],
    now: datetime,
) -> list[LogRow]:
    """The mentor reads the whole plan, and her silence on an area is help too."""
    rows = []
    for verdict in (each for each in verdicts if each.counts):
        dilemma = served if verdict.area is Area.DILEMMA else None
        row = game_row(
            play,
            desk.number,
            f"dilemma:{dilemma.key}" if dilemma else verdict.area,
            verdict.concepts,
            mapping,
            response={lever: getattr(plan, lever) for lever in LEVERS.get(verdict.area, vars(plan))},
            marked=verdict.score,
            level=dilemma.level if dilemma else USUAL_LEVEL,
            attempts=1 + sum(said["area"] == verdict.area for said in desk.advice),
            hints=int(verdict.area in desk.hints),
            help=bool(desk.advice),
            occurred=now,
        )
        rows += [row] if row else []
    return rows


def unrehearsed(play: Play, player: Player, number: int, rows: list[LogRow]) -> list[LogRow]:
    """A case, and a campaign's first turn, put much the same questions in every run. Only her first try shows what she
    knows."""
    if not rows or (number > 1 and play.scenario.kind is not Kind.CASE):
        return rows
    earlier = LogRow.objects.filter(enrolment=player.enrolment_id, task__in=[row.task for row in rows])
    same = earlier.filter(variant__scenario=play.version_id, variant__turn=number).exclude(context=f"game:{play.pk}")
    met = set(same.values_list("task", flat=True))
    return [row for row in rows if row.task not in met]


def verdicts_to_json(verdicts: Iterable[Verdict]) -> list[dict[str, Any]]:
    return _VERDICTS.dump_python(list(verdicts), mode="json")


def verdicts_from_json(data: Iterable[dict[str, Any]] | None) -> list[Verdict]:
    return _VERDICTS.validate_python(data or [])
