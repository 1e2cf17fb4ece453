"""What the pages share: fetching through the class, and a page with several forms."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, QueryDict
from django.shortcuts import get_object_or_404

from pathloom.web.classes.api import ClassRequest
from pathloom.web.groupwork.models import Group, Post, Project
from pathloom.web.ui.api import input_errors, send_upload


def project_or_404(request: ClassRequest, project_id: int) -> Project:
    return get_object_or_404(request.klass.projects, pk=project_id)


def group_or_404(request: ClassRequest, project_id: int, group_id: int) -> Group:
    return get_object_or_404(project_or_404(request, project_id).groups.select_related("option"), pk=group_id)


def product_file(request: ClassRequest, group: Group | None) -> FileResponse:
    """The one that `?file=` names, of a group whose page she may open."""
    post = get_object_or_404(Post.objects.exclude(file=""), group=group, pk=id_in(request.GET, "file"))
    return send_upload(post.file, post.file_name)


def require_teacher(request: ClassRequest) -> None:
    if not request.me.is_teacher:
        raise PermissionDenied


def id_in(sent: QueryDict, name: str) -> int:
    """0, which nothing has, if it is no id."""
    value = sent.get(name, "")
    return int(value) if value.isascii() and value.isdecimal() and len(value) < 18 else 0


@dataclass
class Forms:
    """Each is sent by a button named "action". One that fails keeps what was typed."""

    request: ClassRequest
    made: dict[str, forms.Form] = field(default_factory=dict)
    succeeded: bool = False

    def add(self, action: str, make: Callable[..., forms.Form], act: Callable[..., str], **options: Any) -> None:
        """`act` takes the form's values by name, and returns what to tell her."""
        sent = self.request.POST.get("action") == action
        data, files = (self.request.POST, self.request.FILES) if sent else (None, None)
        form = self.made[action] = make(data=data, files=files, auto_id=f"{action}-%s", **options)
        if form.is_valid():
            with input_errors(form):
                messages.success(self.request, act(**form.cleaned_data))
                self.succeeded = True
