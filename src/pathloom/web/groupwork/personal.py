"""What this app holds about people."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from pathloom.web.groupwork.models import Group, Option, Post, PostKind, Preference, Project, Remark, Seat
from pathloom.web.personal_data import Caution, Declaration, Hers, Impersonal, Mentions, Person, Signed, Step
from pathloom.web.ui.api import forget_file


def _cautions(person: Person) -> Iterator[str]:
    products = Post.objects.filter(author=person.user, kind=PostKind.PRODUCT)
    for title in sorted(set(products.values_list("group__project__title", flat=True))):
        yield _("The text and files that this person handed in for a group in “%(title)s” go too.") % {"title": title}


def _take_back(person: Person) -> None:
    """Later versions may keep a file. It is hers if she was the first to hand it in."""
    hers = Post.objects.filter(author=person.user)
    for name in set(hers.exclude(file="").values_list("file", flat=True)):
        keeping = Post.objects.filter(file=name)
        if keeping.earliest("pk").author_id == person.user.pk:
            keeping.update(file="", file_name="")
            forget_file(name)
    hers.filter(kind=PostKind.COMMENT).delete()


TITLE = _("Group projects")
DATA: list[Declaration] = [
    Hers(Preference, "enrolment__user", _("Preferred ways of learning"), also="enrolment__klass__name"),
    Hers(Seat, "enrolment__user", _("Places in groups"), also="project__title group__name"),
    Hers(Remark, "enrolment__user", _("Notes on a project's steps"), also="project__title"),
    Signed(
        Post,
        "author",
        _("Comments to a group, and work handed in for it"),
        shown="group__name kind text link file file_name made",
        wiped="text link",
    ),
    Signed(Option, "teacher", _("Themes that a teacher offered"), shown="project__title"),
    Mentions(Post, "text change file_name", klass="group__project__klass"),
    Mentions(Remark, "note", klass="project__klass"),
    Mentions(Group, "name product", klass="project__klass"),
    Impersonal(Project),
    Caution(_cautions),
    Step(_take_back),
]
