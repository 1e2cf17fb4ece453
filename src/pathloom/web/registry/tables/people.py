"""Students, and who advises them."""

import re
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from pathloom.formats.registry.cells import read_birth_year
from pathloom.formats.registry.sheets import Column, Row
from pathloom.formats.roster import FIRST_NAMES, FULL_NAMES, LAST_NAMES, full_name
from pathloom.formats.tables.cells import column_key, is_summary, read_id, shorten
from pathloom.web.accounts.api import User, tidy_username
from pathloom.web.registry.kinds import STUDENT, Plan, RecordKind
from pathloom.web.registry.models import Assignment, Background, Status, Student
from pathloom.web.registry.tables.merging import count, merge

_STATUSES = {
    word: status.value
    for status, words in {
        Status.CURRENT: "current enrolled active studying registered onleave leaveofabsence suspended deferred "
        "在读 在校 在籍 休学",
        Status.GRADUATED: "graduated graduate completed alumni 毕业 已毕业 结业",
        Status.WITHDRAWN: "withdrawn withdrew left dropout droppedout 退学 肄业",
    }.items()
    for word in words.split()
}
_GENDERS = {"f": "female", "woman": "female", "女": "female", "m": "male", "man": "male", "男": "male"}
_DETAILS = ["name", "programme", "cohort", "status", "user"]
_BACKGROUND = ["gender", "birth_year", "origin"]


def plan_students(plan: Plan) -> None:
    backgrounds = {each.pk: each for each in Background.objects.all()}
    people = User.objects.filter(is_partner=False).only("username", "name", "self_registered").order_by()
    accounts = {each.username: each for each in people}
    taken = {each.user_id for each in plan.students.values()}
    changes: list[tuple[Student, Background]] = []
    linked = unlinked = unproven = 0
    plan.header = [pgettext("of a student", "Number"), _("Name"), _("Programme"), _("Cohort"), _("Account")]
    for row, (number, login, details, private) in plan.read(lambda row: _read_student(plan, row)):
        student = plan.students.get(number) or Student(number=number)
        background = backgrounds.get(student.pk) or Background()
        changed = merge(plan, row, student, details, student.edited)
        changed |= merge(plan, row, background, private, student.edited)
        account = accounts.get(login or number) if student.user_id is None and "user" not in student.edited else None
        if account and (account.pk in taken or not _may_be_hers(account, student)):
            cause = _("the account “%(login)s” seems to be somebody else's, so it is not linked; the rest is kept")
            plan.leave_out(row, cause % {"login": account.username})
        elif account and account.self_registered and not login:
            unproven += 1
        elif account:
            student.user_id, changed = account.pk, True
            taken.add(account.pk)
            linked += 1
        unlinked += account is None and student.user_id is None and student.status == Status.CURRENT
        if count(plan, new=student.pk is None, changed=changed):
            changes.append((student, background))
        plan.show(number, student.name, student.programme, student.cohort, _("Linked") if student.user_id else "")
    if linked:
        plan.notes.append(_("Accounts newly linked by username: %d. Each sees that student's records.") % linked)
    if unproven:
        note = _(
            "Accounts that students made themselves, under a student's number: %d. Anybody could have, so they are not "
            "linked. Once you know them to be theirs, name them in a “username” column and import the file again."
        )
        plan.notes.append(note % unproven)
    if unlinked:
        plan.notes.append(
            _("Present students with no account yet: %d. Import this file again once they have one.") % unlinked
        )

    def write(now: datetime) -> None:
        for student, _background in changes:
            student.pk = None  # the number finds the row
        students = [student for student, _background in changes]
        Student.objects.bulk_create(students, update_conflicts=True, unique_fields=["number"], update_fields=_DETAILS)
        for student, background in changes:
            background.student_id = student.pk
        Background.objects.bulk_create(
            [each for _student, each in changes],
            update_conflicts=True,
            unique_fields=["student"],
            update_fields=_BACKGROUND,
        )

    plan.write = write


def _read_student(plan: Plan, row: Row) -> tuple[str, tuple[str, str, dict[str, Any], dict[str, Any]]]:
    number = tidy_username(read_id(row["student"]))
    if not column_key(number) or is_summary(number):
        raise ValueError(_("it has no student number"))
    details = {name: row[name] for name in ("programme", "cohort") if name in row.cells}
    if name := full_name(row["name"], row["first name"], row["last name"]):
        details["name"] = name[:200]
    if row["status"]:
        if column_key(row["status"]) not in _STATUSES:
            raise ValueError(_("“%(text)s” is not current, graduated or withdrawn") % {"text": shorten(row["status"])})
        details["status"] = _STATUSES[column_key(row["status"])]
    gender = row["gender"].lower()
    private: dict[str, Any] = {"gender": _GENDERS.get(gender, gender), "origin": row["origin"]}
    try:
        private["birth_year"] = read_birth_year(row["birth_year"])
    except ValueError:
        plan.leave_out(row, _("its year of birth is not in four digits; the rest is kept"))
    login = tidy_username(read_id(row["username"]))
    return number, (number, login, details, {name: value for name, value in private.items() if name in row.cells})


