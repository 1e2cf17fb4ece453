"""A row of the log as an xAPI 1.0.3 statement."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import quote
from uuid import NAMESPACE_URL, UUID, uuid5

from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils.crypto import salted_hmac

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Role
from pathloom.web.learning.api import Kind, LogRows

Json = dict[str, Any]

ADL = "http://adlnet.gov/expapi"
VERBS: dict[str, str] = {Kind.ANSWER: "answered", Kind.VIEW: "experienced", Kind.FINISH: "completed"}
RESOURCE = "resource:"  # before a resource's key, in a row's `task`


class Deed(NamedTuple):
    """What a statement needs of a row. What she typed is not among it."""

    id: int
    enrolment_id: int
    kind: str
    source: str
    occurred: datetime
    arrived: datetime
    task: str
    concepts: list[str]
    score: float
    attempts: int
    hints: int

    @property
    def worth(self) -> float | None:
        return self.score if self.kind == Kind.ANSWER else None


def deeds_in(rows: LogRows) -> Iterator[Deed]:
    """Students' rows that count. A record store may show her a result, so a held one waits for its release."""
    released = Q(batch=None) | Q(batch__visible=True, batch__held=False)
    counting = rows.filter(released, Q(correction=None) | Q(correction__void=False), enrolment__role=Role.STUDENT)
    scored = counting.annotate(score=Coalesce("correction__score", "marked")).order_by("enrolment", "sequence")
    return map(Deed._make, scored.values_list(*Deed._fields).iterator())


def code_of(user: User) -> str:
    return salted_hmac("xapi actor", str(user.pk), algorithm="sha256").hexdigest()[:24]


def as_line(statement: Json) -> str:
    return json.dumps(statement, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Writer:
    home: str  # the site's address, which begins every id
    names: bool

    def id_of(self, deed: Deed) -> UUID:
        """The same in every export and in the feed, so that a store that gets both holds it once."""
        return uuid5(NAMESPACE_URL, f"{self.home}/xapi/rows/{deed.id}/{deed.arrived.timestamp()}/{deed.worth}")

    def actor(self, user: User) -> Json:
        if not self.names:
            account = {"homePage": f"{self.home}/xapi/pseudonyms", "name": code_of(user)}
            return {"objectType": "Agent", "account": account}
        # She chose that username herself, so it must not pass for somebody's student number.
        page = f"{self.home}/xapi/self-registered" if user.self_registered else self.home
        account = {"homePage": page, "name": user.username}
        return {"objectType": "Agent", "name": user.name or user.username, "account": account}

    def statement(self, uuid: UUID, deed: Deed, actor: Json, klass: Class) -> Json:
        content, course = klass.content, f"courses/{klass.course_id}"
        concepts = [
            self._activity(f"{course}/concepts/{_part(key)}", "objective", _title(content.concept_by_key.get(key)))
            for key in deed.concepts
        ]
        parents = [self._activity(f"classes/{klass.pk}", "course", klass.name)]
        facts: Json = {"source": deed.source} | ({"simulated": True} if klass.simulated else {})
        statement = {
            "id": str(uuid),
            "actor": actor,
            "verb": _verb(VERBS[deed.kind]),
            "object": self._object(deed, klass),
            "timestamp": _moment(deed.occurred),
            "context": {
                "platform": "Pathloom",
                "contextActivities": {"parent": parents} | ({"other": concepts} if concepts else {}),
                "extensions": self._extensions(facts),
            },
        }
        if deed.kind == Kind.ANSWER:
            effort = self._extensions({"attempts": deed.attempts, "hints": deed.hints})
            statement["result"] = {"score": {"scaled": deed.score}, "success": deed.score >= 1, "extensions": effort}
        elif deed.kind == Kind.FINISH:
            statement["result"] = {"completion": True}
        return statement

    def voiding(self, uuid: UUID, voided: UUID, now: datetime) -> Json:
        """It is the site that takes a statement back, and not the student."""
        site = {"objectType": "Agent", "name": "Pathloom", "account": {"homePage": f"{self.home}/xapi", "name": "site"}}
        target = {"objectType": "StatementRef", "id": str(voided)}
        return {"id": str(uuid), "actor": site, "verb": _verb("voided"), "object": target, "timestamp": _moment(now)}

    def _object(self, deed: Deed, klass: Class) -> Json:
        content, course = klass.content, f"courses/{klass.course_id}"
        if deed.task.startswith(RESOURCE):
            key = deed.task.removeprefix(RESOURCE)
            return self._activity(f"{course}/resources/{_part(key)}", "media", _title(content.resource_by_key.get(key)))
        if deed.kind == Kind.ANSWER and deed.task:  # with no prompt, which may be a test's
            return self._activity(f"{course}/tasks/{_part(deed.task)}", "question", deed.task)
        if deed.task:
            return self._activity(f"classes/{klass.pk}/work/{_part(deed.task)}", "performance", "")
        keys = "+".join(map(_part, deed.concepts))
        title = " + ".join(_title(content.concept_by_key.get(key)) or key for key in deed.concepts)
        folder, kind = ("questions", "question") if deed.kind == Kind.ANSWER else ("lessons", "lesson")
        return self._activity(f"{course}/{folder}/{keys}", kind, title)

    def _activity(self, path: str, kind: str, name: str) -> Json:
        definition = {"type": f"{ADL}/activities/{kind}"} | ({"name": {"und": name}} if name else {})
        return {"objectType": "Activity", "id": f"{self.home}/xapi/{path}", "definition": definition}

    def _extensions(self, facts: Json) -> Json:
        return {f"{self.home}/xapi/extensions/{name}": value for name, value in facts.items()}


def _verb(name: str) -> Json:
    return {"id": f"{ADL}/verbs/{name}", "display": {"en": name}}


def _part(key: str) -> str:
    return quote(key, safe="")


def _title(thing: Any) -> str:
    """Empty for what has left the course."""
    return str(thing.title) if thing else ""


def _moment(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
