"""Interview practice. Nothing here judges an answer: she sets it against what a good one holds."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import blake2s
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.careers.gaps import Competitiveness, Gap
from pathloom.engine.careers.levels import Levels
from pathloom.engine.careers.occupation import Evidence, Occupation
from pathloom.engine.careers.vocabulary import SKILLS, suggest_skills
from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.web.accounts.api import User
from pathloom.web.careers.models import Rehearsal

MAX_ANSWER = 4000  # characters
FROM_GAPS = 3
EXAMPLES = 4
WORTH_TELLING = 0.6  # the score from which a piece of evidence speaks for her
WORDS_A_SECOND, CHARACTERS_A_SECOND = 2.3, 4  # of unhurried English and Chinese
CHECKS = {
    "asked": gettext_lazy("It answers what was asked"),
    "example": gettext_lazy("It has one real example, and says what I did myself"),
    "result": gettext_lazy("It says what came of it, or what I learned"),
    "true": gettext_lazy("I could back up every claim"),
    "aloud": gettext_lazy("I have said it aloud, in under two minutes"),
}


@dataclass(frozen=True)
class Prompt:
    key: str
    text: str
    why: str  # she is asked it
    good: str = ""  # what a good answer holds
    skills: tuple[str, ...] = ()
    rehearsal: Rehearsal | None = None


def prompts_for(user: User, goal: Occupation, standing: Competitiveness, opened: str = "") -> list[Prompt]:
    """The role's questions, then hers. One that she has answered or `opened` stays when its gap has closed."""
    saved = {each.key: each for each in Rehearsal.objects.filter(user=user, occupation=goal.key).order_by("pk")}
    skills = [*standing.gaps[:FROM_GAPS], *standing.met[:1]]
    skills += [gap for gap in standing.skills if gap.skill in (*saved, opened) and gap not in skills]
    prompts = [*_of_role(goal), *(_of_skill(gap, gap in standing.met) for gap in skills)]
    asked = {each.key for each in prompts}
    prompts += [
        Prompt(key, each.question, _("You answered this earlier.")) for key, each in saved.items() if key not in asked
    ]
    return [replace(each, rehearsal=saved.get(each.key)) for each in prompts]


def _of_role(goal: Occupation) -> list[Prompt]:
    """O*NET has no questions, so its occupations borrow from a built-in one with the same code and title words."""
    prompts = [
        Prompt(
            "motive",
            _("Why do you want to do this work?"),
            _("Almost every interview asks it."),
            _("What the work involves day to day, one thing that you did which drew you to it, and what you bring."),
        )
    ]
    source = goal if goal.questions else next((each for each in built_in_occupations() if _is_twin(each, goal)), goal)
    why = _("Typical of this role.") if source is goal else _("Typical of a close role: %s.") % source.label
    for place, text in enumerate(source.questions):
        good = "".join(source.good_answers[place : place + 1])
        prompts.append(
            Prompt(
                blake2s(text.encode(), digest_size=6).hexdigest(),
                _(text),
                why,
                _(good),
                tuple(suggest_skills(f"{text} {good}")),
            )
        )
    if not source.questions:
        text = _("What do you expect to be the hardest part of this work, and how have you prepared for it?")
        good = _("A real task of the role, an honest view of where you stand, and a step that you have taken already.")
        prompts.append(Prompt("hardest", text, _("It shows whether you know the role."), good))
    return prompts


def _is_twin(ours: Occupation, other: Occupation) -> bool:
    """The code alone is only the nearest: a founder's questions would not suit a chief executive."""
    stems = [{word[:5] for word in each.title.casefold().split()} for each in (ours, other)]
    return ours.code == other.code and bool(stems[0] & stems[1])


def _of_skill(gap: Gap, met: bool) -> Prompt:
    skill = SKILLS[gap.skill]
    if skill.kind == "knowledge":
        text = _("What do you know of %(skill)s, and where have you put it to use?")
        good = _("One idea explained in plain words, a case where you applied it, and where your knowledge ends.")
    else:
        text = _("Tell me about a time when you used this skill: %(skill)s. What did you do?")
        good = _("The situation in a sentence, what you did yourself, the result, and what you would do differently.")
    if met:
        why = _("One of your strengths for this role: be ready to prove it.")
    else:
        why = _("From your gaps: an interviewer may probe it.")
        good += " " + _("If you have little to tell, say so, and say how you are working on it.")
    return Prompt(gap.skill, text % {"skill": gap.name}, why, good, (gap.skill,))


def examples_for(prompt: Prompt, standing: Competitiveness, levels: Levels) -> list[Evidence]:
    """What she did well that bears on the question or, for a question on the whole role, on its key skills."""
    skills: Sequence[str] = prompt.skills
    if prompt.key not in SKILLS:
        skills = [*skills, *(gap.skill for gap in standing.skills)]
    found: dict[str, Evidence] = {}
    for skill in skills:
        for piece in levels[skill].evidence if skill in levels else ():
            if piece.score >= WORTH_TELLING:
                found.setdefault(piece.source, piece)
    return list(found.values())[:EXAMPLES]


def save_rehearsal(
    user: User, goal: Occupation, prompt: Prompt, answer: str, checks: Collection[str], *, now: datetime
) -> None:
    """An empty answer deletes hers."""
    which: dict[str, Any] = {"user": user, "occupation": goal.key, "key": prompt.key}
    if not answer:
        Rehearsal.objects.filter(**which).delete()
        return
    fields = {"question": prompt.text, "answer": answer, "checks": [key for key in CHECKS if key in checks]}
    Rehearsal.objects.update_or_create(**which, defaults={**fields, "saved": now})


def speaking_seconds(answer: str) -> int:
    """To the nearest five."""
    rest, characters = re.subn(r"[\u3400-\u9fff]", " ", answer)
    seconds = characters / CHARACTERS_A_SECOND + len(re.findall(r"\w[\w'’-]*", rest)) / WORDS_A_SECOND
    return max(5 * round(seconds / 5), 5)
