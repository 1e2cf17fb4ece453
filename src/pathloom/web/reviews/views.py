"""The teacher's pages about review, and the student's card on Today."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from django.views.decorators.http import require_POST

from pathloom.translation import comma_list
from pathloom.web.classes.api import STAFF, STUDENTS, ClassRequest, Enrolment, class_view, students_in_view, students_of
from pathloom.web.learning.api import Due
from pathloom.web.reviews.assigning import MAX_CONCEPTS, assign_review, can_review
from pathloom.web.reviews.doing import TASKS_EACH, Effort, efforts_of, reviews_to_do, start_review
from pathloom.web.reviews.forms import NoteForm, ReviewForm
from pathloom.web.reviews.models import Assignment, Review
from pathloom.web.reviews.results import results_of, summarise
from pathloom.web.ui.api import bind, form_page, input_errors, paginate

REVIEWS_SHOWN = 10


@class_view(STAFF)
def review_list(request: ClassRequest) -> HttpResponse:
    assignments = Assignment.objects.filter(enrolment__in=students_in_view(request))
    reviews = request.klass.reviews.select_related("author")
    if request.section:
        reviews = reviews.filter(pk__in=assignments.values("review"))
    page = paginate(request, reviews, REVIEWS_SHOWN)
    efforts = efforts_of(request.klass, assignments, list(page))
    asked, done = Counter(each.review.pk for each in efforts), Counter(e.review.pk for e in efforts if e.is_done)
    context = {
        "title": pgettext("practise again", "Review"),
        "page": page,
        "rows": [(each, done[each.pk], asked[each.pk], done[each.pk] / (asked[each.pk] or 1)) for each in page],
        "can_review": can_review(request.klass),
    }
    return render(request, "reviews/list.html", context)


@class_view(STAFF)
def new_review(request: ClassRequest) -> HttpResponse:
    if request.method != "POST":
        return review_form_page(request, [], [])
    students = _reachable(request)
    form = ReviewForm(data=request.POST, klass=request.klass, students=students)
    if form.is_valid():
        with input_errors(form):
            fields = dict(form.cleaned_data)
            ticked = set(map(int, fields.pop("students")))
            chosen = [student for student in students if student.pk in ticked]
            review = assign_review(request.klass, students=chosen, by=request.user, now=timezone.now(), **fields)
            text = ngettext("Assigned to %(count)d student.", "Assigned to %(count)d students.", len(chosen))
            messages.success(request, text % {"count": len(chosen)})
            return redirect("reviews:review", request.klass.pk, review.pk)
    return _form_page(request, form, students, "")


def review_form_page(
    request: ClassRequest,
    concepts: Sequence[str],
    students: Collection[Enrolment],
    *,
    finding: str = "",
    only_weak: bool = False,
) -> HttpResponse:
    """The form for new review, with these already ticked. `finding` says why they are."""
    everyone = _reachable(request)
    initial = {
        "concepts": [key for key in concepts if request.klass.content.practice_tasks.get(key)][:MAX_CONCEPTS],
        "students": [str(student.pk) for student in students],
        "only_weak": only_weak,
    }
    return _form_page(request, ReviewForm(initial=initial, klass=request.klass, students=everyone), everyone, finding)


@class_view(STAFF)
def review(request: ClassRequest, review_id: int) -> HttpResponse:
    found = get_object_or_404(request.klass.reviews, pk=review_id)
    concepts = found.present_concepts()
    chosen = next((each.key for each in concepts if each.key == request.GET.get("concept")), "")
    results = results_of(found, students_in_view(request), timezone.now(), chosen)
    context = {
        "title": _title(request, found.concepts),
        "review": found,
        "concepts": concepts,
        "chosen": chosen,
        "did": summarise([each for each in results if each.effort.is_done]),
        "did_not": summarise([each for each in results if not each.effort.is_done]),
        "page": paginate(request, results),
        "still_weak": any(each.is_still_weak for each in results),
        "tasks_each": TASKS_EACH,
        "can_review": can_review(request.klass),
    }
    return render(request, "reviews/review.html", context)


@class_view(STAFF)
def again(request: ClassRequest, review_id: int) -> HttpResponse:
    found = get_object_or_404(request.klass.reviews, pk=review_id)
    results = results_of(found, students_in_view(request), timezone.now())
    students = [each.student for each in results if each.is_still_weak]
    finding = _("Ticked: the students who did the review and are still weak.")
    return review_form_page(request, found.concepts, students, finding=finding, only_weak=True)


@class_view(STAFF)
def edit(request: ClassRequest, review_id: int) -> HttpResponse:
    found = get_object_or_404(request.klass.reviews, pk=review_id)
    back = reverse("reviews:review", args=[request.klass.pk, found.pk])
    form = bind(NoteForm, request, initial={"note": found.note, "due_day": found.due_day})
    if form.is_valid():
        Review.objects.filter(pk=found.pk).update(**form.cleaned_data)
        return redirect(back)
    return form_page(request, form, _title(request, found.concepts), _("Save"), back=back)


@class_view(STAFF)
@require_POST
def set_withdrawn(request: ClassRequest, review_id: int, withdrawn: bool) -> HttpResponse:
    found = get_object_or_404(request.klass.reviews, pk=review_id)
    found.withdrawn = (found.withdrawn or timezone.now()) if withdrawn else None
    found.save(update_fields=["withdrawn"])
    return redirect("reviews:review", request.klass.pk, found.pk)


@class_view(STUDENTS)
@require_POST
def start(request: ClassRequest, review_id: int) -> HttpResponse:
    found = get_object_or_404(request.klass.reviews, pk=review_id, assignments__enrolment=request.me)
    return redirect("learning:round", request.klass.pk, start_review(request.me, found, now=timezone.now()).pk)


def today_cards(request: ClassRequest) -> str:
    cards = [(effort, _title(request, effort.tried)) for effort in _to_do(request, timezone.now())]
    return render_to_string("reviews/today.html", {"cards": cards}, request) if cards else ""


def reviews_due(request: ClassRequest, now: datetime) -> Iterator[Due]:
    for effort in _to_do(request, now):
        url = f"{reverse('learning:today', args=[request.klass.pk])}#review-{effort.review.pk}"
        detail = _("%(done)d of %(total)d tasks tried") % {"done": effort.tasks, "total": effort.needed}
        yield Due(_title(request, effort.tried), url, effort.review.due, detail, "repeat")


def student_card(request: ClassRequest, student: Enrolment) -> str:
    reviews = list(
        request.klass.reviews.filter(assignments__enrolment=student).select_related("author")[:REVIEWS_SHOWN]
    )
    efforts = efforts_of(request.klass, student.review_assignments.order_by("-review__assigned"), reviews)
    rows = [(effort, _title(request, effort.assignment.before)) for effort in efforts]
    return render_to_string("reviews/student.html", {"rows": rows}, request) if rows else ""


def _reachable(request: ClassRequest) -> list[Enrolment]:
    """Students from an imported log cannot sign in to do anything."""
    return list(students_of(request.klass).filter(user__is_active=True))


def _to_do(request: ClassRequest, now: datetime) -> list[Effort]:
    """Today asks twice."""
    if "reviews_to_do" not in vars(request):
        vars(request)["reviews_to_do"] = reviews_to_do(request.me, now)
    return vars(request)["reviews_to_do"]


def _title(request: ClassRequest, keys: Collection[str]) -> str:
    known = request.klass.content.concept_by_key
    titles = [request.reader.plain(known[key].title) for key in keys if key in known]
    return _("Review: %(concepts)s") % {"concepts": comma_list(titles)} if titles else _("Review of removed concepts")


def _form_page(request: ClassRequest, form: ReviewForm, everyone: list[Enrolment], finding: str) -> HttpResponse:
    content = request.klass.content
    concepts, ticked = set(form["concepts"].value() or ()), set(form["students"].value() or ())
    in_view = set(students_in_view(request).values_list("pk", flat=True))
    students = [(each, str(each.pk) in ticked) for each in everyone if each.pk in in_view or str(each.pk) in ticked]
    offered = [(each, each.key in concepts) for each in content.concepts if content.practice_tasks[each.key]]
    context = {
        "title": _("Assign review"),
        "form": form,
        "finding": finding,
        "can_review": can_review(request.klass),
        "concepts": sorted(offered, key=lambda pair: not pair[1]),
        "students": sorted(students, key=lambda pair: not pair[1]),
        "tasks_each": TASKS_EACH,
    }
    return render(request, "reviews/new.html", context)
