"""Which of a log's learners are in the class, and which of their answers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pathloom.formats.logs.reading import Log
from pathloom.web.accounts.api import tidy_username
from pathloom.web.classes.api import Class, Enrolment, Role
from pathloom.web.imports.models import SHOWN, Alias
from pathloom.web.learning.api import Batched, Source, logged_marks


@dataclass(frozen=True)
class Matches:
    students: dict[str, Enrolment]  # by the log's id
    staff: list[str]  # whose answers are left out
    new: list[str]


@dataclass
class Tally:
    new: int = 0
    known: int = 0
    rescored: int = 0  # known, with another score
    simultaneous: int = 0  # new, at the very time of one of hers that was imported before


def match_learners(klass: Class | None, learners: Sequence[str]) -> Matches:
    """By an earlier import, else by username, else by email. No account outside the class is looked at."""
    if klass is None:
        return Matches({}, [], list(learners))
    members = {each.pk: each for each in klass.enrolments.filter(role__in=Role.values).select_related("user")}
    shown = Alias.objects.filter(klass=klass, upload__status__in=SHOWN)
    aliases = dict(shown.values_list("name", "enrolment"))
    labels: dict[str, list[Enrolment]] = defaultdict(list)
    for member in members.values():
        labels[tidy_username(member.user.email)].append(member)
    labels |= {member.user.username: [member] for member in members.values()}
    spellings = Counter(map(tidy_username, learners))

    matches = Matches({}, [], [])
    for learner in learners:
        label = tidy_username(learner)
        # Usernames have no letter case, so of "ab" and "AB" in one log only the first is the student ab.
        found = labels.get(label, []) if spellings[label] == 1 or learner == label else []
        if aliases.get(learner) in members:
            found = [members[aliases[learner]]]
        if len(found) != 1:
            matches.new.append(learner)
        elif found[0].role == Role.STUDENT:
            matches.students[learner] = found[0]
        else:
            matches.staff.append(learner)
    return matches


def new_answers(log: Log, enrolments: Mapping[str, int | None], *, end: float, tally: Tally) -> Iterator[Batched]:
    """The answers of these learners that their logs lack. A log without dates ends at `end`.

    None stands for a student who is yet to be made, whose answers are only counted.
    """
    shift = 0.0 if log.timed else end - log.end
    ids = Counter(enrolments.values())
    met: dict[int, set[str]] = defaultdict(set)  # for a student who is in the log by both username and email
    for learner, answers in log.by_learner():
        if learner not in enrolments:
            continue
        if (pk := enrolments[learner]) is None:
            tally.new += len(answers)
            continue
        logged = logged_marks(pk, Source.IMPORT)
        seen = met[pk] if ids[pk] > 1 else set()
        latest = 0.0
        moments = {moment.timestamp() for _score, moment in logged.values()} if log.timed else set()
        for each in answers:
            key, answer = each.identity, each.answer
            if key in logged:
                tally.known += 1
                tally.rescored += logged[key][0] != answer.score
                latest = max(latest, logged[key][1].timestamp())
            elif key in seen:
                tally.known += 1
            else:
                tally.new += 1
                tally.simultaneous += answer.time in moments
                seen.add(key)
                # What a longer export adds to an undated log stays after what the shorter one held.
                yield Batched(pk, key, answer, answer.time if log.timed else max(answer.time + shift, latest))
