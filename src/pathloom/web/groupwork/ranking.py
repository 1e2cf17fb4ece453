"""A project's themes and their readings, in order for each group."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime

from pathloom.engine.themes.fitting import (
    Candidate,
    Learner,
    Ranked,
    concept_tag,
    rank_for_group,
    stage_tag,
    theme_candidate,
)
from pathloom.engine.themes.theme import Theme
from pathloom.web.classes.api import Class, students_of
from pathloom.web.groupwork.doing import theme_id
from pathloom.web.groupwork.levels import STAGES
from pathloom.web.groupwork.materials import Material, Materials
from pathloom.web.groupwork.models import Group, Option, Project
from pathloom.web.groupwork.tastes import learners_of, tastes_of


class Adviser:
    """Reads what it needs of these groups once, in a number of queries that does not grow with them."""

    def __init__(self, project: Project, groups: Sequence[Group], now: datetime) -> None:
        klass = project.klass
        self.project, self.tastes = project, tastes_of(klass, now)
        self.options = list(project.options.all())
        self._materials = {option.pk: Materials(klass, option, now) for option in self.options}
        seats = project.seats.filter(enrolment__dropped=None).exclude(group=None)
        rows = list(seats.values_list("enrolment", "group", "group__option").order_by("enrolment"))
        self._sizes = Counter(group for _student, group, _option in rows)
        self._chosen = {group: option for _student, group, option in rows}
        students = students_of(klass).filter(project_seats__group__in=groups)
        learners = learners_of(klass, list(students), now)
        self._members: dict[int, list[Learner]] = defaultdict(list)
        for student, group, _option in rows:
            if student in learners:
                self._members[group].append(learners[student])

    def note_choice(self, group: Group, option: Option) -> None:
        """A theme that other groups have counts as frequent."""
        self._chosen[group.pk] = option.pk

    def themes(self, group: Group) -> list[tuple[Option, Ranked]]:
        uses: Counter[int | None] = Counter()
        for other, option in self._chosen.items():
            uses[option] += self._sizes[other] * (other != group.pk)
        options: dict[str, Option] = {}
        for each in self.options:  # of two over the same concepts, the model knows the first and folds in the second
            name = theme_id(each.theme)
            options[f"{name}:{each.pk}" if name in options else name] = each
        candidates = [theme_candidate(name, each.theme, uses=uses[each.pk]) for name, each in options.items()]
        return [(options[each.id], each) for each in self._rank(group, candidates, capped=False)]

    def readings(self, group: Group, option: Option) -> list[tuple[Material, Ranked]]:
        materials = {each.id: each for each in self._materials[option.pk].readings}
        subjects = {each.id: each.subject for each in option.theme.concepts}
        candidates = []
        for each in materials.values():
            stage = [stage_tag(STAGES[each.resource.level - 1])] if each.resource.level else []
            own = tuple(subjects[topic] for topic in each.topics if topic in subjects)
            candidates.append(Candidate(each.id, (*map(concept_tag, each.topics), *stage), own))
        return [(materials[each.id], each) for each in self._rank(group, candidates)]

    def _rank(self, group: Group, candidates: Sequence[Candidate], *, capped: bool = True) -> Sequence[Ranked]:
        return rank_for_group(
            self._members[group.pk], candidates, self.tastes, breadth=self.project.breadth, capped=capped
        )


def rank_for_class(klass: Class, themes: Sequence[Theme], now: datetime) -> list[tuple[Theme, Ranked]]:
    learners = learners_of(klass, list(students_of(klass)), now)
    named = {theme_id(each): each for each in reversed(themes)}
    candidates = [theme_candidate(name, each) for name, each in reversed(named.items())]
    ranked = (
        rank_for_group(list(learners.values()), candidates, tastes_of(klass, now), capped=False) if learners else ()
    )
    return [(named[each.id], each) for each in ranked]
