"""The ids that a course's students have in its logs, by which one learner is known in two classes."""

from collections.abc import Iterator

from pathloom.web.classes.api import Class
from pathloom.web.imports.models import Alias
from pathloom.web.imports.writing import username_prefix
from pathloom.web.training.api import LogId


def log_ids(course_id: int) -> Iterator[LogId]:
    prefixes = tuple(username_prefix(klass) for klass in Class.objects.filter(course=course_id))
    aliases = Alias.objects.filter(klass__course=course_id).order_by("-pk")  # so that her first id has the last word
    for enrolment, name, username in aliases.values_list("enrolment", "name", "enrolment__user__username"):
        yield LogId(enrolment, name, made=username.startswith(prefixes))
