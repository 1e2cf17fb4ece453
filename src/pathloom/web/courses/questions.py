"""A task as a student sees it, and her answer read back.

Options reach the browser under tokens that differ for every seed, because their keys and order give answers away.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from string import ascii_uppercase

from django.conf import settings
from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from pathloom.engine.course import Option, Task, TaskKind, Text
from pathloom.engine.tasks.marking import Mark, Response, check_response, describe_key, describe_response, mark
from pathloom.engine.tasks.variants import draw_values, shuffled, shuffled_matches
from pathloom.errors import InputError
from pathloom.web.courses.text import Reader

Submitted = str | Sequence[str] | Mapping[str, str]  # a Response with tokens in place of keys


@dataclass(frozen=True)
class Shown:
    """An option, or the right-hand side of a pair."""

    token: str
    html: SafeString
    letter: str = ""
    chosen: bool = False
    matched: str = ""  # the token of the match that she gave it


@dataclass(frozen=True)
class Question:
    """One variant of a task. Show it with `{% include "courses/question.html" %}`, inside a form."""

    task: Task
    seed: int
    reader: Reader
    given: Response | None = None  # shown filled in
    name: str = "answer"  # of its inputs; give each question on a page its own

    @cached_property
    def values(self) -> dict[str, float]:
        return draw_values(self.task, self.seed)

    def html(self, text: Text, *, inline: bool = False) -> SafeString:
        return self.reader.html(text, self.values, inline=inline)

    def prompt(self) -> SafeString:
        return self.html(self.task.prompt)

    def unit(self) -> str:
        return self.reader.plain(self.task.unit)

    def hints(self) -> list[SafeString]:
        return [self.html(hint) for hint in self.task.hints]

    def solution(self) -> SafeString:
        return self.html(self.task.solution)

    def right_answer(self) -> SafeString:
        return self.reader.markdown(describe_key(self.task, self.values, self.reader.language))

    def describe(self, response: Response) -> SafeString:
        return self.reader.markdown(describe_response(self.task, self.values, response, self.reader.language))

    def typed(self) -> str:
        return self.given if isinstance(self.given, str) else ""

    def options(self) -> list[Shown]:
        options = shuffled(self.task, self.seed)
        keys = [self.given] if isinstance(self.given, str) else list(self.given or ())
        if self.task.kind is TaskKind.ORDERING and set(keys) == {option.key for option in options}:
            options = sorted(options, key=lambda option: keys.index(option.key))
        pairs = self.given if isinstance(self.given, dict) else {}
        tokens = {option.key: self.match_token(option) for option in options}
        return [
            Shown(
                self.token(option),
                self.html(option.text, inline=True),
                chosen=option.key in keys,
                matched=tokens.get(pairs.get(option.key, ""), ""),
            )
            for option in options
        ]

    @cached_property
    def matches(self) -> list[Shown]:
        distinct = {self.match_token(option): option for option in shuffled_matches(self.task, self.seed)}
        return [
            Shown(token, self.html(option.match, inline=True), _letter(place))
            for place, (token, option) in enumerate(distinct.items())
        ]

    def token(self, option: Option) -> str:
        return self._disguise(f"option {option.key}")

    def match_token(self, option: Option) -> str:
        return self._disguise(f"match {option.match.main}")  # by its text, which a fixed key moves to another option

    def read_form(self, data: QueryDict) -> Response:
        """The answer that a page posted. Raises InputError for one that cannot be marked."""
        if self.task.kind is TaskKind.MATCHING:
            tokens = map(self.token, self.task.options)
            return self.read({token: match for token in tokens if (match := data.get(f"{self.name}-{token}"))})
        if self.task.kind in (TaskKind.MULTIPLE, TaskKind.ORDERING):
            return self.read(data.getlist(self.name))
        return self.read(data.get(self.name) or "")

    def read(self, submitted: Submitted) -> Response:
        if not submitted:
            raise InputError(_("Give an answer first."))
        keys = {self.token(option): option.key for option in self.task.options}
        response: Response
        try:
            if isinstance(submitted, str):
                response = keys[submitted] if keys else submitted.replace("\x00", "")
            elif isinstance(submitted, Mapping):
                matches = {self.match_token(option): option.key for option in self.task.options}
                response = {keys[token]: matches[match] for token, match in submitted.items()}
            else:
                response = [keys[token] for token in submitted]
        except KeyError:
            raise InputError(_("That is not one of this task's options. Reload the page.")) from None
        check_response(self.task, response)
        return response

    def mark(self, response: Response | None) -> Mark:
        """None stands for "I don't know"."""
        return (
            Mark(0.0, ()) if response is None else mark(self.task, self.values, response, language=self.reader.language)
        )

    def _disguise(self, what: str) -> str:
        return blake2s(f"{settings.SECRET_KEY} {self.seed} {self.task.key} {what}".encode(), digest_size=6).hexdigest()


def _letter(place: int) -> str:
    return ascii_uppercase[place] if place < len(ascii_uppercase) else str(place + 1)
