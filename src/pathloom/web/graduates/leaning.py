"""Where graduates with a record like hers went, for her ranking of careers and for her profile."""

from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from pathloom.engine.outcomes import Predictor
from pathloom.engine.outcomes.columns import key_of
from pathloom.engine.outcomes.predictor import Reason
from pathloom.web.accounts.api import User
from pathloom.web.graduates.destinations import OUTCOME
from pathloom.web.graduates.features import FEWEST_COURSES, PROGRAMME, RECORD, Features, features_of, table_of
from pathloom.web.outcomes.api import serving_predictor
from pathloom.web.profiles.api import parts_seen
from pathloom.web.registry.api import Record, read_calendar
from pathloom.web.rows import select_values

SHOWN = 3
SOURCES = {"courses", "activities", "internships"}  # the parts of her profile that a direction or a reason gives away


def _records(user_id: int) -> QuerySet[Any, Any]:
    return Record.objects.current().filter(student__user=user_id).order_by().values_list("student__programme", *RECORD)


def _features(user: User, now: datetime) -> Features | None:
    """All that is on record by now, even under this year's number alone."""
    rows = select_values(_records, user.pk)
    if not rows:
        return None
    return features_of(rows[0][0], (row[1:] for row in rows), read_calendar().listings, (now.year + 1) * 12)


@lru_cache(maxsize=256)
def _scores(predictor: Predictor, features: tuple[tuple[str, Any], ...]) -> dict[str, float] | None:
    table = table_of([dict(features)], predictor.columns, labelled=False)
    known = next((each.known for each in predictor.preparation.columns if each.name == PROGRAMME), ())
    if known and key_of(dict(features)[PROGRAMME]) not in known:
        return None
    return dict(zip(predictor.classes, predictor.chances(table)[0].tolist(), strict=True))


def direction_scores(user: User, now: datetime) -> Mapping[str, float] | None:
    """None with no model, too short a record, or a programme that no past graduate took."""
    predictor = serving_predictor(OUTCOME, now)
    features = _features(user, now) if predictor else None
    return _scores(predictor, tuple(features.items())) if features else None


def leaning_card(request: HttpRequest, user: User, now: datetime) -> str:
    if (predictor := serving_predictor(OUTCOME, now)) is None:
        return ""
    context: dict[str, Any] = {}
    assert isinstance(request.user, User)
    if not parts_seen(request.user, user) >= SOURCES:
        context["doubt"] = _("This rests on courses, activities and internships, which are not all shared.")
    elif (features := _features(user, now)) is None:
        context["doubt"] = _("This needs the results of at least %(count)d courses.") % {"count": FEWEST_COURSES}
    elif (scores := _scores(predictor, tuple(features.items()))) is None:
        context["doubt"] = _("Too little is known of graduates of this programme to say.")
    else:
        table = table_of([features], predictor.columns)
        likely = [name for name in sorted(scores, key=lambda name: -scores[name]) if scores[name] > 1 / len(scores)]
        context["directions"] = [
            (
                name,
                [
                    _told(each, features, predictor)
                    for each in predictor.reasons(table, 6, of=name)[0]
                    if each.effect > 0
                ][:SHOWN],
            )
            for name in likely[:SHOWN]
        ]
    return render_to_string("graduates/leaning.html", context)


def _told(reason: Reason, features: Features, predictor: Predictor) -> str:
    """With its side, since having little of something can count too."""
    if reason.column == PROGRAMME:
        return f"{reason.label} ({reason.value or _('none')})"
    typical = next(each.typical for each in predictor.preparation.columns if each.name == reason.column)
    if reason.column not in features:
        return _("%s (none)") % reason.label
    if reason.column.startswith(("did:", "skill:")):
        return reason.label
    above = features[reason.column] > typical
    return (_("%s (above the usual)") if above else _("%s (below the usual)")) % reason.label
