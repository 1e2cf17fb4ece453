"""The course editor's side menu, to which higher apps add their pages."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class CourseTab:
    name: str  # what its views give `course_view`
    label: Any  # a lazy translation
    route: str  # takes the course's id
    symbol: str
    order: int


course_tabs = [
    CourseTab("outline", _("Outline"), "authoring:outline", "map", 10),
    CourseTab("tasks", _("Tasks"), "authoring:tasks", "clipboard", 20),
    CourseTab("skills", _("Skills"), "authoring:skills", "award", 40),
    CourseTab("images", _("Images"), "authoring:images", "image", 50),
    CourseTab("translations", _("Translations"), "authoring:languages", "globe", 60),
    CourseTab("preview", _("Preview"), "authoring:preview", "eye", 70),
    CourseTab("publish", _("Publish"), "authoring:publish", "upload", 80),
    CourseTab("versions", _("Versions"), "authoring:versions", "clock", 90),
    CourseTab("settings", _("Settings"), "authoring:course", "settings", 100),
]


def register_course_tab(tab: CourseTab) -> None:
    course_tabs.append(tab)
    course_tabs.sort(key=lambda each: each.order)
