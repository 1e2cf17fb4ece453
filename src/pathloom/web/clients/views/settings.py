"""The teacher's pages."""

from importlib.resources import files
from typing import Any
from urllib.parse import urlencode, urlsplit

from django import forms
from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST

from pathloom.formats.adaptive_config import BANDS, MAX_BYTES, AdaptiveConfig, read_config, write_config
from pathloom.web.classes.api import TEACHERS, Class, ClassRequest, Role, class_view, students_of
from pathloom.web.clients import settings
from pathloom.web.clients.activity import activity_of
from pathloom.web.clients.forms import DIFF_NAMES, AccessForm, ConfigForm, DiffsForm, TokenForm
from pathloom.web.rest.api import Scope, Token, create_token
from pathloom.web.ui.api import absolute_url, bind, download, form_page, input_errors, table_download

CONFIG_FILE = "adaptive_config.json"
LOGGER_FILE = "PathloomLogger.cs"


@class_view(TEACHERS)
def setup(request: ClassRequest) -> HttpResponse:
    """One page with three forms. The button that was pressed says which was sent."""
    klass, saved, secret = request.klass, settings.setup_of(request.klass), ""

    def form_for(form: type[forms.Form], name: str, **initial: Any) -> forms.Form:
        return form(data=request.POST if request.POST.get("save") == name else None, initial=initial)

    access = form_for(AccessForm, "access", players=saved.players, origins="\n".join(settings.origins_of(klass)))
    diffs = form_for(DiffsForm, "diffs", **settings.diffs_of(saved))
    token = form_for(TokenForm, "token")
    if access.is_valid():
        with input_errors(access, "origins"):
            settings.set_access(klass, **access.cleaned_data)
            return _saved(request, _("The settings are saved."))
    if diffs.is_valid():
        if diffs.cleaned_data != settings.diffs_of(saved):  # or an imported file would lose its spelling
            settings.set_diffs(klass, diffs.cleaned_data)
        return _saved(request, _("The levels are saved."))
    if token.is_valid():
        with input_errors(token, "name"):
            secret = create_token(request.me, token.cleaned_data["name"], [Scope.CLASS_GAME], now=timezone.now())
            token = TokenForm()
    config = settings.config_of(klass)
    players_form = urlencode({"klass": klass.pk, "scopes": Scope.GAME, "name": _("Game")})
    context = {
        **_common(request),
        "title": _("Settings"),
        "access": access,
        "diffs": diffs,
        "token_form": token,
        "secret": secret,  # shown in this response alone: a redirect would have to store it
        "link": absolute_url(request, f"{reverse('rest:tokens')}?{players_form}"),
        "bands": [(_band_name(band, config), diffs[band], config.messages[band]) for band in BANDS],
    }
    return render(request, "clients/setup.html", context)


@class_view(TEACHERS)
def troubleshooting(request: ClassRequest) -> HttpResponse:
    klass = request.klass
    context = {
        **_common(request),
        "title": _("Troubleshooting a game"),
        "origins": settings.origins_of(klass),
        "is_local": urlsplit(absolute_url(request, "/")).hostname in ("localhost", "127.0.0.1", "::1"),
        "has_open_tasks": any(klass.content.practice_tasks[key] for key in klass.open_concepts(timezone.now())),
    }
    return render(request, "clients/troubleshooting.html", context)


@class_view(TEACHERS)
@require_POST
def revoke(request: ClassRequest, token_id: int) -> HttpResponse:
    token = next((each for each in _class_tokens(request.klass) if each.pk == token_id), None)
    if token is None:
        raise Http404
    token.delete()
    return _saved(request, _("“%(name)s” is revoked, and no longer works.") % {"name": token.name})


@class_view(TEACHERS)
def export_config(request: ClassRequest) -> FileResponse:
    return download(write_config(settings.config_of(request.klass)), CONFIG_FILE)


@class_view(TEACHERS)
def import_config(request: ClassRequest) -> HttpResponse:
    klass, form = request.klass, bind(ConfigForm, request)
    if form.is_valid():
        with input_errors(form, "file"):
            upload = form.cleaned_data["file"]
            config = read_config(upload.read(MAX_BYTES + 1), upload.name)
            before = settings.preview_config(klass, AdaptiveConfig(klass.settings.low, klass.settings.high, {}, {}))
            pairs = zip(_lines(before), _lines(settings.preview_config(klass, config)), strict=True)
            rows = [(label, old, new) for (label, old), (_label, new) in pairs]
            context = {
                "title": _("Check the thresholds"),
                "rows": rows,
                "changes": sum(old != new for _label, old, new in rows),
                "left_out": config.left_out,
                "config": write_config(config).decode(),
            }
            return render(request, "clients/preview.html", context)
    intro = _("The file sets two thresholds of mastery, and a level and a message for each of the three bands.")
    back = reverse("clients:setup", args=[klass.pk])
    return form_page(request, form, _("Import thresholds"), _("Preview"), intro=intro, back=back)


@class_view(TEACHERS)
@require_POST
def confirm_config(request: ClassRequest) -> HttpResponse:
    settings.apply_config(request.klass, read_config(request.POST.get("config", "").encode(), CONFIG_FILE))
    return _saved(request, _("The thresholds are imported."))


@class_view(TEACHERS)
def logger(request: ClassRequest) -> FileResponse:
    return download((files("pathloom.web.clients") / "unity" / LOGGER_FILE).read_bytes(), LOGGER_FILE)


@class_view(TEACHERS)
def task_ids(request: ClassRequest) -> FileResponse:
    rows = (
        (task.key, " ".join(task.concepts), task.level, request.reader.plain(task.prompt))
        for task in request.klass.content.tasks
        if not task.held_out
    )
    return table_download(
        request, _("Task ids"), ["tid", _("Concepts"), pgettext("of another game", "Level"), _("Question")], rows
    )


@class_view(TEACHERS)
def student_ids(request: ClassRequest) -> FileResponse:
    students = students_of(request.klass).values_list("user__username", "user__name", "section__name")
    return table_download(request, _("Student ids"), ["sid", _("Name"), _("Section")], students)


def _common(request: ClassRequest) -> dict[str, Any]:
    return {
        "site": absolute_url(request, "/").rstrip("/"),
        "activity": activity_of(request.klass),
        "tokens": _class_tokens(request.klass),
        "players": settings.setup_of(request.klass).players,
    }


def _class_tokens(klass: Class) -> list[Token]:
    """Whichever of its teachers made them."""
    tokens = Token.objects.filter(enrolment__klass=klass).exclude(enrolment__role=Role.STUDENT)
    return [token for token in tokens.select_related("enrolment__user") if Scope.CLASS_GAME in token.scopes]


def _band_name(band: str, config: AdaptiveConfig) -> str:
    names = {
        "low": _("Mastery below %(low)g"),
        "mid": _("From %(low)g to %(high)g"),
        "high": _("Above %(high)g"),
    }
    return names[band] % {"low": config.low, "high": config.high}


def _lines(config: AdaptiveConfig) -> list[tuple[str, str]]:
    lines = [(_("Low threshold"), str(config.low)), (_("High threshold"), str(config.high))]
    for band, name in zip(BANDS, (_("Low band"), _("Middle band"), _("High band")), strict=True):
        lines.append((_("%(band)s: next task") % {"band": name}, str(DIFF_NAMES[config.diffs[band]])))
        lines.append((_("%(band)s: message") % {"band": name}, config.messages[band]))
    return lines


def _saved(request: ClassRequest, text: str) -> HttpResponse:
    messages.success(request, text)
    return redirect("clients:setup", request.klass.pk)
