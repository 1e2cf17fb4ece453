"""A person's bell and inbox, and the administrator's outbox."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db.models import Count, Exists, OuterRef
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, administrators_only, open_to_partners
from pathloom.web.notices.delivery import is_held
from pathloom.web.notices.models import Delivery, Mail
from pathloom.web.notices.outbox import KEEP_SENT, failed_mail, retry_mail
from pathloom.web.notices.reading import notices_of
from pathloom.web.notices.sending import choose_mail, mail_address, mail_is_on, wants_mail
from pathloom.web.ui.api import is_visit, paginate


def bell(request: Request) -> str:
    return render_to_string("notices/bell.html", {"unread": notices_of(request.user).filter(read=None).count()})


@open_to_partners
def inbox(request: Request) -> HttpResponse:
    """What a page shows counts as read. It is still marked as new on that showing."""
    hers, now = notices_of(request.user), timezone.now()
    if request.method == "POST":
        if "mail" in request.POST:
            wanted = request.POST["mail"] == "on"
            choose_mail(request.user, wanted=wanted)
            messages.success(request, _("Mail is turned on.") if wanted else _("Mail is turned off."))
        else:
            hers.filter(read=None).update(read=now)
        return redirect("notices:inbox")
    page = paginate(request, hers, 30)
    fresh = [each.pk for each in page if not each.read]
    if fresh and is_visit(request):
        hers.filter(pk__in=fresh).update(read=now)
    context = {"title": _("Notices"), "page": page, "more": hers.filter(read=None).exclude(pk__in=fresh).count()}
    if mail_is_on():
        settled = Mail.objects.filter(notice__user=request.user).exclude(state=Delivery.WAITING)
        last = settled.order_by("-due", "-pk").values_list("state", "address").first()
        refused = last == (Delivery.REFUSED, request.user.email)
        context |= {"mail_is_on": True, "wanted": wants_mail(request.user), "refused": refused}
    return render(request, "notices/inbox.html", context)


class OutboxForm(forms.Form):
    do = forms.ChoiceField(choices=[(each, each) for each in ("retry", "discard", "test")])
    mail = forms.IntegerField(required=False)  # none: all that failed


@administrators_only
def outbox(request: Request) -> HttpResponse:
    """It shows no mail's words, which are its reader's."""
    if request.method == "POST":
        _act(request, OutboxForm(request.POST))
        return redirect(request.get_full_path())
    counts = dict(Mail.objects.order_by().values_list("state").annotate(Count("pk")))
    state = request.GET.get("state", "")
    rows = Mail.objects.filter(state=state) if state in Delivery.values else Mail.objects.all()
    rows = rows.annotate(held=Exists(Mail.objects.filter(is_held(), pk=OuterRef("pk"))))
    context = {
        "title": _("Outbox"),
        "server": settings.MAIL_SERVER,
        "states": [(each.value, each.label, counts.get(each.value, 0)) for each in Delivery],
        "state": state if state in Delivery.values else "",
        "total": sum(counts.values()),
        "failed": failed_mail().count(),
        "page": paginate(request, rows.select_related("notice__user")),
        "days": KEEP_SENT.days,
        "now": timezone.now(),
    }
    return render(request, "notices/outbox.html", context)


def _act(request: Request, form: OutboxForm) -> None:
    if not form.is_valid():
        raise InputError(_("Use one of the outbox's buttons."))
    deed, pk = form.cleaned_data["do"], form.cleaned_data["mail"]
    chosen = failed_mail() if pk is None else failed_mail().filter(pk=pk)
    if deed == "test":
        _test(request)
    elif count := retry_mail(chosen, now=timezone.now()) if deed == "retry" else chosen.delete()[0]:
        again = ngettext("%(count)d mail will be tried again now.", "%(count)d mails will be tried again now.", count)
        gone = ngettext("%(count)d mail is discarded.", "%(count)d mails are discarded.", count)
        messages.success(request, (again if deed == "retry" else gone) % {"count": count})
    else:
        messages.info(request, _("That mail has been dealt with already."))


def _test(request: Request) -> None:
    address, text = request.user.email, _("Mail from your Pathloom site arrives. This link should open it:")
    if not address:
        messages.error(request, _("Add an email address under “Your details” first."))
    elif mail_address(address, _("A test from Pathloom"), text, "/", now=timezone.now()):
        queued = _("A test is on its way to %(address)s. Reload this page in a few seconds to see how it went.")
        messages.success(request, queued % {"address": address})
    else:
        messages.error(request, _("This site has no mail server."))