def _may_be_hers(account: User, student: Student) -> bool:
    """Students choose their own usernames, and one may have mistyped her number."""
    listed, known = (set(re.findall(r"\w+", name.casefold())) for name in (student.name, account.name))
    same = column_key(student.name) == column_key(account.name)
    return same or account.name == account.username or listed <= known or (len(known) > 1 and known <= listed)


def plan_advisers(plan: Plan) -> None:
    accounts = dict(User.objects.filter(is_partner=False).values_list("username", "pk"))
    advisers: dict[str, set[User]] = {}
    for each in User.objects.filter(is_adviser=True, is_active=True):
        for label in filter(None, (each.username, each.email, each.name)):
            advisers.setdefault(tidy_username(label), set()).add(each)

    def read(row: Row) -> tuple[tuple[int, User], tuple[int, User]]:
        number, found = tidy_username(read_id(row["student"])), advisers.get(tidy_username(read_id(row["adviser"])), ())
        student = plan.students[number].user_id if number in plan.students else accounts.get(number)
        if student is None:
            raise ValueError(_("the student “%(id)s” has no account") % {"id": shorten(number)})
        if len(found) != 1:
            raise ValueError(_("“%(id)s” does not name exactly one adviser") % {"id": shorten(row["adviser"])})
        pair = student, next(iter(found))
        return pair, pair

    saved = {
        (student, adviser): pk for pk, student, adviser in Assignment.objects.values_list("pk", "student", "adviser")
    }
    advised, wanted = {student for student, _adviser in saved}, set()
    plan.header = [_("Student"), _("Adviser")]
    for row, (student, adviser) in plan.read(read):
        wanted.add((student, adviser.pk))
        count(plan, new=student not in advised, changed=(student, adviser.pk) not in saved)
        plan.show(row["student"], adviser.name)
    listed = {student for student, _adviser in wanted}
    ended = [pk for pair, pk in saved.items() if pair[0] in listed and pair not in wanted]
    if ended:
        plan.ending = len(ended)
        plan.notes.append(_("Earlier assignments of these students that will end: %d.") % len(ended))

    def write(now: datetime) -> None:
        Assignment.objects.filter(pk__in=ended).delete()
        added = (Assignment(student_id=s, adviser_id=a, since=now) for s, a in wanted - saved.keys())
        Assignment.objects.bulk_create(added, ignore_conflicts=True)

    plan.write = write


_APART = gettext_lazy("Kept apart, and used only to audit errors by group.")
STUDENTS = RecordKind(
    "students",
    gettext_lazy("Students"),
    gettext_lazy("Present and past students. Past ones need no account."),
    (
        STUDENT,
        Column("name", tuple(each for each in FULL_NAMES if each != "student")),
        Column("username", ("login", "用户名", "账号"), about=gettext_lazy("Of her account, if it is not her number.")),
        Column("programme", ("program", "major", "degree", "专业")),
        Column("cohort", ("entry year", "intake", "year of entry", "年级", "入学年份")),
        Column("status", ("学籍状态", "状态"), about=gettext_lazy("Current, graduated or withdrawn.")),
        Column("gender", ("sex", "性别"), about=_APART),
        Column(
            "birth_year", ("year of birth", "date of birth", "birth date", "dob", "出生年份", "出生日期"), about=_APART
        ),
        Column("origin", ("nationality", "region", "生源地", "籍贯", "国籍"), about=_APART),
        Column("first name", FIRST_NAMES, about=gettext_lazy("With “last name”, in place of “name”.")),
        Column("last name", LAST_NAMES),
    ),
    (
        ("0024001", "Sample Student", "", "Business", "2024", "current", "female", "2005", "North", "", ""),
        ("0019002", "Sample Graduate", "", "Economics", "2019", "graduated", "male", "2000", "South", "", ""),
    ),
    plan_students,
    order=20,
    most_rows=10_000,
)
ADVISERS = RecordKind(
    "advisers",
    gettext_lazy("Adviser assignments"),
    gettext_lazy("A row for each student and adviser. It replaces the advisers of the students that it lists."),
    (
        STUDENT,
        Column("adviser", ("advisor", "tutor", "导师", "辅导员"), True, gettext_lazy("Her username, email or name.")),
    ),
    (("0024001", "adviser"),),
    plan_advisers,
    order=60,
    most_rows=10_000,
)
