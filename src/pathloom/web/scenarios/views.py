from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.classes.api import TEACHERS, ClassRequest, class_view
from pathloom.web.ui.api import form_page


@teachers_only
def library(request: Request) -> HttpResponse:
    return form_page(request, forms.Form(), _("Scenarios"), _("Save"))


@teachers_only
def scenario(request: Request, ref: str) -> HttpResponse:
    return form_page(request, forms.Form(), _("Scenario"), _("Save"))


@class_view(TEACHERS)
def mapping(request: ClassRequest) -> HttpResponse:
    return form_page(request, forms.Form(), _("Game concepts"), _("Save"))
