"""A questionnaire being filled in, page by page. It knows of no class, and the server stores none of it.

Every page's form carries all answers so far, and a cookie keeps them for another day.
"""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from math import ceil
from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from pathloom.engine.surveys.questionnaire import MAX_TEXT, Kind, Question, Questionnaire
from pathloom.web.surveys.catalogue import notice_of, words_in

PAGE_SIZE = 8
TICKS = ("research", "research_anonymous", "predictions")
COOKIE = "survey-draft"
COOKIE_BYTES = 3800  # browsers drop a cookie of more than 4,096 with its name
KEPT = timedelta(days=30)
LANGUAGES = {"en": "English", "zh-hans": "中文"}


@dataclass
class Sheet:
    """Page 0 says who can see the answers, and the last one sends them."""

    questionnaire: Questionnaire
    privacy: str
    owner: str  # a draft opens only for the same owner
    language: str = "en"
    standing: str = ""  # when she last chose about consent; ticks from before that are forgotten
    ticked: list[str] | None = None  # None until she has seen the boxes
    page: int = 0
    typed: dict[str, list[str]] = field(default_factory=dict)
    warning: str = ""  # a key of the words

    @cached_property
    def pages(self) -> list[list[Question]]:
        own = [each for each in self.questionnaire.questions if not each.background]
        about = [each for each in self.questionnaire.questions if each.background]
        count = ceil(len(own) / PAGE_SIZE)
        even = [own[len(own) * place // count : len(own) * (place + 1) // count] for place in range(count)]
        return [[], *even, *([about] if about else []), []]

    @cached_property
    def edition(self) -> str:
        return hashlib.sha256(json.dumps([self.privacy, self.questionnaire.shape]).encode()).hexdigest()[:10]

    @property
    def answers(self) -> dict[str, Any]:
        asked = self.questionnaire.by_key
        return {key: values if asked[key].kind is Kind.MULTIPLE else values[0] for key, values in self.typed.items()}

    def read(self, request: HttpRequest) -> None:
        """Take up the posted form, or else her draft, and turn to the page that she asked for."""
        if request.method == "POST":
            posted = request.POST
            typed = {key: [v for v in posted.getlist(f"q-{key}") if v.strip()] for key in self.questionnaire.by_key}
            state: dict[str, Any] = {**posted.dict(), "typed": {key: values for key, values in typed.items() if values}}
            state["ticked"] = (
                [name for name in TICKS if name in posted.getlist("consent")] if "standing" in posted else None
            )
            page = posted.get("turn", posted.get("page", ""))
        else:
            try:
                state = signing.loads(request.COOKIES.get(COOKIE, ""), salt=self.owner, max_age=KEPT)
            except signing.BadSignature:
                return
            page = request.GET.get("page", str(state["page"]))
        self.language = state["language"] if state.get("language") in LANGUAGES else self.language
        if state.get("standing") == self.standing:
            self.ticked = state["ticked"]
        if state.get("edition") != self.edition:
            self.warning = "changed"
            return
        self.typed = state["typed"]
        self.page = next((place for place in range(len(self.pages)) if str(place) == page), 0)

    def _draft(self) -> tuple[str, bool]:
        """The cookie, and whether it holds everything. The longest answers give way first."""
        typed = dict(self.typed)
        while True:
            state = {"edition": self.edition, "language": self.language, "page": self.page, "typed": typed}
            state |= {"standing": self.standing, "ticked": self.ticked}
            cookie = signing.dumps(state, salt=self.owner, compress=True)
            if len(cookie) <= COOKIE_BYTES:
                return cookie, len(typed) == len(self.typed)
            del typed[max(typed, key=lambda key: len("".join(typed[key])))]

    def respond(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        """To anything but a successful send. `context` has a `frame`, a `home` to leave for, and maybe an `error`."""
        if request.method != "POST":
            return self._show(request, context)
        cookie, whole = self._draft()
        if not whole:
            self.warning = "too_long"
        if "autosave" in request.POST:
            response = HttpResponse(status=204)
        elif self.warning or context.get("error"):
            response = self._show(request, context)
        else:
            response = redirect(context["home"] if "later" in request.POST else f"{request.path}?page={self.page}")
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(COOKIE, cookie, KEPT, path=request.path, secure=secure, httponly=True, samesite="Lax")
        return response

    def finish(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        """The closing page, which also takes the draft off her device."""
        response = render(request, "surveys/sent.html", {**self._frame(), **context})
        response.delete_cookie(COOKIE, path=request.path, samesite="Lax")
        return response

    def _frame(self) -> dict[str, Any]:
        words = words_in(self.language)
        title = self.questionnaire.title.said(self.language)
        return {"sheet": self, "title": title, "words": words, "warning": words.get(self.warning)}

    def _show(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        here, last = self.pages[self.page], len(self.pages) - 1
        shown = {question.key for question in here}
        before = sum(map(len, self.pages[: self.page]))
        page = {
            "languages": LANGUAGES,
            "introduction": self.questionnaire.introduction.said(self.language),
            "mode": words_in(self.language)[self.privacy],
            "notice": notice_of(self.privacy, self.language),
            "asked": [
                show_question(question, number, self.typed.get(question.key, []), self.language)
                for number, question in enumerate(here, before + 1)
            ],
            "carried": [(key, value) for key, values in self.typed.items() if key not in shown for value in values],
            "last": last,
            "place": words_in(self.language)["page"].format(page=self.page, last=last),
            "progress": self.page / last,
            "max_text": MAX_TEXT,
        }
        if self.ticked is not None:
            context = {**context, "ticked": self.ticked}
        return render(request, "surveys/sheet.html", {**self._frame(), **page, **context})


def show_question(question: Question, number: int, typed: list[str], language: str) -> dict[str, Any]:
    """One of `asked` in the template "surveys/asked.html", which also reads `words`."""
    options = [(n, option.said(language), str(n) in typed) for n, option in enumerate(question.options, 1)]
    wording = question.wording.said(language)
    return {"question": question, "number": number, "wording": wording, "options": options, "text": "".join(typed)}
