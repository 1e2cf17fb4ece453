"""All that a company is told of students. Its pages, searches and exports, and her preview, read nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.careers.levels import level_words
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.engine.matching.fit import Fit, fit_of
from pathloom.translation import comma_list
from pathloom.web.accounts.api import User
from pathloom.web.applications.models import Applicant, Application, Card, State
from pathloom.web.projects.api import Project


@dataclass(frozen=True)
class Face:
    name: str
    headline: str = ""
    about: str = ""
    contact: str = ""
    levels: dict[str, float] = field(default_factory=dict)
    projects: tuple[str, ...] = ()
    message: str = ""
    asked: Sequence[str] = ()  # the reader's skills, which come first

    @property
    def skills(self) -> list[tuple[str, str]]:
        return sorted(skills_in_words(self.levels), key=lambda each: each[0] not in self.asked)


def skills_in_words(levels: dict[str, float]) -> list[tuple[str, str]]:
    """Each one's id and level, the highest first."""
    ordered = sorted(levels, key=lambda skill: (-levels[skill], SKILLS[skill].label))
    return [(skill, level_words(levels[skill])) for skill in ordered]


def face_of(card: Card, *, in_search: bool = False, message: str = "", asked: Sequence[str] = ()) -> Face:
    """A search never has her address, so that a company's first word to her is an invitation."""
    return Face(
        name=card.user.name if card.named or not in_search else _("A student"),
        headline=card.headline,
        about=card.about,
        contact="" if in_search else card.contact,
        levels={skill: card.shown[skill] for skill in card.skills if skill in card.shown},
        projects=tuple(line for _placement, line in card.projects),
        message=message,
        asked=asked,
    )


def joint_fit(project: Project, faces: Iterable[Face]) -> Fit:
    """A team has each skill at its best member's level."""
    best: dict[str, float] = {}
    for face in faces:
        best |= {skill: level for skill, level in face.levels.items() if level > best.get(skill, 0)}
    return fit_of(project.skills, best)


@dataclass(frozen=True)
class Received:
    application: Application
    faces: tuple[Face, ...]
    fit: Fit | None  # none once it has ended without a place, when only names are left

    @property
    def names(self) -> str:
        return comma_list(face.name for face in self.faces)


def received_by(manager: User) -> QuerySet[Application]:
    """The applications to her projects in which somebody still shares her card."""
    sharing = Applicant.objects.filter(shared=True, student__is_active=True, student__partner_card__active=True)
    sent = Application.objects.filter(project__in=Project.objects.managed_by(manager), sent__isnull=False)
    return sent.filter(Exists(sharing.filter(application=OuterRef("pk")))).prefetch_related(
        Prefetch("applicants", sharing.select_related("student__partner_card"), to_attr="sharing")
    )


def as_received(application: Application, project: Project) -> Received:
    """Of one from `received_by`."""
    sharing: list[Applicant] = application.sharing  # type: ignore[attr-defined]
    if not application.is_live and application.state != State.ACCEPTED:
        return Received(application, tuple(Face(each.student.name) for each in sharing), None)
    faces = tuple(face_of(each.student.partner_card, message=each.message, asked=project.skills) for each in sharing)
    return Received(application, faces, joint_fit(project, faces))
