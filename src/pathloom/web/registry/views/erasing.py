"""Staff confirm what cannot be brought back."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, staff_only
from pathloom.web.registry.erasing import erase_student, undo_upload
from pathloom.web.registry.forms import EraseForm
from pathloom.web.registry.kinds import kinds
from pathloom.web.registry.models import Student, Upload
from pathloom.web.ui.api import bind, form_page, input_errors


@staff_only
def student(request: Request, student_id: int) -> HttpResponse:
    her = get_object_or_404(Student, pk=student_id)
    form = bind(EraseForm, request, student=her)
    if form.is_valid():
        with input_errors(form):
            erase_student(her, now=timezone.now())
            messages.success(request, _("Her records are erased. Leave her out of the tables that you import."))
            return redirect("registry:students")
    intro = _(
        "This deletes for good all that is kept under the number %s: her details, grades, activities, internships, "
        "requests and destinations. The models behind the advice are fitted again without her. "
        "Her account and her work in classes stay."
    )
    title, back = _("Erase the records of %s?") % her, reverse("registry:student", args=[her.pk])
    return form_page(request, form, title, _("Erase"), intro=intro % her.number, back=back, danger=True)


@staff_only
def upload(request: Request, upload_id: int) -> HttpResponse:
    done = get_object_or_404(Upload, pk=upload_id, kind__in=list(kinds))
    form, back = bind(forms.Form, request), reverse("registry:upload", args=[done.pk])
    if form.is_valid():
        with input_errors(form):
            undo_upload(done, now=timezone.now())
            return redirect(back)
    intro = _(
        "The records that %s added are deleted, and those that it changed go back. Staff's corrections stay. "
        "The models behind the advice are fitted again."
    )
    return form_page(request, form, _("Undo this import?"), _("Undo"), intro=intro % done.name, back=back, danger=True)
